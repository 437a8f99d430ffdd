//! Evaluates PromQL at one instant, over series of which only a part may be known.
//!
//! Whatever is not understood becomes a vector that may hold anything, and each operator passes that
//! doubt on. So an answer is either what Prometheus would give, or none.

use std::collections::BTreeMap;

use regex::Regex;
use rusty_promql_parser::{
    Aggregation, BinaryExpr, BinaryOp, Call, Expr, GroupSide, GroupingAction, LabelMatchOp,
    LabelMatcher, UnaryOp, VectorMatching, VectorMatchingOp, VectorSelector,
};

/// The parser recurses, so what it is given is bounded. Published queries stay far below both.
const LONGEST_QUERY: usize = 4000;
const DEEPEST_NESTING: i32 = 16;
const MOST_OPERATORS: usize = 100;
/// Tells clusters apart in Red Hat's fleet. Inside a cluster no series has it.
pub(super) const FLEET_LABEL: &str = "_id";

pub(super) type Labels = BTreeMap<String, String>;

/// The bounds of a value. A count of collected objects, for one, has only a lower one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Range(pub(super) f64, pub(super) f64);

impl Range {
    pub(super) const ANY: Self = Self(f64::NEG_INFINITY, f64::INFINITY);
    const ZERO: Self = Self(0.0, 0.0);

    pub(super) fn exactly(value: impl Into<f64>) -> Self {
        let value = value.into();
        Self(value, value)
    }

    fn exact(self) -> Option<f64> {
        (self.0 == self.1).then_some(self.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sample {
    pub(super) labels: Labels,
    pub(super) value: Range,
}

#[derive(Clone, Debug)]
pub(super) struct Vector {
    pub(super) samples: Vec<Sample>,
    /// False if there may be further samples.
    pub(super) is_whole: bool,
}

impl Vector {
    pub(super) const UNKNOWN: Self = Self { samples: Vec::new(), is_whole: false };

    fn is_nothing(&self) -> bool {
        self.is_whole && self.samples.is_empty()
    }

    fn is_zero(&self) -> bool {
        self.is_whole
            && !self.samples.is_empty()
            && self.samples.iter().all(|sample| sample.value == Range::ZERO)
    }
}

/// A selector's tests of labels.
pub(super) struct Matchers<'q>(Vec<(&'q LabelMatcher, Option<Regex>)>);

impl<'q> Matchers<'q> {
    fn new(matchers: &'q [LabelMatcher]) -> Option<Self> {
        let compiled = |matcher: &'q LabelMatcher| match matcher.op {
            LabelMatchOp::Equal | LabelMatchOp::NotEqual => Some((matcher, None)),
            _ => Some((matcher, Some(anchored(&matcher.value)?))),
        };
        matchers.iter().map(compiled).collect::<Option<_>>().map(Self)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(matcher, _)| matcher.name.as_str())
    }

    /// The one value that `label` must have, if it is tested so.
    pub(super) fn demanded(&self, label: &str) -> Option<&'q str> {
        let mut equal = self.0.iter().filter(|(matcher, _)| matcher.op == LabelMatchOp::Equal);
        equal.find(|(matcher, _)| matcher.name == label).map(|(matcher, _)| matcher.value.as_str())
    }

    /// The values that `label` may have, if it is tested for equality or by a plain list such as `a[.]b|c`.
    pub(super) fn choices(&self, label: &str) -> Option<Vec<String>> {
        let (matcher, _) = self.0.iter().find(|(matcher, _)| matcher.name == label)?;
        let literal = |choice: &str| {
            let parts: Vec<&str> = choice.split("[.]").collect();
            let is_plain =
                |part: &&str| part.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            parts.iter().all(is_plain).then(|| parts.join("."))
        };
        match matcher.op {
            LabelMatchOp::Equal => Some(vec![matcher.value.clone()]),
            LabelMatchOp::RegexMatch => matcher.value.split('|').map(literal).collect(),
            _ => None,
        }
    }

    pub(super) fn accept(&self, labels: &Labels) -> bool {
        self.0.iter().all(|(matcher, regex)| {
            let value = labels.get(&matcher.name).map_or("", String::as_str);
            let fits = regex.as_ref().map_or(value == matcher.value, |regex| regex.is_match(value));
            fits == matches!(matcher.op, LabelMatchOp::Equal | LabelMatchOp::RegexMatch)
        })
    }
}

