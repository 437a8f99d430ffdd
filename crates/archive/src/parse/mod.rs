//! From bytes to values: encodings, YAML, times, kinds, and the line that a field is on.

pub(crate) mod encoding;
mod kind;
pub(crate) mod locate;
pub(crate) mod phrases;
pub(crate) mod rows;
pub(crate) mod time;
pub(crate) mod wildcards;
pub(crate) mod yaml;

pub use encoding::decode_text;
pub use kind::{Kind, UnknownKind};
pub use locate::Line;
pub use wildcards::matches_wildcards;
