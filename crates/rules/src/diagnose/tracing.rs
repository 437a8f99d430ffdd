//! Hands each unexplained finding to the steps of tracing, and puts what they find above it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::link::{effects_of, reachable};
use super::{Draft, rank};
use crate::message::{ErrorClass, dialled, fingerprint, has_word, list, quoted, specificity};
use crate::model::Layer;
use crate::report::{Culprit, Severity};
use crate::signals::Survey;
use crate::signatures::{Rule, evaluate};
use crate::spec::{Role, Shared};
use crate::trace::{self, Certainty, Complaint, Failure, Step, Trace, Tracer};

/// A cluster with more separate failures than this has those of most weight traced.
const MOST_ROOTS: usize = 48;
/// In so many places, an error is no coincidence.
const MANY: usize = 3;

/// Lowers to a note what rests on old messages alone, if the present state refutes them.
pub(super) fn retire_contradicted(drafts: &mut [Draft], steps: &[&Rule], cluster: &Survey) {
    for draft in
        drafts.iter_mut().filter(|_| steps.iter().any(|rule| rule.id == Step::StandingRisk.rule()))
    {
        draft.refutation =
            trace::is_contradicted(&draft.matches, draft.concerns.blames.iter().copied(), cluster);
        if draft.refutation.is_some() {
            draft.severity = Severity::Info;
        }
    }
}

