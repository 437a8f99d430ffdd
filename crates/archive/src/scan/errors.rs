//! Recognises error lines, and which of them are the same error.

use foldhash::HashMap;

/// Loggers put the level near the start.
const HEADER: usize = 72;
const FOLDED: usize = 400;
const LEVELS: [&[u8]; 3] = [b"error", b"fatal", b"panic"];
const BEFORE_LEVEL: [&[u8]; 5] = [b"level=", b"level\":\"", b"[", b"\t", b"severity\":\""];

/// `body` is the program's own text, in lower case.
pub(super) fn is_error(body: &[u8]) -> bool {
    if let [level, b'0' | b'1', _, _, _, b' ', ..] = body {
        // Some controllers log their failures at the level info.
        let message = || memchr::memchr(b']', body).map_or(body, |at| &body[at + 1..]);
        return matches!(level, b'e' | b'f') || message().starts_with(b" error");
    }
    let body = body.trim_ascii_start();
    // etcd 3.4 writes its level as a letter after the time.
    has_level(body, &LEVELS)
        || body.starts_with(b"flag provided but not defined")
        || is_failed_lookup(body)
        || matches!(body.get(26..31), Some(b" e | " | b" c | "))
}

/// The tools of start-up scripts write no level: `nc: bad address`, `curl: (6) could not resolve host`.
fn is_failed_lookup(body: &[u8]) -> bool {
    let name = body.iter().take(8).take_while(|byte| byte.is_ascii_lowercase()).count();
    body[name..].starts_with(b": bad address '") || body[name..].starts_with(b": (6) could not")
}

pub(super) fn is_warning(body: &[u8]) -> bool {
    match body {
        [level, b'0' | b'1', _, _, _, b' ', ..] => *level == b'w',
        _ => has_level(body.trim_ascii_start(), &[b"warn"]),
    }
}

fn has_level(body: &[u8], levels: &[&[u8]]) -> bool {
    let is_level = |at: usize| {
        levels.iter().any(|level| body[at..].starts_with(level))
            && (at == 0 || BEFORE_LEVEL.iter().any(|lead| body[..at].ends_with(lead)))
    };
    let header = &body[..body.len().min(HEADER + 2)];
    let from = |start: usize| header.get(start..).unwrap_or_default().iter();
    // Few lines have a level, and its first three letters rule the others out at a glance.
    let begins = |level: &&[u8]| {
        let triples = header.iter().zip(from(1)).zip(from(2));
        triples.fold(false, |any, ((a, b), c)| {
            any | ((*a == level[0]) & (*b == level[1]) & (*c == level[2]))
        })
    };
    levels.iter().any(begins) && (0..body.len().min(HEADER)).any(is_level)
}

/// For a journal's lines, since scripts and system tools have no levels. `text` is in lower case.
pub(super) fn is_complaint(header: &[u8], text: &[u8]) -> bool {
    const WORDS: [&[u8]; 7] =
        [b"error", b"fatal", b"failed", b"cannot ", b"unable to", b"unsupported", b"denied"];
    let has = |text: &[u8], word: &[u8]| memchr::memmem::find(text, word).is_some();
    // A shell's trace quotes messages that were never printed, and systemd only repeats the outcome.
    !text.starts_with(b"+")
        && WORDS.iter().any(|word| has(text, word))
        && !has(header, b"systemd[1]")
        && !has(header, b"init.scope[1]")
}

/// Works out fingerprints, and remembers them: most errors come again with other times and numbers.
#[derive(Default)]
pub(super) struct Fingerprints(HashMap<Vec<u8>, u64>, Vec<u8>);

impl Fingerprints {
    pub(super) fn of(&mut self, body: &[u8]) -> u64 {
        let Self(known, shape) = self;
        shape.clear();
        let start = body[..body.len().min(FOLDED + 1)].iter();
        shape.extend(start.map(|byte| if byte.is_ascii_digit() { b'0' } else { *byte }));
        let found = known.get(shape).copied();
        found.unwrap_or_else(|| *known.entry(shape.clone()).or_insert(fingerprint(shape)))
    }
}

/// Equal for lines that differ only in words with digits: times, addresses, counts and ids.
fn fingerprint(body: &[u8]) -> u64 {
    let mix =
        |hash: u64, value: u64| (hash.rotate_left(5) ^ value).wrapping_mul(0x517c_c1b7_2722_0a95);
    let (mut line, mut word, mut is_variable) = (0, 0, false);
    for byte in body.iter().take(FOLDED) {
        if byte.is_ascii_alphanumeric() || *byte == b'-' {
            word = mix(word, (*byte).into());
            is_variable |= byte.is_ascii_digit();
        } else {
            line = if is_variable || word == 0 { line } else { mix(line, word) };
            (word, is_variable) = (0, false);
        }
    }
    // If the line was cut, its last word is left out: where the cut falls depends on the length of the numbers
    // before it.
    if is_variable || body.len() > FOLDED { line } else { mix(line, word) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_told_from_words() {
        for line in [
            "e0102 03:04:05 a.go:1] x",
            "time=\"t\" level=error msg=x",
            "{\"level\":\"fatal\"}",
            "panic: x",
            "[error] plugin",
            "i0102 03:04:05 a.go:1] error handling x",
            "   error: disk full",
        ] {
            assert!(is_error(line.as_bytes()), "{line}");
        }
        for line in ["i0102 03:04:05 a.go:1] [error] quoted", "level=info msg=\"0 errors\""] {
            assert!(!is_error(line.as_bytes()), "{line}");
        }
    }

    #[test]
    fn variable_parts_are_folded() {
        assert_eq!(
            fingerprint(b"dial 10.0.0.1:443 for web-7f9c-abcde: refused"),
            fingerprint(b"dial 10.1.2.30:80 for web-55d-x: refused")
        );
        assert_ne!(fingerprint(b"dial 10.0.0.1: refused"), fingerprint(b"dial 10.0.0.1: timeout"));
    }
}
