//! Gathers held in memory, to change and to pack.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mustsee::{Analyzer, Error, Finding, Report, RuleSet, Severity};

pub static RULES: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::builtin().unwrap());
pub static ANALYZER: LazyLock<Analyzer> = LazyLock::new(|| Analyzer::new(RULES.clone()));

pub const OPERATORS: &str = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";
pub const NODES: &str = "cluster-scoped-resources/core/nodes.yaml";

pub fn testdata(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(name)
}

#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn example(name: &str) -> Self {
        let root = testdata(name);
        let files = walkdir::WalkDir::new(&root)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file());
        let relative =
            |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        Self(
            files
                .map(|entry| (relative(entry.path()), std::fs::read(entry.path()).unwrap()))
                .collect(),
        )
    }

    pub fn with(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.to_owned(), content.into());
        self
    }

    /// Gives an operator this Degraded message, in a newer copy of it.
    pub fn degraded(self, operator: &str, message: &str) -> Self {
        let condition = serde_json::json!({"type": "Degraded", "status": "True", "message": message, "lastTransitionTime": "2025-01-15T10:00:00Z"});
        let object = serde_json::json!({"metadata": {"name": operator, "resourceVersion": "9"}, "status": {"conditions": [condition]}});
        self.with(
            &format!(
                "cluster-scoped-resources/config.openshift.io/clusteroperators/{operator}.yaml"
            ),
            yaml_serde::to_string(&object).unwrap(),
        )
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.0[path]).into_owned()
    }

    pub fn map(&self, change: impl Fn(&str, &[u8]) -> (String, Vec<u8>)) -> Self {
        Self(self.0.iter().map(|(path, bytes)| change(path, bytes)).collect())
    }

    pub fn under(&self, folder: &str) -> Self {
        self.map(|path, bytes| (format!("{folder}/{path}"), bytes.to_vec()))
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn tar(&self) -> Vec<u8> {
        tar(self.0.iter())
    }

    pub fn zip(&self) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.0 {
            zip.start_file(path.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    pub fn write(&self, folder: &Path) {
        for (path, bytes) in &self.0 {
            std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            std::fs::write(folder.join(path), bytes).unwrap();
        }
    }

    pub fn report(&self) -> Report {
        analyze(&self.tar()).unwrap()
    }

    /// Asserts that each piece of evidence is on the line that it names.
    pub fn assert_holds_evidence_of(&self, report: &Report) {
        for finding in &report.findings {
            assert!(!finding.evidence.is_empty(), "{} has no evidence", finding.id);
            for evidence in
                finding.evidence.iter().filter(|evidence| !evidence.path.ends_with(".gz"))
            {
                let text = self.text(&evidence.path);
                // A folded value is quoted whole, so it reaches over the lines around.
                let at = evidence.line as usize - 1;
                let around: Vec<&str> =
                    text.lines().take(at + 60).skip(at.saturating_sub(60)).collect();
                let (line, around) =
                    (letters(text.lines().nth(at).unwrap()), letters(&around.join(" ")));
                let excerpt = evidence.excerpt.trim_matches('…');
                let value = excerpt.split_once(": ").map_or(excerpt, |(_, value)| value);
                let is_on_line =
                    excerpt.split("[redacted]").all(|piece| line.contains(&letters(piece)));
                let is_around =
                    value.split("[redacted]").all(|piece| around.contains(&letters(piece)));
                assert!(
                    is_on_line || (is_around && overlaps(&line, &letters(excerpt))),
                    "{}:{} is {line:?}, not {:?}",
                    evidence.path,
                    evidence.line,
                    evidence.excerpt
                );
            }
        }
    }
}

/// Text without what folding and escaping change.
fn letters(text: &str) -> String {
    text.replace("\\n", "").replace("\\t", "").chars().filter(char::is_ascii_alphanumeric).collect()
}

fn overlaps(line: &str, excerpt: &str) -> bool {
    let length = line.len().min(12);
    (0..=line.len() - length).any(|at| excerpt.contains(&line[at..at + length]))
}

pub fn tar<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, bytes.as_slice()).unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn analyze(bytes: &[u8]) -> Result<Report, Error> {
    ANALYZER.analyze_reader("input", bytes)
}

/// The ids of the warnings and critical findings, in order.
pub fn problems(report: &Report) -> Vec<&str> {
    report
        .findings
        .iter()
        .filter(|finding| finding.severity > Severity::Info)
        .map(|finding| finding.id.as_str())
        .collect()
}

pub fn finding<'r>(report: &'r Report, id: &str) -> &'r Finding {
    report
        .findings
        .iter()
        .find(|finding| finding.id == id)
        .unwrap_or_else(|| panic!("no {id} in {:?}", problems(report)))
}

/// What users could store with each release. A new release adds a folder, and none is ever edited.
pub const STORED: [&str; 2] = ["stored-v1", "stored-v1-second-release"];
