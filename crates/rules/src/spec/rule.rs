//! The rule file, as written. Its doc comments are the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Case;
use super::scalars::{Span, Strings, Text, VersionRange};
use crate::model::{Layer, Phase};
use crate::report::{Confidence, Effect, Severity};
use crate::signals::{Excuse, State};
use crate::update::Plan;

/// One mustsee rule.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a rule, with keys such as `id` and `match`")]
#[schemars(title = "Rule")]
pub(crate) struct RuleSpec {
    /// The version of this format: 1.
    #[expect(
        dead_code,
        reason = "read before the rest, so that a newer format is not taken for a mistake"
    )]
    pub(crate) schema_version: Option<u32>,
    /// Lower-case words joined by `-`. Permanent.
    pub(crate) id: String,
    /// A template: one line that names the problem and its subject.
    pub(crate) title: String,
    pub(crate) severity: Severity,
    #[serde(default)]
    pub(crate) layer: Layer,
    #[serde(default)]
    pub(crate) role: Role,
    /// Makes it a rule about the past, whose matches become incidents rather than findings.
    pub(crate) incident: Option<Episode>,
    /// What the failure is, in general.
    pub(crate) explanation: String,
    /// A template: what happened in this cluster. By default, the explanation.
    pub(crate) summary: Option<String>,
    #[serde(default)]
    pub(crate) when: When,
    /// Makes the rule a check before an update, which gives no findings.
    pub(crate) update_check: Option<UpdateCheckSpec>,
    /// Any of these makes a finding. The first decides whether the rule could look.
    #[serde(default, rename = "match")]
    pub(crate) matchers: Vec<MatcherSpec>,
    /// In place of `match`: the rule whose matches this one takes, where a variant there says so with `is`.
    pub(crate) refines: Option<String>,
    /// Each of these must match too.
    #[serde(default)]
    pub(crate) require: Vec<MatcherSpec>,
    /// None of these may match.
    #[serde(default)]
    pub(crate) unless: Vec<MatcherSpec>,
    /// These add evidence and values.
    #[serde(default)]
    pub(crate) support: Vec<MatcherSpec>,
    /// The values that tell findings apart.
    #[serde(default)]
    pub(crate) group_by: Strings,
    /// The first that fits a match applies.
    #[serde(default)]
    pub(crate) variants: Vec<VariantSpec>,
    /// The object that has to change, if the rule knows it.
    pub(crate) culprit: Option<CulpritSpec>,
    /// Operators that the failure takes down.
    #[serde(default)]
    pub(crate) affects: Strings,
    /// Rules whose findings this one can explain.
    #[serde(default)]
    pub(crate) explains: Vec<Explains>,
    /// What to do, the safe step first.
    pub(crate) remedy: Vec<StepSpec>,
    /// Makes the rule apply to hosted control planes too, with these steps in place of the others.
    #[serde(default)]
    pub(crate) hosted_remedy: Vec<StepSpec>,
    /// URLs to read.
    #[serde(default)]
    pub(crate) references: Strings,
    /// URLs of the source code that the rule was checked against. Reports leave them out.
    #[serde(default)]
    pub(crate) sources: Strings,
    /// A case that fires, and a near miss.
    #[serde(default)]
    pub(crate) tests: Vec<Case>,
}

/// What a check before an update has beyond other rules.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct UpdateCheckSpec {
    /// Its title when it finds nothing. `${target}` is the only value.
    pub(crate) passed: String,
    /// The minor releases that it applies to as targets, such as `>=4.17`.
    pub(crate) target: Option<VersionRange>,
    /// Leaves it out for a patch update.
    #[serde(default)]
    pub(crate) minor_only: bool,
}

impl UpdateCheckSpec {
    pub(crate) fn applies(&self, plan: &Plan) -> bool {
        (plan.is_minor() || !self.minor_only)
            && self.target.iter().all(|range| range.contains(&plan.to.version()))
    }
}

/// Templates. Without `kind` and `name`, the culprit is the object that matched.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CulpritSpec {
    pub(crate) kind: Option<String>,
    pub(crate) namespace: Option<String>,
    pub(crate) name: Option<String>,
    /// The dotted path of the field at fault.
    pub(crate) field: Option<String>,
}

/// What a rule about the past describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Episode {
    /// Something went wrong.
    Failure,
    /// Planned work. It is not reported, and neither is what only it explains.
    Routine,
}

/// How near to the root a failure usually is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    #[default]
    Cause,
    Wrapper,
    Symptom,
}

/// The clusters that something applies to. An unknown fact never excludes.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct When {
    pub(crate) platform: Strings,
    pub(crate) topology: Strings,
    /// Such as `>=4.9 <4.14`.
    pub(crate) version: Option<VersionRange>,
    /// `installing`, `updating` or `settled`.
    pub(crate) phase: Strings<Phase>,
    /// `true` for what only OpenShift expects, and plain Kubernetes does not.
    pub(crate) openshift: bool,
}

