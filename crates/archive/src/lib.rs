//! Reads an OpenShift must-gather, or one of its relatives, in one streaming pass.
//!
//! Say what you need in a [`Selection`], read an [`Input`], and ask the [`Gather`]. Nothing is
//! unpacked, logs are summarised as they stream by, and objects wait, compressed, until they are
//! first used.
//!
//! ```
//! use mustsee_archive::models::Node;
//! use mustsee_archive::{Input, Kind, ObjectFilter, Reader, Selection};
//!
//! let yaml = "apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-0\nspec:\n  unschedulable: true\n";
//! let nodes = ObjectFilter::new(Kind::NODE);
//! let selection = Selection::new().objects(nodes.clone());
//! let gather = Reader::new().read(Input::stream("nodes.yaml", yaml.as_bytes()), &selection)?;
//!
//! let cordoned = gather.objects(&nodes).map(Node::new).filter(|node| node.cordoned);
//! assert_eq!(cordoned.map(|node| node.object.name()).collect::<Vec<_>>(), ["worker-0"]);
//! # Ok::<(), mustsee_archive::Error>(())
//! ```

// The stages, in order. Each imports only those above it.
mod input;

mod container;

mod parse;

mod scan;

mod store;

mod ingest;

pub use ingest::Probe;
#[doc(hidden)]
pub use ingest::{Contents, FileVisitor, Walked};
pub use input::{ClusterLocation, Error, Input, Limit, Limits, Progress, Reader};
pub use input::{Snapshot, Time, TimeError, Window};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use parse::yaml::assert_fast_path_agrees;
pub use parse::{Kind, Line, UnknownKind};
#[doc(hidden)]
pub use parse::{decode_text, matches_wildcards, yaml::parse_yaml};
#[doc(hidden)]
pub use scan::{Audit, LineTime, RawLine, Requests, Write, for_each_line, log_message};
pub use scan::{
    Burst, Log, LogMatch, LogQuery, LogScope, Origin, Pattern, PatternError, PatternMatch, Tally,
};
pub use store::{
    Change, Coverage, Gap, Gather, InputKind, NotSelected, Object, ObjectFilter, Selection, models,
};
