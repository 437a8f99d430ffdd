//! Loads rule files, and points at the mistakes in them.

mod compile;
mod keys;
mod place;

use std::fmt;
use std::io::Read;
use std::path::Path;

use place::Step;

use crate::signatures::{Rule, RuleFile};
use crate::spec::RuleSpec;

const FORMAT_VERSION: u64 = 1;
const MOST_BYTES: usize = 1 << 20;
/// The YAML library's time is quadratic in the brackets that are open.
const MOST_BRACKETS: usize = 10_000;
/// Path, YAML, and the same as JSON without its tests.
static BUILTIN: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// Why a set of rules could not be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// Rule files have mistakes.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Mistakes(Vec<Mistake>),
    /// An id names no rule.
    #[error("unknown rule `{id}`{suggestion}")]
    #[non_exhaustive]
    UnknownRule {
        /// The id.
        id: String,
        /// Empty, or a question that names the nearest id.
        suggestion: String,
    },
}

/// A mistake in a rule pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The file, or the pack's folder.
    pub file: String,
    /// The line, if the mistake is in a file.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}: {}",
            self.file,
            self.line.map(|line| format!(":{line}")).unwrap_or_default(),
            self.message
        )
    }
}

/// A working rule to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaffold {
    /// One that matches log lines.
    Logs,
    /// One that matches objects with jq.
    Objects,
}

impl Scaffold {
    /// The YAML of a rule named `id`.
    pub fn yaml(self, id: &str) -> String {
        let text = match self {
            Self::Logs => include_str!("../../scaffolds/logs.yaml"),
            Self::Objects => include_str!("../../scaffolds/objects.yaml"),
        };
        text.replace("RULE-ID", id)
    }
}

/// A mistake, with some text of the line that it is on.
pub(crate) struct Flaw {
    /// The part of the file that it is in.
    path: Vec<Step<'static>>,
    pub(crate) near: String,
    pub(crate) message: String,
}

impl Flaw {
    pub(crate) fn new(near: &str, message: impl ToString) -> Self {
        Self { path: Vec::new(), near: near.to_owned(), message: message.to_string() }
    }

    /// A mistake under a key of the rule itself.
    pub(crate) fn under(key: &'static str, near: &str, message: impl ToString) -> Self {
        Self { path: vec![Step::Key(key)], ..Self::new(near, message) }
    }
}

impl RuleFile {
    /// A file that is not built in.
    pub(crate) fn added(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into().into(), is_builtin: false }
    }

    pub(crate) fn mistake(&self, flaw: Flaw) -> Mistake {
        let near = flaw.near.lines().next().unwrap_or("");
        let near = near.char_indices().nth(200).map_or(near, |(end, _)| &near[..end]);
        let key = near.strip_suffix(':').map(|key| [&flaw.path[..], &[Step::Key(key)]].concat());
        let lines: Vec<&str> = self.text.lines().collect();
        // A key stands on the line of its value, or above it.
        let key_line = key
            .and_then(|path| place::line(&self.text, &path))
            .and_then(|value| lines.get(..value)?.iter().rposition(|line| line.contains(near)));
        let first = place::line(&self.text, &flaw.path).map_or(0, |line| line.saturating_sub(1));
        // Quoting and folding change text, so ever shorter starts of it are tried.
        let mut starts = near.char_indices().map(|(at, c)| &near[..at + c.len_utf8()]).rev();
        let holding = |start: &str| {
            let holds = |line: &&str| line.contains(start) && !line.trim_start().starts_with('#');
            Some(first + lines.get(first..)?.iter().position(holds)?)
        };
        let line = key_line.or_else(|| starts.find_map(holding));
        Mistake {
            file: self.path.clone(),
            line: Some(line.unwrap_or(first) + 1),
            message: flaw.message,
        }
    }

    pub(crate) fn spec(&self) -> Result<RuleSpec, Mistake> {
        if self.text.len() > MOST_BYTES || self.text.matches(['[', '{']).count() > MOST_BRACKETS {
            let message = format!(
                "a rule file may have at most {} MiB and {MOST_BRACKETS} opening brackets",
                MOST_BYTES >> 20
            );
            return Err(Mistake { file: self.path.clone(), line: None, message });
        }
        let version = self.text.lines().find_map(|line| {
            line.strip_prefix("schema_version:")?.split('#').next()?.trim().parse::<u64>().ok()
        });
        if let Some(version) = version.filter(|version| *version > FORMAT_VERSION) {
            let message = format!(
                "this rule has format version {version}, but this release reads up to version {FORMAT_VERSION}; update mustsee"
            );
            return Err(self.mistake(Flaw::new("schema_version", message)));
        }
        yaml_serde::from_str(&self.text).map_err(|error| {
            let text = error.to_string();
            let message = text
                .rsplit_once(" at line ")
                .map_or(&*text, |(message, _)| message)
                .replace("unknown field", "unknown key");
            Mistake {
                file: self.path.clone(),
                line: Some(error.location().map_or(1, |location| location.line())),
                message: with_suggestion(message),
            }
        })
    }

    /// Compiles everything now, so that no mistake waits for an archive.
    pub(crate) fn load(self) -> Result<Rule, Mistake> {
        compile::rule(self.spec()?, &self, true).map_err(|flaw| self.mistake(flaw))
    }
}

