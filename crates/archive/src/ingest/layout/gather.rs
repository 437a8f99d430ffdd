//! The paths of `oc adm must-gather` and its plug-ins, of `oc adm inspect` and of `hypershift dump`.

use super::{Role, container_log, journal, objects, output, stem, whole_journal};
use crate::Kind;

/// Folders in the root of a gather that are never the name of a namespace or an API group.
const TOPS: [&str; 5] = [
    "cluster-scoped-resources",
    "etcd_info",
    "host_service_logs",
    "namespaces",
    "pod_network_connectivity_check",
];

/// How the folder of a guest cluster begins.
const GUEST: &str = "hostedcluster-";

pub(super) fn role(parts: &[&str]) -> Option<Role> {
    Some(match parts {
        ["cluster-scoped-resources", rest @ ..] => resources(None, rest),
        ["namespaces", namespace, rest @ ..] if !rest.is_empty() && !TOPS.contains(namespace) => {
            namespaced(namespace, rest)
        }
        ["host_service_logs", _, file] => journal(file.split_once("_service.log")?.0, None),
        ["nodes", node, file] if file.contains("_logs_") => {
            journal(file.rsplit_once("_logs_")?.1.split('.').next()?, Some(node))
        }
        ["nodes", node, "dmesg"] => journal("dmesg", Some(node)),
        ["nodes", "debug"] => Role::Ignored,
        ["nodes", _, file] if !file.ends_with(".yaml") => Role::Ignored,
        ["etcd_info", file] => {
            stem(file).map_or(Role::Ignored, |name| output(Kind::new("etcd_info", name), "etcd"))
        }
        ["monitoring", "alerts.json"] | ["monitoring", "prometheus", "rules.json"] => Role::Alerts,
        ["monitoring", "prometheus", _, "active-targets.json"] => Role::Targets,
        ["monitoring", "prometheus" | "alertmanager", ..] => Role::Ignored,
        ["pod_network_connectivity_check", file] => objects(stem(file)?.parse().ok()?, None, true),
        ["worker.nodes.log"] => whole_journal(None),
        _ => return storage(parts),
    })
}

fn namespaced(namespace: &str, parts: &[&str]) -> Role {
    match parts {
        ["pods", pod, container, _, "logs", .., file]
        // The logging collector.
        | ["core", "pods", pod, container, "logs", file] => {
            container_log(namespace, pod, container, file)
        }
        ["core", "pods", "logs", file] => hosted_log(namespace, file),
        ["pods", _, file] if stem(file).is_some() => objects(Kind::POD, Some(namespace), false),
        [file] if stem(file).is_some_and(|stem| stem == namespace || stem == "namespace") => {
            objects(Kind::new("core", "namespaces"), None, false)
        }
        // The ODF plug-in saves `oc get -o yaml` without an extension.
        ["oc_output", file] if file.ends_with("_yaml") => Role::Unknown,
        [_] if namespace == "all" => Role::Unknown,
        _ => resources(Some(namespace), parts),
    }
}

fn resources(namespace: Option<&str>, parts: &[&str]) -> Role {
    let Some(name) = parts.last().and_then(|file| stem(file)) else { return Role::Ignored };
    match parts {
        [folder, ..]
            if TOPS.contains(folder) || ["monitoring", "nodes", "pods"].contains(folder) =>
        {
            Role::Ignored
        }
        ["oc_output" | "vms", ..] => Role::Unknown,
        ["crs", resource, _] => {
            resource.split_once('.').map_or(Role::Unknown, |(plural, group)| {
                objects(Kind::new(group, plural), namespace, false)
            })
        }
        [group, _] => objects(Kind::new(group, name), namespace, true),
        [group, plural, _] => objects(Kind::new(group, plural), namespace, false),
        _ => Role::Unknown,
    }
}

/// What the ODF plug-in adds.
fn storage(parts: &[&str]) -> Option<Role> {
    Some(match parts {
        // Only the commands in the table of kinds are read: others print keys.
        ["ceph", "must_gather_commands_json_output", file] => {
            let kind = Kind::new("ceph_info", file.split("_--").next()?);
            if kind.is_known() { output(kind, "ceph") } else { Role::Ignored }
        }
        ["ceph_logs", folder, _] => match folder.split_once('_') {
            Some(("journal", node)) => whole_journal(Some(node)),
            Some(("kernel", node)) => journal("dmesg", Some(node)),
            _ => Role::Ignored,
        },
        ["ceph", "must_gather_commands" | "logs", ..] | ["ceph_logs", _, ..] => Role::Ignored,
        _ => return None,
    })
}

/// `<pod>-<container>[-previous].log`. The pod's name is taken to end with what its controller
/// generated; the Pod objects have the last word after the pass.
fn hosted_log(namespace: &str, file: &str) -> Role {
    let name = file.trim_end_matches(".log").trim_end_matches("-previous");
    let words: Vec<&str> = name.split('-').collect();
    let is_random = |word: &str| word.chars().all(|c| "bcdfghjklmnpqrstvwxz2456789".contains(c));
    let first = |test: &dyn Fn(&str) -> bool| (1..words.len() - 1).find(|at| test(words[*at]));
    let end = first(&|word| word.len() == 5 && is_random(word))
        .or_else(|| first(&|word| word.len() > 5 && is_random(word)))
        .or_else(|| first(&|word| word.parse::<u32>().is_ok()))
        .map_or(words.len() - 1, |at| at + 1);
    container_log(namespace, &words[..end].join("-"), &words[end..].join("-"), file)
}

/// The folder of the guest cluster in a hosted control plane dump, if `path` lies in one.
pub(crate) fn guest_root(path: &str) -> Option<&str> {
    // This is asked of every path, and a search from the end is many times slower.
    path.contains(GUEST).then_some(())?;
    let (start, _) = path.rmatch_indices(GUEST).find(|(at, _)| {
        let around = &path[..*at];
        (around.is_empty() || around.ends_with('/')) && !around.contains("namespaces/")
    })?;
    Some(&path[..=start + path[start..].find('/')?])
}
