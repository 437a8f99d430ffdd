id: update-pod-cannot-leave
title: ${where:list} would hold up a drain
severity: critical
update_check: { passed: No collected pod or virtual machine would hold up a drain }
explanation: >-
  A drain waits until each pod is gone. One that a finalizer keeps never goes, nor does that of a virtual machine which
  must migrate and cannot.
summary: >-
  ${where} ${why}[[: ${message}]]
when: { topology: [HighlyAvailable, External] }
match:
  - from: objects
    kind: pods
    words: deletionTimestamp
    jq: >-
      select(.spec.nodeName and .metadata.finalizers and (.metadata.deletionTimestamp | values | older_than("15m")))
      | select(all(.metadata.ownerReferences[]?; .kind != "DaemonSet"))
      | {why: "was deleted, but is kept by its finalizers", message: .metadata.finalizers, stuck: true}
    field: metadata.finalizers
  - from: objects
    kind: virtualmachineinstances.kubevirt.io
    jq: >-
      select(.spec.evictionStrategy == "LiveMigrate") | condition("LiveMigratable") | select(.status == "False")
      | {why: "must migrate when its node is drained, and cannot", message}
    field: spec.evictionStrategy
group_by: [kind, namespace]
remedy:
  - text: See which controller owns the finalizer, and repair that, so that it lets the pod go.
    command: oc -n ${namespace} get pod ${name:all} -o yaml
    if: stuck
  - text: Make the virtual machine able to migrate, or agree with its owner to shut it down for the update.
    risk: Shutting it down is an outage of what it runs.
    unless: stuck
references:
  - https://github.com/openshift/openshift-docs/blob/04a5557583/modules/update-best-practices.adoc
tests:
  - name: a finalizer keeps a pod
    expect: finding
    mentions: example.com/backup
    objects:
      - { kind: Pod, namespace: shop, name: db-0, spec: { nodeName: worker-0 },
          metadata: { deletionTimestamp: 3h ago, finalizers: [example.com/backup] } }
  - name: a virtual machine cannot migrate
    expect: finding
    mentions: not shared
    objects:
      - { apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, namespace: shop, name: vm,
          spec: { evictionStrategy: LiveMigrate },
          status: { conditions: [{ type: LiveMigratable, status: "False", message: PVC disk is not shared }] } }
  - name: a pod has only just been deleted
    expect: nothing
    objects:
      - { kind: Pod, namespace: shop, name: db-0, spec: { nodeName: worker-0 },
          metadata: { deletionTimestamp: 1m ago, finalizers: [example.com/backup] } }
