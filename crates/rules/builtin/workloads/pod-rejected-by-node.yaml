id: pod-rejected-by-node
title: Pods are refused[[ by ${node:count} ${node:node/nodes}]] for lack of ${resource}
severity: warning
layer: node
explanation: >-
  The kubelet admits a pod only if its requests fit beside those of the pods already there. Pods that are bound to a
  node without the scheduler, such as the control plane's installer pods, fail at once on a full node.
summary: "${pod:list}[[ in ${namespace:list}]] failed[[ on ${node:list}]] with ${why}[[: ${message}]]."
match:
  # Rejected pods linger. One counts if its revision still fails, or if it is among several recent ones.
  - from: objects
    kind: pods
    name: installer-*
    words: &words [OutOfmemory, OutOfcpu, OutOfpods, OutOfephemeral-storage]
    jq: >-
      select(.status.reason // "" | startswith("OutOf"))
      | {why: .status.reason, resource: (.status.reason | ltrimstr("OutOf") | if . == "pods" then "pod slots" else . end),
         message: .status.message, revision: (.metadata.name | split("-")[1])}
    field: status.reason
    require:
      - { from: conditions, kind: co, type: Degraded, status: "True", contains: NodeInstallerDegraded,
          regex: 'failing on revision (?<revision>\d+)', same: [operator, revision], needed: true }
  - from: objects
    kind: pods
    words: *words
    jq: >-
      select((.status.reason // "" | startswith("OutOf")) and (.metadata.creationTimestamp | within("1h")))
      | {why: .status.reason, resource: (.status.reason | ltrimstr("OutOf") | if . == "pods" then "pod slots" else . end),
         message: .status.message}
    field: status.reason
    min_count: 3
group_by: resource
explains:
  - { rule: static-pod-rollout-failing, on: operator }
  - { rule: static-pod-missing, on: operator }
remedy:
  - text: Compare the node's allocatable resources with the requests of its pods.
    command: oc describe node ${node:all}
  - text: Move other workloads off the node, or enlarge it. Remove nodeName from workloads that need not be pinned.
    risk: Moved pods restart. Resize control plane nodes one at a time.
  - text: Confirm that no new pod is rejected.
    command: oc get pods -n ${namespace} --sort-by=.metadata.creationTimestamp
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/lifecycle/predicate.go
tests:
  - name: the installer pod of the failing revision does not fit
    expect: finding
    mentions: [master-1, lack of cpu]
    objects:
      - &pod { kind: Pod, namespace: openshift-etcd, name: installer-7-master-1, spec: { nodeName: master-1 },
          status: { phase: Failed, reason: OutOfcpu } }
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True",
          message: "NodeInstallerDegraded: 1 nodes are failing on revision 7:" }] } }
  - name: a pinned workload is rejected over and over
    expect: finding
    mentions: lack of pod slots
    objects:
      - { kind: Pod, namespace: shop, name: a, metadata: &new { creationTimestamp: 9m ago },
          spec: &spec { nodeName: worker-1 }, status: &out { phase: Failed, reason: OutOfpods } }
      - { kind: Pod, namespace: shop, name: b, metadata: *new, spec: *spec, status: *out }
      - { kind: Pod, namespace: shop, name: c, metadata: *new, spec: *spec, status: *out }
  - { name: a leftover, expect: nothing, objects: [*pod, { kind: co, name: etcd }] }
