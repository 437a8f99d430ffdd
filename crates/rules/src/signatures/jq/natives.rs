//! The functions in Rust that `library.jq` and `rewrite` call.

use jaq_core::data::HasLut;
use jaq_core::native::{Filter, Fun, bome, run, v};
use jaq_core::{Cv, DataT, Error, Exn, Lut, RunPtr, ValXs};
use jaq_json::{Num, Val};
use jaq_std::ValT;

use super::budget::{self, Budget, DEEPEST, Excess};
use crate::model::quantity_in;
use crate::spec::Span;

/// Up to here a float holds every integer.
const LARGEST_EXACT: f64 = 9_007_199_254_740_992.0;

/// Tells jaq that a filter runs on JSON, with a [`Run`] at hand.
pub(super) struct Budgeted;

#[derive(Clone)]
pub(super) struct Run<'a> {
    pub(super) lut: &'a Lut<Budgeted>,
    pub(super) budget: &'a Budget,
}

impl DataT for Budgeted {
    type V<'a> = Val;
    type Data<'a> = Run<'a>;
}

impl<'a> HasLut<'a, Budgeted> for Run<'a> {
    fn lut(&self) -> &'a Lut<Budgeted> {
        self.lut
    }
}

pub(super) fn all() -> impl Iterator<Item = Fun<Budgeted>> {
    let own: [Filter<RunPtr<Budgeted>>; _] = [
        ("__step", v(0), |cv| check(cv, Budget::step)),
        ("__collected", v(0), |cv| check(cv, Budget::collect)),
        ("__built", v(0), |cv| {
            check(cv, |budget, value| budget::size(value).and_then(|_| budget.step(value)))
        }),
        ("__room", v(1), |mut cv| {
            let bytes = cv.0.pop_var().as_f64().unwrap_or(0.0);
            check(cv, |_, _| budget::room(bytes as usize))
        }),
        ("__short", v(0), |cv| {
            check(cv, |_, path| match path {
                Val::Arr(keys) if keys.len() > DEEPEST => Err(Excess::Depth),
                _ => Ok(()),
            })
        }),
        // jaq's own parser has no limit on depth.
        ("__fromjson", v(0), |cv| {
            let text = cv.1.as_bytes().unwrap_or_default();
            bome(
                serde_json::from_slice(text)
                    .map_err(|e| Error::str(format!("cannot parse JSON: {e}"))),
            )
        }),
        ("__nulls", v(1), |mut cv| {
            let count = cv.0.pop_var().as_f64().unwrap_or(0.0) as usize;
            match budget::room(count.saturating_mul(size_of::<Val>())) {
                Ok(()) => Box::new((0..count).map(|_| Ok(Val::Null))),
                Err(excess) => check(cv, |_, _| Err(excess)),
            }
        }),
        ("__product", v(2), |mut cv| {
            let (right, left) = (cv.0.pop_var(), cv.0.pop_var());
            let times = |value: &Val| value.as_f64().or(value.as_bytes().map(|s| s.len() as f64));
            let bytes = times(&left).zip(times(&right)).map_or(0.0, |(a, b)| a * b);
            let repeats = left.as_bytes().or(right.as_bytes()).is_some();
            match budget::room(bytes as usize) {
                Err(excess) if repeats => check(cv, |_, _| Err(excess)),
                // As a float, or repeated squaring would make integers of any size.
                _ if !repeats && bytes.abs() > LARGEST_EXACT => bome(Ok(Val::from(bytes))),
                _ => bome((left * right).map(whole)),
            }
        }),
        ("__tonumber", v(0), |cv| {
            let text = cv.1.as_bytes().and_then(|bytes| str::from_utf8(bytes).ok()).map(str::trim);
            let integer = text.and_then(|text| text.parse::<isize>().ok()).map(Val::from);
            let number = integer.or_else(|| Some(whole(text?.parse::<f64>().ok()?.into())));
            bome(number.ok_or_else(|| Error::str(format!("cannot parse {} as a number", cv.1))))
        }),
        ("__whole", v(0), |cv| bome(Ok(whole(cv.1)))),
        ("__seconds", v(0), |cv| {
            let text = cv.1.as_bytes().map(String::from_utf8_lossy).unwrap_or_default();
            let span = Span::try_from(text.into_owned()).map_err(Error::str);
            bome(span.map(|span| Val::from(span.0.as_secs() as isize)))
        }),
        ("__quantity", v(0), |cv| {
            let text = cv.1.as_bytes().and_then(|bytes| str::from_utf8(bytes).ok());
            let number = text.and_then(quantity_in).map(|number| whole(number.into()));
            // A text that is no quantity, such as `25%`, matches nothing and fails no rule.
            Box::new(number.into_iter().map(Ok))
        }),
    ];
    jaq_core::funs().chain(jaq_std::funs()).chain(jaq_json::funs()).chain(own.map(run::<Budgeted>))
}

/// Passes the input on, or ends the run in a way that `try` cannot catch.
fn check<'a>(
    (context, input): Cv<'a, Budgeted>,
    test: impl FnOnce(&Budget, &Val) -> Result<(), Excess>,
) -> ValXs<'a, Val> {
    let budget = context.data().budget;
    Box::new(std::iter::once(test(budget, &input).map(|()| input).map_err(|excess| {
        budget.excess.set(Some(excess));
        Exn::halt(1)
    })))
}

/// jq has one type of number, so it prints `4 / 2` as `2`.
pub(super) fn whole(value: Val) -> Val {
    match value {
        Val::Num(Num::Float(number)) if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT => {
            Val::from(number as isize)
        }
        other => other,
    }
}
