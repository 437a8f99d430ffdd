//! The kinds that the model knows by name, beyond those of the archive crate.

use mustsee_archive::Kind;

macro_rules! kinds {
    ($($constant:ident = $group:literal / $plural:literal,)*) => {
        $(pub(crate) const $constant: Kind = Kind::known($group, $plural);)*
    };
}

kinds! {
    ACCOUNT = "core" / "serviceaccounts",
    BUDGET = "policy" / "poddisruptionbudgets",
    CATALOG = "operators.coreos.com" / "catalogsources",
    CEPH_CLUSTER = "ceph.rook.io" / "cephclusters",
    CLAIM = "core" / "persistentvolumeclaims",
    CLUSTER_DEPLOYMENT = "hive.openshift.io" / "clusterdeployments",
    CLUSTER_ROLE = "rbac.authorization.k8s.io" / "clusterroles",
    CLUSTER_ROLE_BINDING = "rbac.authorization.k8s.io" / "clusterrolebindings",
    CRD = "apiextensions.k8s.io" / "customresourcedefinitions",
    CSI_DRIVER = "storage.k8s.io" / "csidrivers",
    CSV = "operators.coreos.com" / "clusterserviceversions",
    DAEMON_SET = "apps" / "daemonsets",
    DEPLOYMENT = "apps" / "deployments",
    DIGEST_MIRRORS = "config.openshift.io" / "imagedigestmirrorsets",
    EGRESS_FIREWALL = "k8s.ovn.org" / "egressfirewalls",
    ENDPOINTS = "core" / "endpoints",
    HEALTH_CHECK = "machine.openshift.io" / "machinehealthchecks",
    HOST = "metal3.io" / "baremetalhosts",
    HOSTED_CLUSTER = "hypershift.openshift.io" / "hostedclusters",
    HOSTED_CONTROL_PLANE = "hypershift.openshift.io" / "hostedcontrolplanes",
    INGRESS_CONTROLLER = "operator.openshift.io" / "ingresscontrollers",
    INSTALL_PLAN = "operators.coreos.com" / "installplans",
    JOB = "batch" / "jobs",
    LIMIT_RANGE = "core" / "limitranges",
    MACHINE_CONFIG = "machineconfiguration.openshift.io" / "machineconfigs",
    MACHINE_SET = "machine.openshift.io" / "machinesets",
    MUTATING_WEBHOOKS = "admissionregistration.k8s.io" / "mutatingwebhookconfigurations",
    NAMESPACE = "core" / "namespaces",
    NETWORK = "config.openshift.io" / "networks",
    NETWORK_OPERATOR = "operator.openshift.io" / "networks",
    NETWORK_ATTACHMENT = "k8s.cni.cncf.io" / "network-attachment-definitions",
    NETWORK_POLICY = "networking.k8s.io" / "networkpolicies",
    POD_AUTOSCALER = "autoscaling" / "horizontalpodautoscalers",
    PRIORITY_CLASS = "scheduling.k8s.io" / "priorityclasses",
    PROXY = "config.openshift.io" / "proxies",
    QUOTA = "core" / "resourcequotas",
    REPLICA_SET = "apps" / "replicasets",
    ROLE = "rbac.authorization.k8s.io" / "roles",
    ROLE_BINDING = "rbac.authorization.k8s.io" / "rolebindings",
    ROUTE = "route.openshift.io" / "routes",
    RUNTIME_CLASS = "node.k8s.io" / "runtimeclasses",
    SCC = "security.openshift.io" / "securitycontextconstraints",
    SCHEDULER = "config.openshift.io" / "schedulers",
    SERVICE = "core" / "services",
    SOURCE_POLICY = "operator.openshift.io" / "imagecontentsourcepolicies",
    STATEFUL_SET = "apps" / "statefulsets",
    STORAGE_CLASS = "storage.k8s.io" / "storageclasses",
    SNAPSHOT = "snapshot.storage.k8s.io" / "volumesnapshots",
    SUBSCRIPTION = "operators.coreos.com" / "subscriptions",
    TAG_MIRRORS = "config.openshift.io" / "imagetagmirrorsets",
    VOLUME = "core" / "persistentvolumes",
}

pub(crate) const WORKLOADS: [Kind; 3] = [DEPLOYMENT, DAEMON_SET, STATEFUL_SET];

/// Large or numerous, and of use to only a few rules, which ask for what they need.
pub(crate) const BULKY: [Kind; 6] = [
    Kind::EVENT,
    CRD,
    CSV,
    Kind::known("apiserver.openshift.io", "apirequestcounts"),
    Kind::known("discovery.k8s.io", "endpointslices"),
    Kind::known("operators.coreos.com", "packagemanifests"),
];

/// Whether objects of `kind` are reports about the cluster rather than parts of it.
pub(crate) fn is_report(kind: &Kind) -> bool {
    ["Event", "Alert", "ScrapeTarget", "CertificateSigningRequest", "PodNetworkConnectivityCheck"]
        .contains(&kind.name())
        || kind.is_output()
        || kind.group() == "events.k8s.io"
}

/// Whether objects of `kind` have no health and refer to nothing, so that their names are enough.
pub(crate) fn is_data(kind: &Kind) -> bool {
    const DATA: [&str; 9] = [
        "ConfigMap",
        "ControllerConfig",
        "CustomResourceDefinition",
        "ImageStream",
        "MachineConfig",
        "PrometheusRule",
        "Secret",
        "ServiceMonitor",
        "templates",
    ];
    DATA.contains(&kind.name())
}
