//! The one pass: decides what each file is, and has the pool digest it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::container::{self, Interest, Trouble, Visitor};
use crate::ingest::document::Splitter;
use crate::ingest::layout::{Place, Role};
use crate::ingest::queue::Queue;
use crate::ingest::record::{Fact, Record};
use crate::ingest::text::Shape;
use crate::ingest::text::sections::{self, Content};
use crate::ingest::{layout, text};
use crate::input::{Buffer, Buffers, Source, lock};
use crate::parse::{encoding, time};
use crate::scan::{Audit, Chunks, Journal, Merger, Scanner, Summary, WHOLE_JOURNAL};
use crate::store::{Listing, Packer, WordTests};
use crate::{Coverage, Error, Input, InputKind, Kind, Origin, Reader, Selection};

/// Text up to this size is searched for an installer log or a summary; more is only scanned.
const LARGEST_PASTE: u64 = 32 << 20;
const HEAD: u64 = 16 << 10;
/// The main folders in the root of a gather.
const TOPS: [&str; 6] = [
    "cluster-scoped-resources",
    "namespaces",
    "host_service_logs",
    "etcd_info",
    "monitoring",
    "nodes",
];

struct Shared<'a> {
    selection: &'a Selection,
    reader: &'a Reader,
    scanner: Scanner<'a>,
    /// Later lines are left out.
    until: Option<jiff::Timestamp>,
    words: HashMap<Kind, WordTests>,
    packer: Packer,
    buffers: Buffers,
    records: Mutex<Vec<Record>>,
}

impl Shared<'_> {
    fn record(&self, path: &Arc<str>, facts: impl IntoIterator<Item = Fact>) {
        lock(&self.records)
            .extend(facts.into_iter().map(|fact| Record { path: path.clone(), fact }));
    }

    fn splitter<'s>(&'s self, path: &'s Arc<str>) -> Splitter<'s> {
        Splitter {
            selection: self.selection,
            words: &self.words,
            limits: &self.reader.limits,
            packer: &self.packer,
            path,
        }
    }
}

/// A log whose chunks may still be in the queue.
struct OpenLog {
    path: Arc<str>,
    origin: Origin,
    merger: Arc<Merger>,
    fact: fn(Origin, Box<Summary>) -> Fact,
}

/// The audit logs of one gather. They share their counters, so that memory does not grow with their number.
struct OpenAudit {
    first_path: Arc<str>,
    chunks: usize,
    merger: Arc<Merger<Audit>>,
}

struct Pass<'p, 'scope, 'a> {
    shared: &'a Shared<'a>,
    queue: &'scope Queue<'a>,
    scope: &'p rayon::Scope<'scope>,
    /// The folders above the input, when it lies inside a layout.
    above: String,
    roots: HashSet<(InputKind, String)>,
    unread: HashSet<&'static str>,
    logs: Vec<OpenLog>,
    /// By the root of their gather.
    audits: BTreeMap<String, OpenAudit>,
    /// The file that was last offered. If it is wanted, it is read next.
    offered: Option<(String, Place)>,
}

pub(crate) fn run(
    input: Input,
    reader: &Reader,
    selection: &Selection,
    until: Option<jiff::Timestamp>,
) -> Result<Vec<Record>, Error> {
    let shared = Shared {
        selection,
        reader,
        scanner: Scanner::new(&selection.logs, selection.errors, until),
        until,
        words: WordTests::by_kind(selection),
        packer: Packer::default(),
        buffers: Buffers::default(),
        records: Mutex::default(),
    };
    let above = match &input.source {
        Source::Path(path) => folders_above(path).unwrap_or_default(),
        Source::Stream(_) | Source::Snapshot(_) => String::new(),
    };
    let threads = reader.pool.as_deref().map(rayon::ThreadPool::current_num_threads);
    let queue = Queue::new(threads.unwrap_or_else(rayon::current_num_threads));
    let (logs, audits) = match &reader.pool {
        Some(pool) => {
            pool.in_place_scope(|scope| Pass::new(&shared, &queue, scope, above).walk(input))
        }
        None => rayon::in_place_scope(|scope| Pass::new(&shared, &queue, scope, above).walk(input)),
    }?;
    for OpenLog { path, origin, merger, fact } in logs {
        shared.record(&path, [fact(origin, merger.finish().into())]);
    }
    for OpenAudit { first_path, merger, .. } in audits {
        shared.record(&first_path, [Fact::Audit(merger.finish().into())]);
    }
    Ok(std::mem::take(&mut lock(&shared.records)))
}

