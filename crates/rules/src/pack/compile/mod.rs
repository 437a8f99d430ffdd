//! Turns a rule as written into one that can run, checking it on the way.

mod source;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use mustsee_archive::{LogQuery, LogScope, ObjectFilter, Pattern};

use super::place::Step;
use super::{Flaw, keys};
use crate::message::{self, ErrorClass};
use crate::report::Effect;
use crate::signals::Window;
use crate::signatures::sources::Source;
use crate::signatures::template::Template;
use crate::signatures::{
    CulpritTemplate, Join, JoinKind, Matcher, Refined, Rule, RuleFile, StepTemplate, Variant,
    command,
};
use crate::spec::{CulpritSpec, From, MatcherSpec, RuleSpec, StepSpec, Text, VariantSpec};

const GIVEN_VALUES: &[&str] = &[
    "message",
    "error",
    "where",
    "count",
    "since",
    "age",
    "platform",
    "version",
    "class",
    "problem",
    "kind",
    "name",
    "namespace",
    "type",
    "status",
    "reason",
    "container",
    "image",
    "exit_code",
    "restarts",
    "complaint",
    "pod",
    "unit",
    "mean",
    "max",
    "figures",
    "alert",
    "runbook",
    "node",
    "workload",
    "operator",
    "pool",
    "control_plane",
    "installing",
    "updating",
    "etcd_member_down",
    "machine",
    "target",
    "target_minor",
    "guest",
];
const UNSTABLE_VALUES: &[&str] = &["pod", "message", "error", "count", "since", "age"];

struct Compiler<'r> {
    id: &'r str,
    is_builtin: bool,
    is_eager: bool,
    is_past: bool,
    is_for_guests: bool,
    /// The words of this rule's regexes, filters and `set`s: every value that it can add is among them.
    defined: Vec<String>,
    /// Each value used, with the place to blame if nothing gives it.
    used: Vec<(String, Flaw)>,
    /// The part of the file that is being compiled.
    path: Vec<Step<'static>>,
}

pub(super) fn rule(spec: RuleSpec, file: &RuleFile, is_eager: bool) -> Result<Rule, Flaw> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    if !spec.id.split('-').all(is_word) {
        return Err(Flaw::new(
            "id:",
            format!("the id `{}` must be lower-case words joined by `-`", spec.id),
        ));
    }
    match (spec.matchers.is_empty(), &spec.refines) {
        (true, None) => return Err(Flaw::new("match:", "`match` needs at least one matcher")),
        (false, Some(_)) => {
            return Err(Flaw::new("refines:", "a rule takes `match` or `refines`, not both"));
        }
        _ => {}
    }
    if let Some(name) = spec.group_by.iter().find(|name| UNSTABLE_VALUES.contains(&name.as_str())) {
        return Err(Flaw::under(
            "group_by",
            name,
            format!("`{name}` changes from gather to gather, so it cannot be in `group_by`"),
        ));
    }
    let mut compiler = Compiler {
        id: &spec.id,
        is_builtin: file.is_builtin,
        is_eager,
        is_past: spec.incident.is_some(),
        is_for_guests: !spec.hosted_remedy.is_empty(),
        defined: Vec::new(),
        used: Vec::new(),
        path: Vec::new(),
    };
    compiler.at("when", |_| keys::check_when(&spec.when))?;
    compiler.uses(spec.group_by.iter(), |_| "group_by:".into());
    let summary = match &spec.summary {
        Some(summary) => compiler.at("summary", |compiler| compiler.template(summary))?,
        None => compiler.at("explanation", |compiler| compiler.template(&spec.explanation))?,
    };
    let rule = Rule {
        title: compiler.at("title", |compiler| compiler.template(&spec.title))?,
        summary,
        matchers: compiler
            .each("match", spec.matchers, |compiler, spec| compiler.matcher(spec, false))?,
        joins: compiler.joins([spec.require, spec.unless, spec.support])?,
        variants: compiler.each("variants", spec.variants, Compiler::variant)?,
        remedy: compiler.each("remedy", spec.remedy, Compiler::step)?,
        hosted_remedy: compiler.each("hosted_remedy", spec.hosted_remedy, Compiler::step)?,
        culprit: spec
            .culprit
            .map(|culprit| compiler.at("culprit", |compiler| compiler.culprit(culprit)))
            .transpose()?,
        refines: spec.refines.map(|id| Refined { id, rule: OnceLock::new() }),
        id: spec.id.clone(),
        severity: spec.severity,
        layer: spec.layer,
        role: spec.role,
        episode: spec.incident,
        explanation: spec.explanation.trim().to_owned(),
        when: spec.when,
        update_check: spec.update_check,
        group_by: spec
            .group_by
            .0
            .into_iter()
            .chain(compiler.is_for_guests.then(|| "guest".into()))
            .collect(),
        affects: spec.affects.0,
        explains: spec.explains,
        references: spec.references.0,
        sources: spec.sources.0,
        file: file.clone(),
    };
    // The values of a refinement come from a rule that may not be loaded yet, and those of a trace from code.
    if is_eager && rule.refines.is_none() && !rule.is_traced() {
        compiler.check_values()?;
    }
    Ok(rule)
}

