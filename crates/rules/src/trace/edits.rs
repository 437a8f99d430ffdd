//! What people have set or changed in a cluster, as against what the platform did itself.

use std::collections::HashSet;

use jiff::Timestamp;
use mustsee_archive::{Change, Kind, Object};
use rayon::prelude::*;

use super::settings::{self, Setting};
use super::{Tracer, fields};
use crate::model::{Cluster, Id, Resource, kinds, last_write, overlaps};

pub(crate) struct Edit {
    pub(crate) id: Id,
    /// `.` for the whole object.
    pub(crate) field: String,
    pub(super) setting: Option<Setting>,
    /// Unknown where the gather has no `managedFields`.
    pub(crate) time: Option<Timestamp>,
    pub(crate) manager: Option<String>,
    /// Whether the time of the edit is wholly unknown. Otherwise `managedFields` at least show that it was not
    /// recent.
    pub(super) is_undated: bool,
    /// Whether `time` is when the object was created.
    pub(crate) is_creation: bool,
}

/// The clients that act for a person, by how the names of their field managers begin.
const TOOLS: [&str; 16] = [
    "ansible",
    "argocd",
    "before-first-apply",
    "config-policy",
    "curl",
    "flux",
    "hashicorp",
    "helm",
    "k9s",
    "kubectl",
    "kustomize",
    "mozilla",
    "node-fetch",
    "openapi-generator",
    "python",
    "terraform",
];

/// How the names of the platform's own field managers begin.
const PLATFORM: [&str; 8] =
    ["catalog", "cluster-", "etcd-", "kube-", "machine", "oauth-", "olm", "openshift-"];

pub(super) fn is_by_hand(manager: &str) -> bool {
    let manager = manager.to_ascii_lowercase();
    ["oc", "oc.exe"].contains(&manager.as_str())
        || TOOLS.iter().any(|tool| manager.starts_with(tool))
}

/// Kinds whose objects only controllers write.
fn is_generated(resource: &Resource) -> bool {
    const KINDS: [&str; 9] = [
        "ControllerConfig",
        "CustomResourceDefinition",
        "Endpoints",
        "ImageStream",
        "InstallPlan",
        "Lease",
        "Pod",
        "ReplicaSet",
        "templates",
    ];
    KINDS.contains(&resource.kind.name()) || resource.name.starts_with("rendered-")
}

pub(super) fn all(tracer: &Tracer) -> Vec<Edit> {
    let (cluster, graph) = (tracer.cluster, &tracer.cluster.graph);
    // Whoever wrote during the install belongs to the platform.
    let mut platform = HashSet::new();
    let mut candidates = Vec::new();
    let written = graph.ids().filter(|id| !is_generated(&graph[*id]));
    let written: Vec<(Id, &Object)> =
        written.filter_map(|id| Some((id, graph.object(id)?))).collect();
    let changes: Vec<Vec<Change>> =
        written.par_iter().map(|(_, object)| object.changes()).collect();
    for ((id, object), changes) in written.into_iter().zip(changes) {
        let early = changes
            .iter()
            .filter(|change| change.time.is_some() && !is_after_install(change.time, cluster));
        platform.extend(early.map(|change| change.manager.clone()));
        let may_be_edited = changes.is_empty()
            || changes.iter().any(|change| is_by_hand(&change.manager))
            || is_platform_configuration(&graph[id])
            || !settings::of(&graph[id]).is_empty();
        candidates.extend(may_be_edited.then_some((id, object, changes)));
    }
    candidates
        .iter()
        .flat_map(|(id, object, changes)| of_object(*id, object, changes, &platform, tracer))
        .collect()
}

/// Whether the object's spec has been written again since it was created.
pub(super) fn is_rewritten(object: &Object) -> bool {
    object.peek(|parsed| parsed.get("metadata.generation").as_u64() > Some(1), |_| false)
        == Some(true)
}

fn is_platform_configuration(resource: &Resource) -> bool {
    resource.kind.group().ends_with("config.openshift.io")
}

fn is_after_install(time: Option<Timestamp>, cluster: &Cluster) -> bool {
    // What the installer is given is in place within minutes.
    let began = || cluster.install_start()?.checked_add(jiff::SignedDuration::from_mins(20)).ok();
    // Without a ClusterVersion, the oldest node tells when the install was.
    let oldest = || {
        cluster
            .nodes
            .iter()
            .filter_map(|node| node.object.created())
            .min()?
            .checked_add(jiff::SignedDuration::from_mins(45))
            .ok()
    };
    time.zip(cluster.install_end().or_else(began).or_else(oldest))
        .is_some_and(|(time, end)| time > end)
}

