id: olm-csv-failed
title: "Operator ${csv} is not running[[: ${cause}]]"
severity: warning
role: wrapper
explanation: >-
  A ClusterServiceVersion reaches Succeeded when the CRDs, service accounts and permissions that it needs exist and its
  Deployments are available. In any other phase the operator is not at work, and OLM will not update it.
summary: >-
  ClusterServiceVersion ${csv}[[ in ${namespace}]] is ${phase}[[ (${why})]][[: ${error}]].[[ Not satisfied: ${unmet}.]]
match:
  # OLM cycles a broken operator through Failed, Pending and Installing, so its age counts from the last success.
  - from: objects
    view: add-ons
    kind: csv
    without_words: olm.copiedFrom
    jq: |
      select(.phase // "" | test("Failed|Pending|Install"))
      | select(.reason // "" | test("Copied|OperatorGroup|NoTargetNamespaces") | not)
      | {csv: .name, phase, why: .reason, message: (.message // .phase), unmet, since}
    field: status.message
    older_than: 10m
  - from: messages
    kind: co
    contains: observed in phase
    regex: 'ClusterServiceVersion (?<namespace>[\w-]+)/(?<csv>\S+) observed in phase (?<phase>\w+)'
    older_than: 10m
group_by: [namespace, csv]
variants:
  - regex: 'operator is not upgradeable'
    set: { cause: the old version forbids the update }
    remedy: [{ text: Read what it waits for., command: "oc get operatorconditions -n ${namespace} -o yaml" }]
  - regex: requirements
    set: { cause: a requirement is missing }
    remedy:
      - text: Read status.requirementStatus. The InstallPlan should have created these objects, so check it too.
        command: oc get csv ${csv} -n ${namespace} -o jsonpath='{.status.requirementStatus}'
  - regex: 'install timeout|waiting for deployment|deployment \S+ not ready'
    set: { cause: its Deployment is not available }
    remedy: [{ text: See why its pods are not ready., command: "oc get deployments,pods -n ${namespace}" }]
remedy:
  - text: Read its history and Events. OLM retries by itself once the cause is gone.
    command: oc describe csv ${csv} -n ${namespace}
  - text: Confirm that the phase is Succeeded.
    command: oc get csv ${csv} -n ${namespace}
sources:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
tests:
  - name: it keeps being reinstalled
    expect: finding
    mentions: [widgets.v1, Deployment is not available]
    objects:
      - kind: csv
        namespace: shop
        name: widgets.v1
        status:
          phase: Installing
          reason: InstallWaiting
          message: "installing: waiting for deployment widgets to become ready"
          lastTransitionTime: 1m ago
          conditions:
            - { phase: Succeeded, lastTransitionTime: 9h ago }
            - { phase: Failed, lastTransitionTime: 1h ago }
            - { phase: Installing, lastTransitionTime: 1m ago }
  - name: its pod moved a minute ago
    expect: nothing
    objects:
      - kind: csv
        namespace: shop
        name: widgets.v1
        status:
          phase: Failed
          reason: ComponentUnhealthy
          conditions: [{ phase: Succeeded, lastTransitionTime: 9h ago }, { phase: Failed, lastTransitionTime: 1m ago }]
  - name: a copy in another namespace
    expect: healthy
    objects: [{ kind: csv, namespace: shop, name: widgets.v1, status: { phase: Pending, reason: Copied } }]
