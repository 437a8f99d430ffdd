//! Runs one rule: its matchers, their joins and their thresholds.

use std::collections::{BTreeMap, HashMap};

use mustsee_archive::InputKind;
use rayon::prelude::*;

use super::sources::{self, Missing, Near, Source};
use super::template::Template;
use super::{FilterError, Join, JoinKind, Matcher, Observation, Rule};
use crate::message::quoted;
use crate::report::{Check, Confidence, Outcome};
use crate::signals::Survey;
use crate::spec::When;

/// Evidence taken from each join.
const JOINED_PROOFS: usize = 2;

/// A match, with the position of the variant that fits it.
pub(crate) type Classified<'a> = (Observation<'a>, Option<usize>);

pub(super) struct Run<'r, 'a> {
    rule: &'r Rule,
    cluster: &'r Survey<'a>,
    /// Data that a join needed and did not have.
    blocked: Option<Missing>,
}

/// Matches that no rule has claimed yet. A rule and its refinements share one set of matchers, which run only
/// once. The key is the matcher's position, and whether the text was pasted.
type Unclaimed<'a> = HashMap<(usize, bool), Vec<Observation<'a>>>;

/// The outcome of each rule, in their order.
pub(crate) fn all<'a>(rules: &[&Rule], cluster: &Survey<'a>) -> Vec<(Check, Vec<Classified<'a>>)> {
    let mut families: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    rules.iter().enumerate().for_each(|(position, rule)| {
        families.entry(&rule.detector().id).or_default().push(position)
    });
    let family = |(_, positions): (&str, Vec<usize>)| {
        let mut unclaimed = Unclaimed::new();
        positions
            .into_iter()
            .map(move |position| (position, rule(rules[position], &mut unclaimed, cluster)))
    };
    // The largest families take longest, so they start first, and each is a job of its own.
    let mut families = Vec::from_iter(families);
    families.sort_by_key(|(_, positions)| std::cmp::Reverse(positions.len()));
    let families = families.into_par_iter().with_max_len(1);
    let outcomes: BTreeMap<_, _> = families.flat_map_iter(family).collect();
    outcomes.into_values().collect()
}

fn rule<'a>(
    rule: &Rule,
    unclaimed: &mut Unclaimed<'a>,
    cluster: &Survey<'a>,
) -> (Check, Vec<Classified<'a>>) {
    let mut check = Check {
        rule: rule.id.clone(),
        outcome: Outcome::NotApplicable,
        missing: Vec::new(),
        damaged: false,
        collect: None,
        error: None,
    };
    let plan = cluster.update.plan.as_ref();
    let is_asked =
        rule.update_check.iter().all(|check| plan.is_some_and(|plan| check.applies(plan)));
    if !is_asked || !holds(&rule.when, cluster) {
        return (check, Vec::new());
    }
    let mut run = Run::new(rule, cluster);
    let matches = match run.observations(unclaimed) {
        Ok(observations) => observations,
        Err(error) => {
            return (
                Check {
                    outcome: Outcome::Error,
                    error: Some(quoted(&error.to_string(), 200)),
                    ..check
                },
                Vec::new(),
            );
        }
    };
    let deciding = rule.detector().matchers.iter().find(|matcher| holds(&matcher.when, cluster));
    let missing = deciding.and_then(|matcher| matcher.source.missing(cluster).or(run.blocked));
    check.damaged = missing.as_ref().is_some_and(|missing| missing.is_damage);
    check.outcome = match (deciding, missing) {
        _ if !matches.is_empty() => Outcome::Matched,
        (None, _) => Outcome::NotApplicable,
        (Some(matcher), Some(missing))
            if !missing.is_damage && !matcher.source.could_exist(cluster) =>
        {
            Outcome::NotApplicable
        }
        (_, Some(missing)) => {
            (check.missing, check.collect) = (vec![missing.what], missing.collect);
            Outcome::Skipped
        }
        (_, None) => Outcome::Passed,
    };
    (check, matches)
}

