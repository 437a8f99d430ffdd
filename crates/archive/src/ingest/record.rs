//! What the pass learned from one file.

use std::sync::Arc;

use jiff::Timestamp;

use crate::ingest::layout::Expected;
use crate::parse::time::Stamp;
use crate::scan::Summary;
use crate::store::Listing;
use crate::{Audit, Coverage, InputKind, Object, Origin};

pub(crate) struct Record {
    pub(crate) path: Arc<str>,
    pub(crate) fact: Fact,
}

pub(crate) enum Fact {
    /// The file lies in a known layout, whose root is this prefix of its path.
    Root(InputKind, String),
    Objects(Vec<Object>),
    Listing(Listing),
    /// Boxed, since every record is as large as the largest, and a gather has two or more for each file.
    Log(Origin, Box<Summary>),
    /// One unit's lines in a whole journal.
    UnitLog(Origin, Box<Summary>),
    /// The sum of this audit log and those beside it; empty if they were not selected.
    Audit(Box<Audit>),
    /// The time of the last line of a whole journal.
    JournalEnd(Stamp),
    /// The file was read by its content alone, as this kind of input.
    Loose(InputKind),
    /// The file is text that counts only if it lies in no root.
    Stray,
    /// The file is the first in this folder, which a special gather fills and a diagnosis does not read.
    Unread(&'static str),
    Timestamp(Timestamp),
    /// The last time in an installer log.
    InstallerTime(Timestamp),
    Watermark,
    ImageVersion,
    Gap(String),
    /// An archive is cut short or corrupt.
    Damaged(String),
    Unsupported(String),
}

impl Listing {
    pub(crate) fn of(expected: &Expected, coverage: Coverage) -> Self {
        Self { kind: expected.kind.clone(), namespace: expected.namespace.clone(), coverage }
    }
}

impl Record {
    pub(crate) fn objects(&self) -> &[Object] {
        if let Fact::Objects(objects) = &self.fact { objects } else { &[] }
    }
}
