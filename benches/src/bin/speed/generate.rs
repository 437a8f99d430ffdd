//! Archives to measure on: a made-up gather for whoever has no real one, and a real one with longer logs.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use fastrand::Rng;
use flate2::write::GzEncoder;
use jiff::Timestamp;

/// 2025-01-15T12:00:00Z.
pub const NOW: i64 = 1_736_942_400;
const COMPONENTS: [(&str, &str); 8] = [
    ("kube-apiserver", "kube-apiserver"),
    ("etcd", "etcd"),
    ("ovn-kubernetes", "ovnkube-controller"),
    ("monitoring", "prometheus"),
    ("machine-config-operator", "machine-config-daemon"),
    ("cluster-version", "cluster-version-operator"),
    ("authentication-operator", "authentication-operator"),
    ("ingress", "router"),
];
/// `#` stands for a number and `%` for an id. About one line in eight is an error, and some hold rules' phrases.
const MESSAGES: [(char, &str); 16] = [
    (
        'I',
        "httplog.go:132] \"HTTP\" verb=\"GET\" URI=\"/api/v1/namespaces/app-#/configmaps?resourceVersion=#\" latency=\"#µs\" audit-ID=\"%\" resp=200",
    ),
    (
        'I',
        "reflector.go:351] Caches populated for *v1.Secret from k8s.io/client-go/informers/factory.go:159",
    ),
    (
        'I',
        "sync_worker.go:991] Running sync for deployment \"openshift-console/downloads\" (# of 903)",
    ),
    (
        'I',
        "sync_worker.go:1011] Done syncing for clusterrolebinding \"system:openshift:controller:resource-quota\" (# of 903)",
    ),
    (
        'I',
        "request.go:697] Waited for #ms due to client-side throttling, not priority and fairness, request: GET:https://172.30.0.1:443/api/v1/namespaces/openshift-config/secrets",
    ),
    (
        'I',
        "event.go:364] Event(v1.ObjectReference{Kind:\"Deployment\", Namespace:\"app-#\", UID:\"%\", APIVersion:\"apps/v1\"}): type: 'Normal' reason: 'OperatorStatusChanged' Status changed",
    ),
    ('I', "pods.go:220] [app-#/web] addLogicalPort took #µs, libovsdb time #µs"),
    (
        'I',
        "leaderelection.go:281] successfully renewed lease openshift-monitoring/cluster-monitoring-operator-lock",
    ),
    ('I', "base_controller.go:110] Starting #1 worker of StaticResourceController controller ..."),
    (
        'I',
        "trace.go:236] Trace[#]: \"List\" accept:application/vnd.kubernetes.protobuf,resource:pods,scope:cluster,verb:LIST (total time: #ms)",
    ),
    (
        'I',
        "controller.go:615] quota admission added evaluator for: endpointslices.discovery.k8s.io",
    ),
    ('I', "obj_retry.go:409] Going to retry *v1.Pod resource setup for 1 objects: [app-#/web]"),
    ('W', "reflector.go:539] watch of *v1.ConfigMap ended with: too old resource version: # (#)"),
    (
        'W',
        "util.go:170] {\"msg\":\"apply request took too long\",\"took\":\"#µs\",\"expected-duration\":\"200ms\"}",
    ),
    (
        'E',
        "base_controller.go:268] reconciliation failed: Get \"https://10.0.0.4:6443/apis/apps/v1?timeout=#s\": dial tcp 10.0.0.4:6443: connect: connection refused",
    ),
    (
        'E',
        "status.go:71] apiserver received an error that is not an metav1.Status: request % context canceled",
    ),
];

pub struct Archive(tar::Builder<GzEncoder<File>>);

impl Archive {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self(tar::Builder::new(GzEncoder::new(
            File::create(path)?,
            flate2::Compression::default(),
        ))))
    }

    pub fn add(
        &mut self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut spool = io::BufWriter::new(tempfile::tempfile()?);
        write(&mut spool)?;
        let (mut spool, mut header) = (spool.into_inner()?, tar::Header::new_gnu());
        header.set_size(spool.stream_position()?);
        header.set_mode(0o644);
        spool.rewind()?;
        self.0.append_data(&mut header, path, spool)
    }

    pub fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        self.0.append_data(&mut header, path, bytes)
    }

    fn add_list(&mut self, path: &str, count: u32, item: impl Fn(u32) -> String) -> io::Result<()> {
        self.add(path.as_ref(), |out| {
            writeln!(out, "---\napiVersion: v1\nitems:")?;
            (0..count).try_for_each(|index| {
                writeln!(out, "- {}", item(index).trim_end().replace('\n', "\n  "))
            })?;
            writeln!(out, "kind: List")
        })
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_inner()?.finish().map(drop)
    }
}

pub fn with_longer_logs(source: &Path, times: usize, target: &Path) -> io::Result<()> {
    let mut archive = Archive::create(target)?;
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(File::open(source)?)).entries()? {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        if entry.header().entry_type().is_file() {
            let path = entry.path()?.into_owned();
            let is_log = path.extension().is_some_and(|extension| extension == "log")
                || path.to_string_lossy().ends_with("_logs_kubelet.gz");
            entry.read_to_end(&mut bytes)?;
            archive.add(&path, |out| {
                (0..if is_log { times } else { 1 }).try_for_each(|_| out.write_all(&bytes))
            })?;
        }
    }
    archive.finish()
}

