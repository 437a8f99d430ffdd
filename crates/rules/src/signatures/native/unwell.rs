//! The catch-alls for any kind of object: a bad condition, missing replicas, a warning that repeats.

use mustsee_archive::{Kind, ObjectFilter};

use super::Code;
use crate::message::specificity;
use crate::model::{Cluster, Health, Id, Phase, Relation, kinds, operators, statuses};
use crate::signals::{Signal, Survey, Symptom};
use crate::signatures::{Observation, Weight, sources};

/// What is being created or restarted is unwell for a while.
const GRACE_MINUTES: i64 = 10;
const PERSISTENT: u64 = 5;

pub(super) const CODE: &[Code] = &[
    code(
        "resource-unhealthy",
        || vec![ObjectFilter::new(kinds::NAMESPACE).names_only()],
        unhealthy,
    ),
    code(
        "workload-short-of-replicas",
        || vec![ObjectFilter::new(kinds::DAEMON_SET).names_only()],
        short_of_replicas,
    ),
    code("warning-repeating", || vec![Cluster::warnings()], repeating),
];

const fn code(
    rule: &'static str,
    reads: fn() -> Vec<ObjectFilter>,
    observe: for<'a> fn(&Survey<'a>) -> Vec<Observation<'a>>,
) -> Code {
    Code {
        rule,
        observe,
        reads,
        scans: None,
        values: &["ready", "wanted", "resource", "spelling", "lead"],
    }
}

fn observation<'a>(id: Id, signal: &Signal<'a>, cluster: &Survey<'a>) -> Observation<'a> {
    let resource = &cluster.graph[id];
    let mut seen = sources::of_signal(signal, cluster)
        .with("resource", &resource.kind)
        .with("spelling", resource.kind_name());
    seen.quote(&signal.text, 0);
    seen.weight = Weight::Fallback;
    seen
}

fn has_lasted(since: Option<jiff::Timestamp>, cluster: &Survey) -> bool {
    !cluster.is_younger(since, GRACE_MINUTES)
}

fn unhealthy<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    // These have catch-alls of their own, or are summed up in an operator's conditions.
    let is_covered = |id: Id| {
        let kind = &cluster.graph[id].kind;
        let has_own_rules = [
            Kind::CLUSTER_OPERATOR,
            Kind::CLUSTER_VERSION,
            Kind::POD,
            Kind::NODE,
            Kind::POOL,
            Kind::MACHINE,
            Kind::CREDENTIALS_REQUEST,
            kinds::SUBSCRIPTION,
        ];
        let is_record = [kinds::REPLICA_SET, kinds::JOB, kinds::INSTALL_PLAN].contains(kind)
            || [
                "ReplicationController",
                "Build",
                "storageversionmigrations",
                "VirtualMachineInstanceMigration",
            ]
            .contains(&kind.name());
        let is_summed_up = statuses::of(kind).is_some_and(|status| status.part)
            && cluster.graph[id]
                .needed_by
                .iter()
                .any(|(_, by)| cluster.graph[*by].health == Health::Unwell);
        has_own_rules.contains(kind)
            || is_summed_up
            || cluster.guests.is_hibernating(id, &cluster.graph)
            || kinds::WORKLOADS.contains(kind)
            || is_record
            || operators::of_resource(kind).is_some()
    };
    let worst = |id: Id| {
        let failures = cluster.signals_of(id).filter(|signal| {
            matches!(signal.symptom, Symptom::Condition { .. } | Symptom::Error { .. })
                && signal.is_failure()
                && has_lasted(signal.onset.or(cluster.graph[id].created), cluster)
                && !came_with_install(id, signal, cluster)
        });
        Some(observation(id, failures.min_by_key(|signal| -specificity(&signal.text))?, cluster))
    };
    cluster.graph.unwell().filter(|id| !is_covered(*id)).filter_map(worst).collect()
}

/// Whether this is a platform object that has been in this state since the install, while its operator reports
/// no trouble.
fn came_with_install(id: Id, signal: &Signal, cluster: &Survey) -> bool {
    let resource = &cluster.graph[id];
    match cluster.install_end() {
        Some(end) => {
            cluster.operator_for(id).is_some() && signal.onset.is_some_and(|onset| onset <= end)
        }
        // An archive that was cut short may have lost the ClusterVersion and the operators.
        None => {
            !cluster.gather.is_complete()
                && resource.namespace.as_ref().is_some_and(|name| name.starts_with("openshift-"))
        }
    }
}

fn short_of_replicas<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let graph = &cluster.graph;
    let shortfall = |signal: &Signal<'a>| {
        let id = signal.subject.filter(|id| {
            matches!(signal.symptom, Symptom::Shortfall { .. })
                && kinds::WORKLOADS.contains(&graph[*id].kind)
        })?;
        let family = graph.walk([id], |_, edge| edge.relation == Relation::Owns).reached;
        let pods: Vec<Id> =
            family.iter().copied().filter(|id| graph[*id].kind == Kind::POD).collect();
        let failing: Vec<Id> =
            pods.iter().copied().filter(|pod| graph[*pod].health == Health::Unwell).collect();
        let refused = || {
            family
                .iter()
                .flat_map(|id| cluster.signals_of(*id))
                .filter(|signal| signal.is_message() && signal.is_failure())
        };
        let onset = failing
            .iter()
            .filter_map(|pod| cluster.onset(*pod).or(graph[*pod].created))
            .chain(refused().filter_map(|signal| signal.onset))
            .min();
        // With some pods well and none failing, the count was taken in the middle of a rollout.
        let is_empty =
            pods.is_empty() && matches!(signal.symptom, Symptom::Shortfall { ready: 0, .. });
        let onset = onset.or(graph[id].created.filter(|_| is_empty));
        ((onset.is_some() || is_empty)
            && has_lasted(onset, cluster)
            && !is_rebooting(&failing, cluster))
        .then_some(())?;
        let mut seen = observation(id, signal, cluster);
        seen.first = onset;
        if let Some(lead) = refused()
            .filter(|signal| specificity(&signal.text) > 0)
            .min_by_key(|signal| -specificity(&signal.text))
        {
            seen.set("lead", crate::message::innermost(&crate::message::scrub(&lead.text)));
            seen.proofs.push(lead.proof());
        }
        Some(seen)
    };
    cluster.signals.iter().filter_map(shortfall).collect()
}

/// Whether all of `pods` are on nodes that an update has only just taken down.
fn is_rebooting(pods: &[Id], cluster: &Survey) -> bool {
    let is_updating = |pod: &Id| {
        cluster
            .graph
            .node_of(*pod)
            .is_some_and(|node| cluster.is_updating(&cluster.graph[node].name))
    };
    !pods.is_empty() && pods.iter().all(is_updating)
}

fn repeating<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let persistent = |signal: &Signal<'a>| {
        let (id, Symptom::Event(event)) = (signal.subject?, &signal.symptom) else { return None };
        let goes_on = signal.count >= PERSISTENT
            && has_lasted(signal.onset, cluster)
            && cluster.is_younger(signal.last, GRACE_MINUTES);
        let is_its_own = event.subject().is_some_and(|(kind, ..)| *kind == cluster.graph[id].kind);
        let is_suffering =
            cluster.graph[id].health != Health::Well && cluster.graph.object(id).is_some();
        (goes_on && is_its_own && is_suffering && cluster.phase() != Some(Phase::Installing))
            .then(|| observation(id, signal, cluster))
    };
    cluster.signals.iter().filter_map(persistent).collect()
}
