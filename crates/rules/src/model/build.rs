//! Makes the graph from a gather.

use std::collections::HashMap;

use mustsee_archive::models::Node;
use mustsee_archive::{Gather, Kind, ObjectFilter};
use rayon::prelude::*;

use super::cluster::pool_of;
use super::references::Reference;
use super::row::Row;
use super::{
    Cluster, Graph, Guests, Health, Id, Labels, Presence, Relation, Resource, Selector, Wishes,
    ceph, edges, kinds, without_generated,
};

/// The trees of a kind with no more objects than this are kept, since rules read most of them.
const FEW: usize = 40;

pub(super) fn rows(gather: &Gather) -> Vec<Row<'_>> {
    let mut objects = Vec::new();
    for kind in gather.kinds().filter(|kind| !kinds::is_report(kind)) {
        let filter = if *kind == kinds::CSV {
            Cluster::original_versions()
        } else {
            ObjectFilter::new(kind.clone()).names_only()
        };
        let all: Vec<_> = gather.candidates(&filter).collect();
        let keep = all.len() <= FEW;
        objects.extend(all.into_iter().map(|object| (object, keep)));
    }
    objects
        .par_iter()
        .filter_map(|(object, keep)| {
            Row::of(if *object.kind() == Kind::NODE { object.brief() } else { object }, *keep)
        })
        .collect()
}

