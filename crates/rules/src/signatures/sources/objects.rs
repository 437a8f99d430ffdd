//! Matches in current state: objects, their conditions, containers and alerts.

use mustsee_archive::models::{Alert, Condition, Container, ContainerState, Pod};
use mustsee_archive::{Kind, Object, ObjectFilter};
use serde_json::Value;

use super::{FieldFilter, matching};
use crate::message::{self, last_words_in, quoted};
use crate::report::Confidence;
use crate::signals::{Proof, State, Survey, Window, alert_subject};
use crate::signatures::{Matcher, Observation, Weight};

/// `list` is the field that holds the condition.
pub(crate) fn of_condition<'a>(
    object: &'a Object,
    list: &str,
    condition: &Condition,
) -> Observation<'a> {
    let mut seen = Observation::at(object, Proof::condition(object, list, condition))
        .with("type", condition.name)
        .with("status", condition.status)
        .with("reason", condition.reason);
    seen.first = condition.since;
    if condition.name.contains("Upgradeable") {
        seen.weight = Weight::Remark;
    }
    seen
}

/// Each part of a joined message, as an observation of its own.
fn in_parts<'a>(
    seen: Observation<'a>,
    message: &str,
) -> impl Iterator<Item = (Observation<'a>, String)> + use<'a> {
    message::parts(message).into_iter().enumerate().map(move |(index, part)| {
        let mut seen = seen.clone();
        seen.message_id.iter_mut().for_each(|id| id.part = index);
        (seen, part)
    })
}

pub(super) fn conditions<'a>(
    matcher: &Matcher,
    filters: &[ObjectFilter],
    fields: &FieldFilter,
    cluster: &Survey<'a>,
) -> Vec<Observation<'a>> {
    let mut found = Vec::new();
    for object in filters.iter().flat_map(|filter| cluster.gather.candidates(filter)) {
        let is_enough = *object.kind() != Kind::POD || !fields.allows("status", "True");
        let object = if is_enough { object.brief() } else { object };
        let wanted = |c: &Condition| {
            fields.allows("type", c.name)
                && fields.allows("status", c.status)
                && fields.allows("reason", c.reason)
        };
        for condition in object.conditions().filter(wanted) {
            let seen = of_condition(object, "status.conditions", &condition);
            match matcher.has_text_test {
                true => found.extend(
                    in_parts(seen, condition.message)
                        .filter_map(|(seen, part)| matching(matcher, &seen, &part)),
                ),
                false => found.extend(matching(
                    matcher,
                    &seen,
                    &message::parts(condition.message).join(" "),
                )),
            }
        }
    }
    found
}

pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => message::list(&items.iter().map(plain).collect::<Vec<_>>()),
        other => other.to_string(),
    }
}

/// A container that waits or has failed; or, for [`State::Last`], its previous run.
pub(crate) fn of_container<'a>(
    pod: &Pod<'a>,
    container: &Container<'a>,
    state: State,
) -> Option<(Observation<'a>, ContainerState<'a>)> {
    let (found, field) = state.of(container)?;
    let mut seen = Observation::of(pod.object, field)
        .with("container", container.name)
        .with("reason", found.reason)
        .with("restarts", container.restarts);
    seen.default("image", container.image);
    // A back-off's own message says nothing of why the container ended.
    let last_words = container.last_terminated.and_then(|last| last_words_in(last.message));
    seen.set("complaint", quoted(last_words.as_deref().unwrap_or(found.message), 300));
    seen.default("exit_code", found.exit_code.or_else(|| container.last_terminated?.exit_code));
    seen.first = pod.object.time("status.startTime").or(pod.object.created());
    Some((seen, found))
}

pub(super) fn containers<'a>(
    matcher: &Matcher,
    window: &Window,
    fields: &FieldFilter,
    state: State,
    cluster: &Survey<'a>,
) -> Vec<Observation<'a>> {
    let (start, mut found) = (window.start(cluster), Vec::new());
    let is_near = |pod: &&Pod| fields.allows("namespace", pod.object.namespace().unwrap_or(""));
    for pod in cluster.troubled_pods().filter(is_near) {
        let has_reason = |container: &&Container| {
            state.of(container).is_some_and(|(found, _)| fields.allows("reason", found.reason))
        };
        let containers = pod.containers.iter().filter(has_reason);
        for (mut seen, ended) in containers.filter_map(|it| of_container(pod, it, state)) {
            // A pod that failed for good stays as a record; like a previous run, it counts only while recent.
            let is_history = state == State::Last || pod.phase == Some("Failed");
            let is_old = is_history
                && ended.finished.zip(start).is_some_and(|(finished, start)| finished < start);
            if matcher.window.is_past {
                (seen.first, seen.last) = (ended.finished, ended.finished);
            }
            if !is_old && !cluster.is_future(ended.finished) && fields.accepts(&seen) {
                found.extend(matching(matcher, &seen, &ended.message.replace('\n', " ")));
            }
        }
    }
    found
}

/// The firing alerts, each with its description.
pub(crate) fn alerts<'a>(
    cluster: &Survey<'a>,
) -> impl Iterator<Item = (Observation<'a>, &'a str)> + use<'a> {
    let firing = cluster
        .gather
        .objects(&ObjectFilter::new(Kind::ALERT))
        .map(Alert::new)
        .filter(|alert| alert.is_firing);
    firing.map(|alert| (of_alert(&alert), alert.description.unwrap_or("")))
}

pub(super) fn of_alert<'a>(alert: &Alert<'a>) -> Observation<'a> {
    let mut seen =
        Observation::new(Proof::field(alert.object, "labels.alertname"), Confidence::High)
            .with("alert", alert.name)
            .with("where", format!("alert {}", alert.name));
    for (name, value) in alert.object.get("labels").as_object().into_iter().flatten() {
        seen.set(format!("label_{name}"), plain(value));
    }
    match alert_subject(alert) {
        Some((kind, namespace, name)) => seen.about(&kind, namespace, name),
        None => seen.default("namespace", alert.object.text("labels.namespace")),
    }
    seen.default("runbook", alert.object.text("annotations.runbook_url"));
    seen.first = alert.since;
    seen
}
