//! Words each draft as a finding.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use mustsee_archive::Kind;

use crate::diagnose::{Draft, Ranked};
use crate::message::{self, quoted};
use crate::model::{Cluster, Layer, Phase};
use crate::report::{Confidence, Effect, Evidence, Finding, Severity, Step, Subject, subject};
use crate::signatures::{Observation, StepTemplate, remedy};
use crate::spec::Role;

const MOST_EVIDENCE: usize = 8;
const LONGEST_TITLE: usize = 99;
const LEAD: &str = "No known signature explains this, so it is a lead, not a diagnosis.";

pub(crate) fn findings(ranked: &[Ranked], cluster: &Cluster) -> Vec<Finding> {
    let finding = |(place, Ranked { draft, causes }): (usize, &Ranked)| {
        // A trace says what it explains in that finding's own words.
        let effect = draft
            .rule
            .is_traced()
            .then(|| ranked.iter().find(|other| other.causes.contains(&place)))
            .flatten();
        let effect = effect.map(|effect| worded(&effect.draft, None, cluster));
        let mut finding = worded(draft, effect.as_ref(), cluster);
        if let Some(addition) = &draft.addition {
            join(&mut finding, worded(addition, None, cluster));
        }
        // This finding is shown only briefly, under its cause. In case that link is wrong, its summary keeps
        // what its own trace found.
        if let Some(effect) = effect.filter(|_| draft.confidence < Confidence::High) {
            finding.summary = format!("{} {}", finding.summary, effect.summary);
            finding.remedy.splice(finding.remedy.len().saturating_sub(1).., effect.remedy);
        }
        finding.caused_by = causes.iter().map(|cause| id(&ranked[*cause].draft)).collect();
        finding.lead = causes.is_empty()
            && draft.rule.role == Role::Symptom
            && draft.severity > Severity::Info;
        if finding.lead {
            finding.summary = format!("{} {LEAD}", finding.summary);
            finding.confidence = finding.confidence.min(Confidence::Medium);
        }
        super::author::add(&mut finding, cluster);
        super::offline::add(&mut finding.remedy, cluster);
        finding
    };
    ranked.iter().enumerate().map(finding).collect()
}

/// The rule keeps its title and its steps; a culprit leads the summary.
fn join(finding: &mut Finding, mut traced: Finding) {
    finding.summary = match traced.culprit {
        Some(_) => format!("{} {}", traced.summary, finding.summary),
        None => format!("{} {}", finding.summary, traced.summary),
    };
    traced.evidence.retain(|evidence| !finding.evidence.contains(evidence));
    let second = finding.evidence.len().min(1);
    finding.evidence.splice(second..second, traced.evidence.into_iter().take(2));
    // Each ends with a step that confirms the fix.
    traced.remedy.pop();
    let confirmation = finding.remedy.pop();
    // The trace saves a copy of its culprit, which must happen before the rule's steps change it.
    let mut changes = traced.remedy.split_off(leading_reads(&traced.remedy));
    let first_change = leading_reads(&finding.remedy);
    finding.remedy.splice(first_change..first_change, traced.remedy);
    // Where both edit the same object, the rule says better what to change. The trace's way to undo it stays.
    let edit = changes.first().and_then(edited);
    if let Some(own) = finding.remedy.iter().position(|step| edit.is_some() && edited(step) == edit)
    {
        let choices = changes.iter().skip(1).take_while(|step| step.alternative).count();
        finding.remedy.splice(own + 1..own + 1, changes.drain(..=choices).skip(1));
    }
    finding.remedy.extend(changes.into_iter().chain(confirmation));
}

/// The kind that a step opens with `oc edit`, however it is spelled, and the words after it.
fn edited(step: &Step) -> Option<(Kind, String)> {
    let (kind, rest) = step.command.as_ref()?.strip_prefix("oc edit ")?.split_once([' ', '/'])?;
    Some((kind.parse().ok()?, rest.to_owned()))
}

