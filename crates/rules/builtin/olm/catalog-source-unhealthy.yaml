id: catalog-source-unhealthy
title: Operator catalog ${catalog} is not serving
severity: warning
role: wrapper
explanation: >-
  Each CatalogSource runs a pod that serves its index. While one catalog that a namespace can see is down, no operator
  there can be installed or updated, whichever catalog it comes from. Operators that already run are not affected.
summary: >-
  OLM cannot read CatalogSource ${catalog}[[ in ${namespace}]][[; its state is ${state}]].[[ It serves
  ${index}.]][[ Pod ${pod} is not ready.]][[ ${detail}]][[ It blocks Subscription ${blocked:list}.]][[ The pod is in
  ${held_in}: ${held_by}]]
match:
  - from: objects
    kind: catalogsources
    jq: >-
      {catalog: .metadata.name, index: .spec.image, state: .status.connectionState.lastObservedState,
       detail: .status.message}
      | select(.state == "TRANSIENT_FAILURE" or (.state != "READY" and .detail != null))
    field: status
    older_than: 10m
    # The state has no age of its own, and is normal while a pod that was just replaced loads its index.
    unless:
      - from: objects
        kind: pods
        words: olm.catalogSource
        jq: >-
          select(.status.phase != "Failed" and (.metadata.creationTimestamp | within("5m"))
            and all(containers;
              .restartCount == 0 and (.state.waiting.reason // "" | test("Image") | not)))
          | {catalog: .metadata.labels["olm.catalogSource"]}
        same: [namespace, catalog]
    support:
      - from: objects
        kind: pods
        words: olm.catalogSource
        jq: >-
          select(condition("Ready").status != "True")
          | {catalog: .metadata.labels["olm.catalogSource"], pod: .metadata.name}
        field: status.containerStatuses
        same: [namespace, catalog]
      - &blocked
        from: conditions
        kind: subscriptions
        type: ResolutionFailed
        status: "True"
        regex: '(?:using catalogsource [\w-]+/|(?:using|from) catalog |cache from source )(?<catalog>[\w.-]+)'
        set: { blocked: "${namespace}/${name}" }
        same: catalog
  - from: messages
    contains: [error using catalog, failed to populate resolver cache]
    regex: &source
      - 'error using catalogsource (?<namespace>[\w-]+)/(?<catalog>[\w.-]+)'
      - 'error using catalog (?<catalog>[\w.-]+) \(in namespace (?<namespace>[\w-]+)\)'
      - 'resolver cache from source (?<catalog>[\w.-]+)/(?<namespace>[\w-]+)'
    only_without: catalogsources
  # A catalog can be READY and still fail to list its bundles. A Subscription keeps that error after a recovery, so
  # only the log shows that it goes on.
  - from: logs
    namespace: openshift-operator-lifecycle-manager
    container: catalog-operator
    contains: &unread [error using catalog, failed to populate resolver cache]
    regex:
      - 'error using catalogsource (?<namespace>[\w-]+)/(?<catalog>[\w.-]+): (?<fault>[^"]+)'
      - 'error using catalog (?<catalog>[\w.-]+) \(in namespace (?<namespace>[\w-]+)\): (?<fault>[^"]+)'
      - 'resolver cache from source (?<catalog>[\w.-]+)/(?<namespace>[\w-]+): (?<fault>[^"]+)'
    min_count: 3
    older_than: 10m
    pasted: false
    set: { detail: "The resolver keeps failing on it: ${fault}." }
    require:
      - *blocked
      - { from: logs, namespace: openshift-operator-lifecycle-manager, container: catalog-operator, contains: *unread,
          regex: *source, within: 5m, same: catalog }
group_by: catalog
support:
  - from: objects
    kind: catalogsources
    namespace: openshift-marketplace
    name: [redhat-operators, certified-operators, community-operators, redhat-marketplace]
    jq: 'select(.spec.image // "" | startswith("registry.redhat.io/")) | {catalog: .metadata.name, is_default: true}'
    field: spec.image
    same: catalog
  - from: containers
    reason: ["*BackOff", "*Err*"]
    set: { held_pod: "${namespace}/${pod}", held_in: "${reason}", held_by: "${complaint}" }
    same: [namespace, pod]
remedy:
  - text: See why the catalog's pod is not ready.
    command: oc describe pods -n ${namespace} -l olm.catalogSource=${catalog}
  - text: >-
      If listing its bundles times out, the index may be too large for its pod. Prune the index, or remove the catalog.
    if: fault
    risk: Operators subscribed to a removed catalog get no updates.
  - text: This is a default catalog. If the cluster is disconnected, turn the defaults off and use mirrored ones.
    command: oc patch operatorhub cluster --type=merge -p '{"spec":{"disableAllDefaultSources":true}}'
    if: is_default
    risk: Removes every default catalog. Operators subscribed to them get no updates until moved to another.
  - text: Confirm that the state is READY.
    command: >-
      oc get catalogsource ${catalog} -n ${namespace} -o jsonpath='{.status.connectionState.lastObservedState}'
sources:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/registry/resolver/cache/cache.go
tests:
  - name: the catalog does not answer
    expect: finding
    mentions: [partners, TRANSIENT_FAILURE, blocks Subscription shop/widgets]
    objects:
      - kind: sub
        namespace: shop
        name: widgets
        status: { conditions: [{ type: ResolutionFailed, status: "True", message: "failed to populate resolver cache from source partners/openshift-marketplace: failed to list bundles" }] }
      - &down { kind: catsrc, namespace: openshift-marketplace, name: partners, status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } } }
  - name: its pod was replaced a minute ago
    expect: nothing
    objects:
      - *down
      - kind: Pod
        namespace: openshift-marketplace
        name: partners-x7k2p
        metadata: { creationTimestamp: 1m ago, labels: { olm.catalogSource: partners } }
        status: { phase: Running, containerStatuses: [{ name: registry-server, restartCount: 0, state: { running: {} } }] }
  - name: a ready catalog
    expect: healthy
    objects:
      - { kind: catsrc, namespace: openshift-marketplace, name: partners, status: { connectionState: { lastObservedState: READY } } }
  - name: the crash of the catalog pod is quoted
    expect: finding
    mentions: ["cache requires rebuild"]
    objects:
      - { kind: catalogsource, namespace: openshift-marketplace, name: mirror,
          status: { connectionState: { lastObservedState: TRANSIENT_FAILURE } } }
      - kind: Pod
        namespace: openshift-marketplace
        name: mirror-x7k2p
        metadata: { labels: { olm.catalogSource: mirror } }
        spec: { nodeName: worker-0 }
        status:
          containerStatuses:
            - name: registry-server
              state: { waiting: { reason: CrashLoopBackOff } }
              lastState: { terminated: { exitCode: 1, finishedAt: 2m ago, message: "cache requires rebuild" } }
  - name: a ready catalog keeps failing to list its bundles
    expect: finding
    mentions: [partners, DeadlineExceeded, shop/widgets]
    objects: &ready
      - { kind: catsrc, namespace: openshift-marketplace, name: partners, status: { connectionState: { lastObservedState: READY } } }
      - { kind: sub, namespace: shop, name: widgets, status: { conditions: [{ type: ResolutionFailed, status: "True",
          message: &error "error using catalogsource openshift-marketplace/partners: error encountered while listing bundles: rpc error: code = DeadlineExceeded" }] } }
    logs: [{ namespace: openshift-operator-lifecycle-manager, container: catalog-operator, repeat: 150, lines: [*error] }]
  - name: it failed while its pod was replaced
    expect: healthy
    objects: *ready
    logs: [{ namespace: openshift-operator-lifecycle-manager, container: catalog-operator, repeat: 9, age: 15m, lines: [*error] }]
