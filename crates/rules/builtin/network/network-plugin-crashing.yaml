id: network-plugin-crashing
title: The network plugin (${workload|its node pod}) keeps crashing[[ on ${node:count} ${node:node/nodes}]]
severity: critical
layer: network
role: wrapper
explanation: >-
  Each node runs one pod of the network plugin (ovnkube-node or sdn) and one of Multus. While either is down, no new
  pod on that node gets an address, and changes to Services and network policies do not reach the node.
summary: >-
  Container ${container} of ${namespace}/${pod}[[ on ${node:list}]] is in CrashLoopBackOff[[ after ${restarts} restarts]].[[ Its last run
  ended with: ${last_words}]]
match:
  - from: containers
    namespace: [openshift-ovn-kubernetes, openshift-sdn, openshift-multus]
    pod: [ovnkube-node-*, sdn-*, ovs-*, multus-*]
    container: [ovnkube-node, ovnkube-controller, ovn-controller, nbdb, sbdb, northd, sdn, openvswitch, kube-multus]
    reason: CrashLoopBackOff
    older_than: 10m
support:
  # The termination message is the end of the log: take its last fatal line, or else its last line.
  - from: objects
    view: containers
    namespace: [openshift-ovn-kubernetes, openshift-sdn, openshift-multus]
    words: CrashLoopBackOff
    jq: |
      select(.last_words) | {container, last_words}
    field: status.containerStatuses
    same: [pod, container]
  - from: logs
    namespace: [openshift-ovn-kubernetes, openshift-sdn, openshift-multus]
    contains: [unbound variable, command not found, "panic: ", Failed to start sdn, failed to run ovnkube]
    set: { last_words: "${message}" }
    ignore_excuses: [rollout, install]
    pasted: false
    same: [pod, container]
  # Without a termination message, the fatal line is only in the log.
  - from: logs
    namespace: [openshift-ovn-kubernetes, openshift-sdn]
    contains: [" ovnkube.go:", " cmd.go:", "ovsdb error: ", "|EMER|"]
    regex: ['\bF\d{4} [^\]]+\] (?<last_words>.+)', '(?<last_words>ovsdb error: .+)', '\|EMER\|(?<last_words>.+)']
    ignore_excuses: [rollout, install]
    pasted: false
    same: [pod, container]
group_by: workload
affects: [network, dns]
explains:
  - { rule: cni-not-ready, on: node }
  - { rule: pod-sandbox-failed, on: node }
  - { rule: ovn-port-binding-timeout, on: node }
  - { rule: pod-connectivity-outage, on: node }
  - { rule: ovn-control-plane-unhealthy, on: operator }
  - { rule: daemonset-rollout-hung, on: operator }
remedy:
  - text: Read the end of the last run. An error about api-int means that the node cannot reach the API server.
    command: oc logs -n ${namespace} ${pod} -c ${container} --previous --tail=50
  - text: Check Open vSwitch and the host's network set-up.
    command: oc adm node-logs ${node} -u ovs-configuration -u ovs-vswitchd -u ovsdb-server --tail=100
  - text: Once the cause is fixed, delete the pod to skip the back-off.
    command: oc delete pod -n ${namespace} ${pod}
    risk: Traffic of pods on that node may pause while it restarts. Do one node at a time.
  - text: Confirm that all the pods are ready.
    command: oc get pods -n ${namespace} -o wide
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md
tests:
  - name: sdn crashes on one node
    expect: finding
    mentions: [worker-0, failed to get subnet for this host]
    objects:
      - kind: Pod
        namespace: openshift-sdn
        name: sdn-x7k2p
        spec: { nodeName: worker-0 }
        status:
          phase: Running
          containerStatuses:
            - name: sdn
              restartCount: 14
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 255, finishedAt: 2m ago, message: "F0115 11:58:00.000000 2211 cmd.go:118] Failed to start sdn: failed to get subnet for this host: worker-0, error: timed out waiting for the condition" } }
  - name: a metrics sidecar carries no traffic
    expect: nothing
    objects:
      - kind: Pod
        namespace: openshift-sdn
        name: sdn-x7k2p
        status: { containerStatuses: [{ name: kube-rbac-proxy, state: { waiting: { reason: CrashLoopBackOff } } }] }
  - name: a start script fails without a fatal log line
    expect: finding
    mentions: ["ip: command not found"]
    objects:
      - kind: Pod
        namespace: openshift-sdn
        name: sdn-x7k2p
        spec: { nodeName: worker-0 }
        status:
          containerStatuses:
            - name: sdn
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, finishedAt: 2m ago, message: "+ set -euo pipefail\n/bin/bash: line 7: ip: command not found\n" } }
  - name: the fatal line is only in the log
    expect: finding
    mentions: "ended with: no such bridge"
    objects:
      - { kind: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-node-x7k2p,
          status: { containerStatuses: [{ name: ovnkube-node, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    logs:
      - { namespace: openshift-ovn-kubernetes, pod: ovnkube-node-x7k2p, container: ovnkube-node,
          lines: ["F0115 11:58:00.000000 1 ovnkube.go:130] no such bridge"] }
