//! YAML to a tree. The block style that `oc` writes takes a fast path; all else goes to the library.

mod block;
mod bounded;
mod scalar;
#[cfg(test)]
mod tests;

use serde_json::Value;

use crate::Limits;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    depth: u64,
    alias_expansion: u64,
}

impl From<&Limits> for Bounds {
    fn from(limits: &Limits) -> Self {
        Self { depth: limits.yaml_depth, alias_expansion: limits.alias_expansion }
    }
}

pub(crate) fn parse(text: &str, bounds: Bounds) -> Result<Value, String> {
    let by_library = |text: &str| bounded::parse(text, bounds).map(without_managed_fields);
    block::parse(text, bounds.depth, &[]).map_or_else(|| by_library(text), Ok).or_else(|error| {
        match text.contains(" **") {
            true => by_library(&with_masks_quoted(text)).map_err(|_| error),
            false => Err(error),
        }
    })
}

/// The tree without what is nested under the keys in `unread`, whose mistakes are not noticed either. None unless the rest
/// is in the style that `oc` writes.
pub(crate) fn skim(text: &str, bounds: Bounds, unread: &[&str]) -> Option<Value> {
    block::parse(text, bounds.depth, unread)
}

/// People and tools put `***` in place of a secret, and YAML takes that for an alias.
fn with_masks_quoted(text: &str) -> String {
    let quoted = |line: &str| {
        let masked = [": **", "- **"].iter().find_map(|lead| line.find(lead));
        match masked.map(|at| line.split_at(at + 2)) {
            Some((key, value)) => format!("{key}'{}'\n", value.replace('\'', "''")),
            None => format!("{line}\n"),
        }
    };
    text.lines().map(quoted).collect()
}

pub(crate) fn without_managed_fields(mut value: Value) -> Value {
    if let Some(Value::Object(metadata)) = value.get_mut("metadata") {
        metadata.remove("managedFields");
    }
    value
}

/// Panics if the fast path reads `text` otherwise than the library, or skimming changes the rest. Returns whether it read it at all.
#[cfg(any(test, feature = "fuzzing"))]
pub fn assert_fast_path_agrees(text: &str) -> bool {
    let bounds = Bounds::from(&Limits::default());
    let Some(fast) = block::parse(text, bounds.depth, &[]) else { return false };
    let unread = ["a", "args", "managedFields", "template"];
    if let Some(skimmed) = skim(text, bounds, &unread) {
        assert_eq!(without(skimmed, &unread), without(fast.clone(), &unread), "{text}");
    }
    match bounded::parse(text, bounds) {
        Ok(library) => assert_eq!(fast, without_managed_fields(library), "{text}"),
        // The fast path steps over managedFields, and so over any mistake inside them.
        Err(error) => assert!(text.contains("managedFields"), "{error}: {text}"),
    }
    true
}

#[cfg(any(test, feature = "fuzzing"))]
fn without(value: Value, keys: &[&str]) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(|item| without(item, keys)).collect(),
        Value::Object(fields) => {
            let others = fields.into_iter().filter(|(key, _)| !keys.contains(&key.as_str()));
            others.map(|(key, inner)| (key, without(inner, keys))).collect()
        }
        scalar => scalar,
    }
}

/// Parses YAML or JSON that an object holds as text, within the default limits. None if it is neither.
pub fn parse_yaml(text: &str) -> Option<Value> {
    parse(text, (&crate::Limits::default()).into()).ok()
}
