id: update-budget-exhausted
title: PodDisruptionBudget [[${budget} ]]in ${namespace} allows no eviction
severity: critical
update_check: { passed: No known PodDisruptionBudget would stop a drain }
explanation: >-
  A drain waits for ever for a pod whose budget allows no eviction. A must-gather has only the platform's budgets; the
  others are seen through their alerts.
summary: >-
  The budget [[${budget} ]]in ${namespace} allows no disruption[[: it needs ${needed} of ${expected} pods, and has
  ${healthy} healthy]]. While that lasts, no node that runs one of them can be drained.
when: { topology: [HighlyAvailable, External] }
match:
  # Ceph and KubeVirt hold their budgets at zero on purpose, and lift them for a drain.
  - from: objects
    view: budgets
    jq: |
      select(.is_exhausted and (.budget | test("^rook-ceph-osd-|^kubevirt-disruption-budget") | not))
      | {budget, needed, expected, healthy,
         message: (if .is_platform and .needed < .expected and (.since | within("1h")) then "passing" else "" end)}
    field: status.disruptionsAllowed
  - from: alerts
    name: [PodDisruptionBudgetAtLimit, PodDisruptionBudgetLimit]
    set: { budget: "${label_poddisruptionbudget}", namespace: "${label_namespace}" }
    unless:
      - { from: objects, kind: pdb, set: { budget: "${name}" }, same: [namespace, budget] }
variants:
  # The platform uses up its budgets whenever it rolls out.
  - { regex: ^passing$, severity: warning }
group_by: [namespace, budget]
remedy:
  - text: See what the budget demands, how many of its pods are healthy, and who owns it.
    command: oc -n ${namespace} get pdb ${budget} -o yaml
  - text: >-
      Let its pods become ready. If it needs them all, add a replica or change it to maxUnavailable 1. If an operator
      owns them, make the change in its resource.
    risk: A relaxed budget lets a drain take one pod away; with a single replica that is a short outage.
  - text: Confirm that every budget with pods allows at least 1 disruption.
    command: oc get pdb --all-namespaces
references:
  - https://github.com/openshift/openshift-docs/blob/04a5557583/modules/update-best-practices.adoc
tests:
  - name: it needs its only pod
    expect: finding
    severity: critical
    mentions: needs 1 of 1
    objects:
      - &tight { kind: pdb, namespace: shop, name: db,
          status: { disruptionsAllowed: 0, desiredHealthy: 1, expectedPods: 1, currentHealthy: 1 } }
  - name: only its alert was collected
    expect: finding
    mentions: db in shop
    objects:
      - { kind: Alert, labels: { alertname: PodDisruptionBudgetAtLimit, namespace: shop, poddisruptionbudget: db } }
  - name: the platform is rolling out
    expect: finding
    severity: warning
    objects:
      - { kind: pdb, namespace: openshift-monitoring, name: metrics-server,
          status: { disruptionsAllowed: 0, desiredHealthy: 1, expectedPods: 2, currentHealthy: 1,
                    conditions: [{ type: DisruptionAllowed, status: "False", lastTransitionTime: 5m ago }] } }
  - name: a single node is not drained
    expect: nothing
    cluster: { topology: SingleReplica }
    objects: [*tight]
