//! Views: flat rows of named facts about an object, for a matcher's jq to run on in place of the raw object.
//!
//! A view does the digging that many rules would repeat, such as finding why a container last ended.
//! `docs/writing-rules.md` lists the fields of each, and a test keeps that list complete.

mod hosts;
mod platform;
mod workloads;

use jiff::Timestamp;
use mustsee_archive::Object;
use serde::Serialize;
use serde_json::Value;

use crate::model::Cluster;
use crate::spec::View;

/// One row of a view.
trait Row<'a>: Serialize + Default {
    /// The kinds that have such rows, spelled as for `oc`.
    const KINDS: &'static [&'static str];

    fn all(object: &'a Object) -> Vec<Self>;
}

/// What a type of row offers, without the type.
struct Shape {
    kinds: &'static [&'static str],
    empty: fn() -> Value,
    rows: fn(&Object) -> Vec<Value>,
}

macro_rules! shape {
    ($row:ty) => {
        Shape {
            kinds: <$row>::KINDS,
            empty: || json(&<$row>::default()),
            rows: |object| <$row>::all(object).iter().map(json).collect(),
        }
    };
}

impl View {
    fn shape(self) -> Shape {
        match self {
            Self::AddOns => shape!(platform::AddOn),
            Self::Budgets => shape!(workloads::Budget),
            Self::Connectivity => shape!(platform::Check),
            Self::Containers => shape!(workloads::Container),
            Self::Csrs => shape!(hosts::Request),
            Self::Deployments => shape!(workloads::Deployment),
            Self::Hosts => shape!(hosts::BareMetalHost),
            Self::Machines => shape!(hosts::Machine),
            Self::Nodes => shape!(hosts::Node),
            Self::ObjectCounts => shape!(platform::ObjectCounts),
            Self::Pools => shape!(hosts::Pool),
            Self::Revisions => shape!(platform::Revision),
        }
    }

    pub(crate) fn kinds(self) -> &'static [&'static str] {
        self.shape().kinds
    }

    pub(crate) fn fields(self) -> Vec<String> {
        (self.shape().empty)().as_object().into_iter().flat_map(|row| row.keys().cloned()).collect()
    }

    /// A large cluster has thousands of healthy pods and issued certificates, which are not worth parsing again.
    pub(crate) fn covers(self, object: &Object, cluster: &Cluster) -> bool {
        let row = || cluster.graph.find(object.kind(), object.namespace(), object.name());
        match self {
            Self::Containers => row().is_some_and(|id| cluster.graph[id].is_troubled),
            Self::Csrs => cluster.is_open_request(object),
            _ => true,
        }
    }

    pub(crate) fn rows(self, object: &Object) -> Vec<Value> {
        (self.shape().rows)(object)
    }
}

fn is_deleted(object: &Object) -> bool {
    object.text("metadata.deletionTimestamp").is_some()
}

fn json(row: &impl Serialize) -> Value {
    serde_json::to_value(row).unwrap_or_default()
}

fn time(value: &Value) -> Option<Timestamp> {
    value.as_str()?.parse().ok()
}

fn present(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_names_every_field() {
        let manual = include_str!("../../../../../docs/writing-rules.md");
        let schema = schemars::schema_for!(View);
        let choices = schema.as_value()["oneOf"].as_array().unwrap();
        assert!(!choices.is_empty());
        for name in choices.iter().map(|choice| &choice["const"]) {
            let start = format!("| `{}` | ", name.as_str().unwrap());
            let row = manual.lines().rfind(|line| line.starts_with(&start)).unwrap();
            for field in serde_json::from_value::<View>(name.clone()).unwrap().fields() {
                assert!(row.contains(&format!("`{field}`")), "{name} lacks {field}");
            }
        }
    }
}
