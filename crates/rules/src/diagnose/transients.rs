//! What an install or update normally passes through is no problem.

use std::collections::BTreeSet;

use super::Draft;
use super::link::{self, effects_of, reachable};
use crate::message::will_not_heal;
use crate::model::{Layer, Phase};
use crate::report::Severity;
use crate::signals::Survey;
use crate::spec::Role;

/// While an install goes on, a known failure may still be a part that waits for another.
const INSTALL_PATIENCE_MINUTES: i64 = 10;
/// Operators blink while an update restarts their pods and nodes.
const UPDATE_PATIENCE_MINUTES: i64 = 5;

/// An install passes through dozens of failures that mend themselves, and those are left out. Those of an update
/// become `info`.
pub(super) fn without_transients<'r, 'a>(
    mut drafts: Vec<Draft<'r, 'a>>,
    cluster: &Survey<'a>,
) -> Vec<Draft<'r, 'a>> {
    let has_lasted = |draft: &Draft, minutes| {
        !cluster.is_younger(draft.first.or(cluster.install_start()), minutes)
    };
    let is_final = |draft: &Draft| {
        let reasons = draft.matches.iter().filter_map(|seen| seen.get("reason"));
        reasons.chain([draft.error()]).any(will_not_heal)
    };
    if cluster.is_installing_normally() {
        let lasting = tied_to(&drafts, cluster, |draft| {
            draft.layer == Layer::Housekeeping
                || (draft.rule.role != Role::Symptom && is_final(draft))
                || (draft.rule.role == Role::Cause && has_lasted(draft, INSTALL_PATIENCE_MINUTES))
        });
        let placed = drafts.into_iter().enumerate();
        return placed
            .filter(|(place, _)| lasting.contains(place))
            .map(|(_, draft)| draft)
            .collect();
    }
    // An install completes only when every operator is available, so a complaint from before that is about to
    // clear.
    let just_installed = cluster
        .install_end()
        .filter(|end| cluster.is_younger(Some(*end), INSTALL_PATIENCE_MINUTES));
    let is_passing = |draft: &Draft| match just_installed {
        Some(end) => draft.first.is_some_and(|first| first <= end),
        None => !has_lasted(draft, UPDATE_PATIENCE_MINUTES),
    };
    if just_installed.is_some() || cluster.phase() == Some(Phase::Updating) {
        let lasting = tied_to(&drafts, cluster, |draft| {
            draft.rule.role == Role::Cause || is_final(draft) || !is_passing(draft)
        });
        for (_, draft) in
            drafts.iter_mut().enumerate().filter(|(place, _)| !lasting.contains(place))
        {
            draft.severity = Severity::Info;
        }
    }
    drafts
}

/// The places of the drafts that `counts` picks, with their causes and their effects.
fn tied_to(drafts: &[Draft], cluster: &Survey, counts: impl Fn(&Draft) -> bool) -> BTreeSet<usize> {
    let links = link::links(drafts, cluster);
    let causes: Vec<Vec<usize>> =
        links.iter().map(|links| links.iter().map(|link| link.cause).collect()).collect();
    let effects = effects_of(&causes);
    let picked = (0..drafts.len()).filter(|place| counts(&drafts[*place]));
    picked
        .flat_map(|place| reachable(&causes, place).into_iter().chain(reachable(&effects, place)))
        .collect()
}
