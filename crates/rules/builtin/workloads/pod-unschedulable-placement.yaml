id: pod-unschedulable-placement
title: "Pods cannot be scheduled: ${cause}"
severity: warning
layer: workload
role: wrapper
explanation: >-
  The scheduler's message counts each node once, under the first reason that rules it out. When selectors, taints, affinity rules and the
  zones of volumes leave no node, the pod stays Pending however much capacity is free.
summary: "Pod ${namespace}/${pod} has been Pending[[ since ${since}]]: ${verdict}"
match:
  - from: conditions
    kind: pods
    words: Unschedulable
    type: PodScheduled
    status: "False"
    regex: &verdict '(?<verdict>0/\d+ nodes are available:.*?(?:taint|selector|affinity|unschedulable|free ports|topology spread|volume zone).*?)(?: no new claims| preemption:|\n|$)'
    except:
      - &other '\d+ Too many pods|\d+ Insufficient |unbound immediate'
      - 'taint \{node\.kubernetes\.io/|untolerated taint\(s\)|were unschedulable|anti-affinity'
    older_than: 10m
  # These can come from a node that is out of service. Name it, so that its finding explains this one; but a node that
  # is rebooting for an update is no fault.
  - from: conditions
    kind: pods
    words: Unschedulable
    type: PodScheduled
    status: "False"
    contains: ["taint {node.kubernetes.io/", untolerated taint(s), were unschedulable, anti-affinity]
    regex:
      - '(?<verdict>0/\d+ nodes are available:.*?untolerated (?<unnamed>taint)\(s\).*?)(?: no new claims| preemption:|\n|$)'
      - *verdict
    except: *other
    older_than: 10m
    pasted: false
    support:
      - from: objects
        kind: nodes
        jq: 'any(.spec.taints[]?; .key | startswith("node.kubernetes.io/"))'
        field: spec.taints
      # From Kubernetes 1.34 the message does not name the taint, so the nodes have to show it.
      - from: objects
        kind: nodes
        jq: 'any(.spec.taints[]?; .key | test("^node\\.(cloudprovider\\.)?kubernetes\\.io/"))'
        field: spec.taints
        set: { unnamed: taint, outage: "their nodes are cordoned, not ready or under pressure" }
        same: unnamed
    unless:
      - from: objects
        kind: nodes
        jq: >-
          .metadata.annotations["machineconfiguration.openshift.io/state"] == "Working"
          and any(.spec.taints[]?; .key == "node.kubernetes.io/unschedulable"
                                   and .timeAdded and (.timeAdded | within("30m")))
variants:
  - regex: 'taint \{node\.(?:cloudprovider\.)?kubernetes\.io/|were unschedulable'
    set: { cause: "their nodes are cordoned, not ready or under pressure", outage: "yes" }
  - regex: 'volume node affinity|volume zone|PersistentVolume.s node affinity'
    set: { cause: their volume is tied to a zone or host that has no usable node }
    remedy: [{ text: Provide a schedulable node where the volume is; the volume cannot follow the pod. }]
  - regex: free ports
    set: { cause: "${outage|their host ports are taken on each usable node}" }
  - regex: 'anti-affinity|pod affinity|topology spread'
    set: { cause: "${outage|their affinity or spread rules need more nodes than they may use}" }
  - regex: 'node selector|node affinity'
    set: { cause: "${outage|no usable node matches their node selector}" }
    remedy:
      - text: The selector may come from the namespace's openshift.io/node-selector or the cluster's default.
        command: oc get scheduler/cluster namespace/${namespace} -o yaml | grep -iE 'node-?selector'
        unless: outage
  - set: { cause: "${outage|every node has a taint that they do not tolerate}" }
group_by: [namespace, workload]
remedy:
  - text: Find the nodes that are out of service. Bring them back before you change the pod.
    command: oc get nodes
    if: outage
  - text: Compare the pod's selector, tolerations and affinity with the labels and taints of the nodes.
    command: oc get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key,LABELS:.metadata.labels
  - text: Correct the placement in whatever owns the pod, or label or add nodes to suit it.
    unless: outage
    risk: The workload's pods are recreated, and a new label can move a node to another machine config pool.
  - text: Confirm that no pod is left Pending.
    command: oc -n ${namespace} get pods --field-selector status.phase=Pending
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePodNotReady.md
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
tests:
  - name: no node has the label, in the wording up to 4.6
    expect: finding
    mentions: [db-0, matches their node selector]
    objects:
      - kind: pod
        namespace: shop
        name: db-0
        status:
          conditions:
            - { type: PodScheduled, status: "False", reason: Unschedulable,
                message: "0/6 nodes are available: 6 node(s) didn't match node selector." }
  - name: the volume is in another zone
    expect: finding
    mentions: [their volume is tied]
    objects:
      - kind: pod
        namespace: shop
        name: db-0
        status:
          conditions:
            - { type: PodScheduled, status: "False", reason: Unschedulable,
                message: "0/5 nodes are available: 2 node(s) had volume node affinity conflict, 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }." }
  - name: the taint of the masters beside the real reason
    expect: nothing
    objects:
      - kind: pod
        namespace: shop
        name: db-0
        status:
          conditions:
            - { type: PodScheduled, status: "False", reason: Unschedulable,
                message: "0/5 nodes are available: 3 node(s) had untolerated taint(s), 2 Insufficient cpu." }
  - name: a replica waits for a node that reboots for its update
    expect: nothing
    objects:
      - kind: node
        name: master-1
        metadata: { annotations: { machineconfiguration.openshift.io/state: Working } }
        spec: { taints: [{ key: node.kubernetes.io/unschedulable, timeAdded: 14m ago }] }
      - kind: pod
        namespace: shop
        name: db-2
        status:
          conditions:
            - { type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: 13m ago,
                message: "0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules." }
  - name: the message does not name the taint, and a node is down
    expect: finding
    mentions: [not ready or under pressure, Bring them back]
    omits: Correct the placement
    objects:
      - { kind: Node, name: worker-0, spec: { taints: [{ key: node.kubernetes.io/unreachable, effect: NoSchedule }] } }
      - kind: Pod
        namespace: shop
        name: db-0
        status: { phase: Pending, conditions: [{ type: PodScheduled, status: "False", reason: Unschedulable, message: "0/6 nodes are available: 2 node(s) didn't match Pod's node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/6 nodes are available." }] }
  - name: the message does not name the taint, and no node is down
    expect: finding
    mentions: matches their node selector
    objects:
      - { kind: Node, name: worker-0, spec: { taints: [{ key: node-role.kubernetes.io/master, effect: NoSchedule }] } }
      - kind: Pod
        namespace: shop
        name: db-0
        status: { phase: Pending, conditions: [{ type: PodScheduled, status: "False", reason: Unschedulable, message: "0/6 nodes are available: 2 node(s) didn't match Pod's node affinity/selector, 4 node(s) had untolerated taint(s). no new claims to deallocate, preemption: 0/6 nodes are available." }] }
