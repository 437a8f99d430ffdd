//! The signatures of OpenShift failures, and the engine that joins them into a diagnosis.
//!
//! Most programs want the `mustsee` crate, which wraps this one. Use this one to do the reading
//! yourself:
//!
//! ```
//! use mustsee_archive::{Input, Reader};
//! use mustsee_rules::RuleSet;
//!
//! let pasted = "clusteroperator/dns is degraded because DNS default is degraded";
//! let rules = RuleSet::builtin()?;
//! let gather = Reader::new().read(Input::stream("pasted", pasted.as_bytes()), &rules.selection())?;
//! let report = rules.evaluate("pasted", &gather);
//! assert!(report.findings.iter().any(|finding| finding.rule == "operator-degraded"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The stages, in the order in which data passes through them. Each imports only earlier ones.

mod message;

pub mod report;

mod model;

mod update;

mod signals;

mod spec;

mod signatures;

mod pack;

mod trace;

mod diagnose;

mod present;

mod history;

mod readiness;

mod rule_set;

mod testing;

#[doc(hidden)]
pub use history::{UnknownObject, explain, timeline};
pub use message::scrub;
#[doc(hidden)]
pub use message::{mask_object, masked, printable};
#[doc(hidden)]
pub use pack::Scaffold;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use pack::load_alone;
pub use pack::{Mistake, RuleError};
pub use rule_set::{RuleSet, RuleSetBuilder};
pub use signatures::{Filter, FilterError, Rule};
pub use testing::TestResult;
pub use update::{Risks, RisksError, Target, TargetError};
