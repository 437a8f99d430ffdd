id: ceph-cluster-unhealthy
title: The Ceph storage cluster ${state|has lost devices or monitors}
severity: warning
role: wrapper
explanation: >-
  Ceph names each thing that is wrong with it by a code. This rule reports the codes that have no rule of their own, and
  Ceph's alerts. Losing a node or disk costs redundancy; losing more stops I/O on every volume.
summary: >-
  [[Ceph reports ${report:list}. ]][[${daemons}. ]][[${lead}. ]][[${alert:list} ${alert:is/are} firing.]]
match:
  - from: code
    except:
      - '^(error|\w+FULL|OSD_\w*DOWN|MON_(DOWN|CLOCK_SKEW|DISK_\w+)|RECENT_\w*CRASH|(MDS|FS)_\w+):'
      - '^(PG_(AVAILABILITY|DEGRADED|DAMAGED)|OSD_SCRUB_ERRORS|OBJECT_UNFOUND|\w*SLOW_(OP|PING)\w*):'
    set: { state: "fails its health check ${check}", report: "${message}" }
  - { from: alerts, name: CephMonQuorumLost, severity: critical, set: { state: has lost its monitor quorum } }
  - { from: alerts, name: CephClusterErrorState, severity: critical, set: { state: is in an error state } }
  - from: alerts
    name: [CephMonQuorumAtRisk, CephNodeDown, CephOSDDiskNotResponding, CephOSDDiskUnavailable, CephOSDFlapping]
variants:
  # Rook sets noout by itself while a node is drained, and the others are settings rather than faults.
  - regex: '^(AUTH_INSECURE|POOL_NO_REDUNDANCY|MON_MSGR2|TELEMETRY|OSD_FLAGS|PG_NOT_\w*SCRUBBED|(TOO_)?MANY_)'
    severity: info
remedy:
  - text: Ask Ceph what is wrong.
    command: >-
      oc exec -n ${namespace|openshift-storage} deploy/rook-ceph-operator -- ceph -c
      /var/lib/rook/${namespace|openshift-storage}/${namespace|openshift-storage}.config health detail
    effect: reads
  - text: Find the Ceph pods that are down.
    command: oc get pods -n ${namespace|openshift-storage} -o wide -l rook_cluster
  - text: Repair their nodes or disks.
    risk: Drain or reboot no other storage node meanwhile, or I/O may stop on every volume.
    if: alert
  - text: Confirm that the health is HEALTH_OK.
    command: oc get cephcluster -n ${namespace|openshift-storage}
references:
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
  - https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterErrorState.md
tests:
  - name: a check without a rule of its own
    expect: finding
    mentions: [fails its health check MGR_DOWN, no active mgr]
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"MGR_DOWN": {"severity": "HEALTH_WARN", "summary": {"message": "no active mgr"}}}}
  - name: a check that was muted
    expect: healthy
    objects: [{ kind: cephclusters, namespace: openshift-storage, name: ceph }]
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"MGR_DOWN": {"severity": "HEALTH_WARN", "summary": {"message": "no active mgr"}, "muted": true}}}
  - name: quorum is lost
    expect: finding
    severity: critical
    mentions: [monitor quorum]
    objects: [{ kind: Alert, labels: { alertname: CephMonQuorumLost, severity: critical, namespace: openshift-storage } }]
  - name: mixed versions during an update
    expect: nothing
    objects: [{ kind: Alert, labels: { alertname: CephMonVersionMismatch, severity: warning } }]
