id: bmh-error
title: A bare metal host ${cause}
severity: warning
layer: infrastructure
explanation: >-
  The bare metal operator registers a host through its management controller (BMC), boots an agent to inspect it, and
  writes the OS to its disk. A host that fails one of these steps cannot become a node.
summary: >-
  BareMetalHost ${host}[[ (BMC ${bmc})]] is in state ${state|unknown} with ${failure|an error}: ${detail|no message is recorded}
match:
  - from: objects
    view: hosts
    jq: |
      select(.has_error and (.state | IN("provisioned", "externally provisioned") | not))
      | {host, machine, bmc, secret, state, failure, detail, message: "\(.failure // ""): \(.detail // "")"}
    field: status.errorMessage
group_by: host
variants:
  - regex: '^(registration|power management) error'
    set: { cause: cannot be controlled through its BMC }
    remedy:
      - text: >-
          Check the BMC address and driver, the account in Secret ${secret}, and that the control plane nodes can reach
          the BMC. A self-signed BMC certificate needs spec.bmc.disableCertificateVerification.
        effect: reads
  - regex: '^inspection error'
    set: { cause: failed inspection }
    remedy:
      - text: >-
          Watch the host's console while it boots the agent. Check bootMACAddress, the boot mode, DHCP or the static
          network data, and that the host and its BMC can reach the control plane nodes.
        effect: reads
  - regex: root device|no suitable device
    set: { cause: has no disk that fits its root device hints }
    remedy:
      - text: Compare spec.rootDeviceHints with the disks in status.hardware.storage.
        effect: reads
  - regex: 'Writing image to device (?<device>/dev/\S+) failed'
    set: { cause: cannot write its image to its disk }
    remedy:
      - text: >-
          Check in status.hardware.storage that ${device} is a real disk and not an empty card reader or virtual drive.
          Name the right one in spec.rootDeviceHints, by serial number or WWN.
        risk: The disk that the hints name is erased.
        effect: destroys
  - set: { cause: could not be provisioned }
affects: [machines]
remedy:
  - text: Read the host's events.
    command: oc -n ${namespace} describe baremetalhost ${host}
  - text: Correct the host or its definition. The operator retries by itself, at growing intervals.
    risk: A retry reboots the host and may erase its disks.
    effect: destroys
  - text: Confirm that the error column is empty and that the state advances.
    command: oc -n ${namespace} get baremetalhost ${host}
references:
  - https://github.com/metal3-io/baremetal-operator/blob/main/docs/baremetalhost-states.md
tests:
  - name: the BMC refuses the account
    expect: finding
    mentions: [rack1-u4, through its BMC, HTTP 401]
    objects:
      - { kind: bmh, namespace: openshift-machine-api, name: rack1-u4, status: { errorType: registration error, errorMessage: "Failed to get power state: HTTP 401", provisioning: { state: registering } } }
  - name: an unmanaged host
    expect: healthy
    objects:
      - { kind: bmh, namespace: openshift-machine-api, name: rack1-u4, status: { operationalStatus: discovered, errorMessage: "", provisioning: { state: unmanaged } } }
  - name: the root device is not a disk
    expect: finding
    mentions: [cannot write its image, /dev/sdb is a real disk, rootDeviceHints]
    objects:
      - { kind: bmh, namespace: openshift-machine-api, name: worker-3, status: { operationalStatus: error,
          errorMessage: "Writing image to device /dev/sdb failed with exit code 1" } }
