//! Tests the text of an object against the words of all the filters of its kind, in one pass.

use std::collections::HashMap;
use std::ops::Range;

use crate::parse::phrases::Phrases;
use crate::{Kind, ObjectFilter, Selection};

#[derive(Debug)]
pub(crate) struct WordTests {
    phrases: Option<Phrases>,
    /// For each word: whether every text holds it, as is so for the empty one.
    is_empty: Vec<bool>,
    /// For each filter: the positions of its words, and of those that it excludes.
    filters: Vec<[Range<usize>; 2]>,
}

impl WordTests {
    pub(crate) fn by_kind(selection: &Selection) -> HashMap<Kind, Self> {
        selection.kinds().map(|kind| (kind.clone(), Self::new(selection.filters(kind)))).collect()
    }

    pub(crate) fn new<'f>(filters: impl IntoIterator<Item = &'f ObjectFilter>) -> Self {
        let mut words: Vec<&str> = Vec::new();
        let mut add = |own: &'f [String]| {
            words.extend(own.iter().map(String::as_str));
            words.len() - own.len()..words.len()
        };
        let filters =
            filters.into_iter().map(|it| [add(&it.words), add(&it.excluded_words)]).collect();
        let is_empty = words.iter().map(|word| word.is_empty()).collect();
        Self { phrases: Phrases::new(words), is_empty, filters }
    }

    /// For each filter, whether `text` has one of its words and none that it excludes.
    pub(crate) fn passed_by(&self, text: &str) -> Box<[bool]> {
        let mut is_held = self.is_empty.clone();
        let holds_any =
            |is_held: &[bool], words: &Range<usize>| is_held[words.clone()].contains(&true);
        let uses = self.phrases.iter().flat_map(|phrases| phrases.each(text.as_bytes(), 0));
        for (_, word) in uses {
            let is_new = !std::mem::replace(&mut is_held[word], true);
            let is_decided = |[wanted, excluded]: &[Range<usize>; 2]| match excluded.is_empty() {
                true => wanted.is_empty() || holds_any(&is_held, wanted),
                false => holds_any(&is_held, excluded),
            };
            // A copied ClusterServiceVersion is long, and shows what it is near its start.
            if is_new && self.filters.iter().all(is_decided) {
                break;
            }
        }
        let passes = |[wanted, excluded]: &[Range<usize>; 2]| {
            (wanted.is_empty() || holds_any(&is_held, wanted)) && !holds_any(&is_held, excluded)
        };
        self.filters.iter().map(passes).collect()
    }
}
