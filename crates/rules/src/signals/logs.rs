//! Signals from logs. A working cluster logs thousands of errors, so they are asked for only
//! about something that fails, and only those count that came with its failure.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};
use mustsee_archive::models::{Container, Pod};
use mustsee_archive::{Kind, Log, LogMatch, Origin, log_message};

use super::{Proof, Signal, Survey, Symptom};
use crate::message::{
    self, dialled, folded, is_panic, is_stack, last_words_in, readable, specificity,
};
use crate::model::{Cluster, Health, Id};

/// An error from longer before the end of a log is not why the program ended.
const EPILOGUE: SignedDuration = SignedDuration::from_secs(5);
/// Operators put up with an error for a while before they report it.
const INERTIA: SignedDuration = SignedDuration::from_mins(30);
const RECENT: SignedDuration = SignedDuration::from_mins(30);

pub(super) struct Logs<'a> {
    /// By namespace and pod, which need not have been collected.
    of_pods: HashMap<(&'a str, &'a str), Vec<&'a Log>>,
}

impl<'a> Logs<'a> {
    pub(super) fn new(cluster: &Cluster<'a>) -> Self {
        let mut of_pods: HashMap<_, Vec<_>> = HashMap::new();
        for log in cluster.gather.logs() {
            if let Origin::Container { namespace, pod, .. } = &log.origin {
                of_pods.entry((namespace.as_str(), pod.as_str())).or_default().push(log);
            }
        }
        Self { of_pods }
    }
}

fn container_of(log: &Log) -> &str {
    match &log.origin {
        Origin::Container { container, .. } => container,
        Origin::Journal { unit, .. } => unit,
        _ => "",
    }
}

