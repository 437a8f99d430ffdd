//! A failure with its surroundings: what suffers, what that needs, and everything that was said.

use std::collections::BTreeSet;
use std::ops::Deref;

use jiff::Timestamp;
use mustsee_archive::{Kind, Object};

use super::Tracer;
use super::clues::{self, Clue};
use crate::model::{Edge, Health, Id, Layer, Relation, Walk, kinds};
use crate::signals::Survey;
use crate::signatures::Observation;

/// Replicas fail alike, so a few stand for all.
const MOST_PODS: usize = 6;

/// A finding that nothing explains, as the diagnosis hands it over.
pub(crate) struct Complaint<'d, 'a> {
    pub(crate) about: Vec<Id>,
    pub(crate) blames: Vec<Id>,
    pub(crate) matches: &'d [Observation<'a>],
    /// The strongest match of each finding that it explains.
    pub(crate) effects: Vec<&'d Observation<'a>>,
    pub(crate) operators: Vec<&'d str>,
    pub(crate) layer: Layer,
    pub(crate) first: Option<Timestamp>,
}

pub(crate) struct Failure<'t, 's, 'a> {
    pub(super) tracer: &'t Tracer<'s, 'a>,
    pub(super) about: Vec<Id>,
    pub(super) blames: Vec<Id>,
    /// From what suffers to all that it needs and that is not known to be well.
    pub(super) walk: Walk,
    /// The Services whose metrics cannot be scraped.
    pub(super) alerted_services: Vec<Id>,
    /// The nearest come first.
    pub(super) clues: Vec<Clue<'a>>,
    /// The words by which the table of settings says what it governs.
    pub(super) components: BTreeSet<String>,
    /// The same for what fails in its wake.
    pub(super) affected: BTreeSet<String>,
    pub(crate) onset: Option<Timestamp>,
}

impl<'a> Deref for Failure<'_, '_, 'a> {
    type Target = Survey<'a>;

    fn deref(&self) -> &Survey<'a> {
        self.tracer.cluster
    }
}

impl<'t, 's, 'a> Failure<'t, 's, 'a> {
    pub(crate) fn new(tracer: &'t Tracer<'s, 'a>, complaint: &Complaint<'_, 'a>) -> Self {
        let (cluster, graph) = (tracer.cluster, &tracer.cluster.graph);
        let follow = |from: Id, edge: &Edge| match edge.relation {
            Relation::Uses
            | Relation::MayUse
            | Relation::GrantedBy
            | Relation::Applies
            | Relation::Calls
            | Relation::AdmittedBy => true,
            Relation::WaitsFor => graph[edge.to].kind == Kind::MACHINE,
            Relation::Manages if graph[edge.to].namespace.is_none() => true,
            _ => graph[from].health != Health::Well && cluster.passes_failure(edge),
        };
        let about: Vec<Id> = complaint.about.iter().copied().take(50).collect();
        let walk =
            graph.walk(about.iter().chain(complaint.blames.iter().take(20)).copied(), follow);
        let unwell = walk.reached.iter().copied().filter(|id| graph[*id].health == Health::Unwell);
        let in_wake =
            complaint.effects.iter().filter_map(|seen| graph.find_subject(seen.subjects.first()?));
        let onsets = unwell.chain(in_wake).take(50).filter_map(|id| cluster.onset(id));
        let reported = complaint
            .matches
            .iter()
            .filter(|seen| seen.last.is_some())
            .filter_map(|seen| seen.first);
        // A rule without a start time gives its object's age in its place, which says little about when the
        // failure began.
        let stated = complaint
            .first
            .filter(|first| about.iter().all(|id| graph[*id].created != Some(*first)));
        let onset = onsets.chain(reported).min().or(stated);
        let affected = complaint
            .effects
            .iter()
            .filter_map(|seen| seen.get("operator"))
            .map(str::to_owned)
            .collect();
        let down = complaint.matches.iter().filter(|seen| seen.get("alert") == Some("TargetDown"));
        let alerted_services = down
            .filter_map(|seen| {
                graph.find(
                    &kinds::SERVICE,
                    seen.get("label_namespace"),
                    seen.get("label_service").or(seen.get("label_job"))?,
                )
            })
            .collect();
        let mut failure = Self {
            tracer,
            about,
            blames: complaint.blames.iter().copied().take(20).collect(),
            walk,
            alerted_services,
            clues: Vec::new(),
            components: BTreeSet::new(),
            affected,
            onset,
        };
        failure.clues = clues::of(&failure, complaint);
        failure.components = failure.components(complaint);
        failure
    }

