//! Self-contained pages. The templates escape every value.

use std::path::{Component, Path, PathBuf};

use askama::Template;

use super::outline::{self, Chain, Lack, counted, short_path, time};
use super::triage;
use crate::batch::{Group, Row, Triage};
use crate::report::{Entry, EntryKind, Evidence, OperatorCondition};
use crate::{Finding, Report, Severity};

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'r> {
    report: &'r Report,
    /// The best answer, if anything is wrong.
    first: Option<&'r Finding>,
    /// The problems that have any effect.
    chains: Vec<Chain<'r>>,
    lacks: Vec<Lack<'r>>,
    failures: Vec<String>,
}

/// The whole report as one page that works offline.
pub fn html(report: &Report) -> String {
    let page = ReportPage {
        report,
        first: report
            .findings
            .first()
            .filter(|_| report.findings.iter().any(|it| it.severity > Severity::Info)),
        chains: outline::chains(report)
            .into_iter()
            .filter(|chain| chain.worst() > Severity::Info && !chain.symptoms.is_empty())
            .collect(),
        lacks: outline::lacks(report),
        failures: outline::failures(report),
    };
    // The template only formats values, which cannot fail.
    page.render().unwrap_or_default()
}

impl ReportPage<'_> {
    /// Most inputs are called `must-gather.tar.gz`, so that alone would not tell two tabs apart.
    fn title(&self) -> String {
        let cluster = &self.report.cluster;
        let id = cluster.id.as_ref().map(|id| id.chars().take(16).collect());
        let parts = [
            self.first.map(|first| first.title.clone()),
            Some(self.report.source.name.clone()),
            id,
            cluster.collected_at.map(time),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// A root cause is labelled with the worst severity that it leads to. Otherwise a filter could hide it and
    /// show its symptoms.
    fn worst(&self, finding: &Finding) -> Severity {
        let own = self.chains.iter().find(|chain| chain.root.id == finding.id);
        own.map_or(finding.severity, Chain::worst)
    }

    fn causes_of(&self, finding: &Finding) -> Vec<&Finding> {
        self.report.findings.iter().filter(|cause| finding.caused_by.contains(&cause.id)).collect()
    }

    /// The finding or incident that an entry of the timeline stands for, if the page has it.
    fn target(&self, entry: &Entry) -> Option<String> {
        let findings = self.report.findings.iter().map(|finding| &finding.id);
        let mut ids = findings.chain(self.report.incidents.iter().map(|incident| &incident.id));
        ids.find(|id| entry.id.as_ref() == Some(id)).map(|id| anchor(id))
    }
}

/// The same for a finding in every report. An id holds text from the archive, so all but plain characters are spelled out.
fn anchor(id: &str) -> String {
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() || b"-._:/".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("~{byte:02x}"),
    };
    format!("finding-{}", id.bytes().map(spell).collect::<String>())
}

/// The lines to show for a piece of evidence: number, text, and whether it is the one.
fn lines(evidence: &Evidence) -> Vec<(u64, &str, bool)> {
    let numbered = evidence
        .context_line
        .into_iter()
        .flat_map(|first| (first..u64::MAX).zip(&evidence.context));
    // A context line is cut at its end, and the excerpt around what matters.
    let lines: Vec<_> = numbered
        .map(|(number, text)| {
            (
                number,
                if number == evidence.line && text.ends_with('…') {
                    &evidence.excerpt
                } else {
                    text
                }
                .as_str(),
                number == evidence.line,
            )
        })
        .collect();
    if lines.is_empty() { vec![(evidence.line, &evidence.excerpt, true)] } else { lines }
}

fn status(condition: &Option<OperatorCondition>) -> &str {
    condition.as_ref().map_or("", |condition| &condition.status)
}

fn or_blank(value: &Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}

#[derive(Template)]
#[template(path = "triage.html")]
struct TriagePage<'t> {
    triage: &'t Triage,
    folder: PathBuf,
}

/// A batch as one page. Its links to stored reports are relative to `folder`, where it is to be saved.
pub fn triage_html(triage: &Triage, folder: &Path) -> String {
    TriagePage { triage, folder: folder.canonicalize().unwrap_or_default() }
        .render()
        .unwrap_or_default()
}

impl TriagePage<'_> {
    /// `12 inputs: 3 critical, 2 barely read, 1 failed`.
    fn headline(&self) -> String {
        let states = [
            ("critical", "critical"),
            ("warning", "with warnings"),
            ("unknown", "barely read"),
            ("error", "failed"),
            ("ok", "well"),
        ];
        let state_of =
            |row| Some(triage::state(row)).filter(|state| state != "info").unwrap_or("ok".into());
        let count =
            |state: &str| self.triage.rows.iter().filter(|row| state_of(row) == state).count();
        let parts = states
            .into_iter()
            .filter(|(state, _)| count(state) > 0)
            .map(|(state, word)| format!("{} {word}", count(state)));
        format!(
            "{}: {}",
            counted(self.triage.rows.len(), "input"),
            parts.collect::<Vec<_>>().join(", ")
        )
    }

    /// The causes that several inputs share, the commonest first.
    fn shared_causes(&self) -> Vec<Group<'_>> {
        let mut groups = self.triage.groups();
        groups.retain(|group| group.rows.len() > 1);
        groups.sort_by_key(|group| std::cmp::Reverse(group.rows.len()));
        groups
    }

    fn row_anchor(&self, row: &Row) -> String {
        let position = self.triage.rows.iter().position(|own| std::ptr::eq(own, row));
        format!("input-{}", position.map_or(0, |position| position + 1))
    }

    /// The row's own page, or else its place in the table.
    fn link_to(&self, row: &Row) -> String {
        self.link(row, Some("html")).unwrap_or_else(|| format!("#{}", self.row_anchor(row)))
    }

    /// A link to the row's stored report, or to the file with this extension beside it.
    fn link(&self, row: &Row, extension: Option<&str>) -> Option<String> {
        let stored = row.report.as_ref()?;
        let target = extension
            .map_or(stored.clone(), |extension| stored.with_extension(extension))
            .canonicalize()
            .ok()?;
        let shared =
            target.components().zip(self.folder.components()).take_while(|(a, b)| a == b).count();
        let up = self.folder.components().skip(shared).map(|_| Component::ParentDir);
        let encode = |byte: &u8| {
            if byte.is_ascii_alphanumeric() || b"._-".contains(byte) {
                char::from(*byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        let parts = up
            .chain(target.components().skip(shared))
            .map(|part| part.as_os_str().as_encoded_bytes().iter().map(encode).collect::<String>());
        Some(parts.collect::<Vec<_>>().join("/"))
    }
}
