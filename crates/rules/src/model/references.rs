//! Finds what an object names in its fields.

use std::fmt::Write;

use mustsee_archive::{Kind, Object};
use serde_json::Value;

use super::Relation::{self, *};
use super::kinds::*;

pub(super) struct Reference {
    pub(super) relation: Relation,
    pub(super) kind: Kind,
    pub(super) namespace: Option<String>,
    pub(super) name: String,
    pub(super) field: String,
}

/// What a Secret or ConfigMap must hold for the field that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Any,
    Key(&'static str),
    /// PEM certificates under this key.
    Certificates(&'static str),
    /// PEM certificates under every key.
    OnlyCertificates,
}

const SECRET: Kind = Kind::SECRET;
const CONFIG_MAP: Kind = Kind::CONFIG_MAP;

/// Keys whose value is a name, or a map with a `name`. They mean the same in every kind of object.
static NAMING_KEYS: [(&str, Kind, Content); 29] = [
    ("additionalTrustedCA", CONFIG_MAP, Content::OnlyCertificates),
    ("bindPassword", SECRET, Content::Key("bindPassword")),
    ("ca", CONFIG_MAP, Content::Certificates("ca.crt")),
    ("caBundle", CONFIG_MAP, Content::Certificates("ca-bundle.crt")),
    ("claim", CLAIM, Content::Any),
    ("claimName", CLAIM, Content::Any),
    ("clientCA", CONFIG_MAP, Content::Certificates("ca-bundle.crt")),
    ("clientSecret", SECRET, Content::Key("clientSecret")),
    ("cloudConfig", CONFIG_MAP, Content::Any),
    ("configMap", CONFIG_MAP, Content::Any),
    ("configMapKeyRef", CONFIG_MAP, Content::Any),
    ("configMapRef", CONFIG_MAP, Content::Any),
    ("credentialsSecret", SECRET, Content::Any),
    ("customLogoFile", CONFIG_MAP, Content::Any),
    ("defaultCertificate", SECRET, Content::Certificates("tls.crt")),
    ("fileData", SECRET, Content::Key("htpasswd")),
    ("httpErrorCodePages", CONFIG_MAP, Content::Any),
    ("priorityClassName", PRIORITY_CLASS, Content::Any),
    ("runtimeClassName", RUNTIME_CLASS, Content::Any),
    ("secret", SECRET, Content::Any),
    ("secretKeyRef", SECRET, Content::Any),
    ("secretName", SECRET, Content::Any),
    ("secretRef", SECRET, Content::Any),
    ("serviceAccountName", ACCOUNT, Content::Any),
    ("servingCertKeyPairSecret", SECRET, Content::Certificates("tls.crt")),
    ("servingCertificate", SECRET, Content::Certificates("tls.crt")),
    ("storageClassName", STORAGE_CLASS, Content::Any),
    ("trustedCA", CONFIG_MAP, Content::Certificates("ca-bundle.crt")),
    ("userDataSecret", SECRET, Content::Key("userData")),
];

/// What the object named at `field` must hold.
pub(crate) fn expected_content(field: &str) -> Content {
    // A router reads its clients' CA from another key than the API server does.
    if field.starts_with("spec.clientTLS.") {
        return Content::Certificates("ca-bundle.pem");
    }
    let key = field.trim_end_matches(".name").rsplit('.').next().unwrap_or(field);
    NAMING_KEYS.iter().find(|(own, ..)| *own == key).map_or(Content::Any, |(.., content)| *content)
}

struct Finder<'o> {
    object: &'o Object,
    found: Vec<Reference>,
}

pub(super) fn of(object: &Object) -> Vec<Reference> {
    let mut finder = Finder { object, found: Vec::new() };
    // These embed other objects' specs, or name what they are to create.
    let names_nothing_it_needs =
        ["ClusterServiceVersion", "CredentialsRequest", "MachineConfig", "ReplicaSet"];
    if !names_nothing_it_needs.contains(&object.kind().name()) {
        finder.search(object.get("spec"), &mut "spec".to_owned());
    }
    finder.by_kind();
    finder.found
}

