//! Keys and scalars for the fast path. `None` means "ask the library".

use serde_json::{Map, Value};

use super::block::Lines;

/// YAML allows a key on one line no more than 1024 characters.
const LONGEST_KEY: usize = 1000;

/// Splits `key: rest`.
pub(super) fn key(content: &str) -> Option<(&str, &str)> {
    let bytes = content.as_bytes();
    let (key, rest) = match *bytes.first()? {
        b'"' => {
            let (key, rest) = content[1..].split_once('"')?;
            (Some(key).filter(|key| !key.contains('\\'))?, rest.strip_prefix(':')?)
        }
        first if first.is_ascii_alphanumeric() || b"_/$".contains(&first) || is_dotted(bytes) => {
            let colon = memchr::memchr_iter(b':', bytes)
                .find(|at| matches!(bytes.get(at + 1), None | Some(b' ')))?;
            let key =
                Some(&content[..colon]).filter(|key| !key.ends_with(' ') && !key.contains('#'))?;
            (key, &content[colon + 1..])
        }
        _ => return None,
    };
    (key.len() < LONGEST_KEY && (rest.is_empty() || rest.starts_with(' ')))
        .then(|| (key, rest.trim_start_matches(' ')))
}

/// Starts with a dot, but is not the `...` that ends a document.
fn is_dotted(bytes: &[u8]) -> bool {
    bytes.starts_with(b".") && !bytes.starts_with(b"...")
}

/// The value that starts with `first` and goes on in the lines indented beyond `parent`.
pub(super) fn value(first: &str, lines: &mut Lines, parent: usize, depth: u64) -> Option<Value> {
    match first.as_bytes() {
        b"{}" => (depth > 0).then(|| Value::Object(Map::new())),
        b"[]" => (depth > 0).then(|| Value::Array(Vec::new())),
        [quote @ (b'"' | b'\''), ..] => {
            quoted(&first[1..], *quote, lines, parent).map(Value::String)
        }
        [b'|', header @ ..] => literal(header, lines, parent).map(Value::String),
        [] | [b'-' | b'?' | b':'] | [b'-' | b'?' | b':', b' ', ..] => None,
        [start, ..] if b" ,[]{}#&*!>%@`".contains(start) => None,
        _ => resolve(plain(first, lines, parent)?),
    }
}

fn plain(first: &str, lines: &mut Lines, parent: usize) -> Option<String> {
    fn checked(line: &str) -> Option<&str> {
        let (line, bytes) = (line.trim_end_matches(' '), line.as_bytes());
        let is_syntax = |at: usize| match bytes[at] {
            b':' => matches!(bytes.get(at + 1), None | Some(b' ')),
            _ => at == 0 || bytes[at - 1] == b' ',
        };
        (!memchr::memchr2_iter(b':', b'#', bytes).any(is_syntax)).then_some(line)
    }
    let mut text = checked(first)?.to_owned();
    loop {
        let blank = lines.skip_blank();
        let Some(row) = lines.peek().filter(|row| row.indent > parent) else { return Some(text) };
        fold(&mut text, blank);
        text.push_str(checked(row.content)?);
        lines.advance();
    }
}

/// A line break becomes a space, unless blank lines follow it.
fn fold(text: &mut String, blank: usize) {
    if blank == 0 { text.push(' ') } else { text.extend(std::iter::repeat_n('\n', blank)) }
}

fn resolve(text: String) -> Option<Value> {
    let digits = text.strip_prefix('-').unwrap_or(&text);
    let may_be_number = text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
        && text.bytes().all(|byte| byte.is_ascii_hexdigit() || b"+-._xXoOiInN".contains(&byte))
        && text.bytes().filter(|byte| *byte == b'.').count() < 2
        && text.bytes().filter(|byte| *byte == b'-').count() < 3
        && !is_hash(&text);
    Some(match text.as_str() {
        "null" | "Null" | "NULL" | "~" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        "0" => 0.into(),
        _ if !may_be_number => Value::String(text),
        _ if !digits.starts_with(['0', '+', '-']) && text.parse::<i64>().is_ok() => {
            text.parse::<i64>().ok()?.into()
        }
        _ => yaml_serde::from_str::<[Value; 1]>(&format!("- {text}")).ok().map(|[value]| value)?,
    })
}

/// Hexadecimal digits that no number is written with: `7d9c5b`, but not `1e3` or `0b1`.
fn is_hash(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
        && text.bytes().any(|byte| matches!(byte, b'a' | b'c' | b'd' | b'f'))
}

fn quoted(first: &str, quote: u8, lines: &mut Lines, parent: usize) -> Option<String> {
    let escape = if quote == b'"' { b'\\' } else { quote };
    let (mut text, mut rest) = (String::new(), first);
    loop {
        let escaped_break = match memchr::memchr2(quote, escape, rest.as_bytes()) {
            None => {
                text.push_str(rest.trim_end_matches(' '));
                false
            }
            Some(at) => {
                text.push_str(&rest[..at]);
                let (found, after) = (rest.as_bytes()[at], &rest[at + 1..]);
                let (character, length) = match found {
                    b'\\' if after.is_empty() => (None, 0),
                    b'\\' => {
                        unescape(after).map(|(character, length)| (Some(character), length))?
                    }
                    b'\'' if after.starts_with('\'') => (Some('\''), 1),
                    _ => return after.is_empty().then_some(text),
                };
                if let Some(character) = character {
                    text.push(character);
                    rest = &after[length..];
                    continue;
                }
                true
            }
        };
        match (escaped_break, lines.skip_blank()) {
            (true, 0) => {}
            (true, _) => return None,
            (false, blank) => fold(&mut text, blank),
        }
        // Go closes a quote at the margin after a final line break.
        rest = lines.peek().filter(|row| row.indent > parent || row.content == "'")?.content;
        lines.advance();
    }
}

/// The character that a backslash before `text` stands for, and the bytes of `text` that this takes.
fn unescape(text: &str) -> Option<(char, usize)> {
    let hex = |length: usize| {
        let digits = text
            .get(1..=length)
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, length + 1))
    };
    match text.as_bytes()[0] {
        b'n' => Some(('\n', 1)),
        b't' => Some(('\t', 1)),
        b'r' => Some(('\r', 1)),
        b'e' => Some(('\x1b', 1)),
        byte @ (b'"' | b'\\' | b' ' | b'/') => Some((byte.into(), 1)),
        b'x' => hex(2),
        b'u' => hex(4),
        b'U' => hex(8),
        _ => None,
    }
}

fn literal(header: &[u8], lines: &mut Lines, parent: usize) -> Option<String> {
    let (indent, chomping) = match header {
        [digit @ b'1'..=b'9', chomping @ ..] => (parent + usize::from(digit - b'0'), chomping),
        _ => (
            lines.peek().filter(|row| row.indent > parent && !row.content.is_empty())?.indent,
            header,
        ),
    };
    let mut text = String::new();
    while let Some(row) = lines.peek().filter(|row| row.indent >= indent || row.content.is_empty())
    {
        text.push_str(row.whole.get(indent..).unwrap_or(""));
        text.push('\n');
        lines.advance();
    }
    let length = text.trim_end_matches('\n').len();
    match chomping {
        b"" => text.truncate(if length == 0 { 0 } else { length + 1 }),
        b"-" => text.truncate(length),
        b"+" => {}
        _ => return None,
    }
    Some(text)
}
