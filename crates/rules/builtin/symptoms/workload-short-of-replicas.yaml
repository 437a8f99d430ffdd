id: workload-short-of-replicas
title: ${kind} ${namespace}/${name} has ${ready} of ${wanted} replicas ready
severity: warning
layer: workload
role: symptom
explanation: >-
  A Deployment, DaemonSet or StatefulSet has lacked ready pods for ten minutes or more, and no other rule knows why.
summary: >-
  ${kind} ${name} has had ${ready} of its ${wanted} replicas ready[[ for ${age}]].[[ The most specific error under it:
  ${lead}.]]
match:
  - from: code
group_by: [kind, namespace, name]
remedy:
  - text: Read its Events, which say so if its pods cannot be created.
    command: oc describe ${resource} ${name} -n ${namespace}
  - text: Look for its pods that are not ready, and read their Events and logs.
    command: oc get pods -n ${namespace} -o wide
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeDeploymentReplicasMismatch.md
tests:
  - name: a StatefulSet without a pod
    expect: finding
    mentions: [shop/db has 0 of 3]
    objects:
      - { kind: StatefulSet, name: db, namespace: shop, spec: { replicas: 3 }, status: { replicas: 0 } }
  - name: a pod that was started a moment ago
    expect: healthy
    objects:
      - { kind: DaemonSet, namespace: shop, name: agent }
      - { kind: StatefulSet, name: db, namespace: shop, spec: { replicas: 2 }, status: { readyReplicas: 1 } }
      - { kind: Pod, name: db-1, namespace: shop, metadata: { creationTimestamp: 1m ago }, status: { phase: Pending } }
