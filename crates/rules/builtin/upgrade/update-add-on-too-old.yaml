id: update-add-on-too-old
title: ${add_on:The add-on operator/The add-on operators} ${add_on:list} ${add_on:does/do} not support ${target_minor}
severity: critical
update_check: { passed: "No add-on operator declares a maximum version below ${target}", minor_only: true }
explanation: >-
  An operator can declare the newest OpenShift release that it supports, as olm.maxOpenShiftVersion. Both versions of OLM
  then keep the cluster from moving past it.
summary: >-
  [[${add_on} in ${namespace} supports OpenShift up to ${maximum}. ]][[OLM says: ${message}]]
match:
  # OLM looks only one release ahead, but it sees every operator, and the maximum of a ClusterExtension is in a Secret.
  - from: conditions
    kind: co
    name: [operator-lifecycle-manager, olm]
    type: Upgradeable
    status: "False"
    reason: "*IncompatibleOperatorsInstalled"
    set: { add_on: "${named|that OLM names}" }
    regex:
      - '[\w-]+/(?<named>[\w.+-]+) (?:is incompatible with|has invalid)'
      - 'supported OCP version for [\w-]+/(?<named>\S+) is'
      - 'bundle "(?<named>[^"]+)"'
      - .
  - from: objects
    view: add-ons
    words: olm.maxOpenShiftVersion
    without_words: olm.copiedFrom
    jq: |
      select(.reason != "Copied" and (.is_archived | not) and .max_openshift and .max_openshift < $update.to)
      | {add_on: .name, maximum: (.max_openshift | join(".")), field: .max_openshift_field}
remedy:
  - text: See the channel and state of each add-on.
    command: oc get subscriptions.operators.coreos.com,installplans --all-namespaces
  - text: Update each to a version that supports both this release and ${target_minor}, or uninstall it.
    risk: An operator update cannot be rolled back, and may restart what the operator manages.
  - text: Confirm that IncompatibleOperatorsInstalled is no longer listed.
    command: oc adm upgrade
sources:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/openshift/helpers.go
  - https://github.com/openshift/cluster-olm-operator/blob/main/pkg/controller/incompatible_operator_controller.go
tests:
  - name: its maximum is the current release
    expect: finding
    mentions: backup.v1.2.0 in shop supports OpenShift up to 4.16
    objects:
      - &csv { kind: csv, namespace: shop, name: backup.v1.2.0, metadata: { annotations: {
          operatorframework.io/properties: '{"properties":[{"type":"olm.maxOpenShiftVersion","value":"4.16"}]}' } } }
  - name: the new OLM objects
    expect: finding
    mentions: backup.v2.0.0
    objects:
      - { kind: co, name: olm, status: { conditions: [{ type: Upgradeable, status: "False",
          reason: InstalledOLMOperators_IncompatibleOperatorsInstalled,
          message: 'Found ClusterExtensions that require upgrades: bundle "backup.v2.0.0" for ClusterExtension "backup".' }] } }
  - name: its maximum is the target
    expect: nothing
    cluster: { version: 4.15.9 }
    objects: [*csv]
  - name: a maximum written as a number keeps its zero
    expect: nothing
    objects:
      - { kind: csv, namespace: shop, name: backup.v1.2.0, metadata: { annotations: {
          olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": 4.20}]' } } }
