//! The views of containers, Deployments and disruption budgets.

use std::sync::LazyLock;

use jiff::Timestamp;
use mustsee_archive::Object;
use mustsee_archive::models::Pod;
use regex::Regex;
use serde::Serialize;

use super::{Row, is_deleted, present};

#[derive(Default, Serialize)]
pub(super) struct Container<'a> {
    pod: &'a str,
    container: &'a str,
    image: Option<&'a str>,
    registry: Option<&'a str>,
    memory_limit: Option<&'a str>,
    restarts: u64,
    is_init: bool,
    is_ready: bool,
    is_running: bool,
    is_waiting: bool,
    started: Option<Timestamp>,
    waiting_reason: Option<&'a str>,
    waiting_message: Option<&'a str>,
    // These three are about its latest end, be that of this run or of the one before.
    exited: Option<Timestamp>,
    exit_reason: Option<&'a str>,
    exit_code: Option<i64>,
    /// The kernel ended it for lack of memory.
    is_oom_killed: bool,
    /// The lines of its waiting message, and of the termination message of the run before.
    errors: Vec<&'a str>,
    last_words: Option<String>,
    pod_phase: Option<&'a str>,
    pod_created: Option<Timestamp>,
    pod_ready_changed: Option<Timestamp>,
    /// The pod has succeeded or is being deleted.
    pod_is_over: bool,
    pod_is_running: bool,
    restart_policy: Option<&'a str>,
    scc: Option<&'a str>,
}

impl<'a> Row<'a> for Container<'a> {
    const KINDS: &'static [&'static str] = &["pods"];

    fn all(object: &'a Object) -> Vec<Self> {
        let pod = Pod::new(object);
        let mut statuses = object.list("status.containerStatuses").iter();
        let pod_is_running = pod.phase == Some("Running")
            && statuses.all(|status| status["state"]["running"].is_object());
        let row = |own: &mustsee_archive::models::Container<'a>| {
            let running = &object.get(&own.field)["state"]["running"];
            let specs =
                object.list("spec.containers").iter().chain(object.list("spec.initContainers"));
            let mut specs = specs.filter(|spec| spec["name"] == own.name);
            let exit = own.terminated.or(own.last_terminated);
            let states = [own.waiting, own.last_terminated];
            Self {
                pod: object.name(),
                container: own.name,
                image: own.image,
                registry: own.image.and_then(registry),
                memory_limit: specs.find_map(|spec| spec["resources"]["limits"]["memory"].as_str()),
                restarts: own.restarts,
                is_init: own.field.contains("init"),
                is_ready: own.is_ready,
                is_running: running.is_object(),
                is_waiting: own.waiting.is_some(),
                started: super::time(&running["startedAt"]),
                waiting_reason: own.waiting.and_then(|state| present(state.reason)),
                waiting_message: own.waiting.and_then(|state| present(state.message)),
                exited: exit.and_then(|end| end.finished),
                exit_reason: exit.and_then(|end| present(end.reason)),
                exit_code: exit.and_then(|end| end.exit_code),
                is_oom_killed: exit
                    .is_some_and(|it| it.reason == "OOMKilled" && it.exit_code != Some(0)),
                errors: states.into_iter().flatten().flat_map(|it| it.message.lines()).collect(),
                last_words: own.last_terminated.and_then(|end| last_words(end.message)),
                pod_phase: pod.phase,
                pod_created: object.created(),
                pod_ready_changed: object.condition("Ready").and_then(|ready| ready.since),
                pod_is_over: pod.phase == Some("Succeeded") || is_deleted(object),
                pod_is_running,
                restart_policy: object.text("spec.restartPolicy"),
                scc: object.text("metadata.annotations.openshift.io/scc"),
            }
        };
        pod.containers.iter().map(row).collect()
    }
}

/// In `library/nginx` the first part is no host.
fn registry(image: &str) -> Option<&str> {
    Some(image.split_once('/')?.0).filter(|host| host.contains(['.', ':']))
}

/// The last fatal line of `output`, or else its last line of any length worth quoting.
fn last_words(output: &str) -> Option<String> {
    const SHORTEST: usize = 10;
    const LONGEST: usize = 300;
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let fatal = r"^(F[0-9]{4} |Error: |panic: )|command failed|level.{1,3}(fatal|panic)";
        let klog_header = r"^[EFW][0-9]{4} [^ ]+ +[0-9]+ [^ ]+ ";
        [fatal, klog_header].map(|pattern| Regex::new(pattern).expect("the pattern is fixed"))
    });
    let [fatal, klog_header] = &*PATTERNS;
    let mut lines = output.lines().rev().filter(|line| line.len() >= SHORTEST);
    let line = lines.clone().find(|line| fatal.is_match(line)).or(lines.next())?;
    Some(klog_header.replace(line, "").chars().take(LONGEST).collect())
}

#[derive(Default, Serialize)]
pub(super) struct Budget<'a> {
    budget: &'a str,
    needed: Option<i64>,
    expected: Option<i64>,
    healthy: Option<i64>,
    /// It has pods, and none of them may be evicted.
    is_exhausted: bool,
    is_platform: bool,
    /// When it last began or ceased to allow an eviction.
    since: Option<Timestamp>,
    /// The first of its `matchLabels`, as `key=value`.
    label: Option<String>,
}

impl<'a> Row<'a> for Budget<'a> {
    const KINDS: &'static [&'static str] = &["pdb"];

    fn all(object: &'a Object) -> Vec<Self> {
        let count = |field: &str| object.get("status")[field].as_i64();
        let mut labels = object.get("spec.selector.matchLabels").as_object().into_iter().flatten();
        vec![Self {
            budget: object.name(),
            needed: count("desiredHealthy"),
            expected: count("expectedPods"),
            healthy: count("currentHealthy"),
            is_exhausted: count("disruptionsAllowed") == Some(0) && count("expectedPods") > Some(0),
            is_platform: object.namespace().is_some_and(|own| own.starts_with("openshift-")),
            since: object.condition("DisruptionAllowed").and_then(|allowed| allowed.since),
            label: labels.find_map(|(key, value)| Some(format!("{key}={}", value.as_str()?))),
        }]
    }
}

#[derive(Default, Serialize)]
pub(super) struct Deployment<'a> {
    wanted: u64,
    available: u64,
    is_deleted: bool,
    is_unavailable: bool,
    /// Its rollout has passed its deadline.
    is_stalled: bool,
    // These two are from the condition that says that it is unavailable, or else stalled.
    message: Option<&'a str>,
    since: Option<Timestamp>,
}

impl<'a> Row<'a> for Deployment<'a> {
    const KINDS: &'static [&'static str] = &["deployments"];

    fn all(object: &'a Object) -> Vec<Self> {
        let unavailable = object.condition("Available").filter(|it| it.status == "False");
        let stalled =
            object.condition("Progressing").filter(|it| it.reason == "ProgressDeadlineExceeded");
        let trouble = unavailable.or(stalled);
        vec![Self {
            wanted: object.get("spec.replicas").as_u64().unwrap_or(1),
            available: object.get("status.availableReplicas").as_u64().unwrap_or(0),
            is_deleted: is_deleted(object),
            is_unavailable: unavailable.is_some(),
            is_stalled: stalled.is_some(),
            message: trouble.and_then(|it| present(it.message).or(present(it.reason))),
            since: trouble.and_then(|it| it.since),
        }]
    }
}
