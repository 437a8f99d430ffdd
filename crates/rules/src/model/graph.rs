//! Resources, and the edges from each to what it needs.

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::ops::Index;
use std::sync::Arc;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use hashbrown::HashTable;
use jiff::Timestamp;
use mustsee_archive::{Kind, Object};

use super::{Health, Labels, Requests};
use crate::report::{Subject, subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(u32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Presence<'a> {
    Collected(&'a Object),
    /// Something refers to it, and the whole list of its kind is without it.
    Absent,
    /// Something refers to it, and the gather cannot tell whether it exists.
    NotCollected,
}

/// The compact row that stays of each object.
#[derive(Debug)]
pub(crate) struct Resource<'a> {
    pub(crate) kind: Kind,
    /// The object's own spelling of a kind that is not in the table.
    pub(super) spelling: Option<Box<str>>,
    pub(crate) namespace: Option<String>,
    pub(crate) name: String,
    pub(crate) presence: Presence<'a>,
    pub(crate) health: Health,
    /// Whether it has anything to report, such as an earlier crash, however well it is now.
    pub(crate) is_troubled: bool,
    /// For a pod: whether it has ended for good, and so holds no place and no address.
    pub(crate) is_finished: bool,
    pub(crate) created: Option<Timestamp>,
    pub(crate) labels: Labels,
    pub(crate) requests: Requests,
    pub(crate) needs: Vec<Edge>,
    pub(crate) needed_by: Vec<(Relation, Id)>,
}

#[derive(Debug)]
pub(crate) struct Edge {
    pub(crate) relation: Relation,
    pub(crate) to: Id,
    /// The field that states it.
    pub(crate) field: Arc<str>,
}

/// Why one resource needs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Relation {
    Owns,
    RunsOn,
    /// A pending pod would fit this node if it were up, or the node that this Machine should become.
    WaitsFor,
    BackedBy,
    /// From a pool to its nodes, and from the ClusterVersion to the operators.
    Includes,
    /// From a pool to the MachineConfigs that it is rolling out.
    Applies,
    Selects,
    Calls,
    AdmittedBy,
    Uses,
    /// It works without the other, as with an optional mount.
    MayUse,
    GrantedBy,
    Manages,
    Installs,
}

impl Relation {
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Owns => "owns",
            Self::RunsOn => "runs on",
            Self::WaitsFor => "could run on",
            Self::BackedBy => "is backed by",
            Self::Includes => "includes",
            Self::Applies => "applies",
            Self::Selects => "selects",
            Self::Calls => "calls",
            Self::AdmittedBy => "is served by",
            Self::Uses | Self::MayUse => "uses",
            Self::GrantedBy => "gets its rights from",
            Self::Manages => "manages",
            Self::Installs => "installs",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Graph<'a> {
    resources: Vec<Resource<'a>>,
    by_name: HashMap<Box<str>, Vec<Id>>,
    /// By namespace and name, since every namespace has objects called `default`.
    by_place: HashTable<Id>,
    hasher: RandomState,
    by_kind: HashMap<Kind, Vec<Id>>,
    /// Replicas repeat these, so each is kept once.
    fields: HashSet<Arc<str>>,
    labels: HashSet<Labels>,
    /// IP addresses, the hosts of routes, and the names of webhooks.
    pub(super) aliases: HashMap<String, Id>,
}

impl<'a> Index<Id> for Graph<'a> {
    type Output = Resource<'a>;

    fn index(&self, id: Id) -> &Resource<'a> {
        &self.resources[id.0 as usize]
    }
}

impl<'a> Graph<'a> {
    pub(super) fn add(&mut self, mut resource: Resource<'a>) -> Id {
        resource.labels = shared(&mut self.labels, &resource.labels, Labels::clone);
        let id = Id(self.resources.len() as u32);
        self.by_name
            .entry(resource.name.as_str().into())
            .or_insert_with(|| Vec::with_capacity(1))
            .push(id);
        self.by_kind.entry(resource.kind.clone()).or_default().push(id);
        self.resources.push(resource);
        let hash = |id: &Id| {
            let Resource { namespace, name, .. } = &self.resources[id.0 as usize];
            self.hasher.hash_one((namespace.as_deref(), name.as_str()))
        };
        self.by_place.insert_unique(hash(&id), id, hash);
        id
    }

