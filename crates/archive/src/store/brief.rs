//! Cuts the trees of pods and nodes down to what is read of them again and again.

use serde_json::Value;

use crate::Kind;
use crate::parse::locate::walk;

const OF_PODS: [&str; 5] = [
    "metadata.annotations.openshift.io/scc",
    "metadata.creationTimestamp",
    "metadata.deletionTimestamp",
    "spec.restartPolicy",
    "status",
];
const BULKY: [&str; 6] =
    ["allocatedResources", "containerID", "imageID", "resources", "user", "volumeMounts"];

pub(super) fn of(kind: &Kind, whole: &Value) -> Value {
    let mut brief = if *kind == Kind::POD {
        // A key may hold dots, and one map takes less memory than a tree of them.
        let field = |path: &str| Some((path.to_owned(), walk(whole, path).last()?.1.clone()));
        Value::Object(OF_PODS.into_iter().filter_map(field).collect())
    } else {
        whole.clone()
    };
    let Some(status) = brief.get_mut("status").and_then(Value::as_object_mut) else { return brief };
    status.retain(|key, _| key != "images" && !key.ends_with("IPs"));
    for item in
        status.values_mut().filter_map(Value::as_array_mut).flatten().filter(|_| *kind == Kind::POD)
    {
        // Emptied rather than removed, since evidence finds an item by its position.
        if item["status"] == "True" && item["type"] != "Ready" {
            *item = Value::Null;
        }
        if let Some(fields) = item.as_object_mut() {
            fields.retain(|key, _| !BULKY.contains(&key.as_str()));
        }
    }
    brief
}
