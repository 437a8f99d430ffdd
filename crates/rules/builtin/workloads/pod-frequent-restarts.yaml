id: pod-frequent-restarts
title: A container of ${workload} keeps restarting
severity: warning
layer: workload
role: symptom
explanation: >-
  The container is running now, but it fails again and again. A liveness probe that times out, or a lost connection to
  the API server, are the usual causes. When many workloads restart at the same moments, look at the node or at etcd.
summary: >-
  Container ${container} in pod ${namespace}/${pod}[[ on ${node}]] has restarted ${restarts} times, last at ${last}[[
  with exit code ${exit_code}]].[[ Its liveness probe fails: ${probe}]]
match:
  # At least ten restarts, and four a day over the pod's life. Restarts of the install itself do not count.
  - from: objects
    view: containers
    words: finishedAt
    # On average it restarts more often than every six hours.
    jq: |
      select(.is_running and .restarts >= 10 and (.is_init or .pod_is_over | not))
      | select(.restarts as $n | .pod_created | within("\(6 * $n)h"))
      | select((.exited | values | within("30m")) and .exit_reason != "OOMKilled" and .exit_code != 0)
      | {container, restarts, last: .exited, exit_code}
    field: status.containerStatuses
    unless:
      - from: objects
        kind: cv
        jq: 'select(any(.status.history[]?; .completionTime != null and (.completionTime | within("30m"))))'
support:
  - from: events
    reason: Unhealthy
    contains: Liveness probe failed
    regex: 'Liveness probe failed: (?<probe>.+)'
    ignore_excuses: recovered
    same: [namespace, pod]
group_by: [namespace, workload]
remedy:
  - text: Read the end of the previous run.
    command: oc -n ${namespace} logs ${pod} -c ${container} --previous --tail=50
  - text: Look for failed probes, and check whether the node or a CPU limit starves the container.
    command: oc -n ${namespace} describe pod ${pod}
  - text: Once the cause is fixed, confirm that the restart count stops rising.
    command: oc -n ${namespace} get pod ${pod}
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/api/core/v1/types.go
tests:
  - name: forty restarts in a day
    expect: finding
    mentions: [web, 40 times]
    objects:
      - kind: pod
        namespace: shop
        name: web-0
        status: &status
          phase: Running
          containerStatuses:
            - { name: web, restartCount: 40, state: { running: {} },
                lastState: { terminated: { reason: Error, exitCode: 143, finishedAt: 6m ago } } }
  - name: forty restarts in a year
    expect: nothing
    objects: [{ kind: pod, namespace: shop, name: web-0, metadata: { creationTimestamp: 365d ago }, status: *status }]
