//! Containers that keep crashing, with their last words.

use super::leads;
use crate::model::{Layer, operators};
use crate::signals::{State, Survey};
use crate::signatures::{Observation, sources};

pub(super) fn observe<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let mut found = Vec::new();
    for pod in
        cluster.troubled_pods().filter(|pod| !matches!(pod.phase, Some("Failed" | "Succeeded")))
    {
        for container in &pod.containers {
            // A loop is also caught in the moment between two back-offs.
            let keeps_failing = !container.is_ready
                && container.restarts >= 5
                && container.last_terminated.is_some_and(|last| {
                    last.exit_code != Some(0) && cluster.is_younger(last.finished, 10)
                });
            let state = match container.waiting {
                Some(waiting) if waiting.reason == "CrashLoopBackOff" => State::Current,
                None if keeps_failing => State::Last,
                _ => continue,
            };
            let Some((mut seen, _)) = sources::of_container(pod, container, state) else {
                continue;
            };
            let operator = pod.object.namespace().and_then(operators::of_namespace);
            seen.default("exit_reason", container.last_terminated.map(|last| last.reason));
            seen.layer = Some(operator.map_or(Layer::Workload, |operator| operator.layer));
            if let Some((words, proof)) = cluster.last_words(pod, container) {
                seen.set("last_words", words);
                seen.proofs.push(proof);
            }
            seen.relate(cluster);
            leads::add_errors_of(
                &mut seen,
                cluster,
                &cluster.logs_of_container(pod, container.name),
            );
            found.push(seen);
        }
    }
    found
}
