//! What a draft is about, in the graph and by name.

use std::collections::{BTreeMap, BTreeSet};

use mustsee_archive::Kind;

use crate::message::words;
use crate::model::{Cluster, Health, Id, Layer, Relation, kinds};
use crate::report::{Subject, subject};
use crate::signals::{MessageId, Survey};
use crate::signatures::{Observation, Rule, Weight};
use crate::spec::{Role, Shared};

/// The texts of further matches name the same things again.
const MOST_TEXTS: usize = 50;

#[derive(Default)]
pub(super) struct Concerns<'a> {
    /// The objects that suffer.
    pub(super) about: BTreeSet<Id>,
    /// The objects that its messages hold responsible.
    pub(super) blames: BTreeSet<Id>,
    /// Its messages, each with where the rule's phrase stands.
    pub(super) messages: BTreeMap<MessageId<'a>, usize>,
    /// What `explains` can join on.
    pub(super) scopes: BTreeSet<(Shared, String)>,
    /// For inputs without the objects: what it is directly about, and what owns that.
    pub(super) own: BTreeSet<Subject>,
    pub(super) owners: BTreeSet<Subject>,
    /// Whether it is about the install or update as a whole.
    pub(super) is_release: bool,
}

/// Workloads of any kind share one name, since a pod's owner may be known by name only.
fn by_name(kind: &str, namespace: Option<&str>, name: &str) -> Subject {
    let is_workload = ["Deployment", "DaemonSet", "StatefulSet"].contains(&kind);
    subject(if is_workload { "workload" } else { kind }, namespace, name)
}

