//! Walks folders and archives, however they are nested, and offers each file to a visitor.

mod decompress;
mod flaw;
mod folder;
mod meter;
mod parts;
mod replay;
mod sniff;
mod streams;
mod tar;
mod zip;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use decompress::Frames;
use flaw::{Flaw, describe};
use meter::Meter;
pub(crate) use sniff::is_archive;
use sniff::{Format, sniff};

use crate::input::Source;
use crate::{Error, Input, Limit, Reader};

/// A longer read than this goes straight from the decoder into its reader's own buffer.
const BUFFER: usize = 64 << 10;
/// The most links that are reported as lost. A copy of a node's file system has thousands.
const MOST_LOST_LINKS: usize = 20;

/// How much of a file a visitor wants.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Interest {
    None,
    /// Its bytes, unless they are compressed.
    IfPlain,
    /// Its bytes, decompressed.
    Content,
    /// The same, or the files inside if it is an archive.
    ContentOrMembers,
}

pub(crate) enum Trouble {
    /// An archive is cut short or corrupt: files may be lost.
    Damaged(String),
    /// One file cannot be read.
    Unreadable(String),
    /// A file is in a format that cannot be opened.
    Unsupported(String),
}

pub(crate) trait Visitor {
    fn interest(&mut self, path: &str) -> Interest;
    fn file(&mut self, path: &str, content: &mut dyn Read) -> io::Result<()>;
    fn trouble(&mut self, path: &str, trouble: Trouble);

    /// A file was left unread, but it may not have held cluster data, so this is no damage.
    fn passed_over(&mut self, _path: &str, _reason: String) {}

    /// Whether to enter a link to another folder of the input, which is walked under its own name anyway.
    fn follows(&self, _link: &str) -> bool {
        true
    }
}

/// A file on its way to being opened.
#[derive(Clone, Copy)]
struct Member<'a> {
    path: &'a str,
    interest: Interest,
    /// Archives and compression layers around it.
    depth: u64,
    /// The input itself: its members' paths do not start with its name.
    is_input: bool,
}

struct Walker<'a> {
    meter: &'a Meter<'a>,
    visitor: &'a mut dyn Visitor,
    /// Whether the last archive that was opened on disk ends in zeros, as an unfinished download does.
    is_zero_filled: bool,
    lost_links: usize,
}

pub(crate) fn walk(input: Input, reader: &Reader, visitor: &mut dyn Visitor) -> Result<(), Error> {
    let name = input.name().to_owned();
    let member =
        Member { path: &name, interest: Interest::ContentOrMembers, depth: 0, is_input: true };
    let metadata = match &input.source {
        Source::Path(path) => Some(path.metadata().map_err(Error::Open)?),
        Source::Stream(_) | Source::Snapshot(_) => None,
    };
    let later = match &input.source {
        Source::Path(path) => parts::after(path),
        Source::Stream(_) | Source::Snapshot(_) => Vec::new(),
    };
    let later_size: u64 =
        later.iter().flat_map(|part| part.metadata()).map(|part| part.len()).sum();
    let file = metadata.as_ref().filter(|metadata| metadata.is_file());
    let meter = Meter::new(reader, file.map(|file| file.len() + later_size));
    let mut walker = Walker { meter: &meter, visitor, is_zero_filled: false, lost_links: 0 };
    let result = match (input.source, metadata) {
        (Source::Path(path), Some(metadata)) if metadata.is_dir() => {
            path.read_dir().map_err(Error::Open)?;
            walker.folder(&path)
        }
        (Source::Path(path), Some(metadata)) if metadata.is_file() => {
            walker.file(File::open(&path).map_err(Error::Open)?, &path, later, member)
        }
        // Opening a named pipe waits for a writer that may never come; a shell's `<(...)` has one.
        (Source::Path(path), _)
            if path.starts_with("/dev/fd") || path == Path::new("/dev/stdin") =>
        {
            walker.stream(&mut meter.input(File::open(path).map_err(Error::Open)?), member)
        }
        (Source::Path(_), _) => {
            return Err(Error::Unsupported(
                "is a pipe or a device; send its data to standard input".into(),
            ));
        }
        (Source::Snapshot(snapshot), _) => return replay::walk(&snapshot, reader, visitor),
        (Source::Stream(stream), _) => walker.stream(&mut meter.input(stream), member),
    };
    // This fails only if the read was stopped, and the meter has the reason.
    let _ = walker.note_damage(member, result);
    meter.finish()
}

