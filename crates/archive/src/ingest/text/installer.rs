//! `.openshift_install.log`, and the installer's console output.

use std::ops::Range;

use jiff::Timestamp;
use serde_json::json;

use super::{Claim, Sketch, quote};
use crate::parse::time;

/// Other programs log in the same format, so one of these must be there.
const SIGNS: &[&str] = &[
    "OpenShift Installer ",
    "Built from commit",
    "Cluster operator ",
    "Still waiting for the",
    "Waiting up to ",
    "Bootstrap failed to complete",
    "failed to initialize the cluster",
    "failed to fetch ",
    "Creating infrastructure resources",
    "Consuming Install Config",
    "Install complete!",
];
const SUCCESSES: [&str; 2] = ["Install complete!", "It is now safe to remove"];
const LEVELS: [(&str, &str); 5] = [
    ("DEBUG ", "debug"),
    ("INFO ", "info"),
    ("WARNING ", "warning"),
    ("ERROR ", "error"),
    ("FATAL ", "fatal"),
];

struct Entry<'t> {
    index: usize,
    time: Option<Timestamp>,
    level: &'t str,
    message: String,
}

impl Entry<'_> {
    fn is_failure(&self) -> bool {
        matches!(self.level, "error" | "fatal")
    }

    fn is_wait(&self) -> bool {
        self.message.starts_with("Waiting up to")
    }
}

/// How far an install has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Assets,
    Infrastructure,
    Api,
    Bootstrap,
    Cluster,
    Complete,
}

/// The furthest stage that a run reached.
fn stage(run: &[Entry]) -> Stage {
    const SIGNS: [(&str, Stage); 9] = [
        ("Creating infrastructure resources", Stage::Infrastructure),
        ("for the Kubernetes API", Stage::Api),
        ("for bootstrapping to complete", Stage::Bootstrap),
        ("for the bootstrap-complete", Stage::Bootstrap),
        ("Cluster operator ", Stage::Bootstrap),
        ("Host validation", Stage::Bootstrap),
        ("to initialize", Stage::Cluster),
        ("console route", Stage::Cluster),
        ("Install complete!", Stage::Complete),
    ];
    let reached =
        SIGNS.iter().filter(|(sign, _)| run.iter().any(|entry| entry.message.contains(sign)));
    reached.map(|(_, stage)| *stage).max().unwrap_or(Stage::Assets)
}

/// Whether a run only gathers logs or destroys, so that its outcome is not the install's.
fn is_aside(run: &[Entry]) -> bool {
    const SIGNS: [&str; 6] = [
        "Pulling debug logs from the bootstrap",
        "Fetching Bootstrap SSH Key Pair",
        "bootstrap host address",
        "Failed to destroy cluster",
        "Uninstallation complete",
        "search for and delete",
    ];
    let has = |sign: &str| run.iter().any(|entry| entry.message.starts_with(sign));
    let makes_assets = ["Generating ", "Consuming ", "failed to fetch"].into_iter().any(has);
    stage(run) == Stage::Assets && !makes_assets && SIGNS.into_iter().any(has)
}

/// Every command appends to the log. The last one that worked on the install tells how it stands.
fn deciding_run(entries: &[Entry]) -> Range<usize> {
    let chunks = entries.chunk_by(|_, next| !next.message.starts_with("OpenShift Installer "));
    let runs = chunks.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end));
    let runs: Vec<Range<usize>> = runs.collect();
    let has_failed = |run: &Range<usize>| entries[run.clone()].iter().any(Entry::is_failure);
    let stage_of = |run: &Range<usize>| stage(&entries[run.clone()]);
    let does_work = |run: &&Range<usize>| {
        let run_entries = &entries[(*run).clone()];
        let makes_assets = run_entries.iter().any(|entry| {
            entry.message.starts_with("Generating ") || entry.message.contains(" created in")
        });
        !is_aside(run_entries) && (makes_assets || has_failed(run) || stage_of(run) > Stage::Assets)
    };
    let mut attempts = runs.iter().rev().filter(does_work);
    let Some(last) = attempts.next() else { return runs.last().cloned().unwrap_or_default() };
    let has_ended = has_failed(last)
        || entries[last.clone()]
            .iter()
            .any(|entry| SUCCESSES.iter().any(|sign| entry.message.starts_with(sign)));
    // If the last wait was interrupted, an earlier failed wait for the same thing is still the outcome.
    let is_same_wait = |run: &&Range<usize>| {
        !has_ended && stage_of(last) >= Stage::Api && stage_of(run) == stage_of(last)
    };
    attempts.take_while(is_same_wait).find(|run| has_failed(run)).unwrap_or(last).clone()
}

