//! What is the difference between the version that fails and the one before it?

use mustsee_archive::{Kind, Object};

use super::edits::is_by_hand;
use super::fields::{self, Leaf, leaves_of, squeezed};
use super::{Certainty, Failure, Step, Trace};
use crate::message::list;
use crate::model::{Health, Id, Relation, kinds, operators};

/// A part of a pod template, with the phrases of the errors that it gives.
const CUES: [(&str, &[&str]); 8] = [
    ("limits.memory", &["oomkilled", "out of memory"]),
    ("requests.", &["insufficient", "quota"]),
    ("Probe", &["probe failed"]),
    ("].image", &["pull", "exec format"]),
    (
        "securityContext",
        &["permission denied", "not permitted", "runasnonroot", "read-only", "security"],
    ),
    ("].args", &["flag", "usage", "argument"]),
    ("].command", &["executable", "no such file"]),
    ("olume", &["mount", "no such file"]),
];

/// A value of the new version, with what it replaced.
struct Difference {
    leaf: Leaf,
    was: Option<String>,
    is_removed: bool,
}

fn differences(old: &[Leaf], new: &[Leaf]) -> Vec<Difference> {
    let (added, removed): (Vec<&Leaf>, Vec<&Leaf>) = (
        new.iter().filter(|leaf| !leaf.is_among(old)).collect(),
        old.iter().filter(|leaf| !leaf.is_among(new)).collect(),
    );
    let changed = added.iter().map(|leaf| Difference {
        leaf: (*leaf).clone(),
        was: removed.iter().find(|old| old.label == leaf.label).map(|old| old.shown()),
        is_removed: false,
    });
    let gone = removed.iter().filter(|leaf| added.iter().all(|new| new.label != leaf.label));
    let all = changed.chain(gone.map(|leaf| Difference {
        leaf: (*leaf).clone(),
        was: None,
        is_removed: true,
    }));
    all.filter(|difference| !difference.leaf.label.ends_with("].name")).collect()
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (label, value) = (&self.leaf.label, self.leaf.shown());
        match &self.was {
            _ if self.is_removed => write!(f, "{label}={value} is gone"),
            Some(was) => write!(f, "{label} went from {was} to {value}"),
            None => write!(f, "{label}={value} is new"),
        }
    }
}

/// A failing ReplicaSet that is its Deployment's newest, with the one before it.
fn replaced(failure: &Failure) -> Option<(Id, Id, Id, Vec<Difference>)> {
    let graph = &failure.graph;
    let deployments = failure
        .pods()
        .into_iter()
        .map(|(pod, _)| failure.graph.workload_of(pod))
        .chain(failure.reached(&kinds::DEPLOYMENT));
    deployments
        .filter(|id| graph[*id].kind == kinds::DEPLOYMENT && graph[*id].health != Health::Well)
        .find_map(|deployment| {
            let mut sets: Vec<Id> = graph
                .targets(deployment, Relation::Owns)
                .filter(|id| graph[*id].kind == kinds::REPLICA_SET)
                .collect();
            sets.sort_by_key(|id| graph[*id].created);
            let [.., old, new] = sets[..] else { return None };
            let template = |id| Some(leaves_of(graph.object(id)?.get("spec.template.spec")));
            let is_recent = failure.nearness(graph[new].created) >= 2;
            Some((deployment, old, new, differences(&template(old)?, &template(new)?)))
                .filter(|(.., found)| is_recent && !found.is_empty())
        })
}

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let (deployment, old, new, mut differences) = replaced(failure)?;
    let pointing = |difference: &Difference| {
        let leaf = &difference.leaf;
        let cued = CUES
            .iter()
            .filter(|(part, _)| leaf.label.contains(part))
            .find_map(|(_, phrases)| failure.saying(phrases));
        failure
            .own_clues()
            .find(|clue| {
                leaf.echo_in(&clue.text).is_some() || leaf.is_named_in(&squeezed(&clue.text))
            })
            .or(cued)
    };
    differences.sort_by_key(|difference| pointing(difference).is_none());
    let clue = pointing(&differences[0]);
    let hand = graph
        .object(deployment)?
        .changes()
        .into_iter()
        .filter(|change| is_by_hand(&change.manager))
        .max_by_key(|change| change.time);
    // An operator's workload changes only when its configuration or the release does, so the culprit is there.
    let is_operated =
        graph.owner(deployment).is_some() || failure.operator_for(deployment).is_some();
    (hand.is_some() || !is_operated).then_some(())?;
    let certainty = if clue.is_some() {
        Certainty::Likely(12)
    } else if differences.len() <= 3 {
        Certainty::Likely(7)
    } else {
        Certainty::Suspect(7)
    };
    let shown: Vec<String> = differences.iter().take(3).map(ToString::to_string).collect();
    let field = format!("spec.template.spec.{}", differences[0].leaf.path);
    let trace = Trace::new(Step::RecentChange, "rollout", certainty)
        .blaming(deployment, Some(&field), failure)
        .changed(graph[new].created, hand.map(|hand| hand.manager));
    let steps = [
        format!("{} replaced {}", graph[new], graph[old]),
        "The failure began with the new pods".to_owned(),
    ];
    Some(
        trace
            .with("difference", list(&shown))
            .with("focus", &differences[0].leaf.label)
            .quoting(clue.or(failure.error()))
            .via(steps),
    )
}

