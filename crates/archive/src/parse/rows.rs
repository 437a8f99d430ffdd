//! Walks the lines of YAML by their indents, without parsing them.

/// Beyond this indent, skipping would cost more than it saves.
const DEEPEST_SKIP: usize = 8;
/// So many bytes are tested at once, in a loop that the compiler turns into vector instructions.
const LANES: usize = 32;

/// Each line that has content, with its indent. The content runs to the end of the line.
pub(crate) struct Rows<'t> {
    text: &'t str,
    offset: usize,
    /// Lines that are indented further are passed over. It may change between one line and the next.
    pub(crate) deepest: usize,
}

impl<'t> Rows<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text, offset: 0, deepest: usize::MAX }
    }

    /// Only the lines that begin at the margin.
    pub(crate) fn at_margin(text: &'t str) -> Self {
        Self { deepest: 0, ..Self::new(text) }
    }

    /// Moves on to a line break shortly before the next line that is not too deep.
    fn skip_deep_lines(&mut self) {
        let bytes = self.text.as_bytes();
        let lanes = |at: usize| bytes.get(at..)?.first_chunk::<LANES>();
        let has_shallow_line = |at: usize| {
            // For each position, this is not zero if any of the next `deepest + 1` bytes is not a space.
            let mut filled = [0; LANES];
            for shift in 1..=self.deepest + 1 {
                let later = lanes(at + shift)?;
                filled = std::array::from_fn(|lane| filled[lane] | (later[lane] ^ b' '));
            }
            let own = lanes(at)?;
            let at_break = |lane: usize| if own[lane] == b'\n' { filled[lane] } else { 0 };
            Some((0..LANES).fold(0, |any, lane| any | at_break(lane)) != 0)
        };
        let mut at = self.offset - 1;
        while has_shallow_line(at) == Some(false) {
            at += LANES;
        }
        let rest = bytes.get(at..).unwrap_or_default();
        self.offset = memchr::memchr(b'\n', rest).map_or(bytes.len(), |length| at + length + 1);
    }
}

impl<'t> Iterator for Rows<'t> {
    type Item = (usize, &'t str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.text.get(self.offset..).filter(|rest| !rest.is_empty())?;
            let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
            self.offset += line.len() + 1;
            match line.bytes().position(|byte| byte != b' ') {
                Some(indent) if indent <= self.deepest && line.as_bytes()[indent] != b'#' => {
                    return Some((indent, &line[indent..]));
                }
                _ if self.deepest <= DEEPEST_SKIP => self.skip_deep_lines(),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn skipping_loses_no_line(text in "(( {0,3}| {9,12})[a#é -]{0,40}\n){0,20} ?a?", deepest in 0..10_usize) {
            let rows = text.lines().map(|line| (line.len() - line.trim_start().len(), line.trim_start()));
            let expected: Vec<_> = rows
                .filter(|(indent, row)| *indent <= deepest && !row.is_empty() && !row.starts_with('#'))
                .collect();
            prop_assert_eq!(Rows { deepest, ..Rows::new(&text) }.collect::<Vec<_>>(), expected);
        }
    }
}
