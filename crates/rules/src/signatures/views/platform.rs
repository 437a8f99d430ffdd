//! The views of add-ons, connectivity checks, static pod revisions and etcd's object counts.

use jiff::Timestamp;
use mustsee_archive::Object;
use mustsee_archive::models::StaticPodOperator;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Row, present, time};

/// So many unmet requirements, or largest resources, are named.
const MOST_NAMED: usize = 3;

#[derive(Default, Serialize)]
pub(super) struct AddOn<'a> {
    name: &'a str,
    phase: Option<&'a str>,
    reason: Option<&'a str>,
    message: Option<&'a str>,
    /// When it left the phase `Succeeded`, or else when it began to install.
    since: Option<Timestamp>,
    unmet: Option<String>,
    is_archived: bool,
    /// The last OpenShift release that it supports, as `[4, 16]`.
    max_openshift: Option<[u64; 2]>,
    /// Where that is declared.
    max_openshift_field: Option<&'static str>,
}

impl<'a> Row<'a> for AddOn<'a> {
    const KINDS: &'static [&'static str] =
        &["csv", "clusterextensionrevisions.olm.operatorframework.io"];

    fn all(object: &'a Object) -> Vec<Self> {
        let history = object.list("status.conditions");
        let success = history.iter().rposition(|step| step["phase"] == "Succeeded");
        let first_after = history.get(success.map_or(0, |position| position + 1));
        let unmet =
            object.list("status.requirementStatus").iter().filter(|it| it["status"] != "Present");
        let named = |it: &Value| Some(format!("{} {}", it["kind"].as_str()?, it["name"].as_str()?));
        let unmet: Vec<String> = unmet.filter_map(named).take(MOST_NAMED).collect();
        let fields = [
            "metadata.annotations.operatorframework.io/properties",
            "metadata.annotations.olm.properties",
        ];
        let maximum =
            fields.into_iter().find_map(|it| Some((max_openshift(object.text(it)?)?, it)));
        vec![Self {
            name: object.name(),
            phase: object.text("status.phase"),
            reason: object.text("status.reason"),
            message: object.text("status.message"),
            since: first_after
                .and_then(|step| time(&step["lastTransitionTime"]))
                .or(object.time("status.lastTransitionTime"))
                .or(object.created()),
            unmet: (!unmet.is_empty()).then(|| unmet.join(", ")),
            is_archived: object.text("spec.lifecycleState") == Some("Archived"),
            max_openshift: maximum.map(|(release, _)| release),
            max_openshift_field: maximum.map(|(_, field)| field),
        }]
    }
}

/// `properties` is a JSON list, bare or under the key `properties`.
fn max_openshift(properties: &str) -> Option<[u64; 2]> {
    #[derive(Deserialize)]
    struct Property<'j> {
        r#type: String,
        /// As written, because a bare 4.20 would lose its zero as a number.
        #[serde(borrow)]
        value: &'j RawValue,
    }
    let list = &properties[properties.find('[')?..];
    let list = Vec::<Property>::deserialize(&mut serde_json::Deserializer::from_str(list)).ok()?;
    let release = list.iter().find(|it| it.r#type == "olm.maxOpenShiftVersion")?.value.get();
    let mut numbers = release.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    Some([numbers.next()?, numbers.next()?])
}

#[derive(Default, Serialize)]
pub(super) struct Check<'a> {
    /// The node that it runs on, by its short name.
    source: &'a str,
    /// What it dials, such as `load-balancer-api-internal`.
    target: &'a str,
    endpoint: Option<&'a str>,
    /// The status of its `Reachable` condition.
    reachable: Option<&'a str>,
    is_dns_error: bool,
    message: Option<&'a str>,
    since: Option<Timestamp>,
    last_failure: Option<Timestamp>,
    last_success: Option<Timestamp>,
    has_succeeded: bool,
}

impl<'a> Row<'a> for Check<'a> {
    const KINDS: &'static [&'static str] = &["podnetworkconnectivitychecks"];

    fn all(object: &'a Object) -> Vec<Self> {
        let ends = object.name().strip_prefix("network-check-source-");
        let Some((source, target)) = ends.and_then(|ends| ends.split_once("-to-")) else {
            return Vec::new();
        };
        let reachable = object.condition("Reachable");
        let newest = |list| object.list(list).iter().filter_map(|entry| time(&entry["time"])).max();
        vec![Self {
            source,
            target,
            endpoint: object.text("spec.targetEndpoint"),
            reachable: reachable.map(|it| it.status),
            is_dns_error: reachable.is_some_and(|it| it.reason == "DNSError"),
            message: reachable.and_then(|it| present(it.message)),
            since: reachable.and_then(|it| it.since),
            last_failure: newest("status.failures"),
            last_success: newest("status.successes"),
            has_succeeded: !object.list("status.successes").is_empty(),
        }]
    }
}

/// One node of one static pod operator.
#[derive(Default, Serialize)]
pub(super) struct Revision<'a> {
    /// The operator's kind as `oc patch` takes it, such as `kubeapiserver`.
    resource: String,
    /// The node's position in `status.nodeStatuses`.
    index: usize,
    node: &'a str,
    current: i64,
    latest: i64,
    /// 0 if none has failed.
    last_failed: i64,
    /// Every node runs the latest revision.
    is_rolled_out: bool,
}

impl<'a> Row<'a> for Revision<'a> {
    const KINDS: &'static [&'static str] =
        &["kubeapiservers", "kubecontrollermanagers", "kubeschedulers", "etcds.operator"];

    fn all(object: &'a Object) -> Vec<Self> {
        let StaticPodOperator { latest, nodes, .. } = StaticPodOperator::new(object);
        let is_rolled_out = nodes.iter().all(|node| node.current == latest);
        let rows = nodes.iter().enumerate().map(|(index, own)| Self {
            resource: object.kind().name().to_lowercase(),
            index,
            node: own.node,
            current: own.current,
            latest,
            last_failed: own.last_failed,
            is_rolled_out,
        });
        rows.collect()
    }
}

#[derive(Default, Serialize)]
pub(super) struct ObjectCounts {
    /// The resources with the most objects, as `secrets (9000, 1.2 GB), events (800, 4 MB)`.
    largest: String,
}

impl Row<'_> for ObjectCounts {
    const KINDS: &'static [&'static str] = &["object_count"];

    fn all(object: &Object) -> Vec<Self> {
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        // The file is a list of rows with sizes, or in older gathers a map from resource to count.
        let mut rows: Vec<(&str, [&Value; 2])> = match object.get("etcd_resources").as_array() {
            Some(rows) => Vec::from_iter(rows.iter().filter_map(|row| {
                let name = row["object_name"].as_str()?.rsplit('/').next()?;
                Some((name, [&row["object_count"], &row["object_size"]]))
            })),
            None => {
                let counts = object.value().as_object().into_iter().flatten();
                counts.map(|(name, count)| (name.as_str(), [count, &Value::Null])).collect()
            }
        };
        rows.sort_by_key(|(_, [count, _])| std::cmp::Reverse(plain(count).parse::<u64>().ok()));
        let described = rows.iter().take(MOST_NAMED).map(|(name, figures)| {
            let figures: Vec<String> =
                figures.iter().filter(|it| !it.is_null()).map(|it| plain(it)).collect();
            format!("{name} ({})", figures.join(", "))
        });
        vec![Self { largest: described.collect::<Vec<_>>().join(", ") }]
    }
}