pub(super) fn add_culprits<'r, 'a>(
    drafts: &mut Vec<Draft<'r, 'a>>,
    causes: &mut Vec<Vec<usize>>,
    steps: &[&'r Rule],
    tracer: &Tracer<'_, 'a>,
) {
    if steps.is_empty() {
        return;
    }
    let rule_of = |step: Step| steps.iter().copied().find(|rule| rule.id == step.rule());
    let (cluster, effects) = (tracer.cluster, effects_of(causes));
    let silent = tracer.silent_failures();
    let is_root = |position: &usize| {
        causes[*position].is_empty()
            && drafts[*position].severity > Severity::Info
            && drafts[*position].layer != Layer::Housekeeping
    };
    let mut roots: Vec<usize> = (0..drafts.len()).filter(is_root).collect();
    roots.sort_by_cached_key(|root| std::cmp::Reverse(rank::standing(drafts, &effects, *root)));
    roots.truncate(MOST_ROOTS);
    let trace = |root: &usize| {
        let (draft, wake) = (&drafts[*root], reachable(&effects, *root));
        let mut failure = Failure::new(
            tracer,
            &complaint(
                draft,
                wake.iter().filter(|other| *other != root).map(|other| &drafts[*other]),
            ),
        );
        let best = tracer
            .traces(&mut failure)
            .into_iter()
            .find(|trace| rule_of(trace.step).is_some() && adds_to(trace, draft));
        let shared =
            Trace::new(Step::SharedError, "error", Certainty::Likely(0)).quoting(failure.error());
        (
            *root,
            best,
            failure.error().and_then(|error| likeness(&error.text)).map(|key| (key, shared)),
        )
    };
    // Every trace reads the notices, and each thread would otherwise parse them for itself.
    if !roots.is_empty() {
        tracer.notices();
    }
    let traced: Vec<_> = roots.par_iter().map(trace).collect();

    let mut explanations: Vec<(Trace, Vec<usize>)> = Vec::new();
    let mut additions = Vec::new();
    let mut alike: BTreeMap<String, (Trace, Vec<usize>)> = BTreeMap::new();
    for (root, best, error) in traced {
        if let Some((key, shared)) = error.filter(|_| drafts[root].rule.role != Role::Cause) {
            alike.entry(key).or_insert((shared, Vec::new())).1.push(root);
        }
        let known = best
            .as_ref()
            .and_then(|trace| finding_about(trace, &roots, drafts))
            .filter(|known| *known != root && causes[*known].is_empty());
        match best {
            _ if known.is_some() && drafts[root].rule.role != Role::Cause => {
                causes[root].extend(known)
            }
            Some(trace) if is_already_said(&trace, &drafts[root]) => {
                name_the_budget(&trace, &mut drafts[root]);
                (drafts[root].culprit, drafts[root].via) = (culprit(&trace), trace.via)
            }
            Some(trace)
                if drafts[root].rule.role == Role::Cause
                    && trace.certainty < Certainty::Proven
                    && ![Step::StandingRisk, Step::LoopOrStandstill].contains(&trace.step) =>
            {
                additions.push((root, trace))
            }
            Some(trace) => add(&mut explanations, trace, vec![root]),
            None => {}
        }
    }
    for (_, (shared, members)) in alike {
        share(&mut explanations, shared, members, drafts, rule_of(Step::SharedError).is_some());
    }
    for (root, trace) in additions {
        match explanations
            .iter_mut()
            .find(|(known, _)| known.culprit.is_some() && known.culprit == trace.culprit)
        {
            Some((_, explained)) => explained.push(root),
            None => {
                let addition = rule_of(trace.step).map(|rule| drafted(rule, trace, &[], cluster));
                let root = &mut drafts[root];
                (root.culprit, root.via) = addition
                    .as_ref()
                    .map(|addition| (addition.culprit.clone(), addition.via.clone()))
                    .unwrap_or_default();
                root.addition = addition.map(Box::new);
            }
        }
    }
    for trace in silent {
        let is_known = |draft: &Draft| {
            draft.culprit.as_ref().is_some_and(|known| {
                Some(&known.name) == trace.culprit.as_ref().map(|own| &own.name)
            })
        };
        // These errors may also belong to another root, whose own messages said too little to trace it.
        let operator = trace
            .seen
            .subjects
            .first()
            .and_then(|victim| cluster.operator_of(victim.namespace.as_deref()?));
        let is_open = |root: &&usize| {
            drafts[**root].culprit.is_none()
                && !explanations
                    .iter()
                    .any(|(trace, roots)| trace.culprit.is_some() && roots.contains(root))
        };
        let is_its = |root: &usize| {
            trace.step == Step::RecentChange
                && drafts[*root].concerns.scope(Shared::Operator).any(|own| Some(own) == operator)
        };
        let explained = roots.iter().filter(is_open).copied().filter(is_its).collect();
        if !drafts.iter().any(is_known) {
            add(&mut explanations, trace, explained);
        }
    }
    for (trace, roots) in explanations {
        let Some(rule) = rule_of(trace.step) else { continue };
        roots.iter().for_each(|root| causes[*root].push(drafts.len()));
        let draft = drafted(
            rule,
            trace,
            &roots.iter().map(|root| &drafts[*root]).collect::<Vec<_>>(),
            cluster,
        );
        drafts.push(draft);
        causes.push(Vec::new());
    }
}

fn complaint<'d, 'r: 'd, 'a>(
    draft: &'d Draft<'r, 'a>,
    wake: impl Iterator<Item = &'d Draft<'r, 'a>>,
) -> Complaint<'d, 'a> {
    // The messages of mere symptoms are not used as clues to the cause.
    let is_own = |name: &&str| {
        draft.rule.affects.first().is_some_and(|first| first == name)
            || !draft.rule.affects.iter().any(|affected| affected == name)
    };
    Complaint {
        about: draft.concerns.about.iter().copied().collect(),
        blames: draft.concerns.blames.iter().copied().collect(),
        matches: &draft.matches,
        effects: wake
            .filter(|effect| !effect.is_restatement())
            .map(|effect| &effect.matches[0])
            .collect(),
        operators: draft.concerns.scope(Shared::Operator).filter(is_own).collect(),
        layer: draft.layer,
        first: draft.first,
    }
}

/// A rule may already say what is wrong with the object that a trace only suspects.
fn finding_about(trace: &Trace, roots: &[usize], drafts: &[Draft]) -> Option<usize> {
    let culprit = trace.culprit.as_ref().filter(|_| trace.certainty < Certainty::Proven)?;
    let is_about_it = |draft: &Draft| {
        let is_blamed = draft.culprit.as_ref().is_some_and(|own| {
            (&own.kind, &own.namespace, &own.name)
                == (&culprit.kind, &culprit.namespace, &culprit.name)
        });
        is_blamed || draft.matches[0].subjects.first() == Some(culprit)
    };
    roots
        .iter()
        .copied()
        .find(|root| drafts[*root].rule.role == Role::Cause && is_about_it(&drafts[*root]))
}

/// Whether a trace only adds to a finding, in place of becoming its cause. The more specific the finding's rule,
/// the surer a trace must be to go above it.
fn adds_to(trace: &Trace, root: &Draft) -> bool {
    match (trace.certainty, root.rule.role) {
        (Certainty::Proven, _) => root
            .culprit
            .as_ref()
            .is_none_or(|known| Some(&known.name) != trace.culprit.as_ref().map(|own| &own.name)),
        _ if root.culprit.is_some() => false,
        (Certainty::Likely(_), _) => true,
        (Certainty::Suspect(_), Role::Cause) => {
            root.layer == Layer::Node
                && trace.step == Step::RecentChange
                && specificity(root.error()) < 1
        }
        (Certainty::Lead, Role::Cause) => {
            specificity(root.error()) < 1
                && !root.matches[0].proofs.first().is_some_and(|proof| proof.is_log_line())
        }
        // An operator's status reports a timeout for whatever is down, which says less than a rule does.
        (Certainty::Lead, Role::Wrapper) => {
            let said = |name| trace.seen.get(name).unwrap_or("");
            !said("where").starts_with("ClusterOperator")
                || !ErrorClass::of(said("error")).is_transport()
        }
        _ => true,
    }
}

/// Whether the rule's own finding names the culprit, so that another finding would only repeat it.
fn is_already_said(trace: &Trace, root: &Draft) -> bool {
    let is_named =
        |name: &str| has_word(root.error(), name) || root.key.iter().any(|key| key == name);
    let says_no_more =
        matches!(trace.seen.get("case"), Some("admission" | "absent" | "unevictable"))
            && trace.seen.get("look_alike").is_none();
    root.rule.role == Role::Cause
        && says_no_more
        && trace
            .culprit
            .as_ref()
            .is_some_and(|culprit| is_named(&culprit.name) || trace.step != Step::BrokenReference)
}

/// A rule can only pick some exhausted budget of the namespace. The graph knows which one selects the pod.
fn name_the_budget(trace: &Trace, root: &mut Draft) {
    let Some(budget) =
        trace.culprit.as_ref().filter(|culprit| culprit.kind == "PodDisruptionBudget")
    else {
        return;
    };
    for seen in root.matches.iter_mut().filter(|seen| seen.get("budget") != Some(&budget.name)) {
        seen.set("budget", &budget.name);
        seen.remove("healthy");
    }
}

/// Failures with one culprit are one finding.
fn add<'a>(explanations: &mut Vec<(Trace<'a>, Vec<usize>)>, trace: Trace<'a>, roots: Vec<usize>) {
    let is_same = |(known, _): &&mut (Trace, _)| {
        known.culprit == trace.culprit
            && (trace.culprit.is_some() || known.seen.get("error") == trace.seen.get("error"))
    };
    match explanations.iter_mut().find(is_same) {
        Some((known, explained)) => {
            explained.extend(roots);
            if trace.certainty > known.certainty {
                *known = trace;
            }
        }
        None => explanations.push((trace, roots)),
    }
}

