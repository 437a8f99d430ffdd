id: node-hostname-wrong
title: A node has the wrong host name, ${hostname}
severity: critical
layer: infrastructure
explanation: >-
  A node's name is its host name, which comes from DHCP, reverse DNS or /etc/hostname, and its certificate is issued
  for that name. If the host boots as localhost or under another name, it is refused as the old node, or joins as a new
  one that several hosts may fight over.
summary: >-
  A kubelet calls itself ${hostname}.[[ Its certificate is for ${known}, so the API server refuses its updates and that
  node stays not ready.]] The host did not get its proper name at boot.[[ It asks for certificates under that name while
  ${silent:list} ${silent:has/have} stopped posting status, so it is probably that host.]]
match:
  - from: objects
    kind: nodes
    # The names that the operating systems fall back to.
    name: [localhost, localhost.*, fedora]
    set: { hostname: "${name}", registered: "${name}" }
    field: metadata.name
    # With no other host to clash with, a single node works under this name.
    unless: [{ from: objects, kind: infrastructures, jq: '.status.controlPlaneTopology == "SingleReplica"' }]
  - from: logs
    unit: kubelet
    contains: [is not allowed to modify node, can only access node lease with the same name]
    regex:
      - 'node "(?<node>(?<known>[^"]+))" is not allowed to modify node "(?<hostname>[^"]+)"'
      - '"(?<hostname>[^"]+)" is forbidden: User "system:node:(?<node>(?<known>[^"]+))"'
    min_count: 3
    count_over: 3h
    ignore_excuses: rollout
  - from: logs
    unit: kubelet
    contains: Attempting to register node
    regex: 'register node(?:" node="| )(?<hostname>localhost[\w.]*)'
    min_count: 3
    count_over: 3h
    ignore_excuses: rollout
  # The journal of a host that is not a Node cannot be collected, but its kubelet keeps asking for certificates.
  - from: objects
    view: csrs
    words: &requesters ["system:node:localhost", node-bootstrapper]
    jq: &localhost |
      select(.is_pending and (.created | within("1h")))
      | {hostname: (.hostname | values | select(test("^localhost([.]|$)")))}
    field: spec.username
    confidence: medium
    unless: &harmless
      - { from: objects, kind: nodes, name: [localhost, localhost.*] }
      - { from: objects, kind: infrastructures, jq: '.status.controlPlaneTopology == "SingleReplica"' }
  - from: objects
    kind: nodes
    jq: &silent >-
      select(condition("Ready").status == "Unknown")
      | {silent: .metadata.name, short: (.metadata.name | split(".")[0]), since: condition("Ready").lastTransitionTime}
    field: status.conditions
    confidence: medium
    require:
      - { from: objects, view: csrs, words: *requesters, jq: *localhost, field: spec.username, needed: true }
    unless: *harmless
  # The same host with its domain gained or lost.
  - from: objects
    kind: nodes
    jq: *silent
    field: status.conditions
    require:
      - from: objects
        view: csrs
        jq: |
          select(.is_pending and (.is_joining | not) and .hostname and (.created | within("1h")))
          | {hostname, short: (.hostname | split(".")[0])}
        field: spec.username
        same: short
        needed: true
        unless: [{ from: objects, kind: nodes, set: { hostname: "${name}" }, same: hostname }]
group_by: hostname
affects: [node-joining]
explains:
  - { rule: node-not-ready, on: node }
  - { rule: control-plane-node-down, on: node }
  - { rule: etcd-member-unhealthy, on: node }
  - { rule: csr-node-client-pending, on: operator }
  - { rule: csr-approver-name-mismatch, on: operator }
