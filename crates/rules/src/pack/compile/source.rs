//! Turns the keys of a matcher that say where to look into its source.

use std::sync::Arc;

use mustsee_archive::{Kind, LogQuery, LogScope, ObjectFilter, Pattern};

use super::Compiler;
use crate::message;
use crate::pack::Flaw;
use crate::signals::State;
use crate::signatures::sources::{FieldFilter, ObjectQuery, Source, UNWELL_VALUES};
use crate::signatures::{Filter, native};
use crate::spec::{From, MatcherSpec, View};

impl Compiler<'_> {
    pub(super) fn source(&mut self, spec: &MatcherSpec, pattern: &Pattern) -> Result<Source, Flaw> {
        let kinds = self.at("kind", |_| kinds(spec))?;
        let filter = |kind: &Kind| {
            let filter = ObjectFilter::new(kind.clone())
                .namespaces(spec.namespace.iter())
                .names(spec.name.iter());
            filter.words(spec.words.iter()).without_words(spec.without_words.iter())
        };
        let filters: Vec<ObjectFilter> = kinds.iter().map(filter).collect();
        let wanted = FieldFilter::new([
            ("kind", kinds.iter().map(|kind| kind.name().to_owned()).collect()),
            ("namespace", spec.namespace.to_vec()),
            (if spec.from == From::Alerts { "alert" } else { "name" }, spec.name.to_vec()),
            ("pod", spec.pod.to_vec()),
            ("container", spec.container.to_vec()),
            ("type", spec.condition.to_vec()),
            ("status", spec.status.to_vec()),
            ("reason", spec.reason.to_vec()),
        ]);
        Ok(match spec.from {
            From::Messages => Source::Messages(wanted),
            From::Conditions => Source::Conditions { filters, wanted },
            From::Unwell => {
                self.defined.extend(UNWELL_VALUES.iter().map(|name| (*name).to_owned()));
                Source::Unwell { filters, wanted }
            }
            From::Containers => {
                Source::Containers { wanted, state: spec.state.unwrap_or(State::Current) }
            }
            From::Events => Source::events(wanted, &spec.namespace, &spec.reason, &spec.words),
            From::Alerts => Source::Alerts(wanted),
            From::Objects => {
                let needs_text = spec.jq.is_some()
                    || spec.field.is_some()
                    || spec.older_than.is_some()
                    || !spec.words.is_empty()
                    || !spec.without_words.is_empty();
                let filters = filters
                    .into_iter()
                    .map(|filter| if needs_text { filter } else { filter.names_only() })
                    .collect();
                let jq = spec.jq.as_deref().map(|source| self.filter(source)).transpose()?;
                if let Some((view, jq)) = spec.view.zip(jq.as_ref()).filter(|_| self.is_eager) {
                    check_fields(view, jq)?;
                }
                let field = spec.field.clone().unwrap_or_else(|| "metadata.name".into());
                Source::Objects { filters, query: ObjectQuery { view: spec.view, jq, field } }
            }
            From::Logs => {
                let scope = if spec.unit.is_empty() {
                    let is_anywhere = self.is_for_guests && !spec.container.is_empty();
                    let namespaces = if is_anywhere { &[] } else { &spec.namespace[..] };
                    LogScope::containers(namespaces, &spec.pod, &spec.container)
                } else {
                    LogScope::units(&spec.unit)
                };
                self.uses(&spec.measure, |_| "measure:".into());
                let query = match &spec.measure {
                    Some(group) => LogQuery::measuring(scope, pattern.clone(), group),
                    None => LogQuery::new(scope, pattern.clone()),
                };
                Source::Logs {
                    query,
                    namespaces: spec.namespace.to_vec(),
                    units: spec.unit.to_vec(),
                    is_measured: spec.measure.is_some(),
                }
            }
            From::Trace if self.is_builtin => Source::Trace,
            From::Trace => {
                return Err(Flaw::new("from: trace", "`from: trace` is for built-in rules only"));
            }
            From::Code => {
                let code = native::named(self.id).filter(|_| self.is_builtin).ok_or_else(|| {
                    Flaw::new("from: code", "`from: code` is for built-in rules only")
                })?;
                self.defined.extend(code.values.iter().map(|name| (*name).to_owned()));
                Source::Code(code)
            }
        })
    }

    fn filter(&mut self, source: &str) -> Result<Arc<Filter>, Flaw> {
        self.defined.extend(
            source
                .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .filter(|word| !word.is_empty())
                .map(str::to_owned),
        );
        let filter = if self.is_eager {
            Filter::new(source).map_err(|error| Flaw::new("jq:", error))?
        } else {
            Filter::deferred(source)
        };
        Ok(filter.into())
    }
}

pub(super) fn kind(spelling: &str) -> Result<Kind, Flaw> {
    spelling.parse().map_err(|error| Flaw::new(spelling, error))
}

/// The kinds that a matcher names, or else those of its view.
fn kinds(spec: &MatcherSpec) -> Result<Vec<Kind>, Flaw> {
    let of_view = spec.view.iter().flat_map(|view| view.kinds());
    let of_view = of_view.map(|name| kind(name)).collect::<Result<Vec<_>, _>>()?;
    let named = |name: &String| match kind(name)? {
        kind if of_view.is_empty() || of_view.contains(&kind) => Ok(kind),
        _ => Err(Flaw::new(name, format!("this view has no rows for `{name}`"))),
    };
    if spec.kind.is_empty() { Ok(of_view) } else { spec.kind.iter().map(named).collect() }
}

/// jq reads a misspelt field as null, and the rule would then never match.
fn check_fields(view: View, jq: &Filter) -> Result<(), Flaw> {
    let fields = view.fields();
    let unknown = jq.fields_of_input().into_iter().find(|read| !fields.iter().any(|it| it == read));
    unknown.map_or(Ok(()), |name| {
        let suggestion = message::suggestion(name, fields.iter().map(String::as_str));
        Err(Flaw::new(&format!(".{name}"), format!("this view has no field `{name}`{suggestion}")))
    })
}
