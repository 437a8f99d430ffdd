//! The known risks of the update ahead, and of the one just taken.

use mustsee_archive::Object;
use serde_json::Value;

use crate::message::quoted;
use crate::report::{Exposure, Severity};
use crate::signals::{Proof, Signal, Survey, Symptom};
use crate::signatures::Observation;
use crate::update::{Decision, Edge, Plan, offered};

pub(super) const VALUES: &[&str] = &[
    "risk", "release", "previous", "url", "fixed_in", "detail", "unknown", "sign", "no_data",
    "opening",
];

/// The cluster's own verdict on a risk comes first, since it had the real metrics. The public data is for the
/// rest.
pub(super) fn ahead<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let (Some(plan), Some(version)) = (&cluster.update.plan, &cluster.version) else {
        return Vec::new();
    };
    let (object, release) = (version.object, plan.release.as_deref().unwrap_or(""));
    let found = by_cluster(object, release).or_else(|| by_data(cluster, object, plan));
    let found = found.unwrap_or_else(|| {
        let why = match cluster.update.risks {
            Some(_) => "the risk data does not reach that release",
            None => "the cluster is not offered that release, and no risk data was given",
        };
        let seen = Observation::of(object, "status.availableUpdates")
            .with("unknown", why)
            .with("no_data", "yes");
        vec![Observation { severity: Some(Severity::Warning), ..seen }]
    });
    let worded = |seen: Observation<'a>| {
        let opening = match (seen.get("no_data"), seen.get("unknown")) {
            (Some(_), _) => "Not checked: the known risks of",
            (_, Some(_)) => "The cluster may be exposed to a known risk of",
            _ => "The cluster is exposed to a known risk of",
        };
        seen.with("release", release).with("opening", opening)
    };
    found.into_iter().map(worded).collect()
}

fn by_cluster<'a>(version: &'a Object, release: &str) -> Option<Vec<Observation<'a>>> {
    let updates = version.list("status.conditionalUpdates");
    let Some(position) = updates.iter().position(|update| update["release"]["version"] == release)
    else {
        return offered(version, "status.availableUpdates")
            .any(|offer| offer == release)
            .then(Vec::new);
    };
    let items = |key| updates[position][key].as_array().into_iter().flatten();
    let verdict = items("conditions").find(|condition| condition["type"] == "Recommended")?;
    let is_named = |risk: &&Value| {
        text(verdict, "reason") == text(risk, "name")
            || ["name", "url"].iter().any(|key| {
                !text(risk, key).is_empty() && text(verdict, "message").contains(text(risk, key))
            })
    };
    let about = |name: &str, message: &str| {
        let seen =
            Observation::of(version, format!("status.conditionalUpdates.{position}.conditions"));
        let doubt = if verdict["status"] == "False" {
            ""
        } else {
            "the cluster could not evaluate its test"
        };
        seen.with("risk", name)
            .with("detail", message.trim_end_matches(['.', '\n']))
            .with("unknown", doubt)
    };
    let named = items("risks").filter(is_named);
    let mut found: Vec<_> = named
        .map(|risk| about(text(risk, "name"), text(risk, "message")).with("url", text(risk, "url")))
        .collect();
    if found.is_empty() {
        found.push(about(text(verdict, "reason"), text(verdict, "message")));
    }
    Some(if verdict["status"] == "True" { Vec::new() } else { found })
}

fn text<'v>(value: &'v Value, key: &str) -> &'v str {
    value[key].as_str().unwrap_or("")
}

fn by_data<'a>(
    cluster: &Survey<'a>,
    version: &'a Object,
    plan: &Plan,
) -> Option<Vec<Observation<'a>>> {
    let release = plan.release.as_deref()?;
    let risks = cluster.update.risks.as_ref().filter(|risks| risks.covers(release))?;
    let observation = |edge: &Edge| {
        let decision = edge.decide(cluster);
        let mut seen =
            described(Observation::of(version, "status.desired.version"), edge, &decision);
        // Another release of the same minor may be free of it.
        seen.severity = plan.named.is_none().then_some(Severity::Warning);
        match decision.exposure {
            Exposure::Exposed => Some(seen),
            Exposure::NotExposed => None,
            Exposure::Unknown => Some(seen.with("unknown", decision.doubt)),
        }
    };
    Some(
        risks
            .between(cluster.release()?, release, cluster)
            .into_iter()
            .filter_map(observation)
            .collect(),
    )
}

