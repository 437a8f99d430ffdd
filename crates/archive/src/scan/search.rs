//! Searches a chunk of a log for every query aimed at it, at once.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, OnceLock};

use jiff::Timestamp;

use super::chunks::Chunk;
use super::summary::{Key, Minute, Series, Summary, Topic, keep_newest};
use super::{LogQuery, Origin, errors, prefix};
use crate::Line;
use crate::input::lock;
use crate::parse::locate::{REACH, line_at, lossy};
use crate::parse::phrases::Phrases;
use crate::parse::time;
use crate::parse::time::Stamp;

/// The queries aimed at a log, and how its errors are kept.
type Aim = (Vec<usize>, Option<Topic>);

pub(crate) struct Scanner<'a> {
    queries: &'a [LogQuery],
    errors: bool,
    /// Lines from after this time are passed over.
    until: Option<Timestamp>,
    plans: Mutex<HashMap<Aim, Arc<Plan<'a>>>>,
    /// The queries that may be aimed at the logs of each namespace. A namespace can have thousands of logs.
    by_namespace: Mutex<HashMap<String, Arc<[usize]>>>,
}

/// The search for one combination of queries. Most logs share a few.
pub(crate) struct Plan<'a> {
    queries: &'a [LogQuery],
    aimed: Vec<usize>,
    errors: Option<Topic>,
    /// With the query that each phrase belongs to.
    phrases: OnceLock<Option<(Phrases, Vec<usize>)>>,
    until: Option<Timestamp>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(queries: &'a [LogQuery], errors: bool, until: Option<Timestamp>) -> Self {
        Self { queries, errors, until, plans: Mutex::default(), by_namespace: Mutex::default() }
    }

    fn aimed_at(&self, origin: &Origin) -> impl Iterator<Item = usize> {
        let namespace = match origin {
            Origin::Container { namespace, .. } => namespace.as_str(),
            _ => "",
        };
        let near = || {
            let may_reach = |index: &usize| {
                namespace.is_empty() || self.queries[*index].scope().reaches(namespace)
            };
            (0..self.queries.len()).filter(may_reach).collect()
        };
        let near =
            lock(&self.by_namespace).entry(namespace.to_owned()).or_insert_with(near).clone();
        (0..near.len())
            .map(move |at| near[at])
            .filter(|index| self.queries[*index].scope().contains(origin))
    }

    fn errors_topic(&self, origin: &Origin) -> Option<Topic> {
        match origin {
            _ if !self.errors => None,
            Origin::Journal { unit, .. } if unit == "kubelet" || unit == "crio" => {
                Some(Topic::Warnings)
            }
            Origin::Journal { unit, .. } if unit == "dmesg" => None,
            Origin::Container { .. } | Origin::Journal { .. } => Some(Topic::Errors),
            Origin::Unattributed => None,
        }
    }

    pub(crate) fn wants(&self, origin: &Origin) -> bool {
        self.errors_topic(origin).is_some() || self.aimed_at(origin).next().is_some()
    }

    pub(crate) fn plan(&self, origin: &Origin) -> Arc<Plan<'a>> {
        let key = (self.aimed_at(origin).collect(), self.errors_topic(origin));
        let new = |(aimed, errors): &Aim| {
            Arc::new(Plan {
                queries: self.queries,
                aimed: aimed.clone(),
                errors: *errors,
                phrases: OnceLock::new(),
                until: self.until,
            })
        };
        lock(&self.plans).entry(key).or_insert_with_key(new).clone()
    }
}

/// A series whose lines are known by their offsets. They are copied out once, at the end of a chunk.
#[derive(Default)]
struct Draft {
    series: Series,
    newest: usize,
    earlier: Vec<(Stamp, usize)>,
}

type Tables = BTreeMap<Topic, BTreeMap<Key, Draft>>;

