id: update-network-plugin-removed
title: ${target_minor} does not have the network plugin ${plugin}
severity: critical
update_check: { passed: "${target} still has this cluster's network plugin", target: ">=4.15", minor_only: true }
explanation: >-
  Kuryr was removed in 4.15 and OpenShift SDN in 4.17. The migration to OVN-Kubernetes must be done before.
summary: >-
  The cluster network uses ${plugin}, whose last release is ${last}.
match:
  - from: objects
    kind: [networks.config, networks.operator]
    jq: |
      first(("spec.defaultNetwork.type", "status.networkType", "spec.networkType") as $field
        | {$field, plugin: (getpath($field / ".") | values)})
      | ({OpenShiftSDN: 16, Kuryr: 14}[.plugin] | values) as $last
      | select([4, $last] < $update.to) | . + {last: "4.\($last)"}
remedy:
  - text: Confirm the plugin in use.
    command: oc get network.config cluster -o jsonpath='{.status.networkType}'
  - text: Migrate to OVN-Kubernetes while the cluster is at ${last}, by that release's procedure.
    risk: Every node reboots more than once, and an offline migration interrupts the pod network.
references:
  - https://github.com/openshift/openshift-docs/blob/04a5557583/modules/update-best-practices.adoc
sources:
  - https://github.com/openshift/cluster-network-operator/pull/2330
  - https://github.com/openshift/cluster-network-operator/pull/2096
tests:
  - name: OpenShift SDN before 4.17
    expect: finding
    mentions: last release is 4.16
    objects: [&sdn { kind: networks.config, name: cluster, status: { networkType: OpenShiftSDN } }]
  - { name: 4.16 still has it, expect: nothing, cluster: { version: 4.15.9 }, objects: [*sdn] }
  - name: OVN-Kubernetes
    expect: nothing
    objects: [{ kind: networks.operator, name: cluster, spec: { defaultNetwork: { type: OVNKubernetes } } }]
