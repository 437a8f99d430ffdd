id: pdb-allows-no-disruption
title: PodDisruptionBudget [[${budget} ]]allows no eviction
severity: warning
layer: housekeeping
explanation: >-
  A PodDisruptionBudget that needs all of its pods lets none be evicted. That does no harm until a node must be updated
  or removed. Then the drain waits for ever.
summary: >-
  The budget [[${budget} ]][[in ${namespace} ]]allows no disruption[[, although its pods are all healthy: it
  needs ${needed} of ${expected}]]. No node that runs one of them can be drained.[[ One runs on
  ${cordoned}, which is cordoned.]]
match:
  # Guard budgets follow rollouts; Ceph, KubeVirt and Longhorn hold theirs at zero on purpose, and lift them for a drain.
  - from: objects
    view: budgets
    when: &drained { topology: [HighlyAvailable, External] }
    jq: &at_limit |
      select(.is_exhausted and .healthy >= .expected and .needed >= .expected)
      | select(.budget | test("guard|^rook-ceph-osd-|^kubevirt-disruption-budget|^instance-manager-") | not)
      | {budget, needed, expected, label, since}
    field: status.disruptionsAllowed
    older_than: 15m
  # With one of its pods on a cordoned node, a drain is waiting already.
  - from: objects
    view: budgets
    when: *drained
    jq: *at_limit
    field: status.disruptionsAllowed
    require:
      - from: objects
        kind: pods
        jq: '.metadata.labels // {} | to_entries[] | {label: "\(.key)=\(.value)"}'
        field: spec.nodeName
        same: [namespace, label]
        needed: true
        require:
          - from: objects
            kind: nodes
            jq: >-
              .metadata.name as $node | .spec.taints[]? | select(.key == "node.kubernetes.io/unschedulable" and .timeAdded)
              | {cordoned: $node, since: .timeAdded}
            field: spec.unschedulable
            older_than: 5m
            same: node
            needed: true
  # The alert also covers namespaces that were not collected.
  - from: alerts
    name: PodDisruptionBudgetAtLimit
    when: *drained
    set: { budget: "${label_poddisruptionbudget}", namespace: "${label_namespace}" }
    older_than: 15m
    unless:
      - { from: objects, kind: pdb, set: { budget: "${name}" }, same: [namespace, budget] }
# Once it blocks a drain, drain-blocked-pdb reports it.
unless:
  - from: logs
    namespace: openshift-machine-config-operator
    container: [machine-config-controller, machine-config-daemon]
    contains: Cannot evict pod as it would violate
    regex: ' -n "(?<namespace>[^"]+)"'
    within: 10m
    ignore_excuses: [rollout, recovered]
    same: namespace
group_by: [namespace, budget]
culprit: { kind: PodDisruptionBudget, namespace: "${namespace}", name: "${budget}", field: spec }
remedy:
  - text: See what the budget demands, how many of its pods are healthy, and who owns it.
    command: oc -n ${namespace} get pdb ${budget} -o yaml
  - text: Add a replica. If an operator owns the workload, make the change in its resource, or it will be undone.
    risk: The workload must be able to run more than one pod.
  - text: Let the budget give up one pod at a time.
    command: oc -n ${namespace} patch pdb ${budget} --type=merge -p '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
    alternative: true
    risk: A drain may then take one pod away; with a single replica that is a short outage.
  - text: Confirm that ALLOWED DISRUPTIONS is at least 1.
    command: oc -n ${namespace} get pdb ${budget}
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
tests:
  - name: one replica that must stay
    expect: finding
    mentions: [db in shop, 1 of 1]
    objects:
      - { kind: pdb, namespace: shop, name: db,
          status: { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1 } }
  - name: only the alert shows a user's budget
    expect: finding
    mentions: [db in shop]
    objects: [{ kind: Alert, labels: { alertname: PodDisruptionBudgetAtLimit, namespace: shop,
        poddisruptionbudget: db } }]
  - name: one pod of two is being replaced
    expect: healthy
    objects:
      - { kind: pdb, namespace: shop, name: db,
          status: { disruptionsAllowed: 0, expectedPods: 2, currentHealthy: 1, desiredHealthy: 1 } }
  - name: a new budget, whose pod runs on a cordoned node
    expect: finding
    mentions: "worker-0, which is cordoned"
    objects:
      - { kind: Node, name: worker-0, spec: { taints: [{ key: node.kubernetes.io/unschedulable, timeAdded: 8m ago }] } }
      - { kind: Pod, namespace: shop, name: db-0, metadata: { labels: { app: db } }, spec: { nodeName: worker-0 } }
      - kind: pdb
        namespace: shop
        name: db
        spec: { selector: { matchLabels: { app: db } } }
        status: { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1,
          conditions: [{ type: DisruptionAllowed, status: "False", lastTransitionTime: 9m ago }] }
  - name: a new budget, whose pod runs on another node
    expect: nothing
    objects:
      - { kind: Node, name: worker-0, spec: { taints: [{ key: node.kubernetes.io/unschedulable, timeAdded: 8m ago }] } }
      - { kind: Pod, namespace: shop, name: db-0, metadata: { labels: { app: db } }, spec: { nodeName: worker-1 } }
      - kind: pdb
        namespace: shop
        name: db
        spec: { selector: { matchLabels: { app: db } } }
        status: { disruptionsAllowed: 0, expectedPods: 1, currentHealthy: 1, desiredHealthy: 1,
          conditions: [{ type: DisruptionAllowed, status: "False", lastTransitionTime: 9m ago }] }
