//! Decides which findings explain which. Sharing a cluster or a namespace is no link.

use std::collections::BTreeSet;
use std::hash::Hash;

use foldhash::HashMap;
use jiff::SignedDuration;
use rayon::prelude::*;

use super::Draft;
use crate::message::{ErrorClass, specificity};
use crate::model::{Edge, Health, Id, Layer, Relation, dependents, kinds};
use crate::report::Severity;
use crate::signals::Survey;
use crate::signatures::Weight;
use crate::spec::{Role, Shared};

/// Text stops when a retry loop backs off, and its effects take a while to show.
const SLACK: SignedDuration = SignedDuration::from_mins(30);
/// An error at least this specific has a cause of its own.
const TELLING: i32 = 4;

pub(super) struct Link {
    pub(super) cause: usize,
    pub(super) effect: usize,
    /// The steps from the cause to the effect, where they are not about the same thing.
    pub(super) via: Vec<String>,
}

/// Finds the links of one kind.
type Finder<'f> = &'f (dyn Fn(&[Draft]) -> Vec<Link> + Sync);

fn link(cause: usize, effect: usize) -> Link {
    Link { cause, effect, via: Vec::new() }
}

/// For each draft, the links to its causes. There are no cycles.
pub(super) fn links(drafts: &[Draft], cluster: &Survey) -> Vec<Vec<Link>> {
    let mut causes: Vec<Vec<Link>> = drafts.iter().map(|_| Vec::new()).collect();
    let mut effects = vec![Vec::new(); drafts.len()];
    // A link that would close a cycle is dropped, so the order matters: surer kinds of link go first, then
    // likelier causes. Start times only break ties, because a symptom is often stamped before its cause.
    let kinds: [Finder; _] = [
        &declared,
        &same_message,
        &|drafts| through_graph(drafts, cluster),
        &same_object,
        &dependencies,
        &hosted,
        &release,
        &alerts,
    ];
    let kinds: Vec<Vec<Link>> = kinds.par_iter().with_max_len(1).map(|find| find(drafts)).collect();
    for mut links in kinds {
        links.retain(|link| {
            link.cause != link.effect && can_explain(&drafts[link.cause], &drafts[link.effect])
        });
        links.sort_by_key(|link| {
            let cause = &drafts[link.cause];
            (cause.depth(), cause.layer, cause.first, link.cause, link.effect)
        });
        for link in links {
            match causes[link.effect].iter_mut().find(|known| known.cause == link.cause) {
                Some(known) if known.via.is_empty() => known.via = link.via,
                None if !reachable(&effects, link.effect).contains(&link.cause) => {
                    effects[link.cause].push(link.effect);
                    causes[link.effect].push(link);
                }
                _ => {}
            }
        }
    }
    causes
}

/// For each draft, those that it explains.
pub(super) fn effects_of(causes: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut effects = vec![Vec::new(); causes.len()];
    for (effect, its_causes) in causes.iter().enumerate() {
        its_causes.iter().for_each(|cause| effects[*cause].push(effect));
    }
    effects
}

/// `start` and everything that the edges lead to from it.
pub(super) fn reachable(edges: &[Vec<usize>], start: usize) -> BTreeSet<usize> {
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(next) = waiting.pop() {
        waiting.extend(edges[next].iter().filter(|target| found.insert(**target)));
    }
    found
}

/// A mere note cannot be the cause of a warning, and the two must be near in time.
fn can_explain(cause: &Draft, effect: &Draft) -> bool {
    let ends_before = |a: &Draft, b: &Draft| {
        a.last.zip(b.first).is_some_and(|(end, start)| start.duration_since(end) > SLACK)
    };
    let is_weighty_enough = cause.severity > Severity::Info
        || effect.severity == Severity::Info
        || effect.is_restatement();
    is_weighty_enough && !ends_before(cause, effect) && !ends_before(effect, cause)
}

struct Index<K>(HashMap<K, Vec<usize>>);

