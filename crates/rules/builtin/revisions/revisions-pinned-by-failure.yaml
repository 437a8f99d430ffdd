id: revisions-pinned-by-failure
title: An old failure keeps[[ ${operator}]] revisions from being pruned
severity: info
layer: control-plane
explanation: >-
  When the operator deletes old revisions, it keeps the five up to each node's last recorded failure, however long ago
  that was. This is by design and does no harm. But the certificates in those revisions' Secrets expire in time, and
  security scanners report them.
summary: >-
  [[${operator} is at revision ${latest}, and also keeps ${extra} because of a recorded failure. Nodes: ${nodes}.]][[
  The old revisions hold expired certificates, which no node uses: ${expired}.]][[The text records a failure at revision
  ${failed:list}, and each current revision in it is later, such as ${current}. The pruner keeps the five revisions that
  end at a recorded failure.]]
when: { version: ">=4.9" }
match:
  - from: code
  # For pasted text, whose numbers a regex cannot compare. A failure counts as old only if every current revision has
  # more digits than it, such as 7 and 31. A failure below revision 6 belongs to revision-pruning-stalled.
  - from: messages
    kind: kubeschedulers
    only_without: kubeschedulers
    contains: lastFailedRevision
    regex: '^[\s-]*"?lastFailedRevision"?: (?<failed>[6-9]),?\s*$'
    require:
      - { from: messages, contains: currentRevision, regex: 'currentRevision"?: ?(?<current>\d{2,})\b', needed: true }
    unless:
      - { from: messages, contains: currentRevision, regex: 'currentRevision"?: ?\d\b' }
  - from: messages
    kind: kubeschedulers
    only_without: kubeschedulers
    contains: lastFailedRevision
    regex: '^[\s-]*"?lastFailedRevision"?: (?<failed>[1-9]\d),?\s*$'
    require:
      - { from: messages, contains: currentRevision, regex: 'currentRevision"?: ?(?<current>\d{3,})\b', needed: true }
    unless:
      - { from: messages, contains: currentRevision, regex: 'currentRevision"?: ?\d{1,2}\b' }
group_by: operator
remedy:
  - text: Pasted text does not show whether a rollout is under way. Change nothing yet; collect the resources and analyze them.
    command: oc get etcd,kubeapiserver,kubecontrollermanager,kubescheduler cluster -o yaml > revisions.yaml
    if: failed
  - text: Wait for the rollout of revision ${latest} to finish on every node, then look again. Change nothing until then.
    command: oc get ${resource} cluster -o jsonpath='{.status.nodeStatuses}'
    if: rolling_out
  - text: Confirm that every node runs revision ${latest}, and that the recorded errors are history.
    command: oc get ${resource} cluster -o jsonpath='{.status.nodeStatuses}'
    unless: rolling_out
    if: latest
  - text: >-
      Clear the recorded failures. The patch tests each node's name first, and changes nothing if the list has moved.
    command: oc patch ${resource} cluster --subresource=status --type=json -p ${patch}
    risk: >-
      The old revisions' ConfigMaps and Secrets are deleted at once, with the record of the failure. No pod restarts.
    effect: destroys
    if: patch
  - text: Optionally force a new revision, so that the nodes' disks are pruned now rather than at the next one.
    command: >-
      oc patch ${resource} cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"prune-$(date +%s)\"}}"
    risk: Restarts ${operator} on each control plane node in turn; on a single node, the API is down meanwhile.
    if: patch
    unless: etcd_member_down
    except: updating
  - text: Confirm that the old revisions are gone.
    command: oc get configmaps -n ${operand_namespace} -o name | grep revision-status
    if: patch
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/prune/prune_controller.go
tests:
  - name: two nodes pin two ranges
    expect: finding
    mentions: ["4-8, 19-20", nodeStatuses/0/lastFailedCount, nodeStatuses/1/lastFailedRevision, forceRedeploymentReason]
    objects:
      - kind: kubescheduler
        name: cluster
        status:
          latestAvailableRevision: 25
          nodeStatuses:
            - { nodeName: master-2, currentRevision: 25, lastFailedRevision: 8, lastFailedCount: 1 }
            - { nodeName: master-1, currentRevision: 25, lastFailedRevision: 23 }
  - name: a revision that failed and then succeeded holds nothing extra
    expect: healthy
    objects:
      - { kind: kubeapiservers, name: cluster }
      - kind: kubescheduler
        name: cluster
        status:
          latestAvailableRevision: 25
          nodeStatuses:
            - { nodeName: master-2, currentRevision: 25, lastFailedRevision: 25 }
  - name: pasted node statuses
    expect: finding
    mentions: [revision 7, Change nothing]
    omits: [oc patch, Clear, <]
    text: |
      "currentRevision": 31,
      "lastFailedRevision": 7,
  - name: a pasted failure that may be current
    expect: nothing
    text: |
      "currentRevision": 31,
      "currentRevision": 6,
      "lastFailedRevision": 7,
  - name: a pasted failure without a current revision
    expect: skipped
    text: '"lastFailedRevision": 7,'
  - name: no rollout is forced while an etcd member is down
    expect: finding
    omits: forceRedeploymentReason
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { conditions: [{ type: Ready, status: Unknown }] } }
      - kind: etcd
        name: cluster
        status:
          latestAvailableRevision: 25
          nodeStatuses: [{ nodeName: master-0, currentRevision: 25, lastFailedRevision: 8 }]
