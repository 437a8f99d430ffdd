//! The facts about a cluster that every later stage shares.

use foldhash::HashMap;
use jiff::{SignedDuration, Timestamp};
use mustsee_archive::models::{
    ClusterOperator, ClusterVersion, Csr, CsrState, Node, Pod, StaticPodOperator, Update,
};
use mustsee_archive::{Gather, Kind, Object, ObjectFilter, Selection};
use rayon::prelude::*;

use super::products::{self, Product};
use super::{
    Edge, Event, Graph, Guests, Health, Id, Phase, Relation, Version, build, kinds, operators,
    without_generated,
};

const CURRENT_CONFIG: &str = "metadata.annotations.machineconfiguration.openshift.io/currentConfig";

pub(crate) struct Cluster<'a> {
    pub(crate) gather: &'a Gather,
    pub(crate) now: Option<Timestamp>,
    pub(crate) version: Option<ClusterVersion<'a>>,
    pub(crate) platform: Option<&'a str>,
    pub(crate) topology: Option<&'a str>,
    /// Sorted by name.
    pub(crate) nodes: Vec<Node<'a>>,
    pub(crate) operators: Vec<ClusterOperator<'a>>,
    pub(crate) products: Vec<&'static Product>,
    pub(crate) is_plain_kubernetes: bool,
    pub(crate) graph: Graph<'a>,
    pub(crate) guests: Guests,
    /// The Events that may be warnings.
    pub(crate) warnings: Vec<Event<'a>>,
    troubled_pods: Vec<Pod<'a>>,
    /// The position in `nodes` of each full name, and of each short host name.
    node_names: HashMap<&'a str, usize>,
    /// The pool and the Machine of each of `nodes`.
    node_homes: Vec<(&'a str, Option<&'a str>)>,
    open_requests: Vec<&'a Object>,
}

impl<'a> Cluster<'a> {
    /// What the engine itself reads. It is the same for any set of rules, so that no rule's
    /// result depends on another's.
    pub(crate) fn selection() -> Selection {
        let definitions = ObjectFilter::new(kinds::CRD).names_only();
        Selection::new()
            .errors()
            .audit()
            .all_kinds_except(kinds::BULKY)
            .objects(Self::original_versions())
            .objects(definitions)
            .objects(Self::warnings())
    }

    /// OLM copies each ClusterServiceVersion into every namespace.
    pub(crate) fn original_versions() -> ObjectFilter {
        ObjectFilter::new(kinds::CSV).without_words(["olm.copiedFrom"])
    }

    /// Most Events are Normal, and the word keeps those from being parsed.
    pub(crate) fn warnings() -> ObjectFilter {
        ObjectFilter::new(Kind::EVENT).words(["Warning"])
    }

    pub(crate) fn new(gather: &'a Gather) -> Self {
        let rows = build::rows(gather);
        // Joining the rows takes one thread, which leaves the others free for what the graph does not hold.
        let ((graph, guests), (warnings, open_requests)) = rayon::join(
            || build::graph(gather, rows),
            || (Event::all(gather, &Self::warnings()), open_requests(gather)),
        );
        let all = |kind| gather.objects(&ObjectFilter::new(kind));
        let infrastructure = all(Kind::INFRASTRUCTURE).next();
        let nodes: Vec<Node> =
            graph.of_kind(&Kind::NODE).filter_map(|id| graph.object(id)).map(Node::new).collect();
        let troubled = graph.of_kind(&Kind::POD).filter(|id| graph[*id].is_troubled);
        let troubled: Vec<&Object> = troubled.filter_map(|id| graph.object(id)).collect();
        let troubled_pods = troubled.into_par_iter().map(|pod| Pod::new(pod.brief())).collect();
        let names = nodes.iter().map(|node| node.object.name());
        let mut cluster = Self {
            gather,
            troubled_pods,
            graph,
            guests,
            products: products::found_in(gather),
            is_plain_kubernetes: false,
            warnings,
            open_requests,
            now: gather.collected_at(),
            version: all(Kind::CLUSTER_VERSION).next().map(ClusterVersion::new),
            platform: infrastructure.and_then(|object| {
                object.text("status.platformStatus.type").or(object.text("status.platform"))
            }),
            topology: infrastructure.and_then(|object| object.text("status.controlPlaneTopology")),
            // A full name comes later, and so wins over another node's short one.
            node_names: names.clone().map(short_name).zip(0..).chain(names.zip(0..)).collect(),
            node_homes: nodes.iter().map(home).collect(),
            nodes,
            operators: all(Kind::CLUSTER_OPERATOR).map(ClusterOperator::new).collect(),
        };
        cluster.is_plain_kubernetes = cluster.lacks_openshift();
        // An operator answers for whatever is unwell in its namespaces, listed in `relatedObjects` or not.
        let managed = |id: Id| {
            let operator = cluster.operator_of(cluster.graph[id].namespace.as_deref()?)?;
            Some((cluster.graph.find(&Kind::CLUSTER_OPERATOR, None, operator)?, id))
        };
        for (operator, id) in cluster.graph.unwell().filter_map(managed).collect::<Vec<_>>() {
            cluster.graph.connect(operator, Relation::Manages, id, "status.relatedObjects");
        }
        cluster
    }

