id: crio-name-reserved
title: CRI-O takes too long to create containers[[ on ${node:count} ${node:node/nodes}]]
severity: warning
layer: node
explanation: >-
  When creating a pod or container outlasts the kubelet's timeout, the kubelet asks again and is told that the name is
  reserved by the first attempt. The cause is the slow step: relabelling a large volume, the network plugin or the disk.
summary: >-
  [[Pod ${pod} cannot start: ]]CRI-O[[ on ${node:list}]] is still busy with an earlier attempt[[, at stage "${stage}"]], and refuses each
  retry because the name is reserved.
match:
  - from: messages
    contains: [name is reserved, timing out in CRI-O due to system load]
    regex: '(?s)^(?:.*Currently at stage (?<stage>[^:]+):)?'
    older_than: 5m
variants:
  - regex: stage container volume configuration
    remedy:
      - text: >-
          CRI-O is relabelling a volume with very many files for SELinux. Reduce their number, or set the workload up to
          skip relabelling.
        risk: Skipping the relabelling can weaken the isolation of the volume.
  - regex: stage sandbox network
    remedy:
      - text: The network plugin is slow. Read the logs of the multus and network pods on the node.
        effect: reads
explains:
  - { rule: pod-sandbox-failed, on: node }
  - { rule: pod-container-start-failed, on: node }
remedy:
  - text: Check the node for CPU starvation and disk waits. If it has either, it needs less load.
    command: oc debug node/${node} -- chroot /host vmstat 1 5
    effect: reads
  - text: Do not delete the pod again and again, which starts the slow step anew. Confirm that it reaches Running.
    command: oc -n ${namespace} get pod ${pod}
sources:
  - https://github.com/cri-o/cri-o/blob/main/server/utils.go
tests:
  - name: a large volume is being relabelled
    expect: finding
    mentions: [worker-1, db-0, SELinux]
    objects:
      - kind: pod
        namespace: shop
        name: db-0
        spec: { nodeName: worker-1 }
        status:
          phase: Pending
          containerStatuses:
            - name: db
              state:
                waiting:
                  reason: CreateContainerError
                  message: "kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration: context deadline exceeded"
  - name: the pod started in the end
    expect: nothing
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - { kind: pod, namespace: shop, name: db-0, status: { phase: Running, conditions: [{ type: Ready,
          status: "True" }] } }
      - { kind: Event, namespace: shop, reason: Failed, firstTimestamp: 20m ago,
          involvedObject: { kind: Pod, namespace: shop, name: db-0 },
              message: "error reserving ctr name: name is reserved" }
