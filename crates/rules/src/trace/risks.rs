//! Does the gather agree? A standing risk that has come true is the cause; an error that the state refutes is over.

use mustsee_archive::Kind;

use super::{Certainty, Failure, Step, Trace};
use crate::message::words;
use crate::model::{Health, Id, Relation, kinds, quantity};
use crate::signals::Survey;
use crate::signatures::Observation;

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let nodes = failure
        .reached(&Kind::NODE)
        .chain(failure.pods().into_iter().filter_map(|(pod, _)| graph.node_of(pod)));
    let nodes: Vec<Id> = nodes.take(5).collect();
    glutton(failure)
        .or_else(|| nodes.iter().find_map(|node| hoarder(*node, failure)))
        .or_else(|| unevictable(failure))
        .or_else(|| own_volume(failure))
}

/// The kubelet says in its eviction messages how much each container used.
fn glutton<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    const LARGE: f64 = (2_u64 << 30) as f64;
    let (graph, node) =
        (&failure.graph, failure.saying(&["pressure", "low on resource", "system oom"]));
    let evictions = failure.warnings.iter().filter(|event| {
        node.is_some() && event.reason == "Evicted" && failure.is_younger(event.last, 90)
    });
    let uses = evictions.filter_map(|event| {
        let used = words(event.message.split_once(" was using ")?.1).next()?;
        let (_, namespace, name) = event.subject()?;
        let pod = graph
            .find(&Kind::POD, namespace, name)
            .map(|pod| failure.graph.workload_of(pod))
            .or_else(|| graph.workload_named_like(namespace, name))?;
        Some((quantity(&used.into()).filter(|bytes| *bytes > LARGE)?, used, pod, event))
    });
    let (_, used, workload, event) = uses.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let resource = words(event.message.split_once("low on resource: ")?.1).next()?;
    let mut trace = Trace::new(Step::StandingRisk, "unlimited", Certainty::Likely(8))
        .with("resource", resource)
        .with("amount", used)
        .blaming(workload, None, failure);
    trace.seen.proofs.push(crate::signals::Proof::field(event.object, "message"));
    Some(trace.quoting(node))
}

/// A database that keeps its data in an `emptyDir`, on a node whose disk is full.
fn hoarder<'a>(node: Id, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    graph.object(node)?.condition("DiskPressure").filter(|pressure| pressure.is_true())?;
    let is_stateful = |pod: &Id| {
        graph.owner(*pod).is_some_and(|owner| graph[owner].kind == kinds::STATEFUL_SET)
            && !graph.targets(*pod, Relation::Uses).any(|used| graph[used].kind == kinds::CLAIM)
    };
    let unbounded = graph.sources(node, Relation::RunsOn).filter(is_stateful).filter_map(|pod| {
        let is_data = |volume: &serde_json::Value| {
            let is_on_disk = volume["emptyDir"].is_object()
                && volume["emptyDir"]["medium"] != "Memory"
                && volume["emptyDir"]["sizeLimit"].is_null();
            is_on_disk
                && volume["name"].as_str().is_some_and(|name| {
                    ["db", "data", "storage"].iter().any(|word| name.contains(word))
                })
        };
        let volumes = graph.object(pod)?.list("spec.volumes");
        let position = volumes.iter().position(is_data)?;
        Some((pod, position, volumes[position]["name"].as_str()?))
    });
    // The pod that requests most memory probably also keeps most data on disk.
    let (pod, position, volume) = unbounded
        .max_by(|a, b| graph[a.0].requests.memory.total_cmp(&graph[b.0].requests.memory))?;
    let trace = Trace::new(Step::StandingRisk, "empty-dir", Certainty::Likely(6))
        .with("volume", volume)
        .with("nodes", &graph[node].name)
        .blaming(failure.graph.workload_of(pod), None, failure);
    Some(
        trace
            .proved_by(pod, &format!("spec.volumes.{position}.name"), failure)
            .quoting(failure.error())
            .via([format!("{} runs on {}", graph[pod], graph[node])]),
    )
}

/// A rolling update keeps the old pod until the new one is ready, which needs the volume that the old one holds.
fn own_volume<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let (graph, clue) = (&failure.graph, failure.saying(&["already used by pod"])?);
    let (pod, _) = *failure.pods().first()?;
    let workload = graph.workload_of(pod);
    let is_predecessor =
        |other: Id| graph.workload_of(other) == workload && graph.owner(other) != graph.owner(pod);
    words(&clue.text)
        .flat_map(|name| graph.named(name))
        .find(|id| graph[*id].kind == Kind::POD && is_predecessor(*id))?;
    let deployment =
        graph.object(workload).filter(|_| graph[workload].kind.name() == "Deployment")?;
    (deployment.text("spec.strategy.type") != Some("Recreate")).then(|| {
        Trace::new(Step::StandingRisk, "own-volume", Certainty::Proven)
            .blaming(workload, Some("spec.strategy"), failure)
            .quoting(Some(clue))
    })
}

/// The pod at which a drain stops, or the budget that protects it.
fn unevictable<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let (graph, clue) = (&failure.graph, failure.saying(&["evicting pod"])?);
    let mut named =
        words(clue.text.split_once("evicting pod")?.1).filter(|word| *word != "s" && *word != "-n");
    let (name, namespace) = (named.next()?, named.next());
    let pod = graph.find(&Kind::POD, namespace, name).or_else(|| graph.named(name).next());
    let selecting = pod.into_iter().flat_map(|pod| graph.sources(pod, Relation::Selects));
    let budgets = selecting.filter(|id| graph[*id].kind == kinds::BUDGET);
    // Where several budgets overlap, the newest made them do so.
    let budget = budgets
        .max_by_key(|id| graph[*id].created)
        .filter(|_| clue.text.to_ascii_lowercase().contains("budget"));
    let trace = Trace::new(Step::StandingRisk, "unevictable", Certainty::Proven)
        .with("pod", name)
        .quoting(Some(clue));
    let operand = pod.and_then(|pod| graph.owners(pod).last()).filter(|owner| {
        !kinds::WORKLOADS.contains(&graph[*owner].kind) && graph[*owner].kind != kinds::REPLICA_SET
    });
    Some(
        match operand.filter(|owner| graph[*owner].kind.group() == "kubevirt.io").or(budget).or(pod)
        {
            Some(id) => trace.blaming(id, Some("spec").filter(|_| Some(id) == budget), failure),
            None => trace.blaming_unseen(&Kind::POD, namespace, Some(name)),
        },
    )
}

/// What in the present state refutes a finding that rests only on log lines and Events.
pub(crate) fn is_contradicted(
    matches: &[Observation],
    blames: impl IntoIterator<Item = Id>,
    cluster: &Survey,
) -> Option<String> {
    let (graph, last) = (
        &cluster.graph,
        matches.iter().map(|seen| seen.last).collect::<Option<Vec<_>>>()?.into_iter().max(),
    );
    let says = |phrase: &str| matches.iter().all(|seen| seen.text.contains(phrase));
    blames.into_iter().find_map(|id| match graph[id].kind.name() {
        "Service"
            if says("no endpoints available")
                && graph[id].health == Health::Well
                && !cluster.is_younger(last, 2) =>
        {
            Some(format!("{} now has ready pods", graph[id]))
        }
        "Service" | "Secret" | "ConfigMap" | "ServiceAccount"
            if says(&format!("\"{}\" not found", graph[id].name)) =>
        {
            (graph.object(id)?.created() >= last)
                .then(|| format!("{} has been created since", graph[id]))
        }
        _ => None,
    })
}
