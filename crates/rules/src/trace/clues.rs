//! Collects what was said about a failure: by the failing objects, in their logs, and by second witnesses.

use std::collections::HashSet;

use jiff::SignedDuration;
use mustsee_archive::models::Pod;
use mustsee_archive::{Kind, Log, Origin};

use super::{Complaint, Failure};
use crate::message::{folded, innermost, readable, specificity};
use crate::model::{Health, Id, Relation, kinds};
use crate::signals::{Proof, Signal, Symptom};
use crate::signatures::Observation;

/// From each source.
const MOST: usize = 12;
/// A line of a component that does not itself fail counts only if it keeps coming.
const PERSISTENT: u64 = 3;

pub(crate) struct Clue<'a> {
    pub(crate) text: String,
    /// Who said it, or of whom it was said.
    pub(super) subject: Option<Id>,
    pub(super) place: String,
    pub(super) proof: Proof<'a>,
    pub(super) specificity: i32,
    /// False for a line from a nearby component's log, and for the messages of the failure's own symptoms.
    pub(super) is_own: bool,
    /// Whether the finding, or one under it, has already quoted it.
    pub(super) is_known: bool,
}

impl<'a> Clue<'a> {
    fn new(text: &str, subject: Option<Id>, place: String, proof: Proof<'a>) -> Self {
        let text = readable(text).into_owned();
        Self {
            specificity: specificity(&text),
            text,
            subject,
            place,
            proof,
            is_own: true,
            is_known: false,
        }
    }

    pub(super) fn of_signal(signal: &Signal<'a>, cluster: &crate::signals::Survey) -> Self {
        let who = signal.subject.map(|id| cluster.graph[id].to_string());
        let place = match (&signal.symptom, who) {
            (Symptom::Log(Log { origin: Origin::Journal { unit, .. }, .. }, _), who) => {
                format!("the {unit} journal of {}", who.unwrap_or("a node".into()))
            }
            (Symptom::Log(..), who) => format!("the log of {}", who.unwrap_or("a pod".into())),
            (Symptom::Event(_), who) => {
                format!("an Event of {}", who.unwrap_or("an object".into()))
            }
            (_, who) => who.unwrap_or_default(),
        };
        Self::new(&signal.text, signal.subject, place, signal.proof())
    }
}

pub(super) fn of<'a>(
    failure: &Failure<'_, '_, 'a>,
    complaint: &Complaint<'_, 'a>,
) -> Vec<Clue<'a>> {
    let graph = &failure.graph;
    let of_match = |seen: &Observation<'a>| {
        let subject = seen.subjects.first().and_then(|subject| graph.find_subject(subject));
        let text = [seen.get("last_words"), Some(&seen.text), seen.get("reason")]
            .into_iter()
            .flatten()
            .find(|text| !text.is_empty())?;
        // The first proof of a crash is its state, and the second its last words.
        let proof = seen.proofs.get(usize::from(seen.own("last_words").is_some()));
        Some(Clue {
            is_known: true,
            ..Clue::new(
                text,
                subject,
                seen.get("where").unwrap_or("").into(),
                proof.or(seen.proofs.first())?.clone(),
            )
        })
    };
    let mut clues: Vec<Clue> = complaint.matches.iter().take(MOST).filter_map(of_match).collect();
    let suffering: Vec<Id> =
        failure.about.iter().copied().chain(failure.unwell()).take(3 * MOST).collect();
    let signals = suffering
        .iter()
        .flat_map(|id| failure.signals_of(*id).take(MOST))
        .filter(|signal| signal.is_message() && signal.is_failure());
    clues.extend(signals.map(|signal| Clue::of_signal(signal, failure)));
    clues.extend(
        failure.pods().into_iter().flat_map(|(id, pod)| of_pod(id, &Pod::new(pod), failure)),
    );
    clues.extend(notices(&suffering, failure));
    clues.extend(suffering.iter().find_map(|id| turned_away(*id, failure)));

    let nearby = |signal: Signal<'a>| Clue { is_own: false, ..Clue::of_signal(&signal, failure) };
    let persistent = |signals: Vec<Signal<'a>>| {
        signals
            .into_iter()
            .filter(|signal| signal.count >= PERSISTENT && failure.is_younger(signal.last, 15))
            .take(MOST)
    };
    for node in suffering.iter().filter(|id| graph[**id].kind == Kind::NODE).take(2) {
        clues.extend(
            failure.fresh_in_journals(*node, failure.onset).into_iter().take(MOST).map(nearby),
        );
    }
    for (pod, object) in failure.pods().into_iter().take(2) {
        let uses = graph
            .targets(pod, Relation::Uses)
            .filter(|id| graph[*id].kind == kinds::CLAIM)
            .flat_map(|claim| graph.targets(claim, Relation::Uses));
        let names: Vec<&str> = uses
            .map(|volume| graph[volume].name.as_str())
            .chain([object.name()])
            .chain(object.text("metadata.uid"))
            .collect();
        let lines = graph
            .node_of(pod)
            .map(|node| {
                failure.fresh_in_journals(
                    node,
                    failure
                        .onset
                        .and_then(|onset| onset.checked_sub(SignedDuration::from_mins(3)).ok()),
                )
            })
            .unwrap_or_default();
        // The kubelet repeats for every failing pod what its status says already.
        let is_about_it = |line: &Signal| {
            names.iter().any(|name| line.text.contains(name))
                && !line.text.contains("Error syncing pod")
        };
        clues.extend(
            lines
                .into_iter()
                .filter(is_about_it)
                .take(3)
                .map(|line| Clue::of_signal(&line, failure)),
        );
    }
    let is_operators = |pod: &&Pod| {
        pod.object
            .namespace()
            .and_then(|own| failure.operator_of(own))
            .is_some_and(|operator| complaint.operators.contains(&operator))
    };
    for pod in failure.troubled_pods().filter(is_operators) {
        let crashing = pod.containers.iter().filter(|container| {
            container.waiting.is_some_and(|waiting| waiting.reason == "CrashLoopBackOff")
        });
        let place = format!("the last words of {}", pod.object.name());
        clues.extend(
            crashing
                .filter_map(|container| failure.last_words(pod, container))
                .map(|(words, proof)| Clue::new(&words, None, place.clone(), proof))
                .take(2),
        );
    }
    let logs: Vec<&Log> = complaint
        .operators
        .iter()
        .take(3)
        .flat_map(|operator| failure.logs_of_operator(operator))
        .collect();
    let lines = logs
        .iter()
        .flat_map(|log| log.errors.iter().chain(&log.warnings).map(move |line| (*log, line)));
    clues.extend(persistent(failure.fresh(lines, failure.onset)).map(nearby));
    clues.extend(
        complaint
            .effects
            .iter()
            .take(MOST)
            .filter_map(|seen| of_match(seen))
            .map(|clue| Clue { is_own: false, ..clue }),
    );
    for clue in &mut clues {
        let end = innermost(&clue.text);
        let end = end.rsplit(": ").next().unwrap_or(&end);
        clue.is_known |= complaint.matches[0].values.iter().any(|(_, value)| value.contains(end));
    }
    let mut distinct = HashSet::new();
    clues.retain(|clue| !clue.text.is_empty() && distinct.insert(folded(&clue.text)));
    clues
}

