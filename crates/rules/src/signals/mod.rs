//! Everything that is unwell, for any kind of object, whether or not a rule knows it.

mod collect;
mod contradictions;
mod logs;
mod memo;
mod noise;
mod progress;
mod proof;
mod signal;
mod survey;

pub(crate) use noise::{Excuse, Window};
pub(crate) use proof::{MessageId, Proof};
pub(crate) use signal::{Signal, State, Symptom, alert_subject};
pub(crate) use survey::Survey;
