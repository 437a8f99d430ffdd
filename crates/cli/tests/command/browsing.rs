//! `use`, `get`, `events`, `logs`, `grep`, `ls` and `rules try`.

use std::io::Write;

use crate::Scratch;

const LOG: &str =
    "testdata/healthy/namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log";

fn pack(scratch: &Scratch, example: &str) {
    let mut tar = tar::Builder::new(std::fs::File::create(scratch.path("gather.tar")).unwrap());
    tar.append_dir_all("gather", scratch.path(&format!("testdata/{example}"))).unwrap();
    tar.into_inner().unwrap().flush().unwrap();
}

#[test]
fn use_keeps_a_private_copy_notices_a_change_and_forgets() {
    let scratch = Scratch::new();
    pack(&scratch, "healthy");
    assert_eq!(scratch.run("get nodes --from gather.tar").status, 0);
    assert_eq!(scratch.run("get nodes").status, 2);
    assert!(!scratch.path("home").exists());

    assert_eq!(scratch.run("use gather.tar").status, 0);
    #[cfg(unix)]
    for entry in scratch.path("home").read_dir().unwrap() {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(entry.unwrap().metadata().unwrap().permissions().mode() & 0o077, 0);
    }
    assert_eq!(scratch.run("analyze").out, scratch.run("analyze gather.tar").out);

    pack(&scratch, "no-workers");
    let changed = scratch.run("get machines.machine.openshift.io -o name");
    assert!(changed.err.contains("has changed") && changed.out.contains("demo-worker-4xk9p"));

    assert_eq!(scratch.run("use --forget").status, 0);
    assert!(!scratch.path("home").exists());
}

#[test]
fn none_not_collected_and_mistyped_are_three_answers() {
    let scratch = Scratch::new();
    let get = |words: &str| scratch.run(&format!("get {words} --from testdata/no-workers"));
    let none = get("pods -n openshift-ingress -l app=absent");
    assert!(none.status == 0 && none.err.contains("No resources found"), "{}", none.err);
    for (words, hint) in [("pvc", "not collected"), ("co/ingres", "ingress"), ("nodez", "nodes")] {
        let run = get(words);
        assert!(run.status == 2 && run.err.contains(hint), "{words}: {}", run.err);
    }
}

#[test]
fn every_offline_step_of_the_examples_runs() {
    let (scratch, mut steps) = (Scratch::new(), 0);
    for example in
        ["no-workers", "openstack-ca-missing", "csrs-never-signed", "revisions-not-pruned"]
    {
        scratch.run(&format!("use testdata/{example}"));
        let report = mustsee::Report::from_json(&scratch.run("analyze --format json").out).unwrap();
        for finding in &report.findings {
            assert_eq!(finding.remedy.last().and_then(|step| step.offline_command.as_ref()), None);
            let commands = finding.remedy.iter().filter_map(|step| step.offline_command.as_deref());
            for command in commands.flat_map(|command| command.split("; ")) {
                let first = command.split(" | ").next().unwrap();
                let run = scratch.run(first.strip_prefix("mustsee ").unwrap());
                assert!(run.status == 0 && !run.out.is_empty(), "{command}: {}", run.err);
                steps += 1;
            }
        }
    }
    assert!(steps > 5, "{steps}");
}

#[test]
fn lines_come_in_a_window_without_control_characters_or_secrets() {
    let scratch = Scratch::new();
    let lines = "2025-01-15T11:10:00Z early marker\n2025-01-15T11:50:00Z late marker \x1b]0;x\x07 password=hunter2hunter2\n";
    std::fs::write(scratch.path(LOG), lines).unwrap();
    for command in ["logs etcd-master-0 -n openshift-etcd", "grep marker"] {
        let out = scratch.run(&format!("{command} --since 20m --from testdata/healthy")).out;
        assert!(out.contains("late marker") && !out.contains("early"), "{out}");
        assert!(!out.contains(['\x1b', '\x07']) && !out.contains("hunter2"), "{out}");
    }
    let counted =
        scratch.run("grep marker --count-by minute --format ndjson --from testdata/healthy").out;
    assert_eq!(counted.lines().count(), 2);
    assert!(
        scratch
            .run("ls current.log --from testdata/healthy")
            .out
            .trim_end()
            .ends_with("etcd/logs/current.log")
    );
}

#[test]
fn a_rule_that_is_tried_says_why_it_dropped_each_line() {
    let scratch = Scratch::new();
    let rule = "id: my-marker\ntitle: A marker\nseverity: warning\nexplanation: Marks.\nsummary: Marked.\n\
        match: [{ from: logs, contains: odd marker, min_count: 3 }]\nremedy: [{ text: Look. }]\n";
    std::fs::write(scratch.path("rule.yaml"), rule).unwrap();
    let tried = |times: &[&str]| {
        let lines = times.iter().map(|time| format!("2025-01-15T{time}:00Z odd marker\n"));
        std::fs::write(scratch.path(LOG), lines.collect::<String>()).unwrap();
        let run = scratch.run("rules try rule.yaml --from testdata/healthy");
        run.out + &run.err
    };
    let old = tried(&["10:00", "10:01"]);
    assert!(old.contains("2 lines, all older than 30 minutes"), "{old}");
    let few = tried(&["10:00", "11:58"]);
    assert!(few.contains("1 dropped: older") && few.contains("1 dropped: too few"), "{few}");
    let enough = tried(&["11:57", "11:58", "11:59"]);
    assert!(enough.contains("3 kept") && enough.contains("- A marker"), "{enough}");
}

#[test]
fn no_command_asks_a_gather_for_what_it_did_not_select() {
    let scratch = Scratch::new();
    for words in [
        "get pods",
        "get co,nodes -o wide",
        "why co/ingress",
        "timeline",
        "upgrade",
        "stats objects",
        "stats restarts",
        "rules try update-channel",
        "rules try machine-failed",
    ] {
        let run = scratch.run(&format!("{words} --from testdata/no-workers"));
        let said = run.out + &run.err;
        assert_eq!(run.status, 0, "{words}: {said}");
        assert!(
            !said.contains("were asked for") && !said.contains("not selected"),
            "{words}: {said}"
        );
    }
}
