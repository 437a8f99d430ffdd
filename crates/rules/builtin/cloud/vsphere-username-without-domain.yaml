id: vsphere-username-without-domain
title: The vCenter user name has no domain, so the CSI driver finds no datastore to use
severity: warning
layer: infrastructure
explanation: >-
  vCenter accepts a login without a domain, but the CSI driver's check of that user's privileges on each datastore then
  finds none. Volumes cannot be created, although everything else works.
summary: "The user name for ${vcenter} is without its domain, and provisioning fails: ${refusal}"
when: { platform: VSphere }
match:
  - from: logs
    namespace: openshift-cluster-storage-operator
    contains: is without domain, please consider
    regex: 'username for (?<vcenter>\S+) is without'
    # The problem detector runs only a few times a day.
    ignore_excuses: [old, install, rollout]
    pasted: false
    require:
      - { from: events, reason: ProvisioningFailed, regex: '(?<refusal>failed to create volume.*datastore.*)', needed: true }
affects: [cloud-api]
remedy:
  - text: Write the user name as user@domain in the root credentials. The operators copy it from there.
    command: oc edit secret -n kube-system vsphere-creds
    risk: A mistake there cuts off the Machine API and storage alike. The CSI driver's pods restart.
  - { text: Confirm that the claims are bound., command: oc get pvc -A }
references:
  - https://github.com/openshift/openshift-docs/issues/53531
tests:
  - name: no volume can be made
    expect: finding
    mentions: [vcenter.example.com, user@domain]
    cluster: { platform: VSphere }
    objects:
      - { kind: Event, namespace: shop, reason: ProvisioningFailed,
          involvedObject: { kind: PersistentVolumeClaim, namespace: shop, name: data },
          message: "failed to create volume. Error: ServerFaultCode: A specified parameter was not correct: createSpecs.datastores" }
    logs: &log
      - { namespace: openshift-cluster-storage-operator, container: vsphere-problem-detector-operator, age: 7h,
          lines: ["vCenter username for vcenter.example.com is without domain, please consider using username with full domain name"] }
  - name: it does no harm
    expect: nothing
    cluster: { platform: VSphere }
    objects: [{ kind: Event, namespace: openshift-cluster-storage-operator, reason: Started, type: Normal }]
    logs: *log
