id: csr-approver-name-mismatch
title: Node certificate requests are not approved because the node's name matches no Machine
severity: warning
layer: node
explanation: >-
  The machine approver approves a node's request only if every name and address in it appears in the status of a
  Machine. A DHCP domain, a reverse DNS record or an extra interface that the cloud does not report breaks the match,
  and the request stays Pending.
summary: >-
  The machine approver leaves ${csr:list} pending. The kubelet asks for ${asked:list}[[, but its Machine has only
  ${known}]][[, while Machine ${waiting} still has no node]].
match:
  - from: logs
    namespace: openshift-cluster-machine-approver
    contains: [not in machine names, not in machine addresses]
    regex: '(?<csr>csr-\w+)\b.*(?:DNS name|IP address) ''(?<asked>[^'']+)'' not in machine \w+: ?(?<known>[\w.: -]*\w)?'
    within: 1h
    require:
      - &pending
        from: objects
        kind: csr
        jq: 'select((.status.conditions // [] | length) == 0) | {csr: .metadata.name}'
        older_than: 10m
        same: csr
  - from: logs
    namespace: openshift-cluster-machine-approver
    contains: [failed to find machine for node, failed to find machine with InternalDNS]
    regex: '(?<csr>csr-\w+)\b.*failed to find machine (?:for node|with InternalDNS matching) (?<asked>[\w.-]*\w)'
    within: 1h
    pasted: false
    require:
      - *pending
      # Without a waiting Machine the node was added by hand, and so must its approval be.
      - from: objects
        kind: machines
        jq: 'select(.status.phase == "Provisioned" and .status.nodeRef == null) | {waiting: .metadata.name}'
        field: status.addresses
        needed: true
affects: [node-joining]
explains:
  - { rule: csr-node-client-pending, on: operator }
  - { rule: kubelet-serving-tls-error, on: node }
remedy:
  - text: Compare the names in the request with the addresses of the Machines.
    command: oc describe csr ${csr:all}; oc -n openshift-machine-api get machines.machine.openshift.io -o custom-columns=NAME:.metadata.name,ADDRESSES:.status.addresses[*].address
  - text: If ${csr:the request comes/every request comes} from a host of yours, approve by hand.
    command: oc adm certificate approve ${csr:all}
    risk: Approval gives the requester the identity of that node, and cannot be taken back.
  - text: Correct the DHCP domain, DNS record or extra interface, or new nodes will need the same help.
    risk: A host whose name changes registers as a different Node.
  - text: Confirm that no request stays pending.
    command: oc get csr
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  - name: a DHCP domain that the Machine lacks
    expect: finding
    mentions: [w1.corp.example, w1.ec2.internal]
    objects: [&csr { kind: csr, name: csr-k4m2p }]
    logs: &names
      - { namespace: openshift-cluster-machine-approver, lines: ["csr-k4m2p: DNS name 'w1.corp.example' not in machine names: w1.ec2.internal"] }
  - name: the wording of 4.5 for a client request
    expect: finding
    mentions: [localhost, demo-worker-a]
    objects: [*csr, { kind: machines, namespace: openshift-machine-api, name: demo-worker-a, status: { phase: Provisioned } }]
    logs: &unknown
      - { namespace: openshift-cluster-machine-approver, lines: ["CSR csr-k4m2p not authorized: failed to find machine for node localhost"] }
  - name: a node added by hand has no Machine
    expect: nothing
    objects: [{ kind: machines, namespace: openshift-machine-api, name: worker-0 }, *csr]
    logs: *unknown
  - name: the request was approved since
    expect: nothing
    objects: [{ kind: csr, name: csr-k4m2p, status: { conditions: [{ type: Approved, status: "True" }] } }]
    logs: *names