pub(super) fn graph<'a>(gather: &'a Gather, rows: Vec<Row<'a>>) -> (Graph<'a>, Guests) {
    let (mut graph, mut stated) =
        (Graph::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
    for Row { resource, owner, references, selector, aliases } in rows {
        let id = graph.add(resource);
        graph.aliases.extend(aliases.into_iter().map(|alias| (alias, id)));
        stated.push((id, owner, references, selector));
    }
    let mut selectors = Vec::new();
    for (id, owner, references, selector) in stated {
        add_owner(&mut graph, gather, id, owner);
        for reference in references {
            let to = resolve(&mut graph, gather, &reference);
            graph.connect(id, reference.relation, to, &reference.field);
        }
        selectors.extend(selector.map(|selector| (id, selector)));
    }
    add_selected_pods(&mut graph, selectors);
    for (from, relation, to, field) in unstated_edges(&graph) {
        graph.connect(from, relation, to, field);
    }
    ceph::connect(gather, &mut graph);
    let guests = Guests::of(&graph, gather.kinds());
    for (from, relation, to) in edges::of_products(&graph, &guests) {
        graph.connect(from, relation, to, "status");
    }
    graph.shrink_to_fit();
    (graph, guests)
}

fn resolve(graph: &mut Graph, gather: &Gather, reference: &Reference) -> Id {
    let Reference { kind, namespace, name, .. } = reference;
    // The owner of a namespaced object may be cluster-wide.
    let cluster_wide =
        || graph.find(kind, None, name).filter(|_| reference.relation == Relation::Owns);
    graph.find(kind, namespace.as_deref(), name).or_else(cluster_wide).unwrap_or_else(|| {
        // Copied ClusterServiceVersions are not kept, and must-gather-clean drops objects from their lists.
        let is_absent = gather.has_list(kind, namespace.as_deref())
            && *kind != kinds::CSV
            && !gather.is_cleaned()
            && gather.object(kind, namespace.as_deref(), name).is_none();
        let presence = if is_absent { Presence::Absent } else { Presence::NotCollected };
        graph.add(Resource::new(kind.clone(), namespace.as_deref(), name, presence))
    })
}

fn add_owner(graph: &mut Graph, gather: &Gather, id: Id, owner: Option<Reference>) {
    let owner = owner.map(|owner| resolve(graph, gather, &owner));
    owner.into_iter().for_each(|owner| graph.connect(owner, Relation::Owns, id, "metadata.name"));
    // Where the chain of owners breaks off, names have to do.
    let top = owner.unwrap_or(id);
    let is_loose = graph[top].kind == Kind::POD
        || (graph[top].kind == kinds::REPLICA_SET && graph.object(top).is_none());
    let workload = graph.workload_named_like(graph[top].namespace.as_deref(), &graph[top].name);
    if !is_loose || graph.owner(top).is_some() {
        return;
    }
    // Only a Deployment's pods end in two generated parts, and messages call them by its name.
    let (name, stem) = (&graph[id].name, without_generated(&graph[id].name));
    let unseen = (name[stem.len()..].matches('-').count() == 2).then(|| {
        Resource::new(
            kinds::DEPLOYMENT,
            graph[id].namespace.as_deref(),
            stem,
            Presence::NotCollected,
        )
    });
    if let Some(workload) = workload.or_else(|| Some(graph.add(unseen?))) {
        graph.connect(workload, Relation::Owns, top, "metadata.name");
    }
}

fn add_selected_pods(graph: &mut Graph, selectors: Vec<(Id, Selector)>) {
    let mut pods: HashMap<Option<String>, Vec<Id>> = HashMap::new();
    graph
        .of_kind(&Kind::POD)
        .for_each(|pod| pods.entry(graph[pod].namespace.clone()).or_default().push(pod));
    for (id, selector) in selectors {
        let near = pods.get(&graph[id].namespace).into_iter().flatten().copied();
        let selected: Vec<Id> = near.filter(|pod| selector.matches(&graph[*pod].labels)).collect();
        selected.iter().for_each(|pod| graph.connect(id, Relation::Selects, *pod, "spec.selector"));
        if graph[id].kind == kinds::SERVICE {
            let endpoints =
                graph.find(&kinds::ENDPOINTS, graph[id].namespace.as_deref(), &graph[id].name);
            let by_pods = selected
                .iter()
                .map(|pod| graph[*pod].health)
                .min_by_key(|health| *health != Health::Well);
            let health = endpoints.map(|endpoints| graph[endpoints].health).or(by_pods);
            graph.set_health(id, health.unwrap_or_default());
        }
    }
}

/// The edges that follow from several objects together.
fn unstated_edges(graph: &Graph) -> Vec<(Id, Relation, Id, &'static str)> {
    let objects = |kind: &Kind| graph.of_kind(kind).filter_map(|id| Some((id, graph.object(id)?)));
    let mut edges = Vec::new();
    for version in graph.of_kind(&Kind::CLUSTER_VERSION) {
        edges.extend(
            graph
                .of_kind(&Kind::CLUSTER_OPERATOR)
                .map(|to| (version, Relation::Includes, to, "status")),
        );
    }
    for (node, object) in objects(&Kind::NODE) {
        let pool = graph.find(&Kind::POOL, None, pool_of(&Node::new(object)));
        edges.extend(pool.map(|pool| (pool, Relation::Includes, node, "spec.nodeSelector")));
    }
    for (route, object) in objects(&kinds::ROUTE) {
        let routers = object
            .list("status.ingress")
            .iter()
            .filter_map(|ingress| ingress["routerName"].as_str());
        let controllers = routers.filter_map(|name| {
            graph.find(&kinds::INGRESS_CONTROLLER, Some("openshift-ingress-operator"), name)
        });
        edges.extend(controllers.map(|to| (route, Relation::AdmittedBy, to, "status.ingress")));
    }
    // What a plan has failed to finish cannot run.
    for plan in
        graph.of_kind(&kinds::INSTALL_PLAN).filter(|plan| graph[*plan].health == Health::Unwell)
    {
        edges.extend(
            graph
                .targets(plan, Relation::Installs)
                .map(|version| (version, Relation::Uses, plan, "metadata.name")),
        );
    }
    // A guard pod does nothing but probe the static pod on its node.
    for guard in graph.unwell().filter(|id| graph[*id].kind == Kind::POD) {
        let guarded = graph[guard].name.split_once("-guard-").and_then(|(stem, node)| {
            graph.find(&Kind::POD, graph[guard].namespace.as_deref(), &format!("{stem}-{node}"))
        });
        edges.extend(guarded.map(|to| (guard, Relation::Calls, to, "spec")));
    }
    for controller in graph.of_kind(&kinds::INGRESS_CONTROLLER) {
        let routers = graph.find(
            &kinds::DEPLOYMENT,
            Some("openshift-ingress"),
            &format!("router-{}", graph[controller].name),
        );
        edges.extend(routers.map(|to| (controller, Relation::Owns, to, "metadata.name")));
    }
    for (binding, object) in
        objects(&kinds::ROLE_BINDING).chain(objects(&kinds::CLUSTER_ROLE_BINDING))
    {
        let accounts = object.list("subjects").iter().filter_map(|subject| {
            graph.find(
                &kinds::ACCOUNT,
                subject["namespace"].as_str().or(object.namespace()),
                subject["name"].as_str()?,
            )
        });
        edges.extend(
            accounts.map(|account| (account, Relation::GrantedBy, binding, "metadata.name")),
        );
    }
    let pending =
        graph.unwell().filter(|id| graph[*id].kind == Kind::POD && graph.node_of(*id).is_none());
    for (pod, wishes) in pending.filter_map(|pod| Some((pod, Wishes::of_pod(graph, pod)?))) {
        let nodes = graph
            .of_kind(&Kind::NODE)
            .filter(|node| wishes.obstacle(graph, *node).is_some_and(|found| found.is_passing()));
        let would_suit = |machine: &Id| {
            let labels = graph
                .object(*machine)
                .map(|machine| Labels::of(machine.get("spec.metadata.labels")));
            graph[*machine].health == Health::Unwell
                && labels.is_some_and(|labels| wishes.would_accept(graph, &labels))
        };
        let places = nodes.chain(graph.of_kind(&Kind::MACHINE).filter(would_suit));
        edges.extend(places.take(FEW).map(|to| (pod, Relation::WaitsFor, to, "spec")));
    }
    edges
}
