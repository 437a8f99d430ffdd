//! One problem, one finding: drops catch-alls that add nothing, and joins what fails alike.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::Draft;
use super::link::{self, Link};
use crate::message::{fingerprint, specificity};
use crate::model::{Id, Relation};
use crate::signals::Survey;
use crate::signatures::Weight;

/// Fewer are listed one by one.
const MANY: usize = 3;

/// A fallback stands only where no rule has a finding about the object or its parts.
pub(super) fn without_needless_fallbacks<'r, 'a>(
    mut drafts: Vec<Draft<'r, 'a>>,
    cluster: &Survey,
) -> Vec<Draft<'r, 'a>> {
    let graph = &cluster.graph;
    let with_owners = |id: &Id| graph.owners(*id).chain([*id]).collect::<Vec<_>>();
    let known =
        drafts.iter().filter(|draft| draft.weight != Weight::Fallback && !draft.is_restatement());
    let known_messages: HashSet<_> =
        known.clone().flat_map(|draft| draft.concerns.messages.keys().cloned()).collect();
    let mut covered: HashSet<Id> =
        known.flat_map(|draft| &draft.concerns.about).flat_map(with_owners).collect();
    drafts.retain(|draft| {
        let concerns = &draft.concerns;
        let is_covered = |id: &Id| {
            covered.contains(id)
                || graph.targets(*id, Relation::Installs).any(|part| covered.contains(&part))
        };
        let is_needless = || {
            concerns.about.iter().any(is_covered)
                || concerns.messages.keys().any(|id| known_messages.contains(id))
        };
        if draft.weight != Weight::Fallback {
            return true;
        }
        let is_kept = !is_needless();
        covered.extend(concerns.about.iter().filter(|_| is_kept));
        is_kept
    });
    drafts
}

/// Folding causes gives their symptoms a common cause, so that those can fold in turn.
pub(super) fn folded_and_linked<'r, 'a>(
    mut drafts: Vec<Draft<'r, 'a>>,
    cluster: &Survey<'a>,
) -> (Vec<Draft<'r, 'a>>, Vec<Vec<Link>>) {
    loop {
        let links = link::links(&drafts, cluster);
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (position, (draft, links)) in drafts.iter().zip(&links).enumerate() {
            let mut causes: Vec<usize> = links.iter().map(|link| link.cause).collect();
            causes.sort_unstable();
            if let Some(error) = likeness(draft, !causes.is_empty()) {
                groups
                    .entry((draft.rule.id.as_str(), draft.variant, draft.severity, error, causes))
                    .or_default()
                    .push(position);
            }
        }
        let alike: Vec<Vec<usize>> =
            groups.into_values().filter(|group| group.len() >= MANY).collect();
        if alike.is_empty() {
            return (drafts, links);
        }
        let mut places: Vec<Option<Draft>> = drafts.into_iter().map(Some).collect();
        let take = |group: &Vec<usize>| group.iter().filter_map(|at| places[*at].take()).collect();
        let members: Vec<Vec<Draft>> = alike.iter().map(take).collect();
        let folded: Vec<_> = members.into_par_iter().map(|it| joined(it, cluster)).collect();
        alike.iter().zip(folded).for_each(|(group, draft)| places[group[0]] = draft);
        drafts = places.into_iter().flatten().collect();
    }
}

/// What must be equal for the failures of several objects to be the same one. None if it stands alone.
fn likeness(draft: &Draft, is_explained: bool) -> Option<String> {
    let is_by =
        |names: &[&str]| draft.rule.group_by.iter().any(|name| names.contains(&name.as_str()));
    let error = draft.key.iter().fold(draft.error().to_owned(), |text, own| text.replace(own, ""));
    // Unrelated workloads are all "not ready", but nodes are alike enough for that to mean something.
    let can_fold = is_by(&["node", "machine", "requester"])
        || (is_by(&["workload", "name"]) && (is_explained || specificity(&error) > 0));
    can_fold.then(|| fingerprint(&error))
}

fn joined<'r, 'a>(members: Vec<Draft<'r, 'a>>, cluster: &Survey<'a>) -> Option<Draft<'r, 'a>> {
    let first = members.first()?;
    let (rule, variant, key) = (first.rule, first.variant, first.key.clone());
    let alike = members.iter().map(|member| member.alike + 1).sum::<usize>() - 1;
    let matches = members.into_iter().flat_map(|member| member.matches).collect();
    Some(Draft { alike, ..Draft::new(rule, key, matches, variant, cluster) })
}
