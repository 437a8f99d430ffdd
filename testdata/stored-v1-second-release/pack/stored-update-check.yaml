schema_version: 1
id: stored-update-check
title: The backup agent in ${namespace} does not support ${target}
severity: critical
update_check: { passed: "The backup agent supports ${target}", minor_only: true }
explanation: Version 2 of the agent supports OpenShift up to 4.16.
match:
  - from: objects
    kind: deployments
    name: backup-agent
    jq: '.metadata.labels.major == "2" and $update.to > [4, 16]'
remedy:
  - text: Update the agent to version 3.
tests:
  - name: the target is too new
    expect: finding
    cluster: { version: 4.16.20, target: "4.17" }
    objects: [&agent { kind: Deployment, namespace: backup, name: backup-agent, metadata: { labels: { major: "2" } } }]
  - { name: it is not, expect: nothing, cluster: { version: 4.15.9 }, objects: [*agent] }