impl<K: Eq + Hash> Index<K> {
    fn new<'d, 'r, 'a, I: IntoIterator<Item = K>>(
        drafts: &'d [Draft<'r, 'a>],
        keys: impl Fn(&'d Draft<'r, 'a>) -> I,
    ) -> Self {
        let mut index: HashMap<K, Vec<usize>> = HashMap::default();
        for (position, draft) in drafts.iter().enumerate() {
            keys(draft).into_iter().for_each(|key| index.entry(key).or_default().push(position));
        }
        Self(index)
    }

    fn with(&self, key: K) -> impl Iterator<Item = usize> + use<'_, K> {
        self.0.get(&key).into_iter().flatten().copied()
    }
}

/// The links that rules declare with `explains`.
pub(super) fn declared(drafts: &[Draft]) -> Vec<Link> {
    let by_scope = Index::new(drafts, |draft| {
        draft.concerns.scopes.iter().map(|scope| (draft.rule.id.as_str(), scope))
    });
    let mut links = Vec::new();
    for (cause, draft) in drafts.iter().enumerate() {
        for entry in &draft.rule.explains {
            let shared = draft.concerns.scopes.iter().filter(|(sort, _)| entry.on.contains(sort));
            let is_wanted = |effect: &usize| {
                entry.operators.is_empty()
                    || drafts[*effect]
                        .concerns
                        .scope(Shared::Operator)
                        .any(|name| entry.operators.iter().any(|wanted| wanted == name))
            };
            let effects = shared.flat_map(|scope| by_scope.with((entry.rule.as_str(), scope)));
            links.extend(effects.filter(is_wanted).map(|effect| link(cause, effect)));
        }
    }
    links
}

/// Of two findings about one message, the more specific explains the other. Errors are wrapped from
/// the outside in, so among equals that is the one in the lower layer, or else further inside.
fn same_message(drafts: &[Draft]) -> Vec<Link> {
    let by_message = Index::new(drafts, |draft| draft.concerns.messages.keys());
    let mut links = Vec::new();
    for (cause, draft) in drafts.iter().enumerate().filter(|(_, draft)| !draft.is_restatement()) {
        for (id, offset) in &draft.concerns.messages {
            let is_vaguer = |effect: &usize| {
                let other = &drafts[*effect];
                let is_further_inside = || {
                    let other_offset = other.concerns.messages.get(id);
                    other.rule.id != draft.rule.id
                        && (other.layer, Some(offset)) > (draft.layer, other_offset)
                };
                // An `info` finding may explain nothing worse than itself, except the very alert that it was
                // made from.
                let is_deeper = draft.depth() < other.depth()
                    || (draft.depth() == other.depth() && is_further_inside());
                other.is_restatement() || (draft.can_harm() && is_deeper)
            };
            links.extend(by_message.with(id).filter(is_vaguer).map(|effect| link(cause, effect)));
        }
    }
    links
}

/// A specific finding explains a vaguer one about the same object, and the symptoms of that object's owners.
fn same_object(drafts: &[Draft]) -> Vec<Link> {
    let by_object = Index::new(drafts, |draft| {
        draft.concerns.own.iter().filter(|_| draft.rule.role != Role::Cause)
    });
    let mut links = Vec::new();
    for (cause, draft) in drafts.iter().enumerate().filter(|(_, draft)| draft.can_harm()) {
        let is_symptom = |effect: &usize| drafts[*effect].rule.role == Role::Symptom;
        for object in &draft.concerns.own {
            // A node or an operator has many parts, which fail independently.
            let has_many_parts = ["Node", "ClusterOperator"].contains(&object.kind.as_str());
            let vaguer =
                by_object.with(object).filter(|effect| draft.depth() < drafts[*effect].depth());
            links.extend(
                vaguer
                    .filter(|effect| !has_many_parts || is_symptom(effect))
                    .map(|effect| link(cause, effect)),
            );
        }
        let owners = draft
            .concerns
            .owners
            .difference(&draft.concerns.own)
            .flat_map(|owner| by_object.with(owner));
        links.extend(owners.filter(is_symptom).map(|effect| link(cause, effect)));
    }
    links
}

