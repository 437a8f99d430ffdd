//! When the data was collected, and which parts of a case folder are from another time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use crate::ingest::record::{Fact, Record};
use crate::parse::time;
use crate::{InputKind, Kind};

/// Gathers by several images are taken one after another, and belong together.
pub(super) const ONE_SITTING: SignedDuration = SignedDuration::from_hours(3);

/// The root of one layout.
struct Root<'r> {
    path: &'r str,
    kind: InputKind,
    /// How many ClusterVersions and ClusterOperators it holds. The default image's gather has the most, so it
    /// leads.
    weight: usize,
    /// From its own `timestamp`.
    stamp: Option<Timestamp>,
    records: Vec<&'r Record>,
}

/// Each record is in the innermost root around it.
fn roots<'r>(records: &[&'r Record]) -> Vec<Root<'r>> {
    let mut roots = BTreeMap::<&str, Root>::new();
    for record in records {
        if let Fact::Root(kind, path) = &record.fact {
            let new = Root { path, kind: *kind, weight: 0, stamp: None, records: Vec::new() };
            let root = roots.entry(path).or_insert(new);
            root.kind = root.kind.min(*kind);
        }
    }
    let longest = roots.keys().map(|root| root.len()).max().unwrap_or(0);
    for record in records {
        let path = folders_within(&record.path, longest).find(|folder| roots.contains_key(folder));
        let Some(root) = path.and_then(|path| roots.get_mut(path)) else { continue };
        let kinds = record.objects().iter().map(|object| &object.kind);
        root.weight += kinds
            .filter(|kind| [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR].contains(kind))
            .count();
        if let (Fact::Timestamp(time), "timestamp") =
            (&record.fact, &record.path[root.path.len()..])
        {
            root.stamp = Some(*time);
        }
        root.records.push(record);
    }
    roots.into_values().collect()
}

/// The folders around a file whose paths have at most `longest` bytes, from the innermost to the input itself.
pub(super) fn folders_within(path: &str, longest: usize) -> impl Iterator<Item = &str> {
    let start = &path.as_bytes()[..path.len().min(longest)];
    memchr::memrchr_iter(b'/', start).map(|at| &path[..=at]).chain([""])
}

/// The path of every root. A root that was collected at another time than the richest one comes with its time.
pub(super) fn other_times(records: &[Record]) -> BTreeMap<String, Option<Timestamp>> {
    let roots = roots(&records.iter().collect::<Vec<_>>());
    // Without its `timestamp`, a part of a gather says too little about when it was taken.
    let time_of = |root: &Root| match root.kind {
        InputKind::MustGather => root.stamp,
        _ if roots.len() == 1 => None,
        _ => collection_time(&root.records),
    };
    let dated: Vec<_> = roots.iter().map(|root| (root, time_of(root))).collect();
    let lead = dated
        .iter()
        .max_by_key(|(root, time)| (root.weight > 0, Reverse(root.kind), root.weight, *time));
    let now = lead.and_then(|(_, time)| *time);
    let is_apart =
        |time: &Timestamp| now.is_some_and(|now| now.duration_since(*time).abs() > ONE_SITTING);
    dated.iter().map(|(root, time)| (root.path.to_owned(), time.filter(is_apart))).collect()
}

pub(super) fn collection_time(records: &[&Record]) -> Option<Timestamp> {
    let roots = roots(records);
    let own_stamp = roots.iter().filter_map(|root| Some((Reverse(root.weight), root.stamp?))).min();
    // A `timestamp` outside the data was written on the user's laptop, whose clock may be off. So one inside
    // comes first.
    let outer_stamp = || {
        let stamps = records.iter().filter_map(|record| match record.fact {
            Fact::Timestamp(time) => Some(time),
            _ => None,
        });
        stamps.min()
    };
    let conditions = || {
        let dated = records.iter().flat_map(|record| record.objects()).filter(|object| {
            [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE].contains(&object.kind)
        });
        let times = dated
            .flat_map(|object| object.list("status.conditions"))
            .flat_map(|c| [&c["lastTransitionTime"], &c["lastHeartbeatTime"]]);
        times.filter_map(|time| time.as_str()?.parse::<Timestamp>().ok()).max()
    };
    // The name is by the clock and time zone of the installer's host, but gives a journal its year.
    let bundle_name = roots.iter().find_map(|root| {
        time::compact(root.path.rsplit_once("log-bundle-")?.1.get(.."20210428155834".len())?)
    });
    let logs = || {
        let times = records.iter().filter_map(|record| match &record.fact {
            // Whether a compressed log is opened depends on the selection, and this time must not.
            Fact::Log(_, summary) if !record.path.ends_with(".gz") || roots.is_empty() => {
                summary.newest
            }
            Fact::InstallerTime(time) => Some(*time),
            Fact::Audit(audit) => audit.last,
            Fact::JournalEnd(stamp) => stamp.resolve(bundle_name),
            _ => None,
        });
        times.max()
    };
    let stamp = own_stamp.map(|(_, time)| time).or_else(outer_stamp);
    stamp.or_else(conditions).or_else(logs).or(bundle_name)
}
