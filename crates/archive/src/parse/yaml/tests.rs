use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use super::*;

fn parse_with_defaults(text: &str) -> Result<Value, String> {
    parse(text, Bounds::from(&Limits::default()))
}

#[test]
fn what_oc_writes_takes_the_fast_path() {
    let text = "a: plain text\n  that is folded\nb:\n- c: 'it''s\n\n    here'\n  d: \"x\\ty\\\n    \\ z\"\n- |-\n  one\n   two\ne: {}\nmetadata:\n  managedFields:\n  - f:x: {}\n  name: \"7\"\nn: 7\n";
    assert!(assert_fast_path_agrees(text));
    let expected = json!({"a": "plain text that is folded", "b": [{"c": "it's\nhere", "d": "x\ty z"}, "one\n two"],
        "e": {}, "metadata": {"name": "7"}, "n": 7});
    assert_eq!(parse_with_defaults(text).unwrap(), expected);
}

#[test]
fn other_styles_fall_back_to_the_library() {
    let text = "a: &x [1, 2] # note\nb: *x\n";
    assert!(!assert_fast_path_agrees(text));
    assert_eq!(parse_with_defaults(text).unwrap(), json!({"a": [1, 2], "b": [1, 2]}));
}

#[test]
fn a_quote_left_open_in_managed_fields_is_not_stepped_over() {
    let text =
        |line: &str| format!("metadata:\n  managedFields:\n    {line}\nkind: Pod\nend: x'\n");
    for open in ["'a:", "'a: {}", "a: 'b: \"Z\"", "a: [b:"] {
        assert!(!assert_fast_path_agrees(&text(open)), "{open}");
    }
    for closed in ["k:{\"name\":\"a\"}: {}", "time: \"2025-01-15T12:00:00Z\""] {
        assert!(assert_fast_path_agrees(&text(closed)), "{closed}");
    }
}

#[test]
fn bombs_are_refused_by_name() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(","));
    let laughs = format!("a0: &a0 {}\n{}", "x".repeat(100), (1..12).map(level).collect::<String>());
    assert!(parse_with_defaults(&laughs).unwrap_err().contains("alias expansion"));
    let blocks: String = (0..110).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    for deep in [blocks, "[".repeat(100_000)] {
        assert!(parse_with_defaults(&deep).unwrap_err().contains("YAML depth"));
    }
}

fn tree() -> impl Strategy<Value = Value> {
    let text = "[ a-c0-9:#'\"\\\\\n.eéx+|-]{0,30}";
    let leaf = prop_oneof![
        text.prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        Just(Value::Null)
    ];
    leaf.prop_recursive(4, 30, 5, |inner| {
        let fields = prop::collection::btree_map("[a-c0-9./]{1,5}", inner.clone(), 0..5);
        prop_oneof![
            prop::collection::vec(inner, 0..5).prop_map(Value::from),
            fields.prop_map(|fields| json!(fields))
        ]
    })
}

/// Compares the two parsers on texts from `strategy`, and gives the share that the fast path read.
fn share_read_fast(strategy: impl Strategy<Value = String>) -> f64 {
    const CASES: u32 = 2000;
    let config = ProptestConfig { cases: CASES, rng_seed: RngSeed::Fixed(1), ..Default::default() };
    let fast = Cell::new(0);
    let compare = |text: String| {
        fast.set(fast.get() + u32::from(assert_fast_path_agrees(&text)));
        Ok(())
    };
    TestRunner::new(config).run(&strategy, compare).unwrap();
    f64::from(fast.get()) / f64::from(CASES)
}

#[test]
fn agrees_with_the_library_on_emitted_trees() {
    let emit = |value| yaml_serde::to_string(&json!({"root": value})).unwrap();
    let share = share_read_fast(tree().prop_map(emit));
    assert!(share > 0.4, "{share}");
}

#[test]
fn agrees_with_the_library_on_near_yaml() {
    let texts = "a:( [a1'\"|-]{1,3})?\n( {0,4}(- )?([ab]: ?)?[ a1:#'\"\\\\|.-]{0,4}\n){0,5}";
    let share = share_read_fast(texts);
    assert!(share > 0.1, "{share}");
}

#[test]
fn agrees_with_the_library_on_what_looks_like_a_number() {
    let share = share_read_fast("a: [0-9a-fx._-]{1,6}\n");
    assert!(share > 0.9, "{share}");
}

#[test]
#[ignore = "needs the real gathers: set MUSTSEE_SHARED"]
fn agrees_with_the_library_on_every_real_file() {
    let folder = std::path::Path::new(&std::env::var("MUSTSEE_SHARED").unwrap()).join("gathers");
    let (mut files, mut fast) = (0, 0);
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_none_or(|extension| extension != "gz") {
            continue;
        }
        let mut archive =
            tar::Archive::new(flate2::read::GzDecoder::new(std::fs::File::open(path).unwrap()));
        for entry in archive
            .entries()
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.path_bytes().ends_with(b".yaml"))
        {
            let text = std::io::read_to_string(entry).unwrap();
            files += 1;
            fast +=
                usize::from(assert_fast_path_agrees(text.strip_prefix("---\n").unwrap_or(&text)));
        }
    }
    assert!(files > 1000 && fast * 100 > files * 90, "{fast} of {files} files took the fast path");
}

#[test]
fn skimming_leaves_out_only_what_is_under_the_unread_keys() {
    let text = "a:\n- args:\n  - \"x\n    y\"\n\n  - z: 1\n  name: one\n- args: flat\nargs:\n  b: 1\nc: 2\n";
    let tree = skim(text, Bounds::from(&Limits::default()), &["args"]);
    assert_eq!(tree, Some(json!({"a": [{"name": "one"}, {"args": "flat"}], "c": 2})));
}