fn of_object(
    id: Id,
    object: &Object,
    changes: &[Change],
    platform: &HashSet<String>,
    tracer: &Tracer,
) -> Vec<Edit> {
    let cluster = tracer.cluster;
    let (resource, settings) = (&cluster.graph[id], settings::of(&cluster.graph[id]));
    // Add-on operators write their own objects all day, so they count only for what the platform reads.
    let is_foreign = |change: &&Change| {
        let is_stranger = || {
            !platform.contains(&change.manager)
                && !PLATFORM.iter().any(|start| change.manager.starts_with(start))
        };
        let is_read_by_platform = is_platform_configuration(resource)
            || settings.iter().any(|setting| setting.path == ".");
        is_by_hand(&change.manager)
            || (is_read_by_platform && is_stranger() && is_after_install(change.time, cluster))
    };
    let writes: Vec<(&Change, Vec<String>)> =
        changes.iter().filter(is_foreign).map(|change| (change, change.fields())).collect();
    if writes.is_empty() && settings.is_empty() && !changes.is_empty() {
        return Vec::new();
    }
    let created = resource.created.or_else(|| object.peek(Object::created, |_| false)?);
    let is_added = is_after_install(created, cluster)
        && (changes.is_empty() || !writes.is_empty())
        && cluster.graph.owner(id).is_none()
        && !is_made_by_platform(object);
    let edit = |field: &str, setting: Option<Setting>| {
        let own = writes.iter().filter(|(_, owned)| {
            owned.iter().any(|owned| is_content(owned) && (field == "." || overlaps(owned, field)))
        });
        let write = own.map(|(change, _)| change).max_by_key(|change| change.time);
        let written =
            write.and_then(|write| write.time).or_else(|| announced(setting?, object, tracer));
        // Without a ClusterVersion the end of the install is unknown. A write at the moment of creation still
        // counts as the creation.
        let is_creation = (is_added || (cluster.version.is_none() && written.is_some()))
            && written
                .zip(created)
                .is_none_or(|(written, created)| written.duration_since(created).as_secs() < 5);
        let time = written.or(created.filter(|_| is_added));
        Edit {
            id,
            field: field.to_owned(),
            setting,
            time,
            manager: write.map(|write| write.manager.clone()),
            is_undated: false,
            is_creation,
        }
    };
    let is_set = |setting: &Setting| {
        object.peek(
            |parsed| {
                fields::leaves(parsed, setting.path).iter().any(|leaf| {
                    !setting.field.default.contains(&leaf.value)
                        && (!leaf.value.is_empty() || leaf.label.contains('/'))
                })
            },
            |_| false,
        ) == Some(true)
    };
    let counts = |edit: &Edit| match edit.setting {
        Some(setting) if setting.field.harmless => false,
        // Without `managedFields`, a generation beyond the first is the only sign of an edit.
        Some(setting) if setting.path == "." && changes.is_empty() && edit.time.is_none() => {
            is_rewritten(object)
        }
        Some(setting) if setting.path == "." || setting.is_only_if_edited() => {
            edit.time.is_some()
                && (!edit.is_creation || resource.kind == Kind::SECRET || is_set(&setting))
        }
        Some(setting) => is_set(&setting) || (edit.time.is_some() && !edit.is_creation),
        None => true,
    };
    let mut edits: Vec<Edit> =
        settings.iter().map(|setting| edit(setting.path, Some(*setting))).filter(counts).collect();
    edits.iter_mut().for_each(|edit| {
        edit.is_undated = edit.time.is_none()
            && (changes.is_empty()
                || (edit.field != "." && last_write(object, &edit.field).is_none()))
    });
    let is_in_table = |field: &&String| {
        settings.iter().any(|setting| setting.path == "." || overlaps(field, setting.path))
    };
    let others = writes
        .iter()
        .flat_map(|(_, owned)| owned)
        .filter(|field| is_content(field) && !is_in_table(field));
    let mut others: Vec<Edit> =
        others.map(|field| edit(field, None)).filter(|edit| !edit.is_creation).take(20).collect();
    if is_added
        && is_configurable(resource)
        && !settings.iter().any(|setting| setting.path == "." || setting.path == "data")
    {
        others.push(Edit { time: created, is_creation: true, ..edit(".", None) });
    }
    edits.append(&mut others);
    edits
}

/// Whether a new object of this kind holds settings, rather than only tying other objects together.
fn is_configurable(resource: &Resource) -> bool {
    let is_custom = resource.kind.name().starts_with(char::is_lowercase);
    is_custom
        || [Kind::CONFIG_MAP, kinds::ROUTE].contains(&resource.kind)
        || kinds::WORKLOADS.contains(&resource.kind)
}

/// Whether a field says what the object is to be, rather than how it is or who keeps it.
fn is_content(field: &str) -> bool {
    let is_metadata = ["metadata.labels.", "metadata.annotations.", "metadata.finalizers"]
        .iter()
        .any(|start| field.starts_with(start));
    !field.starts_with("status")
        && (is_metadata || !field.starts_with("metadata"))
        && !field.contains("kubectl.kubernetes.io/")
}

/// Without `managedFields`, only names and marks tell what controllers have made since the install.
fn is_made_by_platform(object: &Object) -> bool {
    let name = object.name();
    let is_revision =
        name.rsplit('-').next().is_some_and(|last| last.bytes().all(|byte| byte.is_ascii_digit()));
    let is_copy =
        ["-dockercfg-", "-token-", "-ca.crt", "-generated-"].iter().any(|part| name.contains(part));
    let is_data = [Kind::SECRET, Kind::CONFIG_MAP].contains(object.kind());
    is_copy
        || [Kind::NODE, Kind::MACHINE].contains(object.kind())
        || (is_data && is_revision && object.namespace() != Some("openshift-config"))
}

/// When an operator last said that the setting has changed, if that was after the install.
fn announced(setting: Setting, object: &Object, tracer: &Tracer) -> Option<Timestamp> {
    let is_set =
        || object.peek(|parsed| !parsed.get(setting.path).is_null(), |_| false) == Some(true);
    (setting.field.event.is_set()
        || (setting.path.contains('.') && setting.path != "." && is_set()))
    .then_some(())?;
    let key = setting.path.rsplit('.').next().filter(|key| key.len() > 12).map(fields::squeezed);
    let tells = |reason: &str| {
        setting.field.event.fits(reason)
            || key.as_ref().is_some_and(|key| fields::squeezed(reason).ends_with(key))
    };
    let reasons = tracer.newest_notices().iter().filter(|(reason, _)| tells(reason));
    reasons
        .filter_map(|(_, time)| *time)
        .max()
        .filter(|time| is_after_install(Some(*time), tracer.cluster))
}
