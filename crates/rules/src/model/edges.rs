//! The table of what the layered products' objects need. `edges.yaml` describes its columns.

use std::collections::HashMap;
use std::sync::LazyLock;

use mustsee_archive::Kind;
use serde::{Deserialize, Deserializer};

use super::table::{self, Names};
use super::{Graph, Guests, Health, Id, Relation};

static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| table::rows(include_str!("edges.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    #[serde(deserialize_with = "kinds")]
    from: Vec<Kind>,
    named: Option<Names>,
    #[serde(default)]
    except: Names,
    #[serde(default)]
    hosted: bool,
    relation: Relation,
    #[serde(deserialize_with = "kinds")]
    to: Vec<Kind>,
    name: Option<Names>,
    namespace: Option<String>,
}

fn kinds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Kind>, D::Error> {
    let names = Names::deserialize(deserializer)?;
    names.iter().map(|name| name.parse().map_err(serde::de::Error::custom)).collect()
}

impl Row {
    fn starts_at(&self, id: Id, graph: &Graph, guests: &Guests) -> bool {
        let resource = &graph[id];
        resource.health == Health::Unwell
            && (!self.hosted
                || resource.namespace.as_ref().is_some_and(|own| guests.is_hosted(own)))
            && self.named.as_ref().is_none_or(|names| names.accept(&resource.name))
            && !self.except.accept(&resource.name)
    }
}

pub(super) fn of_products(graph: &Graph, guests: &Guests) -> Vec<(Id, Relation, Id)> {
    let mut edges = Vec::new();
    for row in TABLE.iter() {
        let all = row.from.iter().flat_map(|kind| graph.of_kind(kind));
        let starts: Vec<Id> = all.filter(|id| row.starts_at(*id, graph, guests)).collect();
        // A healthy object causes no failure, and there may be thousands, so they get no edges.
        let ends =
            row.to.iter().filter(|_| !starts.is_empty()).flat_map(|kind| graph.of_kind(kind));
        let mut by_namespace: HashMap<Option<&str>, Vec<Id>> = HashMap::new();
        for id in ends.filter(|id| graph[*id].health != Health::Well) {
            by_namespace.entry(graph[id].namespace.as_deref()).or_default().push(id);
        }
        for from in starts {
            let names = row.name.as_ref().map(|names| names.filled(from, graph));
            let homes =
                table::filled(row.namespace.as_deref().unwrap_or("{namespace}"), from, graph);
            let places = homes.iter().map(|home| Some(home.as_str())).chain([None]);
            let near = places.filter_map(|place| by_namespace.get(&place)).flatten();
            let needed = near.filter(|to| {
                names.as_ref().is_none_or(|names| names.accept(&graph[**to].name))
                    && !graph[**to].needed_by.contains(&(row.relation, from))
            });
            edges.extend(needed.map(|to| (from, row.relation, *to)));
        }
    }
    edges
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_row_names_kinds() {
        assert!(super::TABLE.iter().all(|row| !row.from.is_empty() && !row.to.is_empty()));
    }
}
