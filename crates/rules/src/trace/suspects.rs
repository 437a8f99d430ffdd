//! What changed just before, and which setting governs this error? Weighs each edit by how the
//! graph ties it to the failure, by whether the errors speak of it, and by when it was made.

use mustsee_archive::Kind;
use serde_json::Value;

use super::clues::Clue;
use super::echo::echo;
use super::edits::{Edit, is_rewritten};
use super::fields::{self, Leaf};
use super::{Certainty, Failure, Step, Trace, Tracer, rollout};
use crate::message::{ErrorClass, specificity};
use crate::model::{Graph, Id, Relation, kinds};

/// How directly an edited object bears on a failure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tie {
    None,
    /// It affects the whole cluster, or only the failure's symptoms.
    Loose,
    /// It configures the failing component.
    Governs,
    /// The failing object is it, belongs to it or uses it.
    Direct,
}

pub(super) fn tie(edit: &Edit, failure: &Failure) -> Tie {
    let (graph, id) = (&failure.graph, edit.id);
    let resource = &graph[id];
    let governs = edit.setting.map_or(&[][..], |setting| setting.governs());
    let is_in = |namespace: Option<&str>| {
        namespace.is_some_and(|namespace| failure.namespaces().contains(namespace))
    };
    let is_managed = || {
        failure
            .walk
            .back_from(id)
            .next()
            .is_some_and(|(_, relation, _)| relation == Relation::Manages)
    };
    let is_behind = |sufferer: Id| {
        let installers = graph
            .owners(sufferer)
            .chain([sufferer])
            .flat_map(|owner| graph.sources(owner, Relation::Installs).chain([owner]));
        installers
            .flat_map(|above| graph.sources(above, Relation::Installs).chain([above]))
            .any(|above| above == id)
            || graph.node_of(sufferer) == Some(id)
    };
    // What a governing object names, such as the Secret of an identity provider, governs too.
    let is_named_by_governor = || {
        graph.sources(id, Relation::Uses).any(|user| {
            super::settings::of(&graph[user]).iter().any(|setting| {
                setting.governs().iter().any(|name| failure.components.contains(name))
            })
        })
    };
    match () {
        _ if failure.walk.contains(id) && !is_managed() => Tie::Direct,
        _ if failure
            .about
            .iter()
            .chain(&failure.blames)
            .copied()
            .chain(failure.unwell().take(20))
            .any(is_behind) =>
        {
            Tie::Direct
        }
        _ if governs.iter().any(|name| failure.components.contains(name))
            || failure.walk.contains(id) =>
        {
            Tie::Governs
        }
        _ if failure.operator_for(id).is_some_and(|operator| {
            resource.namespace.is_none() && failure.components.contains(operator)
        }) =>
        {
            Tie::Governs
        }
        _ if governs.iter().any(|name| name == "namespace")
            && is_in(resource.namespace.as_deref()) =>
        {
            Tie::Governs
        }
        _ if resource.kind == kinds::NAMESPACE && is_in(Some(&resource.name)) => Tie::Governs,
        _ if resource.kind == Kind::NODE && failure.components.contains("scheduling") => {
            Tie::Governs
        }
        _ if is_named_by_governor() => Tie::Governs,
        _ if governs.iter().any(|name| name == "any" || failure.affected.contains(name))
            || is_in(resource.namespace.as_deref()) =>
        {
            Tie::Loose
        }
        _ => Tie::None,
    }
}

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let suffering: Vec<Id> =
        failure.about.iter().copied().chain(failure.unwell()).take(60).collect();
    let containers = failure
        .pods()
        .into_iter()
        .flat_map(|(_, pod)| pod.list("spec.containers"))
        .filter_map(|container| container["name"].as_str());
    let own_names: Vec<&str> = suffering
        .iter()
        .flat_map(|id| [Some(graph[*id].name.as_str()), graph[*id].namespace.as_deref()])
        .flatten()
        .chain(containers)
        .collect();
    let delivered = rollout::delivered(failure);
    let is_silence =
        failure.error().is_some_and(|error| ErrorClass::of(&error.text).is_transport());
    let is_timeout = failure.error().is_some_and(|error| error.text.contains("i/o timeout"));
    // Mounts and pulls are the node's traffic, which a pod's policies do not filter.
    let is_kubelets = ["volumes", "pulls"].iter().any(|name| failure.components.contains(*name));
    let weigh = |edit: &'_ Edit| {
        let (tie, nearness) = (tie(edit, failure), failure.nearness(edit.time));
        (tie > Tie::None || nearness >= 2).then_some(())?;
        (!is_kubelets || graph[edit.id].kind.name() != "NetworkPolicy").then_some(())?;
        let leaves =
            graph.object(edit.id)?.peek(|object| fields::leaves(object, &edit.field), |_| false)?;
        // Of a whole workload, only what is passed to its programs is a setting.
        let is_workload = edit.is_creation && kinds::WORKLOADS.contains(&graph[edit.id].kind);
        let is_passed = |leaf: &Leaf| {
            [".args", ".command", "].value"].iter().any(|end| leaf.label.ends_with(end))
        };
        // A timeout quotes its address whether or not the address is wrong, so that is no evidence against the
        // edit.
        let leaves: Vec<Leaf> = leaves
            .into_iter()
            .filter(|leaf| !is_workload || (is_passed(leaf) && !is_timeout))
            .collect();
        let echo = echo(edit, &leaves, &failure.clues, &own_names, graph);
        let was_delivered = delivered.objects.contains(&edit.id)
            || leaves.iter().any(|leaf| leaf.echo_in(&delivered.values).is_some());
        let score = tie as i32
            + nearness
            + echo.strength
            + i32::from(edit.manager.is_some())
            + 2 * i32::from(was_delivered)
            + i32::from(edit.field != ".");
        let is_tied = tie >= Tie::Governs;
        let certainty = match echo.strength {
            ..6 if nearness < 0 => return None,
            6.. => Certainty::Likely(score),
            4.. if is_tied || (tie == Tie::Loose && (nearness > 0 || edit.field != ".")) => {
                Certainty::Likely(score)
            }
            2.. if nearness >= 2
                && edit.setting.is_some()
                && (is_tied || (tie == Tie::Loose && nearness == 3)) =>
            {
                Certainty::Likely(score)
            }
            // An alert's description is the same stock text on every cluster.
            strength
                if strength < 4
                    && edit.is_undated
                    && echo.clue.is_some_and(|clue| clue.place.starts_with("alert ")) =>
            {
                return None;
            }
            // Nothing tells when it was set, so it may have been just now.
            2.. if (is_tied || tie == Tie::Loose && edit.field == ".") && edit.is_undated => {
                Certainty::Suspect(score)
            }
            1 if is_tied && edit.is_undated && graph.object(edit.id).is_some_and(is_rewritten) => {
                Certainty::Suspect(score)
            }
            // What changes the nodes can break the network of anything that runs on them.
            _ if nearness == 3 && tie < Tie::Governs && is_silence && changes_nodes(edit) => {
                Certainty::Suspect(score)
            }
            // A pod reads what it mounts only when it next starts.
            _ if nearness == 1
                && tie == Tie::Direct
                && edit.manager.is_some()
                && !needs_words(edit, &leaves) =>
            {
                Certainty::Suspect(score)
            }
            3.. if nearness >= 2 => Certainty::Likely(score),
            _ if nearness < 2 || needs_words(edit, &leaves) => return None,
            2.. if is_tied => Certainty::Likely(score),
            _ if was_delivered && is_tied => Certainty::Likely(score),
            // An error that says what is wrong, and says nothing of this edit, has another cause.
            _ if tie < Tie::Direct
                && failure.error().is_some_and(|error| error.specificity >= 4) =>
            {
                return None;
            }
            strength if is_tied || (strength > 0 && tie == Tie::Loose) => Certainty::Suspect(score),
            _ => return None,
        };
        Some((certainty, nearness, tie, echo))
    };
    let weighed = failure.tracer.edits().iter().filter_map(|edit| Some((edit, weigh(edit)?)));
    let (edit, (certainty, nearness, tie, echo)) =
        weighed.min_by_key(|(_, (certainty, ..))| std::cmp::Reverse(*certainty))?;
    let step = if nearness >= 2 { Step::RecentChange } else { Step::GoverningSetting };
    let way = match tie {
        Tie::Direct => failure.way_from(edit.id),
        _ => governed(edit, failure).into_iter().collect(),
    };
    let echoed = echo.clue.map(|clue| format!("The error from {} points at it", clue.place));
    let trace = blaming(edit, echo.leaf.as_ref(), step, certainty, failure.tracer);
    let timing = edit.time.zip(failure.onset).filter(|_| nearness >= 2).map(|(time, onset)| {
        match onset.duration_since(time) {
            span if span.as_secs() < 60 => "The failure began at about the same time".to_owned(),
            span => format!("The failure began {} later", crate::message::duration(span)),
        }
    });
    let error =
        echo.clue.filter(|clue| clue.specificity >= 0 || echo.strength >= 4).or(failure.error());
    // Time alone makes a certificate expire.
    (!error.is_some_and(|error| {
        ErrorClass::of(&error.text) == ErrorClass::Expiry
            && !edit.field.to_lowercase().contains("cert")
    }))
    .then_some(())?;
    Some(trace.quoting(error).via(way.into_iter().chain(timing).chain(echoed)))
}

