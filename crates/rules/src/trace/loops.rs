//! Is something repeating, piling up or standing still?

use std::collections::{BTreeMap, BTreeSet};

use mustsee_archive::{Kind, ObjectFilter};

use super::{Certainty, Failure, Step, Trace, Tracer};
use crate::message::{list, words};
use crate::model::{Event, Health, Id, Relation, kinds};

/// No person or release changes a workload this often.
const RACING_GENERATION: u64 = 200;
/// Objects of one kind. A large cluster has a few thousand of most.
const PILE: u64 = 10_000;

fn found<'a>(case: &str, certainty: Certainty) -> Trace<'a> {
    Trace::new(Step::LoopOrStandstill, case, certainty)
}

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let is_about = |kind: &Kind| failure.reached(kind).next().is_some();
    let remediation = || {
        remediation(failure.tracer)
            .filter(|_| is_about(&Kind::MACHINE) || is_about(&kinds::MACHINE_SET))
    };
    let approval = || {
        held_for_approval(failure.tracer).find(|trace| {
            is_about(&kinds::INSTALL_PLAN)
                || failure
                    .reached(&kinds::SUBSCRIPTION)
                    .any(|id| trace.seen.subjects.contains(&failure.graph[id].subject()))
        })
    };
    racing(failure)
        .or_else(|| held(failure))
        .or_else(|| halted(failure))
        .or_else(remediation)
        .or_else(approval)
        .or_else(|| pile(failure))
        .map(|trace| trace.quoting(failure.error()))
}

/// The loops and standstills that leave every status looking well.
pub(super) fn silent<'a>(tracer: &Tracer<'_, 'a>) -> Vec<Trace<'a>> {
    remediation(tracer).into_iter().chain(held_for_approval(tracer)).collect()
}

/// A workload that two controllers keep setting back and forth.
fn racing<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let workloads = failure
        .walk
        .reached
        .iter()
        .map(|id| failure.graph.workload_of(*id))
        .filter(|id| kinds::WORKLOADS.contains(&graph[*id].kind));
    let namespaces = failure.namespaces();
    let is_beside =
        |id: &Id| graph[*id].namespace.as_deref().is_some_and(|own| namespaces.contains(own));
    let in_namespaces =
        kinds::WORKLOADS.map(|kind| graph.of_kind(&kind)).into_iter().flatten().filter(is_beside);
    workloads.chain(in_namespaces).take(60).find_map(|id| {
        let object = graph.object(id)?;
        let generation = object
            .get("metadata.generation")
            .as_u64()
            .filter(|generation| *generation >= RACING_GENERATION)?;
        let is_churn = |event: &&Event| {
            event.count >= 20
                && failure.is_younger(event.last, 10)
                && event.subject().is_some_and(|(kind, namespace, name)| {
                    graph.find(kind, namespace, name) == Some(id)
                })
        };
        let churn = failure.tracer.notices().iter().filter(is_churn).map(|event| event.count).max();
        let minutes =
            failure.age(graph[id].created).map_or(u64::MAX, |age| age.as_mins().unsigned_abs());
        let is_autoscaled =
            graph.sources(id, Relation::Uses).any(|user| graph[user].kind == kinds::POD_AUTOSCALER);
        (churn.is_some() || (generation > minutes && !is_autoscaled)).then_some(())?;
        let writers = object.changes().into_iter().filter(|change| {
            failure.is_younger(change.time, 15)
                && change.fields().iter().any(|field| field.starts_with("spec"))
        });
        let writers: BTreeSet<String> = writers.map(|change| change.manager).collect();
        let trace = found("racing", Certainty::Likely(11))
            .with("generation", generation)
            .with("churn", churn.map(|count| count.to_string()).unwrap_or_default());
        Some(
            trace
                .with("writers", list(&Vec::from_iter(writers)))
                .blaming(id, Some("metadata.generation"), failure)
                .via(failure.way_from(id)),
        )
    })
}

