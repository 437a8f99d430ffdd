id: etcd-member-without-leader
title: An etcd member runs but is cut off from the leader
severity: critical
layer: etcd
role: wrapper
explanation: >-
  A member that answers clients but knows no leader, while the others have one, cannot reach its peers on TCP 2380 or is
  refused by them. It serves no request, and in a cluster of three the loss of one more member stops the API.
summary: The member at ${endpoint:list} reports no leader, while other members have one.
match:
  - from: objects
    kind: endpoint_status
    # etcdctl leaves out `leader` when there is none.
    jq: |
      def has_leader: (.Status.leader // 0) != 0;
      select(any(.[]?; has_leader))
      | .[] | select(.Status.raftTerm and (has_leader | not))
      | {endpoint: .Endpoint}
# A member that passed its health check only lacked a leader for a moment.
unless:
  - { from: objects, kind: endpoint_health, jq: '.[]? | select(.health) | {endpoint}', same: endpoint }
  - { from: objects, kind: co, name: etcd, jq: 'condition("Progressing") | values | (.lastTransitionTime | within("30m"))' }
affects: [etcd]
explains:
  - { rule: etcd-member-unhealthy, on: operator }
  - { rule: etcd-quorum-at-risk, on: operator }
remedy:
  - text: Find the etcd pod at that address. Until it is back, do not drain or reboot another control plane node.
    command: oc -n openshift-etcd get pods -l app=etcd -o wide
  - text: Read why it cannot talk to its peers. Timeouts point at a firewall or the network, and TLS errors at its certificates.
    command: oc -n openshift-etcd logs <etcd-pod> -c etcd --tail=500 | grep -iE 'peer|rejected|mismatch'
  - text: After the repair, confirm that every member answers and that one is the leader.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl endpoint status -w table
    effect: reads
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdNoLeader.md
tests:
  - name: one of two members that answer has no leader
    expect: finding
    mentions: "at https://10.0.0.4:2379 reports"
    files:
      etcd_info/endpoint_status.json: &status >-
        [{"Endpoint":"https://10.0.0.3:2379","Status":{"raftTerm":9,"leader":15496572367184033116}},
        {"Endpoint":"https://10.0.0.4:2379","Status":{"raftTerm":9,"errors":["etcdserver: no leader"]}}]
  - name: it passed its health check
    expect: healthy
    files:
      etcd_info/endpoint_status.json: *status
      etcd_info/endpoint_health.json: '[{"endpoint":"https://10.0.0.4:2379","health":true}]'
