//! The members of a tar.

use std::io::{self, Read};

use super::flaw::{Flaw, HARMLESS_TRAILER};
use super::streams::{BLOCK, Exactly, Watched};
use super::{Member, Walker};

/// The end marker, and what tar adds to fill its last record of 20 blocks.
const USUAL_PADDING: u64 = 22 * BLOCK;
/// A compressed file may end in a few zeros of its own.
const OWN_ZEROS: u64 = 8;

impl Walker<'_> {
    pub(super) fn tar(&mut self, stream: &mut dyn Read, archive: Member) -> io::Result<()> {
        let (mut stream, mut data) = (Watched::new(stream), 0..0);
        let mut tar = tar::Archive::new(&mut stream);
        // Reading on past the end marker checks the compressor's checksum, and finds appended archives.
        tar.set_ignore_zeros(true);
        let result = tar.entries_with_seek()?.try_for_each(|entry| {
            let mut entry = entry?;
            self.meter.count_entry()?;
            let (start, kind) = (entry.raw_file_position(), entry.header().entry_type());
            let size =
                if kind.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
            data = start..start.saturating_add(size);
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            if kind.is_hard_link() || kind.is_symlink() {
                let target = entry.link_name_bytes().unwrap_or_default();
                self.packed_link(archive, &name, &String::from_utf8_lossy(&target));
            }
            if !(kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse()) {
                return Ok(());
            }
            self.member(archive, &name, &mut Exactly { left: entry.size(), stream: &mut entry })
        });
        let (zeros, end) = (stream.zeros.clone(), data.end.div_ceil(BLOCK).saturating_mul(BLOCK));
        if zeros.start > end || zeros.end < end.saturating_add(BLOCK) {
            return stream
                .failure
                .map_or(result, Err)
                .and(Err(io::ErrorKind::UnexpectedEof.into()));
        }
        // The reason for a failure is in `stream`.
        let _ = io::copy(&mut stream, &mut io::sink());
        let is_zero_filled = !data.is_empty()
            && zeros.start + OWN_ZEROS <= data.end
            && zeros.end - end > USUAL_PADDING;
        match (stream.failure, stream.count - zeros.end) {
            (Some(error), _) if matches!(Flaw::of(&error), Some(Flaw::Trailer(_))) => {
                self.visitor.passed_over(archive.path, error.to_string());
                Ok(())
            }
            (Some(error), _) => Err(error),
            _ if is_zero_filled => Err(Flaw::ZeroFilled.into()),
            // A hole in the middle of a tar looks the same, so files may be lost.
            (None, trailer) if trailer > HARMLESS_TRAILER => Err(Flaw::Trailer(trailer).into()),
            (None, _) => Ok(()),
        }
    }
}
