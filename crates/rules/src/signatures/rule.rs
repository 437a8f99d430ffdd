//! A rule, compiled.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use jiff::SignedDuration;
use mustsee_archive::{Coverage, LogQuery, ObjectFilter, Pattern, PatternMatch, Selection};

use super::Observation;

use crate::model::Layer;
use crate::report::{Confidence, Effect, Severity, Step};
use crate::signals::{Survey, Window};
use crate::signatures::sources::Source;
use crate::signatures::template::{Lookup, Template};
use crate::spec::{Episode, Explains, Role, UpdateCheckSpec, When};

/// One signature: what it matches, what it means and what to do.
#[derive(Debug)]
pub struct Rule {
    pub(crate) id: String,
    pub(crate) title: Template,
    pub(crate) summary: Template,
    pub(crate) explanation: String,
    pub(crate) severity: Severity,
    pub(crate) layer: Layer,
    pub(crate) role: Role,
    pub(crate) episode: Option<Episode>,
    pub(crate) when: When,
    pub(crate) update_check: Option<UpdateCheckSpec>,
    pub(crate) matchers: Vec<Matcher>,
    pub(crate) refines: Option<Refined>,
    pub(crate) joins: Vec<Join>,
    pub(crate) group_by: Vec<String>,
    pub(crate) variants: Vec<Variant>,
    pub(crate) culprit: Option<CulpritTemplate>,
    pub(crate) affects: Vec<String>,
    pub(crate) explains: Vec<Explains>,
    pub(crate) remedy: Vec<StepTemplate>,
    pub(crate) hosted_remedy: Vec<StepTemplate>,
    pub(crate) references: Vec<String>,
    pub(crate) sources: Vec<String>,
    pub(crate) file: RuleFile,
}

/// The rule that another takes its matches from. It is looked up once all are loaded.
#[derive(Debug)]
pub(crate) struct Refined {
    pub(crate) id: String,
    pub(crate) rule: OnceLock<Arc<Rule>>,
}

#[derive(Debug)]
pub(crate) struct CulpritTemplate {
    pub(crate) kind: Option<Template>,
    pub(crate) namespace: Option<Template>,
    pub(crate) name: Option<Template>,
    pub(crate) field: Option<Template>,
}

/// The text of a rule, and where it came from.
#[derive(Clone, Debug)]
pub(crate) struct RuleFile {
    pub(crate) path: String,
    pub(crate) text: Cow<'static, str>,
    pub(crate) is_builtin: bool,
}

#[derive(Debug)]
pub(crate) struct Matcher {
    pub(crate) source: Source,
    pub(crate) pattern: Pattern,
    pub(crate) has_text_test: bool,
    /// Whether its rule has a remedy for hosted control planes, and so looks at those too.
    pub(crate) is_for_guests: bool,
    /// The same pattern, for unattributed text.
    pub(crate) pasted: Option<LogQuery>,
    pub(crate) window: Window,
    pub(crate) older_than: Option<SignedDuration>,
    pub(crate) min_count: u64,
    pub(crate) mean_above: Option<f64>,
    pub(crate) max_above: Option<f64>,
    pub(crate) set: Vec<(String, Template)>,
    pub(crate) severity: Option<Severity>,
    pub(crate) confidence: Option<Confidence>,
    pub(crate) when: When,
    pub(crate) only_without: Option<ObjectFilter>,
    pub(crate) joins: Vec<Join>,
}

#[derive(Debug)]
pub(crate) struct Join {
    pub(crate) kind: JoinKind,
    pub(crate) same: Vec<String>,
    pub(crate) is_needed: bool,
    pub(crate) is_later: bool,
    pub(crate) matcher: Matcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JoinKind {
    Require,
    Unless,
    Support,
}

#[derive(Debug)]
pub(crate) struct Variant {
    pub(crate) case: Option<String>,
    pub(crate) refinement: Option<String>,
    pub(crate) classes: Vec<String>,
    pub(crate) pattern: Pattern,
    pub(crate) set: Vec<(String, Template)>,
    pub(crate) severity: Option<Severity>,
    pub(crate) remedy: Vec<StepTemplate>,
}

#[derive(Debug)]
pub(crate) struct StepTemplate {
    pub(crate) text: Template,
    pub(crate) command: Option<Template>,
    pub(crate) risk: Option<Template>,
    pub(crate) effect: Effect,
    pub(crate) is_alternative: bool,
    pub(crate) only_if: Option<String>,
    pub(crate) unless: Option<String>,
    pub(crate) except: Option<String>,
}

impl Variant {
    pub(super) fn find(&self, seen: &Observation) -> Option<PatternMatch> {
        let in_class = self.classes.is_empty()
            || self.classes.iter().any(|class| Some(class.as_str()) == seen.get("class"));
        (in_class && self.case.as_deref().is_none_or(|case| seen.get("case") == Some(case)))
            .then(|| self.pattern.find(&seen.text))?
    }
}

/// The steps that `render` keeps. Where the first of some alternatives is left out, the next takes its place.
pub(crate) fn remedy<'s>(
    steps: impl Iterator<Item = &'s StepTemplate>,
    render: impl Fn(&StepTemplate) -> Option<Step>,
) -> Vec<Step> {
    let (mut kept, mut has_first) = (Vec::new(), false);
    for step in steps {
        has_first &= step.is_alternative;
        if let Some(step) = render(step) {
            kept.push(Step { alternative: has_first, ..step });
            has_first = true;
        }
    }
    kept
}

