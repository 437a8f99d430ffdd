id: etcd-peer-network
title: The network between etcd members is failing
severity: warning
layer: etcd
explanation: >-
  Members replicate every write over TCP 2380. Packet loss, a firewall or a slow link there delays commits and causes
  elections, although every node is Ready and every member runs.
summary: >-
  [[${reporter:list} ${reporter:keeps/keep} failing to talk to a peer. ]][[Connections to ${peer:list} fail: ${failure}.
  ]][[Alert ${alert} is firing. ]]No control plane node is reported down, which points at the path between them.
match:
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    contains: [prober detected unhealthy status, failed to reach the peer, health check for peer]
    regex: 'tcp (?:\S+->)?(?<peer>\S+:2380): (?:connect: )?(?<failure>i/o timeout|no route to host|network is unreachable)'
    within: 10m
    min_count: 60
    set: { reporter: "${pod}" }
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    # One restart of a member breaks about eight streams.
    contains: [lost TCP streaming connection with remote peer, lost the TCP streaming connection with peer]
    min_count: 50
    set: { reporter: "${pod}" }
    pasted: false
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    contains: sending buffer is full
    # Messages to a peer that is down are dropped too.
    except: '"remote-peer-active":false'
    min_count: 100
    set: { reporter: "${pod}" }
  - from: alerts
    name: etcdMemberCommunicationSlow
    confidence: medium
unless:
  - { from: messages, contains: The master nodes not ready }
  - { from: containers, namespace: openshift-etcd, container: [etcd, etcd-member] }
  - from: objects
    kind: nodes
    jq: >-
      (.metadata.labels // {} | has("node-role.kubernetes.io/master"))
      and (condition("Ready") | .status != "True" or (.lastTransitionTime | within("30m")))
affects: [etcd]
explains:
  - { rule: etcd-member-without-leader, on: operator }
remedy:
  - text: Check that firewalls and security groups allow TCP 2379 and 2380 between all control plane nodes.
    effect: reads
  - text: Look for errors and drops on the node's interfaces, and for an MTU that differs from its peers'.
    command: oc debug node/${node} -- chroot /host ip -s link
    effect: reads
  - text: >-
      After repairing the path, confirm that the 99th percentile of etcd_network_peer_round_trip_time_seconds_bucket is
      under 50 ms and that every member is healthy.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl endpoint health -w table
    effect: reads
hosted_remedy:
  - text: Check the members and their claims.
    command: oc get pods,pvc -n ${guest} -l app=etcd -o wide
  - text: Check the management cluster's pod network between those nodes, and any NetworkPolicy on port 2380.
    command: oc get networkpolicies -n ${guest}
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/docs/performance-metrics.md
  - https://github.com/openshift/openshift-docs/blob/227c616561/modules/etcd-verify-hardware.adoc
tests:
  - name: a peer does not answer
    expect: finding
    mentions: ["10.0.0.5:2380", i/o timeout]
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-0, container: etcd, repeat: 70,
          lines: ['{"msg":"prober detected unhealthy status","error":"dial tcp 10.0.0.5:2380: i/o timeout"}'] }
  - name: streams keep breaking, in the text logger
    expect: finding
    mentions: etcd-member-master-0
    logs:
      - { namespace: openshift-etcd, pod: etcd-member-master-0, container: etcd-member, repeat: 60,
          lines: ['W | rafthttp: lost the TCP streaming connection with peer 30c29f1b390a6a04 (stream Message reader)'] }
  - name: the peer's node is down
    expect: nothing
    objects:
      - { kind: Node, name: master-2, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { conditions: [{ type: Ready, status: Unknown }] } }
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-0, container: etcd, repeat: 70,
          lines: ['{"msg":"prober detected unhealthy status","error":"dial tcp 10.0.0.5:2380: i/o timeout"}'] }
