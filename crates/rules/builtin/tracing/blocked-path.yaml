id: blocked-path
title: ${headline}
severity: warning
explanation: >-
  A connection or request fails because something between its two ends stops it. The address in the error is traced to a
  Service, a pod, a node, the API, cluster DNS or an outside host. Then everything that applies on the way is checked:
  NetworkPolicies, the EgressFirewall, the proxy, route selectors, Service selectors and ports, mirror sets, roles and
  admission.
summary: >-
  ${detail}[[ The error: ${error}.]][[ The result: ${symptom}.]]
match:
  - from: trace
variants:
  - case: policy
    set:
      headline: "${culprit} does not allow ${direction} on ${port}"
      detail: >-
        ${source} calls ${destination}. The NetworkPolicies in ${culprit_namespace} isolate its pods for ${direction},
        and none allows that connection on port ${port}, so it is dropped. The one that comes nearest is
        ${culprit_name}[[, which allows ${value}]].
    remedy:
      - &save
        text: Keep a copy of ${culprit} as it is now.
        command: oc get ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]] -o yaml > before.yaml
      - text: Add an ${direction} rule that allows port ${port} between ${source} and its peer.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: It is a security control, so allow only what is needed.
  - case: firewall
    set:
      headline: "${culprit} denies traffic to ${peer}"
      detail: >-
        ${source} calls ${destination}, on port ${port}. The first rule of the egress firewall that matches is ${field}:
        ${value}.
    remedy:
      - *save
      - text: Put an Allow rule for that destination before the Deny rule.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: It is a security control, so allow only what is needed.
  - case: outside
    set:
      headline: Traffic between nodes to port ${port} seems to be dropped by a firewall
      detail: >-
        ${destination} is Ready, yet connections to its port ${port} from another node get no answer, and no policy in the
        gather forbids them.
    remedy:
      - text: Allow port ${port} between the nodes, in the firewall or security group and on the hosts.
        risk: Changes firewall rules.
  - case: overlap
    set:
      headline: "${destination} lies in ${subnet}, which OVN keeps for itself"
      detail: >-
        ${subnet} is the join subnet of the pod network, so what pods send to ${destination} never leaves the node.
    remedy:
      - text: Reach that host by another address or through a proxy.
      - text: Move the join subnet to a free range, by the documented procedure for your release.
        alternative: true
        risk: The network pods restart on every node.
  - case: port
    set:
      headline: "${culprit} has taken host port ${port}"
      detail: >-
        ${destination} uses the host's network and port ${port}, so no other pod on ${nodes} can listen there.
    remedy:
      - *save
      - text: Give ${culprit_name} another port, or keep it off these nodes.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: Its pods restart, and its clients need the new port.
  - case: proxy
    set:
      headline: "${destination} is not in noProxy, so it is refused"
      detail: >-
        Requests for ${destination} go through the cluster-wide proxy, because spec.noProxy[[ (${value})]] does not
        cover that host.
    remedy:
      - *save
      - text: Have the proxy allow ${destination}.
      - text: Add the host to noProxy.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        alternative: true
        risk: Every node is drained and restarted in turn.
  - case: mirror
    set:
      headline: An image is named by tag, and its mirrors serve only pulls by digest
      detail: >-
        The mirrors of ${culprit} are not used for a tag such as ${image}, so the pull goes to the source registry, which cannot be
        reached.
    remedy:
      - text: >-
          Name the image by its digest. From 4.13 you can instead add an ImageTagMirrorSet with the same mirrors.
        risk: New mirror rules are rolled out to every node.
  - case: route
    set:
      headline: "${field} of an IngressController leaves out routes that no other router admits"
      detail: >-
        ${culprit} has ${field} ${label}[[, written at ${changed_at}]][[ by ${changed_by}]]. The routes ${routes} do not
        fit it, so no router admits them.
    remedy:
      - *save
      - text: Remove the selector, or narrow it so that it leaves out only the routes of other routers.
        command: >-
          oc patch ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]] --type=json -p
          '[{"op":"remove","path":"${pointer}"}]'
        risk: The routers restart, and then serve every route, internal ones included.
  - case: selector
    set:
      headline: "The selector of ${culprit} matches no pod"
      detail: >-
        ${culprit} selects ${label}[[, written at ${changed_at}]][[ by ${changed_by}]], so it has no endpoints.
        ${destination} is ready, but[[ has ${actual} and]] lacks that label.
    remedy:
      - *save
      - text: Make the selector fit the labels of the pods.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: Traffic goes to every pod that it then selects.
  - case: target-port
    set:
      headline: "${culprit} has the wrong targetPort"
      detail: >-
        ${culprit} sends traffic to targetPort ${value}[[, written at ${changed_at}]][[ by ${changed_by}]], while
        ${destination} declares ${ports|no port}.
    remedy:
      - *save
      - text: Set targetPort to the port that the container listens on.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: Traffic goes to that port at once.
  - case: admission
    set:
      headline: "${culprit} refuses the request"
      detail: >-
        Admission refuses it because of ${culprit}[[, whose ${field} is ${value}]][[, written at ${changed_at}]][[ by
        ${changed_by}]].
    remedy:
      - *save
      - text: Make the request comply, or relax ${field|the rule}.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: It applies to everything in its scope, and may be a security control.
  - case: binding-subject
    set:
      headline: "${culprit} names the wrong namespace"
      detail: >-
        Service account ${account} may not ${request}. The RBAC binding would allow that, but its subject is an account
        of that name in another namespace: ${value}.
    remedy:
      - text: Confirm what the account may do.
        command: oc auth can-i --list --as=${user}
      - *save
      - text: Correct the namespace of the subject.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: It is a security control, so allow only what is needed.
  - case: binding-scope
    set:
      headline: "${culprit} covers only one namespace"
      detail: >-
        Service account ${account} may not ${request}. Its role allows that, but a RoleBinding reaches no further than
        ${culprit_namespace}.
    remedy:
      - text: Confirm what the account may do.
        command: oc auth can-i --list --as=${user}
      - text: Bind the role where it is needed, or have the program keep to its own namespace.
        risk: It is a security control, so allow only what is needed.
  - case: role-absent
    set:
      headline: "${role} is bound but does not exist"
      detail: >-
        Service account ${account} may not ${request}, because ${culprit} binds it to ${role}, which is missing.
    remedy:
      - text: Confirm what the account may do.
        command: oc auth can-i --list --as=${user}
      - text: Create ${role} again, from the manifests of what installed it.
        risk: It is a security control, so allow only what is needed.
  - case: role
    set:
      headline: "${culprit} lacks a permission"
      detail: >-
        Service account ${account} is bound to ${roles}, and no RBAC rule there lets it ${request}.[[ The role was last
        written at ${changed_at} by ${changed_by}.]]
    remedy:
      - text: Confirm what the account may do.
        command: oc auth can-i --list --as=${user}
      - *save
      - text: Add the rule, or restore the role from the manifests of what installed it.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: It is a security control, so allow only what is needed.
