id: machine-instance-gone
title: >-
  The ${machine:instance/instances} behind ${machine:count} ${machine:Machine/Machines} no longer
  ${machine:exists/exist}
severity: warning
layer: infrastructure
explanation: >-
  The instance was deleted outside the cluster, or a spot instance was reclaimed. The Machine becomes Failed and is not
  replaced until someone, or a MachineHealthCheck, deletes it.
summary: >-
  The provider cannot find the instance of ${machine:list}[[, which ran node ${node:list}]].
match:
  - from: objects
    view: machines
    jq: |
      select(.is_instance_gone and .deleted == null)
      | {machine, node, message: (.error // "Instance not found on provider"), since: .instance_changed}
    field: status
affects: [machines]
explains:
  - { rule: node-not-ready, on: node }
  - { rule: control-plane-node-down, on: node }
  - { rule: etcd-member-unhealthy, on: node }
remedy:
  - text: Check at the provider that the instance is really gone, and in its audit log who removed it.
    command: oc -n openshift-machine-api get machines.machine.openshift.io ${machine:all} -o wide
  - text: >-
      ${machine:list} ${machine:belongs/belong} to the control plane. Back up etcd, then follow "Replacing an unhealthy
      etcd member" in the documentation, for one Machine at a time.
    risk: Removing the wrong member or Machine loses etcd quorum.
    effect: destroys
    if: control_plane
  - text: Delete the Machine. Its MachineSet creates a replacement.
    command: oc -n openshift-machine-api delete machines.machine.openshift.io ${machine:all}
    risk: Also removes the Node. A Machine that belongs to no MachineSet is not replaced.
    effect: destroys
    except: control_plane
  - text: Confirm that the replacement reaches Running.
    command: oc -n openshift-machine-api get machines.machine.openshift.io -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
tests:
  - name: terminated at the provider
    expect: finding
    mentions: [demo-worker-a-x1, worker-3]
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, status: { phase: Failed, nodeRef: { name: worker-3 }, conditions: [{ type: InstanceExists, status: "False", reason: InstanceMissing }] } }
  - name: a control plane Machine in 4.5, which has no conditions
    expect: finding
    mentions: etcd member
    omits: Delete the Machine
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-master-1, metadata: { labels: { machine.openshift.io/cluster-api-machine-role: master } }, status: { phase: Failed, errorMessage: Can't find created instance. } }
  - name: not created yet
    expect: nothing
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, status: { phase: Provisioning, conditions: [{ type: InstanceExists, status: "False", reason: InstanceNotCreated }] } }
