id: earlier-operator-outage
incident: failure
title: Operator ${operator} was ${state}
severity: warning
role: symptom
explanation: >-
  Most operators record each change of their status in an Event, with its message. This finds any failure that lasted,
  whether or not a rule knows it.
summary: "${operator} was ${state}, and has recovered. It said: ${said}."
match:
  # Most of these Events only say that a message changed. The word keeps those from being parsed.
  - from: events
    reason: OperatorStatusChanged
    words: "False"
    contains: Available changed from True to False
    regex: 'clusteroperator/(?<operator>\S+) .*Available changed from True to False \("(?<said>.*?)"\)'
    set: { state: unavailable }
    older_than: 2m
    require:
      - { from: events, reason: OperatorStatusChanged, words: "False", contains: Available changed from False to True, regex: &who 'clusteroperator/(?<operator>\S+)', same: operator, later: true }
  - from: events
    reason: OperatorStatusChanged
    words: "False"
    contains: Degraded changed from False to True
    regex: 'clusteroperator/(?<operator>\S+) .*Degraded changed from False to True \("(?<said>.*?)"\)'
    set: { state: degraded }
    older_than: 2m
    require:
      - { from: events, reason: OperatorStatusChanged, words: "False", contains: Degraded changed from True to False, regex: *who, same: operator, later: true }
group_by: operator
remedy:
  - text: Read what the operator reported around that time.
    command: oc get events -n ${namespace} --sort-by=.lastTimestamp
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/status/status_controller.go
tests:
  - name: unavailable for ten minutes
    expect: finding
    mentions: ["11:10:00Z to 2025-01-15T11:20:00Z", route not admitted]
    objects:
      - &down { kind: Event, namespace: openshift-console-operator, type: Normal, reason: OperatorStatusChanged, firstTimestamp: 50m ago, lastTimestamp: 50m ago, message: 'Status for clusteroperator/console changed: Available changed from True to False ("route not admitted")' }
      - { kind: Event, namespace: openshift-console-operator, type: Normal, reason: OperatorStatusChanged, firstTimestamp: 40m ago, lastTimestamp: 40m ago, message: &up 'Status for clusteroperator/console changed: Available changed from False to True ("All is well")' }
  - name: a blink
    expect: nothing
    objects:
      - *down
      - { kind: Event, namespace: openshift-console-operator, type: Normal, reason: OperatorStatusChanged, firstTimestamp: 49m ago, lastTimestamp: 49m ago, message: *up }