    fn components(&self, complaint: &Complaint) -> BTreeSet<String> {
        let graph = &self.graph;
        let suffering = || self.about.iter().copied().chain(self.unwell());
        let by_kind = suffering().filter_map(|id| match graph[id].kind.name() {
            "Node" | "MachineConfigPool" => Some("nodes"),
            "Machine" | "MachineSet" => Some("machines"),
            "PersistentVolumeClaim" | "PersistentVolume" => Some("volumes"),
            "Subscription" | "InstallPlan" | "CatalogSource" => Some("olm"),
            "Build" => Some("builds"),
            "ClusterVersion" => Some("version"),
            "Pod" if graph.node_of(id).is_none() && graph.object(id).is_some() => {
                Some("scheduling")
            }
            _ => None,
        });
        let says = |words: &[&str]| {
            self.own_clues().any(|clue| words.iter().any(|word| clue.text.contains(word)))
        };
        let by_words = [
            (
                "pulls",
                says(&["pull image", "pulling image", "docker://", "ImagePull", "mage import"]),
            ),
            ("volumes", says(&["Volume.", "provision"])),
            ("scheduling", says(&["nodes are available"])),
            (
                "nodes",
                complaint.layer == Layer::Node
                    && complaint.matches.iter().any(|seen| seen.get("node").is_some()),
            ),
        ];
        let by_words = by_words.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name);
        let operators = suffering()
            .filter_map(|id| self.operator_for(id))
            .chain(complaint.operators.iter().copied());
        operators.chain(by_kind).chain(by_words).map(str::to_owned).collect()
    }

    /// What is unwell, the nearest first.
    pub(super) fn unwell(&self) -> impl Iterator<Item = Id> {
        self.walk.reached.iter().copied().filter(|id| self.graph[*id].health == Health::Unwell)
    }

    pub(super) fn reached(&self, kind: &Kind) -> std::vec::IntoIter<Id> {
        self.walk
            .reached
            .iter()
            .copied()
            .filter(|id| self.graph[*id].kind == *kind)
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// Some of the pods that fail, or that the finding is about.
    pub(super) fn pods(&self) -> Vec<(Id, &'a Object)> {
        let suffers = |id: &Id| self.graph[*id].health == Health::Unwell || self.about.contains(id);
        self.reached(&Kind::POD)
            .filter(suffers)
            .filter_map(|id| Some((id, self.graph.object(id)?)))
            .take(MOST_PODS)
            .collect()
    }

    /// How well the time of a change fits: from 3, just before the onset, down to -4, well after it.
    pub(super) fn nearness(&self, time: Option<Timestamp>) -> i32 {
        match time.zip(self.onset).map(|(time, onset)| onset.duration_since(time).as_mins()) {
            Some(-3..=20) => 3,
            Some(-10..=90) => 2,
            Some(..-10) => -4,
            Some(91..=1440) => 1,
            None if self.is_younger(time, 180) => 2,
            _ => 0,
        }
    }

    /// The namespaces of what suffers.
    pub(super) fn namespaces(&self) -> BTreeSet<&str> {
        self.about
            .iter()
            .copied()
            .chain(self.unwell())
            .filter_map(|id| self.graph[id].namespace.as_deref())
            .collect()
    }

    /// What the failing objects said themselves.
    pub(super) fn own_clues(&self) -> impl Iterator<Item = &Clue<'a>> {
        self.clues.iter().filter(|clue| clue.is_own)
    }

    /// The first clue that holds one of `phrases`, which are in lower case.
    pub(super) fn saying(&self, phrases: &[&str]) -> Option<&Clue<'a>> {
        self.clues.iter().find(|clue| {
            let text = clue.text.to_ascii_lowercase();
            phrases.iter().any(|phrase| text.contains(phrase))
        })
    }

    /// The most telling thing that the failing objects said.
    pub(crate) fn error(&self) -> Option<&Clue<'a>> {
        self.own_clues().min_by_key(|clue| -clue.specificity)
    }

    /// The steps from `id` to what suffers.
    pub(super) fn way_from(&self, id: Id) -> Vec<String> {
        self.walk.via(id, &self.graph)
    }
}
