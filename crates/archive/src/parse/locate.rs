//! Finds the line of a field. Parsers give no positions, so this runs only for evidence.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;
use serde_json::value::RawValue;

/// Lines kept on each side of a quoted one.
pub(crate) const CONTEXT: usize = 2;
/// Bytes kept of a line, on each side of the part that matters.
pub(crate) const REACH: usize = 2048;

/// A line of a file, with the lines around it. The text is as found: it may hold secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its number, counted from 1.
    pub number: u64,
    /// Its text; of a very long line, the part that matters.
    pub text: String,
    /// Up to two lines before it.
    pub before: Vec<String>,
    /// Up to two lines after it.
    pub after: Vec<String>,
}

impl Line {
    pub(crate) fn bare(number: u64, text: &str) -> Self {
        Self { number, text: text.to_owned(), ..Self::default() }
    }

    /// The line of `text` that holds the byte at `offset`.
    pub(crate) fn around(text: &[u8], offset: usize, number: u64) -> Self {
        let Range { start, end } = line_at(text, offset);
        let head = |line: &[u8]| lossy(&line[..line.len().min(REACH / 2)]);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let mut rest = &text[..start];
        while let Some((_, lines)) = rest.split_last().filter(|_| before.len() < CONTEXT) {
            rest = &lines[..memchr::memrchr(b'\n', lines).map_or(0, |at| at + 1)];
            before.push(head(&lines[rest.len()..]));
        }
        rest = text[end..].strip_suffix(b"\n").unwrap_or(&text[end..]);
        while let Some((_, lines)) = rest.split_first().filter(|_| after.len() < CONTEXT) {
            let (line, later) = lines.split_at(memchr::memchr(b'\n', lines).unwrap_or(lines.len()));
            after.push(head(line));
            rest = later;
        }
        before.reverse();
        Self { before, after, ..Self::alone(text, offset, number) }
    }

    /// The same without the lines around it.
    pub(crate) fn alone(text: &[u8], offset: usize, number: u64) -> Self {
        let Range { start, end } = line_at(text, offset);
        let shown = &text[start.max(offset.saturating_sub(REACH))..end.min(offset + REACH)];
        Self { number, text: lossy(shown), ..Self::default() }
    }
}

pub(crate) fn line_at(text: &[u8], offset: usize) -> Range<usize> {
    let start = memchr::memrchr(b'\n', &text[..offset]).map_or(0, |at| at + 1);
    start..memchr::memchr(b'\n', &text[offset..]).map_or(text.len(), |at| offset + at)
}

pub(crate) fn lossy(line: &[u8]) -> String {
    super::encoding::text(line.strip_suffix(b"\r").unwrap_or(line)).into_owned()
}

pub(crate) fn newlines(text: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', text).count() as u64
}

/// Each key of a dotted path with its value. The first key that is absent ends the walk with null.
pub(crate) fn walk<'p, 'v>(
    mut value: &'v Value,
    mut rest: &'p str,
) -> impl Iterator<Item = (&'p str, &'v Value)> {
    let child = |value: &'v Value, key: &str| match value {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        _ => value.get(key),
    };
    std::iter::from_fn(move || {
        let mut ends = rest
            .bytes()
            .enumerate()
            .filter(|(_, byte)| *byte == b'.')
            .map(|(at, _)| at)
            .chain([rest.len()]);
        let (end, next) = ends
            .find_map(|end| Some((end, child(value, &rest[..end])?)))
            .unwrap_or((rest.len(), &Value::Null));
        let step = (!rest.is_empty()).then_some((&rest[..end], next));
        (value, rest) = (next, rest.get(end + 1..).unwrap_or(""));
        step
    })
}

/// The offset of `part`, which is a slice of `whole`.
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

pub(crate) fn in_yaml(text: &str, first_line: u64, keys: &[&str], phrase: Option<&str>) -> Line {
    let mut span = text;
    for key in keys {
        match yaml_child(text, span, key) {
            Some(child) => span = child,
            None => break,
        }
    }
    quote(text, first_line, span, phrase)
}

/// The text of one entry of the block mapping or sequence in `span`.
fn yaml_child<'a>(text: &'a str, span: &'a str, key: &str) -> Option<&'a str> {
    let start = offset_in(text, span);
    let mut rows = span
        .split_inclusive('\n')
        .filter(|row| !row.trim().is_empty() && !row.trim().starts_with('#'))
        .peekable();
    // Below the top, a span opens with its own key, or with a dash that the first child shares.
    let is_top = span.len() == text.len();
    let own_dash = !is_top && rows.peek()?.starts_with('-');
    if !is_top && !own_dash {
        rows.next();
    }
    let column_of = |at: usize| at - text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let starts = rows.enumerate().map(|(index, row)| {
        let content = if own_dash && index == 0 { &row[1..] } else { row }.trim_start();
        (offset_in(text, content), content)
    });
    let starts: Vec<(usize, &str)> = starts.collect();
    let (first, first_content) = *starts.first()?;
    let (column, is_sequence) = (column_of(first), first_content.starts_with("- "));
    let entries: Vec<_> = starts
        .iter()
        .filter(|(at, row)| column_of(*at) == column && row.starts_with("- ") == is_sequence)
        .collect();
    let index = match is_sequence {
        true => key.parse().ok()?,
        false => entries.iter().position(|(_, row)| {
            let rest = row.trim_start_matches(['"', '\'']).strip_prefix(key);
            rest.is_some_and(|rest| rest.trim_start_matches(['"', '\'']).starts_with(':'))
        })?,
    };
    let end = entries.get(index + 1).map_or(start + span.len(), |(at, _)| *at);
    Some(&text[entries.get(index)?.0..end])
}

