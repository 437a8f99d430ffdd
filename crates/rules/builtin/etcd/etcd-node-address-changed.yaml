id: etcd-node-address-changed
title: etcd cannot start because the address of a control plane node changed
severity: critical
layer: infrastructure
explanation: >-
  A member's peer URL and certificates hold its node's IP address, and the etcd pod refuses to start on another. The
  address changes when a DHCP lease is not reserved, or when the kubelet picks a different interface.
summary: >-
  etcd[[ on ${node}]] is configured for ${configured}, but the node now has the address ${actual}.
match:
  - from: containers
    namespace: openshift-etcd
    container: etcd-ensure-env-vars
    state: last
    contains: &phrases [Expected node IP to be, _IP to be, _ETCD_URL_HOST to be]
    regex: &addresses 'to be (?<actual>[0-9a-f.:\[\]]+),? got (?<configured>[0-9a-f.:\[\]]*[0-9a-f\]])'
  - from: logs
    namespace: openshift-etcd
    container: etcd-ensure-env-vars
    contains: *phrases
    regex: *addresses
    ignore_excuses: [rollout, install]
    confidence: high
group_by: configured
affects: [etcd]
explains:
  - { rule: etcd-member-without-node, on: operator }
  - { rule: etcd-peer-network, on: operator }
  - { rule: static-pod-crashing, on: node }
remedy:
  - text: Compare the nodes' addresses with the members' peer URLs.
    command: oc get nodes -l node-role.kubernetes.io/master -o wide
  - text: Give the node the address ${configured} again, by a DHCP reservation or a static setting, and reboot it.
    risk: The node goes down for the reboot. The other control plane nodes must be healthy.
  - text: If the old address cannot be had, back up etcd and follow "Replacing an unhealthy etcd member".
    risk: Removing the wrong member loses quorum and takes the API down.
    effect: destroys
    alternative: true
  - text: Confirm that every etcd pod runs.
    command: oc -n openshift-etcd get pods -l app=etcd -o wide
references:
  - https://github.com/openshift/openshift-docs/blob/071f5a0fc5/modules/restore-replace-crashlooping-etcd-member.adoc
sources:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/cmd/ensureenv/ensureenv.go
  - https://github.com/openshift/cluster-etcd-operator/blob/release-4.12/bindata/etcd/pod.yaml
tests:
  - name: the node came back with a new lease
    expect: finding
    mentions: [configured for 10.0.0.5, address 10.0.0.77]
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-2, container: etcd-ensure-env-vars,
          lines: [Expected node IP to be 10.0.0.77 got 10.0.0.5] }
  - name: an installer pod prints the script that makes the check
    expect: healthy
    objects: [{ kind: pod, namespace: openshift-etcd, name: etcd-master-0, status: { phase: Running } }]
    logs:
      - { namespace: openshift-etcd, pod: installer-3-master-2, container: installer,
          lines: ['echo "Expected node IP to be ${NODE_IP} got ${NODE_master_2_IP}" >&2'] }
  - name: the wording after 4.22
    expect: finding
    mentions: [configured for 10.0.0.5, address 10.0.0.77]
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-2, container: etcd-ensure-env-vars,
          lines: ["expected NODE_master_2_IP to be 10.0.0.77, got 10.0.0.5"] }
