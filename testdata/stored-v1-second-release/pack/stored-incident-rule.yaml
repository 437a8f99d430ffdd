schema_version: 1
id: stored-incident-rule
title: The shop could not reach its database
severity: warning
incident: failure
explanation: Orders failed for a while.
match:
  - { from: logs, namespace: shop, contains: database is unreachable, min_count: 3 }
remedy:
  - text: Read the database's log for that time.
tests:
  - name: an outage that is over
    expect: finding
    logs: [{ namespace: shop, age: 50m, repeat: 20, lines: database is unreachable }]
  - name: one failed call
    expect: nothing
    logs: [{ namespace: shop, age: 50m, lines: database is unreachable }]
