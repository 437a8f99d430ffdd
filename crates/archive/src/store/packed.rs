//! The text of objects while it waits to be read. Each is kept as its differences from an earlier one that is much like it.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, OnceLock};

use foldhash::{HashMap, HashMapExt};

use crate::Kind;
use crate::input::lock;

/// An example is kept whole, so a new one pays only where more objects than this would use it.
const MANY: usize = 16;
/// A replica shrinks to less than an eighth against its like.
const GOOD_RATIO: usize = 8;

#[derive(Debug)]
pub(crate) struct Packed {
    example: Arc<str>,
    pieces: Box<[Piece]>,
    /// What the example does not have, end to end.
    own: Box<str>,
}

/// A stretch of the example, and then a stretch of the object's own text.
#[derive(Debug)]
struct Piece {
    start: u32,
    copied: u32,
    own: u32,
}

impl Packed {
    pub(crate) fn text(&self) -> String {
        let copied: usize = self.pieces.iter().map(|piece| piece.copied as usize).sum();
        let (mut text, mut own) = (String::with_capacity(copied + self.own.len()), &*self.own);
        for piece in &self.pieces {
            let (next, later) = own.split_at(piece.own as usize);
            text.push_str(&self.example[piece.start as usize..][..piece.copied as usize]);
            text.push_str(next);
            own = later;
        }
        text + own
    }

    fn size(&self) -> usize {
        size_of_val(&*self.pieces) + self.own.len()
    }
}

/// The first object of its sort, which the later ones are compared with.
struct Example {
    text: Arc<str>,
    /// The offset of each line, by its hash. Many examples never get a second object, so this waits for one.
    lines: OnceLock<HashMap<u64, usize>>,
}

impl Example {
    /// Follows the example for as long as `text` does. Where they part, it looks for that line elsewhere in the
    /// example. Failing that, it keeps the rest of the line, and goes on with the next line of both.
    fn pack(&self, text: &str) -> Packed {
        let (mut pieces, mut own) = (Vec::<Piece>::new(), String::with_capacity(text.len() / 2));
        // Offsets are held in 32 bits. A longer text is kept whole.
        let is_small = u32::try_from(text.len().max(self.text.len())).is_ok();
        let (mut rest, mut start) = (text, 0);
        while is_small && !rest.is_empty() {
            let mut copied = shared_start(rest, &self.text[start..]);
            // The line in which they part.
            let begin = memchr::memrchr(b'\n', &rest.as_bytes()[..copied]).map_or(0, |at| at + 1);
            let mut end = copied + first_line(&rest[copied..]).len();
            let next = match (end > copied).then(|| self.find(&rest[begin..end])).flatten() {
                Some(elsewhere) => {
                    (copied, end) = (begin, begin);
                    elsewhere
                }
                None => start + copied + first_line(&self.text[start + copied..]).len(),
            };
            match pieces.last_mut().filter(|_| copied < size_of::<Piece>()) {
                // Too short to be worth a piece.
                Some(last) => (last.own, copied) = (last.own + end as u32, 0),
                None => pieces.push(Piece {
                    start: start as u32,
                    copied: copied as u32,
                    own: (end - copied) as u32,
                }),
            }
            own.push_str(&rest[copied..end]);
            (rest, start) = (&rest[end..], next);
        }
        own.push_str(rest);
        Packed { example: self.text.clone(), pieces: pieces.into(), own: own.as_str().into() }
    }

    /// The offset at which the example has `line`.
    fn find(&self, line: &str) -> Option<usize> {
        let lines = self.lines.get_or_init(|| {
            let ends = || memchr::memchr_iter(b'\n', self.text.as_bytes());
            let (mut lines, mut start) = (HashMap::with_capacity(ends().count()), 0);
            for end in ends() {
                lines.entry(lines.hasher().hash_one(&self.text[start..=end])).or_insert(start);
                start = end + 1;
            }
            lines
        });
        let start = *lines.get(&lines.hasher().hash_one(line))?;
        self.text[start..].starts_with(line).then_some(start)
    }
}

