use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use mustsee_archive::{Gather, InputKind, Kind, ObjectFilter, Reader, Selection};

use crate::report::trial::Trial;
use crate::report::{Check, Outcome};
use crate::{
    Anonymizer, Error, Examination, Input, InputError, Limits, Progress, Report, RuleSet,
    ThreadPool, Time, Timestamp, anonymize, hosted,
};

/// A set of rules, with the settings to run them under.
#[derive(Clone, Debug)]
pub struct Analyzer {
    rules: RuleSet,
    selection: Arc<Selection>,
    pub(crate) reader: Reader,
    pub(crate) pool: Option<Arc<ThreadPool>>,
    limits: Limits,
    at: Option<Time>,
    pub(crate) anonymizer: Option<Anonymizer>,
}

impl Analyzer {
    /// An analyzer with the default limits, which works in the current rayon pool.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            selection: rules.selection().into(),
            rules,
            reader: Reader::new(),
            pool: None,
            limits: Limits::default(),
            at: None,
            anonymizer: None,
        }
    }

    /// Sets the limits.
    pub fn limits(self, limits: Limits) -> Self {
        Self { reader: self.reader.limits(limits), limits, ..self }
    }

    /// Shows the cluster as of `time`, as far as a gather can: ages count from it, and what began later is left out.
    pub fn at(self, time: Timestamp) -> Self {
        self.as_of(time.into())
    }

    /// The same for a time that may count from the collection, such as `40m`. Such an input cannot be a stream.
    pub fn as_of(self, time: Time) -> Self {
        Self { reader: self.reader.as_of(time), at: Some(time), ..self }
    }

    /// Replaces the cluster's names and addresses with aliases in every report and timeline.
    pub fn anonymize(self, anonymizer: Anonymizer) -> Self {
        Self { anonymizer: Some(anonymizer), ..self }
    }

    /// Calls `report` often while reading.
    pub fn progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { reader: self.reader.progress(report), ..self }
    }

    /// Ends an analysis with [`InputError::Cancelled`] soon after `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { reader: self.reader.cancel_on(flag), ..self }
    }

    /// Scans and judges in `pool`. Decompression stays on the calling thread.
    pub fn thread_pool(self, pool: Arc<ThreadPool>) -> Self {
        Self { reader: self.reader.thread_pool(pool.clone()), pool: Some(pool), ..self }
    }

    /// Analyses a folder, archive or file.
    pub fn analyze_path(&self, path: impl AsRef<Path>) -> Result<Report, Error> {
        self.analyze(Input::path(path))
    }

    /// Analyses a stream. `name` stands for it in the report.
    pub fn analyze_reader(&self, name: &str, reader: impl Read) -> Result<Report, Error> {
        self.analyze(Input::stream(name, reader))
    }

    /// Analyses an input that holds one cluster.
    pub fn analyze(&self, input: Input) -> Result<Report, Error> {
        let name = input.name().to_owned();
        let (gather, rest) =
            self.reader.read_with_rest(input, &self.selection).map_err(Error::input(&name))?;
        let mut report = self.judge(&name, &gather);
        for (guest, path) in rest.iter().filter_map(|other| Some((other, &other.location()?.path)))
        {
            if let Ok(host) = &mut report
                && hosted::is_guest(path)
            {
                hosted::quote(host, &self.judge(&name, guest)?, path);
            }
        }
        let report = report.and_then(|report| self.published(report, Some(&gather)));
        // Freeing every parsed tree takes a while, and the caller need not wait for it.
        match &self.pool {
            Some(pool) => pool.spawn(|| drop(gather)),
            None => rayon::spawn(|| drop(gather)),
        }
        report
    }

    /// Analyses an input that holds one cluster, and keeps it for a timeline or for questions about objects.
    pub fn examine(&self, input: Input) -> Result<Examination, Error> {
        let name = input.name().to_owned();
        let selection = Selection::clone(&self.selection).objects(ObjectFilter::new(Kind::EVENT));
        let gather = self.reader.read(input, &selection).map_err(Error::input(&name))?;
        let report = self.judge(&name, &gather)?;
        let anonymizer =
            self.anonymizer.clone().map(|anonymizer| (anonymizer, anonymize::key(&report)));
        Ok(Examination { report: self.published(report, Some(&gather))?, gather, anonymizer })
    }

    /// Tells what the rule `id` matches in `input`, and what drops each match.
    pub fn try_rule(&self, id: &str, input: Input) -> Result<Trial, Error> {
        let unknown = |error: crate::RuleError| Error::Query(error.to_string());
        self.rules.rule(id).map_err(unknown)?;
        let failure = Error::input(input.name());
        let gather = self.reader.read(input, &self.selection).map_err(failure)?;
        self.rules.trial(id, &gather).map_err(unknown)
    }

    /// Analyses an input that may hold several clusters, and gives a report for each.
    pub fn analyze_all(&self, input: Input) -> Result<Vec<Report>, Error> {
        let name = input.name().to_owned();
        let gathers = self.reader.read_all(input, &self.selection).map_err(Error::input(&name))?;
        let name_of = |gather: &Gather| {
            gather
                .location()
                .filter(|_| gathers.len() > 1)
                .map_or(name.clone(), |location| format!("{name}!/{}", location.path))
        };
        gathers
            .iter()
            .map(|gather| self.published(self.judge(&name_of(gather), gather)?, Some(gather)))
            .collect()
    }

    fn judge(&self, name: &str, gather: &Gather) -> Result<Report, Error> {
        let evaluate = || self.rules.evaluate(name, gather);
        let report = self.pool.as_ref().map_or_else(evaluate, |pool| pool.install(evaluate));
        // With no finding, plain text must not be reported as a healthy cluster, even if a line matched part of
        // some rule.
        let reason = match gather.kind() {
            _ if !report.findings.is_empty() || !report.incidents.is_empty() => return Ok(report),
            InputKind::AuditLogs => return Ok(report),
            InputKind::Text => "nothing in this text is a known failure",
            _ if self.rules.is_whole()
                && gather.is_complete()
                && report.checks.iter().all(has_not_run) =>
            {
                "no check can use anything in it"
            }
            _ => return Ok(report),
        };
        Err(Error::input(name)(InputError::NoClusterData(reason.into())))
    }

    /// `report` as the caller may see it.
    pub(crate) fn published(
        &self,
        report: Report,
        gather: Option<&Gather>,
    ) -> Result<Report, Error> {
        match &self.anonymizer {
            Some(anonymizer) => anonymizer.hide(&anonymize::key(&report), gather, &report),
            None => Ok(report),
        }
    }

    /// Equal for analyzers that give equal reports.
    pub(crate) fn fingerprint(&self) -> String {
        format!(
            "{} {:?} {:?} {}",
            self.rules.fingerprint(),
            self.limits,
            self.at,
            self.anonymizer.is_some()
        )
    }
}

fn has_not_run(check: &Check) -> bool {
    matches!(check.outcome, Outcome::Skipped | Outcome::NotApplicable)
}
