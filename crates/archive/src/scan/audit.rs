//! Sums up the API servers' audit logs in counters of bounded size. The bodies of requests are never read.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashMap;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::chunks::Chunk;
use super::summary::Part;
use crate::parse::encoding;

/// Kubernetes' own objective for a call that is about one object.
const SLOW: SignedDuration = SignedDuration::from_secs(1);
/// Each table has at most this many names. The rarest give way to the busiest.
const MOST_NAMES: usize = 4_000;
const MOST_MINUTES: usize = 7 * 24 * 60;
const MOST_WRITES: usize = 20_000;
const LONGEST_NAME: usize = 253;
/// These stay open for as long as the client likes.
const STREAMS: [&str; 5] = ["attach", "exec", "log", "portforward", "proxy"];
/// Written all the time, and never the setting at fault.
const CHURN: [&str; 5] = ["apirequestcounts", "endpoints", "endpointslices", "events", "leases"];

/// What the audit logs of an input hold.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// Every request.
    pub all: Requests,
    /// By user name.
    pub by_user: HashMap<String, Requests>,
    /// By the program in the user agent.
    pub by_client: HashMap<String, Requests>,
    /// By verb.
    pub by_verb: HashMap<String, Requests>,
    /// By resource.
    pub by_resource: HashMap<String, Requests>,
    /// By the minute's first second, counted from 1970.
    pub by_minute: BTreeMap<i64, Requests>,
    /// When the first request ended.
    pub first: Option<Timestamp>,
    /// When the last did.
    pub last: Option<Timestamp>,
    /// Lines that were cut, or are no audit event.
    pub unreadable_lines: u64,
    /// Each user's last write to each object.
    writes: HashMap<WriteKey, Write>,
}

/// A number of requests, and how many of them went badly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Requests {
    /// All of them.
    pub requests: u64,
    /// Answered with 429.
    pub throttled: u64,
    /// Answered with 401 or 403.
    pub denied: u64,
    /// Answered with 500 or above.
    pub failed: u64,
    /// Took over a second, watches and other streams aside.
    pub slow: u64,
}

impl std::ops::AddAssign for Requests {
    fn add_assign(&mut self, other: Self) {
        self.requests += other.requests;
        self.throttled += other.throttled;
        self.denied += other.denied;
        self.failed += other.failed;
        self.slow += other.slow;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct WriteKey {
    namespace: String,
    name: String,
    resource: String,
    user: String,
}

/// A request that changed or deleted an object.
#[derive(Clone, Debug)]
pub struct Write {
    /// The object's resource, such as `deployments`.
    pub resource: String,
    /// `create`, `update`, `patch` or `delete`.
    pub verb: String,
    /// Who asked.
    pub user: String,
    /// With which program.
    pub client: String,
    /// When the request ended.
    pub time: Timestamp,
    /// The audit log.
    pub path: Arc<str>,
    /// The line in it.
    pub line: u64,
}

impl Write {
    /// Whether a node or one of the platform's own controllers made it.
    pub fn is_routine(&self) -> bool {
        let own =
            ["node:", "kube-", "apiserver", "serviceaccount:kube-", "serviceaccount:openshift-"];
        let name = self.user.strip_prefix("system:").unwrap_or("");
        own.iter().any(|prefix| name.starts_with(prefix))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Event<'t> {
    #[serde(borrow, default)]
    stage: Cow<'t, str>,
    #[serde(borrow)]
    verb: Cow<'t, str>,
    #[serde(borrow, default)]
    user: User<'t>,
    #[serde(borrow, default)]
    user_agent: Cow<'t, str>,
    #[serde(borrow, default, rename = "requestURI")]
    uri: Cow<'t, str>,
    #[serde(borrow, default)]
    object_ref: ObjectRef<'t>,
    #[serde(default)]
    response_status: Status,
    request_received_timestamp: Option<Timestamp>,
    stage_timestamp: Option<Timestamp>,
}

#[derive(Default, Deserialize)]
struct User<'t> {
    #[serde(borrow, default)]
    username: Cow<'t, str>,
}

#[derive(Default, Deserialize)]
struct ObjectRef<'t> {
    #[serde(borrow, default)]
    resource: Cow<'t, str>,
    #[serde(borrow, default)]
    subresource: Cow<'t, str>,
    #[serde(borrow, default)]
    namespace: Cow<'t, str>,
    #[serde(borrow, default)]
    name: Cow<'t, str>,
}

#[derive(Default, Deserialize)]
struct Status {
    #[serde(default)]
    code: u16,
}

impl Event<'_> {
    fn time(&self) -> Option<Timestamp> {
        self.stage_timestamp.or(self.request_received_timestamp)
    }

