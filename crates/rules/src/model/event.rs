//! An Event, reduced to a row. A large cluster has tens of thousands, too many to keep as trees.

use jiff::Timestamp;
use mustsee_archive::{Gather, Kind, Object, ObjectFilter, models};
use rayon::prelude::*;

#[derive(Debug)]
pub(crate) struct Event<'a> {
    pub(crate) object: &'a Object,
    pub(crate) is_warning: bool,
    pub(crate) reason: String,
    pub(crate) message: String,
    pub(crate) count: u64,
    pub(crate) first: Option<Timestamp>,
    pub(crate) last: Option<Timestamp>,
    subject: Option<(Kind, Option<String>, String)>,
    /// The node that reported it.
    pub(crate) host: Option<String>,
}

impl<'a> Event<'a> {
    pub(crate) fn all(gather: &'a Gather, filter: &ObjectFilter) -> Vec<Self> {
        gather.candidates(filter).collect::<Vec<_>>().into_par_iter().filter_map(Self::of).collect()
    }

    pub(crate) fn of(object: &'a Object) -> Option<Self> {
        let row = |parsed: &Object| {
            let models::Event { is_warning, reason, message, count, first, last, subject, .. } =
                models::Event::new(parsed);
            let subject = subject
                .map(|(kind, namespace, name)| (kind, namespace.map(Into::into), name.into()));
            let host = parsed.text("source.host").map(Into::into);
            Self {
                object,
                is_warning,
                reason: reason.into(),
                message: message.replace('\n', " "),
                count,
                first,
                last,
                subject,
                host,
            }
        };
        object.skim(&["managedFields"], row)
    }

    /// The kind, namespace and name of what it is about.
    pub(crate) fn subject(&self) -> Option<(&Kind, Option<&str>, &str)> {
        self.subject
            .as_ref()
            .map(|(kind, namespace, name)| (kind, namespace.as_deref(), name.as_str()))
    }
}
