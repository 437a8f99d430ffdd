id: control-plane-undersized
title: The control plane is short of CPU or memory[[ on ${node:count} ${node:node/nodes}]]
severity: warning
layer: control-plane
when: { openshift: true }
explanation: >-
  A control plane node needs at least 4 CPUs and 16 GB, and more as the cluster grows. Two nodes must be able to carry
  the whole load, or the reboot of the third overloads them and etcd and the API servers stall.
summary: >-
  [[Node ${node} has ${cpus} CPUs and ${memory} GiB of memory; the minimum is 4 CPUs and 16 GB. ]][[Alert ${alert:list}
  ${alert:is/are} firing. ]][[This concerns ${node:list}. ]]etcd and the API servers slow down when these nodes run short.
match:
  - from: objects
    view: nodes
    # A nominal 16 GB machine reports about 15 GiB. IBM Power needs only 2 CPUs.
    jq: |
      select(.is_control_plane and .cpus and .memory_gib)
      | select(.cpus < (if .architecture == "ppc64le" then 2 else 4 end) or .memory_gib < 14)
      | {cpus, memory: .memory_gib}
    field: status.capacity
  - from: alerts
    name: [ExtremelyHighIndividualControlPlaneCPU, ExtremelyHighIndividualControlPlaneMemory]
    set: { node: "${label_instance}" }
  - from: alerts
    name: [HighOverallControlPlaneCPU, HighOverallControlPlaneMemory]
    confidence: medium
affects: [etcd]
explains:
  - { rule: node-system-oom, on: node }
  - { rule: node-memory-pressure, on: node }
remedy:
  - text: See how loaded the nodes are, and whether one pod accounts for it.
    command: oc adm top nodes -l node-role.kubernetes.io/master; oc adm top pods -A --sort-by=memory | head -20
  - text: >-
      Back up etcd, then give each control plane node more CPU and memory. Where a ControlPlaneMachineSet is active,
      change the machine size there.
    risk: Each node is rebooted or replaced. Do one at a time, and wait for etcd to be healthy in between.
  - text: Confirm that the nodes use less than about 60% of their CPU and memory.
    command: oc adm top nodes -l node-role.kubernetes.io/master
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/ExtremelyHighIndividualControlPlaneCPU.md
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/HighOverallControlPlaneMemory.md
  - https://github.com/openshift/openshift-docs/blob/00fe1e3d62/modules/installation-minimum-resource-requirements.adoc
tests:
  - name: half the minimum memory
    expect: finding
    mentions: [master-0, 8 GiB]
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { capacity: { cpu: "4", memory: 8145000Ki }, conditions: [{ type: Ready, status: "True" }] } }
  - name: one node's CPU is saturated
    expect: finding
    mentions: master-1
    objects: [{ kind: Alert, labels: { alertname: ExtremelyHighIndividualControlPlaneCPU, instance: master-1 } }]
  - name: a nominal 16 GB machine
    expect: healthy
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { capacity: { cpu: "4", memory: 15940000Ki }, conditions: [{ type: Ready, status: "True" }] } }
