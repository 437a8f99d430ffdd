//! Rules: each gives a known signal its name, its explanation and its fix.

pub(crate) mod command;
pub(crate) mod evaluate;
mod jq;
pub(crate) mod native;
mod observation;
mod rule;
pub(crate) mod sources;
pub(crate) mod template;
pub(crate) mod trial;
mod views;

pub use jq::{Filter, FilterError};
pub(crate) use observation::{Observation, Weight};
pub use rule::Rule;
pub(crate) use rule::{
    CulpritTemplate, Join, JoinKind, Matcher, Refined, RuleFile, StepTemplate, Variant, remedy,
};
