//! Where did this value come from? Compares a failing pod with its template, to find what admission added.

use mustsee_archive::Object;
use mustsee_archive::models::Pod;
use serde_json::Value;

use super::clues::Clue;
use super::{Certainty, Failure, Step, Trace, fields, suspects};
use crate::message::has_word;
use crate::model::{Id, Selector, kinds};

/// Those that OpenShift installs begin so.
const STANDARD_SCCS: [&str; 10] = [
    "anyuid",
    "hostaccess",
    "hostmount-anyuid",
    "hostnetwork",
    "insights-runtime",
    "machine-api-termination",
    "nested-container",
    "node-exporter",
    "nonroot",
    "privileged",
];

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    failure.pods().into_iter().find_map(|(id, pod)| {
        let owners = failure.graph.owners(id).filter_map(|owner| failure.graph.object(owner));
        let template = owners
            .map(|owner| owner.get("spec.template.spec"))
            .find(|template| template.is_object());
        let trace = limit_range(pod, failure)
            .or_else(|| constraint(id, pod, failure))
            .or_else(|| selector(pod, template, failure))
            .or_else(|| webhook(id, pod, template?, failure));
        let trace = trace
            .map(|trace| trace.via([format!("Admission applied it to {}", failure.graph[id])]))
            .or_else(|| own_value(id, pod, failure))?;
        Some(
            trace
                .with("victim", &failure.graph[failure.graph.workload_of(id)])
                .via(failure.way_from(id)),
        )
    })
}

fn proven<'a>(case: &str) -> Trace<'a> {
    Trace::new(Step::InjectedValue, case, Certainty::Proven)
}

fn limit_range<'a>(pod: &'a Object, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    const FIELD: &str = "metadata.annotations.kubernetes.io/limit-ranger";
    // It reads `LimitRanger plugin set: cpu, memory request for container a; memory limit for container a`.
    let supplied: Vec<&str> = pod.text(FIELD)?.split(';').collect();
    let range = failure.graph.in_namespace(&kinds::LIMIT_RANGE, pod.namespace()).next();
    let effects = [
        ("memory", "limit", "oomkilled"),
        ("memory", "request", "insufficient memory"),
        ("cpu", "request", "insufficient cpu"),
        ("ephemeral-storage", "limit", "ephemeral"),
        ("cpu", "limit", "probe failed"),
    ];
    effects.into_iter().find_map(|(resource, sort, phrase)| {
        let (clue, view) = (failure.saying(&[phrase])?, Pod::new(pod));
        let suffers = |name: &str| {
            view.containers
                .iter()
                .find(|own| own.name == name)
                .is_none_or(|own| !own.is_ready || own.restarts > 0)
        };
        let part = supplied.iter().find(|part| {
            has_word(part, resource)
                && has_word(part, sort)
                && part.rsplit(' ').next().is_some_and(suffers)
        })?;
        let container = pod
            .list("spec.containers")
            .iter()
            .find(|container| container["name"].as_str() == part.rsplit(' ').next())?;
        let amount = container["resources"][format!("{sort}s")][resource].as_str()?;
        // A low CPU limit only may be why a probe is slow.
        let trace = if phrase == "probe failed" {
            Trace::new(Step::InjectedValue, "limit-range", Certainty::Suspect(8))
        } else {
            proven("limit-range")
        };
        let mut trace = trace
            .with("resource", format!("{resource} {sort}"))
            .with("amount", amount)
            .with("container", container["name"].as_str()?);
        trace.seen.proofs.push(crate::signals::Proof::field(pod, FIELD));
        let trace = match range {
            Some(range) => trace.blaming(range, Some("spec.limits"), failure),
            None => trace.blaming_unseen(&kinds::LIMIT_RANGE, pod.namespace(), None),
        };
        Some(trace.quoting(Some(clue)))
    })
}

/// Of the SCCs that a pod's account may use, admission tries those of highest priority first.
fn constraint<'a>(id: Id, pod: &'a Object, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    const FIELD: &str = "metadata.annotations.openshift.io/scc";
    let (graph, name) = (&failure.graph, pod.text(FIELD)?);
    let clue = failure.saying(&[
        "runasnonroot",
        "permission denied",
        "not permitted",
        "read-only file system",
        "non-root",
        "as root",
    ])?;
    let scc = graph.find(&kinds::SCC, None, name);
    let object = scc.and_then(|id| graph.object(id));
    let is_edited = failure.tracer.edits().iter().any(|edit| Some(edit.id) == scc);
    let is_standard = name.starts_with("restricted")
        || STANDARD_SCCS.iter().any(|standard| name.starts_with(standard));
    let is_requested = pod.text("metadata.annotations.openshift.io/required-scc") == Some(name);
    let priority =
        object.and_then(|scc| scc.get("priority").as_i64()).filter(|priority| *priority > 0);
    let is_foreign = !is_requested
        && (priority.is_some() || failure.operator_for(id).is_some())
        && (!is_standard || (name == "anyuid" && clue.text.contains("runAsNonRoot")));
    (is_foreign || (is_standard && is_edited)).then_some(())?;
    let mut trace = proven(if is_foreign { "scc" } else { "scc-edited" });
    trace.seen.default("strategy", object.map(|scc| fields::shown(scc, "runAsUser")));
    trace.seen.default("priority", priority);
    let trace = match scc {
        Some(scc) => {
            trace.blaming(scc, priority.filter(|_| is_foreign).map(|_| "priority"), failure)
        }
        None => trace.blaming_unseen(&kinds::SCC, None, Some(name)),
    };
    Some(trace.proved_by(id, FIELD, failure).quoting(Some(clue)))
}

