id: pod-dns-lookup-failing
title: Pods cannot resolve ${names}
severity: warning
layer: network
role: wrapper
explanation: >-
  Once a minute a checker pod looks up a Service's name and the two names of the API. CoreDNS answers the first itself,
  and forwards the others. So the names that fail show whether the fault is in cluster DNS or beyond it.
summary: >-
  Lookups of ${host:list} by a pod on ${source} fail[[ since ${since}]][[: ${error}]].[[ ${hint}.]]
match:
  - from: objects
    view: connectivity
    name: "*-to-network-check-target-service-cluster"
    # Checks of a replaced checker stay behind, so the last failure must be fresh. The external name of the API is
    # often unknown inside a cluster, so that counts only if it has worked before.
    jq: &failing |
      select(.reachable == "False" and .is_dns_error and (.last_failure | values | within("15m")))
      | select(.has_succeeded or (.target | endswith("api-external") | not))
      | {source, host: (.endpoint | split(":")[0]), message, since}
    field: status.conditions
    older_than: 5m
    severity: critical
    set: { names: the names of Services, inside: "yes" }
  - from: objects
    view: connectivity
    name: "*-to-load-balancer-api-*"
    when: { topology: [HighlyAvailable, SingleReplica] }
    jq: *failing
    field: status.conditions
    older_than: 5m
    set: { names: the names of the API, hint: "Names of Services do resolve, so the fault lies beyond cluster DNS" }
    require:
      - from: conditions
        kind: podnetworkconnectivitychecks
        name: "*-to-network-check-target-service-cluster"
        type: Reachable
        reason: TCPConnect*
affects: [dns]
remedy:
  - text: Check that the DNS pods are ready and are behind their Service.
    command: oc get pods,endpoints -n openshift-dns -o wide
    if: inside
  - text: If they are, allow UDP 6081 (OVN-Kubernetes) or 4789 (OpenShift SDN) between all nodes.
    if: inside
    risk: Changes firewall rules.
  - text: Ask a node's own resolver, which is the one that CoreDNS forwards to by default.
    command: oc debug node/<node> -- chroot /host getent hosts ${host:all}
    except: inside
    effect: reads
  - text: If the node cannot resolve it either, restore the record or the resolver.
    except: inside
    risk: Changes shared DNS.
  - text: If the node can, correct spec.servers or spec.upstreamResolvers of the DNS operator.
    command: oc edit dns.operator default
    except: inside
    alternative: true
    risk: The change applies to every lookup in the cluster.
  - text: Confirm that no check gives the reason DNSError after a few minutes.
    command: >-
      oc get podnetworkconnectivitychecks -n openshift-network-diagnostics
      -o custom-columns='NAME:.metadata.name,REASON:.status.conditions[0].reason'
sources:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/cmd/checkendpoints/controller/connection_checker.go
tests:
  - name: no name resolves
    expect: finding
    severity: critical
    mentions: [names of Services, DNS pods are ready]
    omits: upstreamResolvers
    objects:
      - kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-network-check-target-service-cluster
        spec: { targetEndpoint: "network-check-target:80" }
        status: &unresolved
          failures: [{ time: 1m ago }]
          conditions: [{ type: Reachable, status: "False", reason: DNSError, message: "failure looking up host: i/o timeout" }]
      - &internal
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-load-balancer-api-internal
        spec: { targetEndpoint: "api-int.demo.example.com:6443" }
        status: *unresolved
  - name: only an outside name fails
    expect: finding
    severity: warning
    mentions: [getent hosts api-int.demo.example.com, beyond cluster DNS]
    objects:
      - *internal
      - &resolved
        kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-network-check-target-service-cluster
        status: { conditions: [{ type: Reachable, status: "True", reason: TCPConnectSuccess }] }
  - name: the external name was never known inside
    expect: healthy
    objects:
      - *resolved
      - { kind: PodNetworkConnectivityCheck, namespace: openshift-network-diagnostics, status: *unresolved,
          name: network-check-source-worker-0-to-load-balancer-api-external,
          spec: { targetEndpoint: "api.demo.example.com:6443" } }
