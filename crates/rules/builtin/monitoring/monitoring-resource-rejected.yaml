id: monitoring-resource-rejected
title: Monitoring ignores some monitors or rules as invalid
severity: warning
layer: housekeeping
explanation: >-
  The Prometheus operator leaves out monitors, rules and Alertmanager settings that it finds invalid, so their metrics
  or alerts are missing. For user projects it also refuses monitors that read files, as bearerTokenFile does.
summary: "The Prometheus operator rejects ${target:list|objects of a kind that its alert names}[[: ${fault}]]."
match:
  - from: alerts
    name: PrometheusOperatorRejectedResources
    support:
      - from: logs
        namespace: [openshift-monitoring, openshift-user-workload-monitoring]
        container: prometheus-operator
        contains: [skipping servicemonitor, skipping podmonitor, skipping object]
        regex: 'error="(?<fault>.+?)" (?:servicemonitor|podmonitor|object)=(?<target>\S+)'
        within: 6h
        same: namespace
  - from: events
    reason: InvalidConfiguration
    contains: was rejected due to invalid configuration
    regex: 'invalid configuration: (?<fault>.+)'
    set: { target: "${namespace}/${name}" }
remedy:
  - text: List the rejected objects. Before 4.16, search the prometheus-operator log for "skipping".
    command: oc get events -A --field-selector reason=InvalidConfiguration
  - text: Correct each one, or report it to the vendor of the operator that made it. Use Secrets in place of file paths.
    risk: Its targets and alerts become active.
  - text: Confirm that the alert PrometheusOperatorRejectedResources clears.
    effect: reads
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusOperatorRejectedResources.md
tests:
  - name: a monitor reads a token file
    expect: finding
    mentions: [shop/web, bearer token file]
    objects:
      - { kind: Event, namespace: shop, reason: InvalidConfiguration,
          involvedObject: { kind: ServiceMonitor, namespace: shop, name: web },
          message: "ServiceMonitor web was rejected due to invalid configuration: it accesses file system via bearer token file" }
  - name: the alert and the log, before 4.16
    expect: finding
    mentions: shop/web
    objects:
      - { kind: Alert, labels: { alertname: PrometheusOperatorRejectedResources, namespace: openshift-user-workload-monitoring } }
    logs: &log
      - { namespace: openshift-user-workload-monitoring, container: prometheus-operator,
          lines: ['msg="skipping servicemonitor" error="it accesses file system via bearer token file" servicemonitor=shop/web'] }
  - { name: the alert has cleared, expect: nothing, objects: [{ kind: Alert, labels: { alertname: Watchdog } }], logs: *log }
  - name: the current wording of the log
    expect: finding
    mentions: [shop/web, accesses file system]
    objects: [{ kind: Alert, labels: { alertname: PrometheusOperatorRejectedResources, namespace: openshift-user-workload-monitoring } }]
    logs:
      - namespace: openshift-user-workload-monitoring
        container: prometheus-operator
        lines: ['level=warn msg="skipping object" kind=ServiceMonitor error="it accesses file system via bearer token file" object=shop/web']
