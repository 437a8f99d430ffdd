id: mco-config-unreconcilable
title: A MachineConfig asks for a change that cannot be made on a running node
severity: warning
layer: node
explanation: >-
  Disks, file systems, RAID, directories, links, groups, users other than core and FIPS mode are set at first boot
  only. A MachineConfig that changes them later is refused, and no other change reaches the pool until it is undone.
summary: "The change[[ to ${config}]] is refused[[ on ${node:list}]]: ${detail}"
match:
  - from: messages
    contains: ["can't reconcile config", is not reconcilable against, reconciliation failed between]
    regex:
      - '(?s)^(?:.*Node (?<node>\S+) is reporting:)?.*?can.t reconcile config \S+ with (?<config>[\w.-]+): (?<detail>[^"\\]+)'
      - 'reconciliation failed between current config \S+ and base config ["\\]*(?<config>[\w.-]+)["\\]*: (?<detail>.+)'
      - 'new machineconfig \S+ is not reconcilable against \S+ (?<detail>.+)'
affects: [machine-config]
explains:
  - { rule: mcp-degraded, on: pool }
  - { rule: mcp-update-stuck, on: pool }
  - { rule: mco-render-failed, on: pool }
  - { rule: mco-node-degraded, on: node }
remedy:
  - text: Find the MachineConfig that was added, changed or deleted last.
    command: oc get mc --sort-by=.metadata.creationTimestamp
  - text: Undo that change. To apply such a setting, put new nodes in a pool of their own.
    risk: Other changes that were waiting then roll out, and reboot the pool's nodes.
  - text: Confirm that no pool is degraded.
    command: oc get mcp
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/common/reconcile.go
tests:
  - name: a disk layout was added later
    expect: finding
    mentions: [worker-1, ignition disks section contains changes]
    objects:
      - kind: mcp
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: "True"
              message: 'Node worker-1 is reporting: "can''t reconcile config rendered-worker-1a with rendered-worker-2b: ignition disks section contains changes: unreconcilable"'
  - name: the change was undone
    expect: healthy
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - kind: mcp
        name: worker
        status:
          conditions:
            - { type: NodeDegraded, status: "False", message: "can't reconcile config a with b: unreconcilable" }