/// For an input such as `gather/namespaces/openshift-etcd`, the part from `namespaces` on.
pub(super) fn folders_above(path: &Path) -> Option<String> {
    let path = path.canonicalize().ok()?;
    let folder = if path.is_dir() { &path } else { path.parent()? };
    let parts: Vec<_> = folder.iter().map(|part| part.to_string_lossy()).collect();
    let top = TOPS.iter().find_map(|top| parts.iter().rposition(|part| part == top))?;
    Some(parts[top..].join("/") + "/")
}

impl<'p, 'scope, 'a> Pass<'p, 'scope, 'a> {
    fn new(
        shared: &'a Shared<'a>,
        queue: &'scope Queue<'a>,
        scope: &'p rayon::Scope<'scope>,
        above: String,
    ) -> Self {
        Self {
            shared,
            queue,
            scope,
            above,
            roots: HashSet::new(),
            unread: HashSet::new(),
            logs: Vec::new(),
            audits: BTreeMap::new(),
            offered: None,
        }
    }

    fn walk(mut self, input: Input) -> Result<(Vec<OpenLog>, Vec<OpenAudit>), Error> {
        container::walk(input, self.shared.reader, &mut self)?;
        self.queue.finish();
        Ok((self.logs, self.audits.into_values().collect()))
    }

    fn place(&self, path: &str) -> Place {
        let place = layout::classify(path);
        if place.root.is_some() || self.above.is_empty() {
            return place;
        }
        Some(layout::classify(&format!("{}{path}", self.above)))
            .filter(|place| place.role != Role::Ignored)
            .unwrap_or(place)
    }

    /// The place of a file that the walk has come to.
    fn entered(&mut self, path: &str) -> Place {
        let place = self.place(path);
        self.note_root(path, &place);
        place
    }

    fn note_root(&mut self, path: &str, place: &Place) {
        let Some((kind, parts)) = place.root else { return };
        // Insights archives borrow the folder names of a gather, but hold JSON only.
        let is_proof = match kind {
            InputKind::MustGather => {
                place.role != Role::Ignored
                    && !(path.ends_with(".json") && matches!(place.role, Role::Objects(_)))
            }
            _ => true,
        };
        let root = path.rmatch_indices('/').nth(parts - 1).map_or("", |(at, _)| &path[..=at]);
        if is_proof && self.roots.insert((kind, root.to_owned())) {
            self.shared.record(&path.into(), [Fact::Root(kind, root.to_owned())]);
        }
    }

    fn in_root(&self, path: &str) -> bool {
        self.roots
            .iter()
            .any(|(_, root)| path.strip_prefix(root).is_some_and(|inner| !inner.contains("!/")))
    }

