//! Does what it names exist, and is it sound?

use base64::Engine;
use mustsee_archive::models::Certificate;
use mustsee_archive::{Kind, Object};

use super::clues::Clue;
use super::suspects::{self, Tie};
use super::{Certainty, Failure, Step, Trace};
use crate::message::{ErrorClass, has_word, list};
use crate::model::{
    Content, Edge, Health, Id, Presence, Relation, expected_content, kinds, overlaps,
};

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let edges = |from: Id| {
        graph[from]
            .needs
            .iter()
            .filter(|edge| matches!(edge.relation, Relation::Uses | Relation::Calls))
            .map(move |edge| (from, edge))
    };
    let governing = failure.tracer.edits().iter().filter(|edit| {
        edit.setting.is_some_and(|setting| setting.path != ".")
            && graph[edit.id].needs.iter().any(|edge| overlaps(&edge.field, &edit.field))
    });
    let mut configured = governing.flat_map(|edit| {
        edges(edit.id)
            .filter(|(_, edge)| overlaps(&edge.field, &edit.field))
            .map(move |(_, edge)| (edit, edge))
    });
    let by_setting = configured.find_map(|(edit, edge)| {
        let (tie, field) = (suspects::tie(edit, failure), edit.setting?.field);
        let clue = naming(edge.to, failure).or_else(|| {
            failure
                .clues
                .iter()
                .find(|clue| field.errors.fits(&clue.text) || field.hints.fits(&clue.text))
        });
        let is_tied = (tie >= Tie::Loose && clue.is_some())
            || (tie >= Tie::Governs && failure.nearness(edit.time) >= 2);
        Some(
            suspects::described(
                flaw(edit.id, edge, None, failure).filter(|_| is_tied)?,
                edit,
                &failure.graph,
            )
            .quoting(clue.or(failure.error())),
        )
    });
    let starts = failure.about.iter().copied().chain(failure.unwell()).take(50);
    let callers = failure
        .walk
        .reached
        .iter()
        .copied()
        .filter(|id| graph.targets(*id, Relation::Calls).next().is_some());
    by_setting.or_else(|| missing_file(failure)).or_else(|| malformed_file(failure)).or_else(|| {
        starts.chain(callers).flat_map(edges).find_map(|(from, edge)| {
            let clue = naming(edge.to, failure);
            // A running pod has all that it mounts, and the gather may have listed its Secrets later.
            let cannot_do_without = graph[from].health == Health::Unwell
                && edge.relation == Relation::Uses
                && graph[from].kind != Kind::POD
                && !kinds::WORKLOADS.contains(&graph[from].kind);
            let is_blamed = edge.relation == Relation::Calls && graph[from].kind == kinds::ROUTE;
            (clue.is_some() || cannot_do_without || is_blamed).then_some(())?;
            Some(
                flaw(from, edge, None, failure)?
                    .quoting(clue.or(failure.error()))
                    .via(failure.way_from(from)),
            )
        })
    })
}

/// A file that a program cannot open, in a folder that is a mounted ConfigMap or Secret.
fn missing_file<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let clue =
        failure.own_clues().find(|clue| clue.text.to_ascii_lowercase().contains("no such file"))?;
    let path = clue.text.split([' ', '"', '\'', ':']).find(|word| word.starts_with('/'))?;
    let (folder, key) = path.rsplit_once('/')?;
    failure.pods().into_iter().find_map(|(id, pod)| {
        let mut mounts = pod
            .list("spec.containers")
            .iter()
            .filter_map(|container| container["volumeMounts"].as_array())
            .flatten();
        let mount = mounts.find(|mount| {
            mount["mountPath"].as_str().map(|own| own.trim_end_matches('/')) == Some(folder)
        })?;
        let volumes = pod.list("spec.volumes");
        let position = volumes.iter().position(|volume| volume["name"] == mount["name"])?;
        // `items` give the files other names than the keys have.
        let source = [&volumes[position]["configMap"], &volumes[position]["secret"]]
            .into_iter()
            .find(|source| source.is_object())?;
        source["items"].is_null().then_some(())?;
        let edge = graph[id]
            .needs
            .iter()
            .find(|edge| edge.field.starts_with(&format!("spec.volumes.{position}.")))?;
        Some(flaw(id, edge, Some(key), failure)?.quoting(Some(clue)))
    })
}

