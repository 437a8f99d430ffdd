//! A test inside a rule file, as written.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Span, Strings};
use crate::model::Phase;
use crate::report::Severity;
use crate::update::Edge;

/// A small gather, and what a rule must make of it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) expect: Expectation,
    /// Text that the rule's titles, summaries or remedies must hold.
    #[serde(default)]
    pub(crate) mentions: Strings,
    /// Text that they must not hold.
    #[serde(default)]
    pub(crate) omits: Strings,
    pub(crate) severity: Option<Severity>,
    #[serde(default)]
    pub(crate) cluster: Facts,
    #[serde(default)]
    pub(crate) objects: Vec<Map<String, Value>>,
    #[serde(default)]
    pub(crate) logs: Vec<LogFixture>,
    /// Other files, by path.
    #[serde(default)]
    pub(crate) files: BTreeMap<String, String>,
    /// A pasted text, as the whole input.
    pub(crate) text: Option<String>,
    /// Known risks of updates, each as a file of `blocked-edges`.
    pub(crate) risks: Option<Vec<Edge>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Expectation {
    /// The rule gives a finding.
    Finding,
    /// The rule looks at the case's data, and gives none.
    Nothing,
    /// The rule gives none, because data that it needs was not collected.
    Skipped,
    /// The rule gives none, and no rule gives a warning.
    Healthy,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Facts {
    pub(crate) version: Option<String>,
    pub(crate) platform: Option<String>,
    pub(crate) topology: Option<String>,
    pub(crate) phase: Option<Phase>,
    /// For a check before an update: where it leads. By default, to the next minor release.
    pub(crate) target: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LogFixture {
    pub(crate) namespace: Option<String>,
    pub(crate) pod: Option<String>,
    pub(crate) container: Option<String>,
    #[serde(default)]
    pub(crate) previous: bool,
    pub(crate) unit: Option<String>,
    pub(crate) node: Option<String>,
    pub(crate) lines: Strings,
    /// The age of the last line.
    pub(crate) age: Option<Span>,
    pub(crate) repeat: Option<u16>,
}
