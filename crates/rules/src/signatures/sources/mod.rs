//! Where matchers look.

mod messages;
mod objects;
mod query;
mod text;
mod unwell;

use std::collections::BTreeSet;

pub(crate) use messages::of_signal;
use mustsee_archive::{Coverage, Kind, LogQuery, ObjectFilter, matches_wildcards};
pub(crate) use objects::{alerts, of_condition, of_container};
pub(crate) use query::ObjectQuery;
pub(crate) use text::{of_log, pasted, recent_logs};
pub(crate) use unwell::{VALUES as UNWELL_VALUES, add_lead};

use super::native::Code;
use super::{FilterError, Matcher, Observation};
use crate::message;
use crate::model::products;
use crate::signals::{State, Survey, Window};

/// The logs that only an install leaves.
const INSTALL_UNITS: [&str; 4] = ["installer", "bootkube", "release-image", "approve-csr"];

#[derive(Debug)]
pub(crate) enum Source {
    Messages(FieldFilter),
    Conditions {
        filters: Vec<ObjectFilter>,
        wanted: FieldFilter,
    },
    Unwell {
        filters: Vec<ObjectFilter>,
        wanted: FieldFilter,
    },
    Objects {
        filters: Vec<ObjectFilter>,
        query: ObjectQuery,
    },
    Containers {
        wanted: FieldFilter,
        state: State,
    },
    Events {
        filter: ObjectFilter,
        wanted: FieldFilter,
        any_type: bool,
    },
    Logs {
        query: LogQuery,
        namespaces: Vec<String>,
        units: Vec<String>,
        is_measured: bool,
    },
    Alerts(FieldFilter),
    Code(&'static Code),
    /// Nothing is matched: the diagnosis adds this rule's findings.
    Trace,
}

/// Wildcards that values must fit.
#[derive(Debug)]
pub(crate) struct FieldFilter(Vec<(&'static str, Vec<String>)>);

impl FieldFilter {
    pub(crate) fn new(tests: impl IntoIterator<Item = (&'static str, Vec<String>)>) -> Self {
        Self(tests.into_iter().filter(|(_, patterns)| !patterns.is_empty()).collect())
    }

    fn allows(&self, name: &str, value: &str) -> bool {
        self.0
            .iter()
            .filter(|(tested, _)| *tested == name)
            .all(|(_, patterns)| patterns.iter().any(|pattern| matches_wildcards(pattern, value)))
    }

    fn accepts(&self, seen: &Observation) -> bool {
        self.0.iter().all(|(name, _)| self.allows(name, seen.get(name).unwrap_or("")))
    }

    fn namespaces(&self) -> &[String] {
        self.0.iter().find(|(name, _)| *name == "namespace").map_or(&[], |(_, patterns)| patterns)
    }
}

/// Data that a rule lacks, and how to get it.
#[derive(Clone, Debug)]
pub(crate) struct Missing {
    pub(crate) what: String,
    pub(crate) collect: Option<String>,
    /// Some of it is there, but not all of it could be read.
    pub(crate) is_damage: bool,
}

impl Missing {
    pub(crate) fn objects(
        cluster: &Survey,
        filter: &ObjectFilter,
        namespaces: &[String],
    ) -> Option<Self> {
        let kind = filter.kind();
        let (what, collect) = match kind.group() {
            "monitoring" => ("alerts".to_owned(), "oc adm must-gather".to_owned()),
            "bootstrap_info" => (
                "the bootstrap machine's records".to_owned(),
                "openshift-install gather bootstrap".to_owned(),
            ),
            "etcd_info" => ("etcd_info".to_owned(), "oc adm must-gather".to_owned()),
            _ => match exact(namespaces) {
                Some(namespace) => (
                    format!("{} in {namespace}", plural_name(kind)),
                    format!("oc adm inspect {kind} -n {namespace}"),
                ),
                None => (plural_name(kind), format!("oc adm inspect {kind} --all-namespaces")),
            },
        };
        Self::from_coverage(cluster.gather.coverage(filter), what, Some(collect))
    }

    fn from_coverage(coverage: Coverage, what: String, collect: Option<String>) -> Option<Self> {
        match coverage {
            Coverage::NotCollected => Some(Self { what, collect, is_damage: false }),
            Coverage::Unreadable => {
                Some(Self { what: format!("{what} (not all readable)"), collect, is_damage: true })
            }
            Coverage::NotSelected => Some(Self {
                what: format!("{what} (not selected)"),
                collect: None,
                is_damage: true,
            }),
            _ => None,
        }
    }
}

fn exact(namespaces: &[String]) -> Option<&String> {
    namespaces.first().filter(|namespace| !namespace.contains('*'))
}

/// `CertificateSigningRequests`: the kind's own spelling, with the resource's ending.
fn plural_name(kind: &Kind) -> String {
    let (name, resource) = (kind.name(), kind.to_string());
    let plural = resource.split('.').next().unwrap_or(name);
    let shared = name
        .bytes()
        .zip(plural.bytes())
        .take_while(|(a, b)| a.is_ascii() && a.eq_ignore_ascii_case(b))
        .count();
    format!("{}{}", &name[..shared], &plural[shared..])
}

impl Source {
    pub(crate) fn events(
        wanted: FieldFilter,
        namespaces: &[String],
        reasons: &[String],
        words: &[String],
    ) -> Self {
        // Most Events are Normal, and this keeps them from being held or parsed.
        let longest_literal = |reason: &String| {
            reason.split('*').max_by_key(|part| part.len()).unwrap_or("").to_owned()
        };
        let words: Vec<String> = match (words, reasons) {
            ([], []) => vec!["Warning".into()],
            ([], _) => reasons.iter().map(longest_literal).collect(),
            _ => words.to_vec(),
        };
        Self::Events {
            filter: ObjectFilter::new(Kind::EVENT).namespaces(namespaces).words(words),
            wanted,
            any_type: !reasons.is_empty(),
        }
    }

    /// Its `from` in a rule file.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Messages(_) => "messages",
            Self::Conditions { .. } => "conditions",
            Self::Unwell { .. } => "unwell",
            Self::Objects { .. } => "objects",
            Self::Containers { .. } => "containers",
            Self::Events { .. } => "events",
            Self::Logs { .. } => "logs",
            Self::Alerts(_) => "alerts",
            Self::Code(_) => "code",
            Self::Trace => "trace",
        }
    }

    pub(crate) fn filters(&self) -> Vec<ObjectFilter> {
        match self {
            Self::Conditions { filters, .. }
            | Self::Unwell { filters, .. }
            | Self::Objects { filters, .. } => filters.clone(),
            Self::Events { filter, .. } => vec![filter.clone()],
            Self::Alerts(_) => vec![ObjectFilter::new(Kind::ALERT)],
            Self::Code(code) => (code.reads)(),
            Self::Messages(_) | Self::Containers { .. } | Self::Logs { .. } | Self::Trace => {
                Vec::new()
            }
        }
    }

    pub(crate) fn query(&self) -> Option<LogQuery> {
        match self {
            Self::Logs { query, .. } => Some(query.clone()),
            Self::Code(code) => code.scans.map(|query| query()),
            _ => None,
        }
    }

    /// Whether a cluster of this sort could have the data at all.
    pub(crate) fn could_exist(&self, cluster: &Survey) -> bool {
        let could_be_in = |namespaces: &[String]| {
            namespaces.is_empty()
                || namespaces.iter().any(|name| cluster.could_have_namespace(name))
        };
        let could_match = |filter: &ObjectFilter| {
            cluster.could_have(filter.kind())
                && (products::of_kind(filter.kind()).is_some()
                    || could_be_in(filter.namespace_patterns()))
        };
        match self {
            Self::Messages(_) | Self::Trace => cluster.could_have(&Kind::CLUSTER_OPERATOR),
            Self::Containers { wanted, .. } => {
                cluster.could_have(&Kind::POD) && could_be_in(wanted.namespaces())
            }
            Self::Logs { units, .. }
                if units.first().is_some_and(|unit| INSTALL_UNITS.contains(&unit.as_str())) =>
            {
                cluster.could_be_installing()
            }
            Self::Logs { namespaces, .. } => {
                !cluster.is_product_gather() && could_be_in(namespaces)
            }
            Self::Conditions { filters, .. }
            | Self::Unwell { filters, .. }
            | Self::Objects { filters, .. } => filters.iter().any(could_match),
            Self::Events { .. } | Self::Alerts(_) | Self::Code(_) => {
                self.filters().first().map_or(!cluster.is_product_gather(), could_match)
            }
        }
    }

    /// The data that this source needs and the gather lacks. Without it, finding nothing proves nothing.
    pub(crate) fn missing(&self, cluster: &Survey) -> Option<Missing> {
        let of_kind = |kind, namespaces: &[String]| {
            Missing::objects(
                cluster,
                &ObjectFilter::new(kind).namespaces(namespaces).names_only(),
                namespaces,
            )
        };
        match self {
            Self::Messages(_) | Self::Trace => of_kind(Kind::CLUSTER_OPERATOR, &[]),
            Self::Containers { wanted, .. } => of_kind(Kind::POD, wanted.namespaces()),
            Self::Events { wanted, .. } => of_kind(Kind::EVENT, wanted.namespaces()),
            Self::Alerts(_) => of_kind(Kind::ALERT, &[]),
            Self::Code(code) => match ((code.reads)().first(), code.scans) {
                (Some(filter), _) => Missing::objects(cluster, filter, filter.namespace_patterns()),
                (None, query) => Missing::from_coverage(
                    cluster.gather.log_coverage(query?().scope()),
                    "journals".into(),
                    Some("oc adm node-logs --role=master".into()),
                ),
            },
            Self::Conditions { filters, .. }
            | Self::Unwell { filters, .. }
            | Self::Objects { filters, .. } => {
                let missing: Vec<_> = filters
                    .iter()
                    .filter_map(|filter| {
                        Missing::objects(cluster, filter, filter.namespace_patterns())
                    })
                    .collect();
                let is_blind = missing.len() == filters.len();
                missing.into_iter().find(|missing| is_blind || missing.is_damage)
            }
            Self::Logs { query, namespaces, units, .. } => {
                let (what, collect) = match (units.first().map(String::as_str), exact(namespaces)) {
                    (Some("installer"), _) => (".openshift_install.log".to_owned(), None),
                    (Some("bootkube" | "release-image" | "approve-csr"), _) => (
                        "bootstrap journals".to_owned(),
                        Some("openshift-install gather bootstrap".to_owned()),
                    ),
                    (Some("dmesg"), _) => (
                        "dmesg".to_owned(),
                        Some("oc adm node-logs --role=master --grep=kernel".to_owned()),
                    ),
                    (Some(unit), _) => (
                        format!("{} journals", message::list(units)),
                        Some(format!("oc adm node-logs --role=master -u {unit}")),
                    ),
                    (None, Some(namespace)) => (
                        format!("logs in {namespace}"),
                        Some(format!("oc adm inspect ns/{namespace}")),
                    ),
                    (None, None) => (
                        "logs of some components".to_owned(),
                        Some("oc adm must-gather".to_owned()),
                    ),
                };
                let coverage = match cluster.gather.try_log_matches(query) {
                    Ok(_) => cluster.gather.log_coverage(query.scope()),
                    Err(_) => Coverage::NotSelected,
                };
                Missing::from_coverage(coverage, what, collect)
            }
        }
    }
}

/// The namespaces in which matches are of use to the caller, or `None` for all. Objects elsewhere need not be parsed.
pub(crate) type Near<'n> = Option<&'n BTreeSet<&'n str>>;

/// What `matcher` finds in its own source, before thresholds and joins.
pub(crate) fn observe<'a>(
    matcher: &Matcher,
    window: &Window,
    near: Near,
    cluster: &Survey<'a>,
) -> Result<Vec<Observation<'a>>, FilterError> {
    Ok(match &matcher.source {
        Source::Messages(wanted) => messages::matching(matcher, wanted, cluster),
        Source::Conditions { filters, wanted } => {
            objects::conditions(matcher, filters, wanted, cluster)
        }
        Source::Objects { filters, query } => query.matches(matcher, filters, near, cluster)?,
        Source::Containers { wanted, state } => {
            objects::containers(matcher, window, wanted, *state, cluster)
        }
        Source::Events { filter, wanted, any_type } => {
            let events = text::recent_events(filter, window, *any_type, &matcher.pattern, cluster);
            events
                .filter(|(seen, _)| wanted.accepts(seen))
                .filter_map(|(seen, message)| matching(matcher, &seen, &message))
                .collect()
        }
        Source::Logs { query, is_measured, namespaces, .. } => {
            let mut found = recent_logs(query, window, *is_measured, cluster);
            // A hosted control plane's namespace is known only after the pass, so all were searched.
            let is_wanted = |own: &str| {
                cluster.guests.is_hosted(own)
                    || namespaces.iter().any(|name| matches_wildcards(name, own))
            };
            if matcher.is_for_guests && !namespaces.is_empty() {
                found.retain(|seen| {
                    seen.subjects
                        .first()
                        .and_then(|pod| pod.namespace.as_deref())
                        .is_none_or(|own| own.is_empty() || is_wanted(own))
                });
            }
            found
        }
        Source::Alerts(wanted) => alerts(cluster)
            .filter(|(seen, _)| wanted.accepts(seen))
            .filter_map(|(seen, message)| matching(matcher, &seen, message))
            .collect(),
        Source::Unwell { filters, wanted } => unwell::matching(matcher, filters, wanted, cluster),
        Source::Code(code) => {
            let mut found = (code.observe)(cluster);
            found.retain(|seen| {
                !matcher.has_text_test || matcher.pattern.find(&seen.text).is_some()
            });
            found
        }
        Source::Trace => Vec::new(),
    })
}

/// `seen` with the captures of `text`, if that matches.
fn matching<'a>(matcher: &Matcher, seen: &Observation<'a>, text: &str) -> Option<Observation<'a>> {
    let (found, mut seen) = (matcher.pattern.find(text)?, seen.clone());
    seen.capture(found.captures);
    seen.quote(text, found.offset);
    Some(seen)
}