    /// `oc` of `oc/4.18.0 (linux/amd64) kubernetes/4a5b6c7`.
    fn client(&self) -> &str {
        self.user_agent.split(['/', ' ']).next().unwrap_or("")
    }

    fn as_count(&self) -> Requests {
        let code = self.response_status.code;
        let is_stream = self.verb == "watch" || STREAMS.contains(&&*self.object_ref.subresource);
        let times = self.request_received_timestamp.zip(self.stage_timestamp);
        let is_slow = times.is_some_and(|(start, end)| end.duration_since(start) > SLOW);
        Requests {
            requests: 1,
            throttled: (code == 429).into(),
            denied: matches!(code, 401 | 403).into(),
            failed: (code >= 500).into(),
            slow: (is_slow && !is_stream).into(),
        }
    }

    fn changes_an_object(&self) -> bool {
        let object = &self.object_ref;
        matches!(&*self.verb, "create" | "update" | "patch" | "delete")
            && (200..300).contains(&self.response_status.code)
            && matches!(&*object.subresource, "" | "scale")
            && !object.name.is_empty()
            && !CHURN.contains(&&*object.resource)
            && !self.uri.contains("dryRun=")
    }
}

impl Audit {
    /// Whether a file that starts with `head` is an audit log.
    pub(crate) fn is_log(head: &[u8]) -> bool {
        let first_line =
            head.split(|byte| *byte == b'\n').find(|line| !line.trim_ascii().is_empty());
        let has =
            |word: &str| memchr::memmem::find(first_line.unwrap_or(&[]), word.as_bytes()).is_some();
        has("\"audit.k8s.io/v1") && has("\"auditID\"")
    }

    /// Counts the events of `chunk`, but for those after `until`.
    pub(crate) fn scan(chunk: &Chunk, path: &Arc<str>, until: Option<Timestamp>) -> Self {
        let mut audit = Self::default();
        let text = encoding::text(&chunk.bytes[chunk.own.clone()]);
        for (line, number) in text.lines().zip(chunk.first_line..) {
            // `oc adm node-logs` puts the node's name before each line.
            match serde_json::from_str::<Event>(&line[line.find('{').unwrap_or(0)..]) {
                // A request is logged at each of its stages, and only the last tells how it ended.
                Ok(event) if matches!(&*event.stage, "RequestReceived" | "ResponseStarted") => {}
                Ok(event) if until.is_some() && event.time() > until => {}
                Ok(event) => audit.count(&event, path, number),
                Err(_) => audit.unreadable_lines += u64::from(!line.trim().is_empty()),
            }
        }
        audit
    }

