//! Where a pod may run, worked out as the scheduler would.

use mustsee_archive::Kind;
use serde_json::Value;

use super::selector::Requirement;
use super::{Graph, Id, Labels, Relation, Selector, kinds};

/// Cores and bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Requests {
    pub(crate) cpu: f64,
    pub(crate) memory: f64,
}

impl Requests {
    pub(super) fn of(spec: &Value) -> Self {
        let containers = || spec["containers"].as_array().into_iter().flatten();
        let sum = |name: &str| {
            containers()
                .filter_map(|container| quantity(&container["resources"]["requests"][name]))
                .sum()
        };
        Self { cpu: sum("cpu"), memory: sum("memory") }
    }
}

/// A Kubernetes quantity such as `500m` or `2Gi`.
pub(crate) fn quantity(value: &Value) -> Option<f64> {
    value.as_str().map_or(value.as_f64(), quantity_in)
}

/// The same from its text, which may also be like `2Pi` or `1e3`.
pub(crate) fn quantity_in(text: &str) -> Option<f64> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let number: f64 = digits.parse().ok()?;
    let power = |units: &[&str]| {
        (1..).zip(units).find_map(|(power, unit)| (**unit == text[digits.len()..]).then_some(power))
    };
    power(&["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"])
        .map(|power| number * 1024f64.powi(power))
        .or(power(&["k", "M", "G", "T", "P", "E"]).map(|power| number * 1000f64.powi(power)))
        .or(power(&["m", "u", "n"]).map(|power| number / 1000f64.powi(power)))
        .or((digits == text).then_some(number))
}

/// What a pod asks of its node.
pub(crate) struct Wishes<'a> {
    selector: Selector,
    /// Any one of these will do.
    affinity: Vec<Selector>,
    volumes: Vec<(Id, Vec<Selector>)>,
    tolerations: &'a [Value],
}

/// What keeps a pod off a node, from the most to the least lasting.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Label(Requirement),
    /// With its position among the node's taints.
    Taint {
        taint: String,
        position: usize,
    },
    /// This volume can be reached only from nodes with the label.
    Volume(Id, Requirement),
    /// The node is down, short of something, or cordoned.
    OutOfService,
}

impl Obstacle {
    pub(super) fn is_passing(&self) -> bool {
        *self == Self::OutOfService
    }
}

fn terms(node_selector: &Value) -> Vec<Selector> {
    node_selector["nodeSelectorTerms"].as_array().into_iter().flatten().map(Selector::of).collect()
}

fn unmet<'s>(any_of: &'s [Selector], labels: &Labels) -> Option<&'s Requirement> {
    any_of.first()?.unmet(labels).filter(|_| !any_of.iter().any(|term| term.matches(labels)))
}

impl<'a> Wishes<'a> {
    pub(crate) fn of_spec(spec: &'a Value) -> Self {
        Self {
            selector: Selector::of_map(&spec["nodeSelector"]),
            affinity: terms(
                &spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"],
            ),
            volumes: Vec::new(),
            tolerations: spec["tolerations"].as_array().map_or(&[], Vec::as_slice),
        }
    }

    pub(crate) fn of_pod(graph: &Graph<'a>, pod: Id) -> Option<Self> {
        let claims =
            graph.targets(pod, Relation::Uses).filter(|id| graph[*id].kind == kinds::CLAIM);
        let volumes = claims.flat_map(|claim| graph.targets(claim, Relation::Uses));
        let volumes = volumes.filter_map(|id| {
            Some((id, terms(graph.object(id)?.get("spec.nodeAffinity.required"))))
        });
        Some(Self { volumes: volumes.collect(), ..Self::of_spec(graph.object(pod)?.get("spec")) })
    }

    /// Whether a node that is yet to come, with these labels of its own, could be the one that the pod lacks.
    /// It would also have the labels that every node gets.
    pub(crate) fn would_accept(&self, graph: &Graph, labels: &Labels) -> bool {
        let is_usual = |wish: &Requirement| {
            graph.of_kind(&Kind::NODE).any(|node| wish.holds(&graph[node].labels))
        };
        let is_met = |wish: &Requirement| wish.holds(labels) || is_usual(wish);
        self.selector.0.iter().all(is_met)
            && (self.affinity.is_empty()
                || self.affinity.iter().any(|term| term.0.iter().all(is_met)))
    }

    pub(crate) fn obstacle(&self, graph: &Graph, node: Id) -> Option<Obstacle> {
        let (labels, object) = (&graph[node].labels, graph.object(node)?);
        if let Some(wish) = self.selector.unmet(labels).or_else(|| unmet(&self.affinity, labels)) {
            return Some(Obstacle::Label(wish.clone()));
        }
        let barring = object
            .list("spec.taints")
            .iter()
            .enumerate()
            .filter(|(_, taint)| !self.tolerates(taint));
        let (passing, lasting): (Vec<_>, Vec<_>) = barring.partition(|(_, taint)| {
            taint["key"].as_str().is_some_and(|key| {
                key.starts_with("node.kubernetes.io/") || key.starts_with("node.cloudprovider.")
            })
        });
        let taint = lasting.first().map(|(position, taint)| {
            let [key, value, effect] =
                ["key", "value", "effect"].map(|part| taint[part].as_str().unwrap_or(""));
            let equals = if value.is_empty() { "" } else { "=" };
            Obstacle::Taint { taint: format!("{key}{equals}{value}:{effect}"), position: *position }
        });
        let volume = || {
            self.volumes
                .iter()
                .find_map(|(id, terms)| Some(Obstacle::Volume(*id, unmet(terms, labels)?.clone())))
        };
        let is_out = !passing.is_empty() || object.get("spec.unschedulable") == true;
        taint.or_else(volume).or(is_out.then_some(Obstacle::OutOfService))
    }

    fn tolerates(&self, taint: &Value) -> bool {
        let text = |value: &'_ Value, key: &str| value[key].as_str().unwrap_or("").to_owned();
        let covers = |toleration: &Value| {
            let fits = |key| text(toleration, key).is_empty() || toleration[key] == taint[key];
            fits("effect")
                && fits("key")
                && (toleration["operator"] == "Exists"
                    || text(toleration, "value") == text(taint, "value"))
        };
        taint["effect"] == "PreferNoSchedule" || self.tolerations.iter().any(covers)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn quantities_follow_their_suffixes() {
        let read = ["500m", "2", "1Ki", "1k", "3Gi", "lots"].map(|text| quantity(&json!(text)));
        assert_eq!(
            read,
            [Some(0.5), Some(2.0), Some(1024.0), Some(1000.0), Some(3_221_225_472.0), None]
        );
    }

    #[test]
    fn a_toleration_must_fit_key_value_and_effect() {
        let taint = json!({"key": "infra", "value": "yes", "effect": "NoSchedule"});
        let tolerates =
            |toleration| Wishes::of_spec(&json!({"tolerations": [toleration]})).tolerates(&taint);
        assert!(
            tolerates(json!({"operator": "Exists"}))
                && tolerates(json!({"key": "infra", "value": "yes"}))
        );
        assert!(!tolerates(json!({"key": "infra"})));
        assert!(!tolerates(json!({"key": "infra", "operator": "Exists", "effect": "NoExecute"})));
    }
}
