//! Turns the records of a pass, which come in any order, into one gather per cluster.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use rayon::prelude::*;
use serde_json::Value;

use crate::ingest::record::{Fact, Record};
use crate::ingest::{clusters, layout, moments};
use crate::scan::Part;
use crate::{ClusterLocation, Error, Gap, Gather, InputKind, Kind, Log, Object, Origin, Selection};

pub(crate) fn gathers(
    mut records: Vec<Record>,
    input: &str,
    selection: &Selection,
    at: Option<Timestamp>,
) -> Result<Vec<(Gather, Option<Gap>)>, Error> {
    records.par_sort_by(|a, b| a.path.cmp(&b.path));
    drop_bystanders(&mut records, input);
    merge_journals(&mut records);
    name_hosted_logs(&mut records);
    check_for_data(&records, input, selection)?;
    let parts = clusters::separate(records, input).into_iter();
    Ok(parts.map(|part| (gather(part.records, part.location, selection, at), part.aside)).collect())
}

/// Drops records that count only if the input has nothing better, such as stray text beside a real gather. That
/// is known only once the whole input has been read.
fn drop_bystanders(records: &mut Vec<Record>, input: &str) {
    let roots: Vec<String> = records
        .iter()
        .filter_map(
            |record| if let Fact::Root(_, root) = &record.fact { Some(root.clone()) } else { None },
        )
        .collect();
    let has_alerts = records
        .iter()
        .flat_map(Record::objects)
        .any(|object| object.kind == Kind::ALERT && !object.is_reconstructed());
    let has_operators = records
        .iter()
        .flat_map(Record::objects)
        .any(|object| object.kind == Kind::CLUSTER_OPERATOR && !object.is_reconstructed());
    // An archive inside a gather is a dump or an older snapshot.
    let in_dump = |path: &str| {
        roots.iter().any(|root| path.strip_prefix(root).is_some_and(|inner| inner.contains("!/")))
    };
    let in_root = |path: &str| roots.iter().any(|root| path.starts_with(root));
    let is_stray = |record: &&Record| matches!(record.fact, Fact::Stray) && in_root(&record.path);
    let strays: HashSet<_> =
        records.iter().filter(is_stray).map(|record| record.path.clone()).collect();
    records.retain_mut(|record| match &mut record.fact {
        _ if strays.contains(&record.path) => false,
        Fact::Log(Origin::Journal { .. }, _) if layout::is_node_archive(&record.path) => true,
        _ if in_dump(&record.path) => false,
        Fact::Log(Origin::Unattributed, _) | Fact::Loose(InputKind::Text) => roots.is_empty(),
        Fact::Unsupported(_) if *record.path == *input => true,
        Fact::Unsupported(_) => !in_root(&record.path) && !record.path.ends_with(".html"),
        Fact::Damaged(message) if message.starts_with("is cut short") => {
            *record.path == *input || !in_root(&record.path)
        }
        Fact::Objects(objects) => {
            let has_original = |kind: &Kind| match kind {
                _ if *kind == Kind::ALERT => has_alerts,
                _ => {
                    has_operators && [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR].contains(kind)
                }
            };
            objects.retain(|object| !object.is_reconstructed() || !has_original(&object.kind));
            true
        }
        _ => true,
    });
}

/// A unit's share of a whole journal is its log, unless it has a file of its own on that node.
fn merge_journals(records: &mut Vec<Record>) {
    let key = |origin: &Origin| match origin {
        Origin::Journal { unit, node } => {
            Some((unit.trim_end_matches(".service").to_owned(), node.clone()))
        }
        _ => None,
    };
    let own_files: HashSet<_> = records
        .iter()
        .filter_map(
            |record| if let Fact::Log(origin, _) = &record.fact { key(origin) } else { None },
        )
        .collect();
    records.retain_mut(|record| {
        let Fact::UnitLog(origin, summary) = &mut record.fact else { return true };
        let is_needed = key(origin).is_none_or(|key| !own_files.contains(&key));
        record.fact = Fact::Log(origin.clone(), std::mem::take(summary));
        is_needed
    });
}

