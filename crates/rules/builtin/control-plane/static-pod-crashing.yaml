id: static-pod-crashing
title: Static pod ${pod|of the control plane} keeps crashing
severity: critical
layer: control-plane
role: wrapper
explanation: >-
  etcd, the API server, the controller manager and the scheduler run as static pods on each control plane node. One
  that crashes leaves its service a replica short, and its operator rolls out no further revision.
summary: >-
  The container[[ ${container}]] of ${pod|a control plane pod} exits each time it is started[[, ${restarts} times so
  far]].[[ Its last run ended with: ${last_words}]]
match:
  - from: containers
    namespace: [openshift-etcd, openshift-kube-apiserver, openshift-kube-controller-manager, openshift-kube-scheduler]
    pod: [etcd-*, kube-apiserver-*, kube-controller-manager-*, openshift-kube-scheduler-*]
    reason: CrashLoopBackOff
    # Containers back off for a short while when a new revision waits for a port or for the API.
    except: ['back-off [124]0s ', 'container=guard ']
    older_than: 5m
  - from: messages
    kind: co
    contains: CrashLoopBackOff
    regex:
      - 'pods?/(?<pod>(?<component>etcd|kube-apiserver|kube-controller-manager)-(?<node>\S+)) container[ =]"(?<container>[^"]+)" is (?:waiting|not ready): "?CrashLoopBackOff'
      - 'pods?/(?<pod>openshift-(?<component>kube-scheduler)-(?<node>\S+)) container[ =]"(?<container>[^"]+)" is (?:waiting|not ready): "?CrashLoopBackOff'
    set: { namespace: "openshift-${component}" }
    older_than: 5m
  - from: messages
    kind: co
    contains: is terminated
    regex:
      - 'pods?/(?<pod>(?<component>etcd|kube-apiserver|kube-controller-manager)-(?<node>\S+)) container[ =]"(?<container>[^"]+)" is terminated: "?(?:Error|OOMKilled)'
      - 'pods?/(?<pod>openshift-(?<component>kube-scheduler)-(?<node>\S+)) container[ =]"(?<container>[^"]+)" is terminated: "?(?:Error|OOMKilled)'
    set: { namespace: "openshift-${component}" }
    older_than: 5m
    confidence: medium
support:
  # The termination message is the end of the log: take its last fatal line, or else its last line.
  - from: objects
    view: containers
    namespace: [openshift-etcd, openshift-kube-apiserver, openshift-kube-controller-manager, openshift-kube-scheduler]
    words: exitCode
    jq: |
      select(.last_words) | {container, last_words}
    field: status.containerStatuses
    same: [pod, container]
  - from: logs
    namespace: [openshift-kube-apiserver, openshift-kube-controller-manager, openshift-kube-scheduler]
    container: [kube-apiserver, kube-controller-manager, kube-scheduler]
    contains: ["Error: ", command failed]
    regex: ['^(?:\S+Z )?Error: (?<last_words>.{1,300})', 'command failed" err="(?<last_words>.{1,300})"']
    ignore_excuses: [rollout, install]
    pasted: false
    same: [pod, container]
group_by: [namespace, node]
explains:
  - { rule: etcd-member-never-started, on: node }
  - { rule: etcd-member-unhealthy, on: operator, operators: [etcd] }
  - { rule: etcd-quorum-at-risk, on: operator, operators: [etcd] }
  - { rule: etcd-quorum-lost, on: operator, operators: [etcd] }
  - { rule: static-pod-rollout-failing, on: operator }
  - { rule: static-pod-missing, on: operator }
remedy:
  - text: Read the end of the run that failed. Its last error names the setting, certificate or dependency at fault.
    command: oc -n ${namespace} logs ${pod} -c ${container} --previous --tail=50
  - text: If the API does not answer, read the same log on the node with crictl logs.
    command: ssh core@${node} sudo crictl ps -a --name ${container}
    effect: reads
  - text: >-
      If the crashes began with a change of configuration, undo it and the operator rolls out a new revision. Deleting
      the pod with oc does not restart a static pod, and edits to its manifest on the node are overwritten.
    risk: A new revision restarts this component on each control plane node in turn.
  - text: >-
      If the log says that a file under static-pod-resources is missing, the revision on that node's disk is damaged.
      Have the operator write a new one. Its resource is kubeapiserver, kubecontrollermanager, kubescheduler or etcd.
    command: >-
      oc patch <resource> cluster --type=merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
    risk: The component restarts on each control plane node in turn. The other replicas must be healthy.
    unless: etcd_member_down
  - text: Confirm that all containers are ready and the restarts have stopped.
    command: oc -n ${namespace} get pod ${pod}
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/staticpodstate/staticpodstate_controller.go
tests:
  - name: the pod's own status
    expect: finding
    mentions: [kube-apiserver-master-0, invalid audit policy]
    omits: [starting up, goroutine]
    objects:
      - kind: Pod
        namespace: openshift-kube-apiserver
        name: kube-apiserver-master-0
        spec: { nodeName: master-0 }
        status:
          containerStatuses:
            - name: kube-apiserver
              restartCount: 14
              state: { waiting: { reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container } }
              lastState:
                terminated: { exitCode: 1, finishedAt: 2m ago,
                  message: "starting up\nF0115 11:58:00.000000  1 server.go:9] invalid audit policy\ngoroutine 1 [running]:" }
  - name: the operator's message in 4.4
    expect: finding
    mentions: oc -n openshift-kube-scheduler logs openshift-kube-scheduler-master-1 -c scheduler
    objects:
      - { kind: co, name: kube-scheduler, status: { conditions: [{ type: Degraded, status: "True", message:
          'StaticPodsDegraded: nodes/master-1 pods/openshift-kube-scheduler-master-1 container="scheduler" is waiting: "CrashLoopBackOff" - "back-off 5m0s"' }] } }
  - name: a container that ended cleanly for a new revision
    expect: nothing
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True",
          message: 'StaticPodsDegraded: pod/etcd-master-1 container "etcd" is terminated: Completed: ' }] } }
  - name: only the log has the last error
    expect: finding
    mentions: "ended with: context deadline exceeded"
    objects:
      - { kind: co, name: kube-apiserver, status: { conditions: [{ type: Degraded, status: "True", message:
          'StaticPodsDegraded: pod/kube-apiserver-master-1 container "kube-apiserver" is not ready: CrashLoopBackOff: back-off 5m0s' }] } }
    logs:
      - { namespace: openshift-kube-apiserver, pod: kube-apiserver-master-1, container: kube-apiserver,
          lines: ["Error: context deadline exceeded"] }
  - name: no rollout is forced while an etcd member is down
    expect: finding
    omits: forceRedeploymentReason
    objects:
      - { kind: co, name: etcd, status: { conditions: [{ type: Degraded, status: "True", message:
          "EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy\nStaticPodsDegraded: pod/etcd-master-1 container \"etcd\" is waiting: CrashLoopBackOff: back-off 5m0s" }] } }
