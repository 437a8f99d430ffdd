//! Makes a large cluster out of a real gather, by copying its objects under new names.
//!
//! Real objects are larger and more varied than generated ones, and that is what costs time and memory.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fastrand::Rng;
use regex::Regex;

use crate::generate::Archive;

// What each unit of the factor adds.
const WORKERS: usize = 25;
const NAMESPACES: usize = 40;
const REQUESTS: usize = 500;
// What each new namespace holds.
const PODS: usize = 18;
const EVENTS: usize = 50;
const COPIED_CSVS: usize = 8;

/// The share of new nodes, pods and certificate requests that are in trouble.
const FAILING: f64 = 0.3;
const LOG_TAIL: usize = 8000;
/// The description in a real add-on's ClusterServiceVersion takes about this much.
const CSV_EXAMPLES: usize = 100_000;
const TROUBLES: [&str; 3] = [
    "message: back-off 5m0s restarting failed container\n        reason: CrashLoopBackOff",
    "message: 'Back-off pulling image \"quay.io/shop/web:1\": manifest unknown'\n        reason: ImagePullBackOff",
    "message: secret \"web-config\" not found\n        reason: CreateContainerConfigError",
];

/// A real pod, to be copied.
struct Pod {
    namespace: String,
    name: String,
    text: String,
    /// The ends of its logs, by their paths below its folder.
    logs: Vec<(String, Vec<u8>)>,
}

struct Grower {
    /// The real files, by their paths below the gather's root.
    files: BTreeMap<String, Vec<u8>>,
    archive: Archive,
    /// The new items of each List, by its path.
    lists: BTreeMap<String, String>,
    random: Rng,
}

pub fn grown(source: &Path, factor: usize, target: &Path) -> Result<(), Box<dyn Error>> {
    let mut grower = Grower {
        files: files(source)?,
        archive: Archive::create(target)?,
        lists: BTreeMap::new(),
        random: Rng::with_seed(1),
    };
    let (path, _) =
        grower.smallest("cluster-scoped-resources/core/nodes/", "kubernetes.io/worker")?;
    let worker = stem(&path);
    let nodes: Vec<String> = (0..WORKERS * factor).map(|n| format!("{worker}-{n}")).collect();
    grower.add_workers(worker, &nodes)?;
    grower.add_namespaces(NAMESPACES * factor, &nodes)?;
    grower.add_requests(REQUESTS * factor, &nodes)?;
    Ok(grower.finish()?)
}

fn files(source: &Path) -> Result<BTreeMap<String, Vec<u8>>, Box<dyn Error>> {
    let mut files = BTreeMap::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(File::open(source)?)).entries()? {
        let (mut entry, mut bytes) = (entry?, Vec::new());
        if entry.header().entry_type().is_file() {
            entry.read_to_end(&mut bytes)?;
            files.insert(entry.path()?.to_string_lossy().into_owned(), bytes);
        }
    }
    let root = files.keys().find_map(|path| path.split_once("cluster-scoped-resources/"));
    let root = root.ok_or("the archive is no must-gather")?.0.to_owned();
    let inner = |(path, bytes): (String, _)| Some((path.strip_prefix(&root)?.to_owned(), bytes));
    Ok(files.into_iter().filter_map(inner).collect())
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path).trim_end_matches(".yaml")
}

impl Grower {
    fn texts(&self) -> impl Iterator<Item = (&String, &str)> {
        let documents = self.files.iter().filter(|(path, _)| path.ends_with(".yaml"));
        documents.filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
    }

    /// The path and text of the smallest file whose path has `folder` and whose text has `word`.
    fn smallest(&self, folder: &str, word: &str) -> Result<(String, String), String> {
        let fitting =
            self.texts().filter(|(path, text)| path.contains(folder) && text.contains(word));
        let (path, text) = fitting
            .min_by_key(|(_, text)| text.len())
            .ok_or_else(|| format!("the gather has nothing in {folder} with `{word}` to copy"))?;
        Ok((path.clone(), text.to_owned()))
    }