    pub(crate) fn release(&self) -> Option<&'a str> {
        self.version.as_ref()?.version
    }

    pub(crate) fn release_number(&self) -> Option<Version> {
        self.release()?.parse().ok()
    }

    pub(crate) fn phase(&self) -> Option<Phase> {
        let all = &self.version.as_ref()?.history;
        let mut history = all.iter().filter(|update| !self.is_future(update.started));
        let is_done = |update: &Update| update.is_completed && !self.is_future(update.ended);
        Some(match is_done(history.next()?) {
            true => Phase::Settled,
            false if history.any(is_done) => Phase::Updating,
            false => Phase::Installing,
        })
    }

    /// When an install that has not finished began.
    pub(crate) fn install_start(&self) -> Option<Timestamp> {
        self.version
            .as_ref()?
            .history
            .last()?
            .started
            .filter(|_| self.phase() == Some(Phase::Installing))
    }

    /// When the install ended. What was created before that came with the platform.
    pub(crate) fn install_end(&self) -> Option<Timestamp> {
        self.version.as_ref()?.history.last()?.ended.filter(|end| !self.is_future(Some(*end)))
    }

    pub(crate) fn age(&self, time: Option<Timestamp>) -> Option<SignedDuration> {
        Some(self.now?.duration_since(time?).max(SignedDuration::ZERO))
    }

    /// Whether `time` is after the one at which the cluster is looked at, so that it has not happened yet.
    pub(crate) fn is_future(&self, time: Option<Timestamp>) -> bool {
        self.gather.is_rewound() && time > self.now
    }

    /// False when the age is not known.
    pub(crate) fn is_younger(&self, time: Option<Timestamp>, minutes: i64) -> bool {
        self.age(time).is_some_and(|age| age < SignedDuration::from_mins(minutes))
    }

    /// By its name, or by the short host name that journals use.
    pub(crate) fn node(&self, name: &str) -> Option<&Node<'a>> {
        self.nodes.get(*self.node_names.get(name)?)
    }

    /// Whether a machine config update has just taken a node out of service. One that has been out for longer is stuck.
    pub(crate) fn is_updating(&self, node: &str) -> bool {
        self.node(node).is_some_and(|node| {
            let cordon = node
                .object
                .list("spec.taints")
                .iter()
                .find(|taint| taint["key"] == "node.kubernetes.io/unschedulable");
            let began = cordon.and_then(|taint| taint["timeAdded"].as_str()?.parse().ok());
            node.object.text("metadata.annotations.machineconfiguration.openshift.io/state")
                == Some("Working")
                && self.is_younger(began, 30)
        })
    }

    pub(crate) fn operator(&self, name: &str) -> Option<&ClusterOperator<'a>> {
        self.operators.iter().find(|operator| operator.object.name() == name)
    }

    pub(crate) fn static_pod_operators(
        &self,
    ) -> impl Iterator<Item = (&'static operators::Operator, StaticPodOperator<'a>)> {
        let found = operators::static_pod().iter().filter_map(|about| {
            Some((about, self.gather.object(&about.resources[0], None, "cluster")?))
        });
        found
            .map(|(about, object)| (about, StaticPodOperator::new(object)))
            .filter(|(_, operator)| !operator.nodes.is_empty())
    }

    pub(crate) fn operator_of(&self, namespace: &str) -> Option<&'a str> {
        let only_claimant = || {
            let mut claimants =
                self.operators.iter().filter(|operator| operator.namespaces.contains(&namespace));
            claimants
                .next()
                .filter(|_| claimants.next().is_none() && namespace.starts_with("openshift-"))
                .map(|operator| operator.object.name())
        };
        operators::of_namespace(namespace).map(|operator| operator.name).or_else(only_claimant)
    }

    pub(crate) fn pool_of(&self, node: &str) -> Option<&'a str> {
        Some(self.node_homes[*self.node_names.get(node)?].0)
    }

    pub(crate) fn machine_of(&self, node: &str) -> Option<&'a str> {
        self.node_homes[*self.node_names.get(node)?].1
    }

    /// A pod's Deployment, DaemonSet, StatefulSet or Job, or else its name without what changes; and its node.
    pub(crate) fn placement(&self, namespace: &str, pod: &str) -> (String, Option<&str>) {
        let id = self.graph.find(&Kind::POD, Some(namespace), pod);
        let owner = id.and_then(|id| self.graph.owner(id)).map(|owner| &self.graph[owner]);
        let owner = owner.map(|owner| (owner.kind.name(), owner.name.as_str()));
        let node =
            id.and_then(|id| self.graph.node_of(id)).map(|node| self.graph[node].name.as_str());
        let workload = match owner {
            Some(("DaemonSet" | "StatefulSet", owner)) => owner,
            Some(("ReplicaSet" | "ReplicationController", owner)) => {
                owner.rsplit_once('-').map_or(owner, |(name, _)| name)
            }
            Some(("Job", owner)) => without_generated(owner),
            _ => without_generated(
                node.and_then(|node| pod.strip_suffix(node)?.strip_suffix('-')).unwrap_or(pod),
            ),
        };
        (workload.to_owned(), node)
    }

    /// A cut archive that has lost its ClusterVersion cannot tell install noise from trouble.
    pub(crate) fn can_judge_text(&self) -> bool {
        self.gather.is_complete() || self.version.is_some()
    }

    /// The pods that have anything to report, in brief.
    pub(crate) fn troubled_pods(&self) -> impl Iterator<Item = &Pod<'a>> {
        self.troubled_pods.iter()
    }

    /// Whether a failure at the far end of `edge` would show at the near end.
    pub(crate) fn passes_failure(&self, edge: &Edge) -> bool {
        let target = &self.graph[edge.to];
        match edge.relation {
            Relation::GrantedBy | Relation::Applies | Relation::MayUse => false,
            Relation::WaitsFor => true,
            // A node that only refuses its new configuration still runs its pods.
            Relation::RunsOn => {
                target.health == Health::Unwell
                    && self.node(&target.name).is_some_and(|node| {
                        !node.is_ready()
                            || node.object.conditions().any(|condition| {
                                condition.name.ends_with("Pressure") && condition.is_true()
                            })
                    })
            }
            Relation::Manages | Relation::Includes
                if target.kind == Kind::CLUSTER_OPERATOR || target.kind == Kind::NODE =>
            {
                target.health == Health::Unwell
            }
            _ => target.health != Health::Well && !target.is_finished,
        }
    }

    /// A node or Machine that was not collected has only its name to go by, and a mistake here could cost an etcd member.
    pub(crate) fn is_control_plane(&self, node: Option<&str>, machine: Option<&str>) -> bool {
        let is_named_so = |name: &str| name.contains("master") || name.contains("control-plane");
        let is_master = |name: &str| {
            let is_labelled = |id: super::Id| {
                let role =
                    self.graph[id].labels.get("machine.openshift.io/cluster-api-machine-role");
                role == Some("master")
                    || self.graph.owner(id).is_some_and(|owner| {
                        self.graph[owner].kind_name() == "ControlPlaneMachineSet"
                    })
            };
            is_named_so(name) || self.graph.named(name).any(is_labelled)
        };
        node.is_some_and(|name| {
            self.node(name).map_or_else(|| is_named_so(name), |node| node.is_master())
        }) || machine.is_some_and(is_master)
    }

    /// Whether etcd lacks a member, so that restarting another would cost its quorum.
    pub(crate) fn is_etcd_member_down(&self) -> bool {
        let is_member = |id: &Id| {
            let pod = &self.graph[*id];
            pod.namespace.as_deref() == Some("openshift-etcd")
                && pod.labels.get("app") == Some("etcd")
        };
        let degraded = self.operator("etcd").and_then(|etcd| etcd.degraded);
        self.nodes.iter().any(|node| node.is_master() && !node.is_ready())
            || self.graph.unwell().any(|id| is_member(&id))
            || degraded.is_some_and(|it| it.is_true() && it.message.contains("EtcdMembersDegraded"))
    }

    /// The row of an Event, if it is among the warnings.
    pub(crate) fn warning(&self, event: &Object) -> Option<&Event<'a>> {
        let key = (event.namespace(), event.name());
        let position = self
            .warnings
            .binary_search_by(|row| (row.object.namespace(), row.object.name()).cmp(&key));
        self.warnings.get(position.ok()?)
    }

    /// The certificate signing requests that are neither issued nor refused.
    pub(crate) fn open_requests(&self) -> impl Iterator<Item = Csr<'a>> {
        self.open_requests.iter().map(|object| Csr::new(object))
    }

    pub(crate) fn is_open_request(&self, request: &Object) -> bool {
        self.open_requests.binary_search_by_key(&request.name(), |open| open.name()).is_ok()
    }

    /// The other cluster that `id` describes, or whose control plane it is a part of.
    pub(crate) fn guest_of(&self, id: Id) -> Option<String> {
        let hosted = || self.graph[id].namespace.clone().filter(|own| self.guests.is_hosted(own));
        self.guests.described_by(id, &self.graph).or_else(hosted)
    }

    /// The operator that answers for a resource.
    pub(crate) fn operator_for(&self, id: Id) -> Option<&str> {
        let resource = &self.graph[id];
        match operators::of_resource(&resource.kind) {
            _ if resource.kind == Kind::CLUSTER_OPERATOR => Some(&resource.name),
            _ if resource.kind == Kind::POOL => Some("machine-config"),
            Some(operator) => Some(operator.name),
            None => self.operator_of(resource.namespace.as_deref()?),
        }
    }
}

fn open_requests(gather: &Gather) -> Vec<&Object> {
    let requests: Vec<&Object> = gather.candidates(&ObjectFilter::new(Kind::CSR)).collect();
    let is_open =
        |csr: &Object| matches!(Csr::new(csr).state, CsrState::Pending | CsrState::Approved);
    requests
        .into_par_iter()
        .filter(|csr| csr.peek(is_open, |is_open| *is_open) == Some(true))
        .collect()
}

fn short_name(host: &str) -> &str {
    host.split('.').next().unwrap_or(host)
}

/// The pool and the Machine of a node.
fn home<'a>(node: &Node<'a>) -> (&'a str, Option<&'a str>) {
    let machine = node.object.text("metadata.annotations.machine.openshift.io/machine");
    (pool_of(node), machine.and_then(|name| name.rsplit('/').next()))
}

/// The pool that rendered the node's configuration, or else the one of its role.
pub(super) fn pool_of<'a>(node: &Node<'a>) -> &'a str {
    let config = node.object.text(CURRENT_CONFIG);
    let rendered = config.and_then(|it| Some(it.strip_prefix("rendered-")?.rsplit_once('-')?.0));
    rendered.unwrap_or(if node.is_master() { "master" } else { "worker" })
}