/// What has just been rolled out to the failing component.
#[derive(Default)]
pub(super) struct Delivery {
    /// The objects that contributed the new parts of a node's configuration.
    pub(super) objects: Vec<Id>,
    /// The values that are new in a pod template or a static pod revision.
    pub(super) values: String,
}

pub(super) fn delivered(failure: &Failure) -> Delivery {
    let new_values =
        replaced(failure).into_iter().flat_map(|(.., found)| found).chain(revisions(failure));
    let values: Vec<String> = new_values
        .filter(|difference| !difference.is_removed)
        .map(|difference| difference.leaf.value)
        .collect();
    Delivery { objects: machine_configs(failure), values: values.join(" ") }
}

fn revisions(failure: &Failure) -> Vec<Difference> {
    let failing =
        failure.static_pod_operators().filter(|(about, _)| failure.components.contains(about.name));
    let compared = failing.filter_map(|(about, operator): (&operators::Operator, _)| {
        let config = |revision: i64| {
            failure
                .gather
                .object(&Kind::CONFIG_MAP, Some(&about.namespace()), &format!("config-{revision}"))
                .map(|map| fields::leaves(map, "data"))
        };
        Some(differences(&config(operator.latest - 1)?, &config(operator.latest)?))
    });
    compared.flatten().collect()
}

/// The MachineConfigs, or what they were generated from, whose parts a failing node is being given.
fn machine_configs(failure: &Failure) -> Vec<Id> {
    let graph = &failure.graph;
    let config = |name: Option<&str>| {
        graph
            .object(graph.find(&kinds::MACHINE_CONFIG, None, name?)?)
            .map(|config: &Object| fields::leaves(config, "spec"))
    };
    let of_nodes =
        failure.reached(&Kind::NODE).flat_map(|node| graph.sources(node, Relation::Includes));
    let pools = failure
        .reached(&Kind::POOL)
        .chain(of_nodes)
        .take(1)
        .filter_map(|pool| Some((pool, graph.object(pool)?)));
    let contributors = pools.filter_map(|(pool, object)| {
        let new = differences(
            &config(object.text("status.configuration.name"))?,
            &config(object.text("spec.configuration.name"))?,
        );
        let contributes = move |source: &Id| {
            let own = config(Some(&graph[*source].name)).unwrap_or_default();
            new.iter().any(|difference| !difference.is_removed && difference.leaf.is_among(&own))
        };
        Some(
            graph
                .of_kind(&kinds::MACHINE_CONFIG)
                .filter(move |id| !graph[*id].name.starts_with("rendered-") && *id != pool)
                .filter(contributes),
        )
    });
    let maker = |source: Id| {
        let owner =
            graph.object(source).and_then(|config| config.text("metadata.ownerReferences.0.name"));
        owner.into_iter().flat_map(|name| graph.named(name)).chain([source]).collect::<Vec<_>>()
    };
    contributors.flatten().flat_map(maker).collect()
}
