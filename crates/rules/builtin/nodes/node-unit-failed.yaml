id: node-unit-failed
title: The systemd unit ${service} fails[[ on ${node:count} ${node:node/nodes}]]
severity: warning
layer: node
role: wrapper
explanation: >-
  Before the kubelet can work, systemd units mount the disks, set up the network and apply the first configuration. When
  one of them fails, the node does not join or does not come back, and only its journal says why.
summary: "The last run of ${service} failed[[ on ${node:list}]]: ${message}"
match:
  # Working nodes have failed units too, so one counts only on a node that is unwell, or during an install.
  - from: code
    require:
      - from: objects
        kind: nodes
        jq: >-
          condition("Ready").status != "True"
          or .metadata.annotations["machineconfiguration.openshift.io/state"] == "Degraded"
        field: status.conditions
        same: node
        needed: true
  - from: code
    require:
      - { from: logs, unit: [bootkube, bootkube.service], contains: [Failed with result, Main process exited],
          ignore_excuses: [old, install], needed: true }
group_by: service
explains:
  - { rule: node-not-ready, on: node }
  - { rule: control-plane-node-down, on: node }
  - { rule: mco-node-degraded, on: node }
remedy:
  - text: Read the unit's whole journal. Use the machine's console if SSH does not work.
    command: ssh core@${node} sudo journalctl --boot --unit ${service}
    effect: reads
  - text: Correct what the error names, then reboot the node so that the units which depend on this one run too.
    risk: Drain the node first if it still runs pods, and reboot control plane nodes one at a time.
  - text: Confirm that no unit has failed.
    command: ssh core@${node} systemctl --failed
    effect: reads
references:
  - https://github.com/okd-project/okd/issues/2115
  - https://github.com/okd-project/okd/issues/2041
tests:
  - name: the network is not set up
    expect: finding
    mentions: [ovs-configuration.service, unknown connection]
    objects: &down [{ kind: Node, name: master-1, status: { conditions: [{ type: Ready, status: "False" }] } }]
    files:
      host_service_logs/masters/ovs-configuration_service.log: &journal |
        Jan 15 09:00:00.000000 master-1 configure-ovs.sh[7]: + nmcli conn up br-ex || echo failed to start
        Jan 15 09:00:01.000000 master-1 configure-ovs.sh[7]: Error: unknown connection 'br-ex'.
        Jan 15 09:00:02.000000 master-1 configure-ovs.sh[7]: ERROR: configure-ovs exited with error: 10
        Jan 15 09:00:02.000000 master-1 systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
        Jan 15 09:05:00.000000 master-2 systemd[1]: Finished Configures OVS with proper host networking configuration.
  - name: the kubelet cannot be executed
    expect: finding
    mentions: [kubelet.service, Permission denied]
    objects: *down
    files:
      host_service_logs/masters/kubelet_service.log: |
        Jan 15 11:59:00.000000 master-1 systemd[88]: kubelet.service: Failed to execute command: Permission denied
        Jan 15 11:59:00.000000 master-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=203/EXEC
  - name: the node works regardless
    expect: skipped
    objects: [{ kind: Node, name: master-1, status: { conditions: [{ type: Ready, status: "True" }] } }]
    files: { host_service_logs/masters/ovs-configuration_service.log: *journal }
  - name: a later run worked
    expect: nothing
    objects: *down
    files:
      host_service_logs/masters/ovs-configuration_service.log: |
        Jan 15 09:00:01.000000 master-1 configure-ovs.sh[7]: Error: unknown connection 'br-ex'.
        Jan 15 09:00:02.000000 master-1 systemd[1]: ovs-configuration.service: Failed with result 'exit-code'.
        Jan 15 09:05:00.000000 master-1 systemd[1]: Finished Configures OVS with proper host networking configuration.
