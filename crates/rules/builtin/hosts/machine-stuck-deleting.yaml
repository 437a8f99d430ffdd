id: machine-stuck-deleting
title: Machine ${machine} is stuck deleting
severity: warning
layer: platform
role: wrapper
explanation: >-
  Deleting a Machine waits for its pre-drain hooks, drains the node, waits for its pre-terminate hooks, and then deletes
  the instance. None of these steps times out. The etcd hook on control plane Machines holds until a replacement
  member has joined.
summary: >-
  ${machine}[[ (node ${node})]] is still there[[ ${age} after it was deleted]], because ${cause}.
  ${message|No detail is given}
match:
  - from: objects
    view: machines
    jq: |
      select(.deleted)
      | {machine, node, since: .deleted, message: (.obstacle // .error // "Its status gives no reason.")}
    field: metadata.deletionTimestamp
    older_than: 45m
group_by: machine
variants:
  - regex: EtcdQuorumOperator
    set: { cause: etcd is waiting for a replacement member }
    remedy:
      - text: >-
          Find out why no replacement control plane Machine has joined; one has to be created if there is none. Do not
          remove the etcd hook.
        command: oc get clusteroperator etcd; oc -n openshift-etcd get pods -l app=etcd -o wide
  - regex: 'blocked by: \[\{Name:(?<hook>\S+) Owner:(?<owner>[^}]+)'
    set: { cause: "lifecycle hook ${hook} holds it" }
    remedy:
      - text: Find out what ${owner} is waiting for. It removes the hook when it is done.
        effect: reads
  - regex: could not drain|drain not permitted
    set: { cause: its node cannot be drained }
    remedy:
      - text: See which pods remain, and which disruption budgets allow no eviction.
        command: oc get pods -A --field-selector spec.nodeName=${node}; oc get pdb -A
  - set: { cause: the drain or the provider has not finished }
explains:
  - { rule: node-left-cordoned, on: node }
  - { rule: mcp-update-stuck, on: node }
remedy:
  - text: Read what the machine controller last tried.
    command: oc -n openshift-machine-api logs deploy/machine-api-controllers -c machine-controller | grep -F ${machine} | tail
  - text: Clear that obstacle. Leave the Machine's finalizer in place, or the instance is left running.
    risk: Relaxing a budget or deleting a pod interrupts that workload.
  - text: Confirm that the Machine has gone.
    command: oc -n openshift-machine-api get machines.machine.openshift.io
references:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/drain_controller.go
tests:
  - name: no replacement for a control plane Machine
    expect: finding
    mentions: [demo-master-0, replacement member]
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-master-0, metadata: { deletionTimestamp: 3h ago }, status: &hook { conditions: [{ type: Drainable, status: "False", message: "Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]" }] } }
  - name: a drain that fails
    expect: finding
    mentions: cannot be drained
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, metadata: { deletionTimestamp: 3h ago }, status: { conditions: [{ type: Drained, status: "False", message: "could not drain machine: global timeout reached: 20s" }] } }
  - name: the etcd hook is always there
    expect: healthy
    objects: [{ kind: machines, namespace: openshift-machine-api, name: demo-master-0, status: *hook }]
