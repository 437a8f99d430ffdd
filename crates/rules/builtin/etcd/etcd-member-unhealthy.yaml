id: etcd-member-unhealthy
title: etcd member ${member|on a control plane node} is down
severity: critical
layer: etcd
role: wrapper
explanation: >-
  A member does not answer health checks, because its node is down or its etcd container does not run. The others still
  serve, but in a cluster of three the loss of one more stops the API.
summary: >-
  etcd member ${member|on a control plane node} ${state|does not answer}[[, which leaves ${up} of ${total} members
  available]].[[ The health check says: ${probe}.]]
match:
  - from: messages
    kind: [co, etcds.operator]
    contains: members are available
    regex: '(?<up>\d+) of (?<total>\d+) members are available, (?:.*?, )??(?<node>[\w.-]+) (?<state>is unhealthy)'
    except: 'available, etcd-bootstrap is unhealthy$'
    older_than: 5m
    set: { member: "${node}" }
    # A control plane node may be down for 25 minutes while it reboots for an update, as in node-not-ready.
    unless:
      - from: objects
        kind: nodes
        jq: >-
          .metadata.annotations["machineconfiguration.openshift.io/state"] == "Working"
          and (condition("Ready") | .lastTransitionTime != null and (.lastTransitionTime | within("25m")))
        same: node
  - from: messages
    kind: [co, etcds.operator]
    contains: members are available
    regex: '(?<up>\d+) of (?<total>\d+) members are available, (?:NAME-PENDING-)?(?<member>\S+) (?<state>has not started)'
    older_than: 15m
  - from: objects
    kind: endpoint_health
    # 4.8 also lists a unixs:// twin of each member, which always fails.
    jq: >-
      [.[]? | select(.endpoint // "" | startswith("https://"))] as $all | $all[] | select(.health == false)
      | {member: .endpoint, probe: .error, total: ($all | length), up: ([$all[] | select(.health)] | length)}
    when: { phase: settled }
    confidence: medium
    unless:
      - { from: conditions, kind: co, name: etcd, type: Progressing, status: "True" }
      - { from: conditions, kind: co, name: etcd, type: Degraded, status: "True", contains: members are available }
  - from: alerts
    name: etcdMembersDown
    unless:
      - { from: conditions, kind: co, name: etcd, type: Degraded, status: "True", contains: members are available }
      - { from: objects, kind: endpoint_health, jq: 'any(.[]?; .health == false)' }
group_by: member
affects: [etcd]
explains:
  - { rule: etcd-quorum-at-risk, on: operator }
  - { rule: etcd-peer-network, on: node }
remedy:
  - text: >-
      See whether the member's node is Ready and its pod runs. If the node is down, recover it and the member rejoins
      by itself. Until then, do not drain or reboot another control plane node.
    command: oc get nodes -l node-role.kubernetes.io/master; oc -n openshift-etcd get pods -l app=etcd -o wide
  - text: If the node is up, read why etcd stopped.
    command: oc -n openshift-etcd logs etcd-${node} -c etcd --previous --tail=50
    if: node
  - text: >-
      If the machine or its data is lost for good, back up etcd on a healthy node and follow "Replacing an unhealthy
      etcd member" in the documentation for this version.
    risk: Removing the wrong member loses quorum and takes the API down.
    effect: destroys
  - text: Confirm that every member is healthy.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl endpoint health -w table
    effect: reads
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
  - https://github.com/openshift/openshift-docs/blob/071f5a0fc5/modules/restore-replace-crashlooping-etcd-member.adoc
tests:
  - name: the operator names the member
    expect: finding
    mentions: [master-1 is unhealthy, 2 of 3]
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True",
          message: "EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy" }] } }
  - name: a member was added and never started
    expect: finding
    mentions: 10.0.0.7 has not started
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True",
          message: "EtcdMembersDegraded: 2 of 3 members are available, NAME-PENDING-10.0.0.7 has not started" }] } }
  - name: etcdctl cannot reach a member
    expect: finding
    mentions: ["https://10.0.0.4:2379", context deadline exceeded]
    files:
      etcd_info/endpoint_health.json: >-
        [{"endpoint":"https://10.0.0.3:2379","health":true},{"endpoint":"https://10.0.0.5:2379","health":true},
        {"endpoint":"https://10.0.0.4:2379","health":false,"error":"context deadline exceeded"}]
  - name: the unixs twin of a healthy member
    expect: healthy
    files:
      etcd_info/endpoint_health.json: >-
        [{"endpoint":"https://10.0.0.3:2379","health":true},{"endpoint":"unixs://10.0.0.3:0","health":false}]
  - name: an Event from a reboot that is over
    expect: healthy
    objects:
      - { kind: Event, namespace: openshift-etcd-operator, firstTimestamp: 20m ago, lastTimestamp: 15m ago,
          message: "cluster is unhealthy: 2 of 3 members are available, master-1 is unhealthy" }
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
          message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy' }] } }
