id: ceph-slow-operations
title: Operations in Ceph are slow or blocked
severity: warning
role: wrapper
explanation: >-
  Ceph reports an operation that has waited for 30 seconds, and a heartbeat that took over one. If it is always the same
  OSD, its disk or node is at fault; if it is many, the network or the load.
summary: >-
  Ceph reports ${message:list}.[[ ${daemons}.]][[ ${lead}.]]
match:
  - { from: code, regex: '^\w*SLOW_(OP|PING)\w*:' }
explains:
  - { rule: ceph-filesystem-unhealthy, on: object }
remedy:
  - text: Compare the latencies of the OSDs.
    command: >-
      oc exec -n ${namespace|openshift-storage} deploy/rook-ceph-operator -- ceph -c
      /var/lib/rook/${namespace|openshift-storage}/${namespace|openshift-storage}.config osd perf
    effect: reads
  - text: Look for errors of the disk and the network card on the node.
    command: oc debug node/${host} -- chroot /host journalctl -k -p warning --no-pager
    effect: reads
  - text: Check that all storage nodes reach each other with the same MTU.
    effect: reads
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDSlowOps.md
tests:
  - name: the tree tells the host
    expect: finding
    mentions: osd.2 runs on worker-2
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"SLOW_OPS": {"severity": "HEALTH_WARN", "summary": {"message": "9 slow ops, osd.2 has slow ops"}}}}
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: >-
        {"nodes": [{"id": -3, "name": "worker-2", "type": "host", "children": [2]}, {"id": 2, "name": "osd.2", "type": "osd"}]}
  - name: no check fails
    expect: nothing
    objects: [{ kind: cephclusters, namespace: openshift-storage, name: ceph }]
    files: { ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: '{"checks": {}}' }
