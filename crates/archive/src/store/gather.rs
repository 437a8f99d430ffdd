use std::cell::LazyCell;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use rayon::prelude::*;

use crate::input::lock;
use crate::parse::wildcards::any_glob;
use crate::store::{Body, WordTests};
use crate::{
    Audit, ClusterLocation, Kind, Log, LogMatch, LogQuery, LogScope, Object, ObjectFilter, Origin,
    Selection,
};

/// What was kept of one cluster's data.
#[derive(Debug)]
pub struct Gather {
    pub(crate) kind: InputKind,
    pub(crate) location: Option<ClusterLocation>,
    pub(crate) collected_at: Option<Timestamp>,
    pub(crate) is_complete: bool,
    pub(crate) is_cleaned: bool,
    pub(crate) is_rewound: bool,
    /// Sorted by namespace and name.
    pub(crate) objects: BTreeMap<Kind, Vec<Object>>,
    /// For each kind, by namespace; `None` stands for all of them.
    pub(crate) listings: BTreeMap<Kind, BTreeMap<Option<String>, Coverage>>,
    pub(crate) logs: Vec<Log>,
    pub(crate) audit: Option<Audit>,
    pub(crate) selection: Selection,
    pub(crate) gaps: Vec<Gap>,
    /// The positions that each filter has accepted. Many rules ask the same question.
    pub(crate) accepted: Mutex<HashMap<ObjectFilter, Arc<[usize]>>>,
    /// What callers asked for in vain. It is listed among the gaps, so that it does not pass for "none".
    pub(crate) unselected: Mutex<BTreeSet<NotSelected>>,
}

/// What sort of data an input is. The richest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputKind {
    /// The output of `oc adm must-gather`, with the default or a plug-in image.
    MustGather,
    /// The output of `oc adm inspect`, or part of a must-gather.
    Inspect,
    /// An Insights operator archive.
    Insights,
    /// The output of `openshift-install gather bootstrap`.
    InstallerBundle,
    /// Loose `oc get -o yaml` or `-o json` output.
    Objects,
    /// `.openshift_install.log`.
    InstallerLog,
    /// The cluster summary that `oc adm must-gather` prints.
    Summary,
    /// Any other text.
    Text,
    /// Audit logs of the API servers, and nothing else.
    AuditLogs,
    /// A support bundle of troubleshoot.sh or Rancher, or the output of `oc cluster-info dump`.
    SupportBundle,
}

/// A new variant goes last, so that the others keep their numbers. The order is therefore written out.
impl Ord for InputKind {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |kind: &Self| match kind {
            Self::MustGather => 0,
            Self::Inspect => 1,
            Self::Insights => 2,
            Self::InstallerBundle => 3,
            Self::SupportBundle => 4,
            Self::Objects => 5,
            Self::InstallerLog => 6,
            Self::Summary => 7,
            Self::Text => 8,
            Self::AuditLogs => 9,
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for InputKind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What the absence of an object or a line proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coverage {
    /// Nothing of the sort was collected.
    NotCollected,
    /// Some were collected, with nothing to show that they are all.
    Some,
    /// Some were collected but are malformed, or may have been lost with the end of the archive.
    Unreadable,
    /// A whole List was read: what is not in it did not exist.
    All,
    /// The [`Selection`] did not ask for all of them, so the input may have had more.
    NotSelected,
}

/// `NotSelected` proves the least. It is declared last only so that the others keep their numbers.
impl Ord for Coverage {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |coverage: &Self| (*coverage != Self::NotSelected, *coverage as u8);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Coverage {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A question that the [`Selection`] did not prepare a [`Gather`] for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{0} were asked for, but were not in the selection that the input was read with")]
pub struct NotSelected(String);

impl NotSelected {
    fn objects(kind: &Kind) -> Self {
        Self(kind.to_string())
    }

    fn lines() -> Self {
        Self("log lines".into())
    }
}

/// A file, or a part of one, that could not be used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Gap {
    /// The file, relative to the input.
    pub path: String,
    /// What is wrong with it.
    pub message: String,
}

/// What one file shows about which objects of a kind exist.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) kind: Kind,
    pub(crate) namespace: Option<String>,
    pub(crate) coverage: Coverage,
}

impl Gather {
    /// What sort of input this was.
    pub fn kind(&self) -> InputKind {
        self.kind
    }

    /// Where in the input the cluster was found, if it has a ClusterVersion with an id.
    pub fn location(&self) -> Option<&ClusterLocation> {
        self.location.as_ref()
    }

