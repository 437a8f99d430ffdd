//! Runs a rule's matchers one step at a time, to tell its author which step dropped what.

use super::evaluate::{Run, above_thresholds, classify, holds};
use super::{FilterError, JoinKind, Matcher, Observation, Rule, sources};
use crate::message::duration;
use crate::report::Evidence;
use crate::report::trial::{Dropped, MatcherTrial};
use crate::signals::{Excuse, Survey, Window};

const MOST_EVIDENCE: usize = 3;

pub(crate) fn matchers(rule: &Rule, cluster: &Survey) -> Vec<MatcherTrial> {
    let tried = |matcher: &Matcher| {
        let mut trial = MatcherTrial {
            source: matcher.source.name(),
            not_run: None,
            found: 0,
            dropped: Vec::new(),
            kept: 0,
            evidence: Vec::new(),
        };
        trial.not_run = match () {
            _ if !holds(&rule.when, cluster) || !holds(&matcher.when, cluster) => {
                Some("its `when` does not fit this cluster".into())
            }
            _ if matcher.is_replaced(cluster) => {
                Some("the kind in its `only_without` was collected".into())
            }
            _ if rule.is_traced() => {
                Some("it starts from other rules' findings, and matches nothing itself".into())
            }
            _ => sift(rule, matcher, cluster, &mut trial).err().map(|error| error.to_string()),
        };
        if let (0, None, Some(missing)) =
            (trial.found, &trial.not_run, matcher.source.missing(cluster))
        {
            trial.not_run = Some(format!("the input has no {}", missing.what));
        }
        trial
    };
    rule.detector().matchers.iter().map(tried).collect()
}

fn sift(
    rule: &Rule,
    matcher: &Matcher,
    cluster: &Survey,
    trial: &mut MatcherTrial,
) -> Result<(), FilterError> {
    let excuses = [
        (Excuse::Install, "during the install or the last update".to_owned()),
        (Excuse::Old, format!("older than {}", duration(matcher.window.length(cluster)))),
        (Excuse::Rollout, "from a node or operator that is rolling out".to_owned()),
        (Excuse::Recovered, "from something that is well now, or gone".to_owned()),
    ];
    // All excuses are set aside at first, and the matcher's own are then let in one by one.
    let ignored = excuses.iter().map(|(excuse, _)| *excuse).collect();
    let mut window = Window { ignored, count_over: None, ..matcher.window.clone() };
    let mut left = sources::observe(matcher, &window, None, cluster)?;
    let is_pasted = left.is_empty() && cluster.gather.kind() == mustsee_archive::InputKind::Text;
    if let Some(query) = matcher.pasted.as_ref().filter(|_| is_pasted) {
        left = sources::pasted(query, &window, cluster);
    }
    trial.found = total(&left);

    let mut narrow = |left: &mut Vec<_>, reason: &str, next: Vec<_>| {
        trial.dropped.extend(dropped(left, &next, reason));
        *left = next;
    };
    for (excuse, reason) in
        excuses.iter().filter(|(excuse, _)| !is_pasted && !matcher.window.ignored.contains(excuse))
    {
        window.ignored.retain(|ignored| ignored != excuse);
        narrow(&mut left, reason, sources::observe(matcher, &window, None, cluster)?);
    }

    let mut run = Run::new(rule, cluster);
    narrow(&mut left, "younger than `older_than`", run.own_matches(matcher, is_pasted, None)?);
    for join in matcher.joins.iter().chain(&rule.joins) {
        let source = join.matcher.source.name();
        let reason = match join.kind {
            JoinKind::Unless => format!("ruled out by the `unless` from {source}"),
            _ => format!("without a partner in the `require` from {source}"),
        };
        let next = run.join(left.clone(), join, is_pasted)?;
        narrow(&mut left, &reason, next);
    }
    let claimed = left.iter().filter(|seen| rule.claims(seen));
    let claimed = claimed.map(|seen| classify(rule, seen.clone(), cluster).0).collect();
    narrow(&mut left, "left to a more specific rule", claimed);
    let groups: &[String] = if matcher.window.is_past { &[] } else { &rule.group_by };
    let mut enough = above_thresholds(matcher, groups, left.clone(), |seen| seen);
    enough.retain(|seen| !matcher.window.is_past || super::evaluate::is_an_episode(matcher, seen));
    narrow(&mut left, "too few or too small for `min_count`, `mean_above` or `max_above`", enough);

    trial.kept = total(&left);
    trial.evidence = left.iter().filter_map(evidence).take(MOST_EVIDENCE).collect();
    Ok(())
}

fn dropped(before: &[Observation], after: &[Observation], reason: &str) -> Option<Dropped> {
    let count = total(before).checked_sub(total(after)).filter(|count| *count > 0)?;
    let is_gone =
        |seen: &&Observation| !after.iter().any(|kept| kept.message_id == seen.message_id);
    Some(Dropped {
        count,
        reason: reason.into(),
        example: before.iter().find(is_gone).and_then(evidence),
    })
}

fn total(matches: &[Observation]) -> u64 {
    matches.iter().map(|seen| seen.count).sum()
}

fn evidence(seen: &Observation) -> Option<Evidence> {
    Some(seen.proofs.first()?.evidence())
}
