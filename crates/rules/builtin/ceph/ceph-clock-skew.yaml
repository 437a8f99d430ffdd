id: ceph-clock-skew
title: The clocks of Ceph's monitors differ
severity: warning
layer: infrastructure
explanation: >-
  Ceph's monitors need clocks that agree to within 50 ms. With more skew they call elections and can lose their quorum.
  The cause is a node whose chronyd does not reach a time server (NTP).
summary: >-
  Ceph reports ${message}.[[ ${daemons}.]] The node's time is not synchronised with the others'.
match:
  - { from: code, regex: '^MON_CLOCK_SKEW:' }
explains:
  - { rule: ceph-monitor-down, on: object }
  - { rule: ceph-slow-operations, on: object }
remedy:
  - text: Check the time sources on each monitor's node. Skew is measured from the leader, which may be the one that is wrong.
    command: oc debug node/${host} -- chroot /host chronyc sources
    effect: reads
  - text: Open UDP port 123 to the time servers, or name reachable ones in a MachineConfig for chrony.
    risk: A MachineConfig reboots each node of its pool in turn.
references:
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
tests:
  - name: one monitor is ahead
    expect: finding
    mentions: mon.b clock skew 0.4s
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"MON_CLOCK_SKEW": {"severity": "HEALTH_WARN", "summary": {"message": "clock skew detected on mon.b"},
        "detail": [{"message": "mon.b clock skew 0.4s > max 0.05s"}]}}}
  - name: no check fails
    expect: nothing
    objects: [{ kind: cephclusters, namespace: openshift-storage, name: ceph }]
    files: { ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: '{"checks": {}}' }
