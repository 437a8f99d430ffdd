//! Secrets by their place before the `@` of a URL or connection string.

use std::ops::Range;

const LONGEST_ADDRESS: usize = 1000;
/// These label an e-mail address, and are no user's name.
const LABELS: [&str; 6] = ["mailto", "email", "user", "username", "serviceaccount", "group"];

pub(super) fn find(text: &str, places: &mut Vec<Range<usize>>) {
    let is_edge = |byte: &&u8| byte.is_ascii_whitespace() || matches!(byte, b'"' | b'\'');
    let bytes = text.as_bytes();
    for at in memchr::memchr_iter(b'@', bytes) {
        let length = |side: &mut dyn Iterator<Item = &u8>| {
            side.take(LONGEST_ADDRESS).take_while(|byte| !is_edge(byte)).count()
        };
        let start = at - length(&mut bytes[..at].iter().rev());
        let end = at + 1 + length(&mut bytes[at + 1..].iter());
        let Some((login, host)) = text.get(start..at).zip(text.get(at + 1..end)) else { continue };
        let is_host = host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && !host.starts_with("sha256:");
        let secret = is_host.then(|| secret(login, host)).flatten();
        let secret = secret.filter(|secret| {
            secret.contains(char::is_alphanumeric) && !secret.starts_with(super::MASK)
        });
        places.extend(secret.map(|secret| at - secret.len()..at));
    }
}

/// The end of `login` that is secret.
fn secret<'t>(login: &'t str, host: &str) -> Option<&'t str> {
    match login.rsplit_once("://").or_else(|| login.rsplit_once(r":\/\/")) {
        Some((_, login)) => in_url(login),
        None => without_scheme(login, host),
    }
}

fn in_url(login: &str) -> Option<&str> {
    let Some((user, password)) = login.split_once(':') else {
        // Git hosts take a token in the place of the user.
        let is_token = login.len() >= 16
            && login.contains(|c: char| c.is_ascii_digit())
            && !login.contains(['/', '.']);
        return is_token.then_some(login);
    };
    let is_port = password.split_once('/').is_some_and(|(port, _)| port.parse::<u16>().is_ok());
    (!user.contains(['/', '[']) && !is_port).then_some(password)
}

/// `user:password@host` looks just like `contact:name@example.com`, so without a scheme it takes further signs
/// to be masked.
fn without_scheme<'t>(login: &'t str, host: &str) -> Option<&'t str> {
    let (head, password) = login.rsplit_once(':')?;
    let user = head.rsplit(|c: char| !c.is_alphanumeric() && !"._-".contains(c)).next()?;
    if user.is_empty()
        || password.contains(['/', '=', '{'])
        || LABELS.iter().any(|label| label.eq_ignore_ascii_case(user))
    {
        return None;
    }
    let after_name = host.trim_start_matches(|c: char| c.is_alphanumeric() || "._-".contains(c));
    let has_port = after_name
        .strip_prefix(':')
        .is_some_and(|port| port.starts_with(|c: char| c.is_ascii_digit()));
    let is_mixed = password.contains(char::is_uppercase) && password.contains(char::is_numeric);
    let is_proxy = head.to_ascii_lowercase().contains("proxy=");
    (has_port || is_mixed || is_proxy || host.starts_with("tcp(") || host.starts_with("unix("))
        .then_some(password)
}
