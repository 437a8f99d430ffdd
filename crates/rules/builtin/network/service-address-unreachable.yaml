id: service-address-unreachable
title: Service addresses do not answer, although the pods behind them do
severity: critical
layer: network
explanation: >-
  The network plugin on each node turns a Service's address into that of one of its pods. A checker pod connects to both
  once a minute. When the pods answer and the Service does not, the plugin on the checker's node has wrong or stale
  rules, and other nodes may have them too.
summary: >-
  From ${source}, connections to the ${endpoint:Service/Services} at ${endpoint:list|its address} fail[[ since
  ${since}]][[: ${error}]]. Direct connections to the pods of ${backend:list} work.
match:
  - from: objects
    view: connectivity
    name: "*-service-cluster*"
    # Checks of a replaced checker stay behind, so the last failure must be fresh. The default Service also leads to
    # kube-apiserver.
    jq: |
      select(.reachable == "False" and (.is_dns_error | not) and (.last_failure | values | within("15m")))
      | {source, endpoint, message, since}
      + (.target | sub("kubernetes-default"; "kubernetes-apiserver") | capture("^(?<backend>.+)-service-cluster"))
    field: status.conditions
    older_than: 5m
    require:
      - from: objects
        view: connectivity
        jq: &direct |
          select([.last_success, .last_failure] | max | values | within("15m"))
          | select(.target | contains("-service-cluster") | not)
          | {source, message: .reachable} + (.target | capture("^(?<backend>[a-z]+-apiserver|network-check-target)-"))
        regex: ^True$
        field: status.conditions
        same: [source, backend]
    unless:
      - { from: objects, view: connectivity, jq: *direct, regex: ^False$, same: [source, backend] }
affects: [network, dns, openshift-apiserver, authentication, console]
explains:
  - { rule: cluster-dns-unreachable, on: operator }
  - { rule: pod-dns-lookup-failing, on: cluster }
remedy:
  - text: Check that the Services have endpoints. One without any is at fault itself.
    command: oc get endpoints -A | grep -E '^default |apiserver|network-check-target'
  - text: Find the ovnkube-node or sdn pod on ${source}, and look in its log for errors about services.
    command: oc get pods -A -o wide | grep -E 'ovnkube-node|sdn-' | grep -F ${source}
  - text: If it is stuck, delete that pod, so that it builds its rules again.
    command: oc delete pod -n <namespace> <pod>
    risk: Traffic of pods on that node may pause while it restarts. Do one node at a time.
  - text: Confirm that the checks read True after a few minutes.
    command: >-
      oc get podnetworkconnectivitychecks -n openshift-network-diagnostics
      -o custom-columns='NAME:.metadata.name,REACHABLE:.status.conditions[0].status' | grep service-cluster
sources:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/connectivitycheck/connectivity_check_controller.go
tests:
  - name: the default Service fails and the API server answers
    expect: finding
    mentions: ["From worker-0", "172.30.0.1:443", pods of kubernetes-apiserver work]
    objects:
      - &service
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-kubernetes-default-service-cluster-0
        spec: { targetEndpoint: "172.30.0.1:443" }
        status: &failing
          failures: [{ time: 1m ago }]
          conditions: [{ type: Reachable, status: "False", reason: TCPConnectError, message: "dial tcp 172.30.0.1:443: i/o timeout" }]
      - &server
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-kubernetes-apiserver-endpoint-master-0
        status: &working { successes: [{ time: 4m ago }], conditions: [{ type: Reachable, status: "True" }] }
  - name: a pod behind the Service fails too
    expect: nothing
    objects:
      - *service
      - *server
      - { kind: PodNetworkConnectivityCheck, namespace: openshift-network-diagnostics, status: *failing,
          name: network-check-source-worker-0-to-kubernetes-apiserver-endpoint-master-1 }
  - name: only the pods of another Service are known to answer
    expect: nothing
    objects:
      - *service
      - { kind: PodNetworkConnectivityCheck, namespace: openshift-network-diagnostics, status: *working,
          name: network-check-source-worker-0-to-network-check-target-master-1 }
