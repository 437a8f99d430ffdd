id: etcd-learner-stuck
title: A new etcd member runs but is not given a vote
severity: warning
layer: etcd
explanation: >-
  A new member starts as a learner, which copies the data but has no vote. The etcd operator promotes it when it has
  caught up with the leader and a Machine with its address exists. Until then it adds no fault tolerance, and the
  replacement of a control plane node cannot finish.
summary: etcd member ${member:list} is still a learner, although no control plane node has joined in the last hour.
match:
  - from: objects
    kind: member_list
    jq: '.members[]? | select(.isLearner and (.name // "") != "") | {member: .name, node: .name}'
    field: members
# The member list has no dates. A new member is given time while its node is new or a rollout has just begun.
unless:
  - from: objects
    kind: nodes
    jq: |
      (.metadata.labels // {} | has("node-role.kubernetes.io/master") or has("node-role.kubernetes.io/control-plane"))
      and (.metadata.creationTimestamp | within("1h"))
  - { from: objects, kind: co, name: etcd, jq: 'condition("Progressing") | values | (.lastTransitionTime | within("30m"))' }
affects: [etcd]
explains:
  - { rule: etcd-quorum-at-risk, on: operator }
  - { rule: machine-stuck-deleting, on: operator }
remedy:
  - text: Read why the operator does not promote it. Until it does, do not drain or reboot another control plane node.
    command: oc -n openshift-etcd-operator logs deployment/etcd-operator --since=30m | grep -iE 'learner|promot'
  - text: If it has not caught up, read its log for a slow disk or a failing connection to the leader.
    command: oc -n openshift-etcd logs etcd-${member} -c etcd --tail=100
  - text: If the operator finds no Machine for it, compare the addresses of the control plane Machines with the member's.
    command: >-
      oc -n openshift-machine-api get machines.machine.openshift.io -l machine.openshift.io/cluster-api-machine-role=master
      -o custom-columns='NAME:.metadata.name,ADDRESSES:.status.addresses[*].address'
  - text: Once the cause is gone, the operator promotes the member. Confirm that IS LEARNER is false for all.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl member list -w table
    effect: reads
sources:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/clustermembercontroller/clustermembercontroller.go
tests:
  - name: a learner on a node that is a day old
    expect: finding
    mentions: logs etcd-master-3
    objects: [{ kind: Node, name: master-3, metadata: { labels: { node-role.kubernetes.io/master: "" } } }]
    files: &members
      etcd_info/member_list.json: >-
        {"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.3:2380"]},
        {"ID":2,"name":"master-3","peerURLs":["https://10.0.0.7:2380"],"isLearner":true}]}
  - name: its node joined minutes ago
    expect: nothing
    files: *members
    objects:
      - { kind: Node, name: master-3,
          metadata: { creationTimestamp: 9m ago, labels: { node-role.kubernetes.io/master: "" } } }
  - name: a rollout has just begun
    expect: nothing
    files: *members
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Progressing, status: "True", lastTransitionTime: 5m ago }] } }
