//! Replaces what identifies a cluster and its owner with aliases, so that a report can be published.

mod addresses;
mod aliases;
mod names;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use aliases::Aliases;
use mustsee_archive::Gather;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Error, Report, Timestamp};

/// Fields whose values are mustsee's own words. A namespace could be called `critical` or `steady`.
const OWN_WORDS: [&str; 13] = [
    "rule",
    "severity",
    "confidence",
    "left_out",
    "kind",
    "outcome",
    "effect",
    "phase",
    "scope",
    "verdict",
    "state",
    "status",
    "risk_data",
];

/// Hides names and addresses in reports, and remembers what each alias stands for. Clones share that memory.
///
/// Give it to [`Analyzer::anonymize`](crate::Analyzer::anonymize), which can teach it the names in the whole gather.
#[derive(Clone, Debug, Default)]
pub struct Anonymizer {
    /// By the name of the input.
    inputs: Arc<Mutex<BTreeMap<String, Aliases>>>,
}

impl Anonymizer {
    /// One that has hidden nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Anonymises `report`, with only the names and addresses that can be learned from the report itself.
    pub fn report(&self, report: &Report) -> Result<Report, Error> {
        self.hide(&key(report), None, report)
    }

    /// For each input, what each alias stands for. Keep it private.
    pub fn mapping(&self) -> BTreeMap<String, BTreeMap<String, String>> {
        self.inputs().iter().map(|(input, aliases)| (input.clone(), aliases.mapping())).collect()
    }

    /// `value` with aliases. They are the same in all calls with one `key`.
    pub(crate) fn hide<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        gather: Option<&Gather>,
        value: &T,
    ) -> Result<T, Error> {
        // A failure is an error, because falling back on the original would publish the real names.
        let failure = |error: serde_json::Error| {
            Error::Query(format!("cannot anonymise the result: {error}"))
        };
        let mut tree = serde_json::to_value(value).map_err(failure)?;
        let mut inputs = self.inputs();
        let aliases = inputs.entry(key.to_owned()).or_default();
        gather.iter().for_each(|gather| names::learn_from_gather(gather, aliases));
        names::learn_from_tree(&tree, aliases);
        rewrite(&mut tree, "", aliases);
        serde_json::from_value(tree).map_err(failure)
    }

    /// `text` without the names of any input so far.
    pub(crate) fn hide_in_text(&self, text: &str) -> String {
        self.inputs().values().fold(text.to_owned(), |text, aliases| aliases.without_names(&text))
    }

    fn inputs(&self) -> MutexGuard<'_, BTreeMap<String, Aliases>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Tells the reports of a batch apart, most of whose inputs are called `must-gather.tar.gz`.
pub(crate) fn key(report: &Report) -> String {
    let (id, time) =
        (report.cluster.id.clone(), report.cluster.collected_at.map(|time| time.to_string()));
    [Some(report.source.name.clone()), id, time]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn rewrite(value: &mut Value, field: &str, aliases: &mut Aliases) {
    match value {
        _ if OWN_WORDS.contains(&field) => {}
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(field, value)| rewrite(value, field, aliases))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, field, aliases)),
        Value::String(text) if text.parse::<Timestamp>().is_ok() => {}
        Value::String(text) if field == "references" && addresses::is_public_url(text) => {}
        // The id of a finding starts with its rule.
        Value::String(text) if ["id", "caused_by"].contains(&field) && !aliases.knows(text) => {
            if let Some((rule, key)) = text.split_once(':') {
                *text = format!("{rule}:{}", aliases.hide(key));
            }
        }
        Value::String(text) => *text = aliases.hide(text),
        _ => {}
    }
}
