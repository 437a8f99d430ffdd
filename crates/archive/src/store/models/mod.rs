//! Small typed views of the objects that diagnosis needs most.
//!
//! A view never fails: a field that is absent or of another type reads as `None`, empty or false.
//! Everything else is in the view's `object`.

mod certificates;
mod cluster;
mod machines;
mod workloads;

pub use certificates::{Certificate, Csr, CsrState};
pub use cluster::{
    Alert, ClusterOperator, ClusterVersion, CredentialsRequest, NodeRevision, StaticPodOperator,
    Update,
};
use jiff::Timestamp;
pub use machines::{Machine, Node, Pool};
use serde_json::Value;
pub use workloads::{Container, ContainerState, Event, Pod};

/// An entry of `status.conditions`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Condition<'a> {
    /// Its position in the list.
    pub index: usize,
    /// Its `type`.
    pub name: &'a str,
    /// `True`, `False` or `Unknown`; empty on old CSRs.
    pub status: &'a str,
    /// Its reason.
    pub reason: &'a str,
    /// Its message.
    pub message: &'a str,
    /// When its status last changed.
    pub since: Option<Timestamp>,
}

impl<'a> Condition<'a> {
    /// Reads the condition at `index` of any list of conditions.
    pub fn new(index: usize, value: &'a Value) -> Self {
        let status = match value["status"] {
            // An editor may have dropped the quotes.
            Value::Bool(status) => ["False", "True"][usize::from(status)],
            _ => text(value, "/status").unwrap_or(""),
        };
        let [name, reason, message] =
            ["/type", "/reason", "/message"].map(|field| text(value, field).unwrap_or(""));
        Self { index, name, status, reason, message, since: time(value, "/lastTransitionTime") }
    }

    /// Whether its status is `True`.
    pub fn is_true(&self) -> bool {
        self.status == "True"
    }
}

/// The string at a path such as `/state/reason`, unless it is empty.
fn text<'a>(value: &'a Value, pointer: &str) -> Option<&'a str> {
    let path = &pointer[1..];
    match path.bytes().position(|byte| byte == b'/') {
        Some(end) => text(value.get(&path[..end])?, &path[end..]),
        None => value.get(path)?.as_str().filter(|text| !text.is_empty()),
    }
}

fn time(value: &Value, pointer: &str) -> Option<Timestamp> {
    text(value, pointer)?.parse().ok()
}
