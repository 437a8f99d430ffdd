//! What reports may hold, how they are stored, and how they compare.

use mustsee::diff::Diff;
use mustsee::render::{self, Style};
use mustsee::{Finding, Report, Severity};

use crate::files::{Files, NODES, testdata};

fn every_format(report: &Report) -> [String; 4] {
    [
        render::text(report, &Style::default()),
        render::json(report),
        render::markdown(report),
        render::html(report),
    ]
}

#[test]
fn no_format_carries_secrets_or_terminal_escapes() {
    let text = "bad \x1b[31m http://bob:hunter2@proxy {\"auth\":\"c2VjcmV0cw==\"} Bearer sha256~AbCdEfGhIjKlMnOpQrSt password=swordfish9";
    let log = format!("2025-01-15T11:59:00Z E0115 11:59:00.0 1 a.go:1] {text}\n");
    let report = Files::example("healthy")
        .degraded("dns", text)
        .with(
            "namespaces/openshift-dns/pods/a/b/b/logs/current.log",
            log.repeat(3) + "-----BEGIN PRIVATE KEY-----\nshortKeyLine\n",
        )
        .report();
    for output in every_format(&report) {
        assert!(output.contains("redacted"));
        for secret in ["\x1b", "hunter2", "c2VjcmV0cw", "AbCdEfGh", "swordfish9", "shortKeyLine"] {
            assert!(!output.contains(secret), "{secret} in {output}");
        }
    }
}

#[test]
fn markup_from_an_archive_stays_text() {
    let report = Files::example("healthy")
        .degraded("dns", "<img src=x onerror=alert(1)> [link](http://x) ``` **b**")
        .report();
    let [_, _, markdown, html] = every_format(&report);
    assert!(
        markdown
            .contains(r"&lt;img src=x onerror=alert(1)&gt; \[link\](http://x) \`\`\` \*\*b\*\*")
    );
    assert!(html.contains("onerror") && !html.contains("<img"));
}

#[test]
fn text_wraps_but_commands_do_not() {
    let (report, mut style) = (Files::example("revisions-not-pruned").report(), Style::default());
    style.width = 60;
    let text = render::text(&report, &style);
    let commands: Vec<&str> = report.findings[0]
        .remedy
        .iter()
        .filter_map(|step| step.offline_command.as_deref().or(step.command.as_deref()))
        .collect();
    assert!(commands.iter().all(|command| text.contains(command)));
    assert!(
        text.lines().all(|line| line.chars().count() <= 60
            || line.trim().starts_with("oc ")
            || line.trim().starts_with("mustsee ")
            || !line.trim().contains(' ')),
        "{text}"
    );
}

#[test]
fn the_reports_of_earlier_releases_open_whole() {
    for release in crate::files::STORED {
        let stored = std::fs::read_to_string(testdata(release).join("report.json")).unwrap();
        let (report, stored) =
            (Report::from_json(&stored).unwrap(), serde_json::from_str(&stored).unwrap());
        assert!(is_within(&stored, &serde_json::to_value(&report).unwrap()), "{release}");
        assert!(every_format(&report).iter().all(|output| output.contains("3 Machines failed")));
    }
}

/// Later releases may add fields, but lose none.
fn is_within(stored: &serde_json::Value, now: &serde_json::Value) -> bool {
    match stored {
        serde_json::Value::Object(fields) => {
            fields.iter().all(|(key, value)| now.get(key).is_some_and(|now| is_within(value, now)))
        }
        serde_json::Value::Array(items) => {
            items.iter().enumerate().all(|(index, item)| is_within(item, &now[index]))
        }
        _ => stored == now,
    }
}

