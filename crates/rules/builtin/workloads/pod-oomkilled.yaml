id: pod-oomkilled
title: ${workload} runs out of memory (OOMKilled)
severity: warning
layer: workload
explanation: >-
  The kernel kills a container that reaches its memory limit, or any container when the node runs out. If the limit is
  below what the program needs, or the program leaks, this repeats after every restart.
summary: >-
  Container ${container} in pod [[${namespace}/]]${pod}[[ on ${node}]] was OOMKilled[[ and has restarted ${restarts}
  times]].[[ Its memory limit is ${limit}.]][[ It has ${unlimited} memory limit, so it was the node that ran short.]]
match:
  - from: objects
    view: containers
    words: OOMKilled
    # A container that is running again counts for 15 minutes, or for an hour if it keeps restarting.
    jq: |
      (if .restarts >= 3 then "1h" else "15m" end) as $span
      | select(.is_oom_killed and (.pod_is_over | not) and (.is_waiting or (.exited | within($span))))
      | {container, limit: .memory_limit, restarts: (.restarts | select(. > 1) // null)}
      + if .memory_limit then {} else {unlimited: "no"} end
    field: status.containerStatuses
  - from: messages
    kind: co
    contains: OOMKilled
    regex: 'pod/(?<pod>(?<workload>\S+)) container "(?<container>[^"]+)" is terminated: "?OOMKilled'
    only_without: pods
group_by: [namespace, workload, container]
explains:
  - { rule: node-cloud-uninitialized, on: object }
  - { rule: cni-not-ready, on: object }
  - { rule: ovn-control-plane-unhealthy, on: object }
remedy:
  - text: See what the container was doing when it was killed.
    command: oc -n ${namespace} logs ${pod} -c ${container} --previous --tail=50
  - text: >-
      Raise the limit above ${limit} in whatever owns the pod: the workload, its operator's resource, or spec.config of
      the Subscription. If use grows without end, report the leak.
    risk: The pods restart, and need a node with that much memory.
    if: limit
  - text: Look at the node's memory.
    command: oc adm top node ${node}
    unless: limit
  - text: Give the container a request that matches its use.
    unless: limit
    risk: The pods restart.
  - text: Confirm that the restart count stops rising.
    command: oc -n ${namespace} get pods
sources:
  - https://github.com/cri-o/cri-o/blob/main/server/container_status.go
tests:
  - name: the limit is too low
    expect: finding
    mentions: [manager, 128Mi, 14 times]
    objects:
      - kind: pod
        namespace: shop
        name: operator-0
        spec: { containers: [{ name: manager, resources: { limits: { memory: 128Mi } } }] }
        status:
          containerStatuses:
            - { name: manager, restartCount: 14, state: { waiting: { reason: CrashLoopBackOff } },
                lastState: { terminated: { reason: OOMKilled, exitCode: 137, finishedAt: 3m ago } } }
  - name: killed once, long ago
    expect: healthy
    objects:
      - kind: pod
        namespace: shop
        name: operator-0
        status:
          containerStatuses:
            - { name: manager, restartCount: 1, ready: true, state: { running: {} },
                lastState: { terminated: { reason: OOMKilled, exitCode: 137, finishedAt: 9h ago } } }