fn selector<'a>(
    pod: &'a Object,
    template: Option<&Value>,
    failure: &Failure<'_, '_, 'a>,
) -> Option<Trace<'a>> {
    const OF_NAMESPACE: &str = "metadata.annotations.openshift.io/node-selector";
    let (graph, clue) = (
        &failure.graph,
        failure.saying(&["node affinity/selector", "node selector", "nodeaffinity"])?,
    );
    let namespace = graph.find(&kinds::NAMESPACE, None, pod.namespace()?);
    // The namespace's annotation replaces the cluster's default, even when it is empty.
    let (source, field) = match namespace.filter(|id| {
        graph.object(*id).is_some_and(|namespace| namespace.get(OF_NAMESPACE).is_string())
    }) {
        Some(namespace) => (namespace, OF_NAMESPACE),
        None => (graph.find(&kinds::SCHEDULER, None, "cluster")?, "spec.defaultNodeSelector"),
    };
    let keys = graph
        .object(source)?
        .text(field)?
        .split(',')
        .filter_map(|pair| pair.split('=').next())
        .map(str::trim);
    let is_added = |key: &str| {
        !pod.get("spec.nodeSelector")[key].is_null()
            && template.is_none_or(|template| template["nodeSelector"][key].is_null())
    };
    let whole = Selector::of_map(pod.get("spec.nodeSelector"));
    let wishes = crate::model::Wishes::of_spec(pod.get("spec"));
    let has_place = graph.of_kind(&mustsee_archive::Kind::NODE).any(|node| {
        wishes
            .obstacle(graph, node)
            .is_none_or(|obstacle| obstacle == crate::model::Obstacle::OutOfService)
    });
    (keys.clone().any(is_added) && !has_place).then(|| {
        proven("selector")
            .with("selector", whole)
            .with("namespace", pod.namespace().unwrap_or(""))
            .blaming(source, Some(field), failure)
            .quoting(Some(clue))
    })
}

fn webhook<'a>(
    id: Id,
    pod: &'a Object,
    template: &Value,
    failure: &Failure<'_, '_, 'a>,
) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let (own, view) = (fields::leaves_of(template), Pod::new(pod));
    let is_failing = |leaf: &fields::Leaf| {
        let is_down = |container: &mustsee_archive::models::Container| {
            container.waiting.is_some_and(|waiting| waiting.reason != "PodInitializing")
                || container.restarts > 2
        };
        leaf.label.ends_with("].image")
            && view.containers.iter().any(|container| {
                is_down(container) && leaf.label.contains(&format!("[{}]", container.name))
            })
    };
    let is_added = |leaf: &fields::Leaf| {
        let is_usual = [
            "kube-api-access",
            "imagePullSecrets",
            "nodeName",
            "securityContext",
            "serviceAccount",
            "persistentVolumeClaim",
            "hostname",
            "subdomain",
            "affinity",
            "tolerations",
        ]
        .iter()
        .any(|part| leaf.label.contains(part));
        !is_usual && !own.is_empty() && !leaf.is_among(&own)
    };
    let is_echoed = |leaf: &fields::Leaf| {
        !leaf.label.ends_with("].name")
            && failure.own_clues().any(|clue| leaf.echo_in(&clue.text).is_some())
    };
    // Only a ReplicaSet's template is sure to be the one that the pod was made from.
    graph.owner(id).filter(|owner| graph[*owner].kind == kinds::REPLICA_SET)?;
    let added = fields::leaves(pod, "spec")
        .into_iter()
        .map(|leaf| fields::Leaf { label: leaf.label.trim_start_matches("spec.").into(), ..leaf })
        .filter(is_added)
        .find(|leaf| is_failing(leaf) || is_echoed(leaf))?;
    let namespace = graph
        .find(&kinds::NAMESPACE, None, pod.namespace()?)
        .map(|id| graph[id].labels.clone())
        .unwrap_or_default();
    let applies = |webhook: &Value| {
        let takes_pods = webhook["rules"].as_array().into_iter().flatten().any(|rule| {
            rule["resources"]
                .as_array()
                .is_some_and(|names| names.iter().any(|name| name == "pods" || name == "*"))
        });
        takes_pods
            && Selector::of(&webhook["namespaceSelector"]).matches(&namespace)
            && Selector::of(&webhook["objectSelector"]).matches(&graph[id].labels)
    };
    let configurations = graph.of_kind(&kinds::MUTATING_WEBHOOKS).filter(|id| {
        graph.object(*id).is_some_and(|object| object.list("webhooks").iter().any(applies))
    });
    let configuration = configurations.max_by_key(|id| graph[*id].created)?;
    let trace = Trace::new(Step::InjectedValue, "webhook", Certainty::Likely(13))
        .with("added", format!("{}={}", added.label, added.shown()));
    Some(
        trace
            .blaming(configuration, None, failure)
            .proved_by(id, &added.path, failure)
            .quoting(failure.error()),
    )
}