    fn interest_in(&mut self, path: &str, place: &Place) -> Interest {
        let selection = self.shared.selection;
        let wanted = |yes| if yes { Interest::Content } else { Interest::None };
        match &place.role {
            Role::Objects(expected) => wanted(
                expected.is_ambiguous()
                    || selection.wants_file(&expected.kind, expected.namespace.as_deref()),
            ),
            Role::Log(Origin::Journal { unit, .. }) if unit == WHOLE_JOURNAL => {
                wanted(selection.reads_logs())
            }
            Role::Log(origin) if self.shared.scanner.wants(origin) => Interest::Content,
            // No rule reads this log, but its last lines may be all that dates the input.
            Role::Log(_) if selection.reads_logs() => Interest::IfPlain,
            Role::Targets => {
                wanted(selection.wants_file(&super::document::targets::SCRAPE_TARGET, None))
            }
            Role::Audit => wanted(selection.audit),
            Role::Alerts => wanted(selection.wants_file(&Kind::ALERT, None)),
            Role::ConfigMapKey { namespace, .. } => {
                wanted(selection.wants_file(&Kind::CONFIG_MAP, Some(namespace)))
            }
            Role::Timestamp | Role::Metrics => Interest::Content,
            Role::Watermark | Role::ImageVersion => {
                let fact = if place.role == Role::Watermark {
                    Fact::Watermark
                } else {
                    Fact::ImageVersion
                };
                self.shared.record(&path.into(), [fact]);
                Interest::None
            }
            Role::Unknown if self.in_root(path) && !layout::is_node_archive(path) => {
                Interest::IfPlain
            }
            Role::Unknown => Interest::ContentOrMembers,
            Role::Log(_) => Interest::None,
            Role::Ignored => {
                let folder =
                    layout::ignored_folder(path).filter(|folder| self.unread.insert(folder));
                if let Some(folder) = folder {
                    self.shared.record(&path.into(), [Fact::Unread(folder)]);
                }
                Interest::None
            }
        }
    }

    /// Reads a whole file, then has a worker turn it into facts.
    fn digest(
        &self,
        path: Arc<str>,
        content: &mut dyn Read,
        work: impl FnOnce(Splitter, &str) -> Vec<Fact> + Send + 'a,
    ) -> io::Result<()> {
        let (shared, bytes) = (self.shared, self.whole(&[], content)?);
        self.queue.submit(self.scope, bytes.size(), move || {
            shared.record(&path, work(shared.splitter(&path), &encoding::normalized(&bytes)));
        });
        Ok(())
    }

    /// A file, given as its first bytes and the rest.
    fn whole(&self, start: &[u8], rest: &mut dyn Read) -> io::Result<Buffer> {
        let allowed = self.shared.reader.limits.file_size;
        let mut bytes = self.shared.buffers.holding(start);
        bytes.fill(rest, usize::try_from(allowed).unwrap_or(usize::MAX).saturating_add(1))?;
        if bytes.len() as u64 > allowed {
            let reason = format!("exceeds the limit on file size ({allowed})");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
        }
        Ok(bytes.fitted())
    }

    fn scan(&mut self, path: Arc<str>, origin: Origin, mut chunks: Chunks) -> io::Result<()> {
        let Some(first) = chunks.next() else { return chunks.finish() };
        let (plan, merger) = (self.shared.scanner.plan(&origin), Arc::new(Merger::default()));
        for (index, chunk) in std::iter::once(first).chain(&mut chunks).enumerate() {
            let (plan, merger) = (plan.clone(), merger.clone());
            self.queue
                .submit(self.scope, chunk.size(), move || merger.add(index, plan.scan(&chunk)));
        }
        self.logs.push(OpenLog { path, origin, merger, fact: Fact::Log });
        chunks.finish()
    }

    fn journal(
        &mut self,
        path: Arc<str>,
        node: Option<String>,
        mut chunks: Chunks,
    ) -> io::Result<()> {
        let (mut journal, first, mut units) = (Journal::default(), self.logs.len(), Vec::new());
        for chunk in &mut chunks {
            let shares = journal.split(chunk);
            for unit in &journal.units[units.len()..] {
                let origin = Origin::Journal { unit: unit.clone(), node: node.clone() };
                units.push((self.shared.scanner.plan(&origin), 0));
                let (path, merger) = (path.clone(), Arc::default());
                self.logs.push(OpenLog { path, origin, merger, fact: Fact::UnitLog });
            }
            for (unit, share) in shares {
                let ((plan, index), merger) =
                    (units[unit].clone(), self.logs[first + unit].merger.clone());
                units[unit].1 += 1;
                self.queue
                    .submit(self.scope, share.size(), move || merger.add(index, share.scan(&plan)));
            }
        }
        self.shared.record(&path, journal.end.map(Fact::JournalEnd));
        chunks.finish()
    }

