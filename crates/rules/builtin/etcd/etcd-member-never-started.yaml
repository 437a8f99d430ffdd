id: etcd-member-never-started
title: A member was added to etcd and never started
severity: warning
layer: etcd
role: wrapper
explanation: >-
  A member is added to the member list first, and gets its name when etcd starts on its node and reaches the others. One
  without a name never got that far. As a learner it keeps other members from being added; as a voting member it also
  counts towards quorum.
summary: >-
  The member at ${peer:list}[[, on node ${node:list},]] has no name in etcd's member list, so it has never
  joined.[[ ${weight}.]]
match:
  - from: objects
    kind: member_list
    jq: |
      def host: sub("^https?://\\[?"; "") | sub("\\]?:[0-9]+$"; "");
      .members[]? | select((.name // "") == "" and .peerURLs[0])
      | {peer: .peerURLs[0],
         address: (.peerURLs[0] | host),
         message: (if .isLearner then "learner" else "voting member" end)}
    field: members
support:
  - from: objects
    kind: nodes
    jq: '{node: .metadata.name, address: .status.addresses[]?.address}'
    field: status.addresses
    same: address
# The member list has no dates. A new member is given time while its node is new or a rollout has just begun.
unless:
  - from: objects
    kind: nodes
    jq: |
      (.metadata.labels // {} | has("node-role.kubernetes.io/master") or has("node-role.kubernetes.io/control-plane"))
      and (.metadata.creationTimestamp | within("1h"))
  - { from: objects, kind: co, name: etcd, jq: 'condition("Progressing") | values | (.lastTransitionTime | within("30m"))' }
variants:
  - { regex: voting member, severity: critical, set: { weight: "It has a vote, so it counts as a member that is down" } }
culprit: { kind: Node, name: "${node}" }
affects: [etcd]
explains:
  - { rule: etcd-quorum-at-risk, on: operator }
  - { rule: etcd-member-unhealthy, on: operator }
remedy:
  - text: Find the etcd pod at that address. Until it has joined, do not drain or reboot another control plane node.
    command: oc -n openshift-etcd get pods -l app=etcd -o wide
  - text: Read why it does not start. It needs its certificates, and TCP 2379 and 2380 to and from the other members.
    command: oc -n openshift-etcd logs etcd-${node} -c etcd --tail=50
  - text: >-
      If the machine is gone for good, back up etcd and follow "Replacing an unhealthy etcd member" in the documentation.
    risk: Removing the wrong member loses quorum and takes the API down.
    effect: destroys
  - text: Confirm that every member shows as started.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl member list -w table
    effect: reads
references:
  - https://github.com/openshift/openshift-docs/blob/000727a35b/modules/restore-replace-stopped-etcd-member.adoc
sources:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/clustermembercontroller/clustermembercontroller.go
tests:
  - name: a learner without a name
    expect: finding
    severity: warning
    mentions: ["https://10.0.0.7:2380", logs etcd-master-3]
    objects: [{ kind: Node, name: master-3, status: { addresses: [{ type: InternalIP, address: 10.0.0.7 }] } }]
    files: &members
      etcd_info/member_list.json: >-
        {"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.3:2380"]},
        {"ID":2,"peerURLs":["https://10.0.0.7:2380"],"isLearner":true}]}
  - name: a voting member without a name
    expect: finding
    severity: critical
    mentions: It has a vote
    files: { etcd_info/member_list.json: '{"members":[{"ID":2,"peerURLs":["https://10.0.0.7:2380"]}]}' }
  - name: its node joined minutes ago
    expect: nothing
    files: *members
    objects:
      - { kind: Node, name: master-3,
          metadata: { creationTimestamp: 9m ago, labels: { node-role.kubernetes.io/master: "" } } }
