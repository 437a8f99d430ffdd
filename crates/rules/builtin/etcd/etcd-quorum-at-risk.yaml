id: etcd-quorum-at-risk
title: etcd cannot lose another member, so control plane rollouts are on hold
severity: warning
layer: etcd
role: wrapper
explanation: >-
  The etcd operator changes nothing while the restart of one member would cost quorum. New revisions, certificate
  rotation and drains of control plane nodes all wait until the missing member is back.
summary: >-
  etcd has no member to spare[[: it needs ${quorum} for quorum]][[ and has ${healthy} healthy]].[[ Member ${node} fails
  its health check.]]
match:
  - from: messages
    kind: [co, etcds.operator]
    contains: which is not fault tolerant
    regex:
      - 'quorum of (?<quorum>\d+) and (?<healthy>\d+) healthy members.*name:"(?<node>[^"]+)"[^{}]*Healthy:false'
      - 'quorum of (?<quorum>\d+)(?: and (?<healthy>\d+) healthy)?'
    older_than: 10m
    when: { phase: [settled, updating] }
  - from: messages
    kind: [co, etcds.operator]
    contains: healthy member(s) out of the
    regex: 'found (?<healthy>\d+) healthy member'
    older_than: 10m
    when: { phase: [settled, updating] }
# A control plane node may be down for 25 minutes while it reboots for an update, as in node-not-ready.
unless:
  - from: objects
    kind: nodes
    jq: >-
      .metadata.annotations["machineconfiguration.openshift.io/state"] == "Working"
      and (.metadata.labels // {} | has("node-role.kubernetes.io/master"))
      and (condition("Ready") | .lastTransitionTime != null and (.lastTransitionTime | within("25m")))
affects: [etcd]
explains:
  - { rule: drain-blocked-pdb, on: operator, operators: [etcd] }
remedy:
  - text: Find the member that is unhealthy or missing. There should be one for each control plane node.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl member list -w table
    effect: reads
  - text: >-
      Recover that member's node, or add a control plane node if one was removed. Until then, do not reboot another
      control plane node and do not delete an etcd guard pod to get a drain through: either would stop the API.
  - text: Confirm that the operator is no longer Degraded. Rollouts then resume by themselves.
    command: oc get clusteroperator etcd
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
sources:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/etcdcli/health.go
tests:
  - name: one of three members is unhealthy
    expect: finding
    mentions: [Member master-1, needs 2]
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", message:
          'EtcdEndpointsDegraded: etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant: [{Member:ID:1 name:"master-0" Healthy:true} {Member:ID:2 name:"master-1" Healthy:false} {Member:ID:3 name:"master-2" Healthy:true}]' }] } }
  - name: only two members are left
    expect: finding
    mentions: has 2 healthy
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", message:
          "TargetConfigControllerDegraded: CheckSafeToScaleCluster found 2 healthy member(s) out of the 3 required by the HAScalingStrategy" }] } }
  - name: a member is restarting
    expect: nothing
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", lastTransitionTime: 2m ago,
          message: "EtcdEndpointsDegraded: etcd cluster has quorum of 2 which is not fault tolerant: []" }] } }
  - name: a slow reboot for an update
    expect: nothing
    cluster: { phase: updating }
    objects:
      - kind: Node
        name: master-1
        metadata:
          labels: { node-role.kubernetes.io/master: "" }
          annotations: { machineconfiguration.openshift.io/state: Working }
        status: { conditions: [{ type: Ready, status: Unknown, lastTransitionTime: 17m ago }] }
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", lastTransitionTime: 14m ago,
          message: 'EtcdEndpointsDegraded: etcd cluster has quorum of 2 which is not fault tolerant: []' }] } }
