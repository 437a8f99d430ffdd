//! The views of Nodes, Machines, bare metal hosts and pools, and of the certificate requests with which a host joins.

use jiff::Timestamp;
use mustsee_archive::Object;
use mustsee_archive::models::{self, Csr, CsrState};
use serde::Serialize;

use super::{Row, is_deleted, present, time};
use crate::model::quantity;

#[derive(Default, Serialize)]
pub(super) struct Node<'a> {
    node: &'a str,
    is_control_plane: bool,
    created: Option<Timestamp>,
    is_deleted: bool,
    /// It has a `Ready` condition, and that is not `True`.
    is_down: bool,
    is_ready: bool,
    ready_changed: Option<Timestamp>,
    /// The message of `Ready`, or else its reason.
    ready_message: Option<&'a str>,
    is_cordoned: bool,
    cordoned: Option<Timestamp>,
    taints: Vec<&'a str>,
    /// The machine config operator is working on it.
    is_updating: bool,
    is_up_to_date: bool,
    architecture: Option<&'a str>,
    cpus: Option<u64>,
    memory_gib: Option<u64>,
}

impl<'a> Row<'a> for Node<'a> {
    const KINDS: &'static [&'static str] = &["nodes"];

    fn all(object: &'a Object) -> Vec<Self> {
        let (node, taints) = (models::Node::new(object), object.list("spec.taints"));
        let cordon = taints.iter().find(|taint| taint["key"] == "node.kubernetes.io/unschedulable");
        let config = |key: &str| {
            object.text(&format!("metadata.annotations.machineconfiguration.openshift.io/{key}"))
        };
        let capacity = |resource: &str| quantity(&object.get("status.capacity")[resource]);
        vec![Self {
            node: object.name(),
            is_control_plane: node.is_master(),
            created: object.created(),
            is_deleted: is_deleted(object),
            is_down: node.ready.is_some() && !node.is_ready(),
            is_ready: node.is_ready(),
            ready_changed: node.ready.and_then(|ready| ready.since),
            ready_message: node.ready.and_then(|it| present(it.message).or(present(it.reason))),
            is_cordoned: node.cordoned,
            cordoned: cordon.and_then(|taint| time(&taint["timeAdded"])),
            taints: taints.iter().filter_map(|taint| taint["key"].as_str()).collect(),
            is_updating: config("state") == Some("Working"),
            is_up_to_date: config("state") == Some("Done")
                && config("currentConfig") == config("desiredConfig"),
            architecture: object.text("status.nodeInfo.architecture"),
            cpus: capacity("cpu").map(|cpus| cpus as u64),
            memory_gib: capacity("memory").map(|bytes| (bytes / f64::from(1 << 30)).round() as u64),
        }]
    }
}

#[derive(Default, Serialize)]
pub(super) struct Machine<'a> {
    machine: &'a str,
    machineset: Option<&'a str>,
    node: Option<&'a str>,
    phase: Option<&'a str>,
    error: Option<&'a str>,
    /// What the cloud calls the state of its instance.
    state: Option<&'a str>,
    /// It has an instance, but is not yet running as a node.
    is_provisioned: bool,
    is_instance_gone: bool,
    instance_changed: Option<Timestamp>,
    deleted: Option<Timestamp>,
    /// What keeps it from being drained or terminated.
    obstacle: Option<&'a str>,
}

impl<'a> Row<'a> for Machine<'a> {
    const KINDS: &'static [&'static str] = &["machines"];

    fn all(object: &'a Object) -> Vec<Self> {
        let models::Machine { phase, node, error, .. } = models::Machine::new(object);
        let instance = object.condition("InstanceExists");
        let steps = ["Drainable", "Drained", "Terminable"].map(|name| object.condition(name));
        let blocked = steps.into_iter().flatten().find(|step| step.status == "False");
        let is_lost = |error: &str| error.to_lowercase().contains("can't find created instance");
        vec![Self {
            machine: object.name(),
            machineset: object.text("metadata.labels.machine.openshift.io/cluster-api-machineset"),
            node,
            phase,
            error,
            state: object.text("metadata.annotations.machine.openshift.io/instance-state"),
            is_provisioned: phase
                .map_or(object.text("spec.providerID").is_some(), |phase| phase == "Provisioned"),
            is_instance_gone: instance.is_some_and(|it| it.reason == "InstanceMissing")
                || error.is_some_and(is_lost),
            instance_changed: instance
                .and_then(|it| it.since)
                .or(object.time("status.lastUpdated")),
            deleted: object.time("metadata.deletionTimestamp"),
            obstacle: blocked.and_then(|step| present(step.message)),
        }]
    }
}

#[derive(Default, Serialize)]
pub(super) struct Request<'a> {
    csr: &'a str,
    created: Option<Timestamp>,
    is_pending: bool,
    /// It was made with the credentials that all joining hosts share.
    is_joining: bool,
    /// The name that the host gives itself.
    hostname: Option<String>,
}

impl<'a> Row<'a> for Request<'a> {
    const KINDS: &'static [&'static str] = &["csr"];

    fn all(object: &'a Object) -> Vec<Self> {
        let request = Csr::new(object);
        let is_joining = request.requester.ends_with(":node-bootstrapper");
        // A joining host names itself only inside the request.
        let user = if is_joining { request.common_name() } else { Some(request.requester.into()) };
        vec![Self {
            csr: object.name(),
            created: object.created(),
            is_pending: request.state == CsrState::Pending,
            is_joining,
            hostname: user.and_then(|user| Some(user.strip_prefix("system:node:")?.to_owned())),
        }]
    }
}

#[derive(Default, Serialize)]
pub(super) struct BareMetalHost<'a> {
    host: &'a str,
    machine: Option<&'a str>,
    /// The address of its management controller, and the Secret with the login for that.
    bmc: Option<&'a str>,
    secret: Option<&'a str>,
    state: Option<&'a str>,
    has_error: bool,
    /// The type of its error, and the message.
    failure: Option<&'a str>,
    detail: Option<&'a str>,
}

impl<'a> Row<'a> for BareMetalHost<'a> {
    const KINDS: &'static [&'static str] = &["bmh"];

    fn all(object: &'a Object) -> Vec<Self> {
        let failure = object.text("status.errorType");
        vec![Self {
            host: object.name(),
            machine: object.text("spec.consumerRef.name"),
            bmc: object.text("spec.bmc.address"),
            secret: object.text("spec.bmc.credentialsName"),
            state: object.text("status.provisioning.state"),
            has_error: failure.is_some()
                || object.text("status.operationalStatus") == Some("error"),
            failure,
            detail: object.text("status.errorMessage"),
        }]
    }
}

#[derive(Default, Serialize)]
pub(super) struct Pool {
    is_paused: bool,
    /// Null unless it is updating.
    updating_since: Option<Timestamp>,
    total: u64,
    updated: u64,
    unavailable: u64,
}

impl Row<'_> for Pool {
    const KINDS: &'static [&'static str] = &["mcp"];

    fn all(object: &Object) -> Vec<Self> {
        let pool = models::Pool::new(object);
        let updating = object.condition("Updating").filter(|updating| updating.is_true());
        vec![Self {
            is_paused: pool.paused,
            updating_since: updating.and_then(|updating| updating.since),
            total: pool.machines,
            updated: pool.updated,
            unavailable: object.get("status.unavailableMachineCount").as_u64().unwrap_or(0),
        }]
    }
}
