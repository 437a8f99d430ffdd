//! Files that only their content can explain: loose objects, installer logs, pasted text.

mod installer;
pub(crate) mod sections;
mod summary;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::ingest::record::Fact;
use crate::parse::encoding;
use crate::store::{Body, Listing};
use crate::{Coverage, InputKind, Kind, Line, Object};

/// What the first bytes of a file suggest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// Objects or a dump, perhaps among other text.
    Objects,
    Text,
    Binary,
}

pub(crate) fn shape(path: &str, head: &[u8]) -> Shape {
    let odd =
        head.iter().filter(|byte| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte)).count();
    if odd * 20 > head.len() {
        return Shape::Binary;
    }
    let head = encoding::without_colours(encoding::normalized(head).into_owned());
    let is_preamble = |line: &&str| {
        line.trim().is_empty() || line.starts_with(['#', '%']) || line.trim_end() == "---"
    };
    let first = head.lines().find(|line| !is_preamble(line)).unwrap_or("").trim_start();
    let is_yaml =
        ["apiVersion:", "kind:", "items:", "metadata:"].iter().any(|key| first.starts_with(key));
    let is_json = first.starts_with(['{', '['])
        && (head.contains("\"apiVersion\"") || head.contains("\"items\""));
    let is_named_so = [".yaml", ".yml", ".json"].iter().any(|extension| path.ends_with(extension));
    let is_json_log =
        first.starts_with('{') && first.contains("\"level\"") && !first.contains("\"metadata\"");
    match is_yaml || is_named_so || (is_json && !is_json_log) || !sections::find(&head).is_empty() {
        true => Shape::Objects,
        false => Shape::Text,
    }
}

/// Text taken apart. Both texts keep their line numbers: lines that went elsewhere are blank.
pub(crate) struct Paste {
    pub(crate) facts: Vec<Fact>,
    /// The errors of the installer's last attempt.
    pub(crate) installer: String,
    pub(crate) other: String,
}

/// Who has claimed a line.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    None,
    InstallerError,
    Spent,
}

impl Paste {
    pub(crate) fn read(path: &Arc<str>, text: &str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let mut claims = vec![Claim::None; lines.len()];
        let (mut from_installer, mut from_summary) = (Sketch::default(), Sketch::default());
        let newest = installer::read(&lines, &mut claims, &mut from_installer);
        summary::read(&lines, &mut claims, &mut from_summary);
        let kind = match () {
            _ if !from_installer.versions.is_empty() => InputKind::InstallerLog,
            _ if !from_summary.versions.is_empty() || !from_summary.operators.is_empty() => {
                InputKind::Summary
            }
            _ => InputKind::Text,
        };
        let objects = from_installer.overlaid(from_summary).into_objects(path);
        let listing = |object: &Object| {
            Fact::Listing(Listing {
                kind: object.kind.clone(),
                namespace: None,
                coverage: Coverage::Some,
            })
        };
        let mut facts: Vec<Fact> = objects.iter().map(listing).collect();
        facts.extend(
            [Fact::Loose(kind), Fact::Objects(objects)]
                .into_iter()
                .chain(newest.map(Fact::InstallerTime)),
        );
        let keep = |wanted: Claim| match claims.contains(&wanted) {
            true => lines
                .iter()
                .zip(&claims)
                .flat_map(|(line, claim)| [if *claim == wanted { line } else { "" }, "\n"])
                .collect(),
            false => String::new(),
        };
        Self { facts, installer: keep(Claim::InstallerError), other: keep(Claim::None) }
    }
}

/// The objects that a text describes.
#[derive(Default)]
struct Sketch {
    /// ClusterVersions by cluster id, which is empty when the text gives none.
    versions: BTreeMap<String, (Value, Vec<Line>)>,
    operators: BTreeMap<String, (Vec<Value>, Vec<Line>)>,
}

impl Sketch {
    fn add_condition(
        &mut self,
        operator: &str,
        [name, status, reason, message]: [&str; 4],
        lines: &[Line],
    ) {
        let (conditions, quoted) = self.operators.entry(operator.to_owned()).or_default();
        conditions.retain(|condition| condition["type"] != name);
        conditions
            .push(json!({"type": name, "status": status, "reason": reason, "message": message}));
        quoted.extend_from_slice(lines);
    }

    /// A summary is printed after the install has given up, and names the cluster.
    fn overlaid(mut self, summary: Self) -> Self {
        if !summary.versions.is_empty() {
            self.versions = summary.versions;
        }
        for (name, operator) in summary.operators {
            self.operators.entry(name).or_insert(operator);
        }
        self
    }

    fn into_objects(self, path: &Arc<str>) -> Vec<Object> {
        let object = |kind, name: String, mut value: Value, lines| {
            value["metadata"] = json!({"name": name});
            Object::new(kind, None, name, path.clone(), Body::Quoted(lines)).with_value(value)
        };
        let versions = self
            .versions
            .into_values()
            .map(|(value, lines)| object(Kind::CLUSTER_VERSION, "version".into(), value, lines));
        let operators = self.operators.into_iter().map(|(name, (conditions, lines))| {
            object(
                Kind::CLUSTER_OPERATOR,
                name,
                json!({"status": {"conditions": conditions}}),
                lines,
            )
        });
        versions.chain(operators).collect()
    }
}

fn quote(lines: &[&str], index: usize) -> Line {
    Line::bare(index as u64 + 1, lines[index])
}
