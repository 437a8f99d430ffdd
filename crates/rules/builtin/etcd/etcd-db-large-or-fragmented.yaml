id: etcd-db-large-or-fragmented
title: The etcd database is ${shape|growing towards its quota}
severity: warning
layer: housekeeping
explanation: >-
  The database file grows with the objects in it and shrinks only when it is defragmented, which the etcd operator does
  by itself from 4.9 while all members are healthy. At its quota, etcd stops accepting writes.
summary: >-
  [[The database of ${member} takes ${size} MiB, of which ${used} MiB is in use. ]][[Alert ${alert} is firing.
  ]][[The most numerous objects are ${largest}. ]]Writes stop if the file reaches its quota.
match:
  - from: objects
    kind: endpoint_status
    jq: >-
      [.[]? | select(.Status.dbSize > 0.75 * (.Status.dbSizeQuota // 8589934592))] | max_by(.Status.dbSize) | values
      | {member: .Endpoint, size: (.Status.dbSize / 1048576 | floor), shape: "close to its quota",
         used: ((.Status.dbSizeInUse // .Status.dbSize) / 1048576 | floor)}
    unless: [{ from: objects, kind: etcds.operator, jq: '(.spec.backendQuotaGiB // 8) > 8' }]
  - from: objects
    kind: endpoint_status
    jq: >-
      [.[]? | select(.Status | .dbSize > 2147483648 and (.dbSizeInUse // .dbSize) < .dbSize / 2)]
      | max_by(.Status.dbSize) | values
      | {member: .Endpoint, size: (.Status.dbSize / 1048576 | floor), used: (.Status.dbSizeInUse / 1048576 | floor),
         shape: "large and mostly unused space"}
    confidence: medium
  - from: alerts
    name: [etcdDatabaseQuotaLowSpace, etcdBackendQuotaLowSpace, etcdExcessiveDatabaseGrowth]
    confidence: medium
support:
  - from: objects
    view: object-counts
    jq: "{largest}"
remedy:
  - text: Note each member's size, and which is the leader.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl endpoint status -w table
    effect: reads
  - text: If most of the file is in use, find what creates the most numerous objects and delete those not needed.
    risk: Deleted objects come back only from a backup.
    effect: destroys
  - text: Defragment each member, the leader last, and wait a minute between them.
    command: >-
      oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=120s
      --endpoints=https://localhost:2379 defrag'
    risk: A member serves nothing while it is defragmented. Do this only when all members are healthy.
    unless: etcd_member_down
  - text: An etcd member is down. Bring it back before you defragment another, or the API stops meanwhile.
    if: etcd_member_down
  - text: Confirm that DB SIZE has fallen on every member.
    command: oc -n openshift-etcd exec -c etcdctl <etcd-pod> -- etcdctl endpoint status -w table
    effect: reads
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
  - https://github.com/openshift/openshift-docs/blob/00e91b245d/modules/etcd-defrag.adoc
tests:
  - name: close to the quota
    expect: finding
    mentions: [close to its quota, 7168 MiB]
    files:
      etcd_info/endpoint_status.json: >-
        [{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":7516192768,"dbSizeInUse":7000000000}}]
  - name: large and fragmented
    expect: finding
    mentions: [unused space, 512 MiB]
    files:
      etcd_info/endpoint_status.json: >-
        [{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":3221225472,"dbSizeInUse":536870912}}]
  - name: fragmented but small
    expect: healthy
    files:
      etcd_info/endpoint_status.json: >-
        [{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":120000000,"dbSizeInUse":40000000}}]
  - name: the newer list of objects, and a member that is down
    expect: finding
    mentions: ["secrets (90000, 5.1G)", Bring it back]
    omits: "2379 defrag"
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { conditions: [{ type: Ready, status: Unknown }] } }
    files:
      etcd_info/endpoint_status.json: '[{"Endpoint":"https://10.0.0.3:2379","Status":{"dbSize":7516192768}}]'
      etcd_info/object_count.json: >-
        {"etcd_resources":[{"object_count":"90000","object_name":"/kubernetes.io/secrets","object_size":"5.1G"}]}