impl Walker<'_> {
    /// A file's failure costs only that file, unless the whole read has been stopped.
    fn contain(&mut self, path: &str, result: io::Result<()>) -> io::Result<()> {
        self.meter.check()?;
        if let Err(error) = result {
            self.visitor.trouble(path, Trouble::Unreadable(describe(&error)));
        }
        Ok(())
    }

    fn stream(&mut self, stream: &mut dyn Read, member: Member) -> io::Result<()> {
        let (format, mut stream) = sniff(stream)?;
        let Format::Compressed(compression) = format else {
            return self.content(format, &mut stream, member);
        };
        if member.interest == Interest::IfPlain {
            return Ok(());
        }
        let unpacked = BufReader::with_capacity(
            BUFFER,
            self.meter.unpacked(Frames::new(compression, stream)?),
        );
        match sniff(unpacked)? {
            (Format::Compressed(_), mut twice) => self.stream(&mut twice, self.deeper(member)?),
            (format, mut stream) => self.content(format, &mut stream, member),
        }
    }

    fn content(&mut self, format: Format, stream: &mut dyn Read, member: Member) -> io::Result<()> {
        let result = match format {
            Format::Plain | Format::Compressed(_) => return self.visitor.file(member.path, stream),
            Format::Unsupported(what) => {
                self.visitor.trouble(member.path, Trouble::Unsupported(what.to_owned()));
                return Ok(());
            }
            _ if member.interest != Interest::ContentOrMembers => return Ok(()),
            Format::Tar => self.tar(stream, member),
            Format::Zip => self.unseekable_zip(stream, member),
        };
        self.note_damage(member, result)
    }

    fn note_damage(&mut self, archive: Member, result: io::Result<()>) -> io::Result<()> {
        self.meter.check()?;
        if let Err(error) = result {
            let trouble = match Flaw::of(&error) {
                Some(Flaw::TooMuchMemory(_)) => Trouble::Unsupported(describe(&error)),
                None if self.is_zero_filled && archive.depth == 0 => {
                    Trouble::Damaged(Flaw::ZeroFilled.to_string())
                }
                None if parts::is_first(archive.path) => Trouble::Damaged(format!(
                    "{}; if it was split, put all its parts in one folder, or join them with `cat`",
                    describe(&error)
                )),
                _ => Trouble::Damaged(describe(&error)),
            };
            self.visitor.trouble(archive.path, trouble);
        }
        Ok(())
    }

    fn deeper<'m>(&self, member: Member<'m>) -> io::Result<Member<'m>> {
        self.meter.within(Limit::Nesting, member.depth + 1, self.meter.limits().nesting)?;
        Ok(Member { depth: member.depth + 1, ..member })
    }

    /// Offers one file of an archive.
    fn member(&mut self, archive: Member, name: &str, content: &mut dyn Read) -> io::Result<()> {
        let path = archive.path_of(name);
        let member = Member {
            path: &path,
            interest: self.visitor.interest(&path),
            is_input: false,
            ..self.deeper(archive)?
        };
        if member.interest == Interest::None {
            return Ok(());
        }
        let result = self.stream(content, member);
        self.contain(&path, result)
    }

    /// An archive streams by once, so what a link in it points at cannot be read again under the link's name.
    fn packed_link(&mut self, archive: Member, name: &str, target: &str) {
        let path = archive.path_of(name);
        let climbs = target.split('/').filter(|part| *part == "..").count();
        if target.starts_with('/') || climbs > normalize(name).matches('/').count() {
            self.lost_link(
                &path,
                "is a link that leads out of the archive; pack it again with `tar -h`".into(),
            );
        } else if self.visitor.interest(&path) == Interest::Content {
            self.lost_link(
                &path,
                format!("is a link to {target}; unpack the archive and give the folder"),
            );
        }
    }

    fn lost_link(&mut self, path: &str, reason: String) {
        match self.visitor.interest(path) {
            Interest::Content => self.visitor.trouble(path, Trouble::Unreadable(reason)),
            // Nothing but its name tells whether it led to a folder.
            Interest::None if Path::new(path).extension().is_some() => {}
            _ if self.lost_links >= MOST_LOST_LINKS => {}
            _ => {
                self.lost_links += 1;
                self.visitor.passed_over(path, reason);
            }
        }
    }
}

impl Member<'_> {
    /// The path of a file in this archive.
    fn path_of(&self, name: &str) -> String {
        let name = normalize(name);
        if self.is_input { name } else { format!("{}!/{name}", self.path) }
    }
}

fn normalize(name: &str) -> String {
    // In a Unix path a backslash is part of a name, as in systemd's `by\x2duuid`.
    let is_unix = name.contains('/') && name.contains("\\x");
    let is_plain = |part: &str| !matches!(part, "" | ".");
    if !name.contains('\\') && name.split('/').all(is_plain) {
        return name.to_owned();
    }
    name.split(|c| c == '/' || (c == '\\' && !is_unix))
        .filter(|part| is_plain(part))
        .collect::<Vec<_>>()
        .join("/")
}