fn changes_nodes(edit: &Edit) -> bool {
    edit.setting.is_some_and(|setting| {
        setting.path == "." && setting.governs().iter().any(|name| name == "nodes")
    })
}

/// Whether time and place alone say too little. Everything that fails was created at some time,
/// labels are put on all day, and going back to a default seldom hurts.
fn needs_words(edit: &Edit, leaves: &[Leaf]) -> bool {
    match edit.setting {
        Some(setting) => {
            let is_default = leaves
                .iter()
                .all(|leaf| leaf.value.is_empty() || setting.field.default.contains(&leaf.value));
            setting.field.needs_words
                || (edit.is_creation && setting.is_only_if_edited())
                || (is_default
                    && !setting.is_only_if_edited()
                    && !edit.field.contains("Selector")
                    && !edit.field.contains("Placement"))
        }
        None => edit.is_creation || is_bookkeeping(&edit.field),
    }
}

/// Labels and annotations that no part of the platform reads.
fn is_bookkeeping(field: &str) -> bool {
    field.starts_with("metadata.")
        && !["kubernetes.io/", "openshift.io/", "k8s.", "finalizers"]
            .iter()
            .any(|part| field.contains(part))
        || ["description", "display-name", "app.kubernetes.io/", "requester"]
            .iter()
            .any(|part| field.contains(part))
}

