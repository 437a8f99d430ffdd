//! What the OpenStack trust rule needs to know beyond its own patterns.

use mustsee_archive::Origin;

use super::Code;
use crate::signals::Survey;
use crate::signatures::Observation;

pub(super) const CODE: &[Code] = &[Code {
    rule: "openstack-ca-bundle-missing",
    observe: registry_log_collected,
    reads: Vec::new,
    scans: None,
    values: &[],
}];

/// If the registry operator's log was collected, the rule reads that, and need not guess from an operator
/// without a status.
fn registry_log_collected<'a>(cluster: &Survey<'a>) -> Vec<Observation<'a>> {
    let is_operator_log = |origin: &Origin| matches!(origin, Origin::Container { pod, .. } if pod.starts_with("cluster-image-registry-operator"));
    let operator = cluster
        .operator("image-registry")
        .filter(|_| cluster.gather.logs().iter().any(|log| is_operator_log(&log.origin)));
    operator.map(|operator| Observation::of(operator.object, "metadata.name")).into_iter().collect()
}
