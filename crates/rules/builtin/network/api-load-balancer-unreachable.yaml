id: api-load-balancer-unreachable
title: The ${side} API load balancer does not answer, although the API servers do
severity: warning
layer: infrastructure
explanation: >-
  Once a minute a checker pod connects to each API server directly, and to the two load balancers in front of them. When
  only a load balancer fails, the fault is in that balancer or on the way to it. Nodes use the internal one, and people
  the external one.
summary: >-
  Connections from a pod on ${source} to the load balancer[[ at ${endpoint}]] fail[[ since ${since}]][[: ${error}]]. The
  same pod reaches the API server on ${server} directly.
when: { topology: [HighlyAvailable, SingleReplica] }
match:
  - from: objects
    view: connectivity
    name: "*-to-load-balancer-api-*"
    # Checks of a replaced checker stay behind, so the last failure must be fresh. Many clusters never let pods out to
    # the external balancer, so that counts only if it has worked before.
    jq: |
      select(.reachable == "False" and (.is_dns_error | not) and (.last_failure | values | within("15m")))
      | (.target | ltrimstr("load-balancer-api-")) as $side
      | select($side == "internal" or .has_succeeded)
      | {source, $side, endpoint, message, since}
    field: status.conditions
    older_than: 5m
    require:
      - from: objects
        view: connectivity
        jq: |
          select(.reachable == "True" and (.last_success | values | within("15m")))
          | {source} + (.target | capture("^kubernetes-apiserver-endpoint-(?<server>.+)$"))
        field: status.conditions
        same: source
group_by: side
explains:
  - { rule: kubelet-api-int-unreachable, on: cluster }
remedy:
  - text: Try the load balancer from a node. It should print ok. If it does, only pods are kept from it.
    command: oc debug node/<node> -- chroot /host curl -ksS -m 10 https://${endpoint}/readyz
    effect: reads
  - text: >-
      At the load balancer, check that it listens on port 6443, that every control plane node is a healthy backend, and
      that no firewall in front of it drops the nodes' traffic.
    effect: reads
  - text: Correct the listener, the backends or the firewall rule.
    risk: All API traffic passes through it. Change one backend at a time.
  - text: Confirm that the checks read True after a few minutes.
    command: >-
      oc get podnetworkconnectivitychecks -n openshift-network-diagnostics
      -o custom-columns='NAME:.metadata.name,REACHABLE:.status.conditions[0].status' | grep load-balancer
sources:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/controller/connectivitycheck/connectivity_check_controller.go
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/cmd/checkendpoints/controller/connection_checker.go
tests:
  - name: only the internal balancer fails
    expect: finding
    mentions: [internal API load balancer, "api-int.demo.example.com:6443", API server on master-0]
    objects:
      - &balancer
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-load-balancer-api-internal
        spec: { targetEndpoint: "api-int.demo.example.com:6443" }
        status: &failing
          failures: [{ time: 1m ago }]
          conditions: [{ type: Reachable, status: "False", reason: TCPConnectError, message: "dial tcp 10.0.0.2:6443: i/o timeout" }]
      - &server
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-kubernetes-apiserver-endpoint-master-0
        status: { successes: [{ time: 4m ago }], conditions: [{ type: Reachable, status: "True" }] }
  - name: the API servers fail too
    expect: nothing
    objects:
      - *balancer
      - { kind: PodNetworkConnectivityCheck, namespace: openshift-network-diagnostics, status: *failing,
          name: network-check-source-worker-0-to-kubernetes-apiserver-endpoint-master-0 }
  - name: pods could never reach the external balancer
    expect: healthy
    objects:
      - *server
      - { kind: PodNetworkConnectivityCheck, namespace: openshift-network-diagnostics, status: *failing,
          name: network-check-source-worker-0-to-load-balancer-api-external }
  - name: the external balancer has stopped answering
    expect: finding
    mentions: external API load balancer
    objects:
      - *server
      - kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-load-balancer-api-external
        status:
          successes: [{ time: 2h ago }]
          failures: [{ time: 1m ago }]
          conditions: [{ type: Reachable, status: "False", reason: TCPConnectError, message: connection refused }]
  - name: the name of the balancer does not resolve
    expect: nothing
    objects:
      - *server
      - kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-load-balancer-api-internal
        status: { failures: [{ time: 1m ago }], conditions: [{ type: Reachable, status: "False", reason: DNSError }] }
