//! The rule file format.

mod case;
mod rule;
mod scalars;

pub(crate) use case::{Case, Expectation, Facts, LogFixture};
pub(crate) use rule::{
    CulpritSpec, Episode, Explains, From, MatcherSpec, Role, RuleSpec, Shared, StepSpec,
    UpdateCheckSpec, VariantSpec, View, When,
};
pub(crate) use scalars::{Span, Strings, Text};