/// What a rule lacked, if it matched nothing only for that reason: no matcher had data, or a join did not.
pub(crate) fn lack(rule: &Rule, cluster: &Survey) -> Option<String> {
    let mut run = Run::new(rule, cluster);
    run.observations(&mut Unclaimed::new()).ok()?;
    let has_data = |matcher: &&Matcher| match matcher.source {
        _ if matcher.pasted.is_some() && cluster.gather.kind() == InputKind::Text => true,
        Source::Messages(_) if !cluster.signals.is_empty() => true,
        // It starts from whatever the other rules find.
        Source::Trace => true,
        _ => matcher.source.missing(cluster).is_none(),
    };
    let mut matchers = rule.detector().matchers.iter().filter(|it| holds(&it.when, cluster));
    let is_blind = !matchers.clone().any(|matcher| has_data(&matcher));
    let own = matchers.next().filter(|_| is_blind).and_then(|first| first.source.missing(cluster));
    own.or(run.blocked).map(|missing| missing.what)
}

pub(super) fn holds(when: &When, cluster: &Survey) -> bool {
    let among = |allowed: &[String], actual: Option<&str>| {
        allowed.is_empty()
            || actual
                .is_none_or(|actual| allowed.iter().any(|name| name.eq_ignore_ascii_case(actual)))
    };
    among(&when.platform, cluster.platform)
        && among(&when.topology, cluster.topology)
        && !(when.openshift && cluster.is_plain_kubernetes)
        && when
            .version
            .as_ref()
            .zip(cluster.release_number())
            .is_none_or(|(range, version)| range.contains(&version))
        && (when.phase.is_empty()
            || cluster.phase().is_none_or(|phase| when.phase.contains(&phase)))
}

impl<'r, 'a> Run<'r, 'a> {
    pub(super) fn new(rule: &'r Rule, cluster: &'r Survey<'a>) -> Self {
        Self { rule, cluster, blocked: None }
    }

