//! Where may it run? Works out, node by node, what keeps a pod or a node's daemon away.

use mustsee_archive::{Kind, Object};

use super::{Certainty, Failure, Step, Trace, suspects};
use crate::message::{has_word, list};
use crate::model::{
    Health, Id, Labels, Obstacle, Relation, Requests, Selector, Wishes, kinds, quantity,
};

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let pods = failure.pods();
    let mut pending = pods.iter().filter(|(_, pod)| {
        pod.condition("PodScheduled").is_some_and(|scheduled| scheduled.reason == "Unschedulable")
    });
    // With only some of the nodes, one that fits may be among the rest.
    (failure.gather.has_list(&Kind::NODE, None)
        || failure.nodes.iter().any(|node| node.is_master()))
    .then_some(())?;
    pending
        .find_map(|(id, pod)| unplaced(*id, pod, failure))
        .or_else(|| pods.iter().find_map(|(id, _)| absent_daemon(*id, failure)))
}

fn names(nodes: impl IntoIterator<Item = Id>, failure: &Failure) -> String {
    list(&nodes.into_iter().map(|node| &failure.graph[node].name).collect::<Vec<_>>())
}

fn unplaced<'a>(pod: Id, object: &'a Object, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let (graph, wishes) = (&failure.graph, Wishes::of_pod(&failure.graph, pod)?);
    let verdicts: Vec<(Id, Option<Obstacle>)> =
        graph.of_kind(&Kind::NODE).map(|node| (node, wishes.obstacle(graph, node))).collect();
    let having = |test: fn(&Option<Obstacle>) -> bool| -> Vec<_> {
        verdicts.iter().filter(|(_, obstacle)| test(obstacle)).collect()
    };
    let is_reserved = |taint: &str| {
        taint.starts_with("node-role.kubernetes.io/master")
            || taint.starts_with("node-role.kubernetes.io/control-plane")
    };
    let workload = failure.graph.workload_of(pod);
    let proven = |case| {
        let trace = Trace::new(Step::NoPlaceToRun, case, Certainty::Proven)
            .with("victim", &graph[workload]);
        trace.quoting(failure.saying(&["nodes are available"])).via(failure.way_from(pod))
    };
    // The wish may have come from the configuration of the workload's operator.
    let wished_by =
        |trace: Trace<'a>, value: &str, field: &str| match suspects::origin(value, failure) {
            Some((edit, leaf)) => suspects::described(
                trace.with("focus", &leaf.label).blaming(edit.id, Some(&leaf.path), failure),
                edit,
                graph,
            )
            .via([format!("{} passes it on to {}", graph[edit.id], graph[workload])]),
            None => trace.blaming(
                workload,
                Some(&format!(
                    "{}spec.{field}",
                    if workload == pod || field == "replicas" { "" } else { "spec.template." }
                )),
                failure,
            ),
        };

    let fitting: Vec<Id> = having(Option::is_none).into_iter().map(|(node, _)| *node).collect();
    let out = having(|obstacle| obstacle == &Some(Obstacle::OutOfService));
    let mut tainted = having(|obstacle| matches!(obstacle, Some(Obstacle::Taint { .. })));
    tainted.retain(|(_, obstacle)| !matches!(obstacle, Some(Obstacle::Taint { taint, .. }) if is_reserved(taint)));
    let is_cordoned = |node: &Id| {
        graph[*node].health == Health::Well
            && graph.object(*node).is_some_and(|node| node.get("spec.unschedulable") == true)
    };
    if let Some(node) = out
        .iter()
        .map(|(node, _)| *node)
        .find(is_cordoned)
        .filter(|node| !failure.is_updating(&graph[*node].name))
    {
        let nodes = names(out.iter().map(|(node, _)| *node).filter(is_cordoned), failure);
        return Some(proven("cordoned").with("nodes", nodes).blaming(
            node,
            Some("spec.unschedulable"),
            failure,
        ));
    }
    let is_new = |node: Id| {
        failure.tracer.edits().iter().any(|edit| {
            edit.id == node && edit.field == "spec.taints" && failure.nearness(edit.time) >= 2
        })
    };
    if let Some((node, Some(Obstacle::Taint { taint, position }))) = tainted
        .iter()
        .find(|(node, _)| is_new(*node))
        .or(tainted.first().filter(|_| fitting.is_empty() && out.is_empty()))
    {
        let trace = proven("taint")
            .with("taint", taint)
            .with("nodes", names(tainted.iter().map(|(node, _)| *node), failure));
        let key = taint.split(['=', ':']).next().unwrap_or(taint);
        let is_aimed_there = object.get("spec.nodeSelector").as_object().is_some_and(|selector| {
            selector
                .keys()
                .any(|key| key != "kubernetes.io/os" && key != "node-role.kubernetes.io/worker")
        });
        let selector_key = object
            .get("spec.nodeSelector")
            .as_object()
            .and_then(|selector| selector.keys().find(|key| *key != "kubernetes.io/os"))
            .map_or(key, String::as_str);
        return Some(match is_aimed_there && !is_new(*node) {
            true => wished_by(
                trace.proved_by(*node, &format!("spec.taints.{position}.key"), failure),
                selector_key,
                "tolerations",
            ),
            false => trace.blaming(*node, Some("spec.taints"), failure),
        });
    }
    if !fitting.is_empty() {
        return crowded(pod, object, &fitting, failure).map(|(trace, value, field)| {
            wished_by(trace.with("victim", &graph[workload]), &value, field)
        });
    }
    // A node that is down, or a Machine that never became one, is then what to look at.
    (out.is_empty() && graph.targets(pod, Relation::WaitsFor).next().is_none()).then_some(())?;
    if let Some((_, Some(Obstacle::Volume(volume, label)))) =
        having(|obstacle| matches!(obstacle, Some(Obstacle::Volume(..)))).first()
    {
        let confined = verdicts.iter().find_map(|(_, obstacle)| match obstacle {
            Some(Obstacle::Label(label)) => Some(label.to_string()),
            _ => None,
        });
        let trace =
            proven("volume").with("label", label).with("wish", confined.unwrap_or_default());
        return Some(trace.blaming(*volume, Some("spec.nodeAffinity"), failure));
    }
    let unmet = verdicts.iter().filter_map(|(_, obstacle)| {
        if let Some(Obstacle::Label(label)) = obstacle { Some(label) } else { None }
    });
    let holders = |label: &&crate::model::Requirement| {
        graph.of_kind(&Kind::NODE).filter(|node| label.holds(&graph[*node].labels)).count()
    };
    let label = unmet.min_by_key(holders)?;
    // Where there is no worker at all, that is the failure.
    (label.key != "node-role.kubernetes.io/worker" || holders(&label) > 0).then_some(())?;
    let trace = proven(if holders(&label) == 0 { "label" } else { "labels" })
        .with("label", label)
        .with("selector", Selector::of_map(object.get("spec.nodeSelector")));
    let would_supply = |set: &Id| {
        graph.object(*set).is_some_and(|set| {
            set.get("spec.replicas") == 0
                && label.holds(&Labels::of(set.get("spec.template.spec.metadata.labels")))
        })
    };
    Some(match graph.of_kind(&kinds::MACHINE_SET).find(would_supply) {
        Some(set) => trace.with("case", "no-machines").blaming(set, Some("spec.replicas"), failure),
        None => wished_by(
            trace,
            &label.key,
            if object.get("spec.nodeSelector")[&label.key].is_null() {
                "affinity"
            } else {
                "nodeSelector"
            },
        ),
    })
}

