//! Makes text from an archive safe to paste into a ticket or print to a terminal.
//!
//! A secret is known by the name in front of it, by its place in an address, or by its own shape.
//! [`find`] is the one place that decides; everything here masks what it finds.

mod addresses;
mod names;
mod shapes;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use serde_json::Value;

const MASK: &str = "[redacted]";
/// Each known value costs a search of the text.
const MOST_KNOWN: usize = 200;

/// `text` without secrets, and [`printable`].
pub fn scrub(text: &str) -> Cow<'_, str> {
    match masked(text) {
        Cow::Borrowed(text) => printable(text),
        Cow::Owned(text) => printable(&text).into_owned().into(),
    }
}

/// `text` without secrets or colour codes. Line breaks and other control characters stay.
pub fn masked(text: &str) -> Cow<'_, str> {
    let text = without_colors(text);
    let mut places = find(&text);
    if places.is_empty() {
        return text;
    }
    let mut known = KnownSecrets::default();
    known.add(&text, &places);
    places.extend(known.places(&text));
    mask(&text, places).into()
}

/// Masks the secrets in a parsed object: by their fields' names, inside its strings, and all of a Secret's data.
pub fn mask_object(object: &mut Value) {
    if object["kind"] == "Secret" {
        for section in ["data", "stringData"] {
            let values = object.get_mut(section).and_then(Value::as_object_mut);
            values.into_iter().flat_map(|data| data.values_mut()).for_each(|v| *v = MASK.into());
        }
        // `oc apply` keeps a second copy of the data here.
        let applied = "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration";
        object.pointer_mut(applied).into_iter().for_each(|copy| *copy = MASK.into());
    }
    match object {
        Value::String(text) => {
            if let Cow::Owned(clean) = masked(text) {
                *text = clean;
            }
        }
        Value::Array(items) => {
            let mut flag = String::new();
            for item in items {
                let own = item.as_str().filter(|text| text.starts_with('-') && !text.contains('='));
                let before = std::mem::replace(&mut flag, own.unwrap_or("").to_owned());
                mask_field(if flag.is_empty() { &before } else { "" }, item);
            }
        }
        Value::Object(fields) => {
            let variable = fields.get("name").and_then(Value::as_str).unwrap_or("").to_owned();
            for (name, value) in fields {
                mask_field(if name == "value" { &variable } else { name }, value);
            }
        }
        _ => {}
    }
}

fn mask_field(name: &str, value: &mut Value) {
    match value.as_str() {
        Some(text) if names::holds_secret(name, text) => *value = MASK.into(),
        _ => mask_object(value),
    }
}

/// Where the secrets of `text` are. The places may overlap.
fn find(text: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    names::find(text, &mut places);
    addresses::find(text, &mut places);
    shapes::find(text, &mut places);
    places
}

/// Keeps the line breaks, so that line numbers still hold.
fn mask(text: &str, mut places: Vec<Range<usize>>) -> String {
    places.sort_by_key(|place| place.start);
    let (mut clean, mut done) = (String::with_capacity(text.len()), 0);
    for place in places {
        if place.start > done || clean.is_empty() {
            clean.push_str(text.get(done..place.start).unwrap_or(""));
            clean.push_str(MASK);
        }
        let hidden = text.get(done.max(place.start)..place.end).unwrap_or("");
        clean.extend(hidden.matches('\n'));
        done = done.max(place.end);
    }
    clean + text.get(done..).unwrap_or("")
}

/// Values that were found to be secret in one place, to be masked where nothing gives them away.
#[derive(Debug, Default)]
pub(crate) struct KnownSecrets(BTreeSet<String>);

impl KnownSecrets {
    pub(crate) fn learn(&mut self, text: &str) {
        let text = without_colors(text);
        self.add(&text, &find(&text));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Masks them in every string of `tree`.
    pub(crate) fn mask_in(&self, tree: &mut Value) {
        match tree {
            // A password that looks like a piece of a time must not make the report invalid.
            Value::String(text) if text.parse::<jiff::Timestamp>().is_ok() => {}
            Value::String(text) => *text = mask(text, self.places(text).collect()),
            Value::Array(items) => items.iter_mut().for_each(|item| self.mask_in(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.mask_in(field)),
            _ => {}
        }
    }

    fn add(&mut self, text: &str, places: &[Range<usize>]) {
        let values = places.iter().filter_map(|place| text.get(place.clone()));
        // A parser of URLs cuts a password at these marks, and quotes the piece in its error.
        let pieces = values.flat_map(|value| [Some(value), value.split(['#', '?', '/']).next()]);
        // A password such as `admin` or `8080` would take every innocent use of the word with it.
        let is_distinct = |value: &&str| {
            value.len() >= 4
                && !names::is_plain_word(value)
                && (value.len() >= 8 || value.parse::<f64>().is_err())
                && !value.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte))
                && !value.contains(MASK)
        };
        let room = MOST_KNOWN.saturating_sub(self.0.len());
        self.0.extend(pieces.flatten().filter(is_distinct).take(room).map(str::to_owned));
    }

