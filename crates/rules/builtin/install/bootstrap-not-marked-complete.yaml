id: bootstrap-not-marked-complete
title: The API services stay off because the bootstrap was never marked complete
severity: critical
layer: control-plane
explanation: >-
  The bootstrap node's last act is to write the ConfigMap kube-system/bootstrap with the status "complete". Newer
  operators register the OpenShift and OAuth APIs only once it exists, so a cluster that lacks it can run for a long time
  and then fail in an update.
summary: >-
  ${name:list} ${name:reports/report} PreconditionNotReady, and there is no ConfigMap kube-system/bootstrap with the
  status "complete".
when: { phase: [updating, settled], topology: [HighlyAvailable, SingleReplica] }
match:
  - from: conditions
    kind: co
    name: [openshift-apiserver, authentication]
    type: Available
    status: "False"
    contains: "APIServicesAvailable: PreconditionNotReady"
    older_than: 10m
    pasted: false
unless:
  - { from: objects, kind: cm, namespace: kube-system, name: bootstrap, jq: '.data.status == "complete"', needed: true }
remedy:
  - text: Check that the bootstrap machine is gone and that etcd has no member named etcd-bootstrap.
    command: >-
      oc -n openshift-etcd exec -c etcdctl "$(oc -n openshift-etcd get pod -l app=etcd -o name | head -1)" -- etcdctl
      member list
    effect: reads
  - text: If so, write the marker. This command creates the ConfigMap, or sets its status if it exists.
    command: >-
      oc -n kube-system create configmap bootstrap --from-literal=status=complete --dry-run=client -o yaml | oc apply -f
      -
    unless: installing
    risk: The etcd operator then removes the bootstrap member if there still is one, so never do this during an install.
  - { text: Confirm that the operators become Available., command: oc get co openshift-apiserver authentication }
references:
  - https://github.com/okd-project/okd/issues/2036
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/apiserver/controller/apiservice/apigroup.go
tests:
  - name: the marker is absent
    expect: finding
    mentions: [openshift-apiserver reports, kube-system/bootstrap]
    objects:
      - &co { kind: co, name: openshift-apiserver, status: { conditions: [{ type: Available, status: "False",
          message: "APIServicesAvailable: PreconditionNotReady" }] } }
      - { kind: cm, namespace: kube-system, name: root-ca }
  - name: the marker is there, so it is endpoints that are missing
    expect: nothing
    objects: [*co, { kind: cm, namespace: kube-system, name: bootstrap, data: { status: complete } }]
  - { name: kube-system was not collected, expect: skipped, objects: [*co] }
