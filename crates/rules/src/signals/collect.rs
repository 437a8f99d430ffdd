//! Finds the signals in objects, Events and alerts.

use std::collections::HashMap;

use mustsee_archive::models::{Alert, Pod};
use mustsee_archive::{Kind, Object, ObjectFilter};
use rayon::prelude::*;

use super::{Signal, State, Symptom, Window, alert_subject};
use crate::message;
use crate::model::{
    Cluster, Event, Health, Id, complaints, is_config_stuck, kinds, replicas, statuses,
};

const CONFIG_REASON: &str = "metadata.annotations.machineconfiguration.openshift.io/reason";

pub(super) fn signals<'a>(cluster: &'a Cluster<'a>) -> Vec<Signal<'a>> {
    let graph = &cluster.graph;
    let troubled = graph
        .ids()
        .filter(|id| graph[*id].is_troubled)
        .filter_map(|id| Some((id, graph.object(id)?)));
    let troubled: Vec<(Id, &Object)> = troubled.collect();
    let of_objects =
        troubled.into_par_iter().flat_map_iter(|(id, object)| match *object.kind() == Kind::POD {
            true => of_pod(id, object.brief(), cluster),
            false => of_object(id, object, cluster),
        });
    let has_begun = |signal: &Signal| {
        !cluster.is_future(signal.onset)
            && !signal.subject.is_some_and(|id| cluster.is_future(graph[id].created))
    };
    let (of_objects, of_events) =
        rayon::join(|| of_objects.collect::<Vec<_>>(), || events(cluster));
    of_objects.into_iter().chain(of_events).chain(alerts(cluster)).filter(has_begun).collect()
}

fn conditions(id: Id, object: &Object) -> impl Iterator<Item = Signal<'_>> {
    complaints(object).flat_map(move |(list, condition)| {
        message::parts(condition.message).into_iter().enumerate().map(move |(part, text)| {
            Signal::lasting(
                Some(id),
                Symptom::Condition { object, list, condition, part },
                &text,
                condition.since,
            )
        })
    })
}

fn of_object<'a>(id: Id, object: &'a Object, cluster: &Cluster<'a>) -> Vec<Signal<'a>> {
    let graph = &cluster.graph;
    // Its Deployment repeats whatever it says.
    if *object.kind() == kinds::REPLICA_SET
        && graph.owner(id).is_some_and(|owner| graph.object(owner).is_some())
    {
        return Vec::new();
    }
    let mut found: Vec<Signal> = conditions(id, object).collect();
    let is_unwell = graph[id].health == Health::Unwell;
    let fields = [
        ("status.errorMessage", true),
        ("status.message", is_unwell),
        (CONFIG_REASON, is_config_stuck(object)),
    ];
    let status = statuses::of(object.kind());
    let by_table = status.into_iter().flat_map(|status| {
        status.errors.iter().map(String::as_str).chain(status.failed_field(object))
    });
    // A state has no time of its own, but it came no later than the last change of a condition.
    let last_change = || status.and(object.conditions().filter_map(|it| it.since).max());
    let stated = fields.into_iter().filter(|(_, counts)| *counts).map(|(field, _)| field);
    for field in stated.chain(by_table) {
        let onset = object.time("status.lastTransitionTime").or_else(last_change);
        found.extend(
            object.text(field).map(|text| {
                Signal::lasting(Some(id), Symptom::Error { object, field }, text, onset)
            }),
        );
    }
    if let Some((ready, wanted)) = replicas(object).filter(|(ready, wanted)| ready < wanted) {
        let text = format!("{ready} of {wanted} replicas are ready");
        found.push(Signal::lasting(
            Some(id),
            Symptom::Shortfall { object, ready, wanted },
            &text,
            None,
        ));
    }
    found
}

fn of_pod<'a>(id: Id, object: &'a Object, cluster: &Cluster<'a>) -> Vec<Signal<'a>> {
    let pod = Pod::new(object);
    if matches!(pod.phase, Some("Succeeded" | "Failed")) {
        return Vec::new();
    }
    let unready =
        object.condition("Ready").filter(|ready| !ready.is_true()).and_then(|ready| ready.since);
    let onset = unready.or(object.time("status.startTime")).or(cluster.graph[id].created);
    let states = pod.containers.iter().enumerate().filter_map(|(position, container)| {
        let (state, field) =
            State::Current.of(container).filter(|(state, _)| !state.message.is_empty())?;
        Some(Signal::lasting(
            Some(id),
            Symptom::Container { pod: object, position, field },
            state.message,
            onset,
        ))
    });
    conditions(id, object).chain(states).collect()
}

/// The recent warnings, less those that have an excuse.
fn events<'a>(cluster: &'a Cluster<'a>) -> Vec<Signal<'a>> {
    let window = Window::default();
    let start = window.start(cluster);
    let counts = |event: &&Event| {
        let is_recent = event.last.zip(start).is_none_or(|(last, start)| last >= start);
        event.is_warning
            && is_recent
            && cluster.can_judge_text()
            && !window.excuses_event(cluster, event)
    };
    // A recorder that restarts, or forgets a series, begins a new Event for the same thing.
    let (mut signals, mut positions) = (Vec::<Signal>::new(), HashMap::new());
    for event in cluster.warnings.iter().filter(counts) {
        let position = *positions
            .entry((event.subject(), &event.reason, &event.message))
            .or_insert(signals.len());
        match signals.get_mut(position) {
            Some(known) => {
                known.count += event.count;
                known.onset = known.onset.into_iter().chain(event.first).min();
                known.last = known.last.max(event.last);
            }
            None => signals.push(Signal::of_event(event, cluster)),
        }
    }
    signals
}

fn alerts<'a>(cluster: &Cluster<'a>) -> impl Iterator<Item = Signal<'a>> {
    let firing = cluster
        .gather
        .objects(&ObjectFilter::new(Kind::ALERT))
        .map(Alert::new)
        .filter(|alert| alert.is_firing);
    firing.map(|alert| {
        let subject = alert_subject(&alert)
            .and_then(|(kind, namespace, name)| cluster.graph.find(&kind, namespace, name));
        Signal::lasting(
            subject,
            Symptom::Alert(alert.object),
            alert.description.unwrap_or(""),
            alert.since,
        )
    })
}
