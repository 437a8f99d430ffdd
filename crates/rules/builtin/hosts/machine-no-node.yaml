id: machine-no-node
title: ${machine:count} ${machine:Machine/Machines} ${machine:has/have} an instance but never joined as a node
severity: warning
layer: node
role: wrapper
explanation: >-
  A new instance fetches its Ignition config from api-int on port 22623, pulls its OS image, reboots, and asks for a
  client certificate. A Machine that stays Provisioned is stuck at one of these steps. If a certificate request is
  pending, only the approval is missing. If there is none, the kubelet never reached the API.
summary: >-
  ${machine:list}[[ of MachineSet ${machineset:list}]] ${machine:has/have} no Node[[ after ${age}]][[; the
  provider reports the instance as ${state}]].[[ Client certificate request ${csr} is waiting for approval.]]
match:
  - from: objects
    view: machines
    jq: &waiting |
      select(.is_provisioned and .node == null and .deleted == null)
      | {machine, namesake: .machine, machineset, state}
    field: status.phase
    older_than: 25m
    # Physical hosts take much longer to boot.
    unless: [{ from: objects, kind: bmh, jq: '{machine: .spec.consumerRef.name} | select(.machine)', same: machine }]
    confidence: high
  - { from: objects, view: machines, jq: *waiting, field: status.phase, older_than: 1h }
  - { from: alerts, name: MachineWithoutValidNode, set: { machine: "${label_name}" }, only_without: machines }
# A Node of the same name has joined, and machine-not-linked covers that.
unless:
  - { from: objects, kind: nodes, set: { namesake: "${name}" }, same: namesake }
support:
  - from: objects
    kind: csr
    words: node-bootstrapper
    jq: 'select((.status.conditions // [] | length) == 0) | {csr: .metadata.name}'
    field: spec.username
affects: [machines]
remedy:
  - text: Read what the approver says of its certificate requests, if any have come since the collection.
    command: oc get csr; oc -n openshift-cluster-machine-approver logs deploy/machine-approver -c machine-approver-controller --tail=50
  - text: >-
      If there are none, read the instance's console log. Repeated GET errors for port 22623 point to DNS, the load
      balancer or a firewall; x509 errors to an outdated user-data Secret; an unsupported config version to an old boot
      image; pull errors to the registry, proxy or pull secret.
    effect: reads
  - text: After the fix, delete a worker Machine so that its MachineSet makes a new one.
    command: oc -n openshift-machine-api delete machines.machine.openshift.io ${machine:all}
    risk: Destroys the instance and its console log.
    effect: destroys
    if: machineset
    except: control_plane
  - text: >-
      ${machine:list} ${machine:belongs/belong} to the control plane. Back up etcd, then follow "Replacing an unhealthy
      etcd member" in the documentation, for one Machine at a time.
    risk: Removing the wrong member or Machine loses etcd quorum.
    effect: destroys
    if: control_plane
  - text: Confirm that the Machines reach Running.
    command: oc -n openshift-machine-api get machines.machine.openshift.io -o wide
references:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
tests:
  - name: provisioned for a day
    expect: finding
    mentions: [demo-worker-a-x1, running]
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, metadata: { annotations: { machine.openshift.io/instance-state: running } }, status: { phase: Provisioned } }
  - name: still booting
    expect: healthy
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: demo-worker-a-x1, metadata: { creationTimestamp: 6m ago }, status: { phase: Provisioned } }
  - name: the control plane Machine among them is not deleted
    expect: finding
    mentions: ["delete machines.machine.openshift.io b c |", a belongs to the control plane]
    objects:
      - { kind: machines, namespace: openshift-machine-api, name: a, status: { phase: Provisioned },
          metadata: { labels: { machine.openshift.io/cluster-api-machine-role: master } } }
      - { kind: machines, namespace: openshift-machine-api, name: b, status: { phase: Provisioned },
          metadata: &in_set { labels: { machine.openshift.io/cluster-api-machineset: workers } } }
      - { kind: machines, namespace: openshift-machine-api, name: c, status: { phase: Provisioned }, metadata: *in_set }
