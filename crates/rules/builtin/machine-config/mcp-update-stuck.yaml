id: mcp-update-stuck
title: The update of pool ${pool} is not moving
severity: warning
layer: node
role: symptom
explanation: >-
  A pool updates only maxUnavailable nodes at a time, one by default. Any node that is cordoned, not ready or halfway
  through its update counts against that, so a single such node stops the whole pool.
summary: >-
  Pool ${pool} has been updating[[ since ${since}]], with ${updated} of ${total} nodes done and ${unavailable}
  unavailable. That is far longer than this many nodes should take.
match:
  # Allow 90 minutes, and 30 more for each node that is done.
  - from: objects
    view: pools
    jq: |
      "\(90 + 30 * .updated)m" as $allowed
      | select((.is_paused | not) and .updated < .total and (.updating_since | values | older_than($allowed)))
      | {since: .updating_since, updated, total, unavailable}
    field: status.updatedMachineCount
group_by: pool
affects: [machine-config]
explains:
  - { rule: kubelet-version-skew, on: pool }
remedy:
  - text: Find the nodes that are NotReady or have SchedulingDisabled.
    command: oc get nodes
  - text: Read what the controller waits for.
    command: >-
      oc -n openshift-machine-config-operator logs deploy/machine-config-controller -c machine-config-controller --tail=100
  - text: Recover those nodes, and confirm that UPDATEDMACHINECOUNT rises.
    command: oc get mcp ${pool}
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
tests:
  - name: one node done in five hours
    expect: finding
    mentions: [worker, 1 of 6]
    objects:
      - kind: mcp
        name: worker
        status:
          { machineCount: 6, updatedMachineCount: 1, unavailableMachineCount: 1,
            conditions: [{ type: Updating, status: "True", lastTransitionTime: 5h ago }] }
  - name: a large pool takes hours
    expect: healthy
    objects:
      - kind: mcp
        name: worker
        status:
          { machineCount: 60, updatedMachineCount: 31, unavailableMachineCount: 1,
            conditions: [{ type: Updating, status: "True", lastTransitionTime: 5h ago }] }
