//! Rejects keys that a matcher would silently ignore, and values that could never match.

use super::Flaw;
use crate::spec::{From, MatcherSpec, When};

const PLATFORMS: &str = "AlibabaCloud AWS Azure BareMetal EquinixMetal External GCP IBMCloud KubeVirt Libvirt \
    None Nutanix OpenStack oVirt PowerVS VSphere";
const TOPOLOGIES: &str =
    "DualReplica External HighlyAvailable HighlyAvailableArbiter SingleReplica";

/// A misspelt platform would turn the rule off everywhere.
pub(super) fn check_when(when: &When) -> Result<(), Flaw> {
    for (key, given, known) in
        [("platform", &when.platform, PLATFORMS), ("topology", &when.topology, TOPOLOGIES)]
    {
        let known: Vec<&str> = known.split(' ').collect();
        if let Some(name) =
            given.iter().find(|name| !known.iter().any(|known| known.eq_ignore_ascii_case(name)))
        {
            return Err(Flaw::new(
                &format!("{key}:"),
                format!("unknown {key} `{name}`, expected one of {}", known.join(", ")),
            ));
        }
    }
    Ok(())
}

/// A key that a source would ignore is a mistake: its author expects it to narrow the match.
pub(super) fn check(spec: &MatcherSpec, is_join: bool, is_past: bool) -> Result<(), Flaw> {
    use From::{Alerts, Conditions, Containers, Events, Logs, Messages, Objects, Unwell};
    let keys: [(&str, bool, &[From]); _] = [
        ("kind", !spec.kind.is_empty(), &[Messages, Conditions, Unwell, Objects, Events]),
        ("name", !spec.name.is_empty(), &[Messages, Conditions, Objects, Events, Alerts]),
        ("pod", !spec.pod.is_empty(), &[Containers, Logs]),
        ("container", !spec.container.is_empty(), &[Containers, Logs]),
        ("unit", !spec.unit.is_empty(), &[Logs]),
        ("type", !spec.condition.is_empty(), &[Messages, Conditions, Unwell]),
        ("status", !spec.status.is_empty(), &[Messages, Conditions]),
        ("reason", !spec.reason.is_empty(), &[Messages, Conditions, Unwell, Containers, Events]),
        ("state", spec.state.is_some(), &[Containers]),
        ("words", !spec.words.is_empty(), &[Conditions, Objects, Events]),
        ("without_words", !spec.without_words.is_empty(), &[Conditions, Objects]),
        ("view", spec.view.is_some(), &[Objects]),
        ("jq", spec.jq.is_some(), &[Objects]),
        ("field", spec.field.is_some(), &[Objects]),
        ("measure", spec.measure.is_some(), &[Logs]),
        ("count_over", spec.count_over.is_some(), &[Logs]),
        (
            "within",
            spec.within.is_some() && !is_past,
            &[Messages, Unwell, Containers, Events, Logs],
        ),
    ];
    let from = format!("from: {:?}", spec.from).to_lowercase();
    if let Some((key, ..)) =
        keys.iter().find(|(_, is_set, sources)| *is_set && !sources.contains(&spec.from))
    {
        return Err(Flaw::new(&format!("{key}:"), format!("`{key}` does not apply to `{from}`")));
    }
    if let Some(word) = spec
        .words
        .iter()
        .chain(spec.without_words.iter())
        .find(|word| word.contains([' ', '"', '\'']))
    {
        return Err(Flaw::new(
            word,
            format!(
                "`{word}` must be one word without quotes, because YAML folds and escapes text"
            ),
        ));
    }
    let problem = match spec.from {
        Objects if spec.view.is_some() && spec.jq.is_none() => {
            "needs `jq` to choose among the rows of a `view`"
        }
        Conditions | Unwell | Objects if spec.kind.is_empty() && spec.view.is_none() => {
            "needs a `kind`"
        }
        Logs if spec.contains.iter().all(String::is_empty) => {
            "needs `contains`, so that the regex need not run on every line"
        }
        Logs if !spec.unit.is_empty()
            && spec.namespace.len() + spec.pod.len() + spec.container.len() > 0 =>
        {
            "takes `unit` or containers, not both"
        }
        _ if spec.measure.is_none() && spec.mean_above.or(spec.max_above).is_some() => {
            "needs `measure` for `mean_above` and `max_above`"
        }
        _ if !is_join && (spec.needed || spec.later || !spec.same.is_empty()) => {
            "takes `same`, `needed` and `later` only in `require`, `unless` and `support`"
        }
        _ => return Ok(()),
    };
    Err(Flaw::new(&from, format!("`{from}` {problem}")))
}