/// Walks from what a finding is about, and what it blames, to the nearest objects that other findings are about.
fn through_graph(drafts: &[Draft], cluster: &Survey) -> Vec<Link> {
    let graph = &cluster.graph;
    let by_object = Index::new(drafts, |draft| {
        draft.concerns.about.iter().copied().filter(|_| draft.can_harm())
    });
    let mut links = Vec::new();
    for (effect, draft) in drafts.iter().enumerate() {
        let concerns = &draft.concerns;
        let is_cause = draft.rule.role == Role::Cause;
        // A finding that already names its own cause can be explained only by something that its object relies
        // on.
        let is_relied_on = |id: &Id| {
            [kinds::SERVICE, kinds::ROUTE, kinds::BUDGET].contains(&graph[*id].kind)
                || graph[*id].kind.name().ends_with("WebhookConfiguration")
        };
        let blamed = concerns
            .blames
            .iter()
            .copied()
            .filter(|id| graph[*id].health != Health::Well && (!is_cause || is_relied_on(id)));
        let explainers = |id: Id| {
            by_object.with(id).filter(move |cause| {
                *cause != effect && (draft.is_restatement() || !concerns.about.contains(&id))
            })
        };
        let follow = |from: Id, edge: &Edge| {
            let is_own = concerns.about.contains(&from);
            explainers(from).next().is_none()
                && cluster.passes_failure(edge)
                && (!is_cause || !is_own || edge.relation == Relation::WaitsFor)
        };
        let walk = graph.walk(concerns.about.iter().copied().chain(blamed), follow);
        for id in &walk.reached {
            let via = || {
                let start = walk.back_from(*id).last().map_or(*id, |(from, ..)| from);
                let named = concerns
                    .blames
                    .contains(&start)
                    .then(|| format!("The error names {}", graph[start]));
                walk.via(*id, graph).into_iter().chain(named).collect()
            };
            // An operator manages many objects, so a mere warning about one of them does not explain the
            // operator's failure.
            let is_managed =
                walk.back_from(*id).any(|(_, relation, _)| relation == Relation::Manages);
            // A drain that a budget holds up may explain a pending pod, unless that pod is the reason for the
            // budget's refusal.
            let waits_for_it = |cause: &usize| {
                let budgets = drafts[*cause]
                    .concerns
                    .blames
                    .iter()
                    .filter(|id| graph[**id].kind == kinds::BUDGET);
                budgets
                    .flat_map(|budget| graph.targets(*budget, Relation::Selects))
                    .any(|pod| concerns.about.contains(&pod))
            };
            let counts = |cause: &usize| {
                !is_managed
                    || draft.rule.role == Role::Symptom
                    || drafts[*cause].weight != Weight::Fallback
            };
            links.extend(
                explainers(*id)
                    .filter(counts)
                    .filter(|cause| !waits_for_it(cause))
                    .map(|cause| Link { cause, effect, via: via() }),
            );
        }
    }
    links
}

/// The links of the table of dependencies that no object states.
fn dependencies(drafts: &[Draft]) -> Vec<Link> {
    let by_component = Index::new(drafts, |draft| {
        draft.concerns.scope(Shared::Operator).filter(|_| !draft.is_restatement())
    });
    let mut links = Vec::new();
    let is_local = |draft: &Draft| draft.can_harm() && draft.guest().is_none();
    for (cause, draft) in drafts.iter().enumerate().filter(|(_, draft)| is_local(draft)) {
        let is_down = draft.severity == Severity::Critical
            && (draft.rule.role == Role::Symptom || draft.layer <= Layer::ControlPlane);
        let own = draft
            .concerns
            .scope(Shared::Operator)
            .filter(|_| is_down && draft.rule.affects.is_empty());
        for broken in draft.rule.affects.iter().map(String::as_str).chain(own) {
            let is_its_wrapper = |effect: &usize| {
                let other = &drafts[*effect];
                let shows_it = other.weight == Weight::Fallback
                    || other.rule.affects.iter().any(|own| own == broken);
                draft.rule.role == Role::Cause && other.rule.role != Role::Cause && shows_it
            };
            links.extend(
                by_component.with(broken).filter(is_its_wrapper).map(|effect| link(cause, effect)),
            );
            for dependent in dependents(broken) {
                let effects = by_component
                    .with(dependent)
                    .filter(|effect| could_be_inherited(&drafts[*effect], draft));
                links.extend(effects.map(|effect| Link {
                    cause,
                    effect,
                    via: vec![format!("{dependent} depends on {broken}")],
                }));
            }
        }
    }
    links
}

