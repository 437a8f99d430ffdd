id: pod-not-ready
title: ${workload} is running but does not become ready
severity: warning
layer: workload
role: symptom
explanation: >-
  A container whose readiness or startup probe fails is left running but gets no traffic. Mostly it is waiting for
  something else, and its log says what.
summary: >-
  Container ${container} in pod ${namespace}/${pod}[[ on ${node}]] has been running without passing its probe[[ since
  ${since}]].[[ The probe says: ${probe}]]
match:
  # Guard pods only mirror the health of a static pod, and pods that run once serve no traffic.
  - from: objects
    view: containers
    words: ContainersNotReady
    jq: |
      select(.pod_is_running and .restart_policy != "Never" and (.is_ready or .is_init or .pod_is_over | not))
      | select((.pod | contains("-guard-") | not) and (.started // .pod_ready_changed | values | older_than("15m")))
      | {container, since: .pod_ready_changed}
    field: status.containerStatuses
    older_than: 15m
support:
  - from: events
    reason: Unhealthy
    regex: '(?:Readiness|Startup) probe failed: (?<probe>.+)'
    same: [namespace, pod]
group_by: [namespace, workload]
remedy:
  - text: Read what the program is waiting for.
    command: oc -n ${namespace} logs ${pod} -c ${container} --tail=50
  - text: Once that is fixed, confirm that the pod becomes ready.
    command: oc -n ${namespace} get pod ${pod}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePodNotReady.md
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/api/core/v1/types.go
tests:
  - name: the probe has failed for hours
    expect: finding
    mentions: [web-0, "statuscode: 503"]
    objects:
      - kind: pod
        namespace: shop
        name: web-0
        status:
          phase: Running
          conditions: [{ type: Ready, status: "False", reason: ContainersNotReady }]
          containerStatuses: [{ name: web, ready: false, state: { running: { startedAt: 2h ago } } }]
      - { kind: Event, namespace: shop, reason: Unhealthy, involvedObject: { kind: Pod, namespace: shop, name: web-0 },
          message: "Readiness probe failed: HTTP probe failed with statuscode: 503" }
  - name: a slow start
    expect: nothing
    objects:
      - kind: pod
        namespace: shop
        name: web-0
        status:
          phase: Running
          conditions: [{ type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: 4m ago }]
          containerStatuses: [{ name: web, ready: false, state: { running: { startedAt: 4m ago } } }]