/// What must be equal for errors in several places to be one: where they were going, or else how they end.
fn likeness(error: &str) -> Option<String> {
    let class = ErrorClass::of(error);
    match dialled(error).filter(|_| class != ErrorClass::Other) {
        _ if error.contains(" probe ") => None,
        Some(to) => Some(format!(
            "{} {:?} {:?}",
            class.name(),
            to.address.map(|address| address.to_string()).or(to.host),
            to.port
        )),
        None => Some(fingerprint(error)).filter(|end| specificity(error) > 0 && !end.is_empty()),
    }
}

/// Roots with one error go under the culprit found for any of them, or else under a finding of their own.
fn share<'a>(
    explanations: &mut Vec<(Trace<'a>, Vec<usize>)>,
    shared: Trace<'a>,
    members: Vec<usize>,
    drafts: &[Draft],
    is_enabled: bool,
) {
    let explains_one = |(trace, roots): &(Trace, Vec<usize>)| {
        trace.certainty >= Certainty::Likely(0) && roots.iter().any(|root| members.contains(root))
    };
    let best = (0..explanations.len())
        .filter(|position| explains_one(&explanations[*position]))
        .max_by_key(|position| explanations[*position].0.certainty);
    let is_open = |root: &usize| {
        drafts[*root].culprit.is_none()
            && !explanations.iter().any(|(trace, roots)| {
                trace.certainty >= Certainty::Likely(0) && roots.contains(root)
            })
    };
    let open: Vec<usize> = members.iter().copied().filter(is_open).collect();
    let places: usize = open.iter().map(|root| drafts[*root].alike + 1).sum();
    if best.is_none() && (places < MANY || open.len() < 2 || !is_enabled) {
        return;
    }
    // A change that is a suspect for several of them is still the best answer.
    let suspect = || {
        explanations.iter().position(|(trace, roots)| {
            trace.culprit.is_some() && roots.iter().filter(|root| open.contains(root)).count() > 1
        })
    };
    let heir = best.or_else(suspect);
    explanations.iter_mut().for_each(|(_, roots)| roots.retain(|root| !open.contains(root)));
    match heir {
        Some(position) => explanations[position].1.extend(open),
        None => {
            let names: Vec<String> = open
                .iter()
                .filter_map(|root| drafts[*root].matches[0].subjects.first())
                .map(ToString::to_string)
                .collect();
            explanations.push((shared.with("places", places).with("victims", list(&names)), open));
        }
    }
    explanations.retain(|(_, roots)| !roots.is_empty());
}