/// Whether `effect` is the kind of failure that the loss of a dependency gives.
fn could_be_inherited(effect: &Draft, cause: &Draft) -> bool {
    let is_transport = ErrorClass::of(effect.error()).is_transport();
    match effect.rule.role {
        Role::Cause => {
            is_transport && cause.rule.role != Role::Symptom && cause.layer <= effect.layer
        }
        Role::Wrapper => {
            cause.rule.role != Role::Symptom
                && (is_transport || specificity(effect.error()) < TELLING)
        }
        Role::Symptom => is_transport || specificity(effect.error()) < TELLING,
    }
}

/// A hosted control plane has no operators to join on, and all of it stands on its etcd and API server.
fn hosted(drafts: &[Draft]) -> Vec<Link> {
    let by_guest = Index::new(drafts, Draft::guest);
    let mut links = Vec::new();
    for (cause, draft) in drafts.iter().enumerate().filter(|(_, draft)| draft.can_harm()) {
        let guest = draft.guest().filter(|_| !draft.rule.hosted_remedy.is_empty());
        let is_above = |effect: &usize| {
            let other = &drafts[*effect];
            other.rule.role != Role::Cause
                && (draft.rule.role, draft.layer) <= (other.rule.role, other.layer)
        };
        let effects = guest.into_iter().flat_map(|guest| by_guest.with(guest)).filter(is_above);
        links.extend(effects.map(|effect| link(cause, effect)));
    }
    links
}

/// An install or update waits for the whole platform.
fn release(drafts: &[Draft]) -> Vec<Link> {
    let mut links = Vec::new();
    for (effect, waiting) in
        drafts.iter().enumerate().filter(|(_, draft)| draft.concerns.is_release)
    {
        let holds_it_up = |(_, draft): &(usize, &Draft)| {
            let is_platform = draft.layer <= Layer::Platform
                || draft.concerns.scope(Shared::Operator).next().is_some();
            let is_deeper = match waiting.rule.role {
                Role::Symptom => true,
                _ if draft.concerns.is_release => {
                    (draft.rule.role, draft.layer) < (waiting.rule.role, waiting.layer)
                }
                _ => draft.rule.role != Role::Symptom && draft.layer <= Layer::ControlPlane,
            };
            draft.can_harm() && draft.guest().is_none() && is_platform && is_deeper
        };
        links.extend(
            drafts.iter().enumerate().filter(holds_it_up).map(|(cause, _)| link(cause, effect)),
        );
    }
    links
}

/// An operator's alerts hang under what is wrong with that operator.
fn alerts(drafts: &[Draft]) -> Vec<Link> {
    let by_operator = Index::new(drafts, |draft| {
        draft.concerns.scope(Shared::Operator).filter(|_| draft.can_harm())
    });
    let mut links = Vec::new();
    for (effect, alert) in drafts.iter().enumerate().filter(|(_, draft)| {
        draft.is_restatement() && draft.severity > Severity::Info && draft.concerns.about.is_empty()
    }) {
        // Monitoring's namespace is also on the alerts that it raises about others.
        let operators = alert.concerns.scope(Shared::Operator).filter(|name| *name != "monitoring");
        links.extend(
            operators.flat_map(|name| by_operator.with(name)).map(|cause| link(cause, effect)),
        );
    }
    links
}
