//! What holds for the remedies of every built-in rule.

use std::path::Path;

use mustsee::report::Effect;
use regex::Regex;
use serde::Deserialize;

use crate::files::{ANALYZER, Files, RULES};
use crate::real_gathers::{injected, shared};

#[derive(Deserialize)]
struct Steps {
    #[serde(default)]
    remedy: Vec<Step>,
    #[serde(default)]
    hosted_remedy: Vec<Step>,
    #[serde(default)]
    variants: Vec<Steps>,
}

#[derive(Deserialize)]
struct Step {
    #[serde(default)]
    command: String,
    risk: Option<String>,
    except: Option<String>,
    unless: Option<String>,
}

fn steps_that_run(command: &str) -> Vec<Step> {
    let files =
        walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../rules/builtin"));
    let files = files.into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file());
    let rules = files.map(|file| {
        yaml_serde::from_str::<Steps>(&std::fs::read_to_string(file.path()).unwrap()).unwrap()
    });
    let steps = rules.flat_map(|rule| {
        rule.variants
            .into_iter()
            .flat_map(|variant| variant.remedy)
            .chain(rule.remedy)
            .chain(rule.hosted_remedy)
    });
    let command = Regex::new(command).unwrap();
    let steps: Vec<Step> = steps.filter(|step| command.is_match(&step.command)).collect();
    assert!(!steps.is_empty());
    steps
}

#[test]
fn no_command_deletes_a_control_plane_machine() {
    for step in steps_that_run(r"delete (-n \S+ )?machines?[. ]") {
        assert_eq!(step.except.as_deref(), Some("control_plane"), "{}", step.command);
    }
}

#[test]
fn a_command_that_deletes_or_drains_names_its_risk() {
    for step in steps_that_run(r"oc .*\b(delete|drain) ") {
        assert!(step.risk.is_some(), "{}", step.command);
    }
}

#[test]
fn each_step_names_its_own_machines_and_all_of_them() {
    let failed = |name: &str, role: &str| {
        serde_json::json!({
            "apiVersion": "machine.openshift.io/v1beta1", "kind": "Machine",
            "metadata": {"name": name, "namespace": "openshift-machine-api", "labels": {"machine.openshift.io/cluster-api-machine-role": role}},
            "status": {"phase": "Failed", "errorMessage": "no such subnet"},
        })
    };
    let items =
        [failed("a-master", "master"), failed("b-worker", "worker"), failed("c-worker", "worker")];
    let list = serde_json::json!({"apiVersion": "v1", "kind": "List", "items": items});
    let report = Files::example("healthy")
        .with(
            "namespaces/openshift-machine-api/machine.openshift.io/machines.yaml",
            yaml_serde::to_string(&list).unwrap(),
        )
        .report();
    let destroying =
        report.findings[0].remedy.iter().filter(|step| step.effect == Some(Effect::Destroys));
    let commands: Vec<&str> = destroying.filter_map(|step| step.command.as_deref()).collect();
    assert_eq!(
        commands,
        ["oc delete machine.machine.openshift.io -n openshift-machine-api b-worker c-worker"]
    );
}

#[test]
fn no_command_removes_a_control_plane_node_or_etcd_member_outside_its_procedure() {
    let replaces_a_member =
        |step: &Step| step.risk.as_ref().is_some_and(|risk| risk.contains("quorum"));
    for step in steps_that_run(
        r"delete (-n \S+ )?(nodes?|machines?|bmh|baremetalhosts?)[./ ]|member remove",
    ) {
        assert!(
            step.except.as_deref() == Some("control_plane") || replaces_a_member(&step),
            "{}",
            step.command
        );
    }
}

#[test]
fn no_etcd_rollout_is_forced_while_a_member_is_down() {
    for step in steps_that_run(r"patch (etcds?[./ ]|\$\{).*forceRedeploymentReason") {
        assert!(
            [&step.unless, &step.except]
                .iter()
                .any(|guard| guard.as_deref() == Some("etcd_member_down")),
            "{}",
            step.command
        );
    }
}

#[test]
fn a_step_that_destroys_names_its_risk_and_is_never_the_first() {
    for rule in RULES.rules() {
        let steps = rule.remedy();
        let destroys = |step: &&mustsee::report::Step| step.effect == Some(Effect::Destroys);
        assert!(steps.iter().filter(destroys).all(|step| step.risk.is_some()), "{}", rule.id());
        assert!(!steps.first().is_some_and(|step| destroys(&step)), "{}", rule.id());
    }
}

#[test]
#[ignore = "needs the real gathers"]
fn a_culprit_is_saved_first_and_edited_once() {
    let (_scratch, gather) = injected(&shared("faults/console-custom-host-no-cert.yaml"));
    let remedy = &ANALYZER.analyze_path(gather).unwrap().findings[0].remedy;
    let mut harmless = remedy.iter().take_while(|step| step.effect == Some(Effect::Reads));
    assert!(harmless.any(|step| step.text.starts_with("Keep a copy")), "{remedy:#?}");
    let is_edit = |command: &&String| command.starts_with("oc edit");
    assert_eq!(remedy.iter().flat_map(|step| &step.command).filter(is_edit).count(), 1);
}
