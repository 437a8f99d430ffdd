//! The `mustsee` command: arguments, progress and exit status. The work is the library's.
//!
//! This is the binary's body, and no API. It is a library only so that the Python wheel can carry the same command.

mod analyze;
mod anonymity;
mod args;
mod complete;
mod console;
mod explore;
mod get;
mod history;
mod logs;
mod oc;
mod rules;
mod source;
mod stats;
mod upgrade;

use std::ffi::OsString;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use mustsee::{Error, InputError, Limit, Report};

type Outcome = Result<Status, Box<dyn std::error::Error>>;

#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    Failing = 1,
    Unusable = 2,
    Damaged = 3,
}

impl Status {
    fn new(is_failing: bool, is_complete: bool) -> Self {
        match (is_failing, is_complete) {
            (true, _) => Self::Failing,
            (false, false) => Self::Damaged,
            (false, true) => Self::Done,
        }
    }
}

/// Runs the command with these arguments, of which the first is its name, and returns its exit status.
#[doc(hidden)]
pub fn main(words: impl IntoIterator<Item = OsString>) -> u8 {
    let status = run(Cli::parse_from(arguments(words)).command).unwrap_or_else(|error| {
        console::note(&format!("{error}{}", error.downcast_ref().map_or("", advice)));
        Status::Unusable
    });
    status as u8
}

/// `mustsee FILE` is short for `mustsee analyze FILE`. A mistyped command still gets its suggestion.
fn arguments(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = oc::normalized(words);
    let is_input = arguments.get(1).is_some_and(|first| {
        let word = first.to_string_lossy();
        let is_path = std::path::Path::new(first).exists() || word.contains(['.', '/']);
        let is_command = || word == "help" || Cli::command().find_subcommand(first).is_some();
        word == "-" || (is_path && !word.starts_with('-') && !is_command())
    });
    if is_input {
        arguments.insert(1, "analyze".into());
    }
    arguments
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Analyze(args) => analyze::one(&args),
        Command::Batch(args) => analyze::batch(&args),
        Command::Diff(args) => analyze::diff(&args),
        Command::Rules(command) => rules::run(command),
        Command::Query(args) => explore::query(&args),
        Command::Show(args) => explore::show(&args),
        Command::Certs(args) => explore::certs(&args),
        Command::Upgrade(args) => args.run(),
        Command::Use(args) => args.run(),
        Command::Get(args) => args.run(),
        Command::Events(args) => args.run(),
        Command::Logs(args) => args.run(),
        Command::Grep(args) => args.run(),
        Command::Ls(args) => args.run(),
        Command::Complete(args) => args.run(),
        Command::Timeline(args) => args.run(),
        Command::Why(args) => args.run(),
        Command::Stats(args) => args.run(),
        Command::Schema => console::print(&Report::json_schema()),
        Command::Completions { shell } => complete::script(shell),
        Command::Man => {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command()).render(&mut page)?;
            console::print(&String::from_utf8(page)?)
        }
    }
}

/// The flag or command that gets past an error.
fn advice(error: &Error) -> &'static str {
    let Error::Input { reason, .. } = error else { return "" };
    match reason {
        InputError::SeveralClusters(_) => "\nanalyse one of them, or all with `mustsee batch`",
        InputError::LimitExceeded(Limit::UnpackedSize, _) => "; raise it with --max-unpacked-size",
        InputError::LimitExceeded(Limit::ExpansionRatio, _) => {
            "; raise it with --max-expansion-ratio"
        }
        InputError::LimitExceeded(Limit::Entries, _) => "; raise it with --max-entries",
        InputError::LimitExceeded(Limit::Nesting, _) => "; raise it with --max-nesting",
        InputError::LimitExceeded(Limit::FileSize, _) => {
            "; unpack the zip, or raise it with --max-file-size"
        }
        _ => "",
    }
}
