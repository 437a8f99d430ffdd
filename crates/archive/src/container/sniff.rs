//! Tells formats apart by their first bytes.

use std::io::{self, Chain, Cursor, Read};

use super::parts::SPLIT_ZIP;

const HEAD: u64 = 512;
/// Enough bytes to tell any compression by.
pub(super) const MAGIC: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Compressed(Compression),
    Tar,
    Zip,
    Unsupported(&'static str),
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

/// A stream whose first bytes have been looked at and put back.
pub(crate) type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

pub(crate) fn sniff<R: Read>(mut stream: R) -> io::Result<(Format, Peeked<R>)> {
    let mut head = Vec::with_capacity(HEAD as usize);
    stream.by_ref().take(HEAD).read_to_end(&mut head)?;
    Ok((format_of(&head), Cursor::new(head).chain(stream)))
}

pub(crate) fn is_archive(head: &[u8]) -> bool {
    !head.trim_ascii_start().starts_with(b"<")
        && format_of(&head[..head.len().min(HEAD as usize)]) != Format::Plain
}

pub(super) fn compression_of(head: &[u8]) -> Option<Compression> {
    Some(match head {
        [0x1f, 0x8b, ..] => Compression::Gzip,
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Compression::Xz,
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Compression::Zstd,
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => Compression::Bzip2,
        _ => return None,
    })
}

fn format_of(head: &[u8]) -> Format {
    if let Some(compression) = compression_of(head) {
        return Format::Compressed(compression);
    }
    let markup =
        head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head).trim_ascii_start().to_ascii_lowercase();
    match head {
        [b'P', b'K', 7, 8, ..] => Format::Unsupported(SPLIT_ZIP),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Format::Zip,
        [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => {
            Format::Unsupported("is a RAR archive; unpack it with unrar and give the folder")
        }
        [b'7', b'z', 0xbc, 0xaf, ..] => {
            Format::Unsupported("is a 7z archive; unpack it with 7z and give the folder")
        }
        _ if is_tar(head) => Format::Tar,
        _ if markup.starts_with(b"<!doctype html")
            || (markup.starts_with(b"<") && markup.windows(5).any(|w| w == b"<html")) =>
        {
            Format::Unsupported(
                "is an HTML page, probably a login or error page saved in place of the download; download it again",
            )
        }
        _ => Format::Plain,
    }
}

/// Old tars have no magic number, but every header has a checksum.
fn is_tar(head: &[u8]) -> bool {
    if head.len() < HEAD as usize {
        return false;
    }
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    let total = |bytes: &[u8]| bytes.iter().map(|byte| u32::from(*byte)).sum::<u32>();
    // The checksum's own place counts as spaces.
    let sum = total(head) - total(&head[CHECKSUM]) + total(&[b' '; 8]);
    let may_be_sum = head[CHECKSUM].iter().all(|byte| matches!(byte, b'0'..=b'7' | b' ' | 0));
    head[257..].starts_with(b"ustar\0")
        || (may_be_sum && tar::Header::from_byte_slice(head).cksum().is_ok_and(|own| own == sum))
}