/// A hosted control plane dump names a log `<pod>-<container>.log`, and both parts may hold dashes. The names of
/// the Pod objects show where to split it.
fn name_hosted_logs(records: &mut [Record]) {
    let is_hosted = |record: &Record| record.path.contains("core/pods/logs/");
    if !records.iter().any(is_hosted) {
        return;
    }
    let pods = records.iter().flat_map(Record::objects).filter(|object| object.kind == Kind::POD);
    let pods: HashSet<_> = pods.map(|pod| (pod.namespace.clone(), pod.name.clone())).collect();
    for record in records.iter_mut().filter(|record| is_hosted(record)) {
        if let Fact::Log(Origin::Container { namespace, pod, container, .. }, _) = &mut record.fact
        {
            let name = format!("{pod}-{container}");
            let mut ends = name.rmatch_indices('-').map(|(at, _)| at);
            let is_pod =
                |end: &usize| pods.contains(&(Some(namespace.clone()), name[..*end].into()));
            if let Some(end) = ends.find(is_pod) {
                (*pod, *container) = (name[..end].into(), name[end + 1..].into());
            }
        }
    }
}

fn check_for_data(records: &[Record], input: &str, selection: &Selection) -> Result<(), Error> {
    let has_data = records.iter().any(|record| match &record.fact {
        Fact::Objects(objects) => !objects.is_empty(),
        Fact::Listing(listing) => listing.coverage != crate::Coverage::Unreadable,
        Fact::Log(origin, summary) => *origin != Origin::Unattributed || summary.has_matches(),
        Fact::Loose(kind) => *kind != InputKind::Text,
        Fact::Audit(_) => true,
        _ => false,
    });
    let mut troubles = records.iter().filter_map(|record| match &record.fact {
        Fact::Unsupported(message) => Some((0, &record.path, message)),
        Fact::Damaged(message) => Some((1, &record.path, message)),
        Fact::Gap(message) => Some((2, &record.path, message)),
        _ => None,
    });
    let has_root = records.iter().any(|record| matches!(record.fact, Fact::Root(..)));
    let has_begun =
        records.iter().any(|record| matches!(record.fact, Fact::Timestamp(_) | Fact::ImageVersion));
    // A narrower selection may have asked for nothing that is there.
    if !has_data && has_begun && selection.is_wide() && troubles.clone().next().is_none() {
        let unread = records.iter().find_map(|record| match record.fact {
            Fact::Unread(folder) => Some(folder),
            _ => None,
        });
        return Err(Error::NoClusterData(match unread {
            Some(folder) => {
                format!("it has only {folder}; a diagnosis needs a default `oc adm must-gather`")
            }
            None => "the gather itself failed, and collected no objects or logs; the output of \
                     `oc adm must-gather` says why, and `oc adm inspect` needs no pod"
                .into(),
        }));
    }
    if has_data || (has_root && troubles.clone().all(|(rank, ..)| rank == 1)) {
        return Ok(());
    }
    Err(match troubles.by_ref().min() {
        Some((0, path, message)) if **path == *input => Error::Unsupported(message.clone()),
        Some((_, path, message)) if **path == *input => {
            Error::NoClusterData(format!("it {}", as_predicate(message)))
        }
        Some((_, path, message)) => {
            Error::NoClusterData(format!("{path} {}", as_predicate(message)))
        }
        None => Error::NoClusterData(
            "found no must-gather, Kubernetes objects, installer log or known message".into(),
        ),
    })
}

fn as_predicate(message: &str) -> String {
    let is_predicate = ["is ", "has ", "cannot ", "exceeds ", "holds "]
        .iter()
        .any(|verb| message.starts_with(verb));
    if is_predicate { message.to_owned() } else { format!("is unusable ({message})") }
}

fn gather(
    records: Vec<Record>,
    location: Option<ClusterLocation>,
    selection: &Selection,
    at: Option<Timestamp>,
) -> Gather {
    let collected_at = moments::collection_time(&records.iter().collect::<Vec<_>>());
    let mut gather = Gather {
        kind: kind(&records),
        location,
        collected_at: at.or(collected_at),
        // With no `timestamp` file, the collection is dated by its last log lines, and `at` has left those out.
        // So an unknown time counts as later than `at`.
        is_rewound: at.is_some_and(|at| collected_at.is_none_or(|collected| at < collected)),
        is_complete: true,
        is_cleaned: false,
        objects: BTreeMap::new(),
        listings: BTreeMap::new(),
        logs: Vec::new(),
        audit: None,
        selection: selection.clone(),
        gaps: Vec::new(),
        accepted: Default::default(),
        unselected: Default::default(),
    };
    let (mut objects, mut logs) = (Vec::new(), Vec::new());
    for Record { path, fact } in records {
        gather.is_complete &= !matches!(fact, Fact::Damaged(_));
        gather.is_cleaned |= matches!(fact, Fact::Watermark) || path.contains("x-ipv4-0");
        match fact {
            Fact::Objects(of_file) => objects.push(of_file),
            Fact::Listing(listing) => gather.add_listing(listing),
            Fact::Audit(audit) if selection.audit => {
                gather.audit.get_or_insert_default().append(*audit)
            }
            Fact::Log(origin, summary) => logs.push((path, origin, summary)),
            Fact::Gap(message) | Fact::Damaged(message) | Fact::Unsupported(message) => {
                gather.gaps.push(Gap { path: path.to_string(), message })
            }
            _ => {}
        }
    }
    let now = gather.collected_at;
    let logs =
        logs.into_iter().map(|(path, origin, summary)| Log::new(&path, origin, *summary, now));
    (gather.objects, gather.logs) = rayon::join(|| by_kind(objects), || logs.collect());
    gather
}