impl Plan<'_> {
    pub(crate) fn scan(&self, chunk: &Chunk) -> Summary {
        let text = &chunk.bytes[chunk.own.clone()];
        let earlier = self.until.map(|until| without_later_lines(text, until));
        let text = earlier.as_deref().unwrap_or(text);
        let ends: Vec<usize> = memchr::memchr_iter(b'\n', text).collect();
        let mut tables = Tables::new();
        if self.errors.is_some() || !self.aimed.is_empty() {
            // Searching a lower-case copy is several times faster than a search that ignores case.
            let lower = chunk.bytes.lowercased(text);
            self.find_queries(text, &lower, &mut tables);
            if let Some(topic) = self.errors {
                find_errors(topic, text, &lower, &ends, &mut tables);
            }
        }
        let number = |offset| chunk.first_line + ends.partition_point(|end| *end < offset) as u64;
        let quote = |offset| Line::around(&chunk.bytes, chunk.own.start + offset, number(offset));
        let alone = |offset| Line::alone(&chunk.bytes, chunk.own.start + offset, number(offset));
        let mut summary = Summary::default();
        for (topic, mut table) in tables {
            keep_newest(&mut table, topic, |draft| draft.newest as u64);
            let rows = table.into_iter().map(|(key, Draft { series, newest, earlier })| {
                let earlier =
                    earlier.into_iter().map(|(end, offset)| (end, alone(offset))).collect();
                // Warnings are everywhere and seldom quoted, so their context is not worth its memory.
                let line = if topic == Topic::Warnings { alone(newest) } else { quote(newest) };
                (topic, key, Series { line, earlier, ..series })
            });
            summary.rows.extend(rows);
        }
        if let Some(last) = text.trim_ascii_end().len().checked_sub(1) {
            summary.last_line = Some(quote(line_at(text, last).start));
            summary.oldest =
                text.split(|byte| *byte == b'\n').take(20).find_map(|line| prefix::stamp(line).0);
            summary.newest = text[..last].rsplit(|byte| *byte == b'\n').take(20).find_map(|line| {
                match prefix::stamp(line).0? {
                    Stamp::Dated(time) => Some(time),
                    Stamp::Yearless(_) => None,
                }
            });
        }
        summary
    }

    fn find_queries(&self, text: &[u8], lower: &[u8], tables: &mut Tables) {
        let Some((phrases, owners)) = self.phrases.get_or_init(|| self.phrases()) else { return };
        let (mut position, mut tried) = (0, Vec::new());
        while let Some(first) = phrases.first(lower, position) {
            let line = line_at(text, first);
            let (stamp, host) = prefix::stamp(&text[line.clone()]);
            let boot = prefix::boot(text, line.clone());
            let (stamp, host, length) = boot
                .map_or((stamp, host, 0), |(back, host, downtime)| (Some(back), host, downtime));
            let body = line.end - prefix::body(&text[line.clone()]).len();
            tried.clear();
            for (offset, phrase) in phrases.each(&lower[..line.end], first) {
                let index = owners[phrase];
                // A very long line is judged in windows, one for each use of a phrase.
                let window = body.min(offset).max(offset.saturating_sub(REACH))
                    ..line.end.min(offset + REACH);
                if tried.contains(&(index, offset / REACH)) || tried.contains(&(index, usize::MAX))
                {
                    continue;
                }
                let query = &self.queries[index].0;
                let confirmed = query.pattern.confirm(&text[window]);
                tried.push((
                    index,
                    if confirmed.is_some() || line.len() <= REACH {
                        usize::MAX
                    } else {
                        offset / REACH
                    },
                ));
                let Some(mut captures) = confirmed else { continue };
                let measured = query
                    .measure
                    .as_ref()
                    .and_then(|group| time::seconds(&captures.remove(group)?));
                let key = Key { fingerprint: 0, host: host.map(lossy), captures };
                let measured = measured.unwrap_or(0.0);
                let minute =
                    Minute { last: stamp, length, count: 1, total: measured, max: measured };
                note(tables, Topic::Query(index), key, offset, minute);
            }
            position = line.end + 1;
        }
    }

    fn phrases(&self) -> Option<(Phrases, Vec<usize>)> {
        let owned = self.aimed.iter().flat_map(|index| {
            self.queries[*index].0.pattern.phrases.iter().map(|phrase| (*index, phrase.as_str()))
        });
        let (owners, phrases): (Vec<usize>, Vec<&str>) = owned.unzip();
        Some((Phrases::new(phrases)?, owners))
    }
}

fn find_errors(topic: Topic, text: &[u8], lower: &[u8], ends: &[usize], tables: &mut Tables) {
    let (mut start, mut fingerprints) = (0, errors::Fingerprints::default());
    for end in ends.iter().copied().chain([text.len()]) {
        let line = &text[start..end];
        let body = &lower[end - prefix::body(line).len()..end];
        let header = prefix::journal_header(line);
        let body = header.map_or(body, |header| &lower[start + header..end]);
        let found = match header.filter(|_| topic == Topic::Errors) {
            Some(header) => errors::is_complaint(&line[..header], body).then_some(topic),
            None if errors::is_error(body) => Some(topic),
            None => (topic == Topic::Errors && errors::is_warning(body)).then_some(Topic::Warnings),
        };
        if let Some(topic) = found {
            let (stamp, host) = prefix::stamp(line);
            let key =
                Key { fingerprint: fingerprints.of(body), host: host.map(lossy), ..Key::default() };
            note(
                tables,
                topic,
                key,
                start,
                Minute { last: stamp, length: 0, count: 1, total: 0.0, max: 0.0 },
            );
        }
        start = end + 1;
    }
}

fn note(tables: &mut Tables, topic: Topic, key: Key, offset: usize, line: Minute) {
    let draft = tables.entry(topic).or_default().entry(key).or_default();
    if let Topic::Query(_) = topic {
        draft.earlier.extend(draft.series.burst_ended_by(&line).map(|end| (end, draft.newest)));
    }
    draft.series.add(line);
    draft.newest = offset;
}

/// A copy in which the lines from after `until` are blank, so that every offset stays as it is.
fn without_later_lines(text: &[u8], until: Timestamp) -> Vec<u8> {
    let is_later = |line: &[u8]| Some(prefix::stamp(line).0?.resolve_near(until)? > until);
    let mut copy = text.to_vec();
    // A line without a time, as of a stack trace, belongs to the line before it.
    let mut is_blank = text.split(|byte| *byte == b'\n').find_map(is_later).unwrap_or(false);
    for line in copy.split_mut(|byte| *byte == b'\n') {
        is_blank = is_later(line).unwrap_or(is_blank);
        if is_blank {
            line.fill(b' ');
        }
    }
    copy
}
