//! Whether an object is well, judged by its own status.

use mustsee_archive::models::{Condition, Node, Pod};
use mustsee_archive::{Kind, Object};

use super::statuses;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Health {
    Well,
    Unwell,
    /// It has no status, or was not collected.
    #[default]
    Unknown,
}

impl Health {
    pub(super) fn well_if(is_well: bool) -> Self {
        if is_well { Self::Well } else { Self::Unwell }
    }

    pub(super) fn of(object: &Object) -> Self {
        let phase = object.text("status.phase");
        let in_phase = |good: &[&str]| {
            phase.map_or(Self::Unknown, |phase| Self::well_if(good.contains(&phase)))
        };
        let by_conditions = || {
            let is_stuck = object.text("metadata.deletionTimestamp").is_some()
                && !object.list("metadata.finalizers").is_empty();
            let status = statuses::of(object.kind());
            match phase {
                _ if status.is_some_and(|status| status.reports_failure(object)) => Self::Unwell,
                Some("Failed" | "Error" | "Degraded" | "Terminating") => Self::Unwell,
                _ if is_stuck || complaints(object).any(|(_, condition)| is_fault(&condition)) => {
                    Self::Unwell
                }
                _ if object.conditions().next().is_some() => Self::Well,
                _ => Self::Unknown,
            }
        };
        match (object.kind().name(), replicas(object)) {
            ("Pod", _) => Self::well_if(Pod::new(object).is_healthy()),
            ("Node", _) if *object.kind() == Kind::NODE => Self::well_if(
                Node::new(object).is_ready()
                    && by_conditions() != Self::Unwell
                    && !is_config_stuck(object),
            ),
            ("Machine", _) => Self::well_if(
                phase.map_or(!object.get("status.nodeRef").is_null(), |phase| phase == "Running"),
            ),
            ("PodDisruptionBudget", _) => Self::well_if(
                object.get("status.currentHealthy").as_u64()
                    >= object.get("status.expectedPods").as_u64(),
            ),
            ("PersistentVolumeClaim", _) => in_phase(&["Bound"]),
            ("ClusterServiceVersion", _) => in_phase(&["Succeeded", "Replacing"]),
            ("CatalogSource", _) => object
                .text("status.connectionState.lastObservedState")
                .map_or(Self::Unknown, |state| Self::well_if(state == "READY")),
            ("Endpoints", _) => Self::well_if(
                object.list("subsets").iter().any(|subset| subset["addresses"].get(0).is_some()),
            ),
            (_, Some((ready, wanted))) => {
                Self::well_if(ready >= wanted && by_conditions() != Self::Unwell)
            }
            _ => by_conditions(),
        }
    }
}

/// How many replicas of a workload or MachineSet are ready, and how many are wanted.
pub(crate) fn replicas(object: &Object) -> Option<(u64, u64)> {
    let (ready, wanted) = match object.kind().name() {
        "DaemonSet" => ("status.numberReady", "status.desiredNumberScheduled"),
        "Deployment"
        | "DeploymentConfig"
        | "MachineSet"
        | "ReplicaSet"
        | "ReplicationController"
        | "StatefulSet" => ("status.readyReplicas", "spec.replicas"),
        _ => return None,
    };
    let number = |field| object.get(field).as_u64();
    let wanted = number(wanted).filter(|_| object.get("status").is_object())?;
    // A rollout can have all its old pods ready while the new ones fail.
    let short = number("status.unavailableReplicas").unwrap_or(0);
    let ready = number(ready).or(number("status.availableReplicas")).unwrap_or(0);
    Some((ready.min(wanted.saturating_sub(short)), wanted))
}

/// Whether the machine config daemon has given up on this node.
pub(crate) fn is_config_stuck(node: &Object) -> bool {
    let state = node.text("metadata.annotations.machineconfiguration.openshift.io/state");
    matches!(state, Some("Degraded" | "Unreconcilable"))
}

/// The conditions that report trouble or unfinished work, each with the field that lists it.
pub(crate) fn complaints(object: &Object) -> impl Iterator<Item = (&'static str, Condition<'_>)> {
    const LISTS: [&str; 4] = [
        "status.conditions",
        "status.providerStatus.conditions",
        "status.zones.0.conditions",
        "status.zones.1.conditions",
    ];
    // A Machine's provider conditions date from its creation, and are never cleared.
    let is_history =
        *object.kind() == Kind::MACHINE && object.text("status.phase") == Some("Running");
    let reports_progress = [Kind::CLUSTER_OPERATOR, Kind::CLUSTER_VERSION].contains(object.kind());
    let status = statuses::of(object.kind());
    let is_resting = status.is_some_and(|status| status.is_resting(object));
    let by_name = move |condition: &Condition| match condition.name {
        "Progressing" if reports_progress => condition.is_true(),
        "Progressing" => condition.reason == "ProgressDeadlineExceeded",
        _ => is_bad(condition),
    };
    let is_complaint = move |condition: &Condition| {
        let stated = status.and_then(|status| status.is_bad(condition, is_resting));
        stated.unwrap_or_else(|| by_name(condition))
    };
    let further = status.into_iter().flat_map(|status| status.lists.iter().map(String::as_str));
    LISTS.into_iter().chain(further).filter(move |_| !is_history).flat_map(move |list| {
        let conditions =
            object.list(list).iter().enumerate().map(|(index, value)| Condition::new(index, value));
        conditions.filter(is_complaint).map(move |condition| (list, condition))
    })
}

/// Whether a complaint says that something fails, rather than that work goes on or an update is barred.
pub(crate) fn is_fault(condition: &Condition) -> bool {
    !["Upgradeable", "RetrievedUpdates"].iter().any(|end| condition.name.ends_with(end))
        && (condition.name != "Progressing" || !condition.is_true())
}

/// Judged by its name: some conditions are bad when true, others when false.
fn is_bad(condition: &Condition) -> bool {
    const BAD: &[&str] = &[
        "Degraded",
        "Failing",
        "Failed",
        "Failure",
        "Error",
        "Unhealthy",
        "Pressure",
        "Unavailable",
        "Stalled",
        "InsufficientCloudCreds",
        "MissingTargetNamespace",
    ];
    const GOOD: &[&str] = &[
        "Available",
        "Ready",
        "Upgradeable",
        "Scheduled",
        "Accepted",
        "RetrievedUpdates",
        "Published",
        "Succeeding",
        "Exists",
        "Drained",
        "MachineCreation",
        "MachineCreated",
        "Healthy",
        "Reconciled",
        "Synced",
        "Valid",
        "Admitted",
        "Established",
        "Installed",
        "AbleToScale",
        "ScalingActive",
        "RemediationAllowed",
    ];
    let ends_in = |ends: &[&str]| ends.iter().any(|end| condition.name.ends_with(end));
    // `NotReady` is `Ready` the other way round.
    let (bad, good) = if condition.name.starts_with("Not") { (GOOD, BAD) } else { (BAD, GOOD) };
    match condition.status {
        "True" => ends_in(bad),
        "False" => ends_in(good) && condition.reason != "ScalingDisabled",
        _ => (ends_in(GOOD) || ends_in(BAD)) && !condition.message.is_empty(),
    }
}
