id: etcd-no-space
title: The etcd database has reached its quota and refuses writes
severity: critical
layer: etcd
explanation: >-
  When a member's database file reaches its quota, 8 GiB by default, etcd raises the NOSPACE alarm and accepts only
  reads and deletes. The alarm stays until it is disarmed, even after space has been freed.
summary: >-
  etcd is out of space (NOSPACE alarm), so API writes fail with "database space exceeded".[[ The most numerous
  objects are ${largest}.]]
match:
  - from: objects
    kind: alarm_list
    jq: 'any(.alarms[]?; .alarm == 1 or .alarm == "NOSPACE")'
  - from: messages
    contains: "mvcc: database space exceeded"
    # The alarm list is the present state, so without the alarm these errors are over.
    unless:
      - &no_alarm { from: objects, kind: alarm_list, jq: 'all(.alarms[]?; .alarm != 1 and .alarm != "NOSPACE")' }
  - from: logs
    namespace: [openshift-etcd, openshift-kube-apiserver]
    container: [etcd, etcd-member, kube-apiserver*]
    contains: "mvcc: database space exceeded"
    within: 15m
    min_count: 3
    count_over: 3h
    confidence: high
    unless:
      - *no_alarm
      - { from: logs, namespace: openshift-etcd, contains: alarm disarmed, regex: NOSPACE, later: true }
support:
  - from: objects
    view: object-counts
    jq: "{largest}"
affects: [etcd]
explains:
  - { rule: etcd-db-large-or-fragmented, on: operator }
remedy:
  - text: >-
      Note each member's size and revision, and which is the leader. If oc exec fails, run etcdctl over SSH with crictl
      exec in the etcdctl container.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl endpoint status -w json
    effect: reads
  - text: Back up etcd, and stop whatever creates the surplus objects.
  - text: If most of the file is in use, delete the objects that are not needed.
    risk: Deleted objects come back only from the backup.
    effect: destroys
  - text: Compact to the current revision.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl compact <revision>
    risk: Compaction drops history, so every watcher lists its objects again.
    effect: destroys
  - text: Defragment each member, the leader last, and wait a minute between them.
    command: >-
      oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=120s
      --endpoints=https://localhost:2379 defrag'
    risk: A member serves nothing while it is defragmented. If another is down, neither does the API.
  - text: Disarm the alarm.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl alarm disarm
    risk: Writes resume, and the alarm returns if any member is still at its quota.
  - text: Confirm that no alarm is listed.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl alarm list
    effect: reads
hosted_remedy:
  - text: Note each member's size, and which is the leader.
    command: >-
      oc exec -n ${guest} -c etcd <etcd-pod> -- etcdctl --cacert /etc/etcd/tls/etcd-ca/ca.crt
      --cert /etc/etcd/tls/client/etcd-client.crt --key /etc/etcd/tls/client/etcd-client.key
      --endpoints https://localhost:2379 endpoint status --cluster -w table
    effect: reads
  - text: Back up etcd, and stop whatever creates the surplus objects in the hosted cluster.
  - text: Defragment each member, the leader last.
    command: >-
      oc exec -n ${guest} -c etcd <etcd-pod> -- etcdctl --cacert /etc/etcd/tls/etcd-ca/ca.crt
      --cert /etc/etcd/tls/client/etcd-client.crt --key /etc/etcd/tls/client/etcd-client.key
      --endpoints https://localhost:2379 --command-timeout=120s defrag
    risk: A member serves nothing while it is defragmented.
  - text: Disarm the alarm.
    command: >-
      oc exec -n ${guest} -c etcd <etcd-pod> -- etcdctl --cacert /etc/etcd/tls/etcd-ca/ca.crt
      --cert /etc/etcd/tls/client/etcd-client.crt --key /etc/etcd/tls/client/etcd-client.key
      --endpoints https://localhost:2379 alarm disarm
    risk: Writes resume, and the alarm returns if any member is still at its quota.
references:
  - https://github.com/openshift/openshift-docs/blob/00e91b245d/modules/etcd-defrag.adoc
  - https://github.com/openshift/cluster-etcd-operator/blob/main/docs/performance-metrics.md
tests:
  - name: the alarm is raised
    expect: finding
    mentions: secrets (412000)
    files:
      etcd_info/alarm_list.json: '{"alarms":[{"memberID":15496572367184033116,"alarm":1}]}'
      etcd_info/object_count.json: '{"events":"9000","secrets":"412000","pods":"300","roles":"90"}'
  - name: an operator quotes the error
    expect: finding
    objects:
      - { kind: co, name: dns, status: { conditions: [{ type: Degraded, status: "True",
          message: "failed to update daemonset: etcdserver: mvcc: database space exceeded" }] } }
  - name: no alarm
    expect: healthy
    files: { etcd_info/alarm_list.json: '{"header":{"raft_term":9}}' }
  - name: the newer list of objects
    expect: finding
    mentions: "secrets (90000, 5.1G), events (400, 1M)"
    files:
      etcd_info/alarm_list.json: '{"alarms":[{"memberID":1,"alarm":1}]}'
      etcd_info/object_count.json: >-
        {"etcd_resources":[{"object_count":"400","object_name":"/kubernetes.io/events","object_size":"1M"},
        {"object_count":"90000","object_name":"/kubernetes.io/secrets","object_size":"5.1G"}]}
  - name: only the API server's log tells
    expect: finding
    logs: &refused
      - { namespace: openshift-kube-apiserver, container: kube-apiserver, repeat: 5,
          lines: ['"Failed to update lease" err="etcdserver: mvcc: database space exceeded"'] }
  - name: the alarm list has been empty since those lines
    expect: healthy
    logs: *refused
    files: { etcd_info/alarm_list.json: "{}" }
