id: samples-import-failing
title: Sample images cannot be imported[[ because ${cause}]]
severity: info
explanation: >-
  The samples operator imports builder and database images from registry.redhat.io. A cluster that cannot reach it, or
  has no login for it, lacks only those samples. Older releases also mark the operator Degraded, which holds up updates.
summary: >-
  Imports fail[[ for ${streams}]].[[ The import of ${stream} says: ${detail}]][[ ${lack}.]]
match:
  - from: conditions
    kind: co
    name: openshift-samples
    type: Degraded
    status: "True"
    reason: FailedImageImports
    regex: [&streams 'for these imagestreams: *(?<streams>[^;]*[^; ])?', .]
    severity: warning
  - from: conditions
    kind: co
    name: openshift-samples
    type: Degraded
    status: "True"
    reason: ImagePullCredentialsNeeded
    severity: warning
    set: { cause: the operator has no pull secret for the registry, lack: "${error}" }
  - from: conditions
    kind: co
    name: openshift-samples
    reason: FailedImageImports
    regex: *streams
support:
  - from: objects
    kind: configs.samples.operator.openshift.io
    jq: &imports |
      condition("ImportImageErrorsExist") | select(.status == "True") | .message // ""
      | capture("<imagestream/(?<stream>[^>]+)>(Internal error occurred: )?(?<detail>[^<]+)")
      | . + {message: .detail}
    field: status.conditions
    regex: unauthorized|invalid username|may not have access
    set: { cause: the pull secret has no valid login for their registry }
  - from: objects
    kind: configs.samples.operator.openshift.io
    jq: *imports
    field: status.conditions
    regex: x509
    set: { cause: the registry's certificate is rejected }
  - from: objects
    kind: configs.samples.operator.openshift.io
    jq: *imports
    field: status.conditions
    regex: dial tcp|timeout|proxyconnect
    set: { cause: their registry cannot be reached }
  - { from: objects, kind: configs.samples.operator.openshift.io, jq: *imports, field: status.conditions }
affects: openshift-samples
remedy:
  - text: Read the import errors in the ImportImageErrorsExist condition.
    command: oc get configs.samples.operator.openshift.io cluster -o yaml
  - text: Open the path to the registry and check its entry in the pull secret, or set samplesRegistry to a mirror.
  - text: If nobody uses the samples, remove them.
    command: >-
      oc patch configs.samples.operator.openshift.io cluster --type=merge -p '{"spec":{"managementState":"Removed"}}'
    alternative: true
    effect: destroys
    risk: Deletes the sample image streams and templates in the openshift namespace; builds that use them fail.
  - text: Confirm that the operator reports no failed imports.
    command: oc describe clusteroperator openshift-samples
sources:
  - https://github.com/openshift/cluster-samples-operator/blob/main/pkg/util/util.go
tests:
  - name: imports fail and the operator stays healthy
    expect: finding
    severity: info
    mentions: ["ruby,php"]
    objects:
      - kind: co
        name: openshift-samples
        status: { conditions: [{ type: Progressing, status: "False", reason: FailedImageImports, message: "Samples installed at 4.16.0, with image import failures for these imagestreams: ruby,php; last import attempt 2025-01-15" }] }
  - name: an older release goes Degraded
    expect: finding
    severity: warning
    mentions: [ruby]
    objects:
      - kind: co
        name: openshift-samples
        status: { conditions: [{ type: Degraded, status: "True", reason: FailedImageImports, message: "Samples installed at 4.3.0, with image import failures for these imagestreams: ruby ; last import attempt 2020-02-01" }] }
  - name: the samples were removed on purpose
    expect: nothing
    objects:
      - kind: co
        name: openshift-samples
        status: { conditions: [{ type: Progressing, status: "False", reason: CurrentlyRemoved }] }
  - name: the operator's own resource has the registry's answer
    expect: finding
    mentions: [no valid login, "ruby says: unauthorized"]
    objects:
      - { kind: co, name: openshift-samples, status: { conditions: [{ type: Degraded, status: "True", reason: FailedImageImports, message: "Samples installed at 4.5.0, with image import failures for these imagestreams: ruby ; last import attempt 2020-08-01" }] } }
      - { kind: configs.samples.operator.openshift.io, name: cluster, status: { conditions: [{ type: ImportImageErrorsExist, status: "True", message: "<imagestream/ruby>Internal error occurred: unauthorized: authentication required<imagestream/ruby>" }] } }
