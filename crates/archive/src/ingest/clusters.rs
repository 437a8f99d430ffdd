//! Keeps apart the clusters of one input, and gathers of one cluster that were taken at different times.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::ingest::layout;
use crate::ingest::moments::{self, ONE_SITTING};
use crate::ingest::record::{Fact, Record};
use crate::{ClusterLocation, Gap, Kind};

/// The records of one cluster at one time.
pub(super) struct Part {
    pub(super) location: Option<ClusterLocation>,
    pub(super) records: Vec<Record>,
    /// Set if it only accompanies another part: what that one's report says about it.
    pub(super) aside: Option<Gap>,
}

struct Cluster {
    location: ClusterLocation,
    collected: Option<Timestamp>,
    /// The files that hold its ClusterVersion.
    anchors: Vec<String>,
}

impl Cluster {
    /// A file belongs to the cluster whose ClusterVersion shares most folders with it. Among loose
    /// files in one folder, the start of their names decides.
    fn nearness(&self, path: &str) -> usize {
        let folder = |path: &[u8]| memchr::memrchr(b'/', path).map_or(0, |at| at + 1);
        let path = path.as_bytes();
        let shared = |anchor: &String| {
            let anchor = anchor.as_bytes();
            let bytes = anchor.iter().zip(path).take_while(|(a, b)| a == b).count();
            let folders = folder(&path[..bytes]);
            if folders == folder(anchor) && folders == folder(path) { bytes } else { folders }
        };
        self.anchors.iter().map(shared).max().unwrap_or(0)
    }
}

pub(super) fn separate(mut records: Vec<Record>, input: &str) -> Vec<Part> {
    let is_of_host = |record: &Record| {
        !record.objects().is_empty() && layout::guest_root(&record.path).is_none()
    };
    // A guest's folder that comes alone is a gather like any other.
    let guests = match records.iter().any(is_of_host) {
        true => set_aside(&mut records, input, |path| {
            Some((
                layout::guest_root(path)?,
                "is a hosted cluster, with a report of its own".into(),
            ))
        }),
        false => Vec::new(),
    };
    let mut parts = Vec::new();
    for (location, mut records) in by_cluster(records, input) {
        let times = moments::other_times(&records);
        let longest = times.keys().map(String::len).max().unwrap_or(0);
        let others = set_aside(&mut records, input, |path| {
            let (root, time) = moments::folders_within(path, longest)
                .find_map(|root| Some((root, times.get(root)?)))?;
            let time = time.as_ref()?.strftime("%F %H:%M UTC");
            Some((root, format!("was left out: it is from another time, {time}")))
        });
        parts.push(Part { location, records, aside: None });
        parts.extend(others);
    }
    parts.extend(guests);
    parts
}

/// Moves out the records for whose path `place` gives a folder and a reason.
fn set_aside(
    records: &mut Vec<Record>,
    input: &str,
    place: impl Fn(&str) -> Option<(&str, String)>,
) -> Vec<Part> {
    let mut folders = BTreeMap::<(String, String), Vec<Record>>::new();
    let is_moved = |record: &mut Record| *record.path != *input && place(&record.path).is_some();
    for record in records.extract_if(.., is_moved) {
        let Some((folder, reason)) = place(&record.path) else { continue };
        let folder = folder.trim_end_matches(['/', '!']).to_owned();
        folders.entry((folder, reason)).or_default().push(record);
    }
    let part = |((path, reason), mut own): ((String, String), Vec<Record>)| {
        // Whatever cut an archive short may have cost any part inside it.
        own.extend(records.iter().filter_map(|record| match &record.fact {
            Fact::Damaged(message) if *record.path == *input || path.starts_with(&*record.path) => {
                Some(Record { path: record.path.clone(), fact: Fact::Damaged(message.clone()) })
            }
            _ => None,
        }));
        let id = locate(&own).pop().map(|cluster| cluster.location.id).unwrap_or_default();
        let message =
            format!("{reason}; analyse it by itself, or run `mustsee batch` on the input");
        let aside = Some(Gap { path: path.clone(), message });
        Part { location: Some(ClusterLocation { id, path }), records: own, aside }
    };
    folders.into_iter().map(part).collect()
}

fn by_cluster(records: Vec<Record>, input: &str) -> Vec<(Option<ClusterLocation>, Vec<Record>)> {
    let mut clusters = locate(&records);
    if clusters.len() <= 1 {
        return vec![(clusters.pop().map(|cluster| cluster.location), records)];
    }
    let mut parts: Vec<Vec<Record>> = clusters.iter().map(|_| Vec::new()).collect();
    for record in records {
        let nearness: Vec<usize> =
            clusters.iter().map(|cluster| cluster.nearness(&record.path)).collect();
        let most = nearness.iter().copied().max().filter(|_| *record.path != *input);
        let mut nearest: Vec<&mut Vec<Record>> = parts
            .iter_mut()
            .zip(nearness)
            .filter(|(_, own)| most.is_none_or(|most| *own == most))
            .map(|(part, _)| part)
            .collect();
        if let [only] = &mut nearest[..] {
            only.push(record);
            continue;
        }
        for part in nearest {
            let fact = match &record.fact {
                Fact::Damaged(message) => Fact::Damaged(message.clone()),
                Fact::Timestamp(time) => Fact::Timestamp(*time),
                Fact::Objects(_) => Fact::Gap(
                    "was left out: it could be of any of the clusters in the input".into(),
                ),
                _ => continue,
            };
            part.push(Record { path: record.path.clone(), fact });
        }
    }
    clusters.into_iter().map(|cluster| Some(cluster.location)).zip(parts).collect()
}

fn locate(records: &[Record]) -> Vec<Cluster> {
    let mut clusters: Vec<Cluster> = Vec::new();
    let objects = records.iter().flat_map(Record::objects);
    for version in objects.filter(|object| object.kind == Kind::CLUSTER_VERSION) {
        let (Some(id), path) = (version.text("spec.clusterID"), version.path()) else { continue };
        let root = ["/cluster-scoped-resources/", "/config/version.json", "/"]
            .iter()
            .find_map(|inner| path.rsplit_once(inner))
            .map_or(path, |(root, _)| root);
        let collected = records.iter().find_map(|record| match record.fact {
            Fact::Timestamp(time) if record.path.strip_prefix(root) == Some("/timestamp") => {
                Some(time)
            }
            _ => None,
        });
        let is_same = |cluster: &&mut Cluster| {
            cluster.location.id == id
                && cluster
                    .collected
                    .zip(collected)
                    .is_none_or(|(a, b)| a.duration_since(b).abs() <= ONE_SITTING)
        };
        match clusters.iter_mut().find(is_same) {
            Some(cluster) => cluster.anchors.push(path.to_owned()),
            None => {
                let location = ClusterLocation {
                    id: id.to_owned(),
                    path: root.trim_end_matches('!').to_owned(),
                };
                clusters.push(Cluster { location, collected, anchors: vec![path.to_owned()] });
            }
        }
    }
    clusters
}