fn governed(edit: &Edit, failure: &Failure) -> Option<String> {
    let names = edit
        .setting?
        .governs()
        .iter()
        .filter(|name| failure.components.contains(*name) || failure.affected.contains(*name));
    let names: Vec<&String> = names.collect();
    let whom =
        if names.is_empty() { "the failing pods".into() } else { crate::message::list(&names) };
    Some(format!("{} bears on {whom}", failure.graph[edit.id]))
}

/// `leaf` is the one value in the edit that the error points at.
fn blaming<'a>(
    edit: &Edit,
    leaf: Option<&Leaf>,
    step: Step,
    certainty: Certainty,
    tracer: &Tracer<'_, 'a>,
) -> Trace<'a> {
    let cluster = tracer.cluster;
    let case = if matches!(certainty, Certainty::Suspect(_)) { "suspect" } else { "likely" };
    let is_whole = edit.field == "." || edit.field == "data";
    let field = leaf
        .filter(|_| is_whole)
        .map(|leaf| leaf.path.as_str())
        .or(Some(edit.field.as_str()).filter(|field| *field != "."));
    let mut leaves = cluster
        .graph
        .object(edit.id)
        .map(|object| fields::leaves(object, &edit.field))
        .unwrap_or_default();
    if let Some(leaf) = leaf.filter(|_| leaves.len() > 4) {
        let parent = leaf
            .label
            .rsplit_once('.')
            .map_or(leaf.label.as_str(), |(parent, _)| parent)
            .to_owned();
        leaves.retain(|other| other.label.starts_with(&parent));
    }
    leaves.sort_by_key(|other| (Some(other) != leaf, other.label.contains("Selector") && is_whole));
    let trace = Trace::new(step, case, certainty)
        .blaming(edit.id, field, cluster)
        .changed(edit.time, edit.manager.clone());
    let mut trace = trace
        .with("value", fields::listed(&leaves, &edit.field))
        .with("verb", if edit.is_creation { "created" } else { "changed" });
    trace.seen.remove("field");
    trace.seen.default("field", Some(&edit.field).filter(|_| !is_whole));
    trace.seen.default("focus", leaf.filter(|_| is_whole).map(Leaf::short_label));
    if leaves.is_empty() && cluster.graph[edit.id].kind != Kind::SECRET {
        trace.seen.set("value", "nothing");
    }
    described(trace, edit, &cluster.graph)
}

