//! One match of a matcher. A finding is made of one or more.

use std::borrow::Cow;

use jiff::Timestamp;
use mustsee_archive::{Kind, Object};

use crate::message::{self, ErrorClass, quoted_around};
use crate::model::{Cluster, Layer, operators, without_generated};
use crate::report::{Confidence, Severity, Subject, subject};
use crate::signals::{MessageId, Proof};

#[derive(Clone, Debug)]
pub(crate) struct Observation<'a> {
    /// A list, since a map of so few takes three times the memory.
    pub(crate) values: Vec<(Cow<'static, str>, String)>,
    /// The names of the values that the rule picked out itself.
    pub(crate) captured: Vec<String>,
    /// The names of values that came from a `support` join. They appear in the text, but never link two
    /// findings.
    pub(crate) borrowed: Vec<String>,
    /// The whole message, for variants and for the nodes that it names.
    pub(crate) text: String,
    /// What it is about; the first is its own object.
    pub(crate) subjects: Vec<Subject>,
    pub(crate) proofs: Vec<Proof<'a>>,
    pub(crate) message_id: Option<MessageId<'a>>,
    /// Where in `text` the rule's phrase stands.
    pub(crate) offset: usize,
    pub(crate) first: Option<Timestamp>,
    /// `None` while it lasts.
    pub(crate) last: Option<Timestamp>,
    pub(crate) count: u64,
    /// The sum and the maximum of the measured values.
    pub(crate) measured: Option<(f64, f64)>,
    pub(crate) confidence: Confidence,
    pub(crate) severity: Option<Severity>,
    pub(crate) layer: Option<Layer>,
    pub(crate) weight: Weight,
}

/// What an observation can say about the health of its subjects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// They, and their owners, are unwell.
    Harms,
    /// The same, but it is worth a finding only if no other rule has one about them.
    Fallback,
    /// Nothing, as with a condition that only blocks updates.
    Remark,
    /// It repeats what is known, as an alert does: anything explains it.
    Restatement,
}

impl<'a> Observation<'a> {
    pub(crate) fn new(proof: Proof<'a>, confidence: Confidence) -> Self {
        Self {
            message_id: Some(proof.message_id()),
            proofs: vec![proof],
            ..Self::empty(confidence)
        }
    }

    pub(crate) fn empty(confidence: Confidence) -> Self {
        let (values, captured, borrowed, text, subjects) = Default::default();
        let (first, last, measured, severity, layer) = Default::default();
        Self {
            values,
            captured,
            borrowed,
            text,
            subjects,
            proofs: Vec::new(),
            message_id: None,
            offset: 0,
            first,
            last,
            count: 1,
            measured,
            confidence,
            severity,
            layer,
            weight: Weight::Harms,
        }
    }

    /// Current state: `field` of `object`.
    pub(crate) fn of(object: &'a Object, field: impl Into<String>) -> Self {
        Self::at(object, Proof::field(object, field))
    }

    pub(crate) fn at(object: &'a Object, proof: Proof<'a>) -> Self {
        let confidence =
            if object.is_reconstructed() { Confidence::Medium } else { Confidence::High };
        let mut seen = Self::new(proof, confidence);
        if object.kind().is_output() {
            seen.set("operator", "etcd");
        }
        seen.about(object.kind(), object.namespace(), object.name());
        // Only the object itself can spell a kind that is not in the table.
        let is_unknown = object.kind().name().starts_with(char::is_lowercase);
        if let Some(spelling) = is_unknown.then(|| object.text("kind")).flatten() {
            seen.subjects[0].kind = spelling.to_owned();
            seen.set("where", seen.subjects[0].to_string());
        }
        if *object.kind() == Kind::MACHINE {
            seen.default("node", object.text("status.nodeRef.name"));
        }
        seen
    }

    /// Names the object that this is about.
    pub(crate) fn about(&mut self, kind: &Kind, namespace: Option<&str>, name: &str) {
        self.subjects.reserve_exact(1);
        self.subjects.push(subject(kind.name(), namespace, name));
        self.set("kind", kind.name());
        self.set("name", name);
        self.default("namespace", namespace);
        self.default("where", Some(subject(kind.name(), namespace, name)));
        self.default("operator", operators::of_resource(kind).map(|operator| operator.name));
        match kind.name() {
            "Pod" => self.set("pod", name),
            "Node" if kind.group() == "core" => self.set("node", name),
            "ClusterOperator" => self.set("operator", name),
            "MachineConfigPool" => self.set("pool", name),
            "Machine" => self.set("machine", name),
            "Namespace" => self.set("namespace", name),
            "Deployment" | "DaemonSet" | "StatefulSet" => self.set("workload", name),
            "ReplicaSet" | "ReplicationController" | "Job" => {
                self.set("workload", without_generated(name))
            }
            // A ClusterVersion's message repeats one operator's trouble. It does not make the other operators
            // unwell.
            "ClusterVersion" => self.weight = Weight::Remark,
            _ => {}
        }
    }

