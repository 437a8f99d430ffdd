//! Secrets that the name of a key, variable, tag or flag gives away, whatever the syntax.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

/// Every name that [`Name::of`] knows holds one of these.
const STEMS: [&str; 10] =
    ["pass", "pwd", "secret", "token", "key", "auth", "cred", "sig", "cookie", "dockerc"];
const KEY_SORTS: &str = "api access secret private account client shared master encryption license \
    routing service integration signing session subscription admin";
const SECRET_SORTS: &str = "client http cookie session credential app api shared jwt chap consumer";
/// Values that say that there is none.
const NO_VALUES: &str = "true false nil null none yes no on off required redacted";
/// Errors are chained with colons, so these follow `password:` without being one.
const ERROR_WORDS: &str = "a an bad cannot configmap context could couldn't dial empty eof error \
    expected failed field get invalid key missing must not open permission post read secret secrets \
    stat the unable unauthorized unexpected unknown";
const LONGEST_NAME: usize = 100;

/// What a name says about its value.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    /// It is secret: `password`, `clientSecret`.
    Password,
    /// It is secret, but the word is common in prose: `token`, `auth`.
    Token,
    /// It is secret unless it names an object: `secret`, `pullSecret`.
    Reference,
    /// An HTTP header, whose value has several words.
    Header,
}

impl Name {
    fn of(name: &str) -> Option<Self> {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (rest, last) = last_word(name);
        let sort = last_word(rest).1;
        let ends = |words: &str| {
            words.split(' ').any(|word| {
                let start = last.len().checked_sub(word.len());
                start
                    .and_then(|at| last.get(at..))
                    .is_some_and(|end| end.eq_ignore_ascii_case(word))
            })
        };
        let is = |words: &str| is_among(last, words);
        Some(match () {
            () if ends("password passwd passphrase dockerconfigjson storepass keypass") => {
                // An identity provider's `htpasswd` is a section or a file.
                if is("htpasswd") { Self::Reference } else { Self::Password }
            }
            () if is("apikey accesskey secretkey privatekey clientsecret") => Self::Password,
            () if is("key") && is_among(sort, KEY_SORTS) => Self::Token,
            () if is("secret") && is_among(sort, SECRET_SORTS) => Self::Password,
            () if is("data") && is_among(sort, "key") => Self::Password,
            () if is("pass pwd auth creds dockercfg") || ends("token") => Self::Token,
            () if is("sig") || (is("signature") && is_among(sort, "amz goog")) => Self::Token,
            () if is("authorization cookie") => Self::Header,
            () if is("secret credential credentials") => Self::Reference,
            () => return None,
        })
    }

    fn hides(self, value: &str) -> bool {
        let is_placeholder = value.starts_with("[redacted")
            || ["$(", "${", "{{", "%(", "%s"].iter().any(|start| value.starts_with(start))
            || (value.starts_with('<') && value.contains('>'))
            || value.strip_prefix('$').is_some_and(is_variable)
            || !value.contains(char::is_alphanumeric)
            || is_among(value, NO_VALUES);
        let is_path = value.starts_with('/') && is_object_name(&value[1..]);
        let is_harmless = match self {
            Self::Password => false,
            Self::Token | Self::Header => value.len() < 4 || value.starts_with("http"),
            Self::Reference => is_object_name(value) || is_plain_word(value),
        };
        !(is_placeholder || is_path || is_harmless)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Splits `a_b`, `a-b`, `a.b` and `aB` before the last word.
fn last_word(name: &str) -> (&str, &str) {
    let name = name.trim_end_matches(['_', '-', '.']);
    let bytes = name.as_bytes();
    let starts_word = |at: &usize| {
        let (before, own) = (bytes[at - 1], bytes[*at]);
        let starts_lower_case = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        matches!(before, b'_' | b'-' | b'.')
            || (own.is_ascii_uppercase() && (!before.is_ascii_uppercase() || starts_lower_case))
    };
    name.split_at((1..bytes.len()).rev().find(starts_word).unwrap_or(0))
}

pub(super) fn is_plain_word(value: &str) -> bool {
    let word = value.trim_end_matches('.');
    word.len() < 16
        && (word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte == b'\'')
            || word.bytes().all(|byte| byte.is_ascii_uppercase()))
}

fn is_variable(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
}

/// Such as `openshift-config/pull-secret`, but no UUID.
fn is_object_name(value: &str) -> bool {
    value.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.' | b'/' | b'_'))
        && value.contains(['-', '.', '/'])
        && value.contains(|c| matches!(c, 'g'..='z'))
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.')
}

/// Whether a field called `name` is secret when it holds `value`.
pub(super) fn holds_secret(name: &str, value: &str) -> bool {
    // The key of a label or annotation says what the object is, as in `auth.openshift.io/token`.
    !name.contains('/') && Name::of(name).is_some_and(|name| name.hides(value))
}

pub(super) fn find(text: &str, places: &mut Vec<Range<usize>>) {
    static FINDER: LazyLock<Option<AhoCorasick>> =
        LazyLock::new(|| AhoCorasick::builder().ascii_case_insensitive(true).build(STEMS).ok());
    // If the search cannot be built, everything counts as secret.
    let Some(finder) = &*FINDER else { return places.push(0..text.len()) };
    let (bytes, mut done) = (text.as_bytes(), 0);
    for stem in finder.find_iter(text) {
        if stem.start() < done {
            continue;
        }
        let before = bytes[..stem.start()].iter().rev().take(LONGEST_NAME);
        let start = stem.start() - before.take_while(|byte| is_in_name(**byte)).count();
        done =
            stem.end() + bytes[stem.end()..].iter().take_while(|byte| is_in_name(**byte)).count();
        if let Some(place) = value_of(text, start..done) {
            done = place.end;
            places.push(place);
        }
    }
}

/// What stands between a name and its value.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Equals,
    Colon,
    Tag,
    /// A space or a comma after a flag.
    Flag,
}