/// How many steps come before the first that changes something. Alternatives stay together.
fn leading_reads(steps: &[Step]) -> usize {
    let only_read =
        |choices: &&[Step]| choices.iter().all(|step| step.effect == Some(Effect::Reads));
    steps.chunk_by(|_, next| next.alternative).take_while(only_read).map(<[Step]>::len).sum()
}

fn id(draft: &Draft) -> String {
    match draft.key.is_empty() {
        true => draft.rule.id.clone(),
        false => format!("{}:{}", draft.rule.id, draft.key.join("/")),
    }
}

pub(super) fn worded(draft: &Draft, effect: Option<&Finding>, cluster: &Cluster) -> Finding {
    let Draft { rule, matches, .. } = draft;
    let mut totals = totals(matches, draft.first, cluster);
    totals.extend(effect.map(|effect| ("symptom", effect.title.clone())));
    let all: Vec<&Observation> = matches.iter().collect();
    let lookup = |name: &str| values(name, &all, &totals);
    // A step with `if` or `except` is filled only from the matches that meet its condition.
    let bound = |step: &StepTemplate| {
        let is_covered = |seen: &&Observation| step.covers(&|name| values(name, &[seen], &totals));
        let own: Vec<&Observation> = matches.iter().filter(is_covered).collect();
        (step.applies(&lookup) && !own.is_empty())
            .then(|| step.render(&|name| values(name, &own, &totals)))
    };
    let (variant, own) = match draft.guest().is_some() && !rule.hosted_remedy.is_empty() {
        true => (None, &rule.hosted_remedy),
        false => (draft.variant, &rule.remedy),
    };
    let steps = variant.into_iter().flat_map(|index| &rule.variants[index].remedy).chain(own);
    let runbook = lookup("runbook")
        .into_iter()
        .take(1)
        .filter(|url| url.starts_with("https://") && !rule.references.contains(url));
    let over = if draft.refutation.is_some() { "Over now: " } else { "" };
    let before = match draft.guest().filter(|_| !rule.hosted_remedy.is_empty()) {
        Some(guest) => format!("{over}Hosted in {}: ", quoted(guest, 30)),
        None => over.to_owned(),
    };
    let after =
        if draft.alike > 0 { format!(", and {} more alike", draft.alike) } else { String::new() };
    let title = rule.title.fitted(&lookup, LONGEST_TITLE - before.chars().count() - after.len());
    let (title, mut summary) =
        (format!("{before}{title}{after}"), sentence(rule.summary.prose(&lookup)));
    if draft.alike > 0 {
        let by = ["node", "machine", "requester", "workload", "name"]
            .into_iter()
            .find(|name| rule.group_by.iter().any(|own| own == name));
        let others = |name: &str| lookup(name).into_iter().skip(1).collect::<Vec<_>>();
        // Workloads of one name can fail alike in many namespaces.
        let (preposition, others) = match others(by.unwrap_or("name")) {
            names if names.is_empty() => ("in", others("namespace")),
            names => ("for", names),
        };
        if !others.is_empty() {
            let others = quoted(&message::list(&others), 900);
            summary = format!("{summary} The same holds {preposition} {others}.");
        }
    }
    if let Some(refutation) = &draft.refutation {
        summary =
            format!("{}, so this rests only on older messages. {summary}", quoted(refutation, 600));
    }
    Finding {
        id: id(draft),
        rule: rule.id.clone(),
        severity: draft.severity,
        confidence: draft.confidence,
        title,
        summary,
        subjects: draft.subjects(&cluster.graph).iter().map(scrubbed).collect(),
        culprit: draft.culprit.clone(),
        via: draft.via.iter().map(|step| quoted(step, 600)).collect(),
        first_seen: draft.first,
        evidence: evidence(matches),
        remedy: remedy(steps, bound),
        references: runbook
            .map(|url| quoted(&url, 300))
            .chain(rule.references.iter().cloned())
            .collect(),
        caused_by: Vec::new(),
        lead: false,
        cause_left_out: None,
        advice: draft.severity == Severity::Info
            && (rule.layer == Layer::Housekeeping || draft.is_restatement()),
    }
}

