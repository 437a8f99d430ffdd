//! Compares two reports: did the fix work?

mod configuration;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::report::{Cluster, OperatorCondition, Outcome, Source};
use crate::{Examination, Finding, Report};
pub use configuration::Reconfiguration;

/// How a cluster differs between two reports.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// The earlier report's input.
    pub before: Side,
    /// The later one's.
    pub after: Side,
    /// Earlier findings that the later report looked for and did not find.
    pub resolved: Vec<Finding>,
    /// Findings of the later report only.
    pub new: Vec<Finding>,
    /// Findings of both, as the later report has them.
    pub persisting: Vec<Finding>,
    /// Earlier findings whose rule could not run the second time.
    pub unknown: Vec<Finding>,
    /// Changes of version, nodes, operators and pools.
    pub changes: Vec<Change>,
    /// What was reconfigured. Null if a side is a stored report, which holds no configuration.
    pub configuration: Option<Vec<Reconfiguration>>,
}

/// One of the two inputs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// The input.
    pub source: Source,
    /// Its cluster.
    pub cluster: Cluster,
}

/// Something whose state differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// `version`, `node`, `operator` or `pool`.
    pub kind: &'static str,
    /// Which one.
    pub name: String,
    /// Its earlier state; null if it is new.
    pub before: Option<String>,
    /// Its later state; null if it is gone.
    pub after: Option<String>,
}

impl Diff {
    /// Compares two reports by their findings' ids.
    pub fn new(before: &Report, after: &Report) -> Self {
        let ids = |report: &Report| {
            report.findings.iter().map(|finding| finding.id.clone()).collect::<BTreeSet<_>>()
        };
        let (earlier, later) = (ids(before), ids(after));
        let looked_again = |finding: &Finding| {
            let check = after.checks.iter().find(|check| check.rule == finding.rule);
            check.is_some_and(|check| match check.outcome {
                Outcome::Passed | Outcome::NotApplicable => true,
                // The rule did find something the second time, but this finding may have been lost, unreadable
                // or filtered out.
                Outcome::Matched => {
                    after.source.complete && !check.damaged && after.left_out.is_none()
                }
                _ => false,
            })
        };
        let (persisting, new) =
            after.findings.iter().cloned().partition(|finding| earlier.contains(&finding.id));
        let (resolved, unknown) = before
            .findings
            .iter()
            .filter(|finding| !later.contains(&finding.id))
            .cloned()
            .partition(looked_again);
        let side = |report: &Report| Side {
            source: report.source.clone(),
            cluster: report.cluster.clone(),
        };
        let changes = [
            ("version", version as fn(&Report) -> States),
            ("node", nodes),
            ("operator", operators),
            ("pool", pools),
        ];
        let changes = changes
            .into_iter()
            .flat_map(|(kind, states)| changed(kind, states, before, after))
            .collect();
        Self {
            before: side(before),
            after: side(after),
            resolved,
            new,
            persisting,
            unknown,
            changes,
            configuration: None,
        }
    }

    /// Compares two gathers: their reports, and also their configuration.
    pub fn between(before: &Examination, after: &Examination) -> Self {
        // Values of any sort can be in there, and aliases would not hide them all.
        let is_open = before.anonymizer.is_none() && after.anonymizer.is_none();
        let configuration = is_open.then(|| configuration::changes(&before.gather, &after.gather));
        Self { configuration, ..Self::new(&before.report, &after.report) }
    }

    /// Whether the two reports are known to be of different clusters.
    pub fn is_across_clusters(&self) -> bool {
        self.before
            .cluster
            .id
            .as_ref()
            .zip(self.after.cluster.id.as_ref())
            .is_some_and(|(before, after)| before != after)
    }
}

type States = BTreeMap<String, String>;

fn changed(
    kind: &'static str,
    states: fn(&Report) -> States,
    before: &Report,
    after: &Report,
) -> Vec<Change> {
    let (earlier, later) = (states(before), states(after));
    // What was not collected, or was lost, has neither come nor gone.
    let is_intact = |report: &Report| {
        report.source.complete && !report.gaps.iter().any(|gap| gap.path.contains(kind))
    };
    let is_whole =
        is_intact(before) && is_intact(after) && !earlier.is_empty() && !later.is_empty();
    let names: BTreeSet<&String> = earlier.keys().chain(later.keys()).collect();
    let changes = names.into_iter().map(|name| Change {
        kind,
        name: name.clone(),
        before: earlier.get(name).cloned(),
        after: later.get(name).cloned(),
    });
    changes
        .filter(|change| {
            change.before != change.after
                && (is_whole || (change.before.is_some() && change.after.is_some()))
        })
        .collect()
}

fn version(report: &Report) -> States {
    report.cluster.version.iter().map(|version| ("cluster".to_owned(), version.clone())).collect()
}

fn nodes(report: &Report) -> States {
    let states = report.inventory.nodes.iter().map(|node| {
        let words = [
            Some(if node.ready == Some(true) { "ready" } else { "not ready" }),
            node.cordoned.then_some("cordoned"),
            node.version.as_deref(),
        ];
        (node.name.clone(), words.into_iter().flatten().collect::<Vec<_>>().join(", "))
    });
    states.collect()
}

fn operators(report: &Report) -> States {
    let is_true = |condition: &Option<OperatorCondition>| {
        condition.as_ref().is_some_and(|condition| condition.status == "True")
    };
    let states = report.inventory.operators.iter().map(|operator| {
        let words = [
            Some(if is_true(&operator.available) { "available" } else { "not available" }),
            is_true(&operator.degraded).then_some("degraded"),
            is_true(&operator.progressing).then_some("progressing"),
            // An operator that runs the cluster's version changes with the cluster, and that change is listed
            // only once.
            operator
                .version
                .as_deref()
                .filter(|own| Some(*own) != report.cluster.version.as_deref()),
        ];
        (operator.name.clone(), words.into_iter().flatten().collect::<Vec<_>>().join(", "))
    });
    states.collect()
}

fn pools(report: &Report) -> States {
    let states = report.inventory.pools.iter().map(|pool| {
        let paused = if pool.paused { ", paused" } else { "" };
        (pool.name.clone(), format!("{} of {} updated{paused}", pool.updated, pool.machines))
    });
    states.collect()
}
