id: volume-attach-failed
title: Volumes cannot be ${action|attach}ed[[ on ${node}]]
severity: warning
role: wrapper
explanation: >-
  Before a node can mount a block volume, the storage driver's controller must have the backend attach it, and first
  detach it from the last node. A pod waits in ContainerCreating until that works.
summary: >-
  The driver[[ ${driver}]] cannot ${action|attach} ${volume:list|a volume}[[ for ${workload:list}]][[, because
  ${problem}]][[: ${error}]].
match:
  - from: objects
    kind: volumeattachments
    words: attachError
    jq: |
      select(.status.attachError and (.status.attached | not) and (.status.detachError | not))
      | {action: "attach", message: .status.attachError.message,
         node: .spec.nodeName, driver: .spec.attacher, volume: (.spec.source.persistentVolumeName // .metadata.name)}
    field: status.attachError
    older_than: 10m
  - from: objects
    kind: volumeattachments
    words: detachError
    jq: |
      select(.status.detachError and .metadata.deletionTimestamp)
      | {action: "detach", message: .status.detachError.message, since: .metadata.deletionTimestamp,
         node: .spec.nodeName, driver: .spec.attacher, volume: (.spec.source.persistentVolumeName // .metadata.name)}
    field: status.detachError
    older_than: 10m
  - from: events
    kind: pods
    reason: FailedAttachVolume
    contains: AttachVolume.
    regex: 'failed for volume "(?<volume>[^"]+)"'
    require:
      - from: containers
        reason: [ContainerCreating, PodInitializing]
        older_than: 5m
        same: [namespace, pod]
group_by: node
affects: [volumes]
explains:
  - { rule: volume-multi-attach, on: node }
  - { rule: machine-stuck-deleting, on: node }
remedy:
  - text: See where the cluster believes the volume is attached.
    command: oc get volumeattachments | grep -F ${volume}
  - text: Check that the driver's controller pods run, and read the log of their csi-attacher container.
    command: oc get pods -A | grep csi
  - text: >-
      At the backend, check that the disk exists, that no other machine holds it, and that the driver's account may
      attach it and use its encryption key. The driver retries by itself.
    effect: reads
  - text: Confirm that the attachment shows true for the node of the pod, and for no other.
    command: oc get volumeattachments | grep -F ${volume}
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_attacher.go
tests:
  - name: the backend refuses
    expect: finding
    mentions: [worker-0, pvc-1234, does not exist]
    objects:
      - kind: volumeattachments
        name: csi-1
        spec: &spec { attacher: ebs.csi.aws.com, nodeName: worker-0, source: { persistentVolumeName: pvc-1234 } }
        status: { attached: false, attachError: { message: "rpc error: code = Internal desc = The volume vol-1 does not exist" } }
  - name: a retry succeeded
    expect: healthy
    objects:
      - { kind: volumeattachments, name: csi-1, spec: *spec, status: { attached: true } }
  - name: the pod has waited as long as the mount timeout needs
    expect: finding
    mentions: [pvc-1234]
    objects:
      - { kind: Pod, namespace: shop, name: db-0, metadata: { creationTimestamp: 7m ago }, status: { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ContainerCreating } } }] } }
      - { kind: Event, namespace: shop, reason: FailedAttachVolume, involvedObject: { kind: Pod, namespace: shop, name: db-0 }, message: 'AttachVolume.Attach failed for volume "pvc-1234" : disk not found' }
