id: openstack-ca-bundle-missing
title: The OpenStack certificate is not trusted${proof|, probably} because no CA bundle is configured
severity: critical
layer: infrastructure
explanation: >-
  Components trust the OpenStack API through ca-bundle.pem in the ConfigMap cloud-provider-config, which the installer
  writes only if clouds.yaml has cacert. Without it, a privately signed Keystone cannot be reached, and the image registry
  operator fails before it reports any status. With a publicly trusted endpoint the key is rightly absent.
summary: >-
  [[Login to the OpenStack identity service (Keystone) fails in ${where}: ${error}. ]][[${hint} ]]${fact|Whether
  openshift-config/cloud-provider-config has the key ca-bundle.pem is unconfirmed, because it was not collected.}
when: { platform: OpenStack }
match:
  - from: logs
    namespace: [openshift-image-registry, openshift-machine-api, openshift-cluster-csi-drivers, openshift-cloud-controller-manager]
    contains: certificate signed by unknown authority
    regex: &keystone
      - '(?<endpoint>https://[^/\s"]+)\S*/auth/tokens'
      - 'failed to authenticate (provider client|against OpenStack)|Swift authentication failed'
  - from: messages
    contains: certificate signed by unknown authority
    regex: *keystone
  # Retries can be far apart, or have stopped. While the registry is still down, an old error still counts.
  - from: logs
    namespace: openshift-image-registry
    contains: certificate signed by unknown authority
    regex: *keystone
    ignore_excuses: [old, install]
    require:
      - from: objects
        kind: co
        name: image-registry
        jq: 'condition("Available").status != "True"'
        needed: true
  - from: objects
    kind: configmaps
    namespace: openshift-config
    name: cloud-provider-config
    jq: '(.data.config // "") | test("ca-file *=.*ca-bundle")'
    severity: warning
    confidence: medium
    set: { hint: "The cloud configuration has a ca-file line that points at the bundle." }
  - from: objects
    kind: co
    name: image-registry
    jq: 'select((.status.conditions // []) == [] and (.metadata.creationTimestamp | older_than("20m")))'
    confidence: low
    set:
      hint: The image registry operator has never reported a status, as happens when it cannot log in to OpenStack. Its log was not collected; run oc adm inspect ns/openshift-image-registry to confirm this.
    require: [{ from: objects, kind: infrastructure, needed: true }, { from: objects, kind: cm, namespace: openshift-config, name: cloud-provider-config, needed: true }]
    unless: [{ from: code, same: operator }]
unless:
  - from: objects
    kind: configmaps
    namespace: openshift-config
    name: cloud-provider-config
    jq: '(.data["ca-bundle.pem"] // "") | test("\\S")'
support:
  - from: objects
    kind: configmaps
    namespace: openshift-config
    name: cloud-provider-config
    set:
      proof: ","
      fact: The ConfigMap openshift-config/cloud-provider-config has no ca-bundle.pem, so the CA that signed the endpoint's certificate is not trusted.
explains:
  - { rule: registry-storage-error, on: operator }
  - { rule: machine-failed, on: operator }
remedy:
  - text: >-
      See which CA issued the identity endpoint's certificate, and get that CA's chain from the cloud's administrator.
    command: curl -sSvk ${endpoint} 2>&1 | grep -i issuer
    effect: reads
  - text: >-
      Put the chain, in PEM form, under the key ca-bundle.pem, after any certificates that are there. Leave the key
      config as it is. The operator retries by itself.
    command: oc edit configmap cloud-provider-config -n openshift-config
    risk: Other components read this ConfigMap, and a change may restart nodes one at a time.
  - text: Confirm that the registry becomes available. For new installs, set cacert in clouds.yaml.
    command: oc get clusteroperator image-registry
sources:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/swift/swift.go
tests:
  - name: the error, and no bundle
    expect: finding
    mentions: [keystone.example.com, has no ca-bundle.pem]
    cluster: { platform: OpenStack }
    objects:
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { config: "[Global]" } }
    logs:
      - { namespace: openshift-image-registry, lines: ['unable to sync: Failed to authenticate provider client: Post https://keystone.example.com:13000/v3/auth/tokens: x509: certificate signed by unknown authority, requeuing'] }
  - name: a blank registry operator whose log is missing is a lead
    expect: finding
    mentions: was not collected
    cluster: { platform: OpenStack }
    objects:
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { config: "[Global]" } }
      - { kind: co, name: image-registry }
  - name: no bundle, and no error
    expect: healthy
    cluster: { platform: OpenStack }
    objects:
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { config: "[Global]" } }
    logs:
      - { namespace: openshift-image-registry, lines: ['unable to sync: config.imageregistry.operator.openshift.io "cluster" not found'] }
  - name: Keystone rejects the password
    expect: nothing
    cluster: { platform: OpenStack }
    objects:
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { config: "[Global]" } }
    logs:
      - { namespace: openshift-image-registry, lines: ['Failed to authenticate provider client: Authentication failed'] }
  - name: a bundle is there
    expect: nothing
    cluster: { platform: OpenStack }
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { ca-bundle.pem: a chain } }
    logs:
      - { namespace: openshift-image-registry, lines: ['unable to sync: Failed to authenticate provider client: Post https://keystone.example.com:13000/v3/auth/tokens: x509: certificate signed by unknown authority, requeuing'] }
