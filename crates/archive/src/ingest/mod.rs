//! The one pass over an input: decides what each file is, digests it, and assembles the gather.

mod assemble;
mod clusters;
mod copy;
mod document;
mod extract;
mod files;
mod layout;
mod moments;
mod pass;
mod probe;
mod queue;
mod record;
mod text;

use std::io::Read;

pub use files::{Contents, FileVisitor, Walked};
use jiff::Timestamp;
pub use probe::Probe;

use crate::{Error, Gap, Gather, Input, Reader, Selection, Time};

impl Reader {
    /// Reads an input that holds one cluster.
    ///
    /// What only accompanies it is left out and named in a gap: the guest cluster in a hosted
    /// control plane dump, or a lesser collection from another day.
    pub fn read(&self, input: Input, selection: &Selection) -> Result<Gather, Error> {
        Ok(self.read_with_rest(input, selection)?.0)
    }

    /// As [`Self::read`], and also gives what was left out.
    #[doc(hidden)]
    pub fn read_with_rest(
        &self,
        input: Input,
        selection: &Selection,
    ) -> Result<(Gather, Vec<Gather>), Error> {
        let (mut gathers, mut left_out, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for (gather, aside) in self.parts(input, selection)? {
            match aside {
                Some(gap) => {
                    left_out.push(gap);
                    rest.push(gather);
                }
                None => gathers.push(gather),
            }
        }
        match &mut gathers[..] {
            [only] => only.gaps.append(&mut left_out),
            _ => {
                let locations = gathers.into_iter().filter_map(|gather| gather.location);
                return Err(Error::SeveralClusters(locations.collect()));
            }
        }
        Ok((gathers.remove(0), rest))
    }

    /// Reads an input that may hold several clusters, and keeps them apart.
    pub fn read_all(&self, input: Input, selection: &Selection) -> Result<Vec<Gather>, Error> {
        Ok(self.parts(input, selection)?.into_iter().map(|(gather, _)| gather).collect())
    }

    fn parts(
        &self,
        input: Input,
        selection: &Selection,
    ) -> Result<Vec<(Gather, Option<Gap>)>, Error> {
        let name = input.name().to_owned();
        let at = self.at.map(|time| self.resolved(time, &input)).transpose()?;
        let records = pass::run(input, self, selection, at)?;
        let assemble = || assemble::gathers(records, &name, selection, at);
        match &self.pool {
            Some(pool) => pool.install(assemble),
            None => assemble(),
        }
    }

    /// The pass leaves out later log lines, so it needs the time before it begins.
    fn resolved(&self, time: Time, input: &Input) -> Result<Timestamp, Error> {
        let mut collected = None;
        if time.is_relative() {
            let stream = || {
                Error::Unsupported(
                    "is a stream, and cannot be read twice; give the time with its date".into(),
                )
            };
            let mut undated = self.clone();
            undated.at = None;
            collected = undated
                .read(input.again().ok_or_else(stream)?, &Selection::new().errors())?
                .collected_at();
        }
        time.resolve(collected)
            .map_err(|error| Error::Unsupported(format!("cannot be seen at that time: {error}")))
    }

    /// Hands the decompressed content of one file to `consume`.
    ///
    /// `path` is as in a [`Gather`]; its leading folders may be left out, and then the first file
    /// whose path ends so is taken. The paths of all that end so are returned too, that one first.
    pub fn read_file<T>(
        &self,
        input: Input,
        path: &str,
        consume: impl FnMut(&mut dyn Read) -> T,
    ) -> Result<(T, Vec<String>), Error> {
        extract::file(input, self, path, consume)
    }
}