    /// The pods whose text has all of `words`.
    fn pods(&self, words: [&str; 2]) -> Vec<Pod> {
        let pod = |(path, text): (&String, &str)| {
            let ["namespaces", namespace, "pods", name, _] =
                path.split('/').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let folder = format!("namespaces/{namespace}/pods/{name}/");
            let logs = self.files.iter().filter_map(|(path, log)| {
                let inner = path.strip_prefix(&folder).filter(|it| it.ends_with("current.log"))?;
                let tail = &log[log.len().saturating_sub(LOG_TAIL)..];
                Some((inner.to_owned(), tail.splitn(2, |byte| *byte == b'\n').last()?.to_vec()))
            });
            let (namespace, name) = (namespace.to_owned(), name.to_owned());
            Some(Pod { namespace, name, text: text.to_owned(), logs: logs.collect() })
        };
        self.texts()
            .filter(|(_, text)| words.iter().all(|it| text.contains(it)))
            .filter_map(pod)
            .collect()
    }

    fn add(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.archive.add_bytes(format!("gather/{path}").as_ref(), bytes.as_ref())
    }

    /// A gather has each pod twice: in a folder of its own, and in the List of its namespace.
    fn add_pod(&mut self, model: &Pod, namespace: &str, name: &str, text: &str) -> io::Result<()> {
        let text = text.replace(&model.name, name).replace(&model.namespace, namespace);
        let item = text.trim_start_matches("---\n").trim_end().replace('\n', "\n  ");
        let list = self.lists.entry(format!("namespaces/{namespace}/core/pods.yaml")).or_default();
        list.extend(["- ", &item, "\n"]);
        let folder = format!("namespaces/{namespace}/pods/{name}");
        self.add(&format!("{folder}/{name}.yaml"), text)?;
        model.logs.iter().try_for_each(|(path, log)| self.add(&format!("{folder}/{path}"), log))
    }

