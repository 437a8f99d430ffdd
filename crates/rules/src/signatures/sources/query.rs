//! `from: objects`: runs a matcher's jq on each object, or on each row of its view.

use std::sync::Arc;

use jiff::Timestamp;
use mustsee_archive::{Kind, Object, ObjectFilter};
use serde_json::Value;

use super::objects::plain;
use super::{Near, matching};
use crate::signals::Survey;
use crate::signatures::jq::{Input, input};
use crate::signatures::{Filter, FilterError, Matcher, Observation};
use crate::spec::View;

#[derive(Debug)]
pub(crate) struct ObjectQuery {
    pub(crate) view: Option<View>,
    /// Without it, every object matches.
    pub(crate) jq: Option<Arc<Filter>>,
    /// What is quoted as evidence, unless an output names another field.
    pub(crate) field: String,
}

impl ObjectQuery {
    pub(super) fn matches<'a>(
        &self,
        matcher: &Matcher,
        filters: &[ObjectFilter],
        near: Near,
        cluster: &Survey<'a>,
    ) -> Result<Vec<Observation<'a>>, FilterError> {
        let (mut found, mut failure) = (Vec::new(), None);
        let update = input(&cluster.update.plan.as_ref().map_or(Value::Null, |it| it.variable()));
        // A match is in its object's namespace, unless the matcher gives that value itself.
        let may_move = matcher.has_text_test
            || self.mentions("namespace")
            || matcher.set.iter().any(|(name, _)| name == "namespace");
        let is_near = |object: &&Object| {
            may_move || near.zip(object.namespace()).is_none_or(|(near, own)| near.contains(own))
        };
        for object in filters.iter().flat_map(|it| cluster.gather.candidates(it)).filter(is_near) {
            if self.view.is_some_and(|view| !view.covers(object, cluster)) {
                continue;
            }
            let is_enough = match self.view {
                Some(View::Containers) => !self.mentions("memory_limit"),
                _ => *object.kind() == Kind::NODE && !self.mentions("images"),
            };
            let object = if is_enough { object.brief() } else { object };
            let Some((inputs, created)) = self.inputs(object, is_enough, cluster) else { continue };
            // A matcher that only asks for names gets no creation time. Whether that was kept depends on other
            // rules, and must not change this one's result.
            let created = created.filter(|_| self.jq.is_some() || matcher.older_than.is_some());
            for row in inputs {
                let outputs = self.jq.as_ref().map_or(Ok(vec![Value::Bool(true)]), |jq| {
                    jq.run_before(&update, &row, cluster.now)
                });
                match outputs {
                    Ok(outputs) => found.extend(
                        outputs.iter().filter_map(|it| self.observed(matcher, object, created, it)),
                    ),
                    Err(error) => drop(failure.get_or_insert(error)),
                }
            }
        }
        // One odd object does not take the rule's other findings with it.
        failure.filter(|_| found.is_empty()).map_or(Ok(found), Err)
    }

    fn mentions(&self, word: &str) -> bool {
        self.jq.as_ref().is_some_and(|jq| jq.mentions(word))
    }

    /// What jq runs on for `object`, and when that was created. None if it is malformed.
    fn inputs(
        &self,
        object: &Object,
        is_brief: bool,
        cluster: &Survey,
    ) -> Option<(Vec<Input>, Option<Timestamp>)> {
        let row = || cluster.graph.find(object.kind(), object.namespace(), object.name());
        let read = |parsed: &Object| {
            let inputs = match (self.view, &self.jq) {
                (Some(view), _) => view.rows(parsed).iter().map(input).collect(),
                (None, Some(_)) => vec![input(parsed.value())],
                (None, None) => vec![Input::Null],
            };
            (inputs, parsed.created())
        };
        let convert = || object.peek(read, |_| false);
        // Dozens of matchers ask about every Node and Machine.
        let is_popular = *object.kind() == if is_brief { Kind::NODE } else { Kind::MACHINE };
        match (is_popular && self.jq.is_some()).then(row).flatten() {
            Some(id) => cluster.jq_inputs.get_or_make((id, self.view.is_some()), convert),
            None => convert(),
        }
    }

    /// The match that one output of jq stands for.
    fn observed<'a>(
        &self,
        matcher: &Matcher,
        object: &'a Object,
        created: Option<Timestamp>,
        output: &Value,
    ) -> Option<Observation<'a>> {
        if matches!(output, Value::Null | Value::Bool(false)) {
            return None;
        }
        let mut seen = Observation::of(object, output["field"].as_str().unwrap_or(&self.field));
        seen.first = output["since"].as_str().and_then(|time| time.parse().ok()).or(created);
        if matcher.window.is_past {
            seen.last = output["until"].as_str().map_or(seen.first, |time| time.parse().ok());
        }
        let fields = output.as_object().into_iter().flatten();
        let fields =
            fields.filter(|(name, _)| !["field", "since", "message"].contains(&name.as_str()));
        seen.capture(fields.map(|(name, value)| (name.clone(), plain(value))));
        matching(matcher, &seen, &plain(&output["message"]).replace('\n', " "))
    }
}
