//! Label and field selectors, as `oc` takes and prints them.

use std::fmt;

use serde_json::Value;

use super::jsonpath::{scalar, text_of};
use crate::Error;

/// Requirements that must all hold.
#[derive(Clone, Debug, Default)]
pub(super) struct Selector(Vec<Requirement>);

#[derive(Clone, Debug)]
struct Requirement {
    key: String,
    /// Without any, the key only has to be there.
    values: Vec<String>,
    is_negated: bool,
    is_set: bool,
}

impl Selector {
    /// From text such as `app=web,tier!=cache,zone in (a,b),!legacy`.
    pub(super) fn parse(text: Option<&str>) -> Result<Self, Error> {
        let text = text.unwrap_or_default();
        let mut depth = 0;
        let terms = text.split(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        });
        let terms = terms.map(str::trim).filter(|term| !term.is_empty());
        let requirements = terms.map(Requirement::parse).collect::<Option<_>>();
        requirements.map(Self).ok_or_else(|| {
            Error::Query(format!("`{text}` is no selector; write one such as app=web,tier!=cache"))
        })
    }

    /// From an object's `spec.selector`, which is a plain map or has `matchLabels` and `matchExpressions`.
    pub(super) fn of(selector: &Value) -> Self {
        let is_plain = selector.as_object().is_some_and(|map| map.values().all(Value::is_string));
        let labels = if is_plain { selector } else { &selector["matchLabels"] };
        let labels = labels.as_object().into_iter().flatten().map(|(key, value)| Requirement {
            key: key.clone(),
            values: vec![text_of(value)],
            is_negated: false,
            is_set: false,
        });
        let expressions = selector["matchExpressions"].as_array().into_iter().flatten();
        let expressions = expressions.map(|expression| Requirement {
            key: text_of(&expression["key"]),
            values: expression["values"].as_array().into_iter().flatten().map(text_of).collect(),
            is_negated: expression["operator"] == "NotIn"
                || expression["operator"] == "DoesNotExist",
            is_set: true,
        });
        let mut all: Vec<Requirement> = labels.chain(expressions).collect();
        all.iter_mut().for_each(|requirement| requirement.values.sort());
        all.sort_by(|a, b| a.key.cmp(&b.key));
        Self(all)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn matches_labels(&self, object: &Value) -> bool {
        let labels = &object["metadata"]["labels"];
        self.0
            .iter()
            .all(|requirement| requirement.holds(labels.get(&requirement.key).map(text_of)))
    }

    /// A missing field equals the empty string, `false` and `0` alike, since its type is not known here.
    pub(super) fn matches_fields(&self, object: &Value) -> bool {
        self.0.iter().all(|requirement| {
            let value = requirement.key.split('.').fold(object, |value, key| &value[key]);
            // The API server offers an Event's `source.component` as `source`.
            let value = scalar(value.get("component").unwrap_or(value));
            let zero =
                || requirement.values.iter().find(|v| ["", "0", "false"].contains(&v.as_str()));
            requirement.holds(value.or_else(|| zero().cloned()))
        })
    }
}

impl Requirement {
    fn parse(term: &str) -> Option<Self> {
        let (key, values, is_negated, is_set) = if let Some((head, list)) = term.split_once('(') {
            let (key, operator) = head.trim_end().rsplit_once(' ')?;
            ["in", "notin"].contains(&operator).then_some(())?;
            (key, list.strip_suffix(')')?.split(',').collect(), operator == "notin", true)
        } else if let Some((key, value)) = term.split_once('=') {
            let value = value.strip_prefix('=').unwrap_or(value);
            (key.strip_suffix('!').unwrap_or(key), vec![value], key.ends_with('!'), false)
        } else {
            (term.strip_prefix('!').unwrap_or(term), Vec::new(), term.starts_with('!'), false)
        };
        let (key, values) = (key.trim(), values.into_iter().map(|value| value.trim().to_owned()));
        let is_key =
            !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        is_key.then(|| Self { key: key.to_owned(), values: values.collect(), is_negated, is_set })
    }

    fn holds(&self, value: Option<String>) -> bool {
        value.is_some_and(|value| self.values.is_empty() || self.values.contains(&value))
            != self.is_negated
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.0.iter().map(|Requirement { key, values, is_negated, is_set }| {
            let (not, bang) = if *is_negated { ("not", "!") } else { ("", "") };
            match values.join(",") {
                _ if values.is_empty() => format!("{bang}{key}"),
                values if *is_set => format!("{key} {not}in ({values})"),
                value => format!("{key}{bang}={value}"),
            }
        });
        f.write_str(&terms.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_operator_selects_as_in_kubernetes() {
        let pod = json!({"metadata": {"labels": {"app": "web", "role": ""}}, "spec": {"n": 2}});
        let parse = |text| Selector::parse(Some(text)).unwrap();
        for text in ["app==web,role", "role=", "tier!=db", "app in (db, web),!tier", "a notin (b)"]
        {
            assert!(parse(text).matches_labels(&pod), "{text}");
        }
        for text in ["app=db", "app!=web", "tier", "!app", "tier=", "app notin (web)"] {
            assert!(!parse(text).matches_labels(&pod), "{text}");
        }
        assert!(parse("spec.n=2,spec.nodeName=,spec.paused!=true").matches_fields(&pod));
        assert!(!parse("spec.nodeName!=").matches_fields(&pod));
        assert!(
            ["=a", "a b", "a in (b", "a is (b)"].iter().all(|t| Selector::parse(Some(t)).is_err())
        );
    }
}