/// Adds what the table knows about the edit's field.
pub(super) fn described<'a>(mut trace: Trace<'a>, edit: &Edit, graph: &Graph) -> Trace<'a> {
    if let Some(setting) = edit.setting {
        trace.seen.set("does", &setting.field.does);
        trace.seen.default("disturbs", setting.object.risk.as_ref());
        let value = graph.object(edit.id).map(|object| object.get(setting.path));
        let is_removable = setting.field.optional && !value.is_some_and(has_several_entries);
        let pointer = is_removable.then(|| format!("/{}", setting.path.replace('.', "/")));
        trace.seen.default("pointer", pointer);
    }
    trace
}

/// Whether it lists several things, such as host names with their certificates. One of them is at fault, and removing
/// them all would break what the others serve.
fn has_several_entries(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.len() > 1 && items.iter().all(Value::is_object),
        Value::Object(fields) => fields.values().any(has_several_entries),
        _ => false,
    }
}

/// The edit that put `value` into a failing pod by way of an operator, with its field.
pub(super) fn origin<'f>(value: &str, failure: &'f Failure) -> Option<(&'f Edit, Leaf)> {
    let is_workload = |edit: &Edit| {
        kinds::WORKLOADS.contains(&failure.graph[edit.id].kind)
            || failure.graph[edit.id].kind == Kind::NODE
    };
    let tied = failure
        .tracer
        .edits()
        .iter()
        .filter(|edit| !is_workload(edit))
        .map(|edit| (tie(edit, failure), edit));
    let holding = tied.filter(|(tie, _)| *tie >= Tie::Governs).filter_map(|(tie, edit)| {
        let leaves = fields::leaves(failure.graph.object(edit.id)?, &edit.field);
        Some((
            tie,
            edit,
            leaves
                .into_iter()
                .find(|leaf| leaf.value == value || leaf.label.ends_with(&format!(".{value}")))?,
        ))
    });
    let is_source = |edit: &Edit| {
        edit.setting.is_none_or(|setting| {
            !setting.governs().iter().any(|name| name == "scheduling" || name == "namespace")
        })
    };
    holding
        .filter(|(_, edit, _)| is_source(edit))
        .max_by_key(|(tie, edit, _)| (*tie, edit.time))
        .map(|(_, edit, leaf)| (edit, leaf))
}

/// Errors that a component has logged ever since a change to its settings, and that speak of it,
/// while its status says nothing.
pub(super) fn silent<'a>(tracer: &Tracer<'_, 'a>) -> Vec<Trace<'a>> {
    let cluster = tracer.cluster;
    let recent = tracer.edits().iter().filter(|edit| {
        cluster.is_younger(edit.time, 24 * 60) && !cluster.is_younger(edit.time, 10)
    });
    let trace = |edit: &Edit| {
        let (time, setting) = edit.time.zip(edit.setting)?;
        let logs: Vec<_> = setting
            .governs()
            .iter()
            .flat_map(|operator| cluster.logs_of_operator(operator))
            .collect();
        let mut errors = cluster.fresh_errors(&logs, None);
        errors.retain(|error| {
            error.count >= 3
                && cluster.is_younger(error.last, 10)
                && error.onset.is_some_and(|onset| onset >= time)
                && specificity(&error.text) > 0
        });
        let clues: Vec<Clue> = errors.iter().map(|error| Clue::of_signal(error, cluster)).collect();
        let leaves = fields::leaves(cluster.graph.object(edit.id)?, &edit.field);
        let echo = Some(echo(edit, &leaves, &clues, &[], &cluster.graph))
            .filter(|echo| echo.strength >= 4)?;
        let trace = blaming(
            edit,
            echo.leaf.as_ref(),
            Step::RecentChange,
            Certainty::Likely(echo.strength),
            tracer,
        )
        .quoting(echo.clue);
        Some(
            trace
                .suffered_by(echo.clue?.subject?, Some(time), cluster)
                .via([format!("The errors in {} began after it", echo.clue?.place)]),
        )
    };
    recent.filter_map(trace).collect()
}
