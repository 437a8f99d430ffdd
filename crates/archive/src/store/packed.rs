//! The text of objects, compressed while it waits to be read.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use lz4_flex::block;

use crate::Kind;
use crate::input::lock;

/// LZ4 looks back no further than this.
const LONGEST_DICTIONARY: usize = 60 << 10;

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

/// Objects of one kind, indent and size are mostly replicas, so the first serves as the dictionary for the rest.
#[derive(Default)]
pub(crate) struct Packer(Mutex<HashMap<Likeness, Arc<[u8]>>>);

type Likeness = (Kind, bool, u32);

impl Packer {
    pub(crate) fn pack(&self, kind: &Kind, text: Cow<str>) -> Packed {
        // Large ones are mostly bundles of certificates, which take long to compress and hardly shrink.
        if text.len() > LONGEST_DICTIONARY && [Kind::CONFIG_MAP, Kind::SECRET].contains(kind) {
            return Packed::Plain(text.into());
        }
        let first = || text.as_bytes()[..text.len().min(LONGEST_DICTIONARY)].into();
        // Eight classes of size for each doubling.
        let size = (8.0 * (text.len() as f32).log2()) as u32;
        let key = (kind.clone(), text.starts_with(' '), size);
        let dictionary = lock(&self.0).entry(key).or_insert_with(first).clone();
        let bytes = block::compress_with_dict(text.as_bytes(), &dictionary).as_slice().into();
        Packed::Compressed { dictionary, bytes, length: text.len() }
    }
}
