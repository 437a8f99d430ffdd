id: volume-mount-failed
title: "Pods cannot start: ${cause}"
severity: warning
role: wrapper
explanation: >-
  The kubelet starts no container of a pod until all its volumes are mounted, including Secrets and ConfigMaps. It
  keeps retrying while the pod shows ContainerCreating.
summary: >-
  The kubelet[[ on ${node:list}]] cannot mount ${volume:list|the volumes}[[ for pod ${pod:list}]][[ in ${namespace}]][[: ${error}]].
match:
  - from: events
    kind: pods
    reason: [FailedMount, FailedMapVolume]
    contains: [MountVolume., MapVolume.]
    regex: 'failed for volume "(?<volume>[^"]+)"'
    require: &stuck
      - from: objects
        kind: pods
        words: [ContainerCreating, PodInitializing]
        jq: |
          select(.status.phase == "Pending" and .metadata.deletionTimestamp == null)
          | select(condition("PodReadyToStartContainers").status != "True")
          | select(all(containers; .state.waiting.reason | IN("ContainerCreating", "PodInitializing")))
        field: status.phase
        older_than: 5m
        same: [namespace, pod]
  - from: events
    kind: pods
    reason: FailedMount
    contains: [Unable to attach or mount volumes, Unable to mount volumes]
    regex: ['unmounted volumes=\[(?<volume>[^\]]+)\]', .]
    require: *stuck
    unless:
      - { from: events, kind: pods, contains: [MountVolume., MapVolume.], same: [namespace, pod] }
group_by: [namespace, workload]
explains:
  - { rule: daemonset-rollout-hung, on: object }
  - { rule: catalog-source-unhealthy, on: object }
  - { rule: dns-pods-unavailable, on: operator }
variants:
  - regex: '(?<source>secret|configmap)s? "(?<missing>[^"]+)" not found'
    set: { cause: "${source} ${missing} does not exist" }
    remedy:
      - text: Check that it is still missing.
        command: oc get ${source} ${missing} -n ${namespace}
      - text: >-
          Restore ${source} ${missing}, or repair the operator that creates it. Serving certificates come from the
          service-ca operator and cloud credentials from a CredentialsRequest.
  - regex: 'driver name (?<driver>\S+) not found in the list of registered'
    set: { cause: "storage driver ${driver} is not running on their node" }
    remedy:
      - text: Find the driver's pod on that node. If there is none, its DaemonSet may not tolerate the node's taints.
        command: oc get pods -A -o wide --field-selector spec.nodeName=${node} | grep csi
  - regex: 'mount\.nfs'
    set: { cause: their NFS share cannot be mounted }
    remedy:
      - text: Check that the export exists and admits the node's address, and that port 2049 is open.
        effect: reads
  - regex: 'fsck|bad superblock|structure needs cleaning'
    set: { cause: the file system on their volume is damaged or of another type }
    remedy:
      - text: Take a snapshot of the volume, then check its file system while nothing has it mounted.
        effect: destroys
        risk: A repair can discard damaged files.
  - regex: 'failed to sync \w+ cache|not registered|failed to fetch token'
    set: { cause: their node cannot get volume contents from the API server }
    remedy: [{ text: Look for API errors in the kubelet's journal., command: "oc adm node-logs ${node} -u kubelet" }]
  - set: { cause: a volume cannot be mounted }
remedy:
  - text: Read the pod's Events for the whole error.
    command: oc describe pod ${pod:all} -n ${namespace}
  - text: Confirm that the pod starts. The kubelet retries about every two minutes.
    command: oc get pod ${pod:all} -n ${namespace}
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_client.go
tests:
  - name: a Secret is missing
    expect: finding
    mentions: [secret db-tls does not exist]
    objects:
      - &pod { kind: Pod, namespace: shop, name: db-0, status: { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ContainerCreating } } }] } }
      - &event
        kind: Event
        namespace: shop
        reason: FailedMount
        involvedObject: &of { kind: Pod, namespace: shop, name: db-0 }
        message: 'MountVolume.SetUp failed for volume "tls" : secret "db-tls" not found'
  - name: only the timeout of older releases is on record
    expect: finding
    mentions: [cannot mount data]
    objects:
      - *pod
      - { kind: Event, namespace: shop, reason: FailedMount, involvedObject: *of, message: "Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data tls]: timed out waiting for the condition" }
  - name: the Secret came and the pod now waits for its image
    expect: nothing
    objects:
      - { kind: Pod, namespace: shop, name: db-0, status: { phase: Pending, containerStatuses: [{ name: db, state: { waiting: { reason: ImagePullBackOff } } }] } }
      - *event