    pub(super) fn connect(&mut self, from: Id, relation: Relation, to: Id, field: &str) {
        if from != to && !self[to].needed_by.ends_with(&[(relation, from)]) {
            let field = shared(&mut self.fields, field, |field| field.into());
            self.resources[from.0 as usize].needs.push(Edge { relation, to, field });
            self.resources[to.0 as usize].needed_by.push((relation, from));
        }
    }

    pub(super) fn with_capacity(resources: usize) -> Self {
        // Some more are only referred to.
        Self { resources: Vec::with_capacity(resources + resources / 4), ..Self::default() }
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.resources.iter_mut().for_each(|resource| resource.needs.shrink_to_fit());
    }

    pub(super) fn set_health(&mut self, id: Id, health: Health) {
        self.resources[id.0 as usize].health = health;
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        (0..self.resources.len() as u32).map(Id)
    }

    pub(crate) fn unwell(&self) -> impl Iterator<Item = Id> {
        self.ids().filter(|id| self[*id].health == Health::Unwell)
    }

    /// The collected objects of `kind`.
    pub(crate) fn of_kind(&self, kind: &Kind) -> impl Iterator<Item = Id> + use<'_, 'a> {
        let all = self.by_kind.get(kind).into_iter().flatten().copied();
        all.filter(|id| matches!(self[*id].presence, Presence::Collected(_)))
    }

    pub(crate) fn in_namespace<'s>(
        &'s self,
        kind: &Kind,
        namespace: Option<&'s str>,
    ) -> impl Iterator<Item = Id> + use<'s, 'a> {
        self.of_kind(kind).filter(move |id| self[*id].namespace.as_deref() == namespace)
    }

    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = Id> + use<'_> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    pub(crate) fn find(&self, kind: &Kind, namespace: Option<&str>, name: &str) -> Option<Id> {
        self.at(namespace, name).filter(|id| self[*id].kind == *kind).min()
    }

    /// The resources of any kind with this namespace and name, in no particular order.
    fn at(&self, namespace: Option<&str>, name: &str) -> impl Iterator<Item = Id> {
        let alike = self.by_place.iter_hash(self.hasher.hash_one((namespace, name))).copied();
        alike
            .filter(move |id| self[*id].name == name && self[*id].namespace.as_deref() == namespace)
    }

    /// A subject has no API group, so of two kinds with one name the unwell one is meant.
    pub(crate) fn find_subject(&self, subject: &Subject) -> Option<Id> {
        self.at(subject.namespace.as_deref(), &subject.name)
            .filter(|id| self[*id].kind_name() == subject.kind)
            .min_by_key(|id| (self[*id].health != Health::Unwell, *id))
    }

    /// The object behind a row. Its tree is parsed again if it was not kept.
    pub(crate) fn object(&self, id: Id) -> Option<&'a Object> {
        match self[id].presence {
            Presence::Collected(object) => Some(object),
            Presence::Absent | Presence::NotCollected => None,
        }
    }

    pub(crate) fn targets(&self, id: Id, relation: Relation) -> impl Iterator<Item = Id> {
        self[id].needs.iter().filter(move |edge| edge.relation == relation).map(|edge| edge.to)
    }

    pub(crate) fn sources(&self, id: Id, relation: Relation) -> impl Iterator<Item = Id> {
        self[id].needed_by.iter().filter(move |(own, _)| *own == relation).map(|(_, from)| *from)
    }

    pub(crate) fn owner(&self, id: Id) -> Option<Id> {
        self.sources(id, Relation::Owns).next()
    }

    /// Its owner, that one's owner, and so on.
    pub(crate) fn owners(&self, id: Id) -> impl Iterator<Item = Id> {
        // Owner references can be made to run in a circle.
        const DEEPEST: usize = 6;
        std::iter::successors(self.owner(id), |id| self.owner(*id)).take(DEEPEST)
    }

    /// The other pods of the same workload, or the same static pod on other nodes.
    pub(crate) fn siblings(&self, pod: Id) -> impl Iterator<Item = Id> {
        let stem = |id: Id| self[id].name.strip_suffix(&self[self.node_of(id)?].name);
        let by_name = stem(pod).into_iter().flat_map(move |own| {
            self.in_namespace(&Kind::POD, self[pod].namespace.as_deref())
                .filter(move |id| stem(*id) == Some(own))
        });
        let by_owner =
            self.owner(pod).into_iter().flat_map(|owner| self.targets(owner, Relation::Owns));
        by_owner.chain(by_name).filter(move |id| *id != pod && self[*id].kind == self[pod].kind)
    }

    /// The workload or other object that `id` was made for, or else `id`.
    pub(crate) fn workload_of(&self, id: Id) -> Id {
        let is_workload = |owner: &Id| {
            let resource = &self[*owner];
            !["ReplicaSet", "ReplicationController", "Job"].contains(&resource.kind.name())
                || (resource.kind.name() == "Job" && self.owner(*owner).is_none())
        };
        let is_made = ["Pod", "ReplicaSet", "ReplicationController", "Job", "Machine"]
            .contains(&self[id].kind.name());
        self.owners(id).filter(|_| is_made).find(is_workload).unwrap_or(id)
    }

    pub(crate) fn node_of(&self, pod: Id) -> Option<Id> {
        self.targets(pod, Relation::RunsOn).next()
    }

    /// Everything that `starts` need, nearest first, along the edges that `follow` allows.
    pub(crate) fn walk(
        &self,
        starts: impl IntoIterator<Item = Id>,
        follow: impl Fn(Id, &Edge) -> bool,
    ) -> Walk {
        let mut walk = Walk::default();
        let mut waiting: VecDeque<_> = starts.into_iter().map(|id| (id, None)).collect();
        while let Some((id, step)) = waiting.pop_front() {
            if walk.steps.contains_key(&id) {
                continue;
            }
            walk.steps.insert(id, step);
            walk.reached.push(id);
            let onward = self[id].needs.iter().filter(|edge| follow(id, edge));
            waiting.extend(onward.map(|edge| (edge.to, Some((id, edge.relation)))));
        }
        walk
    }
}