fn anchored(regex: &str) -> Option<Regex> {
    Regex::new(&format!("^(?:{regex})$")).ok()
}

/// Gives the series of a metric that some matchers accept.
pub(super) trait Series {
    fn select(&mut self, metric: &str, matchers: &Matchers) -> Vector;
}

/// True if `query` gives 1 and false if it gives 0.
pub(super) fn decide(query: &str, series: &mut dyn Series) -> Option<bool> {
    let Vector { samples, is_whole } = vector(&parse(query)?, series);
    let all = |value: Range| !samples.is_empty() && samples.iter().all(|own| own.value == value);
    match () {
        _ if all(Range::exactly(1)) => Some(true),
        _ if all(Range::ZERO) && is_whole => Some(false),
        _ => None,
    }
}

fn parse(query: &str) -> Option<Expr> {
    let mut depths = query.chars().scan(0, |depth, c| {
        *depth += i32::from(c == '(') - i32::from(c == ')');
        Some(*depth)
    });
    let is_modest = query.len() <= LONGEST_QUERY
        && depths.all(|depth| depth <= DEEPEST_NESTING)
        && query.matches(['-', '+', '^', '(']).count() <= MOST_OPERATORS;
    let (rest, expression) = is_modest.then(|| rusty_promql_parser::expr(query.trim()))?.ok()?;
    rest.trim().is_empty().then_some(expression)
}

fn number(expression: &Expr) -> Option<f64> {
    match expression {
        Expr::Number(value) => Some(*value),
        Expr::Paren(inner) => number(inner),
        Expr::Unary(unary) if unary.op == UnaryOp::Minus => Some(-number(&unary.expr)?),
        _ => None,
    }
}

fn vector(expression: &Expr, series: &mut dyn Series) -> Vector {
    let understood = match expression {
        Expr::Paren(inner) => Some(vector(inner, series)),
        Expr::VectorSelector(selector) => select(selector, series),
        Expr::Call(function) => call(function, series),
        Expr::Aggregation(aggregation) => aggregate(aggregation, series),
        Expr::Binary(operation) => binary(operation, series),
        _ => None,
    };
    understood.unwrap_or(Vector::UNKNOWN)
}

fn select(selector: &VectorSelector, series: &mut dyn Series) -> Option<Vector> {
    let name =
        selector.name.as_ref().filter(|_| selector.offset.is_none() && selector.at.is_none());
    Some(series.select(name?, &Matchers::new(&selector.matchers)?))
}

fn call(function: &Call, series: &mut dyn Series) -> Option<Vector> {
    use Expr::String as Text;
    match (function.name.as_str(), &function.args[..]) {
        // These queries look back only to bridge a missed scrape, so the present value is used for the whole
        // range.
        ("max_over_time" | "min_over_time" | "last_over_time", [Expr::MatrixSelector(span)]) => {
            select(&span.selector, series)
        }
        ("vector", [value]) => {
            let sample = Sample { labels: Labels::new(), value: Range::exactly(number(value)?) };
            Some(Vector { samples: vec![sample], is_whole: true })
        }
        ("absent", [inner]) => {
            let inner = vector(inner, series);
            let one = Sample { labels: Labels::new(), value: Range::exactly(1) };
            let samples = inner.is_nothing().then_some(one).into_iter().collect();
            Some(Vector { samples, is_whole: inner.is_whole || !inner.samples.is_empty() })
        }
        ("label_replace", [inner, Text(label), Text(replacement), Text(source), Text(regex)]) => {
            let (mut inner, regex) = (vector(inner, series), anchored(regex)?);
            for Sample { labels, .. } in &mut inner.samples {
                let (old, mut new) =
                    (labels.get(source).cloned().unwrap_or_default(), String::new());
                if let Some(captures) = regex.captures(&old) {
                    captures.expand(replacement, &mut new);
                    labels.insert(label.clone(), new);
                    labels.retain(|_, value| !value.is_empty());
                }
            }
            Some(inner)
        }
        _ => None,
    }
}

