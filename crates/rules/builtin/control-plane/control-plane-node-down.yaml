id: control-plane-node-down
title: Control plane node ${node} is not ready
severity: critical
layer: node
role: wrapper
explanation: >-
  Each control plane node runs an etcd member, an API server, a controller manager and a scheduler. While one is not
  ready, all their operators are Degraded, rollouts and updates wait, and the loss of another node stops the API.
summary: >-
  Control plane node ${node} has not been ready[[ since ${down_since}]], so its etcd member and API server cannot be
  relied on.[[ Its status says "${detail}".]]
match:
  - from: messages
    kind: [co, etcds.operator, kubeapiservers]
    contains: [The master nodes not ready, The master node(s)]
    regex:
      - 'node "(?<node>[^"]+)" not ready since (?<down_since>\S+ \S+ \S+ \w+) because \w* ?\((?<detail>.*?)\.?\)(?:, node "|\s*$)'
      - 'node(?:\(s\))? "(?<node>[^",]+)[^"]*" not ready'
    older_than: 5m
  # A second node in the same message.
  - from: messages
    kind: [co, etcds.operator, kubeapiservers]
    contains: The master nodes not ready
    regex: ', node "(?<node>[^"]+)" not ready(?: since (?<down_since>\S+ \S+ \S+ \w+) because \w* ?\((?<detail>.*?)\.?\)(?:, node "|\s*$))?'
    older_than: 5m
  - from: objects
    view: nodes
    jq: |
      select(.is_control_plane and .is_down)
      | {since: .ready_changed, down_since: .ready_changed, detail: (.ready_message | values | rtrimstr("."))}
    field: status.conditions
    older_than: 15m
# A control plane node may be down for 25 minutes while it reboots for an update, as in node-not-ready.
unless:
  - from: objects
    kind: nodes
    jq: >-
      .metadata.annotations["machineconfiguration.openshift.io/state"] == "Working"
      and (condition("Ready") | .lastTransitionTime != null and (.lastTransitionTime | within("25m")))
    same: node
group_by: node
variants:
  - regex: 'stopped posting node status|never posted node status'
    remedy:
      - text: The kubelet is silent. Check in the cloud, hypervisor or BMC console that ${node} is on and has a network.
        effect: reads
  - regex: 'NetworkPluginNotReady|No CNI configuration file|Missing CNI default network'
    remedy:
      - text: The kubelet runs but the pod network does not. Look at the network pods on the node.
        command: oc get pods -A -o wide --field-selector spec.nodeName=${node} | grep -E 'ovn|sdn|multus'
affects:
  - etcd
  - kube-apiserver
  - kube-controller-manager
  - kube-scheduler
  - openshift-apiserver
  - authentication
  - control-plane-machine-set
explains:
  - { rule: etcd-member-unhealthy, on: operator }
  - { rule: etcd-quorum-at-risk, on: operator }
  - { rule: etcd-quorum-lost, on: operator }
  - { rule: static-pod-missing, on: node }
  - { rule: static-pod-crashing, on: node }
  - { rule: static-pod-rollout-failing, on: node }
  - { rule: mcp-update-stuck, on: pool }
remedy:
  - text: Read the node's conditions and Events. Until it is back, do not drain or reboot another control plane node.
    command: oc describe node ${node}
  - text: If the host is up, read the logs of the kubelet and CRI-O there.
    command: ssh core@${node} sudo journalctl -b -u kubelet -u crio -n 200 --no-pager
    effect: reads
  - text: If the host is lost for good, back up etcd on a healthy node and follow "Replacing an unhealthy etcd member".
    risk: Removing the wrong member or Machine loses etcd quorum and takes the API down.
    effect: destroys
  - text: Confirm that the node is Ready and the operators recover.
    command: oc get node ${node}; oc get clusteroperators etcd kube-apiserver kube-controller-manager kube-scheduler
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/node/node_controller.go
tests:
  - name: operators name two nodes, and no Node was collected
    expect: finding
    mentions: [node master-1 is not ready, node master-2 is not ready, Kubelet stopped posting, PLEG is not healthy]
    objects:
      - { kind: co, name: kube-apiserver, status: { conditions: [{ type: Degraded, status: "True", message:
          'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready since 2025-01-15 10:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.), node "master-2" not ready since 2025-01-15 10:05:00 +0000 UTC because KubeletNotReady (PLEG is not healthy)' }] } }
  - name: the Node alone
    expect: finding
    mentions: master-0
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { conditions: [{ type: Ready, status: Unknown, message: Kubelet stopped posting node status. }] } }
  - name: a node reboots for an update
    expect: nothing
    objects:
      - { kind: Node, name: master-0, metadata: { labels: { node-role.kubernetes.io/master: "" } },
          status: { conditions: [{ type: Ready, status: Unknown, lastTransitionTime: 3m ago }] } }
  - name: a slow reboot for an update
    expect: nothing
    cluster: { phase: updating }
    objects:
      - kind: Node
        name: master-1
        metadata:
          labels: { node-role.kubernetes.io/master: "" }
          annotations: { machineconfiguration.openshift.io/state: Working }
        status: { conditions: [{ type: Ready, status: Unknown, lastTransitionTime: 17m ago }] }
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", lastTransitionTime: 14m ago,
          message: 'NodeControllerDegraded: The master nodes not ready: node "master-1" not ready' }] } }
  - name: the oldest wording
    expect: finding
    mentions: node master-1 is not ready
    objects:
      - { kind: co, name: kube-apiserver, status: { conditions: [{ type: Degraded, status: "True",
          message: 'NodeControllerDegraded: The master node(s) "master-1" not ready' }] } }