    fn places<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let found = self.0.iter().flat_map(move |value| text.match_indices(value.as_str()));
        found.map(|(at, value)| at..at + value.len()).filter(|place| {
            let is_inside_a_word = text[..place.start].ends_with(char::is_alphanumeric)
                || text[place.end..].starts_with(char::is_alphanumeric);
            place.len() >= 8 || !is_inside_a_word
        })
    }
}

/// Neighbouring lines without secrets, of which some are known only by the lines around them.
/// `own` is the position of the one that is the evidence.
pub(crate) fn masked_lines(lines: &[&str], own: usize) -> Vec<String> {
    let mut lines: Vec<String> = masked(&lines.join("\n")).split('\n').map(str::to_owned).collect();
    // The line before the first is not at hand, so a value with which that one starts may be anything.
    if let Some(first) = lines.first_mut() {
        let word = first.split_whitespace().next().unwrap_or("");
        let value = word.trim_matches(['"', '\'', '\\', ',', '}']);
        let is_token = value.len() >= 6
            && value.chars().all(|c| c.is_ascii_alphanumeric() || "+=_~-".contains(c));
        if is_token
            && first.starts_with(' ')
            && value.contains(|c: char| c.is_ascii_digit())
            && value.contains(char::is_uppercase)
        {
            *first = first.replacen(value, MASK, 1);
        }
    }
    for (_, line) in lines.iter_mut().enumerate().filter(|(position, _)| *position != own) {
        // This may be an environment variable's value. Its name may be outside the excerpt, or may not look
        // secret.
        let field =
            ["value: ", "\"value\": "].iter().find_map(|key| line.trim_start().strip_prefix(key));
        if let Some(length) = field.map(str::len) {
            line.replace_range(line.len() - length.., MASK);
        }
    }
    lines
}

/// Colour codes, also as YAML or JSON escapes them, could hide a secret's shape.
fn without_colors(text: &str) -> Cow<'_, str> {
    static COLOR: LazyLock<Option<regex::Regex>> =
        LazyLock::new(|| regex::Regex::new(r"(\x1b|\\+(e|u001[bB]|x1[bB]))\[[0-9;]*m").ok());
    let has_hint = memchr::memchr_iter(b'[', text.as_bytes())
        .any(|at| ["\x1b", "\\e", "1b", "1B"].iter().any(|hint| text[..at].ends_with(hint)));
    match has_hint.then(|| COLOR.as_ref()).flatten() {
        Some(color) => color.replace_all(text, ""),
        None => text.into(),
    }
}

/// `text` on one line, with nothing that a terminal would act on or that reorders what is shown.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_plain_ascii = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain_ascii || !text.contains(is_unsafe) {
        return text.into();
    }
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_unsafe(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(replace).collect::<String>().into()
}

/// Scrubbed, trimmed and at most `most` characters. Scrubbing comes first: a cut could disguise a secret.
pub(crate) fn quoted(text: &str, most: usize) -> String {
    quoted_around(text, "", most)
}

/// The same, keeping `phrase` in view.
pub(crate) fn quoted_around(text: &str, phrase: &str, most: usize) -> String {
    let text = scrub(text);
    let characters: Vec<char> = text.trim().chars().collect();
    if characters.len() <= most {
        return characters.into_iter().collect();
    }
    let position = text.trim().find(phrase).map_or(0, |at| text.trim()[..at].chars().count());
    let start = if position < most * 2 / 3 {
        0
    } else {
        (position - most / 3).min(characters.len() - most)
    };
    let ellipsis = |is_cut: bool| is_cut.then_some('…');
    ellipsis(start > 0)
        .into_iter()
        .chain(characters[start..start + most].iter().copied())
        .chain(ellipsis(start + most < characters.len()))
        .collect()
}