fn value_of(text: &str, place: Range<usize>) -> Option<Range<usize>> {
    let (before, word, after) = (&text[..place.start], &text[place.clone()], &text[place.end..]);
    let name = Name::of(word)?;
    let (link, rest) = link(before, word, after)?;
    let (value, is_quoted) = match quoted(rest) {
        Some(value) => (value, true),
        None if link == Link::Tag => (prefix(rest, |c| c == '<' || c == '\n'), true),
        None if name == Name::Header => (prefix(rest, |c| "\"'\\\n]".contains(c)), false),
        None if link == Link::Colon && name == Name::Password && is_whole_field(before, rest) => {
            (prefix(rest, |c| c == '\n').trim_end(), false)
        }
        None => (bare(rest, link), false),
    };
    let is_prose = !is_quoted
        && match (link, name) {
            _ if value.ends_with(':') || value.starts_with("map[") => true,
            // Go prints a nested struct as `Name:&Type{`.
            (Link::Colon, _) if value.starts_with('&') || is_struct(value) => true,
            (_, Name::Header) => !is_credentials(value),
            (Link::Colon, Name::Password) => is_among(prefix(value, |c| c == ' '), ERROR_WORDS),
            (Link::Colon, _) => {
                is_plain_word(value)
                    || before.ends_with('/')
                    || is_object_name(value)
                    || is_error_code(before, value, rest)
            }
            (Link::Flag, _) => {
                value.starts_with('-') || is_among(value, "flag is or and to option")
            }
            (Link::Equals | Link::Tag, _) => false,
        };
    let is_folder = word.ends_with("PWD") && value.starts_with('/');
    let start = value.as_ptr().addr() - text.as_ptr().addr();
    (!is_prose && !is_folder && name.hides(value)).then(|| start..start + value.len())
}

/// The link after the name `word`, and the text from its value on.
fn link<'t>(before: &str, word: &str, after: &'t str) -> Option<(Link, &'t str)> {
    if before.ends_with('<') {
        let rest = after.strip_prefix('>')?;
        return prefix(rest, |c| c == '\n').contains("</").then_some((Link::Tag, rest));
    }
    let closed = after.trim_start_matches('\\').strip_prefix(['"', '\'']).unwrap_or(after);
    let spaced = closed.trim_start_matches([' ', '\t']);
    if let Some(rest) = ["=>", ":=", "="].iter().find_map(|mark| spaced.strip_prefix(mark)) {
        // In `password= user=bob` the value is empty.
        let is_padded = spaced.len() < closed.len();
        return Some((Link::Equals, if is_padded { past_gap(rest) } else { rest }));
    }
    if let Some(rest) = spaced.strip_prefix(':') {
        let block =
            [" |-\n", " |\n", " >-\n", " >\n"].iter().find_map(|mark| rest.strip_prefix(mark));
        let rest = past_gap(block.unwrap_or(rest));
        return (!rest.starts_with(['{', '[']) && !rest.starts_with("- "))
            .then_some((Link::Colon, rest));
    }
    let next = past_gap(closed.strip_prefix(',').unwrap_or(closed));
    if word.starts_with('-') {
        let is_apart = closed.starts_with(char::is_whitespace) || closed.len() < after.len();
        let next = next.strip_prefix("- ").unwrap_or(next);
        return (is_apart && next.len() < closed.len()).then_some((Link::Flag, next));
    }
    // An environment variable: `name: DB_PASSWORD`, and then `value: …`.
    let field = next.trim_start_matches(['"', '\'', '\\']);
    let rest = field.strip_prefix("value").or(field.strip_prefix("Value"))?;
    let rest = rest.trim_start_matches(['"', '\'', '\\']).strip_prefix(':')?;
    Some((Link::Colon, rest.trim_start_matches(' ')))
}