/// The copy of `value` in `known`, which `own` makes if there is none yet.
fn shared<T, B>(known: &mut HashSet<T>, value: &B, own: fn(&B) -> T) -> T
where
    T: Borrow<B> + Clone + Eq + Hash,
    B: Eq + Hash + ?Sized,
{
    known.get(value).cloned().unwrap_or_else(|| {
        let first = own(value);
        known.insert(first.clone());
        first
    })
}

/// What a walk reached, and how.
#[derive(Debug, Default)]
pub(crate) struct Walk {
    pub(crate) reached: Vec<Id>,
    steps: HashMap<Id, Option<(Id, Relation)>>,
}

impl Walk {
    pub(crate) fn contains(&self, id: Id) -> bool {
        self.steps.contains_key(&id)
    }

    /// Each edge from `id` back to a start: who needs, why, and whom.
    pub(crate) fn back_from(&self, id: Id) -> impl Iterator<Item = (Id, Relation, Id)> {
        let step = |to: Id| self.steps.get(&to)?.map(|(from, relation)| (from, relation, to));
        std::iter::successors(step(id), move |(from, ..)| step(*from))
    }

    /// The same as sentences.
    pub(crate) fn via(&self, id: Id, graph: &Graph) -> Vec<String> {
        let sentence = |(from, relation, to): (Id, Relation, Id)| {
            format!("{} {} {}", graph[from], relation.verb(), graph[to])
        };
        self.back_from(id).map(sentence).collect()
    }
}

impl<'a> Resource<'a> {
    pub(super) fn new(
        kind: Kind,
        namespace: Option<&str>,
        name: &str,
        presence: Presence<'a>,
    ) -> Self {
        Self {
            kind,
            spelling: None,
            namespace: namespace.map(str::to_owned),
            name: name.to_owned(),
            presence,
            health: Health::default(),
            is_troubled: false,
            is_finished: false,
            created: None,
            labels: Labels::default(),
            requests: Requests::default(),
            needs: Vec::new(),
            needed_by: Vec::new(),
        }
    }

    pub(crate) fn kind_name(&self) -> &str {
        self.spelling.as_deref().unwrap_or(self.kind.name())
    }

    pub(crate) fn subject(&self) -> Subject {
        subject(self.kind_name(), self.namespace.as_deref(), &self.name)
    }
}

impl fmt::Display for Resource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.subject().fmt(f)
    }
}