remedy:
  - text: Collect a new must-gather, and confirm that the findings under this one have gone.
    effect: reads
sources:
  - https://docs.okd.io/latest/rest_api/network_apis/egressfirewall-k8s-ovn-org-v1.html
  - https://github.com/openshift/api/blob/master/vendor/k8s.io/api/networking/v1/types.go
  - https://github.com/openshift/api/blob/master/config/v1/types_image_digest_mirror_set.go
tests:
  - name: a policy is judged by the port of the pod, not of the Service
    expect: finding
    mentions: [NetworkPolicy shop/to-db, port 5432/TCP, "not 80"]
    objects:
      - &caller
        kind: Pod
        name: web
        namespace: shop
        status:
          containerStatuses:
            - name: web
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, message: "dial tcp 172.30.7.7:80: i/o timeout" } }
      - &service
        kind: Service
        name: db
        namespace: shop
        spec: { clusterIP: 172.30.7.7, selector: { app: db }, ports: [{ port: 80, targetPort: sql }] }
      - &db
        kind: Pod
        name: db
        namespace: shop
        metadata: { labels: { app: db } }
        spec: { containers: [{ name: db, ports: [{ name: sql, containerPort: 5432 }] }] }
        status: { phase: Running }
      - { kind: NetworkPolicy, name: to-db, namespace: shop, spec: { podSelector: {}, ingress: [{ ports: [{ port: 80 }] }] } }
  - name: a second policy allows it
    expect: nothing
    objects:
      - *caller
      - *service
      - *db
      - { kind: NetworkPolicy, name: deny, namespace: shop, spec: { podSelector: {} } }
      - { kind: NetworkPolicy, name: own, namespace: shop, spec: { podSelector: {}, ingress: [{ from: [{ podSelector: {} }] }] } }
  - name: the first rule of a firewall that matches decides
    expect: finding
    mentions: [EgressFirewall shop/default denies traffic to 172.30.7.7, spec.egress.1]
    objects:
      - *caller
      - kind: EgressFirewall
        name: default
        namespace: shop
        spec: { egress: [{ type: Allow, to: { cidrSelector: 10.0.0.0/8 } }, { type: Deny, to: { cidrSelector: 0.0.0.0/0 } }] }
  - name: a binding for an account in another namespace
    expect: finding
    mentions: [ClusterRoleBinding reader names the wrong namespace, list nodes across the cluster]
    objects:
      - kind: Pod
        name: agent
        namespace: shop
        status:
          containerStatuses:
            - name: agent
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState:
                terminated:
                  exitCode: 1
                  message: 'User "system:serviceaccount:shop:agent" cannot list resource "nodes" in API group ""'
      - { kind: ClusterRole, name: reader, rules: [{ verbs: [list], resources: [nodes], apiGroups: [""] }] }
      - kind: ClusterRoleBinding
        name: reader
        roleRef: { kind: ClusterRole, name: reader }
        subjects: [{ kind: ServiceAccount, name: agent, namespace: default }]
  - name: another pod on the host's network holds the port
    expect: finding
    mentions: [Pod tools/meter has taken host port 9100, on worker-0]
    objects:
      - { kind: Node, name: worker-0, status: { conditions: [{ type: Ready, status: "True" }] } }
      - kind: Pod
        name: exporter
        namespace: shop
        spec: { nodeName: worker-0, hostNetwork: true }
        status:
          containerStatuses:
            - name: exporter
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, message: "listen tcp :9100: bind: address already in use" } }
      - kind: Pod
        name: meter
        namespace: tools
        spec: { nodeName: worker-0, hostNetwork: true, containers: [{ name: meter, args: ["--listen=:9100"] }] }
        status: { phase: Running, conditions: [{ type: Ready, status: "True" }] }
  - name: an outside host lies in the join subnet
    expect: finding
    mentions: [100.64.3.3 lies in 100.64.0.0/16]
    objects:
      - { kind: networks.operator, name: cluster, spec: { defaultNetwork: { ovnKubernetesConfig: { mtu: 1400 } } } }
      - kind: Pod
        name: web
        namespace: shop
        status:
          containerStatuses:
            - name: web
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, message: "dial tcp 100.64.3.3:443: i/o timeout" } }