/// 6 nodes, 320 pods of which 16 crash, 9,600 Events and 30 pending CSRs.
pub fn gather(log_bytes: u64, target: &Path) -> io::Result<()> {
    let (mut archive, mut random) = (Archive::create(target)?, Rng::with_seed(1));
    let (nodes, pods) = (6, 40);
    archive
        .add("gather/timestamp".as_ref(), |out| writeln!(out, "2025-01-15 12:00:00 +0000 UTC"))?;
    let cluster = "gather/cluster-scoped-resources";
    archive.add_list(&format!("{cluster}/config.openshift.io/clusterversions.yaml"), 1, |_| {
        object("version", "status:\n  history:\n  - state: Completed\n    version: 4.16.20")
    })?;
    archive.add_list(
        &format!("{cluster}/config.openshift.io/clusteroperators.yaml"),
        32,
        |index| object(&format!("operator-{index}"), &condition("Available")),
    )?;
    archive.add_list(&format!("{cluster}/core/nodes.yaml"), nodes, |index| {
        object(&format!("node-{index}"), &condition("Ready"))
    })?;
    archive.add_list(&format!("{cluster}/certificates.k8s.io/certificatesigningrequests.yaml"), 5 * nodes, |index| {
        object(&format!("csr-{index}"), &format!("spec:\n  signerName: kubernetes.io/kubelet-serving\n  username: system:node:node-{}", index % nodes))
    })?;
    for (namespace, container) in COMPONENTS {
        let (namespace, name) = (format!("openshift-{namespace}"), |index: u32| {
            format!("{container}-set{index}-x7k2p")
        });
        archive.add_list(
            &format!("gather/namespaces/{namespace}/core/pods.yaml"),
            pods,
            |index| pod(&name(index), container, index % nodes, index % 20 == 0),
        )?;
        archive.add_list(
            &format!("gather/namespaces/{namespace}/core/events.yaml"),
            30 * pods,
            |index| event(index, &namespace, &name(index % pods)),
        )?;
        // A few containers write most of a real gather's logs.
        let shares: f64 =
            (1..=pods).map(|rank| 1.0 / f64::from(rank)).sum::<f64>() * COMPONENTS.len() as f64;
        for index in 0..pods {
            let path = format!(
                "gather/namespaces/{namespace}/pods/{}/{container}/{container}/logs/current.log",
                name(index)
            );
            archive.add(path.as_ref(), |out| {
                log(out, (log_bytes as f64 / shares / f64::from(index + 1)) as usize, &mut random)
            })?;
        }
    }
    archive.finish()
}

fn object(name: &str, body: &str) -> String {
    let fields: String = (0..30).map(|index| format!("      f:field{index}: {{}}\n")).collect();
    format!(
        "metadata:\n  creationTimestamp: \"2025-01-15T09:00:00Z\"\n  managedFields:\n  - fieldsV1:\n{fields}    manager: operator\n  name: {name}\n  resourceVersion: \"1\"\n{body}"
    )
}

fn condition(name: &str) -> String {
    format!(
        "status:\n  conditions:\n  - lastTransitionTime: \"2025-01-15T09:00:00Z\"\n    status: \"True\"\n    type: {name}"
    )
}

fn pod(name: &str, container: &str, node: u32, crashes: bool) -> String {
    let variables: String = (0..80).map(|index| format!("    - name: SETTING_{index}\n      value: https://service-{index}.example.svc:8443/path\n")).collect();
    let state = if crashes { "waiting:\n        reason: CrashLoopBackOff" } else { "running: {}" };
    let status = format!(
        "status:\n  containerStatuses:\n  - name: {container}\n    ready: {}\n    restartCount: 1\n    state:\n      {state}\n  phase: Running",
        !crashes
    );
    object(
        name,
        &format!(
            "spec:\n  containers:\n  - env:\n{variables}    name: {container}\n  nodeName: node-{node}\n{status}"
        ),
    )
}

fn event(index: u32, namespace: &str, pod: &str) -> String {
    let (sort, reason) =
        if index.is_multiple_of(9) { ("Warning", "BackOff") } else { ("Normal", "Pulled") };
    let about = format!(
        "involvedObject:\n  apiVersion: v1\n  kind: Pod\n  name: {pod}\n  namespace: {namespace}"
    );
    object(
        &format!("{pod}.{index}"),
        &format!(
            "{about}\nlastTimestamp: \"2025-01-15T11:{:02}:00Z\"\nmessage: {reason} for container {index}\nreason: {reason}\ntype: {sort}",
            index % 60
        ),
    )
}

/// A day of lines, `bytes` long in all.
fn log(out: &mut dyn Write, bytes: usize, random: &mut Rng) -> io::Result<()> {
    let (mut written, mut line) = (0, String::new());
    while written < bytes {
        let time = Timestamp::new(
            NOW - (86_400 * (bytes - written) / bytes) as i64,
            random.i32(0..1_000_000) * 1000,
        )
        .map_err(io::Error::other)?;
        let (level, message) = MESSAGES[random.usize(..MESSAGES.len())];
        line.clear();
        // Writing to a string cannot fail.
        let _ = write!(line, "{time:.9} {level}{}       1 ", time.strftime("%m%d %T.%6f"));
        for c in message.chars() {
            let _ = match c {
                '#' => write!(line, "{}", random.u32(..2000)),
                '%' => write!(line, "{:032x}", random.u128(..)),
                c => write!(line, "{c}"),
            };
        }
        writeln!(out, "{line}")?;
        written += line.len() + 1;
    }
    Ok(())
}
