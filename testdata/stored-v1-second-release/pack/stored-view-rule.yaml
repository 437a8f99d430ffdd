schema_version: 1
id: stored-view-rule
title: ${workload} was killed
severity: warning
explanation: A container ended with status 137.
summary: Container ${container} was killed[[; its limit is ${limit}]].
match:
  - from: objects
    view: containers
    jq: 'select(.exit_code == 137 and (.exited | within("1h") and older_than("1m"))) | {container, limit: .memory_limit}'
    field: status.containerStatuses
group_by: [namespace, workload]
culprit: { field: spec.containers }
remedy:
  - { text: Read its last log., command: "oc -n ${namespace} logs ${pod} --previous", effect: reads }
  - { text: "Raise the limit above ${limit}.", if: limit, risk: The pods restart., effect: changes }
  - { text: Remove the limit., if: limit, alternative: true }
  - { text: Give it a limit., except: limit }
tests:
  - name: killed lately
    expect: finding
    mentions: [web was killed, above 64Mi]
    omits: Give it a limit
    objects:
      - kind: pod
        namespace: shop
        name: web
        spec: { containers: [{ name: app, resources: { limits: { memory: 64Mi } } }] }
        status: { containerStatuses: [{ name: app, lastState: { terminated: { exitCode: 137, finishedAt: 20m ago } } }] }
  - name: killed long ago
    expect: nothing
    objects:
      - kind: pod
        namespace: shop
        name: web
        status: { containerStatuses: [{ name: app, lastState: { terminated: { exitCode: 137, finishedAt: 5h ago } } }] }
  - { name: no pods were collected, expect: skipped }
