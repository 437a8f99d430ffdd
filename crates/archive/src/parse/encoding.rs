//! Makes files read alike however they were saved.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The stream as UTF-8, if a byte order mark says that it is not. PowerShell redirects to UTF-16.
pub(crate) fn utf8(stream: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stream)
}

/// Bytes that are not UTF-8 become U+FFFD.
pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

/// Valid UTF-8 with Unix line ends, and without the NULs and DOS end mark that tools pad files with.
pub(crate) fn normalized(bytes: &[u8]) -> Cow<'_, str> {
    let padding = bytes.iter().rev().take_while(|byte| matches!(byte, 0 | 0x1a)).count();
    let text = text(&bytes[..bytes.len() - padding]);
    match memchr::memchr(b'\r', text.as_bytes()) {
        Some(_) if text.contains('\n') => text.replace("\r\r\n", "\n").replace("\r\n", "\n").into(),
        Some(_) => text.replace('\r', "\n").into(),
        None => text,
    }
}

/// What a terminal would show. Each line is taken alone, so that a broken sequence costs no other.
pub(crate) fn without_colours(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    let lines = text.lines().map(anstream::adapter::strip_str);
    lines.flat_map(|pieces| pieces.chain(["\n"])).collect()
}

/// The text of a file: UTF-8, or UTF-16 with its byte order mark, with any line ends. Bytes that
/// are not text become U+FFFD.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut text = Vec::with_capacity(bytes.len());
    // Reading from memory cannot fail.
    let _ = utf8(bytes).read_to_end(&mut text);
    normalized(&text).into_owned()
}
