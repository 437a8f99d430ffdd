//! Runs the update checks, and sums them up in a verdict.

use std::cmp::Reverse;

use crate::model::Cluster;
use crate::report::{
    Check, Effect, Estimate, Finding, Outcome, Readiness, Report, Severity, Step, UpdateCheck,
    UpdateOutcome, Verdict,
};
use crate::signals::Survey;
use crate::signatures::{Rule, evaluate};
use crate::update::{Minor, Plan};
use crate::{diagnose, present};

/// Older updates say little about the cluster as it is now.
const UPDATES_FOR_ESTIMATE: usize = 3;

/// What one check's rule found.
pub(crate) struct Examined<'r> {
    rule: &'r Rule,
    pub(crate) check: Check,
    /// Each with whether it only says that something cannot be told.
    pub(crate) findings: Vec<(Finding, bool)>,
}

/// Runs those of `rules` that are update checks.
pub(crate) fn examine<'r>(rules: &[&'r Rule], cluster: &Survey) -> Vec<Examined<'r>> {
    let rules: Vec<&Rule> = rules.iter().copied().filter(|rule| rule.is_update_check()).collect();
    let examined = |(rule, (check, matches))| {
        let drafts = diagnose::unlinked(rule, matches, cluster);
        let doubts = drafts.iter().map(|it| it.draft.matches[0].get("unknown").is_some());
        let findings = present::findings(&drafts, cluster).into_iter().zip(doubts).collect();
        Examined { rule, check, findings }
    };
    rules.iter().copied().zip(evaluate::all(&rules, cluster)).map(examined).collect()
}

/// `report` is the cluster's diagnosis.
pub(crate) fn assess(rules: &[&Rule], cluster: &Survey, report: &Report) -> Readiness {
    let plan = cluster.update.plan.as_ref();
    let mut checks = vec![input(plan, report)];
    for examined in examine(rules, cluster) {
        checks.extend(examined.lines(plan));
    }
    checks.extend(critical_findings(report, &checks));
    checks.sort_by_key(|check| Reverse((check.outcome, check.decisive)));
    let verdict = match checks.first().filter(|check| check.decisive).map(|check| check.outcome) {
        Some(UpdateOutcome::Block) => Verdict::NotReady,
        Some(_) => Verdict::Unknown,
        None => Verdict::Ready,
    };
    Readiness {
        verdict,
        target: plan.map(Plan::target),
        release: plan.and_then(|plan| Some(crate::message::quoted(plan.release.as_ref()?, 100))),
        checks,
        estimate: plan.and_then(|plan| estimate(plan, cluster)),
        risk_data: cluster.update.risks.as_ref().map(|risks| risks.summary(cluster)),
    }
}

impl UpdateCheck {
    /// `severity` is the worst that the check could have found. Only if that is critical does an unknown outcome
    /// decide the verdict.
    fn new(
        rule: &str,
        outcome: UpdateOutcome,
        severity: Severity,
        title: &str,
        summary: &str,
    ) -> Self {
        Self {
            rule: rule.to_owned(),
            outcome,
            decisive: outcome >= UpdateOutcome::Unknown && severity == Severity::Critical,
            title: title.to_owned(),
            summary: summary.to_owned(),
            subjects: Vec::new(),
            evidence: Vec::new(),
            remedy: Vec::new(),
            references: Vec::new(),
        }
    }

    fn of(finding: &Finding, is_unknown: bool) -> Self {
        let outcome = match finding.severity {
            _ if is_unknown => UpdateOutcome::Unknown,
            Severity::Critical => UpdateOutcome::Block,
            Severity::Warning => UpdateOutcome::Warn,
            Severity::Info => UpdateOutcome::Ok,
        };
        Self {
            subjects: finding.subjects.clone(),
            evidence: finding.evidence.clone(),
            remedy: finding.remedy.clone(),
            references: finding.references.clone(),
            ..Self::new(&finding.rule, outcome, finding.severity, &finding.title, &finding.summary)
        }
    }

    fn collect_with(mut self, command: Option<&str>) -> Self {
        self.remedy.extend(command.map(|command| Step {
            offline_command: None,
            text: "Collect it, and ask again.".into(),
            command: Some(command.to_owned()),
            risk: None,
            effect: Some(Effect::Reads),
            alternative: false,
        }));
        self
    }
}

