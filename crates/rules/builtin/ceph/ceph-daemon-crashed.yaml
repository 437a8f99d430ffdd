id: ceph-daemon-crashed
title: A Ceph daemon has crashed in the last two weeks[[, ${daemon}]]
severity: warning
layer: workload
role: wrapper
explanation: >-
  Ceph keeps a warning for two weeks after a daemon has crashed, even if it has run well since, unless the report is
  archived.
summary: >-
  Ceph reports ${message:list}.[[ ${daemons}.]][[ The newest crash: ${crash}.]][[ ${lead}.]]
match:
  - { from: code, regex: '^RECENT_\w*CRASH:' }
support:
  - from: objects
    kind: ceph_crash_ls
    jq: |
      [.[]? | select(.archived | not)] | max_by(.timestamp) | values
      | {crash: ([.entity_name, .assert_func, .assert_condition, .mgr_python_exception | values] | join(", "))}
remedy:
  - text: List the crashes, and read each with "crash info".
    command: >-
      oc exec -n ${namespace|openshift-storage} deploy/rook-ceph-operator -- ceph -c
      /var/lib/rook/${namespace|openshift-storage}/${namespace|openshift-storage}.config crash ls-new
    effect: reads
  - text: Once they are understood and the daemons run, archive them to clear the warning.
    command: >-
      oc exec -n ${namespace|openshift-storage} deploy/rook-ceph-operator -- ceph -c
      /var/lib/rook/${namespace|openshift-storage}/${namespace|openshift-storage}.config crash archive-all
references:
  - https://github.com/ceph/ceph/blob/main/doc/rados/operations/health-checks.rst
tests:
  - name: the assertion is quoted
    expect: finding
    mentions: [mgr.a, r == 0]
    files:
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: >-
        {"checks": {"RECENT_CRASH": {"severity": "HEALTH_WARN", "summary": {"message": "1 daemons have recently crashed"}}}}
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: >-
        [{"entity_name": "mgr.a", "timestamp": "2025-01-14T10:00:00Z", "assert_condition": "r == 0"}]
  - name: an old crash that Ceph no longer warns of
    expect: healthy
    objects: [{ kind: cephclusters, namespace: openshift-storage, name: ceph }]
    files: { ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: '[{"entity_name": "mgr.a"}]' }
