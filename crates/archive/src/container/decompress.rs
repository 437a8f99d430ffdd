//! Undoes compression. Parallel compressors write many frames, and transfers add bytes after the last.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::flaw::{Flaw, HARMLESS_TRAILER};
use super::sniff::{Compression, MAGIC, Peeked, compression_of};

const BUFFER: usize = 64 << 10;
/// What a decoder may hold. Enough for `xz -9`; a header may ask for gigabytes.
const MEMORY: usize = 256 << 20;
const ZSTD_BLOCK: usize = 128 << 10;

type Source<R> = Peeked<BufReader<R>>;

pub(super) struct Frames<R: Read>(Option<Frame<Source<R>>>);

impl<R: Read> Frames<R> {
    pub(super) fn new(compression: Compression, stream: R) -> io::Result<Self> {
        let source = Cursor::default().chain(BufReader::with_capacity(BUFFER, stream));
        Ok(Self(Some(Frame::new(compression, source)?)))
    }

    /// The frame that comes next in `source`, after any zeros.
    fn next(mut source: Source<R>) -> io::Result<Option<Frame<Source<R>>>> {
        while let zeros @ 1.. = source.fill_buf()?.iter().take_while(|byte| **byte == 0).count() {
            source.consume(zeros);
        }
        let mut head = Vec::new();
        source.by_ref().take(MAGIC).read_to_end(&mut head)?;
        if let Some(compression) = compression_of(&head) {
            // Every frame is longer than its magic number, so the bytes peeked at before are all used up.
            return Frame::new(compression, Cursor::new(head).chain(source.into_inner().1))
                .map(Some);
        }
        match head.len() as u64 + io::copy(&mut source, &mut io::sink())? {
            ..=HARMLESS_TRAILER => Ok(None),
            length => Err(Flaw::Trailer(length).into()),
        }
    }
}

impl<R: Read> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(frame) = self.0.as_mut().filter(|_| !buffer.is_empty()) {
            if let length @ 1.. = frame.read(buffer)? {
                return Ok(length);
            }
            self.0 = self.0.take().map(Frame::into_source).map(Self::next).transpose()?.flatten();
        }
        Ok(0)
    }
}

enum Frame<S: BufRead> {
    Gzip(Box<flate2::bufread::GzDecoder<S>>),
    Xz(liblzma::bufread::XzDecoder<S>),
    Zstd(Box<Zstd<S>>),
    Bzip2(bzip2::bufread::BzDecoder<S>),
}

impl<S: BufRead> Frame<S> {
    fn new(compression: Compression, source: S) -> io::Result<Self> {
        Ok(match compression {
            Compression::Gzip => Self::Gzip(flate2::bufread::GzDecoder::new(source).into()),
            Compression::Xz => {
                let stream = liblzma::stream::Stream::new_stream_decoder(MEMORY as u64, 0)?;
                Self::Xz(liblzma::bufread::XzDecoder::new_stream(source, stream))
            }
            Compression::Zstd => Self::Zstd(Zstd { source, frame: None }.into()),
            Compression::Bzip2 => Self::Bzip2(bzip2::bufread::BzDecoder::new(source)),
        })
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Gzip(decoder) => decoder.read(buffer),
            Self::Xz(decoder) => decoder.read(buffer).map_err(|error| match error.downcast() {
                Ok(liblzma::stream::Error::MemLimit) => Flaw::TooMuchMemory("xz -dc").into(),
                Ok(error) => error.into(),
                Err(error) => error,
            }),
            Self::Zstd(decoder) => decoder.read(buffer),
            Self::Bzip2(decoder) => decoder.read(buffer),
        }
    }

    fn into_source(self) -> S {
        match self {
            Self::Gzip(decoder) => decoder.into_inner(),
            Self::Xz(decoder) => decoder.into_inner(),
            Self::Zstd(decoder) => decoder.source,
            Self::Bzip2(decoder) => decoder.into_inner(),
        }
    }
}

struct Zstd<S> {
    source: S,
    frame: Option<FrameDecoder>,
}

impl<S: Read> Zstd<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let frame = match &mut self.frame {
            Some(frame) => frame,
            None => {
                let mut frame = FrameDecoder::new();
                // `--long=31` asks for 2 GiB whatever the size, and the window only grows as it fills.
                frame.set_max_window_size(u64::MAX);
                match frame.init(&mut self.source) {
                    Err(FrameDecoderError::ReadFrameHeaderError(
                        ReadFrameHeaderError::SkipFrame { length, .. },
                    )) => {
                        io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                        return Ok(0);
                    }
                    result => result.map_err(io::Error::other)?,
                }
                self.frame.insert(frame)
            }
        };
        // Nothing comes out until the window is full.
        let mut held = 0;
        while frame.can_collect() == 0 && !frame.is_finished() {
            held += ZSTD_BLOCK;
            if held > MEMORY {
                return Err(Flaw::TooMuchMemory("zstd -dc --long=31").into());
            }
            let strategy = BlockDecodingStrategy::UptoBytes(ZSTD_BLOCK);
            frame.decode_blocks(&mut self.source, strategy).map_err(io::Error::other)?;
        }
        let length = frame.read(buffer)?;
        let stored = frame.get_checksum_from_data().filter(|_| length == 0);
        match stored.is_some_and(|sum| Some(sum) != frame.get_calculated_checksum()) {
            true => Err(io::Error::other("the zstd checksum does not match")),
            false => Ok(length),
        }
    }
}