    /// Unattributed text counts only when nothing better matched.
    fn observations(
        &mut self,
        unclaimed: &mut Unclaimed<'a>,
    ) -> Result<Vec<Classified<'a>>, FilterError> {
        let attributed = self.classified(false, unclaimed)?;
        if attributed.is_empty() { self.classified(true, unclaimed) } else { Ok(attributed) }
    }

    fn classified(
        &mut self,
        is_pasted: bool,
        unclaimed: &mut Unclaimed<'a>,
    ) -> Result<Vec<Classified<'a>>, FilterError> {
        let (rule, mut all) = (self.rule, Vec::new());
        for (position, matcher) in rule.detector().matchers.iter().enumerate() {
            let found = match unclaimed.remove(&(position, is_pasted)) {
                Some(found) => found,
                None => self.matches(matcher, is_pasted, None)?,
            };
            let (found, others) = found.into_iter().partition(|seen| rule.claims(seen));
            unclaimed.insert((position, is_pasted), others);
            let found = rule
                .joins
                .iter()
                .try_fold(found, |found, join| self.join(found, join, is_pasted))?;
            let found: Vec<Classified> =
                found.into_iter().map(|seen| classify(rule, seen, self.cluster)).collect();
            all.extend(above_thresholds(matcher, &rule.group_by, found, |(seen, _)| seen));
        }
        Ok(all)
    }

    fn matches(
        &mut self,
        matcher: &Matcher,
        is_pasted: bool,
        near: Near,
    ) -> Result<Vec<Observation<'a>>, FilterError> {
        let found = self.own_matches(matcher, is_pasted, near)?;
        let mut found = matcher
            .joins
            .iter()
            .try_fold(found, |found, join| self.join(found, join, is_pasted))?;
        if matcher.window.is_past {
            found.retain(|seen| is_an_episode(matcher, seen));
        }
        Ok(found)
    }

    /// What a matcher finds before its joins.
    pub(super) fn own_matches(
        &self,
        matcher: &Matcher,
        is_pasted: bool,
        near: Near,
    ) -> Result<Vec<Observation<'a>>, FilterError> {
        let cluster = self.cluster;
        if matcher.is_replaced(cluster) || !holds(&matcher.when, cluster) {
            return Ok(Vec::new());
        }
        let mut found = match &matcher.pasted {
            _ if !is_pasted => sources::observe(matcher, &matcher.window, near, cluster)?,
            Some(query) => sources::pasted(query, &matcher.window, cluster),
            None => Vec::new(),
        };
        let is_old_enough = |seen: &Observation| {
            matcher.window.is_past
                || matcher
                    .older_than
                    .zip(cluster.age(seen.first))
                    .is_none_or(|(least, age)| age >= least)
        };
        let is_unborn = |seen: &Observation| {
            let own = seen.subjects.first().and_then(|subject| cluster.graph.find_subject(subject));
            cluster.is_future(seen.first)
                || own.is_some_and(|id| cluster.is_future(cluster.graph[id].created))
        };
        found.retain(|seen| {
            is_old_enough(seen) && !(cluster.gather.is_rewound() && is_unborn(seen))
        });
        for seen in &mut found {
            seen.relate(cluster);
            if let Some(plan) = &cluster.update.plan {
                seen.default("target", Some(plan.target()));
                seen.default("target_minor", Some(plan.to));
            }
            if !matcher.set.is_empty() {
                assign(seen, &matcher.set, cluster);
            }
            seen.severity = matcher.severity.or(seen.severity);
            seen.confidence = matcher.confidence.filter(|_| !is_pasted).unwrap_or(seen.confidence);
        }
        Ok(found)
    }

    pub(super) fn join(
        &mut self,
        mut found: Vec<Observation<'a>>,
        join: &Join,
        is_pasted: bool,
    ) -> Result<Vec<Observation<'a>>, FilterError> {
        if found.is_empty() || !holds(&join.matcher.when, self.cluster) {
            return Ok(found);
        }
        let namespaces = found.iter().filter_map(|seen| seen.get("namespace"));
        let near = join.same.iter().any(|name| name == "namespace").then(|| namespaces.collect());
        let mut others = self.matches(&join.matcher, false, near.as_ref())?;
        if is_pasted {
            others.extend(self.matches(&join.matcher, true, None)?);
        }
        let others = above_thresholds(&join.matcher, &join.same, others, |seen| seen);
        let mut by_key: HashMap<Vec<&str>, Vec<&Observation>> = HashMap::new();
        for other in &others {
            if let Some(key) = key(other, &join.same) {
                by_key.entry(key).or_default().push(other);
            }
        }
        let missing =
            join.matcher.source.missing(self.cluster).filter(|_| join.kind != JoinKind::Support);
        found.retain_mut(|seen| {
            let mut partners =
                key(seen, &join.same).and_then(|key| by_key.get(&key).cloned()).unwrap_or_default();
            partners.retain(|partner| !join.is_later || partner.is_later_than(seen));
            if join.matcher.is_for_guests {
                partners.retain(|partner| partner.get("guest") == seen.get("guest"));
            }
            match (join.kind, partners.is_empty(), &missing) {
                (JoinKind::Unless, false, _) | (JoinKind::Require, true, None) => return false,
                (_, true, Some(missing))
                    if join.is_needed
                        || missing.is_damage
                        || !self.cluster.gather.is_complete() =>
                {
                    self.blocked = Some(missing.clone());
                    return false;
                }
                (_, true, Some(_)) => {
                    seen.confidence = if seen.confidence == Confidence::High {
                        Confidence::Medium
                    } else {
                        Confidence::Low
                    }
                }
                _ if join.is_later && join.matcher.window.is_past => {
                    end_with_first(seen, &partners)
                }
                _ => adopt(seen, &partners, join.kind),
            }
            true
        });
        Ok(found)
    }
}