/// A JSON file in a ConfigMap that was written just before the failure and does not parse.
fn malformed_file<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let graph = &failure.graph;
    let recent =
        failure.tracer.edits().iter().filter(|edit| {
            graph[edit.id].kind == Kind::CONFIG_MAP && failure.nearness(edit.time) >= 2
        });
    recent.into_iter().find_map(|edit| {
        let files = graph.object(edit.id)?.get("data").as_object()?;
        let (key, text, error) =
            files.iter().filter(|(key, _)| key.ends_with(".json")).find_map(|(key, text)| {
                let text = text.as_str()?;
                Some((key, text, serde_json::from_str::<serde_json::Value>(text).err()?))
            })?;
        // Some programs accept comments or templates in such a file, so it must be tied to the failure.
        let is_quoted = || {
            text.split('"').skip(1).step_by(2).any(|value| {
                value.len() > 12 && failure.own_clues().any(|clue| has_word(&clue.text, value))
            })
        };
        (suspects::tie(edit, failure) == Tie::Direct || is_quoted()).then_some(())?;
        let trace = Trace::new(Step::BrokenReference, "not-json", Certainty::Likely(20))
            .with("key", key)
            .with("flaw", error);
        Some(trace.blaming(edit.id, Some(&format!("data.{key}")), failure).quoting(failure.error()))
    })
}

fn naming<'f, 'a>(id: Id, failure: &'f Failure<'_, '_, 'a>) -> Option<&'f Clue<'a>> {
    let name = &failure.graph[id].name;
    failure.clues.iter().find(|clue| {
        has_word(&clue.text, name)
            && ["not found", "not exist", "missing", "find", "non-existent", "no ", "invalid"]
                .iter()
                .any(|word| clue.text.contains(word))
    })
}

/// `key` is one that an error shows to be needed.
fn flaw<'a>(
    from: Id,
    edge: &Edge,
    key: Option<&str>,
    failure: &Failure<'_, '_, 'a>,
) -> Option<Trace<'a>> {
    let (graph, target) = (&failure.graph, &failure.graph[edge.to]);
    let user = failure.graph.workload_of(from);
    let field =
        if user == from { edge.field.to_string() } else { format!("spec.template.{}", edge.field) };
    let proven = |case| {
        let trace = Trace::new(Step::BrokenReference, case, Certainty::Proven)
            .with("user", &graph[user])
            .with("user_field", &field)
            .with("target", target);
        trace
            .with("target_resource", &target.kind)
            .with("target_name", &target.name)
            .with("target_namespace", target.namespace.as_deref().unwrap_or(""))
            .via([format!("{} names {target} in {field}", graph[user])])
    };
    match target.presence {
        Presence::NotCollected => None,
        Presence::Absent => {
            let near = look_alike(edge.to, failure);
            let is_edited = failure.tracer.edits().iter().any(|edit| {
                edit.id == user
                    && (edit.setting.is_some() || !edit.is_creation)
                    && overlaps(&edit.field, &field)
            });
            let trace = proven("absent")
                .with("look_alike", near.map(|id| graph[id].to_string()).unwrap_or_default());
            let origin = suspects::origin(&target.name, failure)
                .filter(|(edit, _)| edit.id != from && failure.operator_for(user).is_some());
            Some(match origin {
                Some((edit, leaf)) => trace
                    .blaming(edit.id, Some(&leaf.path), failure)
                    .with("user", &graph[edit.id])
                    .with("user_field", &leaf.label),
                None if near.is_some() || is_edited || edge.relation == Relation::Calls => {
                    trace.blaming(user, Some(&field), failure)
                }
                None => trace.blaming(edge.to, None, failure).proved_by(from, &edge.field, failure),
            })
        }
        // must-gather-clean rewrites what it keeps.
        Presence::Collected(_) if failure.gather.is_cleaned() => None,
        Presence::Collected(object) => {
            let wanted = key.map_or(wanted(graph.object(from)?, &edge.field), Wanted::Key);
            let (case, key) = unsound(object, wanted, failure)?;
            let keys: Vec<&String> =
                object.get("data").as_object().into_iter().flat_map(|data| data.keys()).collect();
            Some(
                proven(case)
                    .with("key", &key)
                    .with("keys", list(&keys))
                    .blaming(edge.to, Some(&format!("data.{key}")), failure)
                    .proved_by(from, &edge.field, failure),
            )
        }
    }
}

