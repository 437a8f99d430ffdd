id: etcd-member-cannot-rejoin
title: "An etcd member cannot rejoin: ${cause}"
severity: critical
layer: etcd
explanation: >-
  A member's data directory and its entry in the member list belong together. When a control plane node is reinstalled,
  restored or replaced and only one of the two is renewed, etcd there refuses to start.
summary: >-
  etcd[[ in ${pod}]][[ on ${node}]] does not join the other members: ${cause}.[[ Its peer URL is ${peer}.]]
match:
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    contains: [dataDir has been destroyed, has already been bootstrapped]
    regex: ['member "(?<peer>https[^"]+)" dataDir', 'member \w+ has already been']
    within: 15m
    ignore_excuses: rollout
    confidence: high
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    contains: not found in member list but dataDir exists
    regex: 'member "(?<peer>https[^"]+)"'
    # A member that is being replaced says this until the operator adds it again.
    older_than: 10m
    min_count: 10
    ignore_excuses: rollout
    require: [{ from: messages, kind: co, name: etcd, type: Degraded }]
  # A member says this once when it is removed on purpose, so it counts only while etcd keeps crashing.
  - from: logs
    namespace: openshift-etcd
    container: [etcd, etcd-member]
    contains: the member has been permanently removed from the cluster
    ignore_excuses: rollout
    confidence: high
    pasted: false
    require:
      - { from: containers, namespace: openshift-etcd, container: [etcd, etcd-member], reason: CrashLoopBackOff,
          except: 'back-off [124]0s ', same: pod, needed: true }
  - from: messages
    contains: dataDir has been destroyed
group_by: node
variants:
  - regex: not found in member list|permanently removed
    set: { cause: it was removed from the member list and still has its old data }
    remedy:
      - text: The operator adds a member back only while all others are healthy. Read what it is waiting for.
        command: oc -n openshift-etcd-operator logs deployment/etcd-operator --since=15m | grep -i member
  - set: { cause: its data is gone while it is still listed as a member }
affects: [etcd]
explains:
  - { rule: etcd-member-never-started, on: node }
  - { rule: static-pod-crashing, on: node }
  - { rule: static-pod-rollout-failing, on: operator }
remedy:
  - text: Compare the member list with the control plane nodes, and check that the other members are healthy.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl member list -w table
    effect: reads
  - text: >-
      Back up etcd on a healthy node, then follow "Replacing an unhealthy etcd member" for this version. It removes the
      stale entry and data, and the operator adds the node as a new member.
    risk: Removing the wrong member loses quorum and takes the API down.
    effect: destroys
  - text: Confirm that every control plane node has a healthy member.
    command: oc -n openshift-etcd exec -c etcdctl <healthy-etcd-pod> -- etcdctl endpoint health --cluster -w table
    effect: reads
hosted_remedy:
  - text: Check the members and their claims.
    command: oc get pods,pvc -n ${guest} -l app=etcd -o wide
  - text: If the two other members are healthy, delete this one's claim and pod. It then joins with a fresh copy.
    command: oc delete -n ${guest} pvc/data-${pod} pod/${pod} --wait=false
    effect: destroys
    risk: This erases the member's data. With a single member, or without a healthy majority, it loses the cluster.
  - text: Otherwise restore etcd from a snapshot, as HyperShift's guide to etcd recovery describes.
    alternative: true
    effect: destroys
    risk: A restore discards every change made since the snapshot.
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/docs/discover-initial-cluster.md
  - https://github.com/openshift/openshift-docs/blob/071f5a0fc5/modules/restore-replace-crashlooping-etcd-member.adoc
tests:
  - name: a node was reinstalled without removing its member
    expect: finding
    mentions: [its data is gone, "https://10.0.0.5:2380"]
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-2, container: etcd,
          lines: ['member "https://10.0.0.5:2380" dataDir has been destroyed and must be removed from the cluster'] }
  - name: a new member waits to be added
    expect: healthy
    logs:
      - { namespace: openshift-etcd, pod: etcd-master-2, container: etcd, repeat: 20,
          lines: ['member "https://10.0.0.5:2380" not found in member list, check operator logs for possible scaling problems'] }
  - name: a removed member keeps starting on its old data
    expect: finding
    mentions: still has its old data
    objects:
      - { kind: Pod, namespace: openshift-etcd, name: etcd-master-2,
          status: { containerStatuses: [{ name: etcd, state: { waiting: { reason: CrashLoopBackOff } } }] } }
    logs: &removed
      - { namespace: openshift-etcd, pod: etcd-master-2, container: etcd,
          lines: ['{"level":"warn","msg":"server error","error":"the member has been permanently removed from the cluster"}'] }
  - name: a member is removed on purpose
    expect: nothing
    objects: [{ kind: pod, namespace: openshift-etcd, name: etcd-master-0, status: { phase: Running } }]
    logs: *removed