/// Nodes suit the pod, but have no room for it. With the value that asks for too much, and its field.
fn crowded<'a>(
    pod: Id,
    object: &'a Object,
    fitting: &[Id],
    failure: &Failure<'_, '_, 'a>,
) -> Option<(Trace<'a>, String, &'static str)> {
    let graph = &failure.graph;
    let proven = |case, clue| {
        Trace::new(Step::NoPlaceToRun, case, Certainty::Proven)
            .with("nodes", names(fitting.iter().copied(), failure))
            .quoting(Some(clue))
    };
    type Amount = fn(Requests) -> f64;
    let amounts: [(&str, Amount); 2] =
        [("cpu", |requests| requests.cpu), ("memory", |requests| requests.memory)];
    for (name, amount) in amounts {
        let Some(clue) = failure.saying(&[&format!("insufficient {name}")]) else { continue };
        let allocatable = |node: &Id| {
            Some((quantity(&graph.object(*node)?.get("status.allocatable")[name])?, *node))
        };
        let (largest, node) =
            fitting.iter().filter_map(allocatable).max_by(|a, b| a.0.total_cmp(&b.0))?;
        if amount(graph[pod].requests) > largest {
            let asked = object
                .list("spec.containers")
                .iter()
                .map(|container| &container["resources"]["requests"][name]);
            let asked = asked
                .max_by(|a, b| quantity(a).unwrap_or(0.0).total_cmp(&quantity(b).unwrap_or(0.0)))?
                .as_str()?;
            let largest = graph.object(node)?.get("status.allocatable")[name].as_str()?;
            return Some((
                proven("too-large", clue)
                    .with("resource", name)
                    .with("asked", asked)
                    .with("largest", largest),
                asked.to_owned(),
                "containers",
            ));
        }
    }
    let apart = "spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution.0.topologyKey";
    let by_affinity = failure
        .saying(&["pod anti-affinity"])
        .zip(object.text(apart))
        .map(|(clue, key)| (clue, key, "anti-affinity"));
    let (clue, key, why) = by_affinity.or_else(|| {
        Some((failure.saying(&["free ports"])?, "kubernetes.io/hostname", "use of host ports"))
    })?;
    let domains: std::collections::BTreeSet<_> =
        fitting.iter().filter_map(|node| graph[*node].labels.get(key)).collect();
    let replicas = graph
        .object(failure.graph.workload_of(pod))?
        .get("spec.replicas")
        .as_u64()
        .filter(|replicas| *replicas as usize > domains.len())?;
    let all_are_up = graph.of_kind(&Kind::NODE).all(|node| graph[node].health == Health::Well)
        && graph.of_kind(&Kind::MACHINE).all(|machine| graph[machine].health == Health::Well);
    let trace = proven("anti-affinity", clue)
        .with("why", why)
        .with("replicas", replicas)
        .with("domains", domains.len())
        .with("key", key);
    all_are_up.then(|| (trace, replicas.to_string(), "replicas"))
}

