id: recent-change
title: ${headline}
severity: warning
explanation: >-
  An object that the failing component depends on was changed just before the failure. Changes are found in
  `managedFields`, creation times and operators' Events, and by comparing two ReplicaSets, revisions or rendered
  MachineConfigs. A change is the likely cause if the errors point to it too. Otherwise it is only a suspect.
summary: >-
  ${detail}[[ The error: ${error}.]][[ ${field|That object} ${does}.]][[ The result: ${symptom}.]][[ ${doubt}]]
match:
  - from: trace
variants:
  - case: likely
    set:
      headline: "Likely cause: ${culprit} was ${verb}"
      detail: &detail >-
        ${culprit} was ${verb}[[ (${focus})]][[ (${field})]][[ at ${changed_at}]][[ by ${changed_by}]][[, and
        holds ${value}]].
    remedy: &undo
      - &save
        text: Keep a copy of ${culprit} as it is now.
        command: oc get ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]] -o yaml > before.yaml
      - text: Correct ${field|it}, or put back what it was before.
        command: oc edit ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]]
        risk: ${disturbs|Whatever relies on the present value is affected.}
      - text: To undo it, remove ${field}, which brings the default back.
        command: >-
          oc patch ${culprit_resource} ${culprit_name}[[ -n ${culprit_namespace}]] --type=json -p
          '[{"op":"remove","path":"${pointer}"}]'
        if: pointer
        alternative: true
        risk: ${disturbs|Whatever the setting was made for stops working.}
  - case: suspect
    set:
      headline: "Suspect: ${culprit} was just ${verb}"
      detail: *detail
      doubt: It is a suspect only because it changed at that time and the failing component depends on it.
    remedy: *undo
  - case: rollout
    set:
      headline: "Likely cause: ${culprit} was changed"
      detail: "${culprit} was rolled out[[ at ${changed_at}]][[ by ${changed_by}]]. In its pod template ${difference}."
    remedy:
      - text: Compare the last two revisions.
        command: oc rollout history deployment ${culprit_name} -n ${culprit_namespace}
      - text: Correct ${focus} in the template.
        command: oc edit deployment ${culprit_name} -n ${culprit_namespace}
        risk: The pods restart.
      - text: Go back to the revision before.
        command: oc rollout undo deployment ${culprit_name} -n ${culprit_namespace}
        alternative: true
        risk: The pods restart. Whatever applied the change may apply it again.
remedy:
  - text: Collect a new must-gather, and confirm that the findings under this one have gone.
    effect: reads
sources:
  - https://github.com/openshift/api/blob/master/vendor/k8s.io/apimachinery/pkg/apis/meta/v1/types.go
tests:
  - name: the error speaks of the field that was edited
    expect: finding
    mentions: ["APIServer cluster was changed (spec.tlsSecurityProfile)", by kubectl-edit, Likely cause, /spec/tlsSecurityProfile]
    objects:
      - &degraded
        kind: co
        name: etcd
        status: { conditions: [{ type: Degraded, status: "True", message: no usable cipher is left }] }
      - kind: apiservers.config.openshift.io
        name: cluster
        metadata:
          managedFields: [{ manager: kubectl-edit, time: 125m ago, fieldsV1: { "f:spec": { "f:tlsSecurityProfile": {} } } }]
        spec: { tlsSecurityProfile: { type: Modern } }
  - name: a list is not removed whole, since its other entries may be in use
    expect: finding
    mentions: [Ingress cluster was changed (spec.componentRoutes), oc edit]
    omits: /spec/componentRoutes
    objects:
      - kind: co
        name: console
        status: { conditions: [{ type: Degraded, status: "True", message: the custom host name is taken }] }
      - kind: ingresses.config.openshift.io
        name: cluster
        metadata:
          managedFields: [{ manager: kubectl-edit, time: 125m ago, fieldsV1: { "f:spec": { "f:componentRoutes": {} } } }]
        spec: { componentRoutes: [{ name: console, hostname: a.example.com }, { name: oauth-openshift, hostname: b.example.com }] }
  - name: a change that is only close in time is a suspect
    expect: finding
    mentions: [MachineConfig 99-tuning was just created, suspect, nosmt]
    objects:
      - kind: Node
        name: worker-0
        status: { conditions: [{ type: Ready, status: Unknown, message: Kubelet stopped posting node status. }] }
      - { kind: MachineConfig, name: 99-tuning, metadata: { creationTimestamp: 130m ago }, spec: { kernelArguments: [nosmt] } }
  - name: a new pod template
    expect: finding
    mentions: ["containers[web].args", "went from --port=80 to --prot=80", rollout undo]
    objects:
      - { kind: Deployment, name: web, namespace: shop, spec: { replicas: 1 }, status: { unavailableReplicas: 1 } }
      - kind: ReplicaSet
        name: web-5d9c7b6f4
        namespace: shop
        metadata: { ownerReferences: &owner [{ kind: Deployment, name: web }] }
        spec: { template: { spec: { containers: [{ name: web, args: [--port=80] }] } } }
      - kind: ReplicaSet
        name: web-7c8f9d5b6
        namespace: shop
        metadata: { ownerReferences: *owner, creationTimestamp: 41m ago }
        spec: { template: { spec: { containers: [{ name: web, args: [--prot=80] }] } } }
      - kind: Pod
        name: web-7c8f9d5b6-x2x7k
        namespace: shop
        metadata: { ownerReferences: [{ kind: ReplicaSet, name: web-7c8f9d5b6 }], creationTimestamp: 41m ago }
        status:
          containerStatuses:
            - name: web
              restartCount: 9
              state: { waiting: { reason: CrashLoopBackOff, message: back-off } }
              lastState: { terminated: { exitCode: 2, message: "unknown flag: --prot" } }
  - name: a change to something else
    expect: nothing
    objects:
      - *degraded
      - kind: images.config.openshift.io
        name: cluster
        metadata:
          managedFields: [{ manager: kubectl-edit, time: 125m ago, fieldsV1: { "f:spec": { "f:registrySources": {} } } }]
        spec: { registrySources: { blockedRegistries: [docker.io] } }