/// Where to look, and for what.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatcherSpec {
    pub(crate) from: From,
    /// Kinds, spelled as for `oc`.
    #[serde(default)]
    pub(crate) kind: Strings,
    #[serde(default)]
    pub(crate) namespace: Strings,
    #[serde(default)]
    pub(crate) name: Strings,
    #[serde(default)]
    pub(crate) pod: Strings,
    #[serde(default)]
    pub(crate) container: Strings,
    /// Journal units, `dmesg` or `installer`.
    #[serde(default)]
    pub(crate) unit: Strings,
    /// Condition types.
    #[serde(default, rename = "type")]
    pub(crate) condition: Strings,
    #[serde(default)]
    pub(crate) status: Strings,
    #[serde(default)]
    pub(crate) reason: Strings,
    pub(crate) state: Option<State>,
    /// Only objects whose text holds one of these words are parsed.
    #[serde(default)]
    pub(crate) words: Strings,
    #[serde(default)]
    pub(crate) without_words: Strings,
    /// Rows of named facts for `jq` to run on, in place of the raw objects.
    pub(crate) view: Option<View>,
    /// Runs once per object or row; each output but `false` and `null` is a match.
    pub(crate) jq: Option<String>,
    /// The dotted path to quote as evidence.
    pub(crate) field: Option<String>,
    /// Phrases, one of which must be in the text.
    #[serde(default)]
    pub(crate) contains: Strings,
    /// Regexes, one of which must match too. Named groups become values.
    #[serde(default)]
    pub(crate) regex: Strings,
    /// Regexes that reject the text.
    #[serde(default)]
    pub(crate) except: Strings,
    pub(crate) older_than: Option<Span>,
    pub(crate) within: Option<Span>,
    pub(crate) min_count: Option<u64>,
    /// A longer span in which log lines are counted, provided that the newest is `within`.
    pub(crate) count_over: Option<Span>,
    /// A named group that holds a duration.
    pub(crate) measure: Option<String>,
    pub(crate) mean_above: Option<Span>,
    pub(crate) max_above: Option<Span>,
    /// More values, as templates.
    #[serde(default)]
    pub(crate) set: BTreeMap<String, Text>,
    pub(crate) severity: Option<Severity>,
    pub(crate) confidence: Option<Confidence>,
    #[serde(default)]
    pub(crate) when: When,
    /// Use this matcher only when this kind was not collected.
    pub(crate) only_without: Option<String>,
    #[serde(default)]
    pub(crate) ignore_excuses: Strings<Excuse>,
    /// `false` keeps the matcher off unattributed text.
    pub(crate) pasted: Option<bool>,
    /// In a join: the values that must be equal on both sides.
    #[serde(default)]
    pub(crate) same: Strings,
    /// In a join: skip the rule if this data was not collected.
    #[serde(default)]
    pub(crate) needed: bool,
    /// In a join: count only what came after the match, such as a line that says it is over.
    #[serde(default)]
    pub(crate) later: bool,
    #[serde(default)]
    pub(crate) require: Vec<MatcherSpec>,
    #[serde(default)]
    pub(crate) unless: Vec<MatcherSpec>,
    #[serde(default)]
    pub(crate) support: Vec<MatcherSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum View {
    /// ClusterServiceVersions and ClusterExtensionRevisions.
    AddOns,
    /// PodDisruptionBudgets.
    Budgets,
    /// PodNetworkConnectivityChecks.
    Connectivity,
    /// Each container of the pods that are unwell or have had a failure.
    Containers,
    /// The CertificateSigningRequests that are neither issued nor refused.
    Csrs,
    /// Deployments.
    Deployments,
    /// BareMetalHosts.
    Hosts,
    /// Machines.
    Machines,
    /// Nodes.
    Nodes,
    /// What fills etcd.
    ObjectCounts,
    /// MachineConfigPools.
    Pools,
    /// Each node of each static pod operator.
    Revisions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum From {
    Messages,
    Conditions,
    Unwell,
    Objects,
    Containers,
    Events,
    Logs,
    Alerts,
    /// For built-in rules only: the Rust function for this rule's id.
    Code,
    /// For built-in rules only: the step of tracing with this rule's id.
    Trace,
}

/// One of the causes that a failure can have.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct VariantSpec {
    /// The rule that `refines` this one, and reports these matches in its place.
    pub(crate) is: Option<String>,
    /// For a step of tracing: which of its cases this is.
    pub(crate) case: Option<String>,
    /// Classes of inner error, such as `dns` or `trust`.
    #[serde(default)]
    pub(crate) class: Strings,
    #[serde(default)]
    pub(crate) regex: Strings,
    #[serde(default)]
    pub(crate) set: BTreeMap<String, Text>,
    pub(crate) severity: Option<Severity>,
    #[serde(default)]
    pub(crate) remedy: Vec<StepSpec>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Explains {
    pub(crate) rule: String,
    /// What the two findings must share; any of these will do.
    pub(crate) on: Strings<Shared>,
    /// Only findings about these operators.
    #[serde(default)]
    pub(crate) operators: Strings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shared {
    Node,
    Namespace,
    Operator,
    Pool,
    Object,
    Guest,
    Cluster,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StepSpec {
    pub(crate) text: String,
    pub(crate) command: Option<String>,
    /// What the step can disturb.
    pub(crate) risk: Option<String>,
    /// What it does to the cluster. By default `reads` for a command that only looks, and else `changes`.
    pub(crate) effect: Option<Effect>,
    /// It is an alternative to the step before it.
    #[serde(default)]
    pub(crate) alternative: bool,
    /// Binds the step to the matches that have this value.
    #[serde(rename = "if")]
    pub(crate) only_if: Option<String>,
    /// Keep the step only if no match has this value.
    pub(crate) unless: Option<String>,
    /// Binds the step to the matches that lack this value.
    pub(crate) except: Option<String>,
}
