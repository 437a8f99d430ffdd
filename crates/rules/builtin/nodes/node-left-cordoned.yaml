id: node-left-cordoned
title: ${node:count} ${node:node is/nodes are} cordoned, and not for an update
severity: warning
layer: node
explanation: >-
  A cordoned node takes no new pods. It also counts as unavailable in its machine config pool, so with the default
  maxUnavailable of one, no other node of that pool is updated.
summary: >-
  Scheduling is disabled on ${node:list}[[ since ${since}]], although the node is ready and the machine config daemon
  has no work there. Someone, or a maintenance operator, cordoned it.
match:
  - from: objects
    view: nodes
    jq: |
      select(.is_cordoned and .is_ready and .is_up_to_date)
      | select(.taints | index("ToBeDeletedByClusterAutoscaler") | not)
      | {since: .cordoned}
    field: spec.unschedulable
    older_than: 30m
    unless:
      - from: objects
        kind: machines
        jq: 'select(.metadata.deletionTimestamp and .status.nodeRef) | {node: .status.nodeRef.name}'
        same: node
culprit: { field: spec.unschedulable }
explains:
  - { rule: mcp-update-stuck, on: pool }
  - { rule: pod-unschedulable-placement, on: node }
  - { rule: no-schedulable-workers, on: pool }
  - { rule: aggregated-apiserver-replicas, on: node }
  - { rule: operator-degraded, on: pool }
remedy:
  - text: Find out who cordoned the node, and whether that work is finished.
    command: oc get node ${node:all} -o yaml --show-managed-fields
  - text: If it is, make the ${node:node/nodes} schedulable.
    command: oc adm uncordon ${node:all}
    risk: Pods are scheduled there again, and a waiting pool update goes ahead and reboots nodes.
  - text: Confirm that no node shows SchedulingDisabled.
    command: oc get nodes
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
tests:
  - name: a forgotten cordon
    expect: finding
    mentions: [worker-1, uncordon]
    objects:
      - kind: node
        name: worker-1
        metadata: { annotations: { machineconfiguration.openshift.io/state: Done } }
        spec: { unschedulable: true, taints: [{ key: node.kubernetes.io/unschedulable, timeAdded: 9h ago }] }
        status: { conditions: [{ type: Ready, status: "True" }] }
  - name: cordoned for an update
    expect: nothing
    objects:
      - kind: node
        name: worker-1
        metadata: { annotations: { machineconfiguration.openshift.io/state: Working } }
        spec: { unschedulable: true }
        status: { conditions: [{ type: Ready, status: "True" }] }