fn described<'a>(
    mut seen: Observation<'a>,
    edge: &Edge,
    decision: &Decision<'a>,
) -> Observation<'a> {
    seen.proofs.extend(decision.sources.iter().map(|(object, field)| Proof::field(object, *field)));
    let message = edge
        .message
        .as_deref()
        .unwrap_or("The update service has withdrawn this update for all clusters");
    seen.default("url", edge.url.as_ref());
    seen.default("fixed_in", edge.fixed_in.as_ref());
    seen.with("risk", edge.name.as_deref().unwrap_or("WithdrawnUpdate"))
        .with("detail", quoted(message.replace('\n', " ").trim_end_matches(['.', ' ']), 600))
}

/// A risk has no test for its symptoms, so its text must name something that began to fail with the update.
pub(super) fn behind<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let (Some(risks), Some(version)) = (&cluster.update.risks, &cluster.version) else {
        return Vec::new();
    };
    let [update, before, ..] = version.history[..] else { return Vec::new() };
    let (Some(from), Some(to)) = (before.version, update.version) else { return Vec::new() };
    let is_new = |signal: &&Signal| {
        signal.is_failure()
            && signal.last.is_none()
            && signal.onset.is_some()
            && signal.onset >= update.started
    };
    let failing: Vec<(&Signal, &str)> = (cluster.signals.iter().filter(is_new))
        .flat_map(|signal| names(signal, cluster).map(move |name| (signal, name)))
        .collect();
    let observation = |edge: &Edge| {
        let text = spaced(&format!("{} {}", edge.name.as_ref()?, edge.message.as_ref()?));
        let (signal, sign) = failing.iter().find(|(_, name)| text.contains(&spaced(name)))?;
        let decision = Some(edge.decide(cluster)).filter(|it| it.exposure == Exposure::Exposed)?;
        let mut seen = Observation::of(version.object, "status.history.0.version");
        seen.proofs.push(signal.proof());
        seen.subjects.splice(..0, signal.subject.map(|id| cluster.graph[id].subject()));
        seen.first = signal.onset;
        Some(
            described(seen, edge, &decision)
                .with("sign", sign)
                .with("previous", from)
                .with("release", to),
        )
    };
    risks.between(from, to, cluster).into_iter().filter_map(observation).collect()
}

/// What the text of a risk might call the thing that fails: its alert, workload or operator.
fn names<'s>(signal: &'s Signal, cluster: &'s Survey) -> impl Iterator<Item = &'s str> {
    let graph = &cluster.graph;
    let alert = match signal.symptom {
        Symptom::Alert(alert) => alert.text("labels.alertname"),
        _ => None,
    };
    let subject = signal.subject.filter(|_| alert.is_none());
    let workload = subject.map(|id| &graph[graph.workload_of(id)]);
    let workload = workload
        .filter(|it| crate::model::kinds::WORKLOADS.contains(&it.kind) && it.name.contains('-'));
    let operator = subject.and_then(|id| cluster.operator_for(id));
    let short = (operator == Some("machine-config")).then_some("MCO");
    [alert, workload.map(|it| it.name.as_str()), operator, short].into_iter().flatten()
}

/// Lower-case words with a space on either side, so that `MachineConfig` and `machine-config` are equal.
fn spaced(text: &str) -> String {
    let (mut words, mut previous) = (String::from(" "), ' ');
    for c in text.chars().chain([' ']) {
        let is_break = !c.is_alphanumeric() || (c.is_uppercase() && previous.is_lowercase());
        if is_break && !words.ends_with(' ') {
            words.push(' ');
        }
        words.extend(c.to_lowercase().filter(|c| c.is_alphanumeric()));
        previous = c;
    }
    words
}
