id: etcd-member-without-node
title: etcd has a member at an address that no node has
severity: critical
layer: etcd
explanation: >-
  The other members reach a member at its peer address, which is the IP address that its node had when it joined. If
  the node was deleted, or came back with another address, the member stays in the list and counts as down.
summary: >-
  etcd lists member ${member} at ${address}, and no Node has that address.[[ Node ${member} now has ${actual}.]]
match:
  - from: objects
    kind: member_list
    # Peers are named by DNS before 4.4, and a cleaned gather holds no real addresses.
    jq: |
      def ip_address: capture("^https://\\[?(?<ip>[0-9.]+|[0-9a-f:]+)\\]?:2380$").ip;
      .members[]? | select(.name != "etcd-bootstrap")
      | {member: (.name // "without a name"), address: (.peerURLs[0] // "" | ip_address)}
    field: members
require:
  - { from: objects, kind: nodes, jq: 'any(.status.addresses[]?; .type == "InternalIP")', field: status.addresses, needed: true }
unless:
  - { from: objects, kind: nodes, jq: '.status.addresses[]? | {address}', same: address, needed: true }
support:
  - from: objects
    kind: nodes
    jq: '{member: .metadata.name, actual: first(.status.addresses[]? | select(.type == "InternalIP")).address}'
    field: status.addresses
    same: member
group_by: address
affects: [etcd]
explains:
  - { rule: etcd-member-never-started, on: operator }
  - { rule: etcd-member-unhealthy, on: operator }
  - { rule: etcd-quorum-at-risk, on: operator }
  - { rule: etcd-peer-network, on: operator }
  - { rule: control-plane-nodes-missing, on: operator }
remedy:
  - text: >-
      Compare the control plane nodes with the members. Until they agree, do not drain or reboot another control plane node.
    command: >-
      oc get nodes -l node-role.kubernetes.io/master -o wide;
      oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl member list -w table
    effect: reads
  - text: Give ${member} the address ${address} again, by a DHCP reservation or a static setting, and reboot it.
    risk: The node goes down for the reboot. The other control plane nodes must be healthy.
    if: actual
  - text: >-
      If the machine or its address is gone for good, back up etcd and follow "Replacing an unhealthy etcd member" in
      the documentation.
    risk: Removing the wrong member loses quorum and takes the API down.
    effect: destroys
    alternative: true
  - text: Confirm that every member is healthy.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl endpoint health --cluster -w table
    effect: reads
references:
  - https://github.com/openshift/openshift-docs/blob/000727a35b/modules/restore-replace-stopped-etcd-member.adoc
tests:
  - name: a node was deleted and its member kept
    expect: finding
    mentions: master-1 at 10.0.0.4
    omits: [master-0 at, DHCP]
    objects: [&first { kind: Node, name: master-0, status: { addresses: [{ type: InternalIP, address: 10.0.0.3 }] } }]
    files: &members
      etcd_info/member_list.json: >-
        {"members":[{"ID":1,"name":"master-0","peerURLs":["https://10.0.0.3:2380"]},
        {"ID":2,"name":"master-1","peerURLs":["https://10.0.0.4:2380"]}]}
  - name: a node came back with another address
    expect: finding
    mentions: [now has 10.0.0.77, DHCP]
    objects: [*first, { kind: Node, name: master-1, status: { addresses: [{ type: InternalIP, address: 10.0.0.77 }] } }]
    files: *members
  - { name: no Nodes were collected, expect: skipped, files: *members }
  - name: an IPv6 address that a node has, and a peer named by DNS
    expect: nothing
    objects: [{ kind: Node, name: master-0, status: { addresses: [{ type: InternalIP, address: "fd00::3" }] } }]
    files:
      etcd_info/member_list.json: >-
        {"members":[{"ID":1,"name":"master-0","peerURLs":["https://[fd00::3]:2380"]},
        {"ID":2,"name":"master-1","peerURLs":["https://etcd-1.example.com:2380"]}]}
  - name: an IPv6 address that no node has
    expect: finding
    mentions: "at fd00::4,"
    objects: [*first]
    files: { etcd_info/member_list.json: '{"members":[{"ID":2,"name":"master-1","peerURLs":["https://[fd00::4]:2380"]}]}' }
