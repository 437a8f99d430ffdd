//! Offers each file of an input, with what its path says that it is, to a caller that reads it in its own way.

use std::collections::HashSet;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;

use crate::container::{self, Interest, Trouble, Visitor};
use crate::ingest::layout::{self, Place, Role};
use crate::ingest::pass;
use crate::input::Source;
use crate::parse::{encoding, time};
use crate::{Error, Gap, Input, Kind, Origin, Reader};

/// What a file holds, going by its path.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Objects of this kind, in this namespace if the path names one.
    Objects(Kind, Option<String>),
    /// A log or a journal.
    Log(Origin),
    /// An API server's audit log.
    Audit,
    /// It lies in no known layout, so it could be anything.
    Loose,
    /// Some other part of a known layout.
    Other,
}

/// Chooses files and reads them.
pub trait FileVisitor {
    /// Whether to read this file.
    fn wants(&mut self, path: &str, contents: &Contents) -> bool;
    /// Reads a file, decompressed and as UTF-8. A break ends the walk.
    fn read(
        &mut self,
        path: &str,
        contents: &Contents,
        text: &mut dyn Read,
    ) -> io::Result<ControlFlow<()>>;
}

/// What a walk learned on its way.
#[derive(Clone, Debug, Default)]
pub struct Walked {
    /// The time in the `timestamp` file that dates the input, if the walk came by one.
    pub stamped: Option<Timestamp>,
    /// Whether an archive is cut short or corrupt.
    pub is_damaged: bool,
    /// The files that could not be read.
    pub gaps: Vec<Gap>,
}

impl Reader {
    /// Walks the files of `input`, in the order in which they are stored.
    #[doc(hidden)]
    pub fn files(&self, input: Input, visitor: &mut dyn FileVisitor) -> Result<Walked, Error> {
        let above = match &input.source {
            Source::Path(path) => pass::folders_above(path).unwrap_or_default(),
            _ => String::new(),
        };
        let name = input.name().to_owned();
        let mut walk = Walk {
            reader: self,
            visitor,
            above,
            stop: Arc::default(),
            offered: None,
            roots: HashSet::new(),
            stamps: Vec::new(),
            unsupported: None,
            walked: Walked::default(),
        };
        match container::walk(input, &self.clone().cancel_on(walk.stop.clone()), &mut walk) {
            Err(Error::Cancelled) if !self.is_cancelled() => return Ok(walk.walked),
            result => result?,
        }
        if let Some(gap) = walk.unsupported.filter(|gap| gap.path == name) {
            return Err(Error::Unsupported(gap.message));
        }
        // A `timestamp` outside the data was written on the user's laptop, whose clock may be off. So one inside
        // comes first.
        let stamps = walk.stamps.iter().map(|(folder, time)| (!walk.roots.contains(folder), *time));
        Ok(Walked { stamped: stamps.min().map(|(_, time)| time), ..walk.walked })
    }
}

struct Walk<'a> {
    reader: &'a Reader,
    visitor: &'a mut dyn FileVisitor,
    /// The folders above the input, when it lies inside a layout.
    above: String,
    stop: Arc<AtomicBool>,
    /// The last file offered, and whether the visitor wants it.
    offered: Option<(Role, Contents, bool)>,
    roots: HashSet<String>,
    stamps: Vec<(String, Timestamp)>,
    unsupported: Option<Gap>,
    walked: Walked,
}

impl Walk<'_> {
    fn place(&self, path: &str) -> Place {
        let place = layout::classify(path);
        if place.root.is_some() || self.above.is_empty() {
            return place;
        }
        layout::classify(&format!("{}{path}", self.above))
    }

    fn in_root(&self, path: &str) -> bool {
        let inside = |root: &String| Some(!path.strip_prefix(root)?.contains("!/"));
        self.roots.iter().any(|root| inside(root) == Some(true))
    }
}

impl Visitor for Walk<'_> {
    fn interest(&mut self, path: &str) -> Interest {
        if self.reader.is_cancelled() {
            self.stop.store(true, Ordering::Relaxed);
        }
        let Place { role, root } = self.place(path);
        if let Some((_, parts)) = root.filter(|_| role != Role::Ignored) {
            let root = path.rmatch_indices('/').nth(parts - 1).map_or("", |(at, _)| &path[..=at]);
            if !self.roots.contains(root) {
                self.roots.insert(root.to_owned());
            }
        }
        let contents = contents(path, &role);
        let is_wanted = self.visitor.wants(path, &contents);
        let interest = match role {
            Role::Unknown if !self.in_root(path) || layout::is_node_archive(path) => {
                Interest::ContentOrMembers
            }
            _ if is_wanted || role == Role::Timestamp => Interest::Content,
            _ => Interest::None,
        };
        self.offered = Some((role, contents, is_wanted));
        interest
    }

    fn file(&mut self, path: &str, content: &mut dyn Read) -> io::Result<()> {
        // An input that is a single file comes unannounced.
        if self.offered.is_none() {
            self.interest(path);
        }
        let text = &mut encoding::utf8(content);
        match &self.offered {
            Some((_, contents, true)) => {
                let is_done = self.visitor.read(path, contents, text)?.is_break();
                self.stop.fetch_or(is_done, Ordering::Relaxed);
            }
            Some((Role::Timestamp, ..)) => {
                let mut bytes = Vec::new();
                text.take(4096).read_to_end(&mut bytes)?;
                let time = encoding::normalized(&bytes).lines().filter_map(time::go_default).min();
                let folder = path.trim_end_matches("timestamp");
                self.stamps.extend(time.map(|time| (folder.to_owned(), time)));
            }
            _ => {}
        }
        Ok(())
    }

    fn follows(&self, _link: &str) -> bool {
        false
    }

    fn trouble(&mut self, path: &str, trouble: Trouble) {
        let gap = |message| Gap { path: path.to_owned(), message };
        match trouble {
            Trouble::Unsupported(message) => self.unsupported = Some(gap(message)),
            Trouble::Unreadable(message) => self.walked.gaps.push(gap(message)),
            Trouble::Damaged(message) => {
                self.walked.is_damaged = true;
                self.walked.gaps.push(gap(message));
            }
        }
    }
}

fn contents(path: &str, role: &Role) -> Contents {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_log = (name.ends_with(".log") || name.contains(".log.")) && !name.starts_with("._");
    match role {
        Role::Objects(expected) => {
            Contents::Objects(expected.kind.clone(), expected.namespace.clone())
        }
        Role::Alerts => Contents::Objects(Kind::ALERT, None),
        Role::ConfigMapKey { namespace, .. } => {
            Contents::Objects(Kind::CONFIG_MAP, Some(namespace.clone()))
        }
        Role::Log(origin) => Contents::Log(origin.clone()),
        Role::Audit => Contents::Audit,
        _ if is_log && name.contains("audit") => Contents::Audit,
        // An installer bundle's whole journal repeats the units' own files.
        _ if is_log && !path.contains("journals/journal.") => Contents::Log(Origin::Unattributed),
        Role::Unknown => Contents::Loose,
        _ => Contents::Other,
    }
}
