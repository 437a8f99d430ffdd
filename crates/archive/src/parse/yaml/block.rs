//! The fast path: block mappings and sequences as `oc` writes them. `None` means "ask the library".

use serde_json::{Map, Value};

use super::scalar;
use crate::parse::locate::offset_in;
use crate::parse::rows::Rows;

/// What is nested under a key among `unread` is left out, at any depth.
pub(super) fn parse(text: &str, depth: u64, unread: &[&str]) -> Option<Value> {
    // Tabs, other control characters and Unicode's extra line breaks have rules of their own.
    let is_odd = |byte: u8| (byte < b' ' && byte != b'\n') | (byte == 0x7f);
    let odd_char = |c: char| {
        matches!(
            c,
            '\u{80}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
    };
    if text.bytes().fold(false, |odd, byte| odd | is_odd(byte))
        || (!text.is_ascii() && text.contains(odd_char))
    {
        return None;
    }
    let mut lines = Lines::new(text.ends_with('\n').then_some(text)?, unread);
    let first = lines.peek_content()?;
    let value = mapping(&mut lines, first.indent, depth, Place::Root)?;
    lines.peek_content().is_none().then_some(value)
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) indent: usize,
    /// The line from its indent on.
    pub(super) content: &'a str,
    pub(super) whole: &'a str,
}

impl Row<'_> {
    /// Whether it belongs to the value of a key with this indent.
    fn is_under(&self, key: usize) -> bool {
        self.indent > key || (self.indent == key && self.content.starts_with("- "))
    }
}

pub(super) struct Lines<'a> {
    current: Option<Row<'a>>,
    rest: &'a str,
    unread: &'a [&'a str],
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, unread: &'a [&'a str]) -> Self {
        let mut lines = Self { current: None, rest: text, unread };
        lines.advance();
        lines
    }

    pub(super) fn advance(&mut self) {
        self.current = memchr::memchr(b'\n', self.rest.as_bytes()).map(|end| {
            let whole = &self.rest[..end];
            self.rest = &self.rest[end + 1..];
            let indent = whole.bytes().take_while(|byte| *byte == b' ').count();
            Row { indent, content: &whole[indent..], whole }
        });
    }

    pub(super) fn peek(&self) -> Option<Row<'a>> {
        self.current
    }

    /// Steps over blank lines and says how many there were.
    pub(super) fn skip_blank(&mut self) -> usize {
        let mut blank = 0;
        while self.current.is_some_and(|row| row.content.is_empty()) {
            self.advance();
            blank += 1;
        }
        blank
    }

    /// Steps over the value of a key with this indent, without looking at it.
    fn skip_under(&mut self, key: usize) {
        if self.peek_content().is_some_and(|row| row.is_under(key)) {
            let mut rows = Rows::new(self.rest);
            rows.deepest = key;
            let next = rows.find(|(indent, content)| *indent < key || !content.starts_with("- "));
            let start = next.map(|(indent, content)| offset_in(self.rest, content) - indent);
            self.rest = &self.rest[start.unwrap_or(self.rest.len())..];
            self.advance();
        }
    }

    fn peek_content(&mut self) -> Option<Row<'a>> {
        self.skip_blank();
        self.current
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Root,
    Metadata,
    Other,
}

fn mapping(lines: &mut Lines, indent: usize, depth: u64, place: Place) -> Option<Value> {
    let (depth, mut fields) = (depth.checked_sub(1)?, Map::new());
    while let Some(row) = lines.peek_content().filter(|row| row.indent >= indent) {
        let (key, rest) = scalar::key(row.content).filter(|_| row.indent == indent)?;
        lines.advance();
        let value = match (place, key) {
            _ if !rest.is_empty() => scalar::value(rest, lines, indent, depth)?,
            _ if lines.unread.contains(&key) => {
                lines.skip_under(indent);
                continue;
            }
            (Place::Metadata, "managedFields") => {
                skip_sequence(lines, indent)?;
                continue;
            }
            (Place::Root, "metadata") => nested(lines, indent, depth, Place::Metadata)?,
            _ => nested(lines, indent, depth, Place::Other)?,
        };
        if (place, key) != (Place::Metadata, "managedFields") {
            fields.insert(key.to_owned(), value);
        }
    }
    Some(Value::Object(fields))
}

/// The value of a key that has nothing after its colon.
fn nested(lines: &mut Lines, parent: usize, depth: u64, place: Place) -> Option<Value> {
    match lines.peek_content() {
        Some(row) if row.indent >= parent && row.content.starts_with("- ") => {
            sequence(lines, row.indent, depth)
        }
        Some(row) if row.indent > parent => mapping(lines, row.indent, depth, place),
        _ => Some(Value::Null),
    }
}

fn sequence(lines: &mut Lines, indent: usize, depth: u64) -> Option<Value> {
    let (depth, mut items) = (depth.checked_sub(1)?, Vec::new());
    while let Some(row) = lines.peek_content().filter(|row| row.indent == indent) {
        let Some(content) = row.content.strip_prefix("- ") else { break };
        items.push(if scalar::key(content).is_some() {
            lines.current = Some(Row { indent: indent + 2, content, ..row });
            mapping(lines, indent + 2, depth, Place::Other)?
        } else {
            lines.advance();
            scalar::value(content, lines, indent, depth)?
        });
    }
    Some(Value::Array(items))
}

fn skip_sequence(lines: &mut Lines, parent: usize) -> Option<()> {
    while let Some(row) = lines.peek_content().filter(|row| row.is_under(parent)) {
        // A quote or bracket left open could swallow the lines after the block.
        (!may_open(row.content)).then_some(())?;
        lines.advance();
    }
    Some(())
}

/// Whether a quote or bracket may be left open in this line. One opens only at the start of a word.
fn may_open(line: &str) -> bool {
    let before_time = || {
        let (key, time) = line.strip_suffix("Z\"")?.split_once(": \"")?;
        (!time.contains(['"', '\\'])).then_some(key)
    };
    let rest = line.strip_suffix(": {}").or_else(before_time).unwrap_or(line);
    let opens = |byte: &u8| matches!(byte, b'"' | b'\'' | b'[' | b'{');
    let rest = rest.as_bytes();
    rest.first().is_some_and(opens)
        || rest.windows(2).any(|pair| pair[0] == b' ' && opens(&pair[1]))
}
