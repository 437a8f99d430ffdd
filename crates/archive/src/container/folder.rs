//! Files on disk, and the links among them.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::flaw::describe;
use super::parts::{self, Joined};
use super::sniff::{Format, sniff};
use super::{Interest, Member, Trouble, Walker, normalize};

/// No compressed data ends in this many zeros.
const ZERO_TAIL: usize = 4096;

/// One walk through the input's folder.
struct Tree {
    /// With its own links resolved.
    root: PathBuf,
    /// Later parts of split archives, and folders that a link has led to.
    taken: HashSet<PathBuf>,
}

impl Walker<'_> {
    pub(super) fn folder(&mut self, root: &Path) -> io::Result<()> {
        let root = root.canonicalize()?;
        self.entries(&root, "", &mut Tree { root: root.clone(), taken: HashSet::new() })
    }

    /// Walks `folder`, whose path in the input is `name`.
    fn entries(&mut self, folder: &Path, name: &str, tree: &mut Tree) -> io::Result<()> {
        let relative = |path: &Path| {
            let inner = normalize(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy());
            format!("{name}/{inner}").trim_matches('/').to_owned()
        };
        // Folders first: once they show a gather, the archives beside them need not be opened.
        let order =
            |entry: &walkdir::DirEntry| (!entry.file_type().is_dir(), entry.file_name().to_owned());
        for entry in walkdir::WalkDir::new(folder).sort_by_key(order) {
            self.meter.count_entry()?;
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    self.entry(entry.path(), &relative(entry.path()), tree)?
                }
                Ok(entry) if entry.file_type().is_symlink() => {
                    self.link(entry.path(), &relative(entry.path()), tree)?
                }
                // Pipes and devices are not files.
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().map(relative).unwrap_or_default();
                    self.visitor.trouble(&path, Trouble::Damaged(describe(&error.into())));
                }
            }
        }
        Ok(())
    }

    fn entry(&mut self, file: &Path, path: &str, tree: &mut Tree) -> io::Result<()> {
        let member =
            Member { path, interest: self.visitor.interest(path), depth: 0, is_input: false };
        if member.interest == Interest::None || tree.taken.contains(file) {
            return Ok(());
        }
        let later = if member.interest == Interest::ContentOrMembers {
            parts::after(file)
        } else {
            Vec::new()
        };
        tree.taken.extend(later.iter().cloned());
        let result = File::open(file).and_then(|opened| self.file(opened, file, later, member));
        self.contain(path, result)
    }

    /// A link's target inside the input is also walked under its own name. So a link is followed only if the
    /// link's name tells the visitor more, as `namespaces` would.
    fn link(&mut self, link: &Path, path: &str, tree: &mut Tree) -> io::Result<()> {
        match link.canonicalize() {
            Ok(target) if !target.starts_with(&tree.root) => self.lost_link(
                path,
                "is a link that leads out of the input; copy the folder with `cp -rL` to include it".into(),
            ),
            Ok(target) if target.is_dir() => {
                let is_loop = link.starts_with(&target);
                if !is_loop && self.visitor.follows(path) && tree.taken.insert(target.clone()) {
                    self.entries(&target, path, tree)?;
                }
            }
            Ok(target) if target.is_file() && self.visitor.interest(path) == Interest::Content => {
                self.entry(&target, path, tree)?
            }
            Ok(_) => {}
            Err(_) => self.lost_link(path, "is a link to nothing".into()),
        }
        Ok(())
    }

    /// `later` are the parts that continue it.
    pub(super) fn file(
        &mut self,
        mut file: File,
        place: &Path,
        later: Vec<PathBuf>,
        member: Member,
    ) -> io::Result<()> {
        if !later.is_empty() {
            let joined = Joined { current: file, later: later.into_iter() };
            return self.stream(&mut self.meter.input(joined), member);
        }
        if member.interest != Interest::ContentOrMembers {
            return self.stream(&mut self.meter.input(file), member);
        }
        if parts::ends_a_split_zip(place) {
            self.visitor.trouble(member.path, Trouble::Unsupported(parts::SPLIT_ZIP.into()));
            return Ok(());
        }
        let format = sniff(&mut file)?.0;
        let is_packed = matches!(format, Format::Compressed(_) | Format::Zip);
        self.is_zero_filled = is_packed && ends_in_zeros(&mut file);
        file.rewind()?;
        if format == Format::Zip {
            let result = self.zip(BufReader::new(self.meter.input(file)), member);
            return self.note_damage(member, result);
        }
        self.stream(&mut self.meter.input(file), member)
    }
}

fn ends_in_zeros(file: &mut File) -> bool {
    let mut tail = [1; ZERO_TAIL];
    let read =
        file.seek(SeekFrom::End(-(ZERO_TAIL as i64))).and_then(|_| file.read_exact(&mut tail));
    read.is_ok() && tail == [0; ZERO_TAIL]
}
