id: kubelet-client-cert-expired
title: The kubelet client certificate has expired on ${node:count} ${node:node/nodes}
severity: critical
layer: node
explanation: >-
  A kubelet renews its client certificate while it runs. If the node is off or cut off until the certificate expires,
  the kubelet falls back to its bootstrap identity and files a new signing request (CSR). The machine approver does not
  approve that for a Node that already exists, so the node stays NotReady until an administrator does.
summary: >-
  ${node:list} can no longer authenticate to the API server[[, and last reported at ${heartbeat}]].[[ Requests for
  a new client certificate are pending approval: CSR ${csr:list}.]]
match:
  - from: objects
    view: csrs
    words: node-bootstrapper
    jq: |
      select(.is_joining and .is_pending and .hostname) | {node: .hostname}
    set: { csr: "${name}" }
    field: spec.username
    require: &silent
      - from: objects
        kind: nodes
        jq: |
          condition("Ready") as $c | select($c != null)
          | select($c.status == "Unknown" or ($c.lastHeartbeatTime != null and ($c.lastHeartbeatTime | older_than("1h"))))
          | {node: .metadata.name, heartbeat: $c.lastHeartbeatTime}
        same: node
        needed: true
  - from: logs
    unit: kubelet
    contains: [Current certificate is expired, part of the existing bootstrap client certificate]
    within: 6h
    require: *silent
affects: [node-joining]
explains:
  - { rule: csr-node-client-pending, on: operator }
  - { rule: node-not-ready, on: node }
  - { rule: control-plane-node-down, on: node }
  - { rule: mcp-update-stuck, on: pool }
  - { rule: certificate-expired, on: node }
remedy:
  - text: List the pending requests. Check that each comes from node-bootstrapper and names one of your nodes.
    command: oc get csr | grep -w Pending; oc describe csr ${csr:all}
  - text: Approve the client requests.
    command: oc adm certificate approve ${csr:all}
    risk: Approval gives the requester the identity of that node. Approve only requests that you recognise.
  - text: Each kubelet may then ask for a serving certificate as system:node:NAME. Approve those too.
    command: oc get csr | grep -w Pending
    effect: changes
    risk: The same holds for these requests.
  - text: Confirm that the nodes return to Ready.
    command: oc get nodes
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/dr-recover-expired-control-plane-certs.adoc
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  - name: a known node asks for a first certificate again
    expect: finding
    mentions: [worker-7, csr-b2x9k]
    objects:
      - &down { kind: Node, name: worker-7, status: { conditions: [{ type: Ready, status: Unknown, lastHeartbeatTime: 40d ago }] } }
      - &csr
        kind: csr
        name: csr-b2x9k
        spec:
          username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIeE1JR1lBZ0VBTURZeEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVkTUJzR0ExVUVBd3dVYzNsegpkR1Z0T201dlpHVTZkMjl5YTJWeUxUY3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVE1aKzBzCmJwTkhaaGpJUVM0enBpN3pITUpXMkk0WThjenBxVERRbUlOd1BFWUVHZ1ZweGhoVjVWZlBhSzZjV3JJUi9JTkYKQzBKQlVQalhzeW1WWnR5Vm9BQXdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBUDNDbFJRM3hrTTVDa1RqdmpSYQpLR3IxMDZtbDNxZEVhZjhGMDVFMDJ5c0lBaUI1LzF4aVJPTjdYd0Q1ZWg5MXpKSUNhYkJuTG1mS0dFVWpKRGhCCjkvK0dsUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
  - name: the kubelet says so
    expect: finding
    mentions: worker-7
    objects: [*down]
    logs: [{ unit: kubelet, node: worker-7, lines: ["part of the existing bootstrap client certificate is expired: 2025-01-02 08:00:00 +0000 UTC"] }]
  - name: a new node is joining while another is down
    expect: nothing
    objects:
      - { kind: Node, name: worker-70, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - *csr