/// Finds the first variant that fits, and applies it.
pub(crate) fn classify<'a>(
    rule: &Rule,
    mut seen: Observation<'a>,
    cluster: &Survey<'a>,
) -> Classified<'a> {
    for (index, variant) in rule.variants.iter().enumerate() {
        if let Some(found) = variant.find(&seen) {
            seen.capture(found.captures);
            assign(&mut seen, &variant.set, cluster);
            seen.severity = variant.severity.or(seen.severity);
            return (seen, Some(index));
        }
    }
    (seen, None)
}

fn key<'o>(seen: &'o Observation, names: &[String]) -> Option<Vec<&'o str>> {
    names.iter().map(|name| seen.get(name)).collect()
}

fn assign<'a>(seen: &mut Observation<'a>, settings: &[(String, Template)], cluster: &Survey<'a>) {
    let lookup = |name: &str| seen.get(name).map(str::to_owned).into_iter().collect();
    let values: Vec<_> = settings
        .iter()
        .filter(|(_, template)| template.is_complete(&lookup))
        .map(|(name, template)| (name.clone(), template.text(&lookup)))
        .collect();
    seen.capture(values);
    seen.relate(cluster);
}

/// Takes the evidence of what was joined, and the values that `seen` lacks.
fn adopt<'a>(seen: &mut Observation<'a>, partners: &[&Observation<'a>], kind: JoinKind) {
    for partner in partners.iter().take(JOINED_PROOFS) {
        seen.proofs.extend(partner.proofs.first().cloned());
        for (name, value) in &partner.values {
            if seen.get(name).is_none() && name != "guest" {
                seen.set(name.clone(), value);
                let is_borrowed = kind == JoinKind::Support
                    && ["namespace", "pod", "workload", "operator"].contains(&&**name)
                    && !partner.captured.iter().any(|own| own == name);
                seen.borrowed.extend(is_borrowed.then(|| name.to_string()));
            }
        }
    }
}

/// Keeps the groups of matches that are many and slow enough.
pub(super) fn above_thresholds<'a, T>(
    matcher: &Matcher,
    names: &[String],
    mut found: Vec<T>,
    seen: impl Fn(&T) -> &Observation<'a>,
) -> Vec<T> {
    let group = |item: &T| {
        names.iter().map(|name| seen(item).get(name).map(str::to_owned)).collect::<Vec<_>>()
    };
    let mut totals: BTreeMap<_, (u64, f64, f64)> = BTreeMap::new();
    for item in &found {
        let (count, total, max) = totals.entry(group(item)).or_default();
        let (own_total, own_max) = seen(item).measured.unwrap_or_default();
        (*count, *total, *max) = (*count + seen(item).count, *total + own_total, max.max(own_max));
    }
    found.retain(|item| {
        totals.get(&group(item)).is_some_and(|(count, total, max)| {
            *count >= matcher.min_count
                && matcher.mean_above.is_none_or(|least| total / *count as f64 >= least)
                && matcher.max_above.is_none_or(|least| *max >= least)
        })
    });
    found
}

/// Whether a match of an `incident` rule counts. Each is one burst of lines, which must reach the thresholds
/// alone and last at least `older_than`.
pub(super) fn is_an_episode(matcher: &Matcher, seen: &Observation) -> bool {
    let length = seen.first.zip(seen.last).map(|(first, last)| last.duration_since(first));
    length.is_some()
        && length >= matcher.older_than
        && !above_thresholds(matcher, &[], vec![seen], |seen| seen).is_empty()
}

/// The first of the later matches tells when `seen` was over.
fn end_with_first<'a>(seen: &mut Observation<'a>, partners: &[&Observation<'a>]) {
    let end_of = |partner: &Observation| {
        [partner.first, partner.last].into_iter().flatten().find(|time| Some(*time) > seen.last)
    };
    if let Some((end, partner)) = partners
        .iter()
        .filter_map(|partner| Some((end_of(partner)?, partner)))
        .min_by_key(|(end, _)| *end)
    {
        seen.last = Some(end);
        seen.proofs.extend(partner.proofs.first().cloned());
    }
}