    fn audit(&mut self, path: Arc<str>, content: &mut dyn Read) -> io::Result<()> {
        let root = path.rsplit_once("audit_logs/").map_or("", |(root, _)| root);
        let new = || OpenAudit { first_path: path.clone(), chunks: 0, merger: Arc::default() };
        let open = self.audits.entry(root.to_owned()).or_insert_with(new);
        if !self.shared.selection.audit {
            return Ok(());
        }
        let (mut chunks, until) = (Chunks::new(content, &self.shared.buffers), self.shared.until);
        for chunk in &mut chunks {
            let (index, merger, path) = (open.chunks, open.merger.clone(), path.clone());
            open.chunks += 1;
            self.queue.submit(self.scope, chunk.size(), move || {
                merger.add(index, Audit::scan(&chunk, &path, until))
            });
        }
        chunks.finish()
    }

    fn unknown(&mut self, path: Arc<str>, content: &mut dyn Read) -> io::Result<()> {
        let mut start = Vec::new();
        content.take(HEAD).read_to_end(&mut start)?;
        if Audit::is_log(&start) {
            return self.audit(path, &mut Cursor::new(start).chain(content));
        }
        let shape = text::shape(&path, &start);
        let is_known_log = path.ends_with("install.log") || path.ends_with("must-gather.logs");
        match shape {
            Shape::Binary => return Ok(()),
            // Other text within a layout is the collecting scripts' own output.
            Shape::Text if !is_known_log && self.in_root(&path) => return Ok(()),
            Shape::Text if !is_known_log => self.shared.record(&path, [Fact::Stray]),
            Shape::Text | Shape::Objects => {}
        }
        if shape == Shape::Text {
            let is_long =
                content.take(LARGEST_PASTE).read_to_end(&mut start)? as u64 == LARGEST_PASTE;
            if is_long {
                self.shared.record(&path, [Fact::Loose(InputKind::Text)]);
                let mut whole = Cursor::new(start).chain(content);
                return self.scan(
                    path,
                    Origin::Unattributed,
                    Chunks::new(&mut whole, &self.shared.buffers),
                );
            }
        }
        let text = encoding::normalized(&self.whole(&start, content)?).into_owned();
        self.dump(path, encoding::without_colours(text), shape)
    }

    /// Objects, pod logs and other text, in any mixture.
    fn dump(&mut self, path: Arc<str>, text: String, shape: Shape) -> io::Result<()> {
        let sections = sections::find(&text);
        let is_data = [".yaml", ".yml", ".json"].iter().any(|extension| path.ends_with(extension));
        let shared = self.shared;
        if sections.is_empty()
            && shape == Shape::Objects
            && (is_data || text.contains("apiVersion"))
        {
            // YAML in flow style, or too broken to be told from text.
            self.queue.submit(self.scope, text.len(), move || {
                shared.record(&path, shared.splitter(&path).objects(&text, None));
            });
            return Ok(());
        }
        for section in &sections {
            if let Content::Log(origin) = &section.content {
                shared.record(&path, [Fact::Loose(InputKind::SupportBundle)]);
                let log = &mut text[section.range.clone()].as_bytes();
                self.scan(
                    path.clone(),
                    origin.clone(),
                    Chunks::new(log, &self.shared.buffers).starting_at(section.line),
                )?;
            }
        }
        // In a report or a console log, objects are only excerpts and the whole is still text.
        let is_prose =
            sections.iter().map(|section| section.range.len()).sum::<usize>() * 2 <= text.len();
        match is_prose {
            true => self.paste(&path, &text)?,
            false => self.paste(&path, &sections::remainder(&text, &sections))?,
        }
        self.queue.submit(self.scope, text.len(), move || {
            let documents =
                sections.iter().filter_map(|part| Some((part.line, part.documents(&text)?)));
            // A manifest that a script echoes shows nothing about the cluster.
            let documents: Vec<_> =
                documents.filter(|(_, own)| !is_prose || own.contains("status")).collect();
            shared.record(&path, shared.splitter(&path).sections(&documents, None));
        });
        Ok(())
    }