/// The distinct values of `name`, the strongest match's first.
fn values(name: &str, matches: &[&Observation], totals: &BTreeMap<&str, String>) -> Vec<String> {
    let mut distinct = HashSet::new();
    let own =
        matches.iter().filter_map(|seen| seen.get(name)).filter(|value| distinct.insert(*value));
    totals.get(name).map_or_else(|| own.map(str::to_owned).collect(), |total| vec![total.clone()])
}

/// A summary often ends in a quoted message, with whatever mark that had.
fn sentence(text: String) -> String {
    format!("{}.", text.trim_end_matches(['.', ':', ',', ' ']))
}

/// The values that describe a whole finding.
fn totals(
    group: &[Observation],
    first: Option<Timestamp>,
    cluster: &Cluster,
) -> BTreeMap<&'static str, String> {
    let mut totals =
        BTreeMap::from([("count", group.iter().map(|seen| seen.count).sum::<u64>().to_string())]);
    totals.extend(first.map(|first| ("since", message::moment(first))));
    let states = [
        ("installing", cluster.phase() == Some(Phase::Installing)),
        ("updating", cluster.phase() == Some(Phase::Updating)),
        ("etcd_member_down", cluster.is_etcd_member_down()),
    ];
    totals.extend(
        states.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| (name, "true".into())),
    );
    // No time has passed when the collection time had to be taken from this very condition.
    let age = cluster.age(first).filter(|age| !age.is_zero());
    totals.extend(age.map(|age| ("age", message::duration(age))));
    let mut by_pod: BTreeMap<&str, (u64, f64, f64)> = BTreeMap::new();
    for (seen, (own_total, own_max)) in group.iter().filter_map(|seen| Some((seen, seen.measured?)))
    {
        let (count, total, max) =
            by_pod.entry(seen.get("pod").or(seen.get("where")).unwrap_or("")).or_default();
        (*count, *total, *max) = (*count + seen.count, *total + own_total, max.max(own_max));
    }
    if let Some((count, total, max)) =
        by_pod.values().copied().reduce(|a, b| (a.0 + b.0, a.1 + b.1, a.2.max(b.2)))
    {
        let figure = |(pod, (count, total, max)): (&&str, &(u64, f64, f64))| {
            format!(
                "{pod}: {count}, mean {}, worst {}",
                message::latency(total / *count as f64),
                message::latency(*max)
            )
        };
        let figures = by_pod.iter().map(figure).collect::<Vec<_>>().join("; ");
        totals.extend([
            ("mean", message::latency(total / count as f64)),
            ("max", message::latency(max)),
            ("figures", figures),
        ]);
    }
    totals
}

pub(crate) fn scrubbed(found: &Subject) -> Subject {
    subject(
        &quoted(&found.kind, 253),
        found.namespace.as_ref().map(|name| quoted(name, 253)).as_deref(),
        &quoted(&found.name, 253),
    )
}

/// All of the strongest match's proofs, then the others'. Matches from further sources go before more of the same.
fn evidence(group: &[Observation]) -> Vec<Evidence> {
    let mut sorts = HashSet::new();
    let (novel, repeated): (Vec<_>, Vec<_>) = group.iter().partition(|seen| {
        sorts.insert((seen.get("kind"), seen.get("container"), seen.get("unit")))
    });
    let proofs = novel
        .iter()
        .flat_map(|seen| &seen.proofs)
        .chain(repeated.iter().filter_map(|seen| seen.proofs.first()).take(3));
    let mut places = HashSet::new();
    let found = proofs.take(3 * MOST_EVIDENCE).map(|proof| proof.evidence());
    found
        .filter(|found| places.insert((found.path.clone(), found.line, found.excerpt.clone())))
        .take(MOST_EVIDENCE)
        .collect()
}
