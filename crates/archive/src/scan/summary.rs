//! The bounded summary of a log, built chunk by chunk.

use std::collections::BTreeMap;
use std::sync::Mutex;

use jiff::Timestamp;

use crate::Line;
use crate::input::lock;
use crate::parse::time::Stamp;

/// So many of the newest minutes with a match are kept one by one.
const MOST_MINUTES: usize = 360;
/// Older ones are added up into at most so many longer spans.
const MOST_SPANS: usize = 120;
/// Errors are many and need no rate, so only their last minutes are kept.
const ERROR_MINUTES: usize = 30;
/// A silence of this many seconds ends a burst of lines.
const BURST_GAP: i64 = 300;
const MOST_BURSTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Topic {
    Errors,
    Warnings,
    /// By its position in the selection.
    Query(usize),
}

impl Topic {
    fn most_keys(self) -> usize {
        match self {
            Self::Errors | Self::Warnings => 32,
            Self::Query(_) => 128,
        }
    }
}

/// What tells one series of lines from another.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) fingerprint: u64,
    pub(super) host: Option<String>,
    pub(super) captures: BTreeMap<String, String>,
}

/// The lines of one minute, or of a longer span far in the past.
#[derive(Clone, Copy, Debug)]
pub(super) struct Minute {
    pub(super) last: Option<Stamp>,
    /// The seconds from its first line to its last.
    pub(super) length: u32,
    pub(super) count: u32,
    pub(super) total: f64,
    pub(super) max: f64,
}

impl Minute {
    fn seconds_until(&self, later: &Self) -> Option<i64> {
        Some(self.last?.until(later.last?)?.as_secs())
    }

    /// Whether a burst ends with this minute, if `next` is the next one with a line.
    pub(super) fn ends_burst(&self, next: &Self) -> bool {
        self.seconds_until(next).is_some_and(|seconds| seconds - i64::from(next.length) > BURST_GAP)
    }

    fn absorb(&mut self, next: Self) {
        let further = self.seconds_until(&next).and_then(|seconds| u32::try_from(seconds).ok());
        *self = Self {
            last: next.last,
            length: self.length.saturating_add(further.unwrap_or(0)).max(next.length),
            count: self.count.saturating_add(next.count),
            total: self.total + next.total,
            max: self.max.max(next.max),
        };
    }

    fn period(&self, minutes: i64) -> Option<i64> {
        self.last.map(|last| last.minute().div_euclid(minutes))
    }
}

/// Lines with one key. "Newest" is by position, which also holds across a new year.
#[derive(Debug, Default)]
pub(super) struct Series {
    pub(super) count: u64,
    pub(super) first: Option<Stamp>,
    pub(super) minutes: Vec<Minute>,
    pub(super) line: Line,
    /// The last line of each earlier burst, to quote for that time.
    pub(super) earlier: Vec<(Stamp, Line)>,
}

impl Series {
    pub(super) fn add(&mut self, next: Minute) {
        self.count += u64::from(next.count);
        self.first = self.first.or(next.last);
        match self.minutes.last_mut().filter(|minute| minute.period(1) == next.period(1)) {
            Some(minute) => minute.absorb(next),
            None => self.minutes.push(next),
        }
    }

    /// The time of the newest line, if `next` begins another burst.
    pub(super) fn burst_ended_by(&self, next: &Minute) -> Option<Stamp> {
        self.minutes.last().filter(|last| last.ends_burst(next))?.last
    }

    /// Keeps every count, so that a window of any length is right, but the old ones ever more coarsely.
    fn coarsen(&mut self) {
        let recent = self.minutes.split_off(self.minutes.len().saturating_sub(MOST_MINUTES));
        let mut minutes = 1;
        while self.minutes.len() > MOST_SPANS {
            minutes *= 2;
            // Times that jump back and forth never fall into one period. As a last resort, any neighbours are
            // joined.
            let is_shared = |next: &Minute, kept: &Minute| {
                minutes > 1 << 20 || next.period(minutes) == kept.period(minutes)
            };
            self.minutes
                .dedup_by(|next, kept| is_shared(next, kept).then(|| kept.absorb(*next)).is_some());
        }
        self.minutes.extend(recent);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_BURSTS));
    }
}

