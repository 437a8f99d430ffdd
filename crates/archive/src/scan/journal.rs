//! Takes a whole journal apart, so that each unit is scanned as if it had a file of its own.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::chunks::Chunk;
use super::search::Plan;
use super::{Summary, prefix};
use crate::Line;
use crate::parse::locate::lossy;
use crate::parse::time::Stamp;

/// The unit in the origin of a file that has every unit's lines. It also takes the lines of no unit.
pub(crate) const WHOLE_JOURNAL: &str = "journal";
/// Each container logs under its own name, so without a bound there could be thousands.
const MOST_UNITS: usize = 200;
/// Programs that log under another name than their unit's.
const UNITS_OF_PROGRAMS: [(&str, &str); 6] = [
    ("configure-ovs", "ovs-configuration"),
    ("hyperkube", "kubelet"),
    ("kernel", "dmesg"),
    ("kubenswrapper", "kubelet"),
    ("release-image-download", "release-image"),
    ("rpm-ostree", "rpm-ostreed"),
];

#[derive(Default)]
pub(crate) struct Journal {
    pub(crate) units: Vec<String>,
    /// The unit of the last line. A line without a header continues it.
    current: Option<usize>,
    /// The unit that systemd named on its last line.
    named: Option<usize>,
    /// systemd announces a start by the unit's description alone.
    descriptions: HashMap<String, usize>,
    /// The time of the last line. Early lines of a boot may be by a clock that is not yet set.
    pub(crate) end: Option<Stamp>,
}

/// One unit's lines in a chunk. The others' are left empty, which keeps the numbers.
pub(crate) struct Share {
    own: Chunk,
    whole: Arc<Chunk>,
}

impl Journal {
    /// The share of each unit that has lines in `chunk`, by its position in [`Self::units`].
    pub(crate) fn split(&mut self, chunk: Chunk) -> Vec<(usize, Share)> {
        let whole = Arc::new(chunk);
        // For each unit: its lines, the number of the first, and the number after the last.
        let mut shares = BTreeMap::<usize, (Vec<u8>, u64, u64)>::new();
        let lines = whole.bytes[whole.own.clone()].split_inclusive(|byte| *byte == b'\n');
        for (line, number) in lines.zip(whole.first_line..) {
            let (bytes, _, next) =
                shares.entry(self.unit_of(line)).or_insert((Vec::new(), number, number));
            bytes.resize(bytes.len() + (number - *next) as usize, b'\n');
            bytes.extend_from_slice(line);
            *next = number + 1;
        }
        let share = |(unit, (bytes, first_line, _)): (usize, (Vec<u8>, u64, u64))| {
            let own = Chunk { own: 0..bytes.len(), bytes: bytes.into(), first_line };
            (unit, Share { own, whole: whole.clone() })
        };
        shares.into_iter().map(share).collect()
    }

    fn unit_of(&mut self, line: &[u8]) -> usize {
        if let Some(header) = prefix::journal_header(line) {
            self.end = prefix::stamp(line).0;
            let word = line[..header - 2].rsplit(|byte| *byte == b' ').next().unwrap_or_default();
            let word = String::from_utf8_lossy(word);
            let program = word.split('[').next().unwrap_or_default();
            let subject = match program {
                "systemd" | "init.scope" => self.subject(&lossy(line[header..].trim_ascii_end())),
                _ => None,
            };
            self.current = Some(subject.unwrap_or_else(|| self.position(program)));
        }
        self.current.unwrap_or_else(|| self.position(WHOLE_JOURNAL))
    }

    /// The service that a message of systemd is about.
    fn subject(&mut self, message: &str) -> Option<usize> {
        let before = self.named.take();
        let name = message.split_once(": ").map(|(name, _)| name);
        if let Some(service) = name.filter(|name| name.ends_with(".service") && !name.contains(' '))
        {
            self.named = Some(self.position(service));
            return self.named;
        }
        let after = |verbs: [&str; 2]| verbs.iter().find_map(|verb| message.strip_prefix(verb));
        // "Failed to start <description>" follows the line that names the unit, which tells whose description it
        // is.
        if let Some((description, unit)) = after(["Failed to start ", "Stopped "]).zip(before) {
            if self.descriptions.len() < MOST_UNITS {
                self.descriptions.insert(description.to_owned(), unit);
            }
            return Some(unit);
        }
        self.descriptions.get(after(["Started ", "Finished "])?).copied()
    }

    fn position(&mut self, program: &str) -> usize {
        let program = program.trim_end_matches(".service").trim_end_matches(".sh");
        let renamed = UNITS_OF_PROGRAMS.iter().find(|(name, _)| *name == program);
        let unit = renamed.map_or(program, |(_, unit)| unit);
        match self.units.iter().position(|known| known == unit) {
            Some(position) => position,
            None if self.units.len() >= MOST_UNITS && unit != WHOLE_JOURNAL => {
                self.position(WHOLE_JOURNAL)
            }
            None => {
                self.units.push(unit.to_owned());
                self.units.len() - 1
            }
        }
    }
}

impl Share {
    pub(crate) fn size(&self) -> usize {
        self.own.size()
    }

    /// Lines are quoted with their neighbours in the file, whoever wrote those.
    pub(crate) fn scan(&self, plan: &Plan) -> Summary {
        let (mut summary, whole) = (plan.scan(&self.own), &self.whole);
        let ends = memchr::memchr_iter(b'\n', &whole.bytes[whole.own.clone()]).map(|end| end + 1);
        let starts: Vec<usize> = std::iter::once(0).chain(ends).collect();
        let rows = summary.rows.iter_mut().map(|(.., series)| &mut series.line);
        for line in rows.chain(&mut summary.last_line) {
            let Some(start) = starts.get((line.number - whole.first_line) as usize) else {
                continue;
            };
            let Line { before, after, .. } =
                Line::around(&whole.bytes, whole.own.start + start, line.number);
            (line.before, line.after) = (before, after);
        }
        summary
    }
}
