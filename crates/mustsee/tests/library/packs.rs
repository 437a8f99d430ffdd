//! Rules that users write.

use mustsee::report::Outcome;
use mustsee::{Analyzer, Report, RuleError, RuleSet, Scaffold};

use crate::files::{Files, STORED, problems, testdata};

fn with_rule(yaml: &str) -> Result<RuleSet, RuleError> {
    RuleSet::builder().yaml("mine.yaml", yaml).build()
}

fn report(rules: RuleSet, files: &Files) -> Report {
    Analyzer::new(rules).analyze_reader("input", files.tar().as_slice()).unwrap()
}

#[test]
fn a_mistake_gets_its_line_and_a_plain_message() {
    let good = Scaffold::Objects.yaml("mine");
    for (right, wrong, message) in [
        ("severity: warning", "severty: warning", "did you mean `severity`?"),
        ("kind: nodes", "kind: nodez", "did you mean `node"),
        ("    field: metadata", "    unit: metadata", "`unit` does not apply"),
        (
            "group_by: node",
            "explains: [{rule: node-not-redy, on: node}]",
            "did you mean `node-not-ready`?",
        ),
        ("group_by: node", "group_by: pod", "changes from gather to gather"),
        ("describe node ${node}", "describe node ${nod}", "nothing gives the value `nod`"),
        ("'{mark:", "'repeat(.) | {mark:", "may never end"),
        ("    field: metadata", "    regex: (open", "invalid regex"),
        ("id: mine", "id: node-not-ready", "already has the id"),
        ("schema_version: 1", "schema_version: 2", "update mustsee"),
    ] {
        let line = good.lines().position(|line| line.contains(right)).unwrap() + 1;
        let error = with_rule(&good.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("mine.yaml:{line}: ")) && error.contains(message),
            "{wrong}: {error}"
        );
    }
}

#[test]
fn a_mistake_is_not_blamed_on_an_earlier_line_that_looks_alike() {
    let rule = |last_lines: &str| {
        let head = "id: mine\ntitle: Nodez kind ${name}\nseverity: info\nexplanation: e\nremedy: []\nmatch:";
        let sound = "- from: objects\n  kind: nodes\n  jq: select(.a) | {a}\n  contains: (open";
        format!("{head}\n{sound}\n{last_lines}\n")
    };
    for (last_lines, message) in [
        ("- from: logs\n  contains: x\n  kind: nodes", "does not apply"),
        ("- from: objects\n  kind: Nodez", "did you mean"),
        ("- from: objects\n  kind: nodes\n  jq: select(.a) | {a", "expected"),
        ("- from: events\n  regex:\n  - fine\n  - (open", "invalid regex"),
        ("- from: objects", "needs a `kind`"),
        ("  require:\n  - from: events\n    same: nod", "nothing gives"),
        ("  set:\n    a: ${name}\n    b: ${nam}", "nothing gives"),
    ] {
        let yaml = rule(last_lines);
        let error = with_rule(&yaml).unwrap_err().to_string();
        let place = format!("mine.yaml:{}: ", yaml.lines().count());
        assert!(error.starts_with(&place) && error.contains(message), "{last_lines}: {error}");
    }
}

#[test]
fn a_rule_file_past_a_limit_is_refused() {
    for excess in ["[".repeat(50_000), "x".repeat(2 << 20)] {
        let yaml = format!("{}a: {excess}", Scaffold::Logs.yaml("mine"));
        assert!(with_rule(&yaml).unwrap_err().to_string().contains("may have at most"));
    }
}

#[test]
fn rules_are_chosen_by_pattern() {
    let rules = RuleSet::builder().only("etcd-*").skip("*-slow*").build().unwrap();
    assert!(rules.rules().count() > 3);
    assert!(
        rules.rules().all(|rule| rule.id().starts_with("etcd-") && !rule.id().contains("-slow"))
    );
    assert!(RuleSet::builder().only("nothing-*").build().is_err());
}

#[test]
fn a_secret_that_a_rule_captures_is_masked_without_its_name() {
    let rule = "{id: mine, title: 'Saw ${word}', severity: warning, explanation: e, remedy: [], \
        match: [{from: messages, regex: 'word=(?<word>\\w+)'}]}";
    let files = Files::example("healthy").degraded("dns", "refused password=Xy7qLongOne");
    let report = report(with_rule(rule).unwrap(), &files);
    assert!(report.findings.iter().any(|finding| finding.title == "Saw [redacted]"));
    assert!(!mustsee::render::json(&report).contains("Xy7q"));
}

#[test]
fn a_failing_rule_costs_only_itself() {
    let rules =
        with_rule(&Scaffold::Objects.yaml("mine").replace("'{mark:", "'error(\"boom\") | {mark:"))
            .unwrap();
    let report = report(rules, &Files::example("no-workers"));
    assert_eq!(
        report
            .checks
            .iter()
            .filter(|check| check.outcome == Outcome::Error)
            .map(|check| check.rule.as_str())
            .collect::<Vec<_>>(),
        ["mine"]
    );
    assert_eq!(problems(&report)[0], "machine-failed:other");
}

