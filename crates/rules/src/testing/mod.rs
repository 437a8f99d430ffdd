//! Runs the tests inside rule files.

mod fixture;

use mustsee_archive::{Input, Reader};

use crate::model::Cluster;
use crate::report::{Check, Finding, Outcome, Report, Severity};
use crate::rule_set::RuleSet;
use crate::signatures::{Rule, evaluate, template};
use crate::spec::{Case, Episode, Expectation};
use crate::update::Risks;

/// The outcome of one of a rule's own tests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestResult {
    /// The case's name.
    pub name: String,
    /// What went wrong, if anything.
    pub failure: Option<String>,
}

impl RuleSet {
    /// Runs the cases of `rule`. Every rule of this set must be silent on those marked healthy.
    pub fn test(&self, rule: &Rule) -> Vec<TestResult> {
        // Most rules are tested alone. A `trace` rule needs the others' findings to start from. An `incident`
        // rule runs with the other incident rules, since a `routine` one shows only in what it hides.
        let is_needed = |other: &Rule| {
            other.id == rule.id
                || rule.is_traced()
                || (rule.episode.is_some() && other.episode.is_some())
        };
        run(rule, &self.narrowed(is_needed), self)
    }
}

fn run(rule: &Rule, alone: &RuleSet, all: &RuleSet) -> Vec<TestResult> {
    let failed = |name: &str, failure: String| {
        vec![TestResult { name: name.to_owned(), failure: Some(failure) }]
    };
    // Built-in rules are loaded without their tests, and compile their regexes and filters late.
    let cases = match rule.file.clone().load().and_then(|_| rule.file.spec()) {
        Ok(spec) => spec.tests,
        Err(mistake) => return failed("loads", mistake.to_string()),
    };
    let firing = cases.iter().filter(|case| case.expect == Expectation::Finding).count();
    let result = |case: &Case| {
        let rules = if case.expect == Expectation::Healthy { all } else { alone };
        TestResult {
            name: case.name.clone(),
            failure: case.analyze(rule, rules).and_then(|run| case.judge(rule, &run)).err(),
        }
    };
    let mut results: Vec<TestResult> = cases.iter().map(result).collect();
    let is_near_miss =
        |case: &Case| matches!(case.expect, Expectation::Nothing | Expectation::Healthy);
    if firing == 0 || !cases.iter().any(is_near_miss) {
        results.extend(failed(
            "has enough tests",
            "a rule needs a case that fires and a near miss".into(),
        ));
    }
    results
}

/// What came of one case.
struct Analysis {
    report: Report,
    /// The data for want of which the rule was skipped.
    lack: Option<String>,
}

impl Case {
    fn analyze(&self, rule: &Rule, rules: &RuleSet) -> Result<Analysis, String> {
        let mut rules =
            self.risks.clone().map(Risks::of).into_iter().fold(rules.clone(), RuleSet::with_risks);
        if rule.is_update_check() {
            let target = self.cluster.target.as_deref().unwrap_or("next").parse();
            rules = rules.before_update(target.map_err(|error| format!("{error}"))?);
        }
        let bytes = match &self.text {
            Some(text) => text.clone().into_bytes(),
            None => fixture::tar(self)?,
        };
        let gather =
            match Reader::new().read(Input::stream("case", bytes.as_slice()), &rules.selection()) {
                Ok(gather) => gather,
                // Text in which nothing is recognised is a fair near miss.
                Err(mustsee_archive::Error::NoClusterData(_)) if self.text.is_some() => {
                    let report = Report::from_json(EMPTY).map_err(|error| error.to_string())?;
                    return Ok(Analysis { report, lack: None });
                }
                Err(error) => return Err(format!("the case {error}")),
            };
        let report = match rule.is_update_check() {
            true => rules.evaluate_checks(&gather),
            false => rules.evaluate("case", &gather),
        };
        let is_skipped = |check: &Check| check.rule == rule.id && check.outcome == Outcome::Skipped;
        let lack = || evaluate::lack(rule, &rules.survey_before_update(&Cluster::new(&gather)));
        Ok(Analysis { lack: report.checks.iter().any(is_skipped).then(lack).flatten(), report })
    }

