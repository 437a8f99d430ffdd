id: ovn-control-plane-unhealthy
title: "The OVN control plane is not working: ${fault}"
severity: critical
layer: network
explanation: >-
  OVN-Kubernetes turns pods, Services and policies into flows through a leader, two databases and northd. Up to 4.13
  these run in the ovnkube-master pods; from 4.14 each node has its own databases and northd. While one part is down,
  running pods mostly keep their network, but new pods and changes are not programmed.
summary: >-
  [[${alert:list} ${alert:is/are} firing, so network changes are not being applied. ]][[Container ${crashing} is in
  CrashLoopBackOff in ${pod:list}.]][[ Its last run ended with: ${last_words}]]
match:
  - from: containers
    namespace: openshift-ovn-kubernetes
    pod: [ovnkube-master-*, ovnkube-control-plane-*]
    container: [nbdb, sbdb, northd, ovnkube-master, ovnkube-cluster-manager]
    reason: CrashLoopBackOff
    older_than: 10m
    severity: warning
    set: { fault: "${container} keeps crashing", crashing: "${container}" }
  - from: alerts
    name: [NoOvnClusterManagerLeader, NoOvnMasterLeader, NoRunningOvnControlPlane, NoRunningOvnMaster]
    set: { fault: it has no leader }
  - from: alerts
    name: OVNKubernetesControllerDisconnectedSouthboundDatabase
    set: { fault: ovn-controller is cut off from the southbound database }
  - from: alerts
    name: [OVNKubernetesNorthdInactive, NorthboundStale, SouthboundStale]
    set: { fault: changes do not reach its databases }
  - from: alerts
    name: [OVNKubernetes*DatabaseLeaderError, OVNKubernetes*DatabaseMultipleLeadersError, OVNKubernetes*ClusterIDError]
    set: { fault: its database members do not agree on a leader }
affects: [network]
explains:
  - { rule: cni-not-ready, on: node }
  - { rule: ovn-port-binding-timeout, on: node }
  - { rule: pod-sandbox-failed, on: node }
support:
  # The termination message is the end of the log: take its last fatal line, or else its last line.
  - from: objects
    view: containers
    namespace: openshift-ovn-kubernetes
    words: CrashLoopBackOff
    jq: |
      select(.last_words) | {container, last_words}
    field: status.containerStatuses
    same: [pod, container]
  # Without a termination message, the fatal line is only in the log.
  - from: logs
    namespace: openshift-ovn-kubernetes
    contains: [" ovnkube.go:", "ovsdb error: ", "|EMER|"]
    regex: ['\bF\d{4} [^\]]+\] (?<last_words>.+)', '(?<last_words>ovsdb error: .+)', '\|EMER\|(?<last_words>.+)']
    ignore_excuses: [rollout, install]
    pasted: false
    same: [pod, container]
remedy:
  - text: Find the OVN pods that are not ready, and the holder of the lease.
    command: oc get pods,leases -n openshift-ovn-kubernetes -o wide
  - text: Read the logs of the failing pod.
    command: oc logs -n openshift-ovn-kubernetes <pod> --all-containers --prefix --tail=50
  - text: If it is stuck, delete that pod.
    command: oc delete pod -n openshift-ovn-kubernetes <pod>
    risk: Up to 4.13 the databases need two of the three ovnkube-master pods. Never restart two at once.
  - text: Confirm that all its containers are ready and that the alerts stop.
    command: oc get pods -n openshift-ovn-kubernetes
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NoOvnClusterManagerLeader.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/OVNKubernetesNorthdInactive.md
tests:
  - name: no leader
    expect: finding
    mentions: [no leader, NoOvnClusterManagerLeader]
    objects: [{ kind: Alert, labels: { alertname: NoOvnClusterManagerLeader, severity: critical } }]
  - name: a database crashes in an older release
    expect: finding
    mentions: [nbdb keeps crashing]
    objects:
      - kind: Pod
        namespace: openshift-ovn-kubernetes
        name: ovnkube-master-b8x2n
        status: { containerStatuses: [{ name: nbdb, state: { waiting: { reason: CrashLoopBackOff } } }] }
  - name: a busy database still works
    expect: nothing
    objects: [{ kind: Alert, labels: { alertname: OVNKubernetesNorthboundDatabaseCPUUsageHigh, severity: info } }]
  - name: the last words of a database are quoted
    expect: finding
    mentions: ["unexpected file format"]
    objects:
      - kind: Pod
        namespace: openshift-ovn-kubernetes
        name: ovnkube-master-x7k2p
        spec: { nodeName: worker-0 }
        status:
          containerStatuses:
            - name: nbdb
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, finishedAt: 2m ago, message: "ovsdb-server: ovsdb error: unexpected file format" } }
  - name: the fatal line is only in the log
    expect: finding
    mentions: "ended with: no such bridge"
    objects:
      - { kind: Pod, namespace: openshift-ovn-kubernetes, name: ovnkube-master-x7k2p,
          status: { containerStatuses: [{ name: ovnkube-master, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    logs:
      - { namespace: openshift-ovn-kubernetes, pod: ovnkube-master-x7k2p, container: ovnkube-master,
          lines: ["F0115 11:58:00.000000 1 ovnkube.go:130] no such bridge"] }