/// The labels by which samples are grouped or paired.
struct Key<'q> {
    names: &'q [String],
    /// Whether they are those of `names`, or all others.
    is_listed: bool,
}

impl Key<'_> {
    fn of(&self, sample: &Sample) -> Labels {
        let mut labels = sample.labels.clone();
        labels.retain(|name, _| self.names.contains(name) == self.is_listed);
        labels
    }

    /// Whether every sample, known or not, has the same key.
    fn is_constant(&self) -> bool {
        self.is_listed && self.names.iter().all(|name| name == FLEET_LABEL)
    }

    fn groups<'s>(&self, vector: &'s Vector) -> BTreeMap<Labels, Vec<&'s Sample>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        vector
            .samples
            .iter()
            .for_each(|sample| groups.entry(self.of(sample)).or_default().push(sample));
        groups
    }
}

fn aggregate(aggregation: &Aggregation, series: &mut dyn Series) -> Option<Vector> {
    let key = aggregation.grouping.as_ref().map_or(Key { names: &[], is_listed: true }, |by| Key {
        names: &by.labels,
        is_listed: by.action == GroupingAction::By,
    });
    let (inner, operator) = (vector(&aggregation.expr, series), aggregation.op.to_lowercase());
    // A sample that is not known could change every result but that of `group`.
    if !inner.is_whole && operator != "group" {
        return None;
    }
    let mut samples = Vec::new();
    for (labels, mut group) in key.groups(&inner) {
        let fold = |join: fn(f64, f64) -> f64| {
            let values = group.iter().map(|sample| sample.value);
            values.reduce(|a, b| Range(join(a.0, b.0), join(a.1, b.1)))
        };
        let value = match operator.as_str() {
            "group" => Range::exactly(1),
            "count" => Range::exactly(group.len() as f64),
            "max" => fold(f64::max)?,
            "min" => fold(f64::min)?,
            "sum" => fold(|a, b| a + b)?,
            "topk" | "bottomk" => {
                let sign = if operator == "topk" { -1.0 } else { 1.0 };
                let is_ranked = group.iter().all(|sample| sample.value.exact().is_some())
                    || group.iter().all(|sample| sample.value == group[0].value);
                let wanted = number(aggregation.param.as_ref().filter(|_| is_ranked)?)?;
                group.sort_by(|a, b| (sign * a.value.0).total_cmp(&(sign * b.value.0)));
                samples.extend(group.into_iter().take(wanted as usize).cloned());
                continue;
            }
            _ => return None,
        };
        samples.push(Sample { labels, value });
    }
    let is_whole = inner.is_whole || (key.is_constant() && !samples.is_empty());
    Some(Vector { samples, is_whole })
}

fn binary(operation: &BinaryExpr, series: &mut dyn Series) -> Option<Vector> {
    let (modifier, operator) = (operation.modifier.as_ref(), operation.op);
    let is_bool = modifier.is_some_and(|modifier| modifier.return_bool);
    let (left, right) = (number(&operation.lhs), number(&operation.rhs));
    if left.is_some() || right.is_some() {
        let inner = vector(if left.is_some() { &operation.rhs } else { &operation.lhs }, series);
        let mut result = Vector { samples: Vec::new(), ..inner };
        for sample in inner.samples {
            let [a, b] = [left, right].map(|side| side.map_or(sample.value, Range::exactly));
            result.add(operator, is_bool, (a, b), sample);
        }
        return Some(result);
    }
    let matching = modifier.and_then(|modifier| modifier.matching.as_ref());
    let key = matching.map_or(Key { names: &[], is_listed: false }, |matching| Key {
        names: &matching.labels,
        is_listed: matching.op == VectorMatchingOp::On,
    });
    let (left, right) = (vector(&operation.lhs, series), vector(&operation.rhs, series));
    match operator {
        BinaryOp::Or => Some(union(left, right, &key)),
        BinaryOp::And | BinaryOp::Unless => {
            Some(filtered(left, &right, &key, operator == BinaryOp::And))
        }
        // Whatever the other factor is, the product cannot be 1.
        BinaryOp::Mul if left.is_zero() && !right.is_whole => Some(left),
        BinaryOp::Mul if right.is_zero() && !left.is_whole => Some(right),
        _ => paired(operator, is_bool, [left, right], &key, matching),
    }
}

