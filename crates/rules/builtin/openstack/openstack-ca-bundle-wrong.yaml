id: openstack-ca-bundle-wrong
title: The OpenStack certificate is not trusted, because the configured CA bundle does not cover it
severity: critical
layer: infrastructure
explanation: >-
  The ConfigMap cloud-provider-config has a ca-bundle.pem, but Keystone's certificate does not chain to it: the cloud's CA
  was replaced, or an intermediate is missing.
summary: >-
  Login to the OpenStack identity service (Keystone) fails in ${where}[[: ${error}]]. The ConfigMap
  openshift-config/cloud-provider-config has a ca-bundle.pem, so that bundle is wrong or incomplete.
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
require:
  - from: objects
    kind: configmaps
    namespace: openshift-config
    name: cloud-provider-config
    jq: '(.data["ca-bundle.pem"] // "") | test("\\S")'
    needed: true
explains:
  - { rule: registry-storage-error, on: operator }
  - { rule: machine-failed, on: operator }
remedy:
  - text: >-
      See which CA issued the identity endpoint's certificate, and get that CA's chain from the cloud's administrator.
    command: curl -sSvk ${endpoint} 2>&1 | grep -i issuer
    effect: reads
  - text: >-
      Append the chain, in PEM form, to the existing ca-bundle.pem. Keep its certificates, and leave the key config as
      it is. The operator retries by itself.
    command: oc edit configmap cloud-provider-config -n openshift-config
    risk: Other components read this ConfigMap, and a change may restart nodes one at a time.
  - text: Confirm that the registry becomes available. For new installs, set cacert in clouds.yaml.
    command: oc get clusteroperator image-registry
sources:
  - https://github.com/openshift/cluster-image-registry-operator/blob/main/pkg/storage/swift/swift.go
tests:
  - name: the error, with a bundle
    expect: finding
    mentions: to the existing ca-bundle.pem
    cluster: { platform: OpenStack }
    objects:
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { ca-bundle.pem: a chain } }
    logs:
      - { namespace: openshift-image-registry, lines: ['error connecting to OpenStack: failed to authenticate against OpenStack: Post "https://keystone.example.com/v3/auth/tokens": tls: failed to verify certificate: x509: certificate signed by unknown authority'] }
  - name: a blank bundle is a missing one
    expect: nothing
    cluster: { platform: OpenStack }
    objects:
      - { kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }
      - { kind: cm, name: cloud-provider-config, namespace: openshift-config, data: { ca-bundle.pem: " " } }
    logs:
      - { namespace: openshift-image-registry, lines: ['unable to sync: Failed to authenticate provider client: Post https://keystone.example.com:13000/v3/auth/tokens: x509: certificate signed by unknown authority, requeuing'] }