    /// The last write of each user to the objects with this name, of whatever resource.
    pub fn writes_to<'a>(
        &'a self,
        namespace: Option<&'a str>,
        name: &'a str,
    ) -> impl Iterator<Item = &'a Write> {
        let is_meant =
            move |key: &WriteKey| key.name == name && key.namespace == namespace.unwrap_or("");
        self.writes
            .iter()
            .filter(|(key, _)| is_meant(key))
            .collect::<BTreeMap<_, _>>()
            .into_values()
    }

    fn count(&mut self, event: &Event, path: &Arc<str>, line: u64) {
        let (count, object) = (event.as_count(), &event.object_ref);
        self.all += count;
        add(&mut self.by_user, &event.user.username, count);
        add(&mut self.by_client, event.client(), count);
        add(&mut self.by_verb, &event.verb, count);
        add(&mut self.by_resource, &object.resource, count);

        let Some(time) = event.time() else { return };
        *self.by_minute.entry(time.as_second().div_euclid(60) * 60).or_default() += count;
        self.widen(Some(time), Some(time));
        if event.changes_an_object() {
            let [resource, name, user, client] =
                [&object.resource, &object.name, &event.user.username, event.client()]
                    .map(|text| shortened(text).to_owned());
            // A request about a Namespace gives that as its own namespace.
            let namespace =
                if resource == "namespaces" { "" } else { shortened(&object.namespace) };
            let key = WriteKey {
                namespace: namespace.into(),
                name,
                resource: resource.clone(),
                user: user.clone(),
            };
            let verb = event.verb.to_string();
            self.remember(
                key,
                Write { resource, verb, user, client, time, path: path.clone(), line },
            );
        }
    }

    fn widen(&mut self, first: Option<Timestamp>, last: Option<Timestamp>) {
        self.first = self.first.into_iter().chain(first).min();
        self.last = self.last.max(last);
    }

    fn remember(&mut self, key: WriteKey, write: Write) {
        if self.writes.get(&key).is_none_or(|known| known.time < write.time) {
            self.writes.insert(key, write);
        }
    }
}

impl Part for Audit {
    fn append(&mut self, later: Self) {
        self.all += later.all;
        self.unreadable_lines += later.unreadable_lines;
        self.widen(later.first, later.last);
        for (table, more) in [
            (&mut self.by_user, later.by_user),
            (&mut self.by_client, later.by_client),
            (&mut self.by_verb, later.by_verb),
            (&mut self.by_resource, later.by_resource),
        ] {
            more.into_iter().for_each(|(name, count)| *table.entry(name).or_default() += count);
            halve_beyond(MOST_NAMES, table, |_, count| count.requests);
        }
        later
            .by_minute
            .into_iter()
            .for_each(|(minute, count)| *self.by_minute.entry(minute).or_default() += count);
        while self.by_minute.len() > MOST_MINUTES {
            self.by_minute.pop_first();
        }
        later.writes.into_iter().for_each(|(key, write)| self.remember(key, write));
        halve_beyond(MOST_WRITES, &mut self.writes, |_, write| (!write.is_routine(), write.time));
    }
}

fn add(table: &mut HashMap<String, Requests>, name: &str, count: Requests) {
    match table.get_mut(shortened(name)) {
        Some(sum) => *sum += count,
        None => drop(table.insert(shortened(name).to_owned(), count)),
    }
}

fn shortened(name: &str) -> &str {
    let end = (0..=name.len().min(LONGEST_NAME)).rfind(|end| name.is_char_boundary(*end));
    &name[..end.unwrap_or(0)]
}

/// Once `table` has more than `most` rows, keeps the half that is worth more. The key settles a tie.
fn halve_beyond<K: Ord + Hash, V, W: Ord>(
    most: usize,
    table: &mut HashMap<K, V>,
    worth: impl Fn(&K, &V) -> W,
) {
    if table.len() > most {
        let mut rows: Vec<_> =
            table.drain().map(|(key, value)| (worth(&key, &value), key, value)).collect();
        rows.select_nth_unstable_by(most / 2, |a, b| b.0.cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
        table.extend(rows.into_iter().take(most / 2).map(|(_, key, value)| (key, value)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_users_fits_and_the_busiest_stays_exact() {
        let one = Requests { requests: 1, ..Requests::default() };
        let mut sum = Audit::default();
        for round in 0..100 {
            let mut part = Audit::default();
            (0..500).for_each(|user| add(&mut part.by_user, &format!("u{round}-{user}"), one));
            (0..3).for_each(|_| add(&mut part.by_user, "loud", one));
            sum.append(part);
        }
        assert!(sum.by_user.len() <= MOST_NAMES);
        assert_eq!(sum.by_user["loud"].requests, 300);
    }
}
