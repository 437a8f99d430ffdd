id: release-signature-unverified
title: The update[[ to ${target}]] cannot begin because ${cause}
severity: warning
explanation: >-
  The cluster applies only a release whose digest is signed by a key it trusts. It looks for the signature in labelled
  ConfigMaps and then on the internet, so a disconnected cluster needs the ConfigMap that the mirroring tool wrote.
summary: >-
  The cluster version operator could not verify the signature of ${image|the requested release}[[: ${detail}]].
match:
  - from: messages
    kind: cv
    contains: The update cannot be verified
    regex: 'cannot be verified: (?<detail>.*?)(?: // |\n|$)'
  - from: messages
    kind: cv
    contains: the image may not be safe to use
    confidence: medium
support:
  - from: objects
    kind: cv
    jq: '.spec.desiredUpdate | values | {target: .version, image} | with_entries(select(.value and .value != ""))'
variants:
  - regex: not accessed via digest
    set: { cause: it was requested by tag and not by digest, by_tag: "yes" }
    remedy:
      - text: Look up the digest of the release.
        command: oc adm release info ${image} -o jsonpath='{.digest}'
      - text: Request the release by that digest.
        command: oc adm upgrade --allow-explicit-upgrade --to-image <repository>@<digest>
        effect: destroys
        risk: Begins the update, which cannot be rolled back, without checking that it is a recommended one.
  - set: { cause: the release has no trusted signature }
remedy:
  - text: See which signatures the cluster holds. A connected cluster needs none, but must reach mirror.openshift.com.
    command: oc -n openshift-config-managed get configmaps -l release.openshift.io/verification-signatures
    unless: by_tag
  - text: >-
      On a disconnected cluster, apply the signature ConfigMap that oc-mirror or oc adm release mirror wrote for this
      release. Do not use --force, which also skips every other safety check.
    command: oc apply -f <signature-configmap-file>
    unless: by_tag
    effect: destroys
    risk: The requested update begins once the signature is found, and cannot be rolled back.
  - text: >-
      If the signature is there or the store is reachable, the release is unsigned or signed by a key that this version
      does not hold. Compare with the keys here, and look in the release notes for a version to update through.
    command: oc -n openshift-config-managed get configmap release-verification -o yaml
    unless: by_tag
  - text: Confirm that the update is progressing.
    command: oc adm upgrade
    effect: reads
sources:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/cvo/updatepayload.go
  - https://github.com/openshift/library-go/blob/master/pkg/verify/store/configmap/configmap.go
tests:
  - name: no signature on a disconnected cluster
    expect: finding
    mentions: [to 4.16.9, no trusted signature, against keyrings, signed by a key]
    objects:
      - { kind: cv, name: version, spec: { desiredUpdate: { version: 4.16.9 } }, status: { conditions: [
          { type: ReleaseAccepted, status: "False", reason: RetrievePayload, message:
            'Retrieving payload failed version="4.16.9" image="quay.io/r@sha256:1" failure=The update cannot be verified: unable to verify sha256:1 against keyrings: verifier-public-key-redhat' }] } }
  - name: a tag, in the Failing condition of old releases
    expect: finding
    mentions: by tag
    omits: oc apply
    objects:
      - { kind: cv, name: version, status: { conditions: [{ type: Failing, status: "True", message:
          "The update cannot be verified: release images that are not accessed via digest cannot be verified" }] } }
  - name: the update was forced
    expect: nothing
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - { kind: cv, name: version, status: { conditions: [{ type: ReleaseAccepted, status: "True", message:
          "Target release cannot be verified, but continuing anyway because the update was forced" }] } }