impl StepTemplate {
    /// Whether the finding as a whole has the step.
    pub(crate) fn applies(&self, lookup: Lookup) -> bool {
        self.only_if.iter().all(|name| !lookup(name).is_empty())
            && self.unless.iter().all(|name| lookup(name).is_empty())
    }

    /// Whether the step acts on the one match that `lookup` describes.
    pub(crate) fn covers(&self, lookup: Lookup) -> bool {
        self.applies(lookup) && self.except.iter().all(|name| lookup(name).is_empty())
    }

    pub(crate) fn render(&self, lookup: Lookup) -> Step {
        Step {
            text: self.text.text(lookup),
            command: self.command.as_ref().map(|command| command.command(lookup)),
            offline_command: None,
            risk: self.risk.as_ref().map(|risk| risk.text(lookup)),
            effect: Some(self.effect),
            alternative: self.is_alternative,
        }
    }
}

impl Rule {
    /// Its permanent id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The title of its findings, with a `<placeholder>` for each value.
    pub fn title(&self) -> String {
        self.title.text(&|_| Vec::new())
    }

    /// The usual severity of its findings.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What the failure is, in general.
    pub fn explanation(&self) -> &str {
        &self.explanation
    }

    /// The steps that all its findings may have, with placeholders.
    pub fn remedy(&self) -> Vec<Step> {
        self.remedy.iter().map(|step| step.render(&|_| Vec::new())).collect()
    }

    /// URLs to read.
    pub fn references(&self) -> &[String] {
        &self.references
    }

    /// URLs of the source code that it was checked against.
    pub fn sources(&self) -> &[String] {
        &self.sources
    }

    /// The ids of the rules that it declares it can explain.
    pub fn explains(&self) -> impl Iterator<Item = &str> {
        self.explains.iter().map(|entry| entry.rule.as_str())
    }

    /// Its file: `area/id.yaml` for a built-in rule.
    pub fn path(&self) -> &str {
        &self.file.path
    }

    /// Whether it ships with mustsee.
    pub fn is_builtin(&self) -> bool {
        self.file.is_builtin
    }

    /// Whether it is a check before an update, and so gives no findings.
    pub fn is_update_check(&self) -> bool {
        self.update_check.is_some()
    }

    /// Whether it words a step of tracing, and so starts from other rules' findings.
    pub(crate) fn is_traced(&self) -> bool {
        self.matchers.iter().any(|matcher| matches!(matcher.source, Source::Trace))
    }

    /// The rule that has the matchers: itself, or the one that it refines.
    pub(crate) fn detector(&self) -> &Rule {
        self.refines.as_ref().and_then(|refined| refined.rule.get()).map_or(self, Arc::as_ref)
    }

    /// Whether a match of its detector is its own to report.
    pub(super) fn claims(&self, seen: &Observation) -> bool {
        let mut handovers =
            self.detector().variants.iter().filter(|variant| variant.refinement.is_some());
        let claimant = handovers
            .find(|variant| variant.find(seen).is_some())
            .and_then(|variant| variant.refinement.as_ref());
        claimant == self.refines.as_ref().map(|_| &self.id)
    }

    pub(crate) fn select(&self, selection: Selection) -> Selection {
        let matchers =
            self.detector().matchers.iter().chain(self.joins.iter().map(|join| &join.matcher));
        matchers.fold(selection, |selection, matcher| matcher.select(selection))
    }
}

impl Matcher {
    /// Whether this fallback matcher (`only_without`) is switched off, because its kind was collected. On a
    /// damaged archive it is off too: the kind may only have been lost.
    pub(super) fn is_replaced(&self, cluster: &Survey) -> bool {
        self.only_without.as_ref().is_some_and(|filter| {
            cluster.gather.coverage(filter) != Coverage::NotCollected
                || !cluster.gather.is_complete()
        })
    }

    fn select(&self, selection: Selection) -> Selection {
        let selection = self
            .source
            .filters()
            .into_iter()
            .chain(self.only_without.clone())
            .fold(selection, Selection::objects);
        let selection = self
            .source
            .query()
            .into_iter()
            .chain(self.pasted.clone())
            .fold(selection, Selection::logs);
        self.joins.iter().fold(selection, |selection, join| join.matcher.select(selection))
    }
}

/// What `mustsee rules list --format json` gives for a rule.
impl serde::Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let description = serde_json::json!({
            "id": self.id,
            "title": self.title(),
            "severity": self.severity,
            "explanation": self.explanation,
            "remedy": self.remedy(),
            "references": self.references,
            "sources": self.sources,
            "explains": self.explains().collect::<std::collections::BTreeSet<_>>(),
            "builtin": self.is_builtin(),
            "update_check": self.is_update_check(),
        });
        description.serialize(serializer)
    }
}
