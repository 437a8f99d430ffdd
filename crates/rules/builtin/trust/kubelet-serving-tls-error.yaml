id: kubelet-serving-tls-error
title: The kubelet has no serving certificate[[ on ${node:count} ${node:node/nodes}]], so logs, exec and metrics fail
severity: warning
layer: node
role: wrapper
explanation: >-
  The API server and Prometheus reach a kubelet over TLS on port 10250. Until its serving certificate request is
  approved and signed, the kubelet aborts every handshake. Pods keep running, but oc logs, exec and debug fail, and a
  must-gather lacks that node's pod logs.
summary: >-
  TLS connections to the kubelet[[ on ${node:list}]][[ at ${address:list}]] keep failing[[, as seen in ${where}]].
match:
  - from: logs
    unit: kubelet
    contains: no serving certificate available for the kubelet
    within: 10m
    min_count: 10
    # A node logs this for its first minutes.
    unless: [{ from: objects, kind: nodes, jq: 'select(.metadata.creationTimestamp | within("15m"))', same: node }]
  - from: messages
    contains: "remote error: tls: internal error"
    regex: 'https://(?<address>[^/\s"]+):10250/'
    older_than: 10m
remedy:
  - text: Find the pending kubelet-serving requests, and check that their names and addresses are the node's own.
    command: oc get csr | grep -w Pending
  - text: Approve the newest request of each node. Without Machines, this is needed at every renewal.
    command: oc adm certificate approve <request>
    risk: Approval lets the requester serve as that node. Approve only requests that you recognise.
  - text: Confirm that the kubelet answers.
    command: oc get --raw /api/v1/nodes/${node}/proxy/healthz
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  - name: handshakes keep failing
    expect: finding
    mentions: master-1
    objects: [{ kind: Node, name: master-1 }]
    logs: &log
      - { unit: kubelet, node: master-1, repeat: 20, lines: ["http: TLS handshake error from 192.0.2.9:41822: no serving certificate available for the kubelet"] }
  - name: a client's view of it
    expect: finding
    mentions: 192.0.2.21
    text: 'Error from server: Get "https://192.0.2.21:10250/containerLogs/demo/web-0/web": remote error: tls: internal error'
  - name: a node that has just joined
    expect: nothing
    objects: [{ kind: Node, name: master-1, metadata: { creationTimestamp: 4m ago } }]
    logs: *log
