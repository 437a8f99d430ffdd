use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use mustsee_archive::{Gather, Selection, matches_wildcards};

use crate::model::Cluster;
use crate::pack::{self, Flaw, RuleError};
use crate::present::{self, inventory};
use crate::report::trial::Trial;
use crate::report::{Outcome, Report};
use crate::signals::Survey;
use crate::signatures::{Rule, RuleFile, evaluate, trial};
use crate::trace::Tracer;
use crate::update::{self, Plan, Risks, Target};
use crate::{diagnose, history, message, readiness, trace};

/// Rules, compiled once. Immutable, cheap to clone, and safe to share between threads.
#[derive(Clone, Debug)]
pub struct RuleSet {
    /// Sorted by id.
    rules: Arc<[Arc<Rule>]>,
    target: Option<Target>,
    risks: Option<Risks>,
}

/// Gathers the rules of a [`RuleSet`]: the built-in ones, and any packs.
#[derive(Clone, Debug, Default)]
pub struct RuleSetBuilder {
    packs: Vec<PathBuf>,
    files: Vec<RuleFile>,
    only: Vec<String>,
    skip: Vec<String>,
}

impl RuleSetBuilder {
    /// Adds the rule files in `folder`, at any depth.
    pub fn pack(mut self, folder: impl Into<PathBuf>) -> Self {
        self.packs.push(folder.into());
        self
    }

    /// Adds one rule from its YAML. `name` stands for its file in mistakes.
    pub fn yaml(mut self, name: impl Into<String>, yaml: impl Into<String>) -> Self {
        self.files.push(RuleFile::added(name, yaml));
        self
    }

    /// Keeps only this rule, and any others named so. `*` stands for any run of characters.
    pub fn only(mut self, id: impl Into<String>) -> Self {
        self.only.push(id.into());
        self
    }

    /// Leaves this rule out. `*` stands for any run of characters.
    pub fn skip(mut self, id: impl Into<String>) -> Self {
        self.skip.push(id.into());
        self
    }