/// An object of the same kind with nearly that name, or with that very name in another namespace.
fn look_alike(absent: Id, failure: &Failure) -> Option<Id> {
    let (graph, wanted) = (&failure.graph, &failure.graph[absent]);
    let is_unused = |id: &Id| graph[*id].needed_by.is_empty() || wanted.namespace.is_none();
    let beside = graph.in_namespace(&wanted.kind, wanted.namespace.as_deref()).filter(is_unused);
    let scored = beside
        .map(|id| (strsim::jaro_winkler(&graph[id].name, &wanted.name), id))
        .filter(|(score, _)| *score > 0.9);
    let mut elsewhere = graph.named(&wanted.name).filter(|id| {
        graph[*id].kind == wanted.kind && graph.object(*id).is_some() && is_unused(id)
    });
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, id)| id)
        .or_else(|| elsewhere.next().filter(|_| elsewhere.next().is_none()))
}

enum Wanted<'a> {
    Key(&'a str),
    Content(Content),
}

fn wanted<'a>(user: &'a Object, field: &str) -> Wanted<'a> {
    let reference = user.get(field.rsplit_once('.').map_or(field, |(parent, _)| parent));
    reference["key"]
        .as_str()
        .or(reference["items"][0]["key"].as_str())
        .map_or(Wanted::Content(expected_content(field)), Wanted::Key)
}

/// The case, and the key at fault.
fn unsound(object: &Object, wanted: Wanted, failure: &Failure) -> Option<(&'static str, String)> {
    let data = object.get("data").as_object()?;
    let lacks = |key: &str| {
        (!data.contains_key(key) && object.get("binaryData")[key].is_null())
            .then(|| ("no-key", key.to_owned()))
    };
    let certificates = |key: &str| {
        let text = data.get(key)?.as_str()?;
        let found: Vec<Certificate> = Certificate::in_field(object, key).collect();
        let is_encoded = base64::engine::general_purpose::STANDARD
            .decode(text.split_whitespace().collect::<String>())
            .is_ok_and(|bytes| bytes.starts_with(b"-----BEGIN"));
        let says_expired =
            || failure.clues.iter().any(|clue| ErrorClass::of(&clue.text) == ErrorClass::Expiry);
        let case = match (*object.kind() == Kind::CONFIG_MAP, found.is_empty()) {
            (true, _) if is_encoded => "encoded",
            // A Secret's values are mostly redacted.
            (true, true)
                if !text.contains("BEGIN CERTIFICATE") || !text.contains("END CERTIFICATE") =>
            {
                "not-pem"
            }
            (_, false)
                if says_expired()
                    && found
                        .iter()
                        .all(|certificate| Some(certificate.not_after) < failure.now) =>
            {
                "expired"
            }
            _ => return None,
        };
        Some((case, key.to_owned()))
    };
    match wanted {
        Wanted::Key(key) => lacks(key),
        Wanted::Content(Content::Any) => None,
        Wanted::Content(Content::Key(key)) => lacks(key),
        Wanted::Content(Content::Certificates(key)) => lacks(key).or_else(|| certificates(key)),
        // A key is the registry's host, with two dots before its port.
        Wanted::Content(Content::OnlyCertificates) => {
            data.keys().find_map(|key| certificates(key)).or_else(|| {
                let to = failure
                    .clues
                    .iter()
                    .filter(|clue| ErrorClass::of(&clue.text) == ErrorClass::Trust)
                    .find_map(|clue| crate::message::dialled(&clue.text))?;
                lacks(&if to.port == 443 { to.host? } else { format!("{}..{}", to.host?, to.port) })
            })
        }
    }
}
