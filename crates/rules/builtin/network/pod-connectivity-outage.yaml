id: pod-connectivity-outage
title: Pods on ${peer:count} ${peer:node/nodes} cannot be reached over the pod network
severity: critical
layer: network
explanation: >-
  A checker pod connects to a target pod on every node once a minute. When a Ready node does not answer, the tunnel
  between the nodes is broken: typically a firewall drops UDP 6081 (OVN-Kubernetes) or 4789 (OpenShift SDN), or the
  network plugin on one side is stuck. If every target fails, suspect the checker's own node.
summary: >-
  Connections from ${source} to the target pod on ${peer:list} fail[[ since ${since}]], although ${peer:that node
  is/those nodes are} Ready[[: ${error}]]
match:
  - from: objects
    view: connectivity
    # Checks of a replaced node or checker stay behind, so the last failure must be fresh.
    jq: |
      select(.reachable == "False" and (.last_failure | values | within("15m")))
      | {source, message, since} + (.target | capture("^network-check-target-(?<peer>.+)$"))
      | select(.peer != "service-cluster")
    field: status.conditions
    except: connection refused
    older_than: 5m
    require:
      - from: objects
        kind: nodes
        jq: 'select(condition("Ready").status == "True") | {peer: (.metadata.name | split(".")[0])}'
        same: peer
affects: [network, dns, openshift-apiserver, authentication, console, ingress, operator-lifecycle-manager-packageserver]
explains:
  - { rule: pod-dns-lookup-failing, on: cluster }
  - { rule: cluster-dns-unreachable, on: operator }
  - { rule: dns-upstream-failing, on: node }
remedy:
  - text: See which targets fail, and what their nodes share, such as a subnet, hypervisor or security group.
    command: >-
      oc get podnetworkconnectivitychecks -n openshift-network-diagnostics
      -o custom-columns='NAME:.metadata.name,REACHABLE:.status.conditions[0].status'
  - text: Allow UDP 6081 (OVN-Kubernetes) or 4789 (OpenShift SDN) between all nodes, in both directions.
    risk: Changes firewall rules.
  - text: If the path is open, restart the ovnkube-node or sdn pod of the affected node.
    risk: Traffic of pods on that node may pause while it restarts. Do one node at a time.
  - text: Confirm with the first command that every check reads True after a few minutes.
    effect: reads
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/installation-network-user-infra.adoc
sources:
  - https://github.com/openshift/cluster-kube-apiserver-operator/blob/main/pkg/cmd/checkendpoints/controller/connection_checker.go
tests:
  - name: a Ready node does not answer
    expect: finding
    mentions: [master-1, worker-0]
    objects:
      - { kind: Node, name: master-1.example.com, status: { conditions: [{ type: Ready, status: "True" }] } }
      - kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-network-check-target-master-1
        status:
          failures: [{ time: 1m ago }]
          conditions: [{ type: Reachable, status: "False", message: "failed to establish a TCP connection to 10.129.0.4:8080: dial tcp 10.129.0.4:8080: i/o timeout" }]
  - name: the check of a node that was removed
    expect: healthy
    objects:
      - { kind: Node, name: worker-0, status: { conditions: [{ type: Ready, status: "True" }] } }
      - kind: PodNetworkConnectivityCheck
        namespace: openshift-network-diagnostics
        name: network-check-source-worker-0-to-network-check-target-worker-7
        status: { failures: [{ time: 1m ago }], conditions: [{ type: Reachable, status: "False", message: i/o timeout }] }
