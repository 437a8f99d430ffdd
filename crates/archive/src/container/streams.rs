//! Readers that notice what an archive library would pass over.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

/// A block of a tar. One full of zeros marks its end.
pub(super) const BLOCK: u64 = 512;

/// Remembers how far a stream was read, and its first error. The tar library may swallow that error, and the
/// walk needs it to report damage.
pub(super) struct Watched<R> {
    stream: R,
    pub(super) count: u64,
    pub(super) failure: Option<io::Error>,
    /// Where the zeros at the end of what was read begin.
    zeros_from: u64,
    /// The latest run of zeros that would fill a block.
    pub(super) zeros: Range<u64>,
}

impl<R> Watched<R> {
    pub(super) fn new(stream: R) -> Self {
        Self { stream, count: 0, failure: None, zeros_from: 0, zeros: 0..0 }
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.failure.is_none() {
            match self.stream.read(buffer) {
                Ok(length) => {
                    if let Some(last) = buffer[..length].iter().rposition(|byte| *byte != 0) {
                        self.zeros_from = self.count + last as u64 + 1;
                    }
                    self.count += length as u64;
                    if self.count - self.zeros_from >= BLOCK {
                        self.zeros = self.zeros_from..self.count;
                    }
                    return Ok(length);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(error) => self.failure = Some(error),
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

/// Only forwards. The tar library's own way to skip clears a large buffer for every file, even to skip nothing.
impl<R: Read> Seek for Watched<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(mut left @ 0..) = position else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        let mut skipped = [0; 4 * BLOCK as usize];
        while left > 0 {
            let length = left.min(skipped.len() as i64);
            self.read_exact(&mut skipped[..length as usize])?;
            left -= length;
        }
        Ok(self.count)
    }
}

/// Fails if the stream ends early, so that half a file is never taken for a whole one.
pub(super) struct Exactly<R> {
    pub(super) stream: R,
    pub(super) left: u64,
}

impl<R: Read> Read for Exactly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(buffer)?;
        if length == 0 && self.left > 0 && !buffer.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.left = self.left.saturating_sub(length as u64);
        Ok(length)
    }
}
