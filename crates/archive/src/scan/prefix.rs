//! What collectors put before a program's own text.

use super::pattern::unescape_quotes;
use crate::parse::locate::lossy;
use crate::parse::time;
use crate::parse::time::Stamp;
use std::ops::Range;

/// The text after the time that the kubelet or CRI-O adds.
pub(super) fn body(line: &[u8]) -> &[u8] {
    let Some(end) = leading_time(line).map(<[u8]>::len) else { return line };
    let rest = line.get(end + 1..).unwrap_or_default();
    let is_cri = rest.starts_with(b"stdout ") || rest.starts_with(b"stderr ");
    if is_cri { rest.get("stdout F ".len()..).unwrap_or_default() } else { rest }
}

fn leading_time(line: &[u8]) -> Option<&[u8]> {
    (line.get(4) == Some(&b'-') && line.get(10) == Some(&b'T')).then_some(())?;
    let head = &line[..line.len().min(40)];
    Some(&line[..memchr::memchr(b' ', head).unwrap_or(head.len())])
}

/// The time of a line, and its host if it is from a journal.
pub(super) fn stamp(line: &[u8]) -> (Option<Stamp>, Option<&[u8]>) {
    let logrus = || line.strip_prefix(b"time=\"")?.split(|byte| *byte == b'"').next();
    if let Some(time) = leading_time(line).or_else(logrus) {
        return (time::rfc3339(time).map(Stamp::Dated), None);
    }
    if let Some(time) = time::journal_full(line) {
        return (Some(Stamp::Dated(time)), line.split(|byte| *byte == b' ').nth(4));
    }
    match time::syslog(line) {
        Some(stamp) => (Some(stamp), line[15..].split(|byte| *byte == b' ').nth(1)),
        None => (time::klog(line), None),
    }
}

/// A journal marks a boot with a line that has no time. This gives the time at which the host is heard from
/// again, the host, and for how many seconds it was silent.
pub(super) fn boot(text: &[u8], line: Range<usize>) -> Option<(Stamp, Option<&[u8]>, u32)> {
    const LONGEST_DOWNTIME: u32 = 3600;
    let marker = &text[line.clone()];
    (marker.starts_with(b"-- Boot ") || marker.starts_with(b"-- Reboot ")).then_some(())?;
    let is_break = |byte: &u8| *byte == b'\n';
    // In a journal of several hosts, the marker follows the last line of its own.
    let before = text[..line.start].rsplit(is_break).nth(1).map(stamp).unwrap_or_default();
    let mut after = text[line.end..].split(is_break).map(stamp);
    let (back, host) = after
        .find(|(time, host)| time.is_some() && before.1.is_none_or(|own| *host == Some(own)))?;
    let silence = before.0.and_then(|down| u32::try_from(down.until(back?)?.as_secs()).ok());
    Some((back?, host, silence.filter(|seconds| *seconds <= LONGEST_DOWNTIME).unwrap_or(0)))
}

/// The length of `time host program[pid]: `, if the line is from a journal.
pub(super) fn journal_header(line: &[u8]) -> Option<usize> {
    time::syslog(line).or_else(|| time::journal_full(line).map(Stamp::Dated))?;
    let mut colons = memchr::memchr_iter(b':', &line[..line.len().min(159)]);
    colons.find(|at| line.get(at + 1) == Some(&b' ')).map(|at| at + 2)
}

/// A log line as a person would quote it: without the collector's prefix and the logger's header.
pub fn message(line: &str) -> String {
    let mut text = body(line.as_bytes());
    let after = |text: &'_ [u8], mark: &[u8]| {
        memchr::memmem::find(&text[..text.len().min(160)], mark).map_or(0, |at| at + mark.len())
    };
    text = &text[journal_header(text).unwrap_or(0)..];
    if time::klog(text).is_some() {
        text = &text[after(text, b"] ")..];
    } else if text.starts_with(b"time=") || text.starts_with(b"level=") {
        text = text[after(text, b"msg=")..].trim_ascii_end();
        let quoted = text.strip_prefix(b"\"").and_then(|text| text.strip_suffix(b"\""));
        // With further fields after it, the quotes still show where the message ends.
        text = quoted.filter(|text| memchr::memmem::find(text, b"=\"").is_none()).unwrap_or(text);
    }
    lossy(&unescape_quotes(text)).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_are_dropped_from_messages() {
        for line in [
            "2024-01-02T03:04:05.1Z E0102 03:04:05.1       1 a.go:1] it broke",
            "2024-01-02T03:04:05.1+00:00 stderr F it broke",
            "time=\"2024-01-02T03:04:05Z\" level=fatal msg=\"it broke\"",
            "Jan 02 03:04:05.1 master-0 hyperkube[7]: E0102 03:04:05.1 7 a.go:1] it broke",
        ] {
            assert_eq!(message(line), "it broke");
            assert!(stamp(line.as_bytes()).0.is_some());
        }
        assert_eq!(stamp(b"Jan  2 03:04:05 master-0 crio[1]: x").1, Some(&b"master-0"[..]));
    }
}