pub(crate) fn in_json(text: &str, first_line: u64, keys: &[&str], phrase: Option<&str>) -> Line {
    fn child<'a>(span: &'a str, key: &str) -> Option<&'a str> {
        let raw = match span.starts_with('[') {
            true => *serde_json::from_str::<Vec<&RawValue>>(span)
                .ok()?
                .get(key.parse::<usize>().ok()?)?,
            false => {
                let fields: BTreeMap<String, &RawValue> = serde_json::from_str(span).ok()?;
                // Objects that were printed from Go's structs have their keys in capitals.
                let alike = || fields.iter().find(|(own, _)| own.eq_ignore_ascii_case(key));
                *fields.get_key_value(key).or_else(alike)?.1
            }
        };
        Some(raw.get())
    }
    let span = keys
        .iter()
        .try_fold(text, |span, key| child(span, key).ok_or(span))
        .unwrap_or_else(|span| span);
    let mut line = quote(text, first_line, span, phrase);
    if !text.contains('\n') && span.len() < text.len() {
        // A whole object on one line: show the field, not its neighbours.
        let at = offset_in(text, span);
        let start = text[..at].rfind([',', '{']).map_or(0, |at| at + 1);
        line.text = lossy(&text.as_bytes()[start..(at + span.len()).min(start + 2 * REACH)]);
    }
    line
}

pub(crate) fn in_quotes(lines: &[Line], phrase: Option<&str>) -> Line {
    let found =
        word_prefixes(phrase).find_map(|part| lines.iter().find(|line| line.text.contains(part)));
    found.or(lines.first()).cloned().unwrap_or_default()
}

fn quote(text: &str, first_line: u64, span: &str, phrase: Option<&str>) -> Line {
    let blank = span.len() - span.trim_start().len();
    let within = word_prefixes(phrase).find_map(|part| span.find(part)).unwrap_or(blank);
    let offset = offset_in(text, span) + within;
    Line::around(text.as_bytes(), offset, first_line + newlines(&text.as_bytes()[..offset]))
}

/// The phrase and ever shorter starts of it, because folding and escaping break long ones.
fn word_prefixes(phrase: Option<&str>) -> impl Iterator<Item = &str> {
    let phrase = phrase.unwrap_or("");
    let ends = phrase
        .match_indices([' ', '"', '\'', '\n'])
        .map(|(at, _)| at)
        .chain([phrase.len()])
        .take(12);
    ends.filter(|end| *end > 0).map(|end| &phrase[..end]).collect::<Vec<_>>().into_iter().rev()
}

#[cfg(test)]
mod tests {
    use super::*;

    const YAML: &str = "kind: Node\nstatus:\n  conditions:\n  - message: one\n    type: A\n  - message: first part\n      second part\n    type: B\n  phase: Up\n";

    #[test]
    fn yaml_fields_lead_to_their_lines() {
        let number = |keys: &[&str], phrase| in_yaml(YAML, 10, keys, phrase).number;
        assert_eq!(number(&["status", "phase"], None), 18);
        assert_eq!(number(&["status", "conditions", "0", "message"], None), 13);
        assert_eq!(number(&["status", "conditions", "1", "type"], None), 17);
        assert_eq!(
            number(&["status", "conditions", "1", "message"], Some("second part and more")),
            16
        );
        assert_eq!(number(&["status", "absent"], None), 11);
    }

    #[test]
    fn json_fields_lead_to_their_lines() {
        let line = in_json("{\n \"a\": [\n  1,\n  {\"b\": 2}\n ]\n}", 1, &["a", "1", "b"], None);
        assert_eq!((line.number, line.text.as_str(), line.after.len()), (4, "  {\"b\": 2}", 2));
        assert_eq!(in_json(r#"{"a":1,"b":"x","c":2}"#, 1, &["b"], None).text, r#""b":"x""#);
    }

    #[test]
    fn keys_may_hold_dots() {
        let value = serde_json::json!({"data": {"tls.crt": "x"}});
        assert_eq!(walk(&value, "data.tls.crt").last().unwrap().1, "x");
    }
}