    /// Fills in the values that follow from those that it has.
    pub(crate) fn relate(&mut self, cluster: &Cluster) {
        let is_placed = self.get("workload").is_some() && self.get("node").is_some();
        if let Some((namespace, pod)) =
            self.get("namespace").zip(self.get("pod")).filter(|_| !is_placed)
        {
            let (workload, node) = cluster.placement(namespace, pod);
            self.default("workload", Some(workload));
            self.default("node", node);
        }
        if let Some(node) = self.get("node").and_then(|name| cluster.node(name)) {
            if self.get("node") != Some(node.object.name()) {
                self.set("node", node.object.name());
            }
            self.default("machine", cluster.machine_of(node.object.name()));
            self.default("pool", cluster.pool_of(node.object.name()));
        }
        self.default(
            "control_plane",
            cluster.is_control_plane(self.get("node"), self.get("machine")).then_some("true"),
        );
        let operator = self.get("namespace").and_then(|namespace| cluster.operator_of(namespace));
        self.default("operator", operator);
        if cluster.guests.are_known() && self.get("guest").is_none() {
            let own = self.subjects.first().and_then(|subject| cluster.graph.find_subject(subject));
            let hosted = self.own("namespace").filter(|name| cluster.guests.is_hosted(name));
            let guest = own.and_then(|id| cluster.guest_of(id)).or(hosted.map(str::to_owned));
            self.default("guest", guest);
        }
        self.default("platform", cluster.platform);
        self.default("version", cluster.release());
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// Lines of one log are ordered by their place, and anything else by time. Present state is the latest of all.
    pub(crate) fn is_later_than(&self, other: &Self) -> bool {
        let place = |seen: &Self| seen.proofs.first().and_then(Proof::place_in_log);
        match (place(self), place(other)) {
            (Some((path, line)), Some((other_path, other_line))) if path == other_path => {
                line > other_line
            }
            (None, _) if self.last.is_none() => true,
            _ => self.last.zip(other.last).is_some_and(|(own, its)| own > its),
        }
    }

    pub(crate) fn own(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|_| !self.borrowed.iter().any(|borrowed| borrowed == name))
    }

    /// An empty value is no value.
    pub(crate) fn set(&mut self, name: impl Into<Cow<'static, str>>, value: impl ToString) {
        let value = value.to_string();
        if !value.is_empty() {
            let name = name.into();
            self.remove(&name);
            if self.values.len() == self.values.capacity() {
                self.values.reserve_exact(4);
            }
            self.values.push((name, value));
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.values.retain(|(own, _)| own != name);
    }

    /// Takes in what a rule picked out itself. What was worked out from a replaced value goes with it.
    pub(crate) fn capture(&mut self, values: impl IntoIterator<Item = (String, String)>) {
        for (name, value) in values.into_iter().filter(|(_, value)| !value.is_empty()) {
            let derived: &[&str] = match name.as_str() {
                _ if self.get(&name) == Some(&value) => &[],
                "node" => &["pool", "machine"],
                "pod" => &["workload"],
                // A line about another namespace says nothing of the pod that logged it.
                "namespace" if self.proofs.first().is_some_and(Proof::is_log_line) => {
                    self.subjects.clear();
                    &["pod", "workload", "operator"]
                }
                _ => &[],
            };
            self.values.retain(|(other, _)| {
                !derived.contains(&&**other) || self.captured.iter().any(|kept| kept == other)
            });
            self.captured.push(name.clone());
            self.set(name, value);
        }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub(crate) fn default(&mut self, name: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value.filter(|_| self.get(name).is_none()) {
            self.set(name, value);
        }
    }

    /// Takes `text` as the message, with what matters at `offset`.
    pub(crate) fn quote(&mut self, text: &str, offset: usize) {
        let boundary = |at: usize| {
            (0..=at.min(text.len())).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0)
        };
        let phrase = &text[boundary(offset)..boundary(offset + 60)];
        // Far beyond the phrase, a long message has moved on to another error.
        let near = &text[..text[boundary(offset + 600)..]
            .find(' ')
            .map_or(text.len(), |at| boundary(offset + 600) + at)];
        let class = ErrorClass::of(&near[boundary(offset.saturating_sub(600))..]);
        self.default(
            "message",
            Some(quoted_around(
                message::without_label(text).trim_end_matches(['.', ' ']),
                phrase,
                500,
            )),
        );
        self.default("error", Some(message::innermost(&message::scrub(near))));
        self.default("class", Some(class.name()));
        self.default("problem", class.clause());
        if let Some(proof) = self.proofs.first_mut().filter(|_| !phrase.is_empty()) {
            proof.phrase = Some(phrase.to_owned());
        }
        (self.text, self.offset) = (text.to_owned(), offset);
    }
}
