//! Findings, their links and their order.

use std::collections::BTreeMap;

use mustsee::report::{Evidence, Outcome};
use mustsee::{Analyzer, Report, RuleSet, Severity};
use serde::Deserialize;

use crate::files::{ANALYZER, Files, RULES, finding, problems, testdata};

#[test]
fn every_built_in_rule_passes_its_own_cases() {
    let results = RULES
        .rules()
        .flat_map(|rule| RULES.test(rule).into_iter().map(move |result| (rule.id(), result)));
    let failures: Vec<_> = results.filter(|(_, result)| result.failure.is_some()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn every_built_in_rule_is_complete() {
    for rule in RULES.rules() {
        assert!(
            rule.path().ends_with(&format!("/{}.yaml", rule.id())),
            "{} is in {}",
            rule.id(),
            rule.path()
        );
        assert!(
            rule.references().len() + rule.sources().len() > 0 && !rule.remedy().is_empty(),
            "{} lacks a reference or a remedy",
            rule.id()
        );
    }
}

#[test]
fn each_founding_failure_comes_first_with_its_proof() {
    for (example, rule) in [
        ("csrs-never-signed", "csr-pod-identity-webhook-pending"),
        ("credentials-not-provisioned", "credentials-request-unprovisioned"),
        ("openstack-ca-missing", "openstack-ca-bundle-missing"),
        ("no-workers", "machine-failed"),
        ("revisions-not-pruned", "revision-pruning-stalled"),
    ] {
        let (files, report) =
            (Files::example(example), ANALYZER.analyze_path(testdata(example)).unwrap());
        assert_eq!(
            report.root_causes().map(|cause| cause.rule.as_str()).collect::<Vec<_>>(),
            [rule]
        );
        assert_eq!(report.findings, files.report().findings);
        files.assert_holds_evidence_of(&report);
    }
}

#[test]
fn a_healthy_cluster_is_silent_and_says_what_it_could_not_check() {
    let report = Files::example("healthy").report();
    assert_eq!(report.findings, []);
    let check = |rule: &str| report.checks.iter().find(|check| check.rule == rule).unwrap();
    assert_eq!(check("operator-degraded").outcome, Outcome::Passed);
    assert_eq!(check("openstack-ca-bundle-missing").outcome, Outcome::NotApplicable);
    assert_eq!(
        (check("csr-pending").outcome, &check("csr-pending").missing[..]),
        (Outcome::Skipped, &["CertificateSigningRequests".to_owned()][..])
    );
}

fn traces_to(report: &Report, id: &str, root: &str) -> bool {
    id == root || finding(report, id).caused_by.iter().any(|cause| traces_to(report, cause, root))
}

#[test]
fn an_unrelated_fault_is_a_second_root() {
    let report = Files::example("no-workers")
        .degraded("etcd", "DefragControllerDegraded: the moon is invalid")
        .report();
    assert_eq!(
        report.root_causes().map(|cause| cause.id.as_str()).collect::<Vec<_>>(),
        ["machine-failed:other", "operator-degraded:etcd"]
    );
    for operator in ["ingress", "authentication", "console", "monitoring", "image-registry"] {
        assert!(
            traces_to(&report, &format!("operator-unavailable:{operator}"), "machine-failed:other"),
            "{operator}"
        );
    }
    let lead = finding(&report, "operator-degraded:etcd");
    assert!(lead.lead && lead.confidence < mustsee::report::Confidence::High);
}

#[test]
fn filtering_by_severity_leaves_no_dangling_cause() {
    let mut report = Files::example("no-workers").report();
    report.retain_severity(Severity::Critical);
    assert_eq!(
        report.root_causes().map(|cause| cause.id.as_str()).collect::<Vec<_>>(),
        ["no-schedulable-workers"]
    );
    assert!(
        report
            .findings
            .iter()
            .flat_map(|finding| &finding.caused_by)
            .all(|id| problems(&report).contains(&id.as_str()))
    );
}

#[test]
fn a_crash_comes_before_the_route_that_it_takes_down() {
    let pods = "items:\n- metadata: {name: console-1}\n  status:\n    containerStatuses:\n    - name: console\n      \
        state: {waiting: {reason: CrashLoopBackOff}}\n      \
        lastState: {terminated: {exitCode: 2, message: \"bad theme\\ngoroutine 1 [running]:\\nmain.main()\"}}\n";
    let report = Files::example("healthy")
        .degraded("console", "route not yet available, https://console.example.com returns '503 Service Unavailable'")
        .with("namespaces/openshift-console/core/pods.yaml", pods)
        .report();
    let first = &report.findings[0];
    assert_eq!(first.rule, "pod-crashloop");
    assert!(first.summary.contains("\"bad theme\""), "{}", first.summary);
    assert!(traces_to(&report, "console-route-unhealthy", &first.id));
}

#[test]
fn a_dead_node_comes_before_a_users_missing_image() {
    let since = "lastTransitionTime: \"2025-01-15T11:00:00Z\"";
    let node = format!(
        "apiVersion: v1\nkind: Node\nmetadata: {{name: worker-9}}\nstatus:\n  conditions:\n  \
        - {{type: Ready, status: Unknown, message: Kubelet stopped posting node status., {since}}}\n"
    );
    let pods = "items:\n- metadata: {name: web}\n  status:\n    startTime: \"2025-01-15T10:58:00Z\"\n    \
        containerStatuses:\n    - name: web\n      state:\n        waiting:\n          reason: ErrImagePull\n          \
        message: 'reading manifest v2 in quay.io/shop/web: manifest unknown'\nkind: PodList\n";
    let report = Files::example("healthy")
        .with("cluster-scoped-resources/core/nodes/worker-9.yaml", node)
        .with("namespaces/shop/core/pods.yaml", pods)
        .report();
    let roots: Vec<_> = report.root_causes().map(|cause| cause.rule.as_str()).collect();
    assert_eq!(roots, ["node-not-ready", "image-pull-not-found"]);
}

/// A public bug report, rebuilt as a small gather.
#[derive(Deserialize)]
struct FieldCase {
    must_mention: Vec<String>,
    #[serde(default)]
    known_miss: bool,
    files: BTreeMap<String, String>,
}

fn field_cases(folder: &str) -> Vec<(String, FieldCase, Files)> {
    let mut paths: Vec<_> =
        std::fs::read_dir(testdata(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();
    let load = |path: &std::path::PathBuf| {
        let case: FieldCase =
            yaml_serde::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let files = Files(
            case.files
                .iter()
                .map(|(path, text)| (path.clone(), text.clone().into_bytes()))
                .collect(),
        );
        (path.file_name().unwrap().to_string_lossy().into_owned(), case, files)
    };
    paths.iter().map(load).collect()
}

#[test]
fn field_reports_have_their_cause_first() {
    let mut surprises = Vec::new();
    for (name, case, files) in field_cases("field") {
        let (report, cause) = (
            files.report(),
            regex::Regex::new(&format!("(?is){}", case.must_mention.join("|"))).unwrap(),
        );
        files.assert_holds_evidence_of(&report);
        let is_first = report
            .findings
            .first()
            .is_some_and(|first| cause.is_match(&format!("{} {}", first.title, first.summary)));
        surprises.extend((is_first == case.known_miss).then_some(name));
    }
    assert_eq!(surprises, [""; 0], "these are missed, or are marked as missed and no longer are");
}

#[test]
fn reports_on_layered_products_have_all_of_their_cause_first() {
    for (name, case, files) in field_cases("layered") {
        let report = files.report();
        files.assert_holds_evidence_of(&report);
        let first = format!("{} {}", report.findings[0].title, report.findings[0].summary);
        for pattern in &case.must_mention {
            assert!(
                regex::Regex::new(&format!("(?is){pattern}")).unwrap().is_match(&first),
                "{name}: {first}"
            );
        }
    }
}

#[test]
fn a_rule_matches_the_same_alone_as_among_all() {
    for (_, _, files) in field_cases("field").into_iter().step_by(8) {
        let (tar, together) = (files.tar(), files.report());
        for rule in together
            .checks
            .iter()
            .filter(|check| check.outcome == Outcome::Matched)
            .map(|check| &check.rule)
            .filter(|id| {
                RULES.rules().any(|rule| rule.id() == *id && !rule.path().contains("tracing/"))
            })
        {
            let alone = Analyzer::new(RuleSet::builder().only(rule).build().unwrap())
                .analyze_reader("input", tar.as_slice())
                .unwrap();
            // Findings that fail alike are folded, and traces are added, by what other rules find.
            let is_there = |report: &Report, wanted: &Evidence| {
                let own = report.findings.iter().filter(|finding| finding.rule == *rule);
                own.flat_map(|finding| &finding.evidence)
                    .any(|evidence| (&evidence.path, evidence.line) == (&wanted.path, wanted.line))
            };
            let own = together.findings.iter().filter(|finding| finding.rule == *rule);
            for finding in own {
                assert!(
                    finding.evidence.iter().any(|evidence| is_there(&alone, evidence)),
                    "{}",
                    finding.id
                );
            }
            assert_eq!(alone.cluster, together.cluster);
        }
    }
}

#[test]
fn a_rare_line_is_found_deep_in_a_long_log() {
    let files = Files::example("openstack-ca-missing");
    let path = files.0.keys().find(|path| path.ends_with("current.log")).unwrap().clone();
    let log = files.text(&path);
    let noise = format!("{}\n", log.lines().next().unwrap()).repeat(9000);
    let files = files.with(&path, format!("{noise}{log}{noise}"));
    let report = files.report();
    let evidence = &finding(&report, "openstack-ca-bundle-missing").evidence[0];
    assert_eq!((evidence.line, evidence.context.len()), (9007, 5));
    assert!(
        finding(&report, "operator-no-status:image-registry")
            .summary
            .contains("unknown authority, requeuing\" (1×)")
    );
}

/// A thread that waits for its share of some parallel work runs other jobs meanwhile, which may need what it holds.
#[test]
fn many_threads_that_trace_many_roots_never_wait_for_each_other() {
    let mut files = Files::example("healthy");
    let event = |n| format!("- metadata:\n    name: e{n}\n  reason: Synced\n  type: Normal\n");
    let events = format!("items:\n{}kind: EventList\n", (0..50).map(event).collect::<String>());
    for letter in 'a'..='z' {
        let pods = format!(
            "items:\n- metadata: {{name: app}}\n  status:\n    containerStatuses:\n    - name: app\n      \
            state: {{waiting: {{reason: CrashLoopBackOff}}}}\n      \
            lastState: {{terminated: {{exitCode: 1, message: cannot open {letter}{letter}}}}}\nkind: PodList\n"
        );
        files = files
            .with(&format!("namespaces/{letter}/core/pods.yaml"), pods)
            .with(&format!("namespaces/{letter}/core/events.yaml"), events.clone());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(32).build().unwrap();
    let (analyzer, tar) = (ANALYZER.clone().thread_pool(pool.into()), files.tar());
    let (sender, reports) = std::sync::mpsc::channel();
    std::thread::spawn(
        move || while sender.send(analyzer.analyze_reader("case", &tar[..])).is_ok() {},
    );
    for _ in 0..20 {
        let report = reports.recv_timeout(std::time::Duration::from_secs(120)).expect("it hangs");
        assert!(report.unwrap().root_causes().count() > 4, "too few roots to trace at once");
    }
}
