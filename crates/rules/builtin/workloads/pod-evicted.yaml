id: pod-evicted
title: Pods were evicted[[ from ${node:count} ${node:node/nodes}]] ${cause}
severity: warning
layer: workload
role: wrapper
explanation: >-
  The kubelet evicts pods when its node runs short of memory, disk or process IDs, and when a pod exceeds its own limit
  of local storage. The evicted pods stay in the API as Failed while their controllers make new ones.
summary: >-
  Evicted: ${pod:list}[[, in ${namespace:list}]][[, from ${node:list}]]. The kubelet says: ${message|no detail given}
match:
  # An evicted pod can linger for months; only a recent eviction counts.
  - from: objects
    kind: pods
    words: Evicted
    jq: >-
      select(.status.reason == "Evicted")
      | ([.status.conditions[]?.lastTransitionTime, .status.startTime, .metadata.creationTimestamp | values]
         | max) as $t
      | select($t | within("3h")) | {message: (.status.message // "Evicted"), since: $t}
    field: status.message
variants:
  - regex: 'exceeded its local ephemeral|exceeds the (?:total )?limit'
    set: { shortage: limit, cause: for exceeding their own storage limit }
    remedy:
      - text: Raise the ephemeral-storage limit or the emptyDir sizeLimit, or move the data to a persistent volume.
        risk: The workload's pods are recreated.
  - { regex: 'ephemeral-storage|DiskPressure|inodes', set: { shortage: disk, cause: for lack of disk space } }
  - { regex: memory, set: { shortage: memory, cause: for lack of memory } }
  - { set: { shortage: other, cause: under node pressure } }
group_by: shortage
remedy:
  - text: Check the ${node:node/nodes} for pressure, and find the pods that caused it.
    command: oc describe node ${node:all}
  - text: Give those pods requests and limits.
    risk: The pods are replaced.
  - text: Once the cause is fixed, clear away the failed pods in ${namespace:list}, one namespace at a time.
    command: oc -n ${namespace} delete pods --field-selector status.phase=Failed
    effect: destroys
    risk: The status and logs of all failed pods in the namespace are lost.
  - text: Confirm that no more are evicted.
    command: oc get events -A --field-selector reason=Evicted
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/eviction/helpers.go
tests:
  - name: the node ran low on disk
    expect: finding
    mentions: [worker-1, web-0, disk space]
    objects:
      - kind: pod
        namespace: shop
        name: web-0
        spec: { nodeName: worker-1 }
        status: { phase: Failed, reason: Evicted, startTime: 1h ago,
            message: "The node was low on resource: ephemeral-storage." }
  - name: a leftover from weeks ago
    expect: nothing
    objects:
      - { kind: pod, namespace: shop, name: web-0, metadata: { creationTimestamp: 30d ago },
          status: { phase: Failed, reason: Evicted, startTime: 30d ago } }