#[test]
fn a_newer_report_gets_a_clear_message() {
    assert!(
        Report::from_json(r#"{"schema_version": 2}"#)
            .unwrap_err()
            .to_string()
            .contains("update mustsee")
    );
}

#[test]
fn a_finding_that_could_not_be_checked_again_is_unknown() {
    let before = Files::example("revisions-not-pruned")
        .degraded("dns", "a")
        .degraded("console", "b")
        .report();
    let healthy = Files::example("healthy");
    let after = healthy
        .clone()
        .with(NODES, healthy.text(NODES).replace("worker-1", "worker-9"))
        .degraded("console", "c")
        .degraded("monitoring", "d")
        .report();
    let diff = Diff::new(&before, &after);
    let ids = |findings: &[Finding]| {
        findings.iter().map(|finding| finding.id.clone()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        [&diff.resolved, &diff.new, &diff.persisting, &diff.unknown].map(|findings| ids(findings)),
        [
            "operator-degraded:dns",
            "operator-degraded:monitoring",
            "operator-degraded:console",
            "revision-pruning-stalled:kube-controller-manager"
        ]
    );
    assert_eq!(
        diff.changes.iter().map(|change| change.name.as_str()).collect::<Vec<_>>(),
        ["worker-1", "worker-9", "dns", "monitoring"]
    );
}

#[test]
fn what_was_filtered_out_or_unreadable_is_not_resolved() {
    let before = Files::example("no-workers").report();
    let mut filtered = before.clone();
    filtered.retain_severity(Severity::Critical);
    let operators = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";
    let broken = Files::example("no-workers")
        .text(operators)
        .replace("name: monitoring\n", "name: monitoring\n    a: [\n");
    let damaged = Files::example("no-workers").with(operators, broken).report();
    for after in [filtered, damaged] {
        let diff = Diff::new(&before, &after);
        assert!(
            diff.resolved.is_empty() && !diff.unknown.is_empty() && diff.changes.is_empty(),
            "{diff:?}"
        );
    }
}

#[test]
fn a_folded_secret_reaches_no_format() {
    let machines = "namespaces/openshift-machine-api/machine.openshift.io/machines.yaml";
    let folded = Files::example("no-workers")
        .text(machines)
        .replace("with name m9.xlarge", "with Bearer\n      Sw0rdfish-1234567");
    for text in every_format(&Files::example("no-workers").with(machines, folded).report()) {
        assert!(text.contains("Bearer") && !text.contains("Sw0rdfish"), "{text}");
    }
}

fn text_of(report: &mustsee::Report) -> String {
    mustsee::render::text(report, &mustsee::render::Style::default())
}

#[test]
fn an_install_is_said_first_with_its_progress() {
    let report = Files::example("no-workers").report();
    assert_eq!(report.cluster.phase, Some(mustsee::report::Phase::Installing));
    assert!(text_of(&report).starts_with("State      Installing for "), "{}", text_of(&report));
    assert!(text_of(&Files::example("healthy").report()).starts_with("Cluster"));
}

#[test]
fn too_little_to_judge_is_a_verdict_of_its_own() {
    let alone = |kind: &str| {
        Files::default().with(
            "objects.yaml",
            format!("apiVersion: v1\nkind: {kind}\nmetadata: {{name: web}}\n"),
        )
    };
    let refusal = crate::files::analyze(&alone("ServiceAccount").tar()).unwrap_err();
    assert!(refusal.to_string().contains("no check can use anything"));
    let report = alone("Namespace").report();
    for page in
        [text_of(&report), mustsee::render::markdown(&report), mustsee::render::html(&report)]
    {
        assert!(
            page.contains("Too little to judge") && !page.contains("No problems found"),
            "{page}"
        );
    }
}

#[test]
fn many_separate_problems_are_listed_and_not_spelled_out() {
    let degrade = |files: Files, letter: char| {
        files.degraded(
            &format!("add-on-{letter}"),
            &format!("{} is invalid", letter.to_string().repeat(5)),
        )
    };
    let report = ('g'..='z').fold(Files::example("healthy"), degrade).report();
    let text = text_of(&report);
    assert_eq!((report.root_causes().count(), text.matches("Evidence\n").count()), (20, 3));
    assert!(text.contains("and 5 more; --details"), "{text}");
}
