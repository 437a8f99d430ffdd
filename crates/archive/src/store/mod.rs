//! What is kept of an input, and the questions that it answers.

mod brief;
mod changes;
mod gather;
pub mod models;
mod object;
mod packed;
mod selection;
mod words;

pub use changes::Change;
pub(crate) use gather::Listing;
pub use gather::{Coverage, Gap, Gather, InputKind, NotSelected};
pub(crate) use object::Body;
pub use object::Object;
pub(crate) use packed::Packer;
pub use selection::{ObjectFilter, Selection};
pub(crate) use words::WordTests;
