id: ceph-monitor-disk-low
title: A Ceph monitor is running out of disk space
severity: warning
layer: infrastructure
explanation: >-
  A monitor keeps its database on a claim, or under /var/lib/rook on its node. Ceph warns when that file system has less
  than 30% free, and the monitor stops at 5%. The database grows for as long as placement groups are not clean.
summary: >-
  Ceph reports ${message:list}.[[ ${daemons}.]]
match:
  - { from: code, regex: '^MON_DISK_' }
explains:
  - { rule: ceph-monitor-down, on: object }
remedy:
  - text: See how full the monitor's file system is.
    command: oc exec -n ${namespace|openshift-storage} ${daemon_pod} -c mon -- df -h
    effect: reads
  - text: Free space on the node, where unused images and logs share the disk, or enlarge the monitor's claim.
    risk: Remove nothing under /var/lib/rook. It is the monitor's database.
references:
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
tests:
  - name: little is left
    expect: finding
    mentions: mon.a has 12% avail
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"MON_DISK_LOW": {"severity": "HEALTH_WARN", "summary": {"message": "mon a is low on available space"},
        "detail": [{"message": "mon.a has 12% avail"}]}}}
  - name: no check fails
    expect: healthy
    objects: [{ kind: cephclusters, namespace: openshift-storage, name: ceph }]
    files: { ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: '{"checks": {}}' }
