//! Triages many inputs: which is on fire, and which are the same problem?
//!
//! ```no_run
//! use mustsee::batch::{Batch, Queue};
//! use mustsee::{Analyzer, RuleSet};
//!
//! let analyzer = Analyzer::new(RuleSet::builtin()?);
//! let triage = Batch::new(&analyzer).reports("reports").run(&Queue::discover(&["attachments"]), |_| {})?;
//! for group in triage.groups() {
//!     println!("{}: {} inputs", group.cause.title, group.rows.len());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod queue;
mod store;
mod triage;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

pub use queue::Queue;
use store::Store;
pub use triage::{Cause, Group, Row, Triage};

use crate::stored::{Failure, Stored};
use crate::{Analyzer, Error, Input, InputError, Report, render, stored};

/// The settings of one run over a [`Queue`].
#[derive(Clone, Debug)]
pub struct Batch<'a> {
    analyzer: &'a Analyzer,
    jobs: NonZeroUsize,
    reports: Option<PathBuf>,
    pages: bool,
}

/// One input, as soon as it is done.
#[derive(Debug)]
#[non_exhaustive]
pub struct Done {
    /// The input.
    pub path: PathBuf,
    /// A report for each cluster in it, or why there is none. Empty for a file that is about no cluster.
    pub reports: Result<Vec<Report>, Error>,
    /// Whether the reports were already stored.
    pub is_reused: bool,
    /// The input as the results name it.
    shown: String,
    stored: Vec<PathBuf>,
    /// The input if it failed, or those that a stored run had failed on.
    failures: Vec<Failure>,
}

impl Done {
    /// Its lines of NDJSON: each report, or the input's name with an `error`.
    pub fn ndjson(&self) -> String {
        let reports = self.reports.iter().flatten().map(render::json_line);
        reports.chain(self.failures.iter().map(render::json_line)).collect()
    }
}

impl<'a> Batch<'a> {
    /// One job for each core, and no stored reports.
    pub fn new(analyzer: &'a Analyzer) -> Self {
        Self {
            analyzer,
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            reports: None,
            pages: false,
        }
    }

    /// Reads this many inputs at a time. They share the analyzer's thread pool.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs, ..self }
    }

    /// Stores each report in `folder`, and reuses those whose input, rules and settings are unchanged.
    pub fn reports(self, folder: impl Into<PathBuf>) -> Self {
        Self { reports: Some(folder.into()), ..self }
    }

    /// Stores an HTML page beside each stored report.
    pub fn with_pages(self) -> Self {
        Self { pages: true, ..self }
    }

    /// Works through `queue`, calling `on_done` on this thread for each input. A bad input is a row;
    /// the only error is a folder for reports that cannot be made.
    pub fn run(&self, queue: &Queue, mut on_done: impl FnMut(&Done)) -> Result<Triage, Error> {
        let store = self
            .reports
            .as_deref()
            .map(|folder| Store::open(folder, self.analyzer.fingerprint(), self.pages))
            .transpose()?;
        let (next, mut triage) = (AtomicUsize::new(0), Triage::default());
        // Unbuffered, so that full reports never pile up behind a slow consumer.
        let (sender, results) = mpsc::sync_channel(0);
        std::thread::scope(|scope| {
            for sender in vec![sender; self.jobs.get().min(queue.len())] {
                let mut entries =
                    std::iter::from_fn(|| queue.entries.get(next.fetch_add(1, Ordering::Relaxed)));
                let store = store.as_ref();
                scope.spawn(move || {
                    entries
                        .try_for_each(|entry| sender.send(self.process(entry, store)).map_err(drop))
                });
            }
            for done in results {
                on_done(&done);
                triage.add(&done);
            }
        });
        Ok(triage.sorted())
    }

    fn process(&self, entry: &queue::Entry, store: Option<&Store>) -> Done {
        let mut done = Done {
            path: entry.path.clone(),
            reports: Ok(Vec::new()),
            is_reused: false,
            shown: entry.path.to_string_lossy().into_owned(),
            stored: Vec::new(),
            failures: Vec::new(),
        };
        done.reports = match self.reports_of(&entry.path, store, &mut done) {
            Err(Error::Input {
                reason: InputError::NoClusterData(_) | InputError::Unsupported(_),
                ..
            }) if !entry.is_expected => Ok(Vec::new()),
            result => result,
        };
        done.failures
            .extend(done.reports.as_ref().err().map(|error| Failure::new(&entry.path, error)));
        if let Some(anonymizer) = &self.analyzer.anonymizer {
            done.shown = anonymizer.hide_in_text(&done.shown);
            done.failures = done.failures.into_iter().map(|it| it.anonymized(anonymizer)).collect();
        }
        done
    }

    fn reports_of(
        &self,
        path: &Path,
        store: Option<&Store>,
        done: &mut Done,
    ) -> Result<Vec<Report>, Error> {
        if stored::is_report(path) {
            let Stored { reports, failures } = stored::read(path)?;
            done.failures = failures;
            // A link to the stored report would lead to the real names.
            let links = if self.analyzer.anonymizer.is_some() { 0 } else { reports.len() };
            done.stored = vec![path.to_owned(); links];
            return reports
                .into_iter()
                .map(|report| self.analyzer.published(report, None))
                .collect();
        }
        // An anonymised report is never reused, since only a fresh analysis yields the mapping. Its file is not
        // named after the input, whose name may be the cluster's.
        let is_open = self.analyzer.anonymizer.is_none();
        let name = if is_open { Input::path(path).name().to_owned() } else { "report".into() };
        let slot = store.and_then(|store| store.slot(path, &name));
        let kept = slot.as_ref().filter(|_| is_open).and_then(|slot| slot.load());
        done.is_reused = kept.is_some();
        let reports = kept.map_or_else(|| self.analyzer.analyze_all(Input::path(path)), Ok)?;
        done.stored =
            slot.map(|slot| slot.save(&reports, done.is_reused)).transpose()?.unwrap_or_default();
        Ok(reports)
    }
}
