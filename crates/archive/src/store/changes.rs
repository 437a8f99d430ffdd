//! Who last wrote which fields of an object, from its `metadata.managedFields`.

use jiff::Timestamp;
use serde_json::Value;

use crate::Limits;
use crate::parse::locate::offset_in;
use crate::parse::rows::Rows;
use crate::parse::yaml;

/// One entry of `managedFields`. The API server keeps only each manager's last write.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// The client that wrote, such as `kubectl-edit`.
    pub manager: String,
    /// When it last changed any of its fields.
    pub time: Option<Timestamp>,
    entry: Entry,
}

/// Nearly all entries are routine, so their long lists of fields wait until someone asks.
#[derive(Clone, Debug)]
enum Entry {
    Yaml(String),
    Parsed(Value),
}

impl Change {
    /// The fields that the manager owns, as dotted paths. A path ends at the first list.
    pub fn fields(&self) -> Vec<String> {
        let mut paths = Vec::new();
        match &self.entry {
            Entry::Parsed(entry) => add_paths(&entry["fieldsV1"], "", &mut paths),
            Entry::Yaml(text) => {
                let entry = yaml::parse(text, (&Limits::default()).into()).unwrap_or_default();
                add_paths(&entry["fieldsV1"], "", &mut paths);
            }
        }
        paths
    }
}

fn add_paths(owned: &Value, path: &str, paths: &mut Vec<String>) {
    let before = paths.len();
    for (key, inner) in owned.as_object().into_iter().flatten() {
        if let Some(name) = key.strip_prefix("f:") {
            add_paths(inner, format!("{path}.{name}").trim_start_matches('.'), paths);
        }
    }
    if paths.len() == before && !path.is_empty() {
        paths.push(path.to_owned());
    }
}

pub(super) fn in_json(text: &str) -> Vec<Change> {
    let object: Value = serde_json::from_str(text).unwrap_or_default();
    let entries = object["metadata"]["managedFields"].as_array().into_iter().flatten();
    let change = |entry: &Value| {
        Some(Change {
            manager: entry["manager"].as_str()?.to_owned(),
            time: entry["time"].as_str().and_then(|time| time.parse().ok()),
            entry: Entry::Parsed(entry.clone()),
        })
    };
    entries.filter_map(change).collect()
}

pub(super) fn in_yaml(text: &str) -> Vec<Change> {
    const KEY: &str = " managedFields:\n";
    let Some(at) = memchr::memmem::find(text.as_bytes(), KEY.as_bytes()) else { return Vec::new() };
    let change = |entry: &str| {
        let entry = entry.replacen('-', " ", 1);
        let (mut manager, mut time, mut rows) = (None, None, Rows::new(&entry));
        while let Some((indent, row)) = rows.next() {
            // The long list of fields lies deeper than the entry's own keys.
            rows.deepest = rows.deepest.min(indent);
            let value = |key: &str| Some(row.strip_prefix(key)?.trim_matches([' ', '"', '\'']));
            manager = manager.or(value("manager:"));
            time = time.or_else(|| value("time:")?.parse().ok());
        }
        Some(Change { manager: manager?.to_owned(), time, entry: Entry::Yaml(entry) })
    };
    entries(&text[at + KEY.len()..]).into_iter().filter_map(change).collect()
}

/// The text of each item of the sequence that `list` begins with.
fn entries(list: &str) -> Vec<&str> {
    let (mut entries, mut start, mut rows) = (Vec::new(), None, Rows::new(list));
    rows.deepest = list.len() - list.trim_start().len();
    loop {
        let row = rows.next();
        let end = row.map_or(list.len(), |(indent, row)| offset_in(list, row) - indent);
        entries.extend(start.replace(end).map(|start| &list[start..end]));
        if !row.is_some_and(|(indent, row)| indent == rows.deepest && row.starts_with("- ")) {
            return entries;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_syntaxes_give_the_same_change() {
        let yaml = "metadata:\n  managedFields:\n  - fieldsV1:\n      f:spec:\n        .: {}\n        f:paused: {}\n        \
            f:taints:\n          k:{\"key\":\"a\"}: {}\n    manager: oc\n    time: \"2025-01-15T10:00:00Z\"\n  name: a\n";
        let json = r#"{"metadata": {"managedFields": [{"manager": "oc", "time": "2025-01-15T10:00:00Z",
            "fieldsV1": {"f:spec": {".": {}, "f:paused": {}, "f:taints": {"k:{\"key\":\"a\"}": {}}}}}]}}"#;
        for changes in [in_yaml(yaml), in_json(json)] {
            let [change] = &changes[..] else { panic!("{changes:?}") };
            assert_eq!(
                (&*change.manager, change.time),
                ("oc", "2025-01-15T10:00:00Z".parse().ok())
            );
            assert_eq!(change.fields(), ["spec.paused", "spec.taints"]);
        }
    }
}
