//! Matches in logs and Events. Text that is old, or normal during an install or rollout, is left out: see
//! `signals/noise.rs`.

use mustsee_archive::{
    Burst, Log, LogMatch, LogQuery, ObjectFilter, Origin, Pattern, Tally, log_message,
};

use crate::model::Event;
use crate::report::{Confidence, subject};
use crate::signals::{Proof, Survey, Window};
use crate::signatures::Observation;

/// Each Event that `pattern` matches and that still counts, with its message.
pub(super) fn recent_events<'a>(
    filter: &ObjectFilter,
    window: &Window,
    any_type: bool,
    pattern: &Pattern,
    cluster: &Survey<'a>,
) -> impl Iterator<Item = (Observation<'a>, String)> {
    let start = window.start(cluster);
    let is_wanted = move |event: &Event| {
        (any_type || event.is_warning)
            && event.last.zip(start).is_none_or(|(last, start)| last >= start)
            && pattern.find(&event.message).is_some()
            && !window.excuses_event(cluster, event)
    };
    let matched = move |event: &Event<'a>| {
        is_wanted(event).then(|| (of_event(event, cluster), event.message.clone()))
    };
    let objects = cluster.gather.candidates(filter).filter(|_| cluster.can_judge_text());
    objects.filter_map(move |object| {
        cluster.warning(object).map_or_else(|| matched(&Event::of(object)?), matched)
    })
}

pub(crate) fn of_event<'a>(event: &Event<'a>, cluster: &Survey<'a>) -> Observation<'a> {
    let mut seen = Observation::new(Proof::field(event.object, "message"), Confidence::Medium)
        .with("reason", &event.reason);
    if let Some((kind, namespace, name)) = event.subject() {
        seen.about(kind, namespace, name);
        seen.set("where", format!("an Event of {}", seen.get("where").unwrap_or(name)));
    }
    seen.default("where", Some("an Event"));
    seen.default("namespace", event.object.namespace().filter(|_| event.subject().is_none()));
    seen.default("node", event.host.as_ref());
    (seen.first, seen.last, seen.count) = (event.first, event.last, event.count);
    seen.relate(cluster);
    seen
}

pub(crate) fn recent_logs<'a>(
    query: &LogQuery,
    window: &Window,
    is_measured: bool,
    cluster: &Survey<'a>,
) -> Vec<Observation<'a>> {
    let (start, count_start) = (window.start(cluster), window.count_start(cluster));
    let attributed = cluster
        .gather
        .log_matches(query)
        .filter(|(log, _)| log.origin != Origin::Unattributed && cluster.can_judge_text());
    if window.is_past {
        let bursts = attributed
            .flat_map(|(log, found)| found.bursts().map(move |burst| (log, found, burst)));
        return bursts
            .map(|(log, found, burst)| of_burst(log, found, burst, query, cluster))
            .collect();
    }
    let counted = attributed.filter_map(|(log, found)| {
        // The installer's last attempt is its verdict, however long it waited afterwards.
        let is_verdict = matches!(&log.origin, Origin::Journal { unit, .. } if unit == "installer")
            && cluster.phase() != Some(crate::model::Phase::Settled);
        let since = |start: Option<_>| found.since(start.filter(|_| !is_verdict));
        let tally = (since(start).count > 0).then(|| since(count_start))?;
        let mut seen = of_log(log, found, tally, cluster);
        if window.excuses_log(cluster, &log.origin, seen.get("node")) {
            return None;
        }
        seen.measured = is_measured.then_some((tally.total, tally.max));
        Some(with_captures(seen, found, query))
    });
    counted.collect()
}

fn of_burst<'a>(
    log: &'a Log,
    found: &'a LogMatch,
    burst: Burst<'a>,
    query: &LogQuery,
    cluster: &Survey<'a>,
) -> Observation<'a> {
    let (mut seen, proof) =
        (of_log(log, found, burst.tally, cluster), Proof::line(&log.path, burst.line));
    (seen.message_id, seen.proofs) = (Some(proof.message_id()), vec![proof]);
    (seen.first, seen.last) = (Some(burst.start), Some(burst.end));
    seen.measured = (burst.tally.max > 0.0).then_some((burst.tally.total, burst.tally.max));
    seen.capture(found.captures.clone());
    let message = log_message(&burst.line.text);
    seen.quote(&message, query.pattern().find(&message).map_or(0, |found| found.offset));
    seen
}

/// Matches in text of unknown origin, whose age only the text itself can tell.
pub(crate) fn pasted<'a>(
    query: &LogQuery,
    window: &Window,
    cluster: &Survey<'a>,
) -> Vec<Observation<'a>> {
    let unattributed = cluster.gather.log_matches(query).filter(|(log, found)| {
        log.origin == Origin::Unattributed && !window.has_died_away(log, found)
    });
    let observation = |(log, found): (&'a Log, &'a LogMatch)| {
        let tally = found.since(None);
        let mut seen = with_captures(of_log(log, found, tally, cluster), found, query);
        (seen.first, seen.last, seen.confidence) = (None, None, Confidence::Low);
        seen.measured = (tally.max > 0.0).then_some((tally.total, tally.max));
        seen
    };
    unattributed.map(observation).collect()
}

fn with_captures<'a>(
    mut seen: Observation<'a>,
    found: &LogMatch,
    query: &LogQuery,
) -> Observation<'a> {
    // A pod of another namespace is not on this log's node, nor its operator's.
    if found.captures.contains_key("pod")
        && seen.get("unit").is_none()
        && seen.get("workload").is_some_and(|name| !name.ends_with("daemon"))
    {
        seen.remove("node");
    }
    seen.capture(found.captures.clone());
    seen.quote(
        &found.message,
        query.pattern().find(&found.message).map_or(0, |found| found.offset),
    );
    seen
}

/// Lines of a log, with who wrote them.
pub(crate) fn of_log<'a>(
    log: &'a Log,
    found: &'a LogMatch,
    tally: Tally,
    cluster: &Survey<'a>,
) -> Observation<'a> {
    let mut seen = Observation::new(Proof::line(&log.path, &found.line), Confidence::Medium);
    match &log.origin {
        Origin::Container { namespace, pod, container, .. } => {
            seen.subjects.extend((!pod.is_empty()).then(|| subject("Pod", Some(namespace), pod)));
            let place = if pod.is_empty() {
                format!("the log of {container}")
            } else {
                format!("the log of {namespace}/{pod}")
            };
            seen = seen
                .with("namespace", namespace)
                .with("pod", pod)
                .with("container", container)
                .with("where", place);
        }
        Origin::Journal { unit, node, .. } => {
            seen.default(
                "node",
                found
                    .host
                    .as_ref()
                    .or(node.as_ref())
                    .filter(|host| !host.starts_with("localhost") || node.is_none())
                    .or(node.as_ref()),
            );
            seen = seen.with("unit", unit).with(
                "where",
                if unit == "installer" {
                    "the installer log".into()
                } else {
                    format!("the {unit} journal")
                },
            );
        }
        _ => {
            seen.default("node", found.host.as_ref());
            seen.set("where", "the text");
        }
    }
    (seen.first, seen.last, seen.count) = (tally.first, found.time, tally.count);
    seen.relate(cluster);
    seen
}