impl Compiler<'_> {
    /// Compiles the part of the file under `key`.
    fn at<T>(
        &mut self,
        key: &'static str,
        compile: impl FnOnce(&mut Self) -> Result<T, Flaw>,
    ) -> Result<T, Flaw> {
        self.inside(&[Step::Key(key)], compile)
    }

    /// Compiles each item of the list under `key`.
    fn each<S, T>(
        &mut self,
        key: &'static str,
        specs: Vec<S>,
        compile: impl Fn(&mut Self, S) -> Result<T, Flaw>,
    ) -> Result<Vec<T>, Flaw> {
        let item = |(position, spec)| {
            self.inside(&[Step::Key(key), Step::Item(position)], |this| compile(this, spec))
        };
        specs.into_iter().enumerate().map(item).collect()
    }

    fn inside<T>(
        &mut self,
        steps: &[Step<'static>],
        compile: impl FnOnce(&mut Self) -> Result<T, Flaw>,
    ) -> Result<T, Flaw> {
        self.path.extend(steps);
        let compiled = compile(self);
        self.path.truncate(self.path.len() - steps.len());
        compiled.map_err(|flaw| Flaw { path: [steps, &flaw.path].concat(), ..flaw })
    }

    /// Notes values that something must give. `near` gives text of the line that uses one.
    fn uses(&mut self, names: impl IntoIterator<Item: AsRef<str>>, near: impl Fn(&str) -> String) {
        for name in names.into_iter().filter(|_| self.is_eager) {
            let place = Flaw { path: self.path.clone(), ..Flaw::new(&near(name.as_ref()), "") };
            self.used.push((name.as_ref().to_owned(), place));
        }
    }

    fn check_values(self) -> Result<(), Flaw> {
        let known = || GIVEN_VALUES.iter().copied().chain(self.defined.iter().map(String::as_str));
        let is_unknown =
            |name: &str| !name.starts_with("label_") && !known().any(|own| own == name);
        match self.used.into_iter().find(|(name, _)| is_unknown(name)) {
            Some((name, place)) => {
                let suggestion = message::suggestion(&name, known());
                Err(Flaw {
                    message: format!("nothing gives the value `{name}`{suggestion}"),
                    ..place
                })
            }
            None => Ok(()),
        }
    }

    fn template(&mut self, text: &str) -> Result<Template, Flaw> {
        let template = Template::parse(text.trim()).map_err(|message| Flaw::new(text, message))?;
        self.uses(template.names(), |name| placeholder(text, name));
        Ok(template)
    }

    fn culprit(&mut self, spec: CulpritSpec) -> Result<CulpritTemplate, Flaw> {
        if spec.kind.is_some() != spec.name.is_some() {
            return Err(Flaw::new("", "`culprit` takes `kind` and `name` together"));
        }
        let [kind, namespace, name, field] = [spec.kind, spec.namespace, spec.name, spec.field]
            .map(|text| text.map(|text| self.template(&text)).transpose());
        Ok(CulpritTemplate { kind: kind?, namespace: namespace?, name: name?, field: field? })
    }

    fn settings(&mut self, set: BTreeMap<String, Text>) -> Result<Vec<(String, Template)>, Flaw> {
        self.defined.extend(set.keys().cloned());
        self.at("set", |compiler| {
            set.into_iter().map(|(name, text)| Ok((name, compiler.template(&text.0)?))).collect()
        })
    }

    fn step(&mut self, step: StepSpec) -> Result<StepTemplate, Flaw> {
        let guards = step.only_if.iter().chain(&step.unless).chain(&step.except);
        self.uses(guards, |name| format!(": {name}"));
        let text = self.template(&step.text)?;
        let [command, risk] =
            [step.command, step.risk].map(|text| text.map(|text| self.template(&text)).transpose());
        let command = command?;
        let only_looks =
            command.as_ref().is_some_and(|it| command::only_reads(&it.command(&|_| Vec::new())));
        Ok(StepTemplate {
            text,
            command,
            risk: risk?,
            effect: step.effect.unwrap_or(if only_looks { Effect::Reads } else { Effect::Changes }),
            is_alternative: step.alternative,
            only_if: step.only_if,
            unless: step.unless,
            except: step.except,
        })
    }

    fn pattern(
        &mut self,
        phrases: &[String],
        regexes: &[String],
        exceptions: &[String],
    ) -> Result<Pattern, Flaw> {
        let groups = regexes.iter().flat_map(|regex| {
            regex.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0.to_owned()))
        });
        self.defined.extend(groups);
        if !self.is_eager {
            return Ok(Pattern::new(phrases).with_tested(regexes, exceptions));
        }
        let pattern = regexes.iter().try_fold(Pattern::new(phrases), |pattern, regex| {
            pattern.regex(regex).map_err(|error| Flaw::new(regex, error))
        })?;
        let pattern = exceptions.iter().try_fold(pattern, |pattern, regex| {
            pattern.except(regex).map_err(|error| Flaw::new(regex, error))
        })?;
        pattern.compile().map_err(|error| Flaw::new("regex:", error))?;
        Ok(pattern)
    }

    fn variant(&mut self, spec: VariantSpec) -> Result<Variant, Flaw> {
        let classes = || ErrorClass::names().chain(["other"]);
        if let Some(class) = spec.class.iter().find(|class| !classes().any(|known| known == *class))
        {
            return Err(Flaw::new(
                class,
                format!("unknown class `{class}`{}", message::suggestion(class, classes())),
            ));
        }
        let pattern = self.pattern(&[], &spec.regex, &[])?;
        Ok(Variant {
            case: spec.case,
            refinement: spec.is,
            classes: spec.class.0,
            pattern,
            set: self.settings(spec.set)?,
            severity: spec.severity,
            remedy: self.each("remedy", spec.remedy, Self::step)?,
        })
    }

    fn joins(&mut self, lists: [Vec<MatcherSpec>; 3]) -> Result<Vec<Join>, Flaw> {
        let kinds = [
            ("require", JoinKind::Require),
            ("unless", JoinKind::Unless),
            ("support", JoinKind::Support),
        ];
        let mut joins = Vec::new();
        for ((key, kind), specs) in kinds.into_iter().zip(lists) {
            joins.extend(self.each(key, specs, |compiler, spec| {
                compiler.uses(spec.same.iter(), |_| "same:".into());
                Ok(Join {
                    kind,
                    same: spec.same.to_vec(),
                    is_needed: spec.needed,
                    is_later: spec.later,
                    matcher: compiler.matcher(spec, true)?,
                })
            })?);
        }
        Ok(joins)
    }

    fn matcher(&mut self, spec: MatcherSpec, is_join: bool) -> Result<Matcher, Flaw> {
        self.at("when", |_| keys::check_when(&spec.when))?;
        keys::check(&spec, is_join, self.is_past)?;
        let pattern = self.pattern(&spec.contains, &spec.regex, &spec.except)?;
        let source = self.source(&spec, &pattern)?;
        let has_own_query = spec.from == From::Logs;
        let on_pasted = spec.pasted.unwrap_or(true) && !self.is_past && !spec.contains.is_empty();
        Ok(Matcher {
            pasted: match &source {
                Source::Logs { query, .. } if on_pasted => Some(query.clone()),
                _ => (on_pasted && !has_own_query)
                    .then(|| LogQuery::new(LogScope::unattributed(), pattern.clone())),
            },
            source,
            pattern,
            is_for_guests: self.is_for_guests,
            has_text_test: !(spec.contains.is_empty()
                && spec.regex.is_empty()
                && spec.except.is_empty()),
            window: Window {
                within: spec.within.map(|span| span.0),
                count_over: spec.count_over.map(|span| span.0),
                ignored: spec.ignore_excuses.0,
                is_past: self.is_past,
            },
            older_than: spec.older_than.map(|span| span.0),
            min_count: spec.min_count.unwrap_or(1),
            mean_above: spec.mean_above.map(|span| span.0.as_secs_f64()),
            max_above: spec.max_above.map(|span| span.0.as_secs_f64()),
            set: self.settings(spec.set)?,
            severity: spec.severity,
            confidence: spec.confidence,
            when: spec.when,
            only_without: spec
                .only_without
                .as_deref()
                .map(source::kind)
                .transpose()?
                .map(|kind| ObjectFilter::new(kind).names_only()),
            joins: self.joins([spec.require, spec.unless, spec.support])?,
        })
    }
}

/// `${name` with the mark after it, so that it is not taken for the start of a longer name.
fn placeholder(template: &str, name: &str) -> String {
    ['}', '|', ':']
        .map(|mark| format!("${{{name}{mark}"))
        .into_iter()
        .find(|text| template.contains(text))
        .unwrap_or_default()
}