impl Examined<'_> {
    fn lines(&self, plan: Option<&Plan>) -> Vec<UpdateCheck> {
        let (Self { rule, check, findings }, Some(plan)) = (self, plan) else { return Vec::new() };
        let passed = rule.update_check.as_ref().map_or("", |spec| &spec.passed);
        let passed = passed.replace("${target}", &plan.target());
        let unknown = |summary: &str| {
            let title = format!("Not checked: {passed}");
            UpdateCheck::new(&rule.id, UpdateOutcome::Unknown, rule.severity, &title, summary)
        };
        let line = match check.outcome {
            Outcome::NotApplicable => None,
            Outcome::Skipped => Some(
                unknown(&format!("The input has no {}.", check.missing.join(", ")))
                    .collect_with(check.collect.as_deref()),
            ),
            Outcome::Error => Some(unknown(&format!(
                "The check failed: {}.",
                check.error.as_deref().unwrap_or("")
            ))),
            Outcome::Passed => Some(UpdateCheck::new(
                &rule.id,
                UpdateOutcome::Ok,
                rule.severity,
                &passed,
                &rule.explanation,
            )),
            Outcome::Matched => None,
        };
        let found =
            findings.iter().map(|(finding, is_unknown)| UpdateCheck::of(finding, *is_unknown));
        line.into_iter().chain(found).collect()
    }
}

/// Whether the input can vouch for anything.
fn input(plan: Option<&Plan>, report: &Report) -> UpdateCheck {
    let (outcome, title, summary) = match plan {
        None => (
            UpdateOutcome::Unknown,
            "The cluster's version is not known",
            "The input has no ClusterVersion, so no update can be checked.",
        ),
        Some(_) if !report.source.complete => (
            UpdateOutcome::Unknown,
            "The input is cut short or corrupt",
            "A blocker may be in the part that could not be read.",
        ),
        Some(_) => (
            UpdateOutcome::Ok,
            "The input was read to its end",
            "It also names the cluster's version.",
        ),
    };
    UpdateCheck::new("update-input", outcome, Severity::Critical, title, summary)
        .collect_with((outcome != UpdateOutcome::Ok).then_some("oc adm must-gather"))
}

/// Each root cause that is critical or leads to something critical, unless `checks` block for the same line already.
fn critical_findings(report: &Report, checks: &[UpdateCheck]) -> Vec<UpdateCheck> {
    let mut grave: Vec<&str> = Vec::new();
    // Causes come before their symptoms, so going backwards reaches the roots.
    for finding in report.findings.iter().rev() {
        if finding.severity == Severity::Critical || grave.contains(&finding.id.as_str()) {
            grave.extend(finding.caused_by.iter().chain([&finding.id]).map(String::as_str));
        }
    }
    let blocks = || checks.iter().filter(|check| check.outcome == UpdateOutcome::Block);
    let is_new = |finding: &&Finding| {
        let proof = finding.evidence.first();
        !finding.lead
            || !blocks().any(|check| proof.is_some_and(|proof| check.evidence.contains(proof)))
    };
    let roots =
        report.root_causes().filter(|root| grave.contains(&root.id.as_str())).filter(is_new);
    let blockers = roots.map(|root| UpdateCheck {
        outcome: UpdateOutcome::Block,
        decisive: true,
        ..UpdateCheck::of(root, false)
    });
    let none = grave.is_empty().then(|| {
        let summary = "An update does not repair a failing cluster, and makes it harder to repair.";
        let title = "The diagnosis has no critical finding";
        UpdateCheck::new("update-findings", UpdateOutcome::Ok, Severity::Critical, title, summary)
    });
    blockers.chain(none).collect()
}

fn estimate(plan: &Plan, cluster: &Cluster) -> Option<Estimate> {
    let duration = |pair: &[mustsee_archive::models::Update]| {
        let [update, before] = pair else { return None };
        let is_minor = Minor::of(update.version?)? > Minor::of(before.version?)?;
        // An update that took over from an unfinished one had part of its work done.
        let is_alike = update.is_completed && before.is_completed && is_minor == plan.is_minor();
        Some(update.ended?.duration_since(update.started?).as_mins())
            .filter(|minutes| is_alike && *minutes > 0)
    };
    let history = &cluster.version.as_ref()?.history;
    let minutes: Vec<i64> =
        history.windows(2).filter_map(duration).take(UPDATES_FOR_ESTIMATE).collect();
    Some(Estimate {
        updates: minutes.len(),
        least_minutes: *minutes.iter().min()?,
        most_minutes: *minutes.iter().max()?,
    })
}