/// A storage driver that a pod needs on its node, but whose DaemonSet keeps away from there.
fn absent_daemon<'a>(pod: Id, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let (graph, node) = (&failure.graph, failure.graph.node_of(pod)?);
    let (driver, clue) = failure.reached(&kinds::CSI_DRIVER).find_map(|id| {
        Some((
            &graph[id].name,
            failure.own_clues().find(|clue| has_word(&clue.text, &graph[id].name))?,
        ))
    })?;
    let runs_there = |set: Id| {
        graph.targets(set, Relation::Owns).any(|daemon| graph.node_of(daemon) == Some(node))
    };
    let providers: Vec<_> = graph
        .of_kind(&kinds::DAEMON_SET)
        .filter_map(|set| Some((set, graph.object(set)?.get("spec.template.spec"))))
        .filter(|(_, spec)| spec.to_string().contains(driver.as_str()))
        .collect();
    (!providers.iter().any(|(set, _)| runs_there(*set))).then_some(())?;
    providers.into_iter().find_map(|(set, spec)| {
        let (field, reason) = match Wishes::of_spec(spec).obstacle(graph, node)? {
            Obstacle::Taint { taint, .. } => {
                ("tolerations", format!("does not tolerate the taint {taint}"))
            }
            Obstacle::Label(label) => ("nodeSelector", format!("asks for the label {label}")),
            _ => return None,
        };
        let trace = Trace::new(Step::NoPlaceToRun, "daemon", Certainty::Proven)
            .with("driver", driver)
            .with("reason", reason)
            .with("nodes", &graph[node].name);
        let trace = trace
            .with("victim", &graph[pod])
            .blaming(set, Some(&format!("spec.template.spec.{field}")), failure)
            .proved_by(node, "spec", failure);
        Some(trace.quoting(Some(clue)).via([
            format!("{} provides the driver {driver}", graph[set]),
            format!("{} runs on {}, which lacks it", graph[pod], graph[node]),
        ]))
    })
}
