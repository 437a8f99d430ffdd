//! Joins the rules' matches into a diagnosis: what explains what, who is at fault, and what comes first.

mod concerns;
mod culprit;
mod draft;
mod fold;
mod incidents;
mod link;
mod rank;
mod tracing;
mod transients;

pub(crate) use draft::Draft;
pub(crate) use incidents::{Past, incidents};

use rayon::prelude::*;

use crate::signals::Survey;
use crate::signatures::Rule;
use crate::signatures::evaluate::Classified;
use crate::trace::Tracer;

/// A draft in its place in the report.
pub(crate) struct Ranked<'r, 'a> {
    pub(crate) draft: Draft<'r, 'a>,
    /// The places of the drafts that explain it.
    pub(crate) causes: Vec<usize>,
}

/// The best answer comes first, and each cause before its symptoms.
pub(crate) fn diagnose<'r, 'a>(
    matches: Vec<(&'r Rule, Vec<Classified<'a>>)>,
    tracer: &Tracer<'_, 'a>,
) -> Vec<Ranked<'r, 'a>> {
    let cluster = tracer.cluster;
    let steps: Vec<&Rule> =
        matches.iter().map(|(rule, _)| *rule).filter(|rule| rule.is_traced()).collect();
    let drafts =
        matches.into_par_iter().flat_map_iter(|(rule, found)| draft::grouped(rule, found, cluster));
    let mut drafts = fold::without_needless_fallbacks(drafts.collect(), cluster);
    if !cluster.gather.is_rewound() {
        tracing::retire_contradicted(&mut drafts, &steps, cluster);
    }
    let drafts = transients::without_transients(drafts, cluster);
    let (mut drafts, links) = fold::folded_and_linked(drafts, cluster);
    for (draft, links) in drafts.iter_mut().zip(&links) {
        draft.via = links
            .iter()
            .map(|link| link.via.clone())
            .find(|via| !via.is_empty())
            .unwrap_or_default();
    }
    let mut causes: Vec<Vec<usize>> =
        links.iter().map(|links| links.iter().map(|link| link.cause).collect()).collect();
    tracing::add_culprits(&mut drafts, &mut causes, &steps, tracer);
    rank::ranked(drafts, &causes, cluster.guests.hosts_any() && cluster.operators.is_empty())
}

/// The drafts of one rule, neither linked nor ranked.
pub(crate) fn unlinked<'r, 'a>(
    rule: &'r Rule,
    matches: Vec<Classified<'a>>,
    cluster: &Survey<'a>,
) -> Vec<Ranked<'r, 'a>> {
    let drafts = draft::grouped(rule, matches, cluster).into_iter();
    drafts.map(|draft| Ranked { draft, causes: Vec::new() }).collect()
}
