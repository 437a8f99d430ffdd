//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use mustsee::{Limits, Severity, Time};

use crate::anonymity::Anonymity;

const EXAMPLES: &str = "\
Examples:
  mustsee analyze must-gather.tar.gz
  mustsee analyze must-gather.local.123 --format html --output report.html
  mustsee batch attachments/ --reports reports/
  mustsee diff before.tar.gz after.tar.gz
  mustsee query must-gather.tar.gz co '.metadata.name'
  mustsee rules explain no-schedulable-workers

Exit status:
  0  analysed, whatever was found
  1  a finding reached --fail-on, or a rule's test failed
  2  wrong usage, or nothing usable in the input
  3  the input was cut short or corrupt; in batch, some input failed";

/// Says what is wrong with an OpenShift cluster, why, and how to fix it, from its must-gather.
#[derive(Parser)]
#[command(name = "mustsee", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Diagnose one cluster
    #[command(
        after_help = "Examples:\n  mustsee analyze must-gather.tar.gz\n  mustsee analyze .openshift_install.log --format markdown\n  oc get co -o yaml | mustsee analyze - --fail-on critical"
    )]
    Analyze(Analyze),
    /// Triage many inputs, worst first, and group them by root cause
    #[command(
        after_help = "Examples:\n  mustsee batch attachments/ --reports reports/\n  mustsee batch reports/ --format html --output triage.html"
    )]
    Batch(Batch),
    /// Compare two gathers or stored reports: did the fix work?
    #[command(after_help = "Example:\n  mustsee diff before.json must-gather.tar.gz")]
    Diff(Diff),
    /// Say whether the cluster is ready for an update, with a checklist
    Upgrade(crate::upgrade::Upgrade),
    /// List, explain, start and test rules
    #[command(subcommand)]
    Rules(Rules),
    /// Run a jq filter on each object of a kind
    #[command(
        after_help = "Example:\n  mustsee query must-gather.tar.gz pods -n openshift-etcd '.status.phase'"
    )]
    Query(Query),
    /// Print a file of an input, or the lines around one
    #[command(
        after_help = "Example:\n  mustsee show must-gather.tar.gz cluster-scoped-resources/core/nodes/master-0.yaml:41"
    )]
    Show(Show),
    /// List each distinct certificate, where it is, and its time left at collection
    Certs(Certs),
    /// Choose the gather for the commands that follow, and make them fast
    Use(crate::source::Use),
    /// List or print objects, as oc get does
    Get(crate::get::Get),
    /// List Events, as oc events does
    Events(crate::get::Events),
    /// Print a container's log or a node's journal
    Logs(crate::logs::Logs),
    /// Search every log and journal, merged by time
    Grep(crate::logs::Grep),
    /// List the files of the gather
    Ls(crate::get::Ls),
    /// Tell what happened, in order: changes, rollouts, failures and recoveries
    Timeline(crate::history::Timeline),
    /// Explain one object: its state, its past, its neighbours and the findings about it
    #[command(alias = "describe")]
    Why(crate::history::Why),
    /// Give figures: etcd's latency, the API's callers, restarts or objects
    Stats(crate::stats::Stats),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    Complete(crate::complete::Complete),
    /// Print the man page
    Man,
    /// Print the JSON Schema of the report
    Schema,
}

#[derive(Args)]
pub struct Analyze {
    /// An archive, a folder, a file or a stored report; - for standard input [default: the gather chosen with `use`]
    pub path: Option<PathBuf>,
    #[arg(long, short, value_enum, default_value_t)]
    pub format: ReportFormat,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Leave out findings below this severity
    #[arg(long, value_name = "LEVEL", value_parser = severity())]
    pub min_severity: Option<Severity>,
    /// Exit with 1 if any finding has this severity or a higher one
    #[arg(long, value_name = "LEVEL", value_parser = severity())]
    pub fail_on: Option<Severity>,
    /// In text, show symptoms and advice in full
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub anonymity: Anonymity,
    #[command(flatten)]
    pub analysis: Analysis,
}

#[derive(Args)]
pub struct Batch {
    /// Archives, gathers, stored reports, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long, short, value_enum, default_value_t)]
    pub format: BatchFormat,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Store each report here, and skip the inputs that already have one
    #[arg(long, value_name = "DIR")]
    pub reports: Option<PathBuf>,
    /// Inputs at a time; memory grows with this, not with their number [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<std::num::NonZeroUsize>,
    /// Say whether each cluster is ready for an update
    #[arg(long)]
    pub upgrade: bool,
    /// The release to update to, such as 4.19; implies --upgrade [default: each one's next minor release]
    #[arg(long, value_name = "VERSION")]
    pub to: Option<mustsee::Target>,
    /// Exit with 1 if any finding has this severity or a higher one
    #[arg(long, value_name = "LEVEL", value_parser = severity())]
    pub fail_on: Option<Severity>,
    #[command(flatten)]
    pub anonymity: Anonymity,
    #[command(flatten)]
    pub analysis: Analysis,
}

#[derive(Args)]
pub struct Diff {
    pub before: PathBuf,
    pub after: PathBuf,
    /// In text, list every change of configuration
    #[arg(long)]
    pub details: bool,
    #[arg(long, short, value_enum, default_value_t)]
    pub format: DataFormat,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub analysis: Analysis,
}

