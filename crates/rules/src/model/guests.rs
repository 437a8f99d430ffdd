//! The other clusters that this one hosts or manages. Each goes by the namespace that holds its objects.

use std::collections::BTreeSet;

use super::{Graph, Id, kinds, statuses, table};

#[derive(Default)]
pub(crate) struct Guests {
    control_planes: BTreeSet<String>,
    /// Whether any object describes another cluster.
    are_known: bool,
}

impl Guests {
    pub(super) fn of<'k>(
        graph: &Graph,
        mut kinds: impl Iterator<Item = &'k mustsee_archive::Kind>,
    ) -> Self {
        let hosted = [kinds::HOSTED_CLUSTER, kinds::HOSTED_CONTROL_PLANE];
        let stated = hosted.iter().flat_map(|kind| graph.of_kind(kind));
        let labelled = graph.of_kind(&kinds::NAMESPACE).filter(|id| {
            graph[*id].labels.get("hypershift.openshift.io/hosted-control-plane") == Some("true")
        });
        let control_planes: BTreeSet<String> = stated
            .filter_map(|id| described_by(id, graph))
            .chain(labelled.map(|id| graph[id].name.clone()))
            .collect();
        let are_known = !control_planes.is_empty()
            || kinds.any(|kind| statuses::of(kind).is_some_and(|row| row.guest.is_some()));
        Self { control_planes, are_known }
    }

    pub(crate) fn are_known(&self) -> bool {
        self.are_known
    }

    pub(crate) fn hosts_any(&self) -> bool {
        !self.control_planes.is_empty()
    }

    /// Whether a hosted control plane runs in `namespace`.
    pub(crate) fn is_hosted(&self, namespace: &str) -> bool {
        self.control_planes.contains(namespace)
    }

    /// Whether `id` reports on a cluster that was shut down on purpose.
    pub(crate) fn is_hibernating(&self, id: Id, graph: &Graph) -> bool {
        let Some(guest) = self.described_by(id, graph) else { return false };
        let deployments = graph
            .of_kind(&kinds::CLUSTER_DEPLOYMENT)
            .filter(|id| graph[*id].namespace.as_ref() == Some(&guest));
        deployments
            .filter_map(|id| graph.object(id)?.condition("Hibernating"))
            .any(|it| it.is_true())
    }

    /// The other cluster whose state `id` reports, as a HostedCluster does. Errors in such an object are not
    /// this cluster's.
    pub(crate) fn described_by(&self, id: Id, graph: &Graph) -> Option<String> {
        let resource = &graph[id];
        match resource.kind == kinds::HOST {
            _ if !self.are_known => None,
            true => resource.namespace.clone().filter(|own| own != "openshift-machine-api"),
            false => described_by(id, graph),
        }
    }
}

fn described_by(id: Id, graph: &Graph) -> Option<String> {
    let template = statuses::of(&graph[id].kind)?.guest.as_ref()?;
    // The platform keeps Cluster API objects for its own machines too.
    table::filled(template, id, graph).pop().filter(|name| name != "openshift-cluster-api")
}
