//! Names with `*` in them.

pub(crate) fn strings(items: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    items.into_iter().map(Into::into).collect()
}

/// An empty list accepts everything.
pub(crate) fn any_glob(patterns: &[String], text: Option<&str>) -> bool {
    patterns.is_empty()
        || text.is_some_and(|text| patterns.iter().any(|pattern| matches_wildcards(pattern, text)))
}

/// Whether `text` fits `pattern`, in which `*` stands for any run of characters.
pub fn matches_wildcards(pattern: &str, text: &str) -> bool {
    let shared =
        pattern.bytes().zip(text.bytes()).take_while(|(a, b)| a == b && *a != b'*').count();
    if pattern.as_bytes().get(shared) != Some(&b'*') {
        return shared == pattern.len() && shared == text.len();
    }
    let (head, tail) = (&pattern[..shared], &pattern[shared + 1..]);
    let (middle, end) = tail.rsplit_once('*').unwrap_or(("", tail));
    let inner = text.strip_prefix(head).and_then(|rest| rest.strip_suffix(end));
    inner
        .and_then(|inner| {
            middle.split('*').try_fold(inner, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}

#[cfg(test)]
mod tests {
    use super::matches_wildcards;

    #[test]
    fn wildcards_match_any_run() {
        assert!(
            matches_wildcards("openshift-*", "openshift-etcd")
                && matches_wildcards("*", "")
                && matches_wildcards("a*b*c", "a-b-b-c")
        );
        assert!(
            !matches_wildcards("etcd", "etcd-0")
                && !matches_wildcards("ab*ba", "aba")
                && !matches_wildcards("a*b*c", "a-c")
        );
    }
}