/// With its line break.
fn first_line(text: &str) -> &str {
    memchr::memchr(b'\n', text.as_bytes()).map_or(text, |end| &text[..=end])
}

/// The length of the start that `a` and `b` have in common.
fn shared_start(a: &str, b: &str) -> usize {
    let (words, _) = a.as_bytes().as_chunks::<8>();
    let same = words.iter().zip(b.as_bytes().as_chunks().0).take_while(|(a, b)| a == b).count();
    let bytes = a.as_bytes()[8 * same..].iter().zip(&b.as_bytes()[8 * same..]);
    let length = 8 * same + bytes.take_while(|(a, b)| a == b).count();
    (0..=length).rfind(|at| a.is_char_boundary(*at)).unwrap_or(0)
}

/// Chooses an example for each object.
#[derive(Default)]
pub(crate) struct Packer(Mutex<Examples>);

#[derive(Default)]
struct Examples {
    /// Each with how many objects it has served poorly.
    by_likeness: HashMap<Likeness, (Arc<Example>, usize)>,
    /// How many pods of each workload have been packed.
    replicas: HashMap<String, usize>,
}

/// Objects that share this are mostly copies of each other, so the first is the example for the rest.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Likeness {
    kind: Kind,
    is_indented: bool,
    /// There are eight classes for each doubling of size.
    size_class: u32,
    /// Only for pods, and only once the workload has proved to have many.
    workload: Option<String>,
}

impl Packer {
    pub(crate) fn pack(&self, kind: &Kind, name: &str, text: &str) -> Packed {
        let (likeness, example) = lock(&self.0).for_object(kind, name, text);
        let packed = example.pack(text);
        if packed.size() > text.len() / GOOD_RATIO {
            lock(&self.0).note_poor_fit(&likeness);
        }
        packed
    }
}

impl Examples {
    fn for_object(&mut self, kind: &Kind, name: &str, text: &str) -> (Likeness, Arc<Example>) {
        let workload = name.rsplit_once('-').filter(|_| *kind == Kind::POD).map(|(stem, _)| stem);
        let has_many = |workload: &&str| {
            let count = self.replicas.entry((*workload).to_owned()).or_default();
            *count += 1;
            *count > MANY
        };
        let likeness = Likeness {
            kind: kind.clone(),
            is_indented: text.starts_with(' '),
            size_class: (8.0 * (text.len() as f32).log2()) as u32,
            workload: workload.filter(has_many).map(str::to_owned),
        };
        let first = || (Example { text: text.into(), lines: OnceLock::new() }.into(), 0);
        let (example, _) = self.by_likeness.entry(likeness.clone()).or_insert_with(first);
        (likeness, example.clone())
    }

    /// The first object may have been the odd one out. If so, a later one takes its place.
    fn note_poor_fit(&mut self, likeness: &Likeness) {
        let Some((_, poor_fits)) = self.by_likeness.get_mut(likeness) else { return };
        *poor_fits += 1;
        if *poor_fits > MANY {
            self.by_likeness.remove(likeness);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn packed(example: &str, text: &str) -> Packed {
        Example { text: example.into(), lines: OnceLock::new() }.pack(text)
    }

    const LINES: &str = "((a long enough key: )?[aéè]{0,2}\n){0,12}[aéè]{0,2}";

    proptest! {
        #[test]
        fn any_text_comes_back_whole(example in LINES, text in LINES) {
            prop_assert_eq!(packed(&example, &text).text(), text);
        }
    }

    #[test]
    fn only_what_differs_is_kept() {
        let example =
            "kind: Pod\nname: web-1\nnamespace: shop\nnodeName: worker-0\nphase: Running\n";
        let text = "kind: Pod\nname: web-2\nnamespace: shop\nphase: Running\n";
        assert_eq!(&*packed(example, text).own, "2\n");
    }
}
