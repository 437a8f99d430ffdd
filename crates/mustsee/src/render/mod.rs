//! Turns results into text for people. Text from an input stays text in every format.

mod diff;
mod explanation;
mod html;
mod markdown;
mod objects;
mod outline;
mod readiness;
mod rules;
mod stats;
mod terminal;
mod text;
mod timeline;
mod triage;
mod trial;
mod yaml;

pub use diff::diff;
pub use explanation::explanation;
pub use html::{html, triage_html};
pub use markdown::markdown;
pub use objects::{objects_json, objects_yaml, tables};
pub(crate) use outline::caveat;
pub use readiness::{fleet, readiness_json, readiness_markdown, readiness_text};
pub use rules::{rule_explanation, rule_list};
pub use stats::{api_stats, etcd_stats, object_stats, restart_stats};
pub use terminal::Style;
pub use text::{certificates, text};
pub use timeline::timeline;
pub use triage::{triage, triage_csv};

// These serve the command line.
#[doc(hidden)]
pub use objects::{counts, objects_template};
#[doc(hidden)]
pub use rules::rule_reference;
#[doc(hidden)]
pub use trial::trial;

/// Pretty JSON with a final newline, safe to print to a terminal.
pub fn json(value: &impl serde::Serialize) -> String {
    terminal_safe(&serde_json::to_string_pretty(value).unwrap_or_default())
}

/// The same on one line.
#[doc(hidden)]
pub fn json_line(value: &impl serde::Serialize) -> String {
    terminal_safe(&serde_json::to_string(value).unwrap_or_default())
}

/// JSON escapes the ASCII controls only.
fn terminal_safe(json: &str) -> String {
    let mut safe = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.push_str(&format!("\\u{:04x}", u32::from(c)))
            }
            c => safe.push(c),
        }
    }
    safe + "\n"
}