/// Skips spaces and line breaks, whether real, escaped or folded by YAML.
fn past_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let unescaped = text.trim_start_matches('\\');
        match unescaped.strip_prefix(['n', ' ', '\n']) {
            Some(rest) if unescaped.len() < text.len() => text = rest,
            _ => return text,
        }
    }
}

fn prefix(text: &str, is_end: impl Fn(char) -> bool) -> &str {
    &text[..text.find(is_end).unwrap_or(text.len())]
}

/// What is inside the quotes with which `text` starts, at any depth of escaping.
fn quoted(text: &str) -> Option<&str> {
    let escapes = text.len() - text.trim_start_matches('\\').len();
    let quote = text[escapes..].chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let inner = &text[escapes + 1..];
    // Inside single quotes, YAML doubles them.
    let is_doubled = quote == '\''
        && inner.strip_prefix('\'').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let inner = if is_doubled { &inner[1..] } else { inner };
    let end = inner.match_indices([quote, '\n']).find_map(|(at, mark)| {
        let own = at - inner[..at].trim_end_matches('\\').len();
        (mark == "\n" || own <= escapes).then_some(at - own)
    });
    Some(&inner[..end.unwrap_or(inner.len())])
}

/// A value without quotes. A separator ends it only if another pair follows, since passwords hold them too.
fn bare(text: &str, link: Link) -> &str {
    let word = prefix(text, |c| c.is_whitespace() || "\"'\\".contains(c));
    let next_pair = word.match_indices([',', ';', '&']).find(|(at, _)| {
        let rest = &word[at + 1..];
        let name = prefix(rest, |c| !u8::try_from(c).is_ok_and(is_in_name));
        let mark = if link == Link::Colon { ':' } else { '=' };
        !name.is_empty() && rest[name.len()..].starts_with(mark)
    });
    let value = &word[..next_pair.map_or(word.len(), |(at, _)| at)];
    let closes_own = value.ends_with("[redacted]");
    if closes_own { value } else { value.trim_end_matches([',', ';', '}', ']', ')']) }
}

/// Whether this is an indented line of YAML, on which the value runs to the end.
fn is_whole_field(before: &str, rest: &str) -> bool {
    let unindented = before.trim_end_matches(' ');
    unindented.len() < before.len()
        && (unindented.is_empty() || unindented.ends_with('\n'))
        && !prefix(rest, |c| c == '\n').contains(':')
}

/// As in `failed to get token: AccessDenied`: only letters, amid a sentence.
fn is_error_code(before: &str, value: &str, from_value: &str) -> bool {
    let word = value.trim_end_matches('.');
    let follows_word =
        before.strip_suffix(' ').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
    let precedes_word = from_value[value.len()..]
        .strip_prefix(' ')
        .is_some_and(|rest| rest.starts_with(char::is_lowercase));
    (follows_word || precedes_word)
        && word.starts_with(char::is_uppercase)
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && word.bytes().filter(u8::is_ascii_uppercase).count() * 5 <= word.len() * 2
}

fn is_struct(value: &str) -> bool {
    let name = prefix(value, |c| !c.is_ascii_alphanumeric() && c != '.');
    name.len() > 8 && value[name.len()..].starts_with('{')
}

/// `Basic dXNlcg==` or `a=b; c=d`, as against the words of an error.
fn is_credentials(value: &str) -> bool {
    let mut words = value.split_whitespace();
    let first = words.next().unwrap_or("");
    let is_scheme = is_among(first, "basic bearer digest negotiate ntlm token apikey sharedkey");
    let secret = if is_scheme { words.next().unwrap_or("") } else { first };
    !is_plain_word(secret) && !secret.ends_with(':') && Name::Token.hides(secret)
}