impl Finder<'_> {
    fn add(
        &mut self,
        relation: Relation,
        kind: Kind,
        namespace: Option<&str>,
        name: Option<&str>,
        field: &str,
    ) {
        let (namespace, field) = (namespace.map(str::to_owned), field.to_owned());
        let name = name.filter(|name| !name.is_empty()).map(str::to_owned);
        self.found.extend(name.map(|name| Reference { relation, kind, namespace, name, field }));
    }

    /// The name is at `field`.
    fn at(&mut self, relation: Relation, kind: Kind, namespace: Option<&str>, field: &str) {
        self.add(relation, kind, namespace, self.object.text(field), field);
    }

    /// `field` is a map with a `name`, and perhaps a `namespace`.
    fn in_map(&mut self, relation: Relation, kind: Kind, field: &str) {
        let namespace = self.object.get(field)["namespace"].as_str().or(self.object.namespace());
        self.at(relation, kind, namespace, &format!("{field}.name"));
    }

    fn each(&self, list: &str) -> Vec<String> {
        (0..self.object.list(list).len()).map(|index| format!("{list}.{index}")).collect()
    }

    fn search(&mut self, value: &Value, path: &mut String) {
        let length = path.len();
        for (index, item) in
            value.as_array().into_iter().flatten().enumerate().filter(|(_, item)| item.is_object())
        {
            // Writing to a string cannot fail.
            let _ = write!(path, ".{index}");
            self.search(item, path);
            path.truncate(length);
        }
        for (key, inner) in value.as_object().into_iter().flatten() {
            let named = NAMING_KEYS.iter().find(|(own, ..)| own == key);
            if named.is_none() && !inner.is_object() && !inner.is_array() {
                continue;
            }
            path.push('.');
            path.push_str(key);
            if let Some((_, kind, _)) = named {
                self.named_by(key, kind.clone(), [value, inner], path);
            }
            if key != "observedConfig" && key != "unsupportedConfigOverrides" {
                self.search(inner, path);
            }
            path.truncate(length);
        }
    }

    fn named_by(&mut self, key: &str, kind: Kind, [parent, value]: [&Value; 2], path: &str) {
        let home = match (key, self.object.kind().name()) {
            ("defaultCertificate", _) => Some("openshift-ingress"),
            ("claim", "Config") => Some("openshift-image-registry"),
            // The platform's cluster-wide configuration keeps what it names in one namespace.
            _ if self.object.kind().group().ends_with("config.openshift.io") => {
                Some("openshift-config")
            }
            (_, "IngressController" | "Console" | "DNS") => Some("openshift-config"),
            _ => self.object.namespace(),
        };
        let is_cluster_wide = [PRIORITY_CLASS, RUNTIME_CLASS, STORAGE_CLASS].contains(&kind);
        let namespace = value["namespace"].as_str().or(home).filter(|_| !is_cluster_wide);
        let (name, field) = match value.as_str() {
            Some(name) if key.ends_with("Name") || key == "claim" => (Some(name), path.to_owned()),
            _ => (value["name"].as_str(), format!("{path}.name")),
        };
        let is_optional = parent["optional"] == true || value["optional"] == true;
        if is_cluster_wide || namespace.is_some() {
            self.add(if is_optional { MayUse } else { Uses }, kind, namespace, name, &field);
        }
    }

    fn by_kind(&mut self) {
        let (object, home) = (self.object, self.object.namespace());
        match object.kind().name() {
            "Pod" => {
                self.at(RunsOn, Kind::NODE, None, "spec.nodeName");
                let field = "metadata.annotations.k8s.v1.cni.cncf.io/networks";
                for network in object
                    .text(field)
                    .filter(|names| !names.starts_with('['))
                    .into_iter()
                    .flat_map(|names| names.split(','))
                {
                    let network = network.trim().split('@').next().unwrap_or(network);
                    let (namespace, name) = network
                        .split_once('/')
                        .map_or((home, network), |(namespace, name)| (Some(namespace), name));
                    self.add(Uses, NETWORK_ATTACHMENT, namespace, Some(name), field);
                }
                for secret in self.each("spec.imagePullSecrets") {
                    self.in_map(MayUse, SECRET, &secret);
                }
            }
            "Node" => {
                let field = "metadata.annotations.machine.openshift.io/machine";
                let (namespace, name) =
                    object.text(field).and_then(|machine| machine.split_once('/')).unzip();
                self.add(BackedBy, Kind::MACHINE, namespace, name, field);
            }
            "Machine" => {
                let field = "metadata.annotations.metal3.io/BareMetalHost";
                let (namespace, name) =
                    object.text(field).and_then(|host| host.split_once('/')).unzip();
                self.add(BackedBy, HOST, namespace, name, field);
            }
            "MachineConfigPool" => {
                for source in self.each("spec.configuration.source") {
                    self.in_map(Applies, MACHINE_CONFIG, &source);
                }
            }
            "PersistentVolumeClaim" => {
                self.at(Uses, VOLUME, None, "spec.volumeName");
                // Once bound, a clone no longer needs its source.
                match object
                    .text("spec.dataSource.kind")
                    .filter(|_| object.text("spec.volumeName").is_none())
                {
                    Some("VolumeSnapshot") => self.in_map(Uses, SNAPSHOT, "spec.dataSource"),
                    Some("PersistentVolumeClaim") => self.in_map(Uses, CLAIM, "spec.dataSource"),
                    _ => {}
                }
            }
            "PersistentVolume" => self.at(MayUse, CSI_DRIVER, None, "spec.csi.driver"),
            "StorageClass" => self.at(MayUse, CSI_DRIVER, None, "provisioner"),
            "OAuth" => {
                for page in ["error", "login", "providerSelection"] {
                    self.at(
                        Uses,
                        SECRET,
                        Some("openshift-config"),
                        &format!("spec.templates.{page}.name"),
                    );
                }
            }
            "Route" => self.in_map(Calls, SERVICE, "spec.to"),
            "APIService" => self.in_map(Calls, SERVICE, "spec.service"),
            "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => {
                for webhook in self.each("webhooks") {
                    self.in_map(Calls, SERVICE, &format!("{webhook}.clientConfig.service"));
                }
            }
            "Subscription" => {
                self.at(Uses, CATALOG, object.text("spec.sourceNamespace"), "spec.source");
                self.in_map(Installs, INSTALL_PLAN, "status.installPlanRef");
                self.at(Installs, CSV, home, "status.currentCSV");
            }
            "InstallPlan" => {
                for field in self.each("spec.clusterServiceVersionNames") {
                    self.at(Installs, CSV, home, &field);
                }
            }
            "ClusterServiceVersion" => {
                for deployment in self.each("spec.install.spec.deployments") {
                    self.in_map(Installs, DEPLOYMENT, &deployment);
                }
            }
            "RoleBinding" if object.text("roleRef.kind") == Some("Role") => {
                self.in_map(GrantedBy, ROLE, "roleRef")
            }
            "RoleBinding" | "ClusterRoleBinding" => {
                self.at(GrantedBy, CLUSTER_ROLE, None, "roleRef.name")
            }
            "HorizontalPodAutoscaler" => {
                let target = object.get("spec.scaleTargetRef");
                let kind = Kind::of(
                    target["apiVersion"].as_str().unwrap_or("apps/v1"),
                    target["kind"].as_str().unwrap_or(""),
                );
                self.in_map(Uses, kind, "spec.scaleTargetRef");
            }
            "ClusterOperator" => {
                for field in self.each("status.relatedObjects") {
                    let related = object.get(&field);
                    let group = related["group"]
                        .as_str()
                        .filter(|group| !group.is_empty())
                        .unwrap_or("core");
                    if let Ok(kind) =
                        format!("{}.{group}", related["resource"].as_str().unwrap_or("")).parse()
                    {
                        let namespace =
                            related["namespace"].as_str().filter(|namespace| !namespace.is_empty());
                        self.at(Manages, kind, namespace, &format!("{field}.name"));
                    }
                }
            }
            _ if object.kind().name() == "consoleplugins" => {
                self.in_map(Calls, SERVICE, "spec.backend.service")
            }
            _ => {}
        }
    }
}