fn union(mut left: Vector, right: Vector, key: &Key) -> Vector {
    let taken: Vec<Labels> = key.groups(&left).into_keys().collect();
    // An unknown sample on the left could hide any on the right.
    if left.is_whole && (taken.is_empty() || !key.is_constant()) {
        let is_free = |sample: &Sample| taken.binary_search(&key.of(sample)).is_err();
        left.samples.extend(right.samples.into_iter().filter(is_free));
        left.is_whole = right.is_whole;
    }
    left
}

fn filtered(mut left: Vector, right: &Vector, key: &Key, wants_partner: bool) -> Vector {
    let partners = key.groups(right);
    let mut is_whole = left.is_whole || (wants_partner && right.is_nothing());
    left.samples.retain(|sample| {
        let has_partner = partners.contains_key(&key.of(sample));
        let is_certain = has_partner || right.is_whole;
        is_whole &= is_certain;
        is_certain && has_partner == wants_partner
    });
    Vector { is_whole, ..left }
}

fn paired(
    operator: BinaryOp,
    is_bool: bool,
    [left, right]: [Vector; 2],
    key: &Key,
    matching: Option<&VectorMatching>,
) -> Option<Vector> {
    let group = matching.and_then(|matching| matching.group.as_ref());
    let is_swapped = group.is_some_and(|group| group.side == GroupSide::Right);
    let (many, one) = if is_swapped { (&right, &left) } else { (&left, &right) };
    let partners = key.groups(one);
    let mut result = Vector { samples: Vec::new(), is_whole: left.is_whole && right.is_whole };
    for sample in &many.samples {
        let partner = match partners.get(&key.of(sample)).map(Vec::as_slice) {
            None => continue,
            Some([partner]) => partner,
            // Prometheus refuses to pair one sample with several.
            Some(_) => return None,
        };
        let mut labels = if group.is_some() { sample.labels.clone() } else { key.of(sample) };
        for name in group.iter().flat_map(|group| &group.labels) {
            labels.remove(name);
            labels.extend(partner.labels.get(name).map(|value| (name.clone(), value.clone())));
        }
        let (a, b) = if is_swapped { (*partner, sample) } else { (sample, *partner) };
        result.add(operator, is_bool, (a.value, b.value), Sample { labels, value: a.value });
    }
    Some(result)
}

impl Vector {
    /// Adds the result of an operator. A comparison that holds leaves `sample` as it is.
    fn add(&mut self, operator: BinaryOp, is_bool: bool, (a, b): (Range, Range), sample: Sample) {
        let exact = |join: fn(f64, f64) -> f64| {
            a.exact().zip(b.exact()).map_or(Range::ANY, |(a, b)| Range::exactly(join(a, b)))
        };
        let value = match operator {
            BinaryOp::Mul if a == Range::ZERO || b == Range::ZERO => Range::ZERO,
            BinaryOp::Mul => exact(|a, b| a * b),
            BinaryOp::Add => exact(|a, b| a + b),
            BinaryOp::Sub => exact(|a, b| a - b),
            BinaryOp::Div => exact(|a, b| a / b),
            _ => match compared(operator, a, b) {
                Some(holds) if is_bool => Range::exactly(u8::from(holds)),
                Some(true) => sample.value,
                Some(false) => return,
                None => return self.is_whole = false,
            },
        };
        self.samples.push(Sample { value, ..sample });
    }
}