/// An object whose deletion has long waited for a finalizer.
fn held<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    // These wait for other objects to go, and are removed when those have.
    const PASSIVE: [&str; 5] = [
        "foregroundDeletion",
        "kubernetes",
        "kubernetes.io/pv-protection",
        "kubernetes.io/pvc-protection",
        "machine.machine.openshift.io",
    ];
    let graph = &failure.graph;
    let namespaces: Vec<&str> = failure
        .reached(&kinds::NAMESPACE)
        .filter(|id| failure.about.contains(id))
        .map(|id| graph[id].name.as_str())
        .collect();
    let inside = graph
        .unwell()
        .filter(|id| graph[*id].namespace.as_deref().is_some_and(|own| namespaces.contains(&own)));
    failure
        .about
        .iter()
        .chain(&failure.blames)
        .copied()
        .chain(failure.unwell())
        .chain(inside)
        .take(80)
        .find_map(|id| {
            let object = graph.object(id).filter(|object| {
                let deleted =
                    object.peek(|it| it.time("metadata.deletionTimestamp"), Option::is_some);
                deleted.flatten().is_some_and(|time| !failure.is_younger(Some(time), 10))
            })?;
            let finalizers: Vec<&str> = object
                .list("metadata.finalizers")
                .iter()
                .filter_map(|name| name.as_str())
                .filter(|name| !PASSIVE.contains(name))
                .collect();
            let trace =
                found("finalizer", Certainty::Likely(10)).with("finalizers", list(&finalizers));
            (!finalizers.is_empty()).then(|| {
                trace.blaming(id, Some("metadata.finalizers"), failure).via(failure.way_from(id))
            })
        })
}

/// A workload that the failing thing relies on, and that has been scaled to zero or paused.
fn halted<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let services: Vec<Id> =
        failure.reached(&kinds::SERVICE).filter(|id| graph[*id].health != Health::Well).collect();
    [kinds::DEPLOYMENT, kinds::STATEFUL_SET].iter().flat_map(|kind| graph.of_kind(kind)).find_map(
        |id| {
            let is_operand = failure
                .operator_for(id)
                .is_some_and(|operator| failure.components.contains(operator));
            let beside: Vec<Id> = services
                .iter()
                .copied()
                .filter(|service| graph[*service].namespace == graph[id].namespace)
                .collect();
            let object = graph
                .object(id)
                .filter(|_| is_operand || !beside.is_empty() || failure.walk.contains(id))?;
            let labels = crate::model::Labels::of(object.get("spec.template.metadata.labels"));
            let selects = |service: &Id| {
                graph
                    .object(*service)
                    .map(|service| crate::model::Selector::of_map(service.get("spec.selector")))
                    .is_some_and(|selector| !selector.0.is_empty() && selector.matches(&labels))
            };
            let service = beside.iter().copied().find(selects);
            let (case, field) = match () {
                _ if object.get("spec.replicas") == 0 && (is_operand || service.is_some()) => {
                    ("zero", "spec.replicas")
                }
                _ if object.get("spec.paused") == true
                    && (is_operand || failure.walk.contains(id)) =>
                {
                    ("paused", "spec.paused")
                }
                _ => return None,
            };
            let is_called = service.is_some_and(|service| {
                failure
                    .walk
                    .back_from(service)
                    .all(|(_, relation, _)| relation != Relation::Manages)
            });
            let way = service
                .map(|service| format!("{} has no other pods", graph[service]))
                .into_iter()
                .chain(failure.way_from(service.unwrap_or(id)));
            Some(
                found(case, if is_called { Certainty::Proven } else { Certainty::Likely(8) })
                    .blaming(id, Some(field), failure)
                    .via(way),
            )
        },
    )
}

/// A health check that deletes each new Machine of a set before it has joined.
fn remediation<'a>(tracer: &Tracer<'_, 'a>) -> Option<Trace<'a>> {
    let (cluster, graph) = (tracer.cluster, &tracer.cluster.graph);
    graph.of_kind(&kinds::HEALTH_CHECK).next()?;
    let mut deleted: BTreeMap<(Id, &str), Vec<&Event>> = BTreeMap::new();
    for event in tracer
        .notices()
        .iter()
        .filter(|event| event.reason == "MachineDeleted" && cluster.is_younger(event.last, 180))
    {
        let check = words(&event.message)
            .find_map(|word| graph.find(&kinds::HEALTH_CHECK, event.object.namespace(), word));
        if let Some((check, (set, _))) =
            check.zip(event.subject().and_then(|(.., name)| name.rsplit_once('-')))
        {
            deleted.entry((check, set)).or_default().push(event);
        }
    }
    deleted.into_iter().find_map(|((check, set), events)| {
        let machines: BTreeSet<_> = events.iter().map(|event| event.subject()).collect();
        let set = graph.find(&kinds::MACHINE_SET, graph[check].namespace.as_deref(), set).filter(
            |_| {
                machines.len() >= 2 && events.iter().any(|event| cluster.is_younger(event.last, 45))
            },
        )?;
        // The message is `Machine namespace/check/machine/node has been remediated`, with no node if it never joined.
        let never_joined = events.iter().all(|event| event.message.contains("/ "));
        let (case, field) = if never_joined {
            ("startup", "spec.nodeStartupTimeout")
        } else {
            ("remediation", "spec.unhealthyConditions")
        };
        let mut trace = found(case, Certainty::Likely(14))
            .with("machines", machines.len())
            .blaming(check, Some(field), cluster);
        trace.seen.proofs.extend(
            events
                .iter()
                .take(3)
                .map(|event| crate::signals::Proof::field(event.object, "message")),
        );
        let since = events.iter().filter_map(|event| event.first).min();
        Some(trace.suffered_by(set, since, cluster).via([
            format!("It deletes the Machines of {}", graph[set]),
            "The MachineSet makes another, and the same happens".into(),
        ]))
    })
}

