id: deployment-unavailable
title: Deployment ${namespace}/${name} ${state}
severity: warning
layer: workload
role: symptom
explanation: >-
  The Deployment has fewer ready pods than it needs, or its new pods never became ready. The reason is with the pods:
  they are refused, unscheduled, crashing or failing their readiness probe.
summary: >-
  ${available} of its ${wanted} pods are available[[, since ${since}]][[: ${message}]]
match:
  - from: objects
    view: deployments
    words: [MinimumReplicasUnavailable, ProgressDeadlineExceeded]
    jq: |
      select(.wanted > 0 and (.is_deleted | not) and (.is_unavailable or .is_stalled))
      | {state: (if .is_unavailable then "is unavailable" else "cannot finish its rollout" end),
         message, since, available, wanted}
    field: status.conditions
    older_than: 10m
group_by: [namespace, name]
remedy:
  - text: Find its pods that are not ready, and read their events and logs.
    command: oc -n ${namespace} get pods -o wide
  - text: If it has no pods, read why they are not created.
    command: oc -n ${namespace} get events --field-selector reason=FailedCreate
  - text: Once the cause is fixed, confirm that the rollout completes.
    command: oc -n ${namespace} rollout status deployment/${name}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeDeploymentReplicasMismatch.md
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/controller/deployment/util/deployment_util.go
tests:
  - name: no pod is available
    expect: finding
    mentions: [shop/web, 0 of its 2]
    objects:
      - kind: deployment
        namespace: shop
        name: web
        spec: { replicas: 2 }
        status: { conditions: [{ type: Available, status: "False", reason: MinimumReplicasUnavailable }] }
  - name: a single pod is being replaced
    expect: nothing
    objects:
      - kind: deployment
        namespace: shop
        name: web
        status:
          conditions: [{ type: Available, status: "False", reason: MinimumReplicasUnavailable,
              lastTransitionTime: 2m ago }]