impl<'a> Survey<'a> {
    pub(crate) fn logs_of_pod(&self, namespace: &str, pod: &str) -> Vec<&'a Log> {
        let of_pods: &HashMap<(&str, &str), Vec<&'a Log>> = &self.logs.of_pods;
        of_pods.get(&(namespace, pod)).cloned().unwrap_or_default()
    }

    pub(crate) fn logs_of_container(&self, pod: &Pod, container: &str) -> Vec<&'a Log> {
        let mut logs = self.logs_of_pod(pod.object.namespace().unwrap_or(""), pod.object.name());
        logs.retain(|log| container_of(log) == container);
        logs
    }

    pub(crate) fn logs_of_operator(&self, operator: &str) -> Vec<&'a Log> {
        let is_its = |log: &&Log| matches!(&log.origin, Origin::Container { namespace, .. } if self.operator_of(namespace) == Some(operator));
        self.gather
            .logs()
            .iter()
            .filter(|log| !log.errors.is_empty() || !log.warnings.is_empty())
            .filter(is_its)
            .collect()
    }

    /// Who wrote a line: a pod, or for a journal its node.
    pub(crate) fn writer(&self, log: &Log, line: &LogMatch) -> Option<Id> {
        match &log.origin {
            Origin::Container { namespace, pod, .. } => {
                self.graph.find(&Kind::POD, Some(namespace), pod)
            }
            Origin::Journal { node, .. } => {
                let node =
                    [&line.host, node].into_iter().flatten().find_map(|name| self.node(name))?;
                self.graph.find(&Kind::NODE, None, node.object.name())
            }
            _ => None,
        }
    }

    /// The distinct errors in `logs` that came with a failure that began at `onset`. The most telling come first.
    pub(crate) fn fresh_errors(
        &self,
        logs: &[&'a Log],
        onset: Option<Timestamp>,
    ) -> Vec<Signal<'a>> {
        self.fresh(
            logs.iter().flat_map(|log| log.errors.iter().map(move |line| (*log, line))),
            onset,
        )
    }

    /// The same for the errors and warnings in the journals of a node.
    pub(crate) fn fresh_in_journals(&self, node: Id, onset: Option<Timestamp>) -> Vec<Signal<'a>> {
        let journals =
            self.gather.logs().iter().filter(|log| matches!(log.origin, Origin::Journal { .. }));
        let lines = journals
            .flat_map(|log| log.errors.iter().chain(&log.warnings).map(move |line| (log, line)));
        let (own, others): (Vec<_>, Vec<_>) =
            lines.partition(|(log, line)| self.writer(log, line) == Some(node));
        let is_well = |(log, line): &&(&Log, &LogMatch)| {
            self.writer(log, line).is_some_and(|other| self.graph[other].health == Health::Well)
        };
        let usual: HashSet<String> =
            others.iter().filter(is_well).map(|(_, line)| folded(&line.message)).collect();
        self.fresh(
            own.into_iter().filter(|(_, line)| !usual.contains(&folded(&line.message))),
            onset,
        )
    }

    /// The same, among any lines.
    pub(crate) fn fresh(
        &self,
        lines: impl Iterator<Item = (&'a Log, &'a LogMatch)>,
        onset: Option<Timestamp>,
    ) -> Vec<Signal<'a>> {
        // The first error of a failure may be said only once.
        let start = [self.now.and_then(|now| now.checked_sub(RECENT).ok()), onset]
            .into_iter()
            .flatten()
            .min();
        let mut distinct: BTreeMap<String, Signal> = BTreeMap::new();
        for (log, line) in lines {
            let signal = Signal {
                last: line.time,
                count: line.since(start).count,
                ..Signal::lasting(
                    self.writer(log, line),
                    Symptom::Log(log, line),
                    &readable(&line.message),
                    line.first,
                )
            };
            let known = distinct
                .entry(folded(&line.message))
                .or_insert_with(|| Signal { count: 0, ..signal.clone() });
            let (count, onset) =
                (known.count + signal.count, known.onset.into_iter().chain(signal.onset).min());
            *known =
                Signal { count, onset, ..if known.count == 0 { signal } else { known.clone() } };
        }
        let is_old = |error: &Signal| {
            error
                .onset
                .zip(onset)
                .is_some_and(|(first, onset)| onset.duration_since(first) > INERTIA)
        };
        let mut errors: Vec<Signal> =
            distinct.into_values().filter(|error| error.count > 0 && !is_old(error)).collect();
        // One cause makes many controllers complain, so of equally telling errors the rarer says more.
        errors.sort_by_cached_key(|error| (Reverse(specificity(&error.text)), error.count));
        errors
    }

    /// Whether the same container logs this line in a sibling of `pod` that is well.
    pub(crate) fn is_usual_among_siblings(&self, pod: Id, signal: &Signal) -> bool {
        let (graph, Symptom::Log(own, _)) = (&self.graph, &signal.symptom) else { return false };
        let siblings = graph.siblings(pod).filter(|id| graph[*id].health == Health::Well).take(5);
        let mut logs = siblings.flat_map(|id| {
            self.logs_of_pod(graph[id].namespace.as_deref().unwrap_or(""), &graph[id].name)
        });
        // Lines are compared without their numbers. But if another address fails, it is another error.
        let gist = |text: &str| (folded(text), dialled(text).map(|to| (to.address, to.port)));
        let line = gist(&signal.text);
        logs.any(|log| {
            container_of(log) == container_of(own)
                && log
                    .errors
                    .iter()
                    .chain(&log.warnings)
                    .any(|other| gist(&readable(&other.message)) == line)
        })
    }

    /// A failure that the container logged just before its last line, in the same second. The last often follows from it.
    pub(crate) fn failure_before_the_end(
        &self,
        pod: &Pod<'a>,
        container: &Container,
    ) -> Option<String> {
        const TIME_TO_THE_SECOND: usize = "2025-01-15T12:00:00".len();
        let logs = self.logs_of_container(pod, container.name);
        let previous =
            logs.iter().find(|log| matches!(log.origin, Origin::Container { previous: true, .. }));
        let last = previous?.last_line.as_ref()?;
        let before = last.before.last()?;
        let words = readable(&log_message(before)).into_owned();
        (before.get(..TIME_TO_THE_SECOND) == last.text.get(..TIME_TO_THE_SECOND)
            && specificity(&words) > 1)
            .then(|| message::quoted(&words, 300))
    }

    /// Why a container last ended, from its log or else its termination message.
    pub(crate) fn last_words(
        &self,
        pod: &Pod<'a>,
        container: &Container,
    ) -> Option<(String, Proof<'a>)> {
        let stated = || {
            let field = format!("{}.lastState.terminated.message", container.field);
            Some((
                last_words_in(container.last_terminated?.message)?,
                Proof::field(pod.object, field),
            ))
        };
        let logs = self.logs_of_container(pod, container.name);
        let previous =
            logs.iter().find(|log| matches!(log.origin, Origin::Container { previous: true, .. }));
        let (words, proof) =
            previous.or(logs.first()).and_then(|log| end_of(log)).or_else(stated)?;
        Some((message::quoted(&words, 300), proof))
    }
}

/// After its reason, a dying program may print what else it gives up, its stack or its usage. So of the
/// errors of its last seconds, the first of the most telling is taken.
fn end_of(log: &Log) -> Option<(String, Proof<'_>)> {
    let last = log.last_line.as_ref()?;
    let words = readable(&log_message(&last.text)).into_owned();
    let end: Option<Timestamp> = last.text.split(' ').next().and_then(|time| time.parse().ok());
    let is_at_the_end = |line: &&LogMatch| {
        end.zip(line.time).is_none_or(|(end, time)| end.duration_since(time) <= EPILOGUE)
    };
    let worth = |line: &LogMatch| specificity(&readable(&line.message));
    let is_conclusive = !is_stack(&words) && specificity(&words) > 1;
    let says_more = |line: &&LogMatch| {
        !is_conclusive && (is_stack(&words) || worth(line) > specificity(&words))
    };
    let candidates = log.errors.iter().chain(&log.warnings).filter(is_at_the_end).filter(says_more);
    let telling = candidates.min_by_key(|line| (Reverse(worth(line)), line.line.number));
    let reason = log.errors.iter().find(|error| is_panic(&error.message)).or(telling);
    let (line, words) = reason.map_or((last, words.clone()), |error| {
        (&error.line, readable(&error.message).into_owned())
    });
    Some((words, Proof::line(&log.path, line))).filter(|(words, _)| !words.is_empty())
}
