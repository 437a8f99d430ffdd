//! Splits a file into objects without parsing them.

mod alerts;
mod go_fields;
mod insights;
mod json;
mod metrics;
pub(crate) mod targets;
mod yaml_items;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde_json::Value;

use crate::ingest::layout::Expected;
use crate::ingest::record::Fact;
use crate::parse::{locate, yaml};
use crate::store::{Body, Listing, Packer, WordTests};
use crate::{Coverage, InputKind, Kind, Limits, Line, Object, Selection};

pub(crate) struct Splitter<'a> {
    pub(crate) selection: &'a Selection,
    pub(crate) words: &'a HashMap<Kind, WordTests>,
    pub(crate) limits: &'a Limits,
    pub(crate) packer: &'a Packer,
    pub(crate) path: &'a Arc<str>,
}

/// The fields that identify an object.
#[derive(Default)]
struct Head {
    api_version: Option<String>,
    kind: Option<String>,
    name: Option<String>,
    namespace: Option<String>,
    resource_version: Option<String>,
}

impl Head {
    fn of(value: &Value) -> Self {
        let text = |pointer| {
            let field = value.pointer(pointer)?;
            field.as_str().map(str::to_owned).or_else(|| field.as_number().map(ToString::to_string))
        };
        Self {
            api_version: text("/apiVersion"),
            kind: text("/kind"),
            name: text("/metadata/name"),
            namespace: text("/metadata/namespace"),
            resource_version: text("/metadata/resourceVersion"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Yaml,
    /// YAML that starts with the dash of its List.
    YamlItem,
    Json,
}

struct Item<'t> {
    text: &'t str,
    line: u64,
    syntax: Syntax,
    head: Head,
    /// Set when the object had to be parsed to be recognised.
    value: Option<Value>,
}

#[derive(Default)]
struct Split<'t> {
    items: Vec<Item<'t>>,
    has_list: bool,
    problems: Vec<String>,
}

impl Splitter<'_> {
    pub(crate) fn objects(&self, text: &str, expected: Option<&Expected>) -> Vec<Fact> {
        self.sections(&[(1, text.into())], expected)
    }

    /// The objects in these parts of one file, each given with the number of its first line.
    pub(crate) fn sections(
        &self,
        parts: &[(u64, Cow<str>)],
        expected: Option<&Expected>,
    ) -> Vec<Fact> {
        let mut split = Split::default();
        for (line, text) in parts {
            let counter = LineCounter { line: *line, ..LineCounter::new(text) };
            match text.trim_start().as_bytes() {
                [] => split.problems.push("is empty".into()),
                [b'{' | b'[', ..] => json::split(&mut split, counter, expected),
                _ => yaml_items::split(&mut split, counter, self.limits),
            }
        }
        let ends_whole = parts.last().is_some_and(|(_, text)| text.ends_with('\n'));
        let (mut objects, mut listings) = (Vec::new(), BTreeSet::new());
        let (is_single, mut is_kubernetes) = (!split.has_list && split.items.len() == 1, false);
        let (mut has_other_kind, mut strangers) = (false, Vec::new());
        for item in std::mem::take(&mut split.items) {
            let line = item.line;
            let (Some(kind), Some(_)) = (kind_of(&item.head, expected), &item.head.name) else {
                strangers.push(format!("line {line}: not a Kubernetes object, or cut short"));
                continue;
            };
            is_kubernetes = true;
            has_other_kind |= expected.is_some_and(|expected| expected.kind != kind);
            match self.object(item, kind, expected) {
                Ok(Some(mut object)) => {
                    // A file that stops in mid-line was being rewritten; its twin in the List is safer.
                    object.own_file = is_single && ends_whole;
                    listings.insert((object.kind.clone(), object.namespace.clone()));
                    objects.push(object);
                }
                Ok(None) => {}
                Err(problem) => split.problems.push(format!("line {line}: {problem}")),
            }
        }
        if expected.is_some() || (split.has_list && is_kubernetes) {
            split.problems.append(&mut strangers);
        }
        let coverage =
            if split.problems.is_empty() { Coverage::Some } else { Coverage::Unreadable };
        // The objects know their kind better than their folder does.
        let is_expected = |expected: &&Expected| {
            !has_other_kind || listings.iter().any(|(kind, _)| *kind == expected.kind)
        };
        let mut facts: Vec<Fact> = match expected.filter(is_expected) {
            Some(expected) if expected.is_list && split.has_list && coverage == Coverage::Some => {
                vec![Fact::Listing(Listing::of(expected, Coverage::All))]
            }
            Some(expected) => vec![Fact::Listing(Listing::of(expected, coverage))],
            None => listings
                .into_iter()
                .map(|(kind, namespace)| Fact::Listing(Listing { kind, namespace, coverage }))
                .collect(),
        };
        if expected.is_none() && is_kubernetes {
            facts.push(Fact::Loose(InputKind::Objects));
        }
        // An input may hold unrelated JSON or YAML. Only broken Kubernetes objects are reported as gaps.
        if expected.is_some() || parts.iter().any(|(_, text)| text.contains("apiVersion")) {
            facts.extend(split.problems.into_iter().take(20).map(Fact::Gap));
        }
        objects.shrink_to_fit();
        facts.push(Fact::Objects(objects));
        facts
    }

