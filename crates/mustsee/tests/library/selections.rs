//! A gather that is asked for what its selection left out.

use mustsee::RuleSet;
use mustsee::report::Outcome;
use mustsee_archive::{
    Coverage, Gather, Input, Kind, LogQuery, LogScope, ObjectFilter, Pattern, Reader, Selection,
};

use crate::files::testdata;

fn read(selection: &Selection) -> Gather {
    Reader::new().read(Input::path(testdata("no-workers")), selection).unwrap()
}

#[test]
fn what_was_not_selected_does_not_look_like_none() {
    let pods = ObjectFilter::new(Kind::POD);
    let routers = pods.clone().namespaces(["openshift-ingress"]);
    let gather = read(&Selection::new().objects(pods.clone().namespaces(["openshift-*"])));
    assert!(gather.try_objects(&routers).unwrap().count() > 0 && gather.gaps().is_empty());
    assert!(gather.try_objects(&pods).is_err());
    assert_eq!(gather.coverage(&pods), Coverage::NotSelected);
    assert!(Coverage::NotSelected < Coverage::NotCollected && Coverage::Some < Coverage::All);

    let query = LogQuery::new(LogScope::units(&["kubelet"]), Pattern::new(["failed"]));
    assert!(gather.try_log_matches(&query).is_err());
    assert_eq!(gather.objects(&ObjectFilter::new(Kind::MACHINE)).count(), 0);
    assert!(gather.gaps()[0].message.starts_with("machines.machine.openshift.io were asked for"));
}

#[test]
fn rules_do_not_pass_on_a_gather_that_was_read_without_their_selection() {
    let report = RuleSet::builtin().unwrap().evaluate("input", &read(&Selection::new()));
    let check = report.checks.iter().find(|check| check.rule == "machine-failed").unwrap();
    assert_eq!(check.outcome, Outcome::Skipped);
    assert!(check.missing[0].contains("not selected") && !report.gaps.is_empty(), "{check:?}");
}
