id: static-pod-failure-stale
title: The ${operator} operator is degraded over an old revision that no node runs
severity: warning
layer: control-plane
explanation: >-
  Early operators count a node's lastFailedRevision as a failure even after the node has moved to a later revision. The
  component is well, but the stale Degraded condition holds up installs and updates. Later ones count only a failure of
  the revision that the node is moving to.
summary: >-
  The operator reports a failure of revision ${revision} on ${failed_on:list}, but every node runs revision ${latest},
  the latest. The report is stale.
match:
  - from: objects
    view: revisions
    jq: |
      select(.is_rolled_out and .last_failed > 0 and .last_failed < .latest)
      | {index, revision: .last_failed, failed_on: .node, latest, resource}
    field: status.nodeStatuses
require:
  - from: conditions
    kind: co
    type: Degraded
    status: "True"
    regex: 'NodeInstallerDegraded: \d+ nodes are failing on revision (?<revision>\d+)'
    same: [operator, revision]
    needed: true
group_by: operator
explains:
  - { rule: static-pod-rollout-failing, on: operator }
remedy:
  - text: Confirm that every node still runs the latest revision.
    command: oc get ${resource} cluster -o jsonpath='{.status.latestAvailableRevision} {.status.nodeStatuses}'
  - text: >-
      Remove the record of the failure on ${failed_on}, with oc 4.11 or later. The patch fails if the list has
      moved.${failed_on:/ Do the same for the other nodes, by their place in the list.}
    command: >-
      oc patch ${resource} cluster --subresource=status --type=json -p
      '[{"op":"test","path":"/status/nodeStatuses/${index}/lastFailedRevision","value":${revision}},{"op":"remove","path":"/status/nodeStatuses/${index}/lastFailedRevision"}]'
    risk: The record is lost, and the old revisions that it kept are pruned. No pod restarts.
    effect: destroys
  - text: Confirm that the operator is no longer Degraded.
    command: oc get clusteroperator ${operator}
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
tests:
  - name: every node has passed the failed revision
    expect: finding
    mentions: [kube-scheduler, revision 3, runs revision 6]
    objects:
      - &degraded { kind: co, name: kube-scheduler, status: { conditions: [{ type: Degraded, status: "True",
          message: "NodeInstallerDegraded: 1 nodes are failing on revision 3:" }] } }
      - kind: kubescheduler
        name: cluster
        status:
          latestAvailableRevision: 6
          nodeStatuses: [{ nodeName: master-0, currentRevision: 6, lastFailedRevision: 3 }]
  - name: the node is still behind
    expect: nothing
    objects:
      - *degraded
      - kind: kubescheduler
        name: cluster
        status:
          latestAvailableRevision: 6
          nodeStatuses: [{ nodeName: master-0, currentRevision: 2, lastFailedRevision: 3 }]
