//! Alerts, from Prometheus's rules or alerts endpoint or from Alertmanager.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{LineCounter, Splitter, insights};
use crate::ingest::record::Fact;
use crate::store::{Body, Listing};
use crate::{Coverage, InputKind, Kind, Object};

/// Any level of a Prometheus reply.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Level<'t> {
    #[serde(borrow)]
    data: Option<Box<Level<'t>>>,
    groups: Vec<Level<'t>>,
    rules: Vec<Level<'t>>,
    alerts: Option<Vec<&'t RawValue>>,
}

impl<'t> Level<'t> {
    fn into_alerts(self) -> Vec<&'t RawValue> {
        let below = self.data.map(|data| *data).into_iter().chain(self.groups).chain(self.rules);
        self.alerts.into_iter().flatten().chain(below.flat_map(Self::into_alerts)).collect()
    }
}

impl Splitter<'_> {
    pub(crate) fn alerts(&self, text: &str) -> Vec<Fact> {
        let listing =
            |coverage| Fact::Listing(Listing { kind: Kind::ALERT, namespace: None, coverage });
        let alerts = match text.trim_start().as_bytes() {
            [] => Err("is empty".to_owned()),
            [b'[', ..] => {
                serde_json::from_str(text).map_err(|error| format!("malformed JSON: {error}"))
            }
            _ => match serde_json::from_str::<Level>(text) {
                Ok(reply) if reply.data.is_some() => Ok(reply.into_alerts()),
                Ok(_) => Err("is not a successful Prometheus reply".to_owned()),
                Err(error) => Err(format!("malformed JSON: {error}")),
            },
        };
        let mut counter = LineCounter::new(text);
        let object = |raw: &RawValue| {
            let value: Value = serde_json::from_str(raw.get()).ok()?;
            let labels = value.get("labels")?;
            let name =
                format!("{}/{}", labels.get("alertname")?.as_str()?, insights::fingerprint(labels));
            let body = Body::Json {
                text: self.packer.pack(&Kind::ALERT, "", raw.get()).into(),
                line: counter.line_of(raw.get()),
            };
            Some(Object::new(Kind::ALERT, None, name, self.path.clone(), body).with_value(value))
        };
        match alerts {
            Ok(alerts) => {
                let objects = Fact::Objects(alerts.into_iter().filter_map(object).collect());
                vec![listing(Coverage::All), Fact::Loose(InputKind::Objects), objects]
            }
            Err(problem) => vec![listing(Coverage::Unreadable), Fact::Gap(problem)],
        }
    }
}
