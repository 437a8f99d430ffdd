id: node-not-ready
title: Node ${node} is not ready
severity: critical
layer: node
role: wrapper
explanation: >-
  A node is not ready when its kubelet reports a fault, or has stopped reporting. No new pod starts there, its pods
  leave their Services, and each DaemonSet is one pod short, which degrades the operators that own them.
summary: "Node ${node} has not been ready[[ since ${since}]]: ${cause}.[[ ${note}]]"
match:
  # A node that reboots for an update, or has only just joined, is given longer.
  - from: objects
    view: nodes
    jq: |
      select(.is_down and (.is_deleted | not) and (.is_updating | not) and (.created | older_than("10m")))
      | {message: (.ready_message // "no reason is given"), since: .ready_changed}
    field: status.conditions
    older_than: 5m
  # A node that is being updated has time to reboot.
  - from: objects
    view: nodes
    jq: |
      select(.is_down and (.is_deleted | not) and .is_updating and (.created | older_than("10m")))
      | {message: (.ready_message // "no reason is given"), since: .ready_changed}
    field: status.conditions
    older_than: 25m
    set: { note: It went down during a machine config update and has not come back. }
  - { from: alerts, name: [KubeNodeNotReady, KubeNodeUnreachable], only_without: nodes, set: { node: "${label_node}" } }
group_by: node
variants:
  - regex: 'Kubelet (?:stopped posting|never posted)|is unreachable'
    set: { cause: "its kubelet is not posting status, so the host is down or cut off, or the kubelet is not running" }
    remedy:
      - text: Check in the cloud, hypervisor or BMC console that the host is running and has booted.
        effect: reads
      - text: >-
          A node that was off for long asks for a new certificate once it is back. See whether a request waits for
          approval.
        command: oc get csr
  - set: { cause: "${message}" }
affects: [nodes]
explains:
  - { rule: control-plane-node-down, on: node }
  - { rule: etcd-member-unhealthy, on: node }
  - { rule: static-pod-missing, on: node }
  - { rule: pod-connectivity-outage, on: node }
  - { rule: volume-multi-attach, on: node }
  - { rule: drain-pod-wont-terminate, on: node }
  - { rule: drain-failed, on: node }
  - { rule: machine-stuck-deleting, on: node }
  - { rule: mcp-update-stuck, on: pool }
  - { rule: no-schedulable-workers, on: pool }
remedy:
  - text: Read the journals on the host. oc debug and oc adm node-logs need a working kubelet, so use SSH.
    command: ssh core@${node} sudo journalctl -b -u kubelet -u crio -n 200 --no-pager
    effect: reads
  - text: Fix what they report. If the host hangs, reboot it.
    risk: Whatever still runs on the host stops. Reboot only one control plane node at a time.
  - text: Confirm that the node is Ready.
    command: oc get node ${node}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md
tests:
  - name: the kubelet is silent
    expect: finding
    mentions: [worker-1, not posting status]
    objects:
      - kind: node
        name: worker-1
        status: { conditions: [{ type: Ready, status: Unknown, message: Kubelet stopped posting node status. }] }
  - name: a node does not come back from its update
    expect: finding
    mentions: [during a machine config update]
    objects:
      - kind: node
        name: worker-1
        metadata: { annotations: { machineconfiguration.openshift.io/state: Working } }
        status: { conditions: [{ type: Ready, status: Unknown, lastTransitionTime: 1h ago }] }
  - name: a node reboots for its update
    expect: nothing
    objects:
      - kind: node
        name: worker-1
        metadata: { annotations: { machineconfiguration.openshift.io/state: Working } }
        status: { conditions: [{ type: Ready, status: Unknown, lastTransitionTime: 9m ago }] }
