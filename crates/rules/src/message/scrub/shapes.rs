//! Secrets that have a shape of their own, or a place in a well-known command.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use regex::bytes::{Regex, RegexBuilder};

const SHORTEST_BLOB: usize = 40;

/// The last group that takes part in a match is the secret, or else the whole match.
struct Shape {
    /// Any text with this shape holds one of these. They spare most texts the regex.
    hints: &'static [&'static str],
    pattern: &'static str,
    regex: OnceLock<Option<Regex>>,
}

const fn shape(hints: &'static [&'static str], pattern: &'static str) -> Shape {
    Shape { hints, pattern, regex: OnceLock::new() }
}

/// What `<arguments>` stands for in a pattern: those of one command, up to the next space.
const ARGUMENTS: &str = r"(?: +[^\s;|&]+){0,12}? +";
/// What `<word>` stands for: one word of a shell, which is no placeholder.
const WORD: &str = r#"(?:\\*"([^"\\<$\[][^"\\]*)|'([^'<$\[][^']*)|([^\s"'\\<$\[-][^\s"'\\]*))"#;

static SHAPES: [Shape; 14] = [
    shape(
        &["PRIVATE KEY"],
        r"(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|$)",
    ),
    // The end of a key whose start is out of sight.
    shape(&["PRIVATE KEY"], r"^ *([\w+/=][\w+/=\s]*-----END [A-Z ]*PRIVATE KEY-----)"),
    shape(
        &["Bearer", "bearer"],
        r"\b[Bb]earer[\s\\](?:\\+n|[\s\\])*([\w.~+/=-]*[\d=._~A-Z][\w.~+/=-]{7,})",
    ),
    // In a data URL, as Ignition holds the pull secret.
    shape(
        &["%22"],
        r"(?i)(?:auth|password|token)%22(?:%3A|:)(?:%20)*%22((?:[\w.+/=~-]|%2[BF]|%3D)+)",
    ),
    shape(&["eyJ"], r"\beyJ[\w+/=-]{12,}(?:\.[\w-]+){0,2}"),
    shape(
        &["sha256~", "AKIA", "ASIA", "AIza", "ya29.", "hvs.", "glpat-", "github_pat_", "xox"],
        r"\b(?:(?:sha256~|AIza|ya29\.|hvs\.|glpat-|github_pat_|xox[abps]-)[\w-]{12,}|A[KS]IA[A-Z0-9]{16}\b)",
    ),
    shape(&["ghp_", "gho_", "ghu_", "ghs_", "ghr_"], r"\bgh[pousr]_\w{20,}"),
    shape(&["hooks.slack.com"], r"hooks\.slack\.com/services/([\w/]+)"),
    // A hashed password.
    shape(
        &["$2a$", "$2b$", "$2y$", "$apr1$", "$5$", "$6$"],
        r"\$(?:2[aby]|apr1|5|6)\$[\w./$=]{16,}",
    ),
    shape(&["kubeadmin"], r"kubeadmin\W.{0,40}?\b([a-zA-Z0-9]{5}(?:-[a-zA-Z0-9]{5}){3})\b"),
    shape(
        &["login ", "sshpass "],
        r"\b(?:(?:oc|podman|docker|skopeo|buildah|registry|az) login|sshpass)<arguments>-p[ =]?<word>",
    ),
    shape(
        &["ipmitool ", "mysql", "redis-cli ", "ldap"],
        r"\b(?:ipmitool<arguments>-P ?|mysql\w*<arguments>-p|redis-cli<arguments>-a |ldap[a-z]+<arguments>-w ?)<word>",
    ),
    shape(
        &["curl ", "etcdctl "],
        r#"\b(?:curl|etcdctl)<arguments>(?:-[a-zA-Z]*[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:]+:<word>"#,
    ),
    shape(&["htpasswd -"], r"\bhtpasswd(?: -\w+)* -\w*b\w*(?: -\w+)* \S+ \S+ <word>"),
];

pub(super) fn find(text: &str, places: &mut Vec<Range<usize>>) {
    blobs(text, places);
    static HINTS: LazyLock<(Option<AhoCorasick>, Vec<usize>)> = LazyLock::new(|| {
        let owners =
            SHAPES.iter().enumerate().flat_map(|(at, shape)| shape.hints.iter().map(move |_| at));
        (AhoCorasick::new(SHAPES.iter().flat_map(|shape| shape.hints)).ok(), owners.collect())
    });
    // If a pattern cannot be compiled, everything counts as secret.
    let (Some(hints), owners) = &*HINTS else { return places.push(0..text.len()) };
    let mut is_hinted = [false; SHAPES.len()];
    hints.find_overlapping_iter(text).for_each(|hint| is_hinted[owners[hint.pattern()]] = true);
    for (shape, _) in SHAPES.iter().zip(is_hinted).filter(|(_, is_hinted)| *is_hinted) {
        let build = || {
            let pattern = shape.pattern.replace("<arguments>", ARGUMENTS).replace("<word>", WORD);
            RegexBuilder::new(&pattern).unicode(false).build().ok()
        };
        let Some(regex) = shape.regex.get_or_init(build) else { return places.push(0..text.len()) };
        let secrets = regex.captures_iter(text.as_bytes());
        places.extend(secrets.filter_map(|found| Some(found.iter().flatten().last()?.range())));
    }
}

/// Long base64 is a key, a token or a line of one. Digests and paths lack its mix of cases and digits.
fn blobs(text: &str, places: &mut Vec<Range<usize>>) {
    let bytes = text.as_bytes();
    let is_base64 = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    // Any run that is long enough covers one of the places probed.
    let mut probe = SHORTEST_BLOB - 1;
    while probe < bytes.len() {
        let start = probe - bytes[..probe].iter().rev().take_while(is_base64).count();
        let end = probe + bytes[probe..].iter().take_while(is_base64).count();
        let run = &bytes[start..end];
        let count = |test: fn(&u8) -> bool| run.iter().filter(|byte| test(byte)).count();
        if run.len() >= SHORTEST_BLOB
            && count(u8::is_ascii_uppercase) * 5 > run.len()
            && count(u8::is_ascii_lowercase) > 4
            && count(u8::is_ascii_digit) > 0
        {
            places.push(start..end);
        }
        probe = end + SHORTEST_BLOB;
    }
}
