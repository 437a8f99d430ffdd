//! The targets that Prometheus cannot scrape, from its targets endpoint.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{LineCounter, Splitter};
use crate::ingest::record::Fact;
use crate::store::{Body, Listing};
use crate::{Coverage, Kind, Object};

pub(crate) const SCRAPE_TARGET: Kind = Kind::known("monitoring", "scrape_targets");

#[derive(Deserialize)]
struct Reply<'t> {
    #[serde(borrow)]
    data: Targets<'t>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Targets<'t> {
    #[serde(borrow)]
    active_targets: Vec<&'t RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    health: String,
    scrape_url: String,
}

impl Splitter<'_> {
    /// Nearly all are up, and only those that are down are kept.
    pub(crate) fn targets(&self, text: &str) -> Vec<Fact> {
        // The request fails whenever that Prometheus is down, which other files tell of.
        let Ok(reply) = serde_json::from_str::<Reply>(text) else { return Vec::new() };
        let mut counter = LineCounter::new(text);
        let object = |raw: &RawValue| {
            let target = serde_json::from_str::<Target>(raw.get())
                .ok()
                .filter(|target| target.health == "down")?;
            let body = Body::Json {
                text: self.packer.pack(&SCRAPE_TARGET, "", raw.get()).into(),
                line: counter.line_of(raw.get()),
            };
            Some(Object::new(SCRAPE_TARGET, None, target.scrape_url, self.path.clone(), body))
        };
        let listing = Listing { kind: SCRAPE_TARGET, namespace: None, coverage: Coverage::All };
        vec![
            Fact::Listing(listing),
            Fact::Objects(reply.data.active_targets.into_iter().filter_map(object).collect()),
        ]
    }
}