/// How its containers ended, and the lines of their logs that healthy siblings lack.
fn of_pod<'a>(id: Id, pod: &Pod<'a>, failure: &Failure<'_, '_, 'a>) -> Vec<Clue<'a>> {
    let (resource, mut clues) = (&failure.graph[id], Vec::new());
    for container in
        pod.containers.iter().filter(|container| !container.is_ready || container.restarts > 0)
    {
        let ended = container.terminated.or(container.last_terminated);
        if let Some(ended) = ended.filter(|ended| ended.reason == "OOMKilled") {
            clues.push(Clue::new(
                ended.reason,
                Some(id),
                resource.to_string(),
                Proof::field(pod.object, format!("{}.lastState", container.field)),
            ));
        }
        if let Some((words, proof)) = failure
            .last_words(pod, container)
            .filter(|_| container.restarts > 0 && !container.is_ready)
        {
            clues.push(Clue::new(&words, Some(id), format!("the last words of {resource}"), proof));
        }
        let logs = failure.logs_of_container(pod, container.name);
        let lines = logs
            .iter()
            .flat_map(|log| log.errors.iter().chain(&log.warnings).map(move |line| (*log, line)));
        let fresh = failure
            .fresh(lines, failure.onset)
            .into_iter()
            .filter(|line| !failure.is_usual_among_siblings(id, line));
        let is_own = resource.health == Health::Unwell || failure.about.contains(&id);
        clues.extend(
            fresh.take(MOST / 2).map(|line| Clue { is_own, ..Clue::of_signal(&line, failure) }),
        );
    }
    clues
}

/// A pod that its kubelet refuses or evicts ends at once, and keeps the reason in its status.
fn turned_away<'a>(workload: Id, failure: &Failure<'_, '_, 'a>) -> Option<Clue<'a>> {
    let graph = &failure.graph;
    let parts = graph
        .targets(workload, Relation::Owns)
        .flat_map(|part| graph.targets(part, Relation::Owns).chain([part]));
    let ended =
        parts.filter(|id| graph[*id].is_finished && failure.is_younger(graph[*id].created, 30));
    let id = ended.max_by_key(|id| graph[*id].created)?;
    let pod = graph.object(id)?;
    let text = format!("{}: {}", pod.text("status.reason")?, pod.text("status.message")?);
    Some(Clue::new(&text, Some(id), graph[id].to_string(), Proof::field(pod, "status.message")))
}

/// Controllers say in Normal Events why they do nothing, as the autoscaler does.
fn notices<'a>(suffering: &[Id], failure: &Failure<'_, '_, 'a>) -> Vec<Clue<'a>> {
    let recent = failure.tracer.notices().iter().filter(|event| {
        (failure.is_younger(event.last, 30) || failure.nearness(event.last) == 3)
            && !["Killing", "ScalingReplicaSet", "SuccessfulDelete", "BackOff"]
                .contains(&event.reason.as_str())
    });
    let clue = |event: &crate::model::Event<'a>| {
        let (kind, namespace, name) = event.subject()?;
        let graph = &failure.graph;
        let own = graph
            .find(kind, namespace, name)
            .filter(|id| suffering.contains(id) && event.count > 1);
        // What ended the pod that was there before is told only once.
        let is_an_end = ["Preempted", "TaintManagerEviction"].contains(&event.reason.as_str())
            || event.message.contains("evict");
        let replaced = || {
            graph.workload_named_like(namespace, name).filter(|workload| {
                is_an_end && suffering.iter().any(|id| graph.workload_of(*id) == *workload)
            })
        };
        let id = own.or_else(replaced)?;
        Some(Clue::new(
            &event.message,
            Some(id),
            format!("an Event of {}", failure.graph[id]),
            Proof::field(event.object, "message"),
        ))
    };
    recent.filter_map(clue).take(MOST).collect()
}
