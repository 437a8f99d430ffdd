//! A cluster together with its signals.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;

use jiff::Timestamp;
use mustsee_archive::models::Certificate;

use super::logs::Logs;
use super::memo::Memo;
use super::{Signal, Symptom, collect};
use crate::message::specificity;
use crate::model::{Cluster, Id};
use crate::update::Outlook;

pub(crate) struct Survey<'a> {
    cluster: &'a Cluster<'a>,
    pub(crate) signals: Vec<Signal<'a>>,
    by_subject: HashMap<Id, Vec<usize>>,
    /// The signals' texts in lower case, a line each, so that a phrase takes one search. A large
    /// cluster has tens of thousands, and about a hundred matchers search them.
    lower: String,
    ends: Vec<usize>,
    pub(super) logs: Logs<'a>,
    pub(crate) update: Outlook,
    /// Objects as jq takes them, with their creation times. The key also says whether they are rows of a view.
    pub(crate) jq_inputs: Memo<(Id, bool), Option<JqInputs>>,
    /// The certificate of each Secret that has been asked for, by namespace and name.
    pub(crate) certificates: Memo<(Option<&'a str>, &'a str), Option<Certificate>>,
}

type JqInputs = (Vec<jaq_json::Val>, Option<Timestamp>);

impl<'a> Deref for Survey<'a> {
    type Target = Cluster<'a>;

    fn deref(&self) -> &Cluster<'a> {
        self.cluster
    }
}

impl<'a> Survey<'a> {
    pub(crate) fn new(cluster: &'a Cluster<'a>) -> Self {
        let signals = collect::signals(cluster);
        let (mut by_subject, mut lower, mut ends) =
            (HashMap::<_, Vec<_>>::new(), String::new(), Vec::new());
        for (position, signal) in signals.iter().enumerate() {
            signal
                .subject
                .into_iter()
                .for_each(|id| by_subject.entry(id).or_default().push(position));
            lower.extend([&signal.text, "\n"]);
            ends.push(lower.len());
        }
        lower.make_ascii_lowercase();
        Self {
            logs: Logs::new(cluster),
            update: Outlook::default(),
            jq_inputs: Memo::default(),
            certificates: Memo::default(),
            cluster,
            signals,
            by_subject,
            lower,
            ends,
        }
    }

    pub(crate) fn signals_of(&self, id: Id) -> impl Iterator<Item = &Signal<'a>> {
        self.by_subject.get(&id).into_iter().flatten().map(|position| &self.signals[*position])
    }

    /// When `id` first showed one of its present failures.
    pub(crate) fn onset(&self, id: Id) -> Option<Timestamp> {
        self.signals_of(id)
            .filter(|signal| signal.is_failure())
            .filter_map(|signal| signal.onset)
            .min()
    }

    /// An operator's current complaints, the most telling first. Of equals, the earliest is nearest the cause.
    pub(crate) fn complaints_of(&self, operator: &str) -> Vec<&Signal<'a>> {
        // An Event counts only if it has repeated this often. One that came now and then is too easily a
        // coincidence.
        const PERSISTENT: u64 = 5;
        let is_own = |signal: &&Signal| {
            let by_event = || match signal.symptom {
                Symptom::Event(event) => self.operator_of(event.object.namespace()?),
                _ => None,
            };
            signal.is_message()
                && !matches!(&signal.symptom, Symptom::Condition { condition, .. } if condition.name.contains("Upgradeable"))
                && (signal.last.is_none() || signal.count >= PERSISTENT)
                && signal.subject.map_or_else(by_event, |id| self.operator_for(id))
                    == Some(operator)
        };
        let mut own: Vec<&Signal> = self.signals.iter().filter(is_own).collect();
        own.sort_by_cached_key(|signal| {
            (Reverse(specificity(&signal.text)), signal.onset.unwrap_or(Timestamp::MAX))
        });
        own
    }

    /// The signals that hold one of `phrases`, which are in lower case. Without phrases, all of them.
    pub(crate) fn holding(&self, phrases: &[String]) -> Vec<&Signal<'a>> {
        if phrases.is_empty() {
            return self.signals.iter().collect();
        }
        let offsets = phrases
            .iter()
            .flat_map(|phrase| memchr::memmem::find_iter(self.lower.as_bytes(), phrase));
        let positions: BTreeSet<usize> =
            offsets.map(|offset| self.ends.partition_point(|end| *end <= offset)).collect();
        positions.into_iter().filter_map(|position| self.signals.get(position)).collect()
    }
}
