use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use regex_automata::meta::Regex;
use regex_automata::util::syntax;

/// A test for a line of text, blind to ASCII case.
///
/// Phrases are searched for all at once and cost little; a regex runs only on lines that hold one.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub(super) phrases: Vec<String>,
    regexes: Vec<Arc<LazyRegex>>,
    exceptions: Vec<Arc<LazyRegex>>,
}

/// A regex that cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("invalid regex: {0}")]
pub struct PatternError(String);

/// Where a [`Pattern`] matched, and what it captured.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PatternMatch {
    /// The byte offset of the phrase.
    pub offset: usize,
    /// The named groups that took part.
    pub captures: BTreeMap<String, String>,
}

impl Pattern {
    /// Matches lines that hold any of `phrases`. With none it matches every line, and no log.
    pub fn new(phrases: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let phrases = phrases.into_iter().map(|phrase| phrase.as_ref().to_ascii_lowercase());
        Self {
            phrases: phrases.filter(|phrase| !phrase.is_empty()).collect(),
            regexes: Vec::new(),
            exceptions: Vec::new(),
        }
    }

    /// Also requires `regex`, or another one added so. The first that matches gives the captures.
    pub fn regex(mut self, regex: &str) -> Result<Self, PatternError> {
        self.regexes.push(LazyRegex::new(regex)?);
        Ok(self)
    }

    /// Rejects lines that match `regex`.
    pub fn except(mut self, regex: &str) -> Result<Self, PatternError> {
        self.exceptions.push(LazyRegex::new(regex)?);
        Ok(self)
    }

    /// Adds regexes and exceptions that are known to be valid, without the time to check them.
    #[doc(hidden)]
    pub fn with_tested(mut self, regexes: &[String], exceptions: &[String]) -> Self {
        self.regexes.extend(regexes.iter().map(|source| LazyRegex::unchecked(source)));
        self.exceptions.extend(exceptions.iter().map(|source| LazyRegex::unchecked(source)));
        self
    }

    /// Compiles the regexes now rather than at their first use, to learn whether one is too large.
    pub fn compile(&self) -> Result<(), PatternError> {
        self.regexes
            .iter()
            .chain(&self.exceptions)
            .try_for_each(|regex| regex.get().as_ref().map(drop).map_err(Clone::clone))
    }

    /// Its phrases, in lower case.
    pub fn phrases(&self) -> &[String] {
        &self.phrases
    }

    /// Tests `text`.
    pub fn find(&self, text: &str) -> Option<PatternMatch> {
        let offset = match self.phrases.as_slice() {
            [] => 0,
            phrases => {
                let lower = text.to_ascii_lowercase();
                phrases
                    .iter()
                    .filter(|phrase| lower.contains(*phrase))
                    .find_map(|phrase| lower.find(phrase))?
            }
        };
        Some(PatternMatch { offset, captures: self.confirm(text.as_bytes())? })
    }

    /// Tests a line that is known to hold a phrase.
    pub(super) fn confirm(&self, line: &[u8]) -> Option<BTreeMap<String, String>> {
        if self.regexes.is_empty() && self.exceptions.is_empty() {
            return Some(BTreeMap::new());
        }
        let line = unescape_quotes(line);
        let compiled = |regexes: &'_ [Arc<LazyRegex>]| {
            regexes
                .iter()
                .any(|regex| regex.get().as_ref().is_ok_and(|regex| regex.is_match(&*line)))
        };
        if compiled(&self.exceptions) {
            return None;
        }
        let mut regexes = self.regexes.iter().filter_map(|regex| regex.get().as_ref().ok());
        let captures = regexes.find_map(|regex| {
            let mut names = regex.group_info().all_names().filter_map(|(.., name)| name).peekable();
            if names.peek().is_none() {
                return regex.is_match(&*line).then(BTreeMap::new);
            }
            let mut groups = regex.create_captures();
            regex.captures(&*line, &mut groups);
            let value = |name: &str| {
                Some((
                    name.to_owned(),
                    String::from_utf8_lossy(&line[groups.get_group_by_name(name)?]).into_owned(),
                ))
            };
            groups.is_match().then(|| names.filter_map(value).collect())
        });
        captures.or_else(|| self.regexes.is_empty().then(BTreeMap::new))
    }
}

/// Turns `\"` into `"`. Structured logs quote a message once or twice over, and one regex should fit all those
/// forms.
pub(super) fn unescape_quotes(line: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    if memchr::memchr(b'\\', line).is_none() {
        return line.into();
    }
    let mut plain = Vec::with_capacity(line.len());
    for byte in line {
        while *byte == b'"' && plain.last() == Some(&b'\\') {
            plain.pop();
        }
        plain.push(*byte);
    }
    plain.into()
}

/// Most regexes never meet their phrase, and compiling hundreds would dominate start-up.
#[derive(Debug)]
struct LazyRegex {
    source: String,
    compiled: OnceLock<Result<Regex, PatternError>>,
}

impl LazyRegex {
    fn new(source: &str) -> Result<Arc<Self>, PatternError> {
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        parser.parse(source).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => PatternError(error.kind().to_string()),
            regex_syntax::Error::Translate(error) => PatternError(error.kind().to_string()),
            error => PatternError(error.to_string()),
        })?;
        Ok(Self::unchecked(source))
    }

    fn unchecked(source: &str) -> Arc<Self> {
        Arc::new(Self { source: source.to_owned(), compiled: OnceLock::new() })
    }

    fn get(&self) -> &Result<Regex, PatternError> {
        self.compiled.get_or_init(|| {
            let syntax = syntax::Config::new().unicode(false).utf8(false).case_insensitive(true);
            // A phrase has already picked the line, so a search for literals would cost more to build than it saves.
            let config = Regex::config().utf8_empty(false).auto_prefilter(false).onepass(false);
            let built = Regex::builder().syntax(syntax).configure(config).build(&self.source);
            built.map_err(|error| {
                PatternError(match error.size_limit() {
                    Some(limit) => format!("compiled, it exceeds the size limit of {limit} bytes"),
                    None => error.to_string(),
                })
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_regex_fits_plain_and_escaped_quotes() {
        let pattern = Pattern::new(["Not Found"])
            .regex(r#"node "(?<node>[^"]+)""#)
            .unwrap()
            .except("ignored")
            .unwrap();
        for line in [r#"node "a" not found"#, r#"err="node \"a\" not found""#] {
            assert_eq!(pattern.find(line).unwrap().captures["node"], "a");
        }
        assert_eq!(pattern.find(r#"node "a" not found, ignored"#), None);
        assert_eq!(pattern.find(r#"node "a" is fine"#), None);
    }
}