    /// When the data was collected: from `timestamp`, or else the newest condition or log line.
    pub fn collected_at(&self) -> Option<Timestamp> {
        self.collected_at
    }

    /// Whether [`Reader::at`](crate::Reader::at) has set the time to before the collection. Later log lines
    /// are then left out, but objects are as they were collected.
    pub fn is_rewound(&self) -> bool {
        self.is_rewound
    }

    /// False if an archive was cut short or corrupt.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether must-gather-clean has rewritten names and dropped objects.
    pub fn is_cleaned(&self) -> bool {
        self.is_cleaned
    }

    /// The kinds of which any object was kept.
    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.objects.keys()
    }

    /// As [`Self::objects`], but an error unless `filter` or a wider one was in the selection.
    pub fn try_objects<'a>(
        &'a self,
        filter: &ObjectFilter,
    ) -> Result<impl Iterator<Item = &'a Object> + use<'a>, NotSelected> {
        let is_selected = self.selection.includes(filter);
        is_selected.then(|| self.objects(filter)).ok_or_else(|| NotSelected::objects(&filter.kind))
    }

    /// The readable objects that `filter` accepts, by namespace and name.
    ///
    /// Only what the selection kept can be found. Asking for a kind that was not selected adds a
    /// line to [`Self::gaps`]; [`Self::try_objects`] returns an error instead.
    pub fn objects<'a>(
        &'a self,
        filter: &ObjectFilter,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let names_only = filter.names_only;
        self.candidates(filter)
            .filter_map(move |object| if names_only { Some(object) } else { object.readable() })
    }

    /// Parses the objects that `filter` accepts now, in the current rayon pool, rather than one by one at first use.
    pub fn parse(&self, filter: &ObjectFilter) {
        self.candidates(filter).collect::<Vec<_>>().par_iter().with_min_len(8).for_each(|object| {
            object.readable();
        });
    }

    /// One selected object.
    pub fn object(&self, kind: &Kind, namespace: Option<&str>, name: &str) -> Option<&Object> {
        let objects = self.of_kind(kind);
        let index = objects
            .binary_search_by(|object| (object.namespace(), object.name()).cmp(&(namespace, name)))
            .ok()?;
        objects[index].readable().or(Some(&objects[index]))
    }

    /// The objects that `filter` accepts, not yet parsed, and so perhaps unreadable. See [`Object::peek`].
    pub fn candidates<'a>(
        &'a self,
        filter: &ObjectFilter,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let objects = self.of_kind(&filter.kind);
        let selected =
            LazyCell::new(|| self.selection.filters(&filter.kind).position(|it| it == filter));
        let tests = LazyCell::new(|| WordTests::new([filter]));
        let accepts = |object: &Object| {
            let has_text = || match (&object.body, object.source()) {
                (Body::Name(_), _) => false,
                _ if !filter.tests_text() => true,
                (_, Some(packed)) => selected
                    .and_then(|position| object.has_words.get(position).copied())
                    .unwrap_or_else(|| tests.passed_by(&packed.text())[0]),
                (_, None) => tests.passed_by(&object.value().to_string())[0],
            };
            filter.accepts_name(object.namespace(), object.name())
                && (filter.names_only || has_text())
        };
        let known = lock(&self.accepted).get(filter).cloned();
        let positions = known.unwrap_or_else(|| {
            let positions: Arc<[usize]> =
                (0..objects.len()).filter(|position| accepts(&objects[*position])).collect();
            lock(&self.accepted).insert(filter.clone(), positions.clone());
            positions
        });
        (0..positions.len()).map(move |index| &objects[positions[index]])
    }

    fn of_kind(&self, kind: &Kind) -> &[Object] {
        let objects = self.objects.get(kind).map_or(&[][..], Vec::as_slice);
        if objects.is_empty() && !self.selection.wants_file(kind, None) {
            lock(&self.unselected).insert(NotSelected::objects(kind));
        }
        objects
    }

    /// How much is known about the objects that `filter` would accept.
    pub fn coverage(&self, filter: &ObjectFilter) -> Coverage {
        if !self.selection.includes(filter) {
            return Coverage::NotSelected;
        }
        let listings = self.listings.get(&filter.kind).into_iter().flatten();
        let relevant: Vec<_> = listings
            .filter(|(namespace, _)| {
                namespace.is_none() || any_glob(&filter.namespaces, namespace.as_deref())
            })
            .collect();
        let is_exact = !filter.namespaces.is_empty()
            && filter.namespaces.len() == relevant.len()
            && !filter.namespaces.concat().contains('*');
        let is_all = relevant.iter().all(|(namespace, coverage)| {
            **coverage == Coverage::All && (is_exact || namespace.is_none())
        });
        let has_malformed =
            || !filter.names_only && self.candidates(filter).any(|object| !object.is_readable());
        match () {
            _ if relevant.is_empty() => Coverage::NotCollected,
            _ if relevant.iter().any(|(_, coverage)| **coverage == Coverage::Unreadable)
                || has_malformed() =>
            {
                Coverage::Unreadable
            }
            _ if is_all => Coverage::All,
            _ if self.is_complete => Coverage::Some,
            _ => Coverage::Unreadable,
        }
    }

    /// Whether the whole List of `kind` in `namespace` was read. Cheaper than [`Self::coverage`].
    pub fn has_list(&self, kind: &Kind, namespace: Option<&str>) -> bool {
        let is_whole = |namespace: Option<&str>| {
            self.listings
                .get(kind)?
                .get(&namespace.map(str::to_owned))
                .filter(|c| **c == Coverage::All)
        };
        is_whole(namespace).or_else(|| is_whole(None)).is_some()
    }

    /// Every log that had any text, by path.
    pub fn logs(&self) -> &[Log] {
        &self.logs
    }

    /// The sum of its audit logs, if it has any and they were selected.
    #[doc(hidden)]
    pub fn audit(&self) -> Option<&Audit> {
        self.audit.as_ref()
    }

    /// As [`Self::log_matches`], but an error unless `query` was in the selection.
    pub fn try_log_matches<'a>(
        &'a self,
        query: &LogQuery,
    ) -> Result<impl Iterator<Item = (&'a Log, &'a LogMatch)> + use<'a>, NotSelected> {
        let is_selected = self.selection.logs.contains(query);
        is_selected.then(|| self.log_matches(query)).ok_or_else(NotSelected::lines)
    }

    /// What `query` matched. Asking with one that was not selected adds a line to [`Self::gaps`].
    pub fn log_matches<'a>(
        &'a self,
        query: &LogQuery,
    ) -> impl Iterator<Item = (&'a Log, &'a LogMatch)> + use<'a> {
        let index = self.selection.logs.iter().position(|selected| selected == query);
        if index.is_none() {
            lock(&self.unselected).insert(NotSelected::lines());
        }
        self.logs.iter().flat_map(move |log| {
            let own = log.matches.iter().filter(move |(query, _)| Some(*query) == index);
            own.map(move |(_, found)| (log, found))
        })
    }

    /// Whether any log in `scope` was collected. Logs rotate, so this is never [`Coverage::All`].
    pub fn log_coverage(&self, scope: &LogScope) -> Coverage {
        match self
            .logs
            .iter()
            .any(|log| log.origin != Origin::Unattributed && scope.contains(&log.origin))
        {
            false => Coverage::NotCollected,
            true if self.is_complete => Coverage::Some,
            true => Coverage::Unreadable,
        }
    }

    /// What could not be used. Objects are parsed on demand, so ask after using them.
    pub fn gaps(&self) -> Vec<Gap> {
        let copies =
            self.objects.values().flatten().flat_map(|object| {
                std::iter::successors(Some(object), |copy| copy.spare.as_deref())
            });
        let malformed = copies.filter_map(|object| {
            let error = object.parsed.get()?.as_ref().as_ref().err()?;
            Some(Gap {
                path: object.path().to_owned(),
                message: format!("{} {} is malformed: {error}", object.kind.name(), object.name),
            })
        });
        let mut gaps: Vec<Gap> = self.gaps.iter().cloned().chain(malformed).collect();
        let unselected = lock(&self.unselected);
        gaps.extend(unselected.iter().map(|it| Gap { path: ".".into(), message: it.to_string() }));
        gaps.sort();
        gaps.dedup();
        gaps
    }

    /// Keeps the best coverage seen for each namespace, because a whole List makes up for a malformed single
    /// file.
    pub(crate) fn add_listing(&mut self, listing: Listing) {
        let coverage = self
            .listings
            .entry(listing.kind)
            .or_default()
            .entry(listing.namespace)
            .or_insert(listing.coverage);
        *coverage = listing.coverage.max(*coverage);
    }
}
