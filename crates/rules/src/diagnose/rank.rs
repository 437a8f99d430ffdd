//! Orders findings: the best answer first, and each cause before its symptoms.

use std::cmp::Reverse;

use super::link::{effects_of, reachable};
use super::{Draft, Ranked};
use crate::message::{ErrorClass, specificity};
use crate::model::Layer;
use crate::report::{Confidence, Severity};
use crate::spec::Role;

pub(super) fn ranked<'r, 'a>(
    drafts: Vec<Draft<'r, 'a>>,
    causes: &[Vec<usize>],
    is_about_guests: bool,
) -> Vec<Ranked<'r, 'a>> {
    let effects = effects_of(causes);
    let mut standing: Vec<_> =
        (0..drafts.len()).map(|position| standing(&drafts, &effects, position)).collect();
    // A cause ranks above an unexplained symptom that began at the same time, even if the symptom is more
    // severe.
    let roots: Vec<usize> =
        (0..drafts.len()).filter(|position| causes[*position].is_empty()).collect();
    let (explanations, symptoms): (Vec<usize>, Vec<usize>) = roots.iter().partition(|root| {
        drafts[**root].culprit.is_some() || drafts[**root].rule.role == Role::Cause
    });
    for root in explanations
        .into_iter()
        .filter(|root| drafts[*root].can_harm() && drafts[*root].confidence > Confidence::Low)
    {
        let began_with_it = |other: &&usize| {
            drafts[root]
                .first
                .zip(drafts[**other].first)
                .is_some_and(|(own, its)| (-10..=30).contains(&its.duration_since(own).as_mins()))
        };
        // What is wrong with a user's pods does not explain why a node is down.
        let is_in_reach =
            |other: &&usize| drafts[**other].layer > Layer::Node || !is_of_users(&drafts[root]);
        let suspected = symptoms.iter().filter(began_with_it).filter(is_in_reach);
        let gravest = suspected.map(|other| standing[*other]).max();
        standing[root] = standing[root].max(gravest.map_or(standing[root], |(severity, score)| {
            (severity, score + 1 + standing[root].1 / 10)
        }));
    }
    // Someone who sends a hosted cluster's dump is asking about that cluster, so its findings come before its
    // host's.
    let is_asked_for = |position: usize| {
        let harms_guest =
            |other: &usize| drafts[*other].guest().is_some() && drafts[*other].can_harm();
        is_about_guests && reachable(&effects, position).iter().any(harms_guest)
    };
    let by_standing = |positions: &mut Vec<usize>| {
        positions.sort_by_cached_key(|position| {
            (is_asked_for(*position), standing[*position], Reverse(*position))
        })
    };

    // Depth first from each root; a finding with several causes waits for the last of them.
    let mut unlisted_causes: Vec<usize> = causes.iter().map(Vec::len).collect();
    let mut waiting: Vec<usize> =
        (0..drafts.len()).filter(|position| causes[*position].is_empty()).collect();
    by_standing(&mut waiting);
    let mut places = vec![0; drafts.len()];
    for place in 0..drafts.len() {
        let Some(next) = waiting.pop() else { break };
        places[next] = place;
        effects[next].iter().for_each(|effect| unlisted_causes[*effect] -= 1);
        let mut ready: Vec<usize> =
            effects[next].iter().copied().filter(|effect| unlisted_causes[*effect] == 0).collect();
        by_standing(&mut ready);
        waiting.extend(ready);
    }

    let ranked = drafts.into_iter().zip(causes).map(|(draft, causes)| {
        let mut causes: Vec<usize> = causes.iter().map(|cause| places[*cause]).collect();
        causes.sort_unstable();
        Ranked { draft, causes }
    });
    let mut placed: Vec<_> = places.iter().zip(ranked).collect();
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, ranked)| ranked).collect()
}

/// Whether it is only about pods outside the platform.
fn is_of_users(draft: &Draft) -> bool {
    !draft.rule.is_traced()
        && draft.matches.iter().all(|seen| {
            let is_users =
                |name: &str| !name.starts_with("openshift") && !name.starts_with("kube-");
            seen.own("pod").is_some() && seen.own("namespace").is_some_and(is_users)
        })
}

/// Greater is better: the worst thing that a finding leads to, then a score.
pub(super) fn standing(
    drafts: &[Draft],
    effects: &[Vec<usize>],
    position: usize,
) -> (Severity, i32) {
    let draft = &drafts[position];
    let fallout: Vec<&Draft> = reachable(effects, position)
        .into_iter()
        .map(|other| &drafts[other])
        .filter(|other| !other.is_restatement())
        .collect();
    let worst = fallout.iter().map(|other| other.severity).max().unwrap_or(draft.severity);
    let weight = |other: &&Draft| match other.severity {
        Severity::Critical => 3,
        Severity::Warning => 1,
        Severity::Info => 0,
    };
    // Doubling what a cause takes down is worth 30 points, so reach leads but does not swamp the rest.
    let reach = (30.0 * f64::from(1 + fallout.iter().map(weight).sum::<u32>()).log2()) as i32;
    let role = match draft.rule.role {
        Role::Cause => 45,
        Role::Wrapper => 25,
        Role::Symptom => 0,
    };
    let confidence = match draft.confidence {
        Confidence::High => 25,
        Confidence::Medium => 15,
        Confidence::Low => 0,
    };
    let layer = match draft.layer {
        Layer::Infrastructure => 36,
        Layer::Node => 34,
        Layer::Etcd => 32,
        Layer::Network => 26,
        Layer::ControlPlane => 24,
        Layer::Platform => 10,
        Layer::Workload => 0,
        Layer::Housekeeping if fallout.iter().map(weight).sum::<u32>() > weight(&draft) => 0,
        Layer::Housekeeping => -150,
    };
    // A failure to reach something is more often an effect, and an alert always is.
    let words = match draft.rule.role {
        _ if draft.is_restatement() => -40,
        Role::Symptom if ErrorClass::of(draft.error()).is_transport() => -5,
        Role::Symptom => specificity(draft.error()).clamp(0, 5),
        _ => 0,
    };
    (worst, reach + role + confidence + layer + words + 10 * i32::from(draft.culprit.is_some()))
}