    fn judge(&self, rule: &Rule, Analysis { report, lack }: &Analysis) -> Result<(), String> {
        match (self.expect, lack) {
            (Expectation::Nothing | Expectation::Healthy, Some(what)) => {
                return Err(format!(
                    "the rule was skipped, because the case has no {what}; add that, or say `expect: skipped`"
                ));
            }
            (Expectation::Skipped, None) => return Err("expected the rule to be skipped".into()),
            _ => {}
        }
        if let Some(check) = report.checks.iter().find(|check| check.outcome == Outcome::Error) {
            return Err(format!("{} failed: {}", check.rule, check.error.as_deref().unwrap_or("")));
        }
        if let Some(episode) = rule.episode {
            return self.judge_incidents(rule, episode, report);
        }
        let own: Vec<&Finding> =
            report.findings.iter().filter(|finding| finding.rule == rule.id).collect();
        if self.expect != Expectation::Finding {
            let is_alarm = |finding: &&Finding| {
                self.expect == Expectation::Healthy && finding.severity > Severity::Info
            };
            let unwanted = own.first().copied().or(report.findings.iter().find(is_alarm));
            return unwanted.map_or(Ok(()), |finding| {
                Err(format!("expected no finding, but {} says: {}", finding.rule, finding.title))
            });
        }
        let missing = report
            .checks
            .iter()
            .find(|check| check.rule == rule.id)
            .and_then(|check| check.missing.first());
        let first = own.first().ok_or_else(|| {
            format!(
                "expected a finding{}",
                missing.map(|what| format!("; the case has no {what}")).unwrap_or_default()
            )
        })?;
        if let Some(severity) = self.severity.filter(|severity| *severity != first.severity) {
            return Err(format!("expected {severity}, but the finding is {}", first.severity));
        }
        let texts = own.iter().flat_map(|finding| [&finding.title, &finding.summary]);
        let placeholders: Vec<String> = rule
            .title
            .names()
            .into_iter()
            .chain(rule.summary.names())
            .map(template::unknown)
            .collect();
        if let Some(text) = texts
            .into_iter()
            .find(|text| placeholders.iter().any(|placeholder| text.contains(placeholder)))
        {
            return Err(format!("a value is missing in: {text}"));
        }
        let steps = own
            .iter()
            .flat_map(|finding| &finding.remedy)
            .flat_map(|step| [Some(&step.text), step.command.as_ref(), step.risk.as_ref()])
            .flatten();
        let said = own
            .iter()
            .flat_map(|finding| [&finding.title, &finding.summary])
            .chain(steps)
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join(" | ");
        self.judge_words(&said)
    }

    /// The cases of a routine rule are about any incident: one without the routine, and none with it.
    fn judge_incidents(
        &self,
        rule: &Rule,
        episode: Episode,
        report: &Report,
    ) -> Result<(), String> {
        let has_matched = report
            .checks
            .iter()
            .any(|check| check.rule == rule.id && check.outcome == Outcome::Matched);
        let is_found =
            if episode == Episode::Routine { !report.incidents.is_empty() } else { has_matched };
        let words = report.incidents.iter().map(|it| {
            format!(
                "{} to {}: {} | {} | {}",
                it.start,
                it.end,
                it.title,
                it.summary,
                it.effects.join(" | ")
            )
        });
        let said = words.collect::<Vec<_>>().join(" | ");
        match (self.expect == Expectation::Finding, is_found) {
            (true, false) => Err("expected an incident".into()),
            (false, true) => Err(format!("expected no incident, but got: {said}")),
            _ if said.contains(" not known)") => Err(format!("a value is missing in: {said}")),
            _ => self.judge_words(&said),
        }
    }

    fn judge_words(&self, said: &str) -> Result<(), String> {
        match (
            self.mentions.iter().find(|text| !said.contains(*text)),
            self.omits.iter().find(|text| said.contains(*text)),
        ) {
            (Some(text), _) => Err(format!("expected `{text}` in: {said}")),
            (_, Some(text)) => Err(format!("expected no `{text}` in: {said}")),
            _ => Ok(()),
        }
    }
}

const EMPTY: &str = r#"{"schema_version": 1, "source": {"name": "", "kind": "text", "complete": true}, "cluster": {}, "findings": []}"#;