#[test]
fn rules_that_explain_each_other_still_have_a_root() {
    let rule = |id, other| {
        format!(
            "{{id: {id}, title: t, severity: warning, explanation: e, remedy: [], match: [{{from: objects, kind: nodes}}], explains: [{{rule: {other}, on: node}}]}}"
        )
    };
    let rules =
        RuleSet::builder().yaml("a", rule("a", "b")).yaml("b", rule("b", "a")).build().unwrap();
    let report = report(rules, &Files::example("healthy"));
    assert_eq!((report.findings.len(), report.root_causes().count()), (2, 1));
}

#[test]
fn text_from_before_the_install_completed_is_excused() {
    let rules = with_rule(
        &Scaffold::Logs
            .yaml("mine")
            .replace("    namespace: openshift-*", "    ignore_excuses: old"),
    )
    .unwrap();
    let logged = |time| {
        Files::example("healthy").with(
            "namespaces/a/pods/b/c/c/logs/current.log",
            format!("{time} example backend is unreachable at db\n"),
        )
    };
    assert_eq!(problems(&report(rules.clone(), &logged("2024-12-06T12:10:00Z"))), [""; 0]);
    assert_eq!(problems(&report(rules, &logged("2024-12-06T13:10:00Z"))), ["mine:a/db"]);
}

#[test]
fn the_packs_of_earlier_releases_still_load_and_pass() {
    for release in STORED {
        let rules = RuleSet::builder().pack(testdata(release).join("pack")).build().unwrap();
        let own = rules.rules().filter(|rule| !rule.is_builtin());
        let results: Vec<_> = own.flat_map(|rule| rules.test(rule)).collect();
        assert!(
            results.len() >= 4 && results.iter().all(|result| result.failure.is_none()),
            "{release}: {results:?}"
        );
    }
}

const HEAD: &str = "id: mine\ntitle: t\nseverity: warning\nexplanation: e\nremedy: []\n";

/// Why each case of the rule failed, or an empty text.
fn failures(rest: &str) -> Vec<String> {
    let rules = with_rule(&format!("{HEAD}{rest}")).unwrap();
    let results = rules.test(rules.rule("mine").unwrap());
    results.into_iter().map(|result| result.failure.unwrap_or_default()).collect()
}

#[test]
fn a_near_miss_fails_if_the_rule_never_looked_at_it() {
    let failures = failures(
        "match: [{from: logs, namespace: a, contains: broke}]
tests:
- {name: fires, expect: finding, logs: [{namespace: a, lines: it broke}]}
- {name: near, expect: nothing, logs: &fine [{namespace: a, lines: fine}]}
- {name: elsewhere, expect: nothing, logs: &elsewhere [{namespace: b, lines: fine}]}
- {name: meant, expect: skipped, logs: *elsewhere}
- {name: ran after all, expect: skipped, logs: *fine}",
    );
    let failed: Vec<bool> = failures.iter().map(|failure| !failure.is_empty()).collect();
    assert_eq!(failed, [false, false, true, false, true]);
    assert!(failures[2].contains("skipped, because the case has no logs in a"), "{failures:?}");
}

#[test]
fn a_view_gives_rows_and_jq_speaks_of_time_as_the_keys_do() {
    let case = |expect: &str, finished: &str| {
        format!(
            "- {{name: a, expect: {expect}, objects: [{{kind: pod, namespace: a, name: b, status: {{containerStatuses: \
             [{{name: c, lastState: {{terminated: {{exitCode: 3, finishedAt: {finished}}}}}}}]}}}}]}}\n"
        )
    };
    let jq = r#".exit_code == 3 and (.exited | older_than("5m") and within("1h"))"#;
    let cases = [case("finding", "20m ago"), case("nothing", "2m ago"), case("nothing", "2h ago")];
    let rule = format!("match: [{{from: objects, view: containers, jq: '{jq}'}}]\ntests:\n");
    assert_eq!(failures(&(rule + &cases.concat())), [""; 3]);
}

#[test]
fn a_misspelt_field_of_a_view_is_a_mistake() {
    for (keys, message) in [
        ("view: nodes, jq: .is_redy", "no field `is_redy`; did you mean `is_ready`?"),
        ("view: nodes, kind: pods, jq: .is_ready", "no rows for `pods`"),
        ("view: nodes", "needs `jq`"),
        ("view: node, jq: .is_ready", "did you mean `nodes`?"),
    ] {
        let error = with_rule(&format!("{HEAD}match: [{{from: objects, {keys}}}]")).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn no_built_in_jq_program_is_too_long_to_read() {
    fn programs(value: &serde_json::Value) -> Vec<&str> {
        let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
        let inner = fields.chain(value.as_array().into_iter().flatten()).flat_map(programs);
        inner.chain(value["jq"].as_str()).collect()
    }
    let files = walkdir::WalkDir::new(testdata("../crates/rules/builtin")).into_iter().flatten();
    let mut count = 0;
    for file in files.filter(|file| file.path().extension() == Some("yaml".as_ref())) {
        let rule = yaml_serde::from_str(&std::fs::read_to_string(file.path()).unwrap()).unwrap();
        for program in programs(&rule) {
            assert!(program.len() <= 300, "{file:?} needs a view, or a field in one");
            count += 1;
        }
    }
    assert!(count > 100);
}