impl<'a> Concerns<'a> {
    pub(super) fn of(rule: &Rule, matches: &[Observation<'a>], cluster: &Survey) -> Self {
        let mut concerns = Self::default();
        let guest = matches.first().and_then(|seen| seen.get("guest"));
        concerns.scopes.insert((Shared::Cluster, guest.unwrap_or("").to_owned()));
        concerns.scopes.extend(guest.map(|name| (Shared::Guest, name.to_owned())));
        // What fails in another cluster takes down none of this one's operators.
        let affected = rule.affects.iter().filter(|_| guest.is_none());
        concerns.scopes.extend(affected.clone().map(|name| (Shared::Operator, name.clone())));
        concerns.owners.extend(affected.map(|name| by_name("ClusterOperator", None, name)));
        matches.iter().for_each(|seen| concerns.take_in(rule, seen, cluster));
        let in_words = matches.iter().take(MOST_TEXTS).flat_map(|seen| {
            cluster
                .graph
                .mentioned(seen.get("last_words").unwrap_or(&seen.text), seen.get("namespace"))
        });
        // A general rule, such as "operator degraded", quotes only one of its object's messages. The others may
        // name the cause.
        let signals = concerns
            .about
            .iter()
            .filter(|_| rule.role == Role::Symptom)
            .flat_map(|id| cluster.signals_of(*id));
        let in_signals = signals
            .filter(|signal| signal.is_message() && signal.is_failure())
            .take(MOST_TEXTS)
            .flat_map(|signal| signal.blames(cluster));
        let named: Vec<Id> =
            in_words.chain(in_signals).filter(|id| !concerns.about.contains(id)).collect();
        // A refused eviction names the pod, but it is the pod's budget that refuses.
        let unevicted = matches.iter().filter_map(|seen| {
            cluster.graph.find(
                &mustsee_archive::Kind::POD,
                seen.get("blocked_in"),
                seen.get("blocked")?,
            )
        });
        let budgets = unevicted.flat_map(|pod| cluster.graph.sources(pod, Relation::Selects));
        concerns.blames.extend(budgets.filter(|id| cluster.graph[*id].kind == kinds::BUDGET));
        concerns.blames.extend(named);
        let is_installer = |seen: &Observation| {
            seen.get("unit") == Some("installer") || seen.get("kind") == Some("ClusterVersion")
        };
        concerns.is_release = rule.role != Role::Cause
            && (rule.id.starts_with("install-") || matches.iter().all(is_installer));
        concerns
    }

    pub(super) fn scope(&self, wanted: Shared) -> impl Iterator<Item = &str> {
        self.scopes.iter().filter(move |(sort, _)| *sort == wanted).map(|(_, name)| name.as_str())
    }

    fn take_in(&mut self, rule: &Rule, seen: &Observation<'a>, cluster: &Cluster) {
        self.messages.extend(seen.message_id.clone().map(|id| (id, seen.offset)));
        let namespace = seen.own("namespace");
        let mut objects = seen.subjects.clone();
        objects.extend(seen.own("pod").map(|pod| subject("Pod", namespace, pod)));
        let workload = seen.own("workload").map(|name| by_name("workload", namespace, name));
        // Further subjects, such as the Secret that a request is for, bring their own operators.
        let namespaces: Vec<&str> = namespace
            .into_iter()
            .chain(seen.subjects.iter().filter_map(|subject| subject.namespace.as_deref()))
            .collect();
        let operators: Vec<&str> = seen
            .own("operator")
            .into_iter()
            .chain(namespaces.iter().filter_map(|namespace| cluster.operator_of(namespace)))
            .collect();
        let nodes: Vec<&str> = seen
            .own("node")
            .into_iter()
            .chain(words(&seen.text).filter_map(|word| named_node(word, cluster)))
            .collect();
        let pools = seen
            .own("pool")
            .into_iter()
            .chain(nodes.iter().filter_map(|node| cluster.pool_of(node)))
            .collect();
        let machine =
            seen.own("machine").map(|name| subject("Machine", Some("openshift-machine-api"), name));

        for (sort, names) in [
            (Shared::Pool, pools),
            (Shared::Node, nodes),
            (Shared::Namespace, namespaces),
            (Shared::Operator, operators.clone()),
        ] {
            self.scopes.extend(names.into_iter().map(|name| (sort, name.to_owned())));
        }
        let named =
            |object: &Subject| by_name(&object.kind, object.namespace.as_deref(), &object.name);
        self.scopes.extend(
            objects
                .iter()
                .chain(&workload)
                .chain(&machine)
                .map(|object| (Shared::Object, named(object).to_string())),
        );
        if seen.weight == Weight::Remark {
            return;
        }
        // A pod's failure is no failure of its node, but a node's own shows in its journal and its daemons.
        objects.extend(
            seen.own("node")
                .filter(|_| rule.layer <= Layer::Node)
                .map(|node| subject("Node", None, node)),
        );
        self.owners.extend(
            workload
                .into_iter()
                .chain(operators.iter().map(|name| by_name("ClusterOperator", None, name))),
        );
        self.own.extend(objects.iter().map(named));
        let graph = &cluster.graph;
        // Alerts have no common label for what they are about.
        let labels = seen
            .values
            .iter()
            .filter(|(name, _)| name.starts_with("label_") && seen.subjects.is_empty());
        self.about.extend(
            labels
                .flat_map(|(_, value)| graph.named(value))
                .filter(|id| graph[*id].health == Health::Unwell),
        );
        let in_graph = |object: &Subject| {
            let is_generated = object.kind == Kind::POD.name() || object.kind == "ReplicaSet";
            graph.find_subject(object).or_else(|| {
                graph
                    .workload_named_like(object.namespace.as_deref(), &object.name)
                    .filter(|_| is_generated)
            })
        };
        // A rule that does not know the cause lists further subjects as places to look for it.
        let further = if rule.role == Role::Cause { 0..0 } else { 1..seen.subjects.len() };
        for (position, id) in objects
            .iter()
            .enumerate()
            .filter_map(|(position, object)| Some((position, in_graph(object)?)))
        {
            if further.contains(&position) { &mut self.blames } else { &mut self.about }.insert(id);
        }
    }
}

/// The node that a word names, by itself or as the end of a static pod's name.
fn named_node<'a>(word: &str, cluster: &Cluster<'a>) -> Option<&'a str> {
    let mut tails =
        std::iter::once(word).chain(word.match_indices('-').map(|(at, _)| &word[at + 1..]));
    tails
        .find_map(|tail| cluster.node(tail).filter(|_| tail.len() > 3))
        .map(|node| node.object.name())
}
