//! Buffers that are used again and again. A fresh one costs more to map and clear than to fill.

use std::io::{self, Read};
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use super::lock;

/// See [`Buffer::fitted`].
const TINY: usize = 48 << 10;
/// Holds a chunk of a log, and nearly any file of objects.
const SMALL: usize = 320 << 10;
/// Room that is never written to costs nothing, whereas each doubling would leave a used buffer behind.
const LARGE: usize = 32 << 20;
/// A large buffer stays resident as far as it was ever filled, so few are kept.
const MOST_LARGE: usize = 2;
/// The least and the most by which the usable part of a buffer grows.
const STEPS: (usize, usize) = (16 << 10, 256 << 10);

/// The buffers that are not in use. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct Buffers(Arc<Mutex<Idle>>);

#[derive(Default)]
struct Idle {
    small: Vec<Vec<u8>>,
    large: Vec<Vec<u8>>,
}

impl Buffers {
    /// A buffer that starts with `bytes`.
    pub(crate) fn holding(&self, bytes: &[u8]) -> Buffer {
        let mut room = lock(&self.0).small.pop().unwrap_or_else(|| Vec::with_capacity(SMALL));
        room.resize(room.len().max(bytes.len()), 0);
        room[..bytes.len()].copy_from_slice(bytes);
        Buffer { room, length: bytes.len(), home: Some(self.clone()) }
    }
}

/// Bytes whose memory goes back to its [`Buffers`] when they are dropped.
pub(crate) struct Buffer {
    /// Past `length` it holds whatever an earlier use left there.
    room: Vec<u8>,
    length: usize,
    home: Option<Buffers>,
}

impl Buffer {
    /// Adds up to `most` bytes from `stream`, and says how many. What came before a failure is kept.
    pub(crate) fn fill(&mut self, stream: &mut dyn Read, most: usize) -> io::Result<usize> {
        let (start, end) = (self.length, self.length.saturating_add(most));
        while self.length < end {
            if self.length == self.room.len() {
                self.grow();
            }
            let stop = end.min(self.room.len());
            match stream.read(&mut self.room[self.length..stop]) {
                Ok(0) => break,
                Ok(length) => self.length += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.length - start)
    }

    /// Most files are tiny. Such a one is copied out, so that it does not hold a whole buffer while it waits.
    pub(crate) fn fitted(self) -> Self {
        if self.length <= TINY { self.to_vec().into() } else { self }
    }

    /// `part` in lower case, in another buffer from the same home.
    pub(crate) fn lowercased(&self, part: &[u8]) -> Self {
        let Some(home) = &self.home else { return part.to_ascii_lowercase().into() };
        let mut copy = home.holding(&[]);
        copy.room.resize(copy.room.len().max(part.len()), 0);
        copy.room.iter_mut().zip(part).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
        copy.length = part.len();
        copy
    }

    /// The memory that it keeps from other uses.
    pub(crate) fn size(&self) -> usize {
        self.room.len()
    }

    fn grow(&mut self) {
        if let Some(home) = self.home.clone().filter(|_| self.room.len() == SMALL) {
            let mut room = lock(&home.0).large.pop().unwrap_or_else(|| Vec::with_capacity(LARGE));
            room.resize(room.len().max(SMALL + 1), 0);
            room[..SMALL].copy_from_slice(&self.room);
            return lock(&home.0).small.push(std::mem::replace(&mut self.room, room));
        }
        let wanted = self.length + self.length.clamp(STEPS.0, STEPS.1);
        self.room.resize(if self.length < SMALL { wanted.min(SMALL) } else { wanted }, 0);
    }
}

impl From<Vec<u8>> for Buffer {
    fn from(bytes: Vec<u8>) -> Self {
        Self { length: bytes.len(), room: bytes, home: None }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.room[..self.length]
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let Some(home) = &self.home else { return };
        let (room, mut idle) = (std::mem::take(&mut self.room), lock(&home.0));
        if room.len() <= SMALL {
            idle.small.push(room);
        } else if room.len() <= LARGE / 4 && idle.large.len() < MOST_LARGE {
            idle.large.push(room);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_used_buffer_shows_nothing_of_its_past() {
        let buffers = Buffers::default();
        for (byte, length) in [(1, 3 * SMALL), (2, 10), (3, SMALL - 2), (4, 2 * SMALL), (5, 0)] {
            let (mut buffer, bytes) = (buffers.holding(b"ab"), vec![byte; length]);
            assert_eq!(buffer.fill(&mut bytes.as_slice(), usize::MAX).unwrap(), length);
            assert!(buffer[..2] == *b"ab" && buffer[2..] == bytes, "{length}");
        }
        assert_eq!(buffers.holding(b"").fill(&mut &b"abc"[..], 2).unwrap(), 2);
    }
}
