//! Where a finding's own message is vague, looks in logs and Events for a more specific error.

use super::{Certainty, Failure, Step, Trace};
use crate::message::fingerprint;

/// The specificity below which an error would only be a guess at the cause.
const TELLING: i32 = 2;

pub(super) fn trace<'a>(failure: &Failure<'_, '_, 'a>) -> Option<Trace<'a>> {
    let clue = &failure.clues[telling(failure)?];
    let way = clue.subject.map(|id| failure.way_from(id)).unwrap_or_default();
    Some(Trace::new(Step::TellingLine, "line", Certainty::Lead).quoting(Some(clue)).via(way))
}

/// Its place among the failure's clues.
pub(super) fn telling(failure: &Failure) -> Option<usize> {
    let known: Vec<_> = failure.own_clues().filter(|clue| clue.is_known).collect();
    let least = known.iter().map(|clue| clue.specificity + 1).max().unwrap_or(0).max(TELLING);
    let is_new = |text: &str| known.iter().all(|clue| fingerprint(&clue.text) != fingerprint(text));
    let telling = failure.clues.iter().filter(|clue| {
        !clue.is_known
            && !clue.text.contains("probe failed")
            && (clue.is_own || is_a_failure(&clue.text))
            && (clue.specificity >= least
                || (clue.is_own && clue.place.contains("journal") && least == TELLING))
            && is_new(&clue.text)
    });
    // Why a container keeps dying is always worth hearing.
    let dying = failure.clues.iter().filter(|clue| {
        !clue.is_known && clue.place.starts_with("the last words") && clue.specificity > 0
    });
    let telling = dying.chain(telling);
    let clue = telling.min_by_key(|clue| {
        (!clue.place.starts_with("the last words"), -clue.specificity - 2 * i32::from(clue.is_own))
    })?;
    failure.clues.iter().position(|other| std::ptr::eq(other, clue))
}

/// A warning from nearby may only describe how the component is set up.
fn is_a_failure(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["fail", "err", "unable", "not ", "no ", "denied", "refused", "invalid", "x509"]
        .iter()
        .any(|word| text.contains(word))
}