    fn paste(&mut self, path: &Arc<str>, text: &str) -> io::Result<()> {
        let paste = text::Paste::read(path, text);
        self.shared.record(path, paste.facts);
        let installer = Origin::Journal { unit: "installer".into(), node: None };
        self.scan(
            path.clone(),
            installer,
            Chunks::new(&mut paste.installer.as_bytes(), &self.shared.buffers),
        )?;
        self.scan(
            path.clone(),
            Origin::Unattributed,
            Chunks::new(&mut paste.other.as_bytes(), &self.shared.buffers),
        )
    }
}

impl Visitor for Pass<'_, '_, '_> {
    fn interest(&mut self, path: &str) -> Interest {
        let place = self.entered(path);
        let interest = self.interest_in(path, &place);
        self.offered = Some((path.to_owned(), place));
        interest
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) -> io::Result<()> {
        let offered = self.offered.take().filter(|(offered, _)| offered == path);
        let place = offered.map_or_else(|| self.entered(path), |(_, place)| place);
        let content = &mut encoding::utf8(content);
        let path = Arc::from(path);
        match place.role {
            Role::Objects(expected) => self.digest(path, content, move |splitter, text| {
                splitter.objects(text, Some(&expected))
            }),
            Role::Log(Origin::Journal { unit, node }) if unit == WHOLE_JOURNAL => {
                self.journal(path, node, Chunks::new(content, &self.shared.buffers))
            }
            Role::Log(origin) => {
                self.scan(path, origin, Chunks::new(content, &self.shared.buffers))
            }
            Role::Audit => self.audit(path, content),
            Role::Metrics => self.digest(path, content, |splitter, text| splitter.metrics(text)),
            Role::Targets => self.digest(path, content, |splitter, text| splitter.targets(text)),
            Role::Alerts => self.digest(path, content, |splitter, text| splitter.alerts(text)),
            Role::ConfigMapKey { namespace, name } => {
                self.digest(path, content, move |splitter, text| {
                    splitter.config_map_key(namespace, name, text)
                })
            }
            Role::Timestamp => self.digest(path, content, |_, text| {
                vec![
                    text.lines()
                        .filter_map(time::go_default)
                        .min()
                        .map_or(Fact::Gap("holds no time".into()), Fact::Timestamp),
                ]
            }),
            Role::Unknown | Role::Watermark | Role::ImageVersion | Role::Ignored => {
                self.unknown(path, content)
            }
        }
    }

    fn passed_over(&mut self, path: &str, reason: String) {
        self.shared.record(&path.into(), [Fact::Gap(reason)]);
    }

    fn follows(&self, link: &str) -> bool {
        link.split('/').any(|part| TOPS.contains(&part))
    }

    fn trouble(&mut self, path: &str, trouble: Trouble) {
        let role = self.place(path).role;
        let unreadable = match &role {
            Role::Objects(expected) => {
                Some(Fact::Listing(Listing::of(expected, Coverage::Unreadable)))
            }
            _ => None,
        };
        let fact = match trouble {
            Trouble::Damaged(message) => Fact::Damaged(message),
            // An unreadable file outside any gather may have been the archive with the gather in it.
            Trouble::Unreadable(message) if role == Role::Unknown && !self.in_root(path) => {
                Fact::Damaged(message)
            }
            Trouble::Unsupported(message) if role == Role::Unknown => Fact::Unsupported(message),
            Trouble::Unreadable(message) | Trouble::Unsupported(message) => Fact::Gap(message),
        };
        self.shared.record(&path.into(), unreadable.into_iter().chain([fact]));
    }
}