/// Loads one rule without the built-in ones, which would take nearly all of a fuzzer's time.
#[cfg(feature = "fuzzing")]
pub fn load_alone(yaml: &str) -> Result<Rule, Mistake> {
    RuleFile::added("rule.yaml", yaml).load()
}

/// Shortens serde's list of every allowed name to the one that was meant.
fn with_suggestion(message: String) -> String {
    let Some((head, allowed)) = message.split_once(", expected one of ") else { return message };
    let typo = head.rsplit('`').nth(1).unwrap_or("");
    match crate::message::suggestion(typo, allowed.split('`').skip(1).step_by(2)) {
        suggestion if suggestion.is_empty() => message,
        suggestion => format!("{head}{suggestion}"),
    }
}

/// Regexes and filters wait for their first use: the tests have shown that they compile.
///
/// Nothing else can start before the rules are loaded, so a second thread takes half of them. It is not one of rayon's,
/// because a caller may load the rules and then fork, or set up the global pool.
pub(crate) fn builtin() -> impl Iterator<Item = Result<Rule, Mistake>> {
    let load = |&(path, text, json): &(&str, &'static str, &str)| {
        let file = RuleFile { path: path.to_owned(), text: text.into(), is_builtin: true };
        let spec = serde_json::from_str(json).or_else(|_| file.spec())?;
        compile::rule(spec, &file, false).map_err(|flaw| file.mistake(flaw))
    };
    let load_all = |files: &[_]| files.iter().map(load).collect::<Vec<_>>();
    let (first, second) = BUILTIN.split_at(BUILTIN.len() / 2);
    std::thread::scope(|scope| {
        let helper = std::thread::Builder::new().spawn_scoped(scope, || load_all(second));
        let first = load_all(first);
        let helped = helper.ok().and_then(|helper| helper.join().ok());
        first.into_iter().chain(helped.unwrap_or_else(|| load_all(second)))
    })
}

pub(crate) fn builtin_count() -> usize {
    BUILTIN.len()
}

pub(crate) fn folder(folder: &Path) -> Vec<Result<Rule, Mistake>> {
    let mistake = |path: &Path, message: String| Mistake {
        file: path.display().to_string(),
        line: None,
        message,
    };
    let mut paths = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        match entry {
            Ok(entry) => paths.push(entry.path().to_owned()),
            Err(error) => {
                let reason =
                    error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                return vec![Err(mistake(
                    error.path().unwrap_or(folder),
                    format!("cannot be read: {reason}"),
                ))];
            }
        }
    }
    let is_hidden = |path: &Path| {
        path.strip_prefix(folder)
            .is_ok_and(|inner| inner.iter().any(|part| part.to_string_lossy().starts_with('.')))
    };
    let is_yaml = |path: &Path| {
        path.extension().is_some_and(|extension| {
            extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
        })
    };
    paths.retain(|path| is_yaml(path) && !is_hidden(path) && path.is_file());
    paths.sort();
    if paths.is_empty() {
        return vec![Err(mistake(folder, "holds no .yaml rule files".into()))];
    }
    let load = |path: &std::path::PathBuf| {
        let mut bytes = Vec::new();
        // Enough to tell that it is too long, even in UTF-16.
        std::fs::File::open(path)
            .and_then(|file| file.take(4 * MOST_BYTES as u64).read_to_end(&mut bytes))
            .map_err(|error| mistake(path, format!("cannot be read: {error}")))?;
        RuleFile::added(path.display().to_string(), mustsee_archive::decode_text(&bytes)).load()
    };
    paths.iter().map(load).collect()
}

pub(crate) fn json_schema() -> String {
    format!("{:#}\n", schemars::schema_for!(RuleSpec).as_value())
}