fn culprit(trace: &Trace) -> Option<Culprit> {
    let text = |text: &String| quoted(text, 253);
    trace.culprit.as_ref().map(|object| Culprit {
        user: None,
        kind: text(&object.kind),
        namespace: object.namespace.as_ref().map(text),
        name: text(&object.name),
        field: trace.field.as_ref().map(text),
        changed_at: trace.changed_at,
        changed_by: trace.changed_by.as_ref().map(text),
    })
}

/// Makes a finding of a trace. It takes its subjects, severity and start from the findings that it explains.
fn drafted<'r, 'a>(
    rule: &'r Rule,
    trace: Trace<'a>,
    roots: &[&Draft<'r, 'a>],
    cluster: &Survey<'a>,
) -> Draft<'r, 'a> {
    let culprit = culprit(&trace);
    let key = match (&culprit, roots.first()) {
        (Some(culprit), _) => {
            [Some(&culprit.kind), culprit.namespace.as_ref(), Some(&culprit.name)]
                .into_iter()
                .flatten()
                .cloned()
                .collect()
        }
        (None, root) => root
            .into_iter()
            .flat_map(|root| [&root.rule.id].into_iter().chain(&root.key))
            .cloned()
            .collect(),
    };
    let Trace { mut seen, via, .. } = trace;
    seen.subjects.extend(roots.iter().flat_map(|root| root.subjects(&cluster.graph)));
    seen.proofs.extend(roots.iter().filter_map(|root| root.matches[0].proofs.first().cloned()));
    seen.severity = roots.iter().map(|root| root.severity).max();
    seen.layer = roots.iter().map(|root| root.layer).min();
    seen.first = roots.iter().filter_map(|root| root.first).min().or(seen.first);
    let (seen, variant) = evaluate::classify(rule, seen, cluster);
    Draft { culprit, via, ..Draft::new(rule, key, vec![seen], variant, cluster) }
}