    /// Loads and checks the rules.
    pub fn build(self) -> Result<RuleSet, RuleError> {
        let added = self
            .packs
            .iter()
            .flat_map(|folder| pack::folder(folder))
            .chain(self.files.into_iter().map(RuleFile::load));
        let (mut rules, mut mistakes, mut ids) = (Vec::new(), Vec::new(), BTreeSet::new());
        for loaded in pack::builtin().chain(added) {
            match loaded {
                Ok(rule) if ids.insert(rule.id.clone()) => rules.push(Arc::new(rule)),
                Ok(rule) => mistakes.push(rule.file.mistake(Flaw::new(
                    "id:",
                    format!("another rule already has the id `{}`", rule.id),
                ))),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        // A rule that failed to load would make every mention of it a second mistake.
        if mistakes.is_empty() {
            let unknown = rules.iter().flat_map(|rule| {
                rule.explains().filter(|id| !ids.contains(*id)).map(move |id| (rule, id))
            });
            mistakes.extend(unknown.map(|(rule, id)| {
                rule.file.mistake(Flaw::under(
                    "explains",
                    id,
                    unknown_rule(id, ids.iter().map(String::as_str)),
                ))
            }));
        }
        for (rule, refined) in rules.iter().filter_map(|rule| Some((rule, rule.refines.as_ref()?)))
        {
            let hands_over = |other: &&Arc<Rule>| {
                other.id == refined.id
                    && other.refines.is_none()
                    && other
                        .variants
                        .iter()
                        .any(|variant| variant.refinement.as_ref() == Some(&rule.id))
            };
            match rules.iter().find(hands_over) {
                Some(other) => drop(refined.rule.set(other.clone())),
                None => mistakes.push(rule.file.mistake(Flaw::new(
                    "refines:",
                    format!(
                        "no rule `{}` with matchers has a variant that `is: {}`",
                        refined.id, rule.id
                    ),
                ))),
            }
        }
        if !mistakes.is_empty() {
            return Err(RuleError::Mistakes(mistakes));
        }
        let fits_none = |pattern: &&String| !ids.iter().any(|id| matches_wildcards(pattern, id));
        if let Some(id) = self.only.iter().chain(&self.skip).find(fits_none) {
            return Err(unknown_rule(id, ids.iter().map(String::as_str)));
        }
        rules.retain(|rule| {
            let fits = |pattern: &String| matches_wildcards(pattern, &rule.id);
            (self.only.is_empty() || self.only.iter().any(fits)) && !self.skip.iter().any(fits)
        });
        rules.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(RuleSet { rules: rules.into(), target: None, risks: None })
    }
}

fn unknown_rule<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> RuleError {
    RuleError::UnknownRule { id: id.to_owned(), suggestion: message::suggestion(id, known) }
}

impl RuleSet {
    /// The built-in rules.
    pub fn builtin() -> Result<Self, RuleError> {
        Self::builder().build()
    }

    /// Starts from the built-in rules.
    pub fn builder() -> RuleSetBuilder {
        RuleSetBuilder::default()
    }

    /// Also runs the update checks, which gives each report its [`readiness`](Report::readiness).
    pub fn before_update(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Looks up the update ahead, and the one last taken, among `risks`.
    pub fn with_risks(self, risks: Risks) -> Self {
        Self { risks: Some(risks), ..self }
    }

    /// The JSON Schema of a rule file.
    pub fn json_schema() -> String {
        pack::json_schema()
    }

    /// Its rules, by id.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().map(|rule| &**rule)
    }

    /// Whether no built-in rule was left out.
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.rules().filter(|rule| rule.is_builtin()).count() == pack::builtin_count()
    }

    /// The rule with this id.
    pub fn rule(&self, id: &str) -> Result<&Rule, RuleError> {
        self.rules()
            .find(|rule| rule.id == id)
            .ok_or_else(|| unknown_rule(id, self.rules().map(Rule::id)))
    }

    /// Changes whenever a rule or the release does, so it can key a cache of reports.
    pub fn fingerprint(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
        for rule in self.rules() {
            hasher.update(rule.file.text.as_bytes());
        }
        let update = (&self.target, self.risks.as_ref().map(Risks::fingerprint));
        hasher.update(format!("{update:?}").as_bytes());
        hasher.finalize().to_string()
    }

    /// What the rules need to be kept while an input is read.
    pub fn selection(&self) -> Selection {
        let asked = self.rules().filter(|rule| self.target.is_some() || !rule.is_update_check());
        asked.fold(Cluster::selection().objects(trace::notices()), |selection, rule| {
            rule.select(selection)
        })
    }

    /// Judges a gather that was read with [`Self::selection`], in the current rayon pool. `name` names the input.
    pub fn evaluate(&self, name: &str, gather: &Gather) -> Report {
        let model = Cluster::new(gather);
        let mut cluster = Survey::new(&model);
        cluster.update.risks = self.risks.clone();
        let rules: Vec<&Rule> = self.rules().collect();
        let tracer = Tracer::new(&cluster);
        // Every diagnosis needs the list of edits, so it is made while the rules run.
        let find_edits = || rules.iter().any(|rule| rule.is_traced()).then(|| tracer.edits());
        let (_, outcomes) = rayon::join(find_edits, || evaluate::all(&rules, &cluster));
        let (mut checks, matches): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
        let (earlier, current) =
            self.rules().zip(matches).partition(|(rule, _)| rule.episode.is_some());
        let (_, ranked) =
            rayon::join(|| cluster.jq_inputs.clear(), || diagnose::diagnose(current, &tracer));
        let past = diagnose::incidents(earlier, &ranked, &cluster);
        // A general rule whose finding was dropped in favour of a specific one counts as passed.
        let reported = past.iter().flat_map(|past| past.effects.iter().chain([&past.cause]));
        let matched: BTreeSet<&str> = ranked
            .iter()
            .map(|ranked| &ranked.draft)
            .chain(reported)
            .map(|draft| draft.rule.id())
            .collect();
        for check in &mut checks {
            check.outcome = match check.outcome {
                _ if matched.contains(check.rule.as_str()) => Outcome::Matched,
                Outcome::Matched => Outcome::Passed,
                outcome => outcome,
            };
        }
        let mut report = Report {
            schema_version: Report::SCHEMA_VERSION,
            source: inventory::source(name, &cluster),
            cluster: inventory::identity(&cluster),
            inventory: inventory::inventory(&cluster),
            findings: present::findings(&ranked, &cluster),
            incidents: present::incidents(&past, &cluster),
            timeline: Vec::new(),
            left_out: None,
            checks,
            gaps: gather.gaps().iter().map(Into::into).collect(),
            readiness: None,
        };
        if let Some(target) = &self.target {
            cluster.update.plan = Plan::new(target, &cluster, self.risks.as_ref());
            report.readiness = Some(readiness::assess(&rules, &cluster, &report));
        }
        report.timeline = history::around_trouble(&report, &cluster);
        present::without_secrets(report, &ranked)
    }

    /// Tells what the rule `id` matches in `gather`, and what drops each match.
    #[doc(hidden)]
    pub fn trial(&self, id: &str, gather: &Gather) -> Result<Trial, RuleError> {
        let (rule, report, model) =
            (self.rule(id)?, self.evaluate("", gather), Cluster::new(gather));
        let cluster = self.survey_before_update(&model);

        let mut check = report.checks.iter().find(|check| check.rule == id).cloned();
        let findings = report.findings.iter().map(|finding| (&finding.rule, &finding.title));
        let incidents = report.incidents.iter().map(|incident| (&incident.rule, &incident.title));
        let mut results: Vec<String> = findings
            .chain(incidents)
            .filter(|(rule, _)| *rule == id)
            .map(|(_, title)| title.clone())
            .collect();
        for examined in readiness::examine(&[rule], &cluster) {
            results.extend(examined.findings.into_iter().map(|(finding, _)| finding.title));
            check = Some(examined.check);
        }
        let check = check.ok_or_else(|| unknown_rule(id, std::iter::empty()))?;
        Ok(Trial { check, matchers: trial::matchers(rule, &cluster), results })
    }

    /// For tests of rules: a report whose findings are those of the update checks.
    pub(crate) fn evaluate_checks(&self, gather: &Gather) -> Report {
        let model = Cluster::new(gather);
        let cluster = self.survey_before_update(&model);
        let examined = readiness::examine(&self.rules().collect::<Vec<_>>(), &cluster);
        let findings = examined.iter().flat_map(|it| &it.findings).map(|(found, _)| found.clone());
        Report {
            findings: findings.collect(),
            checks: examined.into_iter().map(|it| it.check).collect(),
            ..self.narrowed(|_| false).evaluate("", gather)
        }
    }

    /// The signals of `model`, with the plan of the update if one was asked about.
    pub(crate) fn survey_before_update<'a>(&self, model: &'a Cluster<'a>) -> Survey<'a> {
        let mut cluster = Survey::new(model);
        let plan = self.target.as_ref().and_then(|to| Plan::new(to, model, self.risks.as_ref()));
        cluster.update = update::Outlook { plan, risks: self.risks.clone() };
        cluster
    }

    pub(crate) fn narrowed(&self, keep: impl Fn(&Rule) -> bool) -> Self {
        Self {
            rules: self.rules.iter().filter(|rule| keep(rule)).cloned().collect(),
            ..self.clone()
        }
    }
}