/// A value of the pod's own that the error is about, followed back to the configuration that it was copied from.
fn own_value<'a>(id: Id, pod: &'a Object, failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    const CUES: [(&str, &[&str]); 8] = [
        ("Probe.httpGet.path", &["probe failed with statuscode: 404"]),
        ("Probe.httpGet.scheme", &["http response to https client", "malformed http response"]),
        ("].securityContext.readOnlyRootFilesystem", &["read-only file system"]),
        ("].resources.limits.memory", &["oomkilled"]),
        (
            "].image",
            &["manifest unknown", "name unknown", "invalid reference format", "exec format error"],
        ),
        (
            "].resources.limits.ephemeral-storage",
            &["ephemeral local storage usage exceeds", "exceeded its local ephemeral"],
        ),
        ("emptyDir.sizeLimit", &["usage of emptydir volume"]),
        ("].command", &["executable file not found"]),
    ];
    let (graph, view, workload) = (&failure.graph, Pod::new(pod), failure.graph.workload_of(id));
    let is_sound = |leaf: &fields::Leaf| {
        view.containers.iter().any(|container| {
            container.is_ready
                && container.restarts == 0
                && leaf.label.contains(&format!("ontainers[{}]", container.name))
        })
    };
    let leaves = fields::leaves(pod, "spec");
    let (leaf, clue) = CUES
        .iter()
        .find_map(|(end, phrases)| {
            let clue = failure
                .saying(phrases)
                .filter(|clue| clue.is_own && !clue.text.contains("Mirrors also failed"))?;
            Some((leaves.iter().find(|leaf| leaf.label.ends_with(end) && !is_sound(leaf))?, clue))
        })
        .or_else(|| stray_probe(&leaves, failure))?;
    let trace = |certainty| {
        Trace::new(Step::InjectedValue, "own", certainty)
            .with("added", format!("{}={}", leaf.short_label(), leaf.shown()))
            .with(
                "ports",
                if leaf.label.contains("Probe.") {
                    crate::message::list(&fields::declared_ports(&leaves))
                } else {
                    String::new()
                },
            )
            .quoting(Some(clue))
    };
    match suspects::origin(&leaf.value, failure) {
        Some((edit, source)) => {
            let trace = trace(Certainty::Likely(13)).with("focus", source.short_label()).blaming(
                edit.id,
                Some(&source.path),
                failure,
            );
            Some(
                suspects::described(trace, edit, graph)
                    .via([format!("{} passes it on to {}", graph[edit.id], graph[workload])]),
            )
        }
        // The platform's own values are right, so there the cause lies elsewhere.
        None if failure.operator_for(id).is_some() || graph.object(workload).is_none() => None,
        None => {
            let field = if workload == id {
                leaf.path.clone()
            } else {
                format!("spec.template.{}", leaf.path)
            };
            Some(trace(Certainty::Likely(3)).blaming(workload, Some(&field), failure))
        }
    }
}

/// A probe that is refused on a port which its container does not declare.
fn stray_probe<'l, 'f, 'a>(
    leaves: &'l [fields::Leaf],
    failure: &'f Failure<'_, '_, 'a>,
) -> Option<(&'l fields::Leaf, &'f Clue<'a>)> {
    let declared = fields::declared_ports(leaves);
    let mut strays = leaves.iter().filter(|leaf| {
        leaf.label.contains("Probe.")
            && leaf.key() == "port"
            && !declared.is_empty()
            && !declared.contains(&&leaf.value)
    });
    strays.find_map(|leaf| {
        Some((leaf, failure.saying(&[&format!(":{}: connect: connection refused", leaf.value)])?))
    })
}
