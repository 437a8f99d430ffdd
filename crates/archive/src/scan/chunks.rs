//! Cuts a log into pieces that can be scanned apart. The cuts depend on its bytes alone.

use std::io::{self, Read};
use std::ops::Range;

use crate::input::{Buffer, Buffers};
use crate::parse::locate::{CONTEXT, newlines};

const SIZE: usize = 256 << 10;
/// A line longer than a chunk is cut, with this much repeated so that no phrase is split.
const OVERLAP: usize = 512;

pub(crate) struct Chunk {
    /// The lines to scan, with their context on both sides.
    pub(super) bytes: Buffer,
    pub(super) own: Range<usize>,
    /// The number of the line at the start of `own`.
    pub(super) first_line: u64,
}

impl Chunk {
    pub(crate) fn size(&self) -> usize {
        self.bytes.size()
    }
}

pub(crate) struct Chunks<'a> {
    stream: &'a mut dyn Read,
    buffers: Buffers,
    /// The end of the last chunk, with which the next begins.
    carried: Vec<u8>,
    start: usize,
    line: u64,
    outcome: Option<io::Result<()>>,
}

impl<'a> Chunks<'a> {
    pub(crate) fn new(stream: &'a mut dyn Read, buffers: &Buffers) -> Self {
        Self {
            stream,
            buffers: buffers.clone(),
            carried: Vec::new(),
            start: 0,
            line: 1,
            outcome: None,
        }
    }

    /// For a log that is part of a larger file, and begins on this line of it.
    pub(crate) fn starting_at(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// Whether the log was read to its end. What came before a failure has been handed out.
    pub(crate) fn finish(self) -> io::Result<()> {
        self.outcome.unwrap_or(Ok(()))
    }
}

impl Iterator for Chunks<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        if self.outcome.is_some() {
            return None;
        }
        let (mut bytes, start, first_line) =
            (self.buffers.holding(&self.carried), self.start, self.line);
        match bytes.fill(self.stream, SIZE) {
            Ok(SIZE) => {}
            outcome => {
                self.outcome = Some(outcome.map(drop));
                return (bytes.len() > start).then_some(Chunk {
                    own: start..bytes.len(),
                    bytes: bytes.fitted(),
                    first_line,
                });
            }
        }
        // Stop short of the last lines: they are context here, and are scanned with the next chunk.
        let tail = bytes.len() - SIZE / 2;
        let line_starts: Vec<usize> = memchr::memrchr_iter(b'\n', &bytes[tail..])
            .take(2 * CONTEXT + 1)
            .map(|at| tail + at + 1)
            .collect();
        let (carry_from, end, next_start) = match line_starts.get(CONTEXT).or(line_starts.last()) {
            Some(&end) => (line_starts[line_starts.len() - 1], end, end),
            None => (bytes.len() - OVERLAP, bytes.len(), bytes.len() - OVERLAP),
        };
        self.carried = bytes[carry_from..].to_vec();
        self.start = next_start - carry_from;
        self.line += newlines(&bytes[start..end]);
        Some(Chunk { bytes, own: start..end, first_line })
    }
}
