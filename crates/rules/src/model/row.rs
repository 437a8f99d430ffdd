//! Reduces one object to what the graph needs of it.

use mustsee_archive::models::Pod;
use mustsee_archive::{Kind, Object};

use super::references::{self, Reference};
use super::{Health, Labels, Presence, Relation, Requests, Resource, Selector, complaints, kinds};

/// Most of a pod's text is under these keys, which name nothing and tell nothing of its health.
const UNREAD_OF_PODS: [&str; 13] = [
    "affinity",
    "args",
    "command",
    "downwardAPI",
    "fieldRef",
    "livenessProbe",
    "managedFields",
    "ports",
    "readinessProbe",
    "securityContext",
    "startupProbe",
    "tolerations",
    "volumeMounts",
];

/// A resource, with what it says about others before those have ids.
pub(super) struct Row<'a> {
    pub(super) resource: Resource<'a>,
    pub(super) owner: Option<Reference>,
    pub(super) references: Vec<Reference>,
    /// The pods of its namespace that it stands for, as a Service or a budget does.
    pub(super) selector: Option<Selector>,
    pub(super) aliases: Vec<String>,
}

impl<'a> Row<'a> {
    /// Parses the object. Its tree stays only if `keep` is set, or if it is troubled and of no kind that has thousands.
    pub(super) fn of(object: &'a Object, keep: bool) -> Option<Self> {
        let resource = Resource::new(
            object.kind().clone(),
            object.namespace(),
            object.name(),
            Presence::Collected(object),
        );
        let row = Self {
            resource,
            owner: None,
            references: Vec::new(),
            selector: None,
            aliases: Vec::new(),
        };
        if kinds::is_data(object.kind()) {
            return Some(row);
        }
        let read = |parsed: &Object| {
            let row = row.filled(parsed);
            if row.resource.is_troubled && *object.kind() == Kind::POD && !keep {
                object.keep_brief(parsed);
            }
            row
        };
        match object.kind().name() {
            "Pod" if !keep => object.skim(&UNREAD_OF_PODS, read),
            "ReplicaSet" if !keep => object.skim(&["managedFields", "template"], read),
            _ => object.peek(read, |row| keep || row.resource.is_troubled),
        }
    }

    fn filled(mut self, object: &Object) -> Self {
        let resource = &mut self.resource;
        resource.spelling =
            object.text("kind").filter(|own| *own != object.kind().name()).map(Into::into);
        resource.health = Health::of(object);
        resource.created = object.created();
        resource.labels = Labels::of(object.get("metadata.labels"));
        resource.is_troubled = resource.health == Health::Unwell;
        let listed =
            |list, key| object.list(list).iter().filter_map(move |item| item[key].as_str());
        let aliases: Vec<&str> = match object.kind().name() {
            "Pod" => {
                let pod = Pod::new(object);
                resource.is_troubled |= pod.containers.iter().any(|container| {
                    let has_failed = container
                        .terminated
                        .is_some_and(|end| end.exit_code != Some(0) || end.reason == "OOMKilled");
                    has_failed || container.waiting.is_some() || container.last_terminated.is_some()
                });
                let is_live = !matches!(pod.phase, Some("Succeeded" | "Failed"));
                resource.is_finished = !is_live;
                resource.requests =
                    if is_live { Requests::of(object.get("spec")) } else { Requests::default() };
                object
                    .text("status.podIP")
                    .filter(|_| is_live && object.get("spec.hostNetwork") != true)
                    .into_iter()
                    .collect()
            }
            "Service" => {
                self.selector = Some(Selector::of_map(object.get("spec.selector")))
                    .filter(|selector| !selector.0.is_empty());
                object
                    .text("spec.clusterIP")
                    .filter(|address| *address != "None")
                    .into_iter()
                    .collect()
            }
            "PodDisruptionBudget" => {
                self.selector = object
                    .get("spec.selector")
                    .is_object()
                    .then(|| Selector::of(object.get("spec.selector")));
                Vec::new()
            }
            "Node" => listed("status.addresses", "address").collect(),
            "Route" => object.text("spec.host").into_iter().collect(),
            _ => listed("webhooks", "name").collect(),
        };
        resource.is_troubled |= *object.kind() != Kind::POD && complaints(object).next().is_some();
        resource.is_troubled |= object.text("status.errorMessage").is_some();
        self.aliases = aliases.into_iter().map(str::to_owned).collect();
        self.owner = owner(object);
        self.references = references::of(object);
        self
    }
}

fn owner(object: &Object) -> Option<Reference> {
    let owner = object.get("metadata.ownerReferences.0");
    let Some((spelling, name)) = owner["kind"].as_str().zip(owner["name"].as_str()) else {
        return olm_owner(object);
    };
    let kind = match owner["apiVersion"].as_str() {
        Some(version) => Kind::of(version, spelling),
        None => spelling.parse().ok()?,
    };
    // A static pod is owned by its node, and much of the platform by the ClusterVersion. Neither made it.
    // Ceph's daemons fail independently, and its health checks say which of them matters.
    let is_maker =
        ![Kind::NODE, Kind::CLUSTER_VERSION, kinds::NAMESPACE, kinds::CEPH_CLUSTER].contains(&kind);
    let (namespace, field) = (object.namespace().map(str::to_owned), String::new());
    is_maker.then(|| Reference {
        relation: Relation::Owns,
        kind,
        namespace,
        name: name.to_owned(),
        field,
    })
}

/// A reference cannot lead from a cluster-wide object into a namespace, so OLM uses labels.
fn olm_owner(object: &Object) -> Option<Reference> {
    let label = |name: &str| object.get("metadata.labels")[name].as_str();
    let kind = Kind::of("operators.coreos.com/v1", label("olm.owner.kind")?);
    let (namespace, name) =
        (label("olm.owner.namespace").map(str::to_owned), label("olm.owner")?.to_owned());
    Some(Reference { relation: Relation::Owns, kind, namespace, name, field: String::new() })
}
