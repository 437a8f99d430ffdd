//! What an install, an update or a mended fault passes through is no problem, and what will not heal is one.

use mustsee::report::{Phase, Scope};
use mustsee::{Report, Severity};
use serde_json::json;

use crate::files::{Files, analyze, problems};

/// An install that began `minutes` before the collection, whose ingress operator says `message`.
fn installing(minutes: i64, message: &str) -> Report {
    let ago = |minutes: i64| {
        format!("2025-01-15T{:02}:{:02}:00Z", (720 - minutes) / 60, (720 - minutes) % 60)
    };
    let object = |kind: &str, name: &str, status| json!({"apiVersion": "config.openshift.io/v1", "kind": kind, "metadata": {"name": name}, "status": status});
    let available = |status: &str, since, message: &str| json!({"conditions": [{"type": "Available", "status": status, "lastTransitionTime": ago(since), "message": message}]});
    let items = [
        object(
            "ClusterVersion",
            "version",
            json!({"desired": {"version": "4.16.20"}, "history": [{"state": "Partial", "version": "4.16.20", "startedTime": ago(minutes)}]}),
        ),
        object("ClusterOperator", "ingress", available("False", 15, message)),
        object("ClusterOperator", "dns", available("True", 1, "")),
    ];
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    Files::default()
        .with("timestamp", "2025-01-15 12:00:00 +0000 UTC\n")
        .with("objects.json", list.to_string())
        .report()
}

#[test]
fn an_install_is_stuck_only_when_waiting_will_not_help() {
    let young = installing(20, "waiting for the router");
    assert_eq!((young.cluster.phase, problems(&young)), (Some(Phase::Installing), vec![]));
    for stuck in [
        installing(20, "Service \"router\" is invalid: spec.ports: Required value"),
        installing(150, "waiting for the router"),
    ] {
        assert!(problems(&stuck).contains(&"install-incomplete"), "{:?}", problems(&stuck));
    }
}

#[test]
fn a_failed_machine_counts_though_a_loose_dump_makes_the_install_look_young() {
    let mut files = Files::example("no-workers");
    files.0.retain(|path, _| path.ends_with(".yaml"));
    let dump = files.0.into_values().flatten().collect::<Vec<u8>>();
    assert_eq!(analyze(&dump).unwrap().findings[0].rule, "machine-failed");
}

#[test]
fn an_installer_log_is_a_series_of_commands() {
    let log = |runs: &[&[&str]]| {
        let mut text = String::new();
        for (hour, lines) in (10..).zip(runs) {
            for line in ["debug msg=\"OpenShift Installer 4.16.20\""].iter().chain(*lines) {
                text += &format!("time=\"2025-01-15T{hour}:00:00Z\" level={line}\n");
            }
        }
        analyze(text.as_bytes()).unwrap().worst_severity() == Some(Severity::Critical)
    };
    let failed: &[&str] = &[
        "info msg=\"Waiting up to 20m0s for the Kubernetes API at https://api.demo.example.com:6443...\"",
        "fatal msg=\"waiting for Kubernetes API: context deadline exceeded\"",
    ];
    let complete: &[&str] = &["info msg=\"Install complete!\""];
    let manifests: &[&str] = &["info msg=\"Manifests created in: manifests and openshift\""];
    assert_eq!(
        [log(&[failed]), log(&[failed, complete]), log(&[manifests]), log(&[&failed[..1]])],
        [true, false, false, false]
    );
}

#[test]
fn plain_kubernetes_gets_none_of_openshifts_expectations() {
    let node = |name: &str, role: &str| {
        json!({
            "apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {format!("node-role.kubernetes.io/{role}"): ""}},
            "status": {"capacity": {"cpu": "2", "memory": "4Gi"}, "nodeInfo": {"osImage": "Ubuntu 24.04"}, "conditions": [{"type": "Ready", "status": "True"}]},
        })
    };
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [node("a", "control-plane"), node("b", "control-plane"), node("c", "worker")]});
    let report = analyze(list.to_string().as_bytes()).unwrap();
    assert_eq!((report.cluster.scope, report.findings), (Scope::Kubernetes, vec![]));
}

#[test]
fn a_disarmed_alarm_ends_the_errors_before_it() {
    let found = |last: &str| {
        let log =
            "2025-01-15T11:55:00Z etcdserver: mvcc: database space exceeded\n".repeat(3) + last;
        !problems(
            &Files::example("healthy")
                .with(
                    "namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log",
                    log,
                )
                .report(),
        )
        .is_empty()
    };
    assert!(
        found("")
            && !found("2025-01-15T11:57:00Z {\"msg\":\"alarm disarmed\",\"alarm\":\"NOSPACE\"}\n")
    );
}

#[test]
fn namesakes_that_fail_alike_are_told_by_their_namespaces() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nstatus:\n  containerStatuses:\n  - name: app\n    \
        state:\n      waiting:\n        message: secret \"config\" not found\n        reason: CreateContainerConfigError\n";
    let files = ["team-1", "team-2", "team-3"]
        .iter()
        .fold(Files::example("healthy"), |files, namespace| {
            files.with(&format!("namespaces/{namespace}/pods/web/web.yaml"), pod)
        });
    let summary = &files.report().findings[0].summary;
    assert!(summary.ends_with("The same holds in team-2 and team-3."), "{summary}");
}