    fn object(
        &self,
        item: Item,
        kind: Kind,
        expected: Option<&Expected>,
    ) -> Result<Option<Object>, String> {
        let Head { name, namespace, resource_version, .. } = item.head;
        let (name, namespace) =
            (name.unwrap_or_default(), namespace.or_else(|| expected?.namespace.clone()));
        let reshaped = item.value.as_ref().filter(|_| item.syntax == Syntax::Json);
        let reshaped = reshaped.map(Value::to_string);
        let keeps_all = self.selection.keeps_all(&kind);
        let named = || {
            let filters = self.selection.filters(&kind).enumerate();
            filters.filter(|(_, filter)| filter.accepts_name(namespace.as_deref(), &name))
        };
        if !keeps_all && named().next().is_none() {
            return Ok(None);
        }
        let tests = self.words.get(&kind).filter(|_| named().any(|(_, it)| it.tests_text()));
        let text = reshaped.as_deref().unwrap_or(item.text);
        let has_words = tests.map(|tests| tests.passed_by(text)).unwrap_or_default();
        let is_kept = keeps_all
            || named().any(|(at, filter)| !filter.names_only && has_words.get(at) != Some(&false));
        let pack = |text: &str| Arc::new(self.packer.pack(&kind, &name, text));
        let body = match item.syntax {
            // The name is kept all the same, since this copy may be newer than another that was selected.
            _ if !is_kept => Body::Name(name_line(item.text, item.line, &name).into()),
            _ if item.text.len() as u64 > self.limits.object_size => {
                return Err(format!(
                    "{name} exceeds the limit on object size ({})",
                    self.limits.object_size
                ));
            }
            Syntax::Json => Body::Json { text: pack(item.text), line: item.line },
            syntax => {
                let text = if syntax == Syntax::YamlItem {
                    pack(&item.text.replacen('-', " ", 1))
                } else {
                    pack(item.text)
                };
                Body::Yaml { text, line: item.line, limits: self.limits.into() }
            }
        };
        let mut object = Object::new(kind, namespace, name, self.path.clone(), body);
        object.has_words = has_words;
        object.resource_version =
            resource_version.and_then(|version| version.parse().ok()).unwrap_or(0);
        Ok(Some(match item.value.filter(|_| is_kept) {
            Some(value) => object.with_value(yaml::without_managed_fields(value)),
            None => object,
        }))
    }
}

/// The kind that the object states, or else the one that its path implies.
fn kind_of(head: &Head, expected: Option<&Expected>) -> Option<Kind> {
    let stated = head.api_version.as_deref().zip(head.kind.as_deref());
    match (expected.map(|expected| &expected.kind), stated) {
        (Some(kind), Some((_, name))) if kind.name() == name => Some(kind.clone()),
        (expected, Some((version, name))) => {
            let own = Kind::of(version, name);
            // The plural of a kind outside the table is only a guess, and the path may have the real one.
            let is_better = |kind: &&Kind| {
                !own.is_known() && kind.group() == own.group() && kind.is_plural_of(name)
            };
            Some(expected.filter(is_better).cloned().unwrap_or(own))
        }
        (kind, None) => kind.cloned(),
    }
}

fn name_line(text: &str, first_line: u64, name: &str) -> Line {
    let bytes = text.as_bytes();
    let mut uses = memchr::memmem::find_iter(bytes, name);
    let at = uses
        .find(|at| text[..*at].trim_end_matches(['"', '\'', ' ', ':']).ends_with("name"))
        .unwrap_or(0);
    let start = text[..at].rfind(['\n', ',', '{']).map_or(0, |at| at + 1);
    let end = text[at..].find(['\n', ',']).map_or(text.len(), |length| at + length);
    Line::bare(first_line + locate::newlines(&bytes[..at]), &text[start..end])
}

/// Counts lines for slices of one text, taken in order.
struct LineCounter<'t> {
    text: &'t str,
    offset: usize,
    line: u64,
}

impl<'t> LineCounter<'t> {
    fn new(text: &'t str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    fn line_of(&mut self, part: &str) -> u64 {
        let offset = locate::offset_in(self.text, part).max(self.offset);
        self.line += locate::newlines(&self.text.as_bytes()[self.offset..offset]);
        self.offset = offset;
        self.line
    }
}
