//! Archives from real clusters. `MUSTSEE_SHARED` names a folder with `gathers/`, `cases/` and `reports/`.

use std::io::Read;
use std::path::{Path, PathBuf};

use mustsee::report::Outcome;
use mustsee::{Input, Report, Severity};

use crate::containers::{CONTAINERS, pack};
use crate::files::{ANALYZER, Files, analyze, finding, problems};

pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MUSTSEE_SHARED").expect("set MUSTSEE_SHARED")).join(path)
}

/// A real gather with `fault` written into it, and the folder that must outlive it.
pub fn injected(fault: &Path) -> (tempfile::TempDir, PathBuf) {
    let scratch = tempfile::tempdir().unwrap();
    let made = scratch.path().join(fault.file_stem().unwrap());
    let mut inject = std::process::Command::new("python3");
    assert!(inject.arg(shared("tools/inject")).args([fault, &made]).status().unwrap().success());
    (scratch, made)
}

pub fn gather(name: &str) -> PathBuf {
    shared(&format!("gathers/{name}.tar.gz"))
}

fn report(name: &str) -> Report {
    ANALYZER.analyze_path(gather(name)).unwrap()
}

pub fn unpacked(name: &str) -> Files {
    let mut archive =
        tar::Archive::new(flate2::read::GzDecoder::new(std::fs::File::open(gather(name)).unwrap()));
    let files = archive
        .entries()
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.header().entry_type().is_file());
    let read = |mut entry: tar::Entry<_>| {
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (entry.path().unwrap().to_string_lossy().into_owned(), bytes)
    };
    Files(files.map(read).collect())
}

#[test]
#[ignore = "needs the real gathers"]
fn working_clusters_have_only_their_real_problems() {
    for (name, warnings) in [
        ("aws-4.8", &[][..]),
        ("cleaned-4.8", &[]),
        ("plugin-performance", &[]),
        ("metal-4.9", &["olm-installplan-stuck", "private-key-in-configmap"]),
        ("gcp-4.18", &["revision-pruning-stalled", "revision-pruning-stalled"]),
    ] {
        let report = report(name);
        let found: Vec<&str> =
            problems(&report).iter().map(|id| finding(&report, id).rule.as_str()).collect();
        assert_eq!(found, warnings, "{name}");
        assert!(
            report.worst_severity() < Some(Severity::Critical)
                && report.checks.iter().all(|check| check.outcome != Outcome::Error),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn the_four_revision_verdicts() {
    let report = report("gcp-4.18");
    let advises_a_patch = |id| {
        finding(&report, id)
            .remedy
            .iter()
            .any(|step| step.command.as_ref().is_some_and(|command| command.contains("oc patch")))
    };
    let ids = [
        "revision-pruning-stalled:etcd",
        "revision-pruning-stalled:kube-controller-manager",
        "revisions-pinned-by-failure:kube-scheduler",
        "revisions-pinned-by-failure:kube-apiserver",
    ];
    assert_eq!(ids.map(advises_a_patch), [true, true, true, false]);
}

#[test]
#[ignore = "needs the real gathers"]
fn the_stuck_install_leads_with_the_scheduler() {
    let first = &report("aws-4.15-install-stuck").findings[0];
    assert!(
        first.id == "operator-unavailable:kube-scheduler"
            && first.lead
            && first.summary.contains("uid must not be empty"),
        "{first:?}"
    );
}

#[test]
#[ignore = "needs the real gathers"]
fn a_folder_reads_like_its_archive_and_evidence_leads_to_its_lines() {
    for name in
        ["gcp-4.18", "metal-4.9", "aws-4.15-install-stuck", "insights-4.17", "insights-sample"]
    {
        let (files, packed, folder) = (unpacked(name), report(name), tempfile::tempdir().unwrap());
        files.write(folder.path());
        assert_eq!(
            ANALYZER.analyze_path(folder.path()).unwrap().findings,
            packed.findings,
            "{name}"
        );
        files.assert_holds_evidence_of(&packed);
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn every_container_gives_the_same_findings() {
    let (files, expected) = (unpacked("aws-4.8"), report("aws-4.8"));
    for container in 0..CONTAINERS {
        let repacked = analyze(&pack(container, &files, files.tar())).unwrap();
        assert_eq!(
            (&repacked.findings, &repacked.checks, repacked.source.complete),
            (&expected.findings, &expected.checks, true)
        );
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn a_cut_gather_raises_no_false_alarm() {
    for name in ["gcp-4.18", "aws-4.8", "metal-4.9"] {
        let (bytes, whole) = (std::fs::read(gather(name)).unwrap(), report(name));
        for tenths in 1..10 {
            let cut = analyze(&bytes[..bytes.len() * tenths / 10]).unwrap();
            assert!(
                !cut.source.complete
                    && cut.checks.iter().any(|check| check.outcome == Outcome::Skipped)
            );
            assert!(
                problems(&cut).iter().all(|id| problems(&whole).contains(id)),
                "{name} at {tenths}/10: {:?}",
                problems(&cut)
            );
        }
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn object_dumps_are_judged_cluster_by_cluster() {
    let reports = ANALYZER.analyze_all(Input::path(gather("oc-get"))).unwrap();
    let of =
        |folder: &str| reports.iter().find(|report| report.source.name.ends_with(folder)).unwrap();
    assert!(of("4.14.1-degraded").findings[0].title.contains("ip-10-0-12-74"));
    assert!(
        ["compact", "single-node"]
            .iter()
            .all(|folder| of(folder).worst_severity() < Some(Severity::Critical))
    );
}

#[test]
#[ignore = "needs the real gathers"]
fn pasted_bug_reports_point_at_their_cause() {
    for (file, rule) in [
        ("no-workers", "no-schedulable-workers"),
        ("openstack-ca-bundle-missing", "openstack-ca-bundle-missing"),
        ("csrs-never-signed", "csr-pod-identity-webhook-pending"),
    ] {
        assert_eq!(
            ANALYZER.analyze_path(shared(&format!("reports/{file}.txt"))).unwrap().findings[0].rule,
            rule
        );
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn every_shared_case_has_its_cause_first() {
    for case in std::fs::read_dir(shared("cases")).unwrap().map(|entry| entry.unwrap().path()) {
        let label: serde_json::Value =
            serde_json::from_slice(&std::fs::read(case.join("case.json")).unwrap()).unwrap();
        let first = &ANALYZER.analyze_path(case.join("gather")).unwrap().findings[0];
        let mut patterns = label["must_mention"].as_array().unwrap().iter().map(|pattern| {
            regex::Regex::new(&format!("(?is){}", pattern.as_str().unwrap())).unwrap()
        });
        assert!(
            patterns.any(|pattern| pattern.is_match(&format!("{} {}", first.title, first.summary))),
            "{case:?}: {}",
            first.title
        );
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn a_blocked_path_quotes_the_error_that_it_was_traced_from() {
    let (_scratch, gather) = injected(&shared("faults/netpol-allows-dns-53-not-5353.yaml"));
    let evidence = &ANALYZER.analyze_path(gather).unwrap().findings[0].evidence;
    assert!(evidence.iter().any(|line| line.excerpt.contains(":53: i/o timeout")), "{evidence:#?}");
}
