//! Measures how clearly the errors point at an edit. They may repeat its value, name its field, or match its row
//! in `settings.yaml`.

use super::clues::Clue;
use super::edits::Edit;
use super::fields::{Leaf, squeezed};
use crate::message::{ErrorClass, has_word};
use crate::model::{Graph, Relation};

/// How clearly the errors speak of an edit, with the clue and the value that show it best.
#[derive(Default)]
pub(super) struct Echo<'c, 'a> {
    pub(super) strength: i32,
    pub(super) clue: Option<&'c Clue<'a>>,
    pub(super) leaf: Option<Leaf>,
}

pub(super) fn echo<'c, 'a>(
    edit: &Edit,
    leaves: &[Leaf],
    clues: &'c [Clue<'a>],
    own_names: &[&str],
    graph: &Graph,
) -> Echo<'c, 'a> {
    let name = graph[edit.id].name.as_str();
    let topic = Some(squeezed(graph[edit.id].kind_name())).filter(|kind| kind.len() > 10);
    let of_clue = |clue: &'c Clue<'a>| {
        let squeezed_text = squeezed(&clue.text);
        // An error names the objects that are involved, whatever is wrong with them.
        let is_foreign = |word: &str| !own_names.iter().any(|own| own.contains(word));
        let is_a_name = |word: &str| {
            graph.named(word).any(|id| graph.object(id).is_some())
                || graph.at_address(word).is_some()
                || word.ends_with(".io")
                || word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic)
        };
        // Of all the options that an error repeats, only an address can make a connection time out.
        let is_timeout = ErrorClass::of(&clue.text) == ErrorClass::Timeout;
        let is_address =
            |word: &str| word.matches(['.', ':']).count() > 1 || word.parse::<u16>().is_ok();
        let is_telling =
            |word: &str| is_foreign(word) && !is_a_name(word) && (!is_timeout || is_address(word));
        let echoed = leaves.iter().find(|leaf| leaf.echo_in(&clue.text).is_some_and(is_telling));
        let cued = leaves.iter().find(|leaf| {
            let mut values = edit.setting.iter().flat_map(|setting| &setting.field.values);
            values.any(|(word, errors)| leaf.value.contains(word) && errors.fits(&clue.text))
        });
        let named = leaves.iter().find(|leaf| leaf.is_named_in(&squeezed_text));
        let cues = edit.setting.map(|setting| {
            (setting.field.errors.fits(&clue.text), setting.field.hints.fits(&clue.text))
        });
        let signs = [
            (echoed.or(cued).is_some(), 4),
            (cues.is_some_and(|(errors, _)| errors), 4),
            (
                edit.setting.is_some_and(|setting| setting.path == ".")
                    && name.len() > 3
                    && !["cluster", "default", "worker", "master"].contains(&name)
                    && is_foreign(name)
                    && has_word(&clue.text, name),
                3,
            ),
            (
                graph.targets(edit.id, Relation::Owns).any(|part| {
                    is_foreign(&graph[part].name) && has_word(&clue.text, &graph[part].name)
                }),
                3,
            ),
            (
                graph[edit.id].namespace.as_deref().is_some_and(|namespace| {
                    is_foreign(namespace)
                        && [':', '/']
                            .iter()
                            .any(|mark| clue.text.contains(&format!("{namespace}{mark}{name}")))
                }),
                4,
            ),
            (named.is_some(), 2),
            (
                edit.setting.is_none()
                    && edit.is_creation
                    && topic.as_ref().is_some_and(|topic| squeezed_text.contains(topic)),
                3,
            ),
            (cues.is_some_and(|(errors, hints)| hints && !errors), 2),
        ];
        let strength: i32 =
            signs.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        Echo {
            strength: (strength.min(7) - i32::from(!clue.is_own)).max(0),
            clue: Some(clue).filter(|_| strength > 0),
            leaf: echoed.or(cued).or(named).cloned(),
        }
    };
    clues
        .iter()
        .map(of_clue)
        .min_by_key(|echo| (-echo.strength, echo.clue.map(|clue| -clue.specificity)))
        .unwrap_or_default()
}