/// Sketches the cluster as the last attempt left it, and returns that attempt's last time.
pub(super) fn read(lines: &[&str], claims: &mut [Claim], sketch: &mut Sketch) -> Option<Timestamp> {
    let entries: Vec<Entry> =
        lines.iter().enumerate().filter_map(|(index, line)| entry(index, line)).collect();
    entries.iter().find(|entry| SIGNS.iter().any(|sign| entry.message.starts_with(sign)))?;
    entries.iter().for_each(|entry| claims[entry.index] = Claim::Spent);

    let attempt = &entries[deciding_run(&entries)];
    let success =
        attempt.iter().rfind(|entry| SUCCESSES.iter().any(|sign| entry.message.starts_with(sign)));
    let success = success.filter(|success| {
        attempt
            .iter()
            .all(|entry| entry.index <= success.index || !(entry.is_failure() || entry.is_wait()))
    });
    let has_failed =
        success.is_none() && attempt.iter().any(Entry::is_failure) && !is_aside(attempt);
    if has_failed || (success.is_none() && stage(attempt) > Stage::Assets) {
        failures(attempt, lines, claims, sketch);
    }
    let is_verdict = |entry: &&Entry| entry.is_failure() && condition(&entry.message).is_none();
    let is_final = |entry: &&Entry| {
        entry.level == "fatal"
            || ["Bootstrap failed to complete", "failed to initialize the cluster"]
                .iter()
                .any(|start| entry.message.starts_with(start))
    };
    let verdict = attempt.iter().find(is_final).or_else(|| attempt.iter().rfind(is_verdict));
    let version = attempt.iter().find_map(|entry| {
        let rest = entry
            .message
            .strip_prefix("OpenShift Installer ")
            .or_else(|| Some(entry.message.split_once("Working towards ")?.1))?;
        rest.trim_start_matches('v').split([' ', ':']).next()
    });
    let shown = success.or(verdict).or(attempt.last())?;
    let condition = match verdict {
        Some(_) if has_failed => {
            json!({"type": "Failing", "status": "True", "message": shown.message})
        }
        _ => {
            json!({"type": "Progressing", "status": if success.is_some() { "False" } else { "True" }, "message": shown.message})
        }
    };
    let history = match (success, stage(attempt)) {
        (Some(_), Stage::Complete) => {
            json!([{"state": "Completed", "version": version, "completionTime": shown.time}])
        }
        // A failed install needs attention however recent it is. Without a start time, no rule waits for it to
        // grow old.
        _ if has_failed => json!([{"state": "Partial", "version": version}]),
        // Writing manifests starts no install, and a finished bootstrap says nothing of the rest.
        (None, Stage::Assets) | (Some(_), _) => json!([]),
        (None, _) => {
            json!([{"state": "Partial", "version": version, "startedTime": attempt[0].time}])
        }
    };
    let status =
        json!({"history": history, "desired": {"version": version}, "conditions": [condition]});
    sketch
        .versions
        .insert(String::new(), (json!({"status": status}), vec![quote(lines, shown.index)]));
    attempt.iter().rev().find_map(|entry| entry.time)
}

fn failures(attempt: &[Entry], lines: &[&str], claims: &mut [Claim], sketch: &mut Sketch) {
    // Newer installers log each line of a condition's message as an entry of its own.
    let continues = |next: &Entry| {
        let label = next.message.split_once(':').map_or("", |(label, _)| label);
        !label.contains(' ')
            && ["Degraded", "Available", "Progressing"].iter().any(|end| label.ends_with(end))
    };
    // Once it has failed, the installer explains itself at the level info.
    let first_failure =
        attempt.iter().find(|entry| entry.is_failure()).map_or(usize::MAX, |entry| entry.index);
    // What the last wait kept running into is logged only at the level debug.
    let last_wait = attempt.iter().rfind(|entry| {
        entry.is_wait() || entry.message.starts_with("Still waiting for the Kubernetes API")
    });
    let last_try = last_wait
        .filter(|entry| entry.level == "debug" && first_failure != usize::MAX)
        .map(|entry| entry.index);
    let tells_why = |entry: &Entry| {
        last_try == Some(entry.index)
            || entry.level == "warning"
            || (entry.level != "debug" && entry.index >= first_failure)
    };
    for group in attempt.chunk_by(|_, next| continues(next)) {
        let message =
            group.iter().map(|entry| entry.message.as_str()).collect::<Vec<_>>().join("\n");
        match condition(&message) {
            Some((operator, fields)) => {
                sketch.add_condition(
                    operator,
                    fields,
                    &group.iter().map(|entry| quote(lines, entry.index)).collect::<Vec<_>>(),
                );
            }
            None => group
                .iter()
                .filter(|entry| tells_why(entry))
                .for_each(|entry| claims[entry.index] = Claim::InstallerError),
        }
    }
}

/// `Cluster operator NAME TYPE is STATUS with REASON: MESSAGE`.
fn condition(message: &str) -> Option<(&str, [&str; 4])> {
    let (head, rest) = message.strip_prefix("Cluster operator ")?.split_once(" with ")?;
    let [operator, name, "is", status] = head.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (reason, message) = rest.split_once(": ").unwrap_or((rest.trim_end_matches(':'), ""));
    Some((operator, [name, status, reason, message]))
}

fn entry(index: usize, line: &str) -> Option<Entry<'_>> {
    let line = line.trim();
    if let Some((message, level)) =
        LEVELS.iter().find_map(|(word, level)| Some((line.strip_prefix(word)?, *level)))
    {
        return Some(Entry { index, time: None, level, message: message.trim_start().to_owned() });
    }
    let (time, rest) = match line.strip_prefix("time=\"") {
        Some(rest) => {
            rest.split_once("\" ").map(|(time, rest)| (time::rfc3339(time.as_bytes()), rest))?
        }
        None => (None, line),
    };
    let (level, message) = rest.strip_prefix("level=")?.split_once(" msg=")?;
    let unquoted = serde_json::Deserializer::from_str(message)
        .into_iter::<String>()
        .next()
        .and_then(Result::ok);
    Some(Entry {
        index,
        time,
        level,
        message: unquoted.unwrap_or_else(|| {
            message.trim_matches('"').replace("\\n", "\n").replace("\\\"", "\"")
        }),
    })
}
