id: machine-instance-stopped
title: ${node:count} ${node:node is/nodes are} powered off at the provider
severity: critical
layer: infrastructure
explanation: >-
  The Machine API records the power state of each instance but does not start one that was stopped. The node stays
  NotReady until someone powers it on.
summary: >-
  The provider reports the instance of Machine ${machine:list} as ${state}, and the kubelet of ${node:list} has
  stopped reporting.
match:
  - from: objects
    view: machines
    # GCP calls a stopped instance TERMINATED; on AWS, terminated means deleted.
    jq: |
      select(.node and .deleted == null and .phase != "Failed")
      | select(.state // "" | test("^(?i:stopped|deallocated|poweredOff|shutoff|suspended)$|^TERMINATED$"))
      | {machine, node, state}
    field: metadata.annotations
    require: [{ from: conditions, kind: nodes, type: Ready, status: Unknown, older_than: 5m, same: node }]
affects: [machines]
explains:
  - { rule: node-not-ready, on: node }
  - { rule: control-plane-node-down, on: node }
  - { rule: etcd-member-unhealthy, on: node }
remedy:
  - text: Find the instance, and check in the provider's audit log who or what stopped it.
    command: oc -n openshift-machine-api get machines.machine.openshift.io ${machine:all} -o wide
  - text: Start the instance at the provider.
    risk: It takes workloads again. Leave it off if it was stopped for maintenance.
  - text: Confirm that the node is Ready. After a long stop it may need its certificate requests approved.
    command: oc get node ${node:all}; oc get csr
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
tests:
  - name: a stopped instance
    expect: finding
    mentions: [worker-3, stopped]
    objects:
      - &machine { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, metadata: { annotations: { machine.openshift.io/instance-state: stopped } }, status: { phase: Running, nodeRef: { name: worker-3 } } }
      - { kind: Node, name: worker-3, status: { conditions: [{ type: Ready, status: Unknown }] } }
  - name: the annotation lags behind a restart
    expect: nothing
    objects: [*machine, { kind: Node, name: worker-3, status: { conditions: [{ type: Ready, status: "True" }] } }]
  - name: the spellings of GCP, Azure and vSphere
    expect: finding
    mentions: [worker-1, worker-2, worker-3]
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: m1, metadata: { annotations: { machine.openshift.io/instance-state: TERMINATED } }, status: { nodeRef: { name: worker-1 } } }
      - { kind: Node, name: worker-1, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: machines, namespace: openshift-machine-api, name: m2, metadata: { annotations: { machine.openshift.io/instance-state: Deallocated } }, status: { nodeRef: { name: worker-2 } } }
      - { kind: Node, name: worker-2, status: { conditions: [{ type: Ready, status: Unknown }] } }
      - { kind: machines, namespace: openshift-machine-api, name: m3, metadata: { annotations: { machine.openshift.io/instance-state: poweredOff } }, status: { nodeRef: { name: worker-3 } } }
      - { kind: Node, name: worker-3, status: { conditions: [{ type: Ready, status: Unknown }] } }
