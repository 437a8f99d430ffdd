//! Gets from a failure to its culprit by reasoning that needs no signature. Each step is written
//! once, for every kind of object; its words and remedies are in the built-in rule with its id.

mod access;
mod clues;
mod contrast;
mod echo;
mod edits;
mod failure;
mod fields;
mod injection;
mod loops;
mod network_policy;
mod outcome;
mod paths;
mod placement;
mod references;
mod risks;
mod rollout;
mod routing;
mod settings;
mod suspects;
mod witness;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use jiff::Timestamp;
use mustsee_archive::{Kind, ObjectFilter};

pub(crate) use failure::{Complaint, Failure};
pub(crate) use outcome::{Certainty, Step, Trace};
pub(crate) use risks::is_contradicted;

use crate::model::Event;
use crate::signals::Survey;
use edits::Edit;

/// What all the traces of one cluster share. Most of it is not needed where nothing fails.
pub(crate) struct Tracer<'s, 'a> {
    pub(crate) cluster: &'s Survey<'a>,
    edits: OnceLock<Vec<Edit>>,
    notices: OnceLock<Vec<Event<'a>>>,
    newest_notices: OnceLock<BTreeMap<String, Option<Timestamp>>>,
}

/// The Normal Events that are more than the routine of starting pods and applying manifests.
pub(crate) fn notices() -> ObjectFilter {
    let routine = [
        "Warning",
        "Pulled",
        "Pulling",
        "Created",
        "Started",
        "AddedInterface",
        "Scheduled",
        "OperatorStatusChanged",
        "LeaderElection",
    ];
    ObjectFilter::new(Kind::EVENT).without_words(routine)
}

/// Like `get_or_init`, but `make` runs without the lock. While it waits for its parallel work, this thread runs other
/// jobs, and one of those may ask for the same value.
fn kept_in<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}

impl<'s, 'a> Tracer<'s, 'a> {
    pub(crate) fn new(cluster: &'s Survey<'a>) -> Self {
        Self {
            cluster,
            edits: OnceLock::new(),
            notices: OnceLock::new(),
            newest_notices: OnceLock::new(),
        }
    }

    pub(crate) fn notices(&self) -> &[Event<'a>] {
        kept_in(&self.notices, || Event::all(self.cluster.gather, &notices())).as_slice()
    }

    /// When a notice with each reason was last seen.
    fn newest_notices(&self) -> &BTreeMap<String, Option<Timestamp>> {
        kept_in(&self.newest_notices, || {
            let mut newest = BTreeMap::new();
            for event in self.notices() {
                let time = newest.entry(event.reason.clone()).or_default();
                *time = event.last.max(*time);
            }
            newest
        })
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        kept_in(&self.edits, || edits::all(self)).as_slice()
    }

    /// What each step makes of `failure`, the surest first.
    pub(crate) fn traces(&self, failure: &mut Failure<'_, 's, 'a>) -> Vec<Trace<'a>> {
        let steps = [
            injection::trace,
            references::trace,
            paths::trace,
            access::trace,
            placement::trace,
            loops::trace,
            risks::trace,
            rollout::trace,
            suspects::trace,
            contrast::trace,
            witness::trace,
        ];
        let mut traces: Vec<Trace> = steps.into_iter().filter_map(|step| step(failure)).collect();
        // A line from a nearby log may be about something else, so only a proven trace is accepted from it.
        if let Some(line) = witness::telling(failure).filter(|line| !failure.clues[*line].is_own) {
            failure.clues[line].is_own = true;
            let further =
                [paths::trace, access::trace].into_iter().filter_map(|step| step(failure));
            traces.extend(further.filter(|trace| trace.certainty == Certainty::Proven));
            failure.clues[line].is_own = false;
        }
        traces.sort_by_key(|trace| std::cmp::Reverse(trace.certainty));
        traces
    }

    /// The failures that show in no status, and so have no finding to start from.
    pub(crate) fn silent_failures(&self) -> Vec<Trace<'a>> {
        loops::silent(self).into_iter().chain(suspects::silent(self)).collect()
    }
}
