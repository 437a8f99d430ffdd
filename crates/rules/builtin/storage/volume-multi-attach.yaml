id: volume-multi-attach
title: A pod cannot start because its volume is still attached to another node
severity: warning
explanation: >-
  A ReadWriteOnce volume can be attached to one node at a time. It stays on the old node while a pod there uses it, or
  while that node is down and cannot confirm that it has unmounted it.
summary: >-
  ${pod|A pod}[[ in ${namespace}]] gets a Multi-Attach error for ${volume}, which only one node can use at a
  time.[[ It is in use by ${holder}.]][[ It is attached to ${old_node}.]]
match:
  # The controller reports this once, not at each retry.
  - from: events
    kind: pods
    reason: FailedAttachVolume
    contains: Multi-Attach error
    regex: &volume 'for volume "(?<volume>[^"]+)"(?: Volume is already used by pod\(s\) (?<holder>.+))?'
    ignore_excuses: &excuses [old, install, rollout]
  # The same failure seen from the node that holds the volume, which is often the cause.
  - from: objects
    kind: volumeattachments
    jq: >-
      select(.status.attached)
      | {volume: .spec.source.persistentVolumeName, node: .spec.nodeName, old_node: .spec.nodeName}
    field: spec.nodeName
    require:
      - from: events
        kind: pods
        contains: Multi-Attach error
        regex: *volume
        ignore_excuses: *excuses
        same: volume
        needed: true
require:
  - from: objects
    kind: pods
    words: [ContainerCreating, PodInitializing]
    jq: >-
      select(.status.phase == "Pending" and all(containers;
        .state.waiting.reason == "ContainerCreating" or .state.waiting.reason == "PodInitializing"))
    field: status.phase
    # No longer than volume-mount-failed waits, or the timeout would be reported without its cause.
    older_than: 5m
    same: [namespace, pod]
unless:
  - from: events
    kind: pods
    reason: SuccessfulAttachVolume
    regex: *volume
    ignore_excuses: *excuses
    same: [pod, volume]
group_by: volume
remedy:
  - text: Find the node that holds the volume, and see whether it is Ready.
    command: oc get volumeattachments | grep -F ${volume}
  - text: >-
      If a running pod of the same Deployment holds it, use one replica and the Recreate strategy, or move to
      ReadWriteMany storage.
    risk: With Recreate the application is down during each rollout.
  - text: >-
      If ${old_node|that node} is dead, power it off and then mark it out of service (4.13 and later), which releases
      its volumes. Remove the taint once the node is repaired.
    command: oc adm taint node ${old_node} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
    except: control_plane
    alternative: true
    effect: destroys
    risk: Deletes the node's pods. If the node still runs and writes to the volume, data is corrupted.
  - text: Confirm that the pod starts.
    command: oc get pod ${pod} -n ${namespace}
references:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/cluster-administration/node-shutdown.md
tests:
  - name: the old pod keeps the volume
    expect: finding
    mentions: [Multi-Attach error for pvc-1234, db-old, attached to worker-1]
    objects:
      - &held { kind: volumeattachments, name: csi-1, spec: { nodeName: worker-1, source: { persistentVolumeName: pvc-1234 } }, status: { attached: true } }
      - { kind: Pod, namespace: shop, name: db-0, status: &waiting { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ContainerCreating } } }] } }
      - &event
        kind: Event
        namespace: shop
        reason: FailedAttachVolume
        involvedObject: { kind: Pod, namespace: shop, name: db-0 }
        message: Multi-Attach error for volume "pvc-1234" Volume is already used by pod(s) db-old
  - name: the pod moved three minutes ago
    expect: nothing
    objects:
      - { kind: Pod, namespace: shop, name: db-0, metadata: { creationTimestamp: 3m ago }, status: *waiting }
      - *event
      - *held
  - name: the pod has waited as long as the mount timeout needs
    expect: finding
    objects:
      - { kind: Pod, namespace: shop, name: db-0, metadata: { creationTimestamp: 7m ago }, status: *waiting }
      - *event