    /// Each gets the Node, the Machine and the DaemonSet pods of a real worker.
    fn add_workers(&mut self, worker: &str, nodes: &[String]) -> Result<(), Box<dyn Error>> {
        let own = self.texts().filter(|(path, _)| stem(path) == worker);
        let own: Vec<(String, String)> =
            own.map(|(path, text)| (path.clone(), text.into())).collect();
        let daemons = self.pods(["kind: DaemonSet", &format!("nodeName: {worker}\n")]);
        let ready = Regex::new(r#"reason: KubeletReady(\s+)status: "True""#)?;
        for (index, node) in nodes.iter().enumerate() {
            let is_down = self.random.f64() < FAILING;
            for (path, text) in &own {
                let lost = ready.replace(text, "reason: NodeStatusUnknown${1}status: Unknown");
                let text = if is_down { &*lost } else { text };
                self.add(&path.replace(worker, node), text.replace(worker, node))?;
            }
            for pod in &daemons {
                let name = format!("{}-{index}", pod.name);
                self.add_pod(pod, &pod.namespace, &name, &pod.text.replace(worker, node))?;
            }
        }
        Ok(())
    }

    fn add_namespaces(&mut self, count: usize, nodes: &[String]) -> Result<(), Box<dyn Error>> {
        let models = self.pods(["kind: ReplicaSet", "      running:\n"]);
        let model =
            models.iter().min_by_key(|pod| pod.text.len()).ok_or("the gather has no pods")?;
        let (home, node) = (&model.namespace, Regex::new("nodeName: .*")?);
        let (_, namespace) = self.smallest(&format!("{home}/{home}.yaml"), "")?;
        let (_, events) = self.smallest(&format!("{home}/core/events.yaml"), "")?;
        let events: Vec<&str> = events.split("\n- ").skip(1).take(EVENTS + 1).collect();
        // The last may have the end of the List in it.
        let events = format!("- {}\n", events[..events.len().saturating_sub(1)].join("\n- "));
        let (csv_namespace, csv) = self.copied_csv()?;
        let running = Regex::new("running:\n.*")?;
        for team in (0..count).map(|index| format!("team-{index}")) {
            self.add(&format!("namespaces/{team}/{team}.yaml"), namespace.replace(home, &team))?;
            self.lists
                .insert(format!("namespaces/{team}/core/events.yaml"), events.replace(home, &team));
            for index in 0..PODS {
                let place = format!("nodeName: {}", nodes[self.random.usize(..nodes.len())]);
                let mut text = node.replace(&model.text, place).into_owned();
                if self.random.f64() < FAILING {
                    let waiting = format!("waiting:\n        {}", TROUBLES[index % TROUBLES.len()]);
                    text = running
                        .replace(&text, waiting)
                        .replace("ready: true", "ready: false")
                        .replace("\"True\"\n    type: Ready", "\"False\"\n    type: Ready");
                }
                self.add_pod(model, &team, &format!("web-7d9c5b6f4-{index:05}"), &text)?;
            }
            for name in (0..COPIED_CSVS).map(|index| format!("add-on-{index}")) {
                let path = format!(
                    "namespaces/{team}/operators.coreos.com/clusterserviceversions/{name}.yaml"
                );
                self.add(&path, csv.replace("CSV-NAME", &name).replace(&csv_namespace, &team))?;
            }
        }
        Ok(())
    }

    /// A ClusterServiceVersion as OLM copies it into every namespace, and the namespace that it names.
    fn copied_csv(&self) -> Result<(String, String), String> {
        let (path, csv) = self.smallest("/clusterserviceversions/", "\n  labels:\n")?;
        let definitions =
            self.texts().filter(|(path, _)| path.contains("/customresourcedefinitions/"));
        let mut examples = "\n  annotations:\n    alm-examples: |-\n      -".to_owned();
        for line in definitions.flat_map(|(_, text)| text.lines()) {
            if examples.len() < CSV_EXAMPLES {
                examples.extend(["\n      ", line]);
            }
        }
        let text = csv
            .replacen("\n  annotations:", &examples, 1)
            .replacen("\n  labels:", "\n  labels:\n    olm.copiedFrom: add-ons", 1)
            .replacen(&format!("\n  name: {}", stem(&path)), "\n  name: CSV-NAME", 1);
        Ok((path.split('/').nth(1).unwrap_or_default().to_owned(), text))
    }

    /// A settled cluster has none to copy, so these are made up.
    fn add_requests(&mut self, count: usize, nodes: &[String]) -> io::Result<()> {
        for (index, node) in nodes.iter().cycle().take(count).enumerate() {
            let status = if self.random.f64() < FAILING { "{}" } else { "\n  certificate: LS0t" };
            let text = format!(
                "apiVersion: certificates.k8s.io/v1\nkind: CertificateSigningRequest\nmetadata:\n  \
                 creationTimestamp: \"2020-01-01T00:00:00Z\"\n  name: csr-{index}\nspec:\n  \
                 signerName: kubernetes.io/kubelet-serving\n  username: system:node:{node}\nstatus: {status}\n"
            );
            let folder = "cluster-scoped-resources/certificates.k8s.io/certificatesigningrequests";
            self.add(&format!("{folder}/csr-{index}.yaml"), text)?;
        }
        Ok(())
    }

    /// Writes the Lists with their new items, and the real files.
    fn finish(mut self) -> io::Result<()> {
        for (path, items) in std::mem::take(&mut self.lists) {
            let real = self.files.remove(&path).and_then(|list| String::from_utf8(list).ok());
            let list = real.unwrap_or_else(|| "apiVersion: v1\nitems:\nkind: List\n".into());
            self.add(&path, list.replacen("\nitems:\n", &format!("\nitems:\n{items}"), 1))?;
        }
        for (path, bytes) in std::mem::take(&mut self.files) {
            self.add(&path, bytes)?;
        }
        self.archive.finish()
    }
}