/// The best copy of each object in `files`.
fn by_kind(files: Vec<Vec<Object>>) -> BTreeMap<Kind, Vec<Object>> {
    // Growing the lists by doubling would for a moment take three times their size.
    let mut counts = foldhash::HashMap::<&Kind, usize>::default();
    files.iter().flatten().for_each(|object| *counts.entry(&object.kind).or_default() += 1);
    let mut lists: foldhash::HashMap<Kind, Vec<Object>> =
        counts.into_iter().map(|(kind, count)| (kind.clone(), Vec::with_capacity(count))).collect();
    for object in files.into_iter().flatten() {
        lists.entry(object.kind.clone()).or_default().push(object);
    }
    lists.values_mut().for_each(keep_best_copies);
    lists.into_iter().collect()
}

fn kind(records: &[Record]) -> InputKind {
    let has = |test: fn(&Fact) -> bool| records.iter().any(|record| test(&record.fact));
    if has(|fact| matches!(fact, Fact::Audit(_)))
        && !has(|fact| matches!(fact, Fact::Objects(_) | Fact::Log(..)))
    {
        return InputKind::AuditLogs;
    }
    let kinds = records.iter().filter_map(|record| match record.fact {
        Fact::Root(kind, _) | Fact::Loose(kind) => Some(kind),

        _ => None,
    });
    // Only the image's scripts make a must-gather of what `oc adm inspect` writes. Without any
    // sign either way, as in a cut or trimmed archive, it is taken for the commoner of the two.
    let has_scripts = records.iter().any(|record| {
        matches!(record.fact, Fact::ImageVersion | Fact::Log(Origin::Journal { .. }, _))
    });
    let stamps: Vec<&str> = records
        .iter()
        .filter(|record| matches!(record.fact, Fact::Timestamp(_)))
        .map(|record| &*record.path)
        .collect();
    let is_own_root = |path: &str| {
        records.iter().any(|record| matches!(&record.fact, Fact::Root(_, root) if path.strip_prefix(root) == Some("timestamp")))
    };
    let is_inspect = matches!(stamps[..], [only] if is_own_root(only))
        || records.iter().any(|record| record.path.contains("inspect.local."));
    // With no sign at all, what was read is pod logs from below the root of a gather.
    match kinds.min().unwrap_or(InputKind::Inspect) {
        InputKind::MustGather if is_inspect && !has_scripts => InputKind::Inspect,
        kind => kind,
    }
}

/// Of two copies the higher `resourceVersion` wins, then the single file, then the first path.
fn keep_best_copies(objects: &mut Vec<Object>) {
    fn order(object: &Object) -> impl Ord + '_ {
        (
            &object.namespace,
            &object.name,
            Reverse(object.resource_version),
            !object.own_file,
            &object.path,
        )
    }
    objects.sort_unstable_by(|a, b| order(a).cmp(&order(b)));
    objects.dedup_by(|copy, kept| {
        let is_same = (&kept.name, &kept.namespace) == (&copy.name, &copy.namespace);
        if is_same && kept.kind == Kind::CONFIG_MAP && kept.is_reconstructed() {
            join_keys(kept, copy);
        } else if is_same && kept.spare.is_none() && copy.source().is_some() {
            // `copy` is about to be dropped, and has to be left whole for that.
            let unparsed = copy.unparsed();
            kept.spare = Some(Box::new(std::mem::replace(copy, unparsed)));
        }
        is_same
    });
    objects.shrink_to_fit();
}

/// An Insights archive stores each key of a ConfigMap in a file of its own.
fn join_keys(config_map: &mut Object, other: &Object) {
    let data =
        config_map.parsed.get_mut().and_then(|parsed| (**parsed).as_mut().ok()?.get_mut("data"));
    if let (Some(Value::Object(data)), Value::Object(more)) = (data, other.get("data")) {
        data.extend(more.clone());
    }
}