#[derive(Debug, Default)]
pub(crate) struct Summary {
    /// Sorted. Most logs have a row or two, for which a map would take kilobytes.
    pub(super) rows: Vec<(Topic, Key, Series)>,
    pub(super) last_line: Option<Line>,
    pub(crate) newest: Option<Timestamp>,
    pub(super) oldest: Option<Stamp>,
}

impl Summary {
    pub(crate) fn has_matches(&self) -> bool {
        self.rows.iter().any(|(topic, ..)| *topic != Topic::Warnings)
    }

    fn append(&mut self, later: Summary) {
        self.last_line = later.last_line.or(self.last_line.take());
        self.newest = self.newest.max(later.newest);
        self.oldest = self.oldest.or(later.oldest);
        let mut tables = BTreeMap::<Topic, BTreeMap<Key, Series>>::new();
        for (topic, key, series) in self.rows.drain(..) {
            tables.entry(topic).or_default().insert(key, series);
        }
        for (topic, key, later) in later.rows {
            let series = tables.entry(topic).or_default().entry(key).or_default();
            let is_query = matches!(topic, Topic::Query(_));
            let ended = later
                .minutes
                .first()
                .and_then(|next| series.burst_ended_by(next))
                .filter(|_| is_query);
            series
                .earlier
                .extend(ended.map(|end| (end, Line::bare(series.line.number, &series.line.text))));
            series.earlier.extend(later.earlier);
            series.first = series.first.or(later.first);
            later.minutes.into_iter().for_each(|minute| series.add(minute));
            match is_query {
                true => series.coarsen(),
                false => {
                    drop(series.minutes.drain(..series.minutes.len().saturating_sub(ERROR_MINUTES)))
                }
            }
            series.minutes.shrink_to_fit();
            series.line = later.line;
        }
        for (topic, mut table) in tables {
            keep_newest(&mut table, topic, |series| series.line.number);
            self.rows.extend(table.into_iter().map(|(key, series)| (topic, key, series)));
        }
        self.rows.shrink_to_fit();
    }
}

/// A repeated line takes one row however often it comes, so rare lines are not crowded out.
pub(super) fn keep_newest<V>(
    table: &mut BTreeMap<Key, V>,
    topic: Topic,
    position: impl Fn(&V) -> u64,
) {
    if table.len() > topic.most_keys() {
        let mut positions: Vec<u64> = table.values().map(&position).collect();
        positions.sort_unstable();
        let oldest_kept = positions[positions.len() - topic.most_keys()];
        table.retain(|_, value| position(value) >= oldest_kept);
    }
}

/// Joins the summaries of a log's chunks in file order, whatever order they finish in.
#[derive(Default)]
pub(crate) struct Merger<T = Summary>(Mutex<Merged<T>>);

/// What is kept of one chunk, or of several in a row.
pub(crate) trait Part: Default {
    fn append(&mut self, later: Self);
}

impl Part for Summary {
    fn append(&mut self, later: Self) {
        Summary::append(self, later);
    }
}

#[derive(Default)]
struct Merged<T> {
    summary: T,
    next: usize,
    early: BTreeMap<usize, T>,
}

impl<T: Part> Merger<T> {
    pub(crate) fn add(&self, index: usize, part: T) {
        let merged = &mut *lock(&self.0);
        // Most logs are one chunk, and a map that was ever used keeps kilobytes.
        if index != merged.next {
            merged.early.insert(index, part);
            return;
        }
        let mut due = Some(part);
        while let Some(part) = due {
            merged.summary.append(part);
            merged.next += 1;
            due = merged.early.remove(&merged.next);
        }
    }

    pub(crate) fn finish(&self) -> T {
        std::mem::take(&mut lock(&self.0).summary)
    }
}
