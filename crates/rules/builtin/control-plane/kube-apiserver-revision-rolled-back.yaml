id: kube-apiserver-revision-rolled-back
title: A new kube-apiserver revision did not start and was rolled back
severity: warning
layer: control-plane
explanation: >-
  On a single node, a monitor watches each new API server revision and puts the last good one back if it does not
  become ready. The API works, but without the change that the revision carried.
summary: >-
  Revision ${revision} of ${pod} failed and the last good one runs in its place[[: ${failure}]].
match:
  - from: messages
    contains: was rolled back to revision
    # The number is that of the revision that failed, despite the wording.
    regex: 'static pod (?<pod>\S+) was rolled back to revision (?<revision>\d+)(?: due to (?<failure>.+))?'
    set: { namespace: openshift-kube-apiserver }
affects: [kube-apiserver]
explains:
  - { rule: static-pod-rollout-failing, on: operator }
  - { rule: static-pod-crashing, on: operator }
remedy:
  - text: Read the recorded failure, and compare the API server's configuration with what it was before.
    command: oc get kubeapiserver cluster -o jsonpath='{.status.nodeStatuses}'; oc get apiserver cluster -o yaml
  - text: Undo the change that the revision carried. The operator then rolls out a new one.
    risk: The API is down for a minute or two while its only server restarts.
  - text: Confirm that the operator is no longer Degraded.
    command: oc get clusteroperator kube-apiserver
sources:
  - https://github.com/openshift/library-go/tree/master/pkg/operator/staticpod/controller/staticpodfallback
tests:
  - name: the fallback is running
    expect: finding
    mentions: [Revision 12, waiting for kube-apiserver static pod to listen]
    cluster: { topology: SingleReplica }
    objects:
      - { kind: co, name: kube-apiserver, status: { conditions: [{ type: Degraded, status: "True", message:
          "StaticPodFallbackRevisionDegraded: a static pod kube-apiserver-sno was rolled back to revision 12 due to waiting for kube-apiserver static pod to listen on port 6443" }] } }
  - name: no fallback
    expect: healthy
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - { kind: kubeapiservers, name: cluster,
          status: { conditions: [{ type: StaticPodFallbackRevisionDegraded, status: "False" }] } }
