//! The text of objects, compressed while it waits to be read.

use std::borrow::Cow;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use lz4_flex::block;

use crate::Kind;
use crate::input::lock;

/// LZ4 looks back no further than this.
const LONGEST_DICTIONARY: usize = 60 << 10;
/// A dictionary is kept uncompressed, so a new one pays only where more objects than this would use it.
const MANY: usize = 16;
/// A replica shrinks to less than an eighth against its like.
const GOOD_RATIO: usize = 8;

#[derive(Debug)]
pub(crate) enum Packed {
    Plain(Box<str>),
    Compressed { dictionary: Arc<[u8]>, bytes: Box<[u8]>, length: usize },
}

impl Packed {
    pub(crate) fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Plain(text) => Cow::Borrowed(text),
            Self::Compressed { dictionary, bytes, length } => {
                let bytes = block::decompress_with_dict(bytes, *length, dictionary);
                bytes
                    .ok()
                    .and_then(|bytes| String::from_utf8(bytes).ok())
                    .unwrap_or_default()
                    .into()
            }
        }
    }
}

/// Compresses each object against an earlier one that is much like it.
#[derive(Default)]
pub(crate) struct Packer(Mutex<Dictionaries>);

#[derive(Default)]
struct Dictionaries {
    /// Each with how many objects it has served poorly.
    by_likeness: HashMap<Likeness, (Arc<[u8]>, usize)>,
    /// How many pods of each workload have been packed.
    replicas: HashMap<String, usize>,
}

/// Objects that share this are mostly copies of each other, so the first is the dictionary for the rest.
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
    pub(crate) fn pack(&self, kind: &Kind, name: &str, text: Cow<str>) -> Packed {
        // Large ones are mostly bundles of certificates, which take long to compress and hardly shrink.
        if text.len() > LONGEST_DICTIONARY && [Kind::CONFIG_MAP, Kind::SECRET].contains(kind) {
            return Packed::Plain(text.into());
        }
        let (likeness, dictionary) = lock(&self.0).for_object(kind, name, &text);
        let bytes: Box<[u8]> =
            block::compress_with_dict(text.as_bytes(), &dictionary).as_slice().into();
        if bytes.len() > text.len() / GOOD_RATIO {
            lock(&self.0).note_poor_fit(&likeness);
        }
        Packed::Compressed { dictionary, bytes, length: text.len() }
    }
}

impl Dictionaries {
    fn for_object(&mut self, kind: &Kind, name: &str, text: &str) -> (Likeness, Arc<[u8]>) {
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
        let first = || (text.as_bytes()[..text.len().min(LONGEST_DICTIONARY)].into(), 0);
        let (dictionary, _) = self.by_likeness.entry(likeness.clone()).or_insert_with(first);
        (likeness, dictionary.clone())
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
