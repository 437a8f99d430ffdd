//! What to read, within which limits, and how a read can fail.

mod buffer;
mod error;
mod limits;
mod lock;
mod reader;
mod snapshot;
mod time;

pub(crate) use buffer::{Buffer, Buffers};
pub use error::{ClusterLocation, Error};
pub use limits::{Limit, Limits};
pub(crate) use lock::lock;
pub(crate) use reader::Source;
pub use reader::{Input, Progress, Reader};
pub use snapshot::Snapshot;
pub(crate) use snapshot::{Entry, SnapshotWriter};
pub use time::{Time, TimeError, Window};
