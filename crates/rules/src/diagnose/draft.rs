//! A finding before it is worded: the matches of one rule that are one problem.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use rayon::prelude::*;

use super::concerns::Concerns;
use super::culprit;
use crate::message::quoted;
use crate::model::{Graph, Layer};
use crate::report::{Confidence, Culprit, Severity, Subject, subject};
use crate::signals::Survey;
use crate::signatures::evaluate::Classified;
use crate::signatures::{Observation, Rule, Weight};
use crate::spec::Role;

const MOST_SUBJECTS: usize = 100;

pub(crate) struct Draft<'r, 'a> {
    pub(crate) rule: &'r Rule,
    /// The values of the rule's `group_by`.
    pub(crate) key: Vec<String>,
    /// The strongest comes first.
    pub(crate) matches: Vec<Observation<'a>>,
    pub(crate) variant: Option<usize>,
    /// How many further objects fail in the same way, and were folded into it.
    pub(crate) alike: usize,
    pub(crate) severity: Severity,
    pub(crate) confidence: Confidence,
    pub(crate) layer: Layer,
    pub(crate) weight: Weight,
    pub(crate) first: Option<Timestamp>,
    /// `None` while it lasts.
    pub(crate) last: Option<Timestamp>,
    pub(super) concerns: Concerns<'a>,
    pub(crate) culprit: Option<Culprit>,
    pub(crate) via: Vec<String>,
    /// A trace that is added to this finding's text, because it is not sure enough to become a finding above it.
    pub(crate) addition: Option<Box<Draft<'r, 'a>>>,
    /// What in the present state shows that it is over.
    pub(crate) refutation: Option<String>,
}

pub(super) fn grouped<'r, 'a>(
    rule: &'r Rule,
    matches: Vec<Classified<'a>>,
    cluster: &Survey<'a>,
) -> Vec<Draft<'r, 'a>> {
    let mut groups: BTreeMap<Vec<Option<String>>, Vec<Classified>> = BTreeMap::new();
    for found in matches {
        let key =
            rule.group_by.iter().map(|name| found.0.get(name).map(|value| quoted(value, 253)));
        groups.entry(key.collect()).or_default().push(found);
    }
    // A match that names less, such as an operator's message without the node, is the same problem.
    for vague in groups.keys().filter(|key| key.contains(&None)).cloned().collect::<Vec<_>>() {
        let fits = |key: &&Vec<Option<String>>| {
            // A missing `guest` means this cluster itself, not an unknown one, so it must match exactly.
            let is_same_cluster = rule.hosted_remedy.is_empty() || key.last() == vague.last();
            **key != vague
                && is_same_cluster
                && key.iter().zip(&vague).all(|(value, known)| known.is_none() || value == known)
        };
        if let Some(fuller) = groups.keys().rfind(fits).cloned() {
            let moved = groups.remove(&vague).unwrap_or_default();
            groups.entry(fuller).or_default().extend(moved);
        }
    }
    let draft = |(key, mut group): (Vec<Option<String>>, Vec<Classified<'a>>)| {
        // Stable, so that among equals the rule's own order of matchers and variants decides.
        group.sort_by_key(|(seen, variant)| {
            (
                Reverse(seen.severity.unwrap_or(rule.severity)),
                Reverse(seen.confidence),
                variant.unwrap_or(usize::MAX),
            )
        });
        let variant = group[0].1;
        let matches = group.into_iter().map(|(seen, _)| seen).collect();
        Draft::new(rule, key.into_iter().flatten().collect(), matches, variant, cluster)
    };
    Vec::from_iter(groups).into_par_iter().map(draft).collect()
}

impl<'r, 'a> Draft<'r, 'a> {
    /// `matches` is not empty.
    pub(super) fn new(
        rule: &'r Rule,
        key: Vec<String>,
        mut matches: Vec<Observation<'a>>,
        variant: Option<usize>,
        cluster: &Survey<'a>,
    ) -> Self {
        // Two matchers that see the same log lines must not count them twice.
        let mut lines = HashSet::new();
        matches.retain(|seen| {
            seen.message_id
                .as_ref()
                .is_none_or(|id| !id.field.is_empty() || lines.insert(id.clone()))
        });
        let strongest = &matches[0];
        let ends: Option<Vec<Timestamp>> = matches.iter().map(|seen| seen.last).collect();
        Self {
            rule,
            key,
            variant,
            alike: 0,
            severity: strongest.severity.unwrap_or(rule.severity),
            confidence: strongest.confidence,
            layer: strongest.layer.unwrap_or(rule.layer),
            weight: strongest.weight,
            first: matches.iter().filter_map(|seen| seen.first).min(),
            last: ends.and_then(|times| times.into_iter().max()),
            concerns: Concerns::of(rule, &matches, cluster),
            culprit: culprit::declared(rule, &matches, cluster),
            via: Vec::new(),
            addition: None,
            refutation: None,
            matches,
        }
    }

    /// What suffers: first what the rule picked out, then what the matches are about.
    pub(crate) fn subjects(&self, graph: &Graph) -> Vec<Subject> {
        let kinds = [
            ("node", "Node"),
            ("machine", "Machine"),
            ("pool", "MachineConfigPool"),
            ("operator", "ClusterOperator"),
            ("pod", "Pod"),
        ];
        let named = self.matches.iter().flat_map(|seen| {
            let chosen = kinds.iter().filter(|(name, _)| {
                seen.captured.iter().chain(&self.rule.group_by).any(|chosen| chosen == name)
            });
            chosen.filter_map(|(name, kind)| {
                let namespace =
                    [("pod", seen.get("namespace")), ("machine", Some("openshift-machine-api"))]
                        .into_iter()
                        .find(|(other, _)| other == name);
                Some(subject(kind, namespace.and_then(|(_, namespace)| namespace), seen.get(name)?))
            })
        });
        let mut distinct = HashSet::new();
        let all = named
            .chain(self.matches.iter().flat_map(|seen| seen.subjects.iter().cloned()))
            .filter(|subject| distinct.insert(subject.clone()));
        let mut subjects: Vec<Subject> = all.take(MOST_SUBJECTS).collect();
        // A pod comes and goes, and it is its workload that one would change.
        let pod = subjects
            .first()
            .filter(|first| first.kind == "Pod")
            .and_then(|pod| graph.find_subject(pod));
        let workload = pod
            .map(|pod| graph[graph.workload_of(pod)].subject())
            .filter(|workload| workload.kind != "Pod");
        subjects.retain(|subject| Some(subject) != workload.as_ref());
        workload.into_iter().chain(subjects).collect()
    }

    /// The hosted or managed cluster that it is about, if not this one.
    pub(crate) fn guest(&self) -> Option<&str> {
        self.matches[0].get("guest")
    }

    pub(crate) fn is_restatement(&self) -> bool {
        self.weight == Weight::Restatement
    }

    /// How far from the root it usually is.
    pub(super) fn depth(&self) -> (Role, bool, bool) {
        (self.rule.role, self.is_restatement(), self.weight == Weight::Fallback)
    }

    /// Whether it can be why something else fails. Advice and alerts cannot.
    pub(super) fn can_harm(&self) -> bool {
        self.severity > Severity::Info
            && self.layer != Layer::Housekeeping
            && !self.is_restatement()
    }

    /// What the failing thing itself said.
    pub(super) fn error(&self) -> &str {
        let strongest = &self.matches[0];
        strongest.get("last_words").or(strongest.get("lead")).unwrap_or(&strongest.text)
    }
}