remedy:
  - text: On the host, see where its name came from. Check its DHCP lease and the PTR record of its address.
    command: hostnamectl status; sudo journalctl -b -u NetworkManager -u node-valid-hostname | grep -i hostname
    effect: reads
  - text: Correct DHCP or DNS, or set the name on the host, and reboot it. Approve no certificate for the wrong name.
    command: sudo hostnamectl set-hostname ${known|<proper-name>}
    risk: The reboot stops the host's pods.
  - text: Delete the Node that was registered under the wrong name, once no host uses that name.
    command: oc delete node ${registered}
    risk: Pods that are bound to that Node are deleted.
    effect: destroys
    if: registered
    except: control_plane
  - text: >-
      ${node:list} belongs to the control plane, and etcd knows a member by the name of its Node. If the member has the
      wrong name too, back up etcd and follow "Replacing an unhealthy etcd member".
    risk: Removing the wrong member or Node loses etcd quorum.
    effect: destroys
    if: control_plane
  - text: Confirm that each host is Ready under its own name.
    command: oc get nodes -o wide
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/units/node-valid-hostname.service.yaml
tests:
  - name: a host joined as localhost
    expect: finding
    mentions: oc delete node localhost.localdomain
    objects: [{ kind: node, name: localhost.localdomain }]
  - name: a host lost its domain at a reboot
    expect: finding
    mentions: [worker-1.example.com, "host name, worker-1"]
    omits: oc delete node
    logs:
      - unit: kubelet
        node: worker-1
        repeat: 4
        lines: ['nodes \"worker-1\" is forbidden: node \"worker-1.example.com\" is not allowed to modify node \"worker-1\"']
  - name: a node registers under its own name
    expect: healthy
    logs: [{ unit: kubelet, node: worker-1, repeat: 4, lines: ['"Attempting to register node" node="worker-1"'] }]
  - name: a single node that has always been localhost
    expect: nothing
    cluster: { topology: SingleReplica }
    objects: [{ kind: node, name: localhost.localdomain, status: { conditions: [{ type: Ready, status: "True" }] } }]
  - name: a silent node and requests from localhost
    expect: finding
    mentions: ["worker-1 has stopped"]
    objects:
      - { kind: node, name: worker-1, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: csr, name: csr-a, metadata: { creationTimestamp: 10m ago }, spec: { username: "system:node:localhost.localdomain" } }
  - name: a silent node asks without its domain
    expect: finding
    mentions: ["calls itself worker-1."]
    objects:
      - { kind: node, name: worker-1.example.com, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: csr, name: csr-a, metadata: { creationTimestamp: 10m ago }, spec: { username: "system:node:worker-1" } }
  - name: a new host asks to join as localhost
    expect: finding
    mentions: ["calls itself localhost"]
    objects:
      - { kind: csr, name: csr-a, metadata: { creationTimestamp: 10m ago }, spec: { username: "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper",
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIeE1JR1pBZ0VBTURjeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVlTUJ3R0ExVUVBd3dWYzNsegpkR1Z0T201dlpHVTZiRzlqWVd4b2IzTjBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUV1SEpLCjlSVTZHV3pyNkFMTGxNUEltdHhmdVBlV2h3WnhwcW8xb0ZETUJCVDF1dk5ucUtRSWFJNWdOTU1sTW5maC9Pd2UKTk5mODZHdGZLVHdyYit2QkVxQUFNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJQTNVaGg3dzc2V3UyK1hjRFU0RgpOaklwelhKK3JrbkJKYmZpMTFpeTUvVW5BaUJJNFl6N1VBMDdwM1craG5wU2ltOFdrRlh0Qy96WWIzTzhvMnpkCjJ0M2p4Zz09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo= } }
  - name: a request left from before the name was corrected
    expect: nothing
    objects:
      - { kind: node, name: worker-1, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: csr, name: csr-a, metadata: { creationTimestamp: 5h ago }, spec: { username: "system:node:localhost" } }
  - name: a silent node asks under its own name
    expect: nothing
    objects:
      - { kind: node, name: worker-1, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: csr, name: csr-a, metadata: { creationTimestamp: 10m ago }, spec: { username: "system:node:worker-1" } }
  - name: a control plane Node is not deleted
    expect: finding
    mentions: Replacing an unhealthy etcd member
    omits: oc delete node
    objects: [{ kind: node, name: localhost, metadata: { labels: { node-role.kubernetes.io/master: "" } } }]