#[derive(Subcommand)]
pub enum Rules {
    /// List the rules
    List {
        #[arg(long, short, value_enum, default_value_t)]
        format: ListFormat,
        #[command(flatten)]
        packs: Packs,
    },
    /// Say what a rule means and how its failure is fixed
    Explain {
        id: String,
        #[command(flatten)]
        packs: Packs,
    },
    /// Start a rule from a working scaffold
    New {
        id: String,
        /// Write ID.yaml into this pack instead of standard output
        #[arg(long, value_name = "DIR")]
        dir: Option<PathBuf>,
        /// What the rule is to match
        #[arg(long, value_enum, default_value_t)]
        from: ScaffoldSource,
    },
    /// Show what a rule matches in a gather, and why each match is dropped
    Try {
        /// A rule's id, or its file
        rule: String,
        #[arg(long, short, value_enum, default_value_t)]
        format: DataFormat,
        #[command(flatten)]
        packs: Packs,
        #[command(flatten)]
        source: crate::source::Source,
    },
    /// Run the tests in a pack's rules, or in the built-in ones
    Test { dir: Option<PathBuf> },
    /// Print the JSON Schema of a rule file
    Schema,
}

#[derive(Args)]
pub struct Query {
    pub path: PathBuf,
    /// As oc spells it: co, mcp, pods, widgets.example.com
    pub kind: String,
    #[arg(default_value = ".")]
    pub jq: String,
    #[arg(long, short)]
    pub namespace: Option<String>,
    /// Print strings without quotes
    #[arg(long, short)]
    pub raw_output: bool,
    /// Print each output on one line
    #[arg(long, short)]
    pub compact_output: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Show {
    pub path: PathBuf,
    /// As in a finding's evidence; leading folders may be left out
    #[arg(value_name = "FILE[:LINE]")]
    pub file: String,
    /// Lines to show on each side of LINE
    #[arg(long, short = 'C', value_name = "N", default_value_t = 10)]
    pub context: u64,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Certs {
    pub path: PathBuf,
    #[arg(long, short, value_enum, default_value_t)]
    pub format: DataFormat,
    /// In text, list every place that holds a certificate
    #[arg(long)]
    pub details: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Packs {
    /// Add the rules in this folder
    #[arg(long = "rules", value_name = "DIR")]
    pub folders: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Analysis {
    #[command(flatten)]
    pub packs: Packs,
    /// Run only this rule, or those that fit a pattern such as 'etcd-*'
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Do not run this rule, or those that fit a pattern
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub skip: Vec<String>,
    /// A copy of openshift/cincinnati-graph-data, to look updates up among its known risks
    #[arg(long, value_name = "DIR")]
    pub risks: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Reading {
    /// Show the cluster as of this time: 2025-01-15T12:00:00Z, 13:47 (UTC), or 40m before the collection
    #[arg(long, value_name = "TIME")]
    pub at: Option<Time>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Bytes after decompression, such as 20G
    #[arg(long, value_name = "SIZE", value_parser = size, default_value_t = Limits::default().unpacked_size)]
    max_unpacked_size: u64,
    /// Unpacked bytes per input byte
    #[arg(long, value_name = "N", default_value_t = Limits::default().expansion_ratio)]
    max_expansion_ratio: u64,
    /// Files and folders
    #[arg(long, value_name = "N", default_value_t = Limits::default().entries)]
    max_entries: u64,
    /// Archives inside archives
    #[arg(long, value_name = "N", default_value_t = Limits::default().nesting)]
    max_nesting: u64,
    /// One file of objects, or a zip that is nested or piped
    #[arg(long, value_name = "SIZE", value_parser = size, default_value_t = Limits::default().file_size)]
    max_file_size: u64,
    /// One parsed object
    #[arg(long, value_name = "SIZE", value_parser = size, default_value_t = Limits::default().object_size)]
    max_object_size: u64,
    /// Nesting of one YAML document
    #[arg(long, value_name = "N", default_value_t = Limits::default().yaml_depth)]
    max_yaml_depth: u64,
    /// Growth of one YAML document through aliases
    #[arg(long, value_name = "N", default_value_t = Limits::default().alias_expansion)]
    max_alias_expansion: u64,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.unpacked_size = self.max_unpacked_size;
        limits.expansion_ratio = self.max_expansion_ratio;
        limits.entries = self.max_entries;
        limits.nesting = self.max_nesting;
        limits.file_size = self.max_file_size;
        limits.object_size = self.max_object_size;
        limits.yaml_depth = self.max_yaml_depth;
        limits.alias_expansion = self.max_alias_expansion;
        limits
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
    Markdown,
    Html,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum BatchFormat {
    #[default]
    Text,
    Ndjson,
    Csv,
    Html,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum DataFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ScaffoldSource {
    #[default]
    Logs,
    Objects,
}

fn severity() -> impl TypedValueParser<Value = Severity> {
    PossibleValuesParser::new(["info", "warning", "critical"])
        .try_map(|word| serde_json::from_value(word.into()))
}

fn size(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|name| unit.to_uppercase().trim_end_matches(['I', 'B']) == *name);
    digits
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(number, power)| number.checked_mul(1 << (10 * power)))
        .ok_or("expected a size such as 512M or 20G")
}