fn compared(operator: BinaryOp, a: Range, b: Range) -> Option<bool> {
    let below = |a: Range, b: Range| (a.1 < b.0 || a.0 >= b.1).then_some(a.1 < b.0);
    let equal = || Some(!(below(a, b)? || below(b, a)?));
    match operator {
        BinaryOp::Lt => below(a, b),
        BinaryOp::Gt => below(b, a),
        BinaryOp::Ge => below(a, b).map(|holds| !holds),
        BinaryOp::Le => below(b, a).map(|holds| !holds),
        BinaryOp::Eq => equal(),
        BinaryOp::Ne => equal().map(|holds| !holds),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `cloud` is known in full, `pods` in part, and `widgets` has a value of at least 3.
    struct Known;

    impl Series for Known {
        fn select(&mut self, metric: &str, matchers: &Matchers) -> Vector {
            let (kind, value, is_whole) = match metric {
                "cloud" => ("AWS", Range::exactly(1), true),
                "pods" => ("web", Range::exactly(1), false),
                "widgets" => ("red", Range(3.0, f64::INFINITY), true),
                _ => return Vector::UNKNOWN,
            };
            let labels = Labels::from([("type".into(), kind.into())]);
            let sample = matchers.accept(&labels).then_some(Sample { labels, value });
            Vector { samples: sample.into_iter().collect(), is_whole }
        }
    }

    fn check(cases: &[(&str, Option<bool>)]) {
        for (query, expected) in cases {
            assert_eq!(decide(query, &mut Known), *expected, "{query}");
        }
    }

    #[test]
    fn known_series_decide() {
        check(&[
            (r#"group(cloud{_id="",type=~"AWS|GCP"}) or 0 * group(cloud)"#, Some(true)),
            (r#"group(cloud{type=~"AW"}) or 0 * group(cloud)"#, Some(false)),
            (
                r#"group by (type) (cloud{type="AWS|GCP"}) or 0 * group by (type) (cloud)"#,
                Some(false),
            ),
            (r#"1 - max(cloud{type!="GCP"})"#, Some(false)),
            (
                r#"topk(1, 0 * label_replace(cloud, "a", "$1", "type", "(.*)") or cloud)"#,
                Some(true),
            ),
            (r#"bottomk(1, 0 * group(cloud) or cloud)"#, Some(false)),
            (r#"cloud * on () group_left (x) group(max_over_time(widgets[1h]) > 2)"#, Some(true)),
            (r#"cloud and on (_id) (widgets < 3) or vector(0)"#, Some(false)),
            (r#"absent(cloud{type="GCP"}) unless cloud{type="GCP"}"#, Some(true)),
            (r#"count(cloud) == bool 2"#, Some(false)),
        ]);
    }

    #[test]
    fn what_is_not_known_never_counts_as_absent() {
        check(&[
            ("group(mystery) or 0 * group(cloud)", None),
            (r#"group(pods{type="db"}) or 0 * group(pods)"#, None),
            (r#"group(pods{type="web"}) or 0 * group(pods)"#, Some(true)),
            ("group(widgets > 5) or 0 * group(cloud)", None),
            ("topk(1, 0 * cloud or mystery)", None),
            ("cloud unless mystery or 0 * cloud", None),
            ("cloud and mystery or 0 * cloud", None),
            ("absent(mystery) or 0 * group(cloud)", None),
            ("rate(cloud[5m]) or 0 * cloud", None),
            ("cloud offset 1d or 0 * cloud", None),
            ("cloud * on () group(mystery)", None),
            ("(0 * cloud) * on () group(mystery)", Some(false)),
            ("0 * cloud or on () mystery", Some(false)),
        ]);
    }

    #[test]
    fn a_query_without_an_answer_is_undecided() {
        let deep = format!("{}cloud{}", "(".repeat(1500), ")".repeat(1500));
        let signs = format!("{}cloud", "-".repeat(3000));
        for query in ["", "cloud{", "cloud )", "-1 * cloud", r#"cloud{type="x"}"#, &deep, &signs] {
            assert_eq!(decide(query, &mut Known), None, "{query}");
        }
    }
}
