//! Reads an OpenShift must-gather offline, without unpacking it, and says what is wrong with the
//! cluster, why, where the proof is and how to fix it.
//!
//! ```
//! use mustsee::{Analyzer, RuleSet};
//!
//! # let path = tempfile::NamedTempFile::new()?;
//! # std::fs::write(&path, "clusteroperator/dns is degraded because DNS default is degraded")?;
//! let analyzer = Analyzer::new(RuleSet::builtin()?);
//! let report = analyzer.analyze_path(&path)?;
//! for cause in report.root_causes() {
//!     println!("{}: {}", cause.severity, cause.title);
//! }
//! # assert!(!report.findings.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Analyzer`] is immutable and can be shared between threads. Nothing here prints, exits or
//! uses the network.

mod analyzer;
mod anonymize;
pub mod batch;
pub mod browse;
pub mod diff;
mod error;
mod examination;
pub mod explore;
mod hosted;
mod output;
pub mod render;
pub mod stats;
mod stored;

pub use analyzer::Analyzer;
pub use anonymize::Anonymizer;
pub use browse::Browser;
pub use error::Error;
pub use examination::Examination;
pub use jiff::Timestamp;
pub use mustsee_archive::{Error as InputError, Input, Limit, Limits, Progress};
pub use mustsee_archive::{Time, TimeError, Window};
pub use mustsee_rules::report::{self, Finding, Report, Severity};
pub use mustsee_rules::{
    Mistake, Risks, RisksError, Rule, RuleError, RuleSet, RuleSetBuilder, Target, TargetError,
    TestResult,
};
pub use rayon::{ThreadPool, ThreadPoolBuilder};

// These serve the command line. They stay, because a release had them.
#[doc(hidden)]
pub use mustsee_rules::{Scaffold, printable};
#[doc(hidden)]
pub use output::OutputFile;

/// Runs the examples of the manual's page on embedding.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct Embedding;
