//! Finds any of many phrases in one pass over a text.

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind, Span, packed};

#[derive(Debug)]
pub(crate) struct Phrases {
    phrases: Vec<Box<[u8]>>,
    /// The positions in `phrases`, by first byte.
    by_first_byte: Vec<Vec<usize>>,
    searcher: Searcher,
}

#[derive(Debug)]
enum Searcher {
    /// Quick to build and to run, but it needs vector instructions and a few dozen phrases at most.
    Vector(packed::Searcher),
    Automaton(AhoCorasick),
}

impl Phrases {
    /// None if there is nothing to search for. An empty phrase is never found.
    pub(crate) fn new<'p>(phrases: impl IntoIterator<Item = &'p str>) -> Option<Self> {
        let phrases: Vec<Box<[u8]>> = phrases.into_iter().map(|it| it.as_bytes().into()).collect();
        let mut by_first_byte = vec![Vec::new(); 256];
        for (position, phrase) in phrases.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            by_first_byte[usize::from(phrase[0])].push(position);
        }
        let mut distinct: Vec<&[u8]> =
            phrases.iter().map(AsRef::as_ref).filter(|phrase| !phrase.is_empty()).collect();
        distinct.sort_unstable();
        // A phrase that begins with another is found wherever that one is.
        distinct.dedup_by(|longer, shorter| longer.starts_with(shorter));
        distinct.first()?;
        let automaton = || {
            let mut builder = AhoCorasick::builder();
            builder.match_kind(MatchKind::LeftmostFirst).kind(Some(AhoCorasickKind::DFA));
            builder.build(&distinct).ok().map(Searcher::Automaton)
        };
        let searcher = packed::Searcher::new(&distinct).map(Searcher::Vector).or_else(automaton)?;
        Some(Self { phrases, by_first_byte, searcher })
    }

    /// The offset of the first phrase in `text`, from `start` on.
    pub(crate) fn first(&self, text: &[u8], start: usize) -> Option<usize> {
        let span = Span::from(start.min(text.len())..text.len());
        let found = match &self.searcher {
            Searcher::Vector(searcher) => searcher.find_in(text, span),
            Searcher::Automaton(searcher) => {
                searcher.find(aho_corasick::Input::new(text).span(span))
            }
        };
        found.map(|found| found.start())
    }

    /// Every use of a phrase, overlapping or not: its offset in `text`, and its position among the phrases.
    pub(crate) fn each(&self, text: &[u8], start: usize) -> impl Iterator<Item = (usize, usize)> {
        let offsets = std::iter::successors(self.first(text, start), |at| self.first(text, at + 1));
        offsets.flat_map(move |at| {
            let alike = self.by_first_byte[usize::from(text[at])].iter();
            alike
                .filter(move |it| text[at..].starts_with(&self.phrases[**it]))
                .map(move |it| (at, *it))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_phrase_never_hides_another() {
        let fillers: Vec<String> = (0..200).map(|number| format!("filler {number}.")).collect();
        // With the fillers, there are too many for the vector search.
        for count in [0, fillers.len()] {
            let own = ["no route to", "", "route", "no route", "route"];
            let all = own.into_iter().chain(fillers[..count].iter().map(String::as_str));
            let found: Vec<_> =
                Phrases::new(all).unwrap().each(b"x: no route to host", 1).collect();
            assert_eq!(found, [(3, 0), (3, 3), (6, 2), (6, 4)]);
        }
        assert!(Phrases::new([""]).is_none());
    }
}