/// OLM puts all of a namespace's updates into one plan, which needs approval if any Subscription there is Manual.
fn held_for_approval<'t, 'a>(tracer: &'t Tracer<'_, 'a>) -> impl Iterator<Item = Trace<'a>> + 't {
    let (cluster, graph) = (tracer.cluster, &tracer.cluster.graph);
    let is_manual = move |id: &Id| {
        graph
            .object(*id)
            .is_some_and(|object| object.text("spec.installPlanApproval") == Some("Manual"))
    };
    graph.of_kind(&kinds::SUBSCRIPTION).filter(move |id| !is_manual(id)).filter_map(
        move |waiting| {
            let needs_approval = |plan: &Id| {
                graph
                    .object(*plan)
                    .is_some_and(|plan| plan.text("status.phase") == Some("RequiresApproval"))
                    && !cluster.is_younger(graph[*plan].created, 10)
            };
            let plan = graph.targets(waiting, Relation::Installs).find(needs_approval)?;
            let manual = graph
                .in_namespace(&kinds::SUBSCRIPTION, graph[waiting].namespace.as_deref())
                .find(is_manual)?;
            let trace = found("approval", Certainty::Proven)
                .with("plan", &graph[plan].name)
                .blaming(manual, Some("spec.installPlanApproval"), cluster)
                .proved_by(plan, "status.phase", cluster);
            Some(trace.suffered_by(waiting, graph[plan].created, cluster).via([
                format!("{} needs approval", graph[plan]),
                format!("{} waits for that plan", graph[waiting]),
            ]))
        },
    )
}

/// Demand comes before capacity: where etcd, the API or a node is overwhelmed, what has grown?
fn pile<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let clue = failure.saying(&[
        "larger than max",
        "database space",
        "too many",
        "oomkilled",
        "out of memory",
        "took too long",
        "quota",
        "memory",
        "too large",
    ])?;
    let is_shared = [
        "etcd",
        "kube-apiserver",
        "kube-controller-manager",
        "nodes",
        "operator-lifecycle-manager",
    ]
    .iter()
    .any(|name| failure.components.contains(*name));
    let counts = failure
        .gather
        .objects(&ObjectFilter::new(Kind::known("etcd_info", "object_count")))
        .next()
        .filter(|_| is_shared)?;
    let leaves = super::fields::leaves_of(counts.value());
    let (leaf, count) = leaves
        .iter()
        .filter(|leaf| leaf.key() != "events")
        .filter_map(|leaf| Some((leaf, leaf.value.parse::<u64>().ok()?)))
        .max_by_key(|(_, count)| *count)?;
    // A node runs 250 pods at most, so more than that must be finished ones.
    let least = if leaf.key() == "pods" { 250 * failure.nodes.len().max(4) as u64 } else { PILE };
    let mut trace = found("pile", Certainty::Likely(9))
        .with("resource", &leaf.label)
        .with("amount", count)
        .with("finished", if leaf.key() == "pods" { "yes" } else { "" });
    trace.seen.proofs.push(crate::signals::Proof::field(counts, &leaf.path));
    // Objects of an add-on's API group are made on behalf of others of that group.
    let orders = failure.tracer.edits().iter().filter(|edit| {
        failure.graph[edit.id].kind.group() == leaf.label && failure.nearness(edit.time) >= 2
    });
    let trace = orders.max_by_key(|edit| edit.time).into_iter().fold(trace, |trace, edit| {
        trace.blaming(edit.id, None, failure).changed(edit.time, edit.manager.clone())
    });
    (count > least).then(|| trace.quoting(Some(clue)))
}
