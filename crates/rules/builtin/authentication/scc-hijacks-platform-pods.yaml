id: scc-hijacks-platform-pods
title: Platform pods fail under the wrong SCC[[ ${scc}]]
severity: critical
explanation: >-
  A pod gets the SecurityContextConstraints with the highest priority, and then the strictest, among those that it may
  use. Many platform service accounts may use all of them, so a custom SCC with a priority, or an edited default one,
  can force a user or a read-only filesystem on them. It shows only when pods are recreated, typically in an update.
summary: >-
  ${pod:list}[[ in ${namespace:list}]] cannot run[[ under SCC ${scc}]][[: ${error}]]
match:
  # Add-ons under openshift-* bring SCCs of their own, so only the namespaces of the release count.
  - from: objects
    view: containers
    namespace: &platform
      [openshift-apiserver*, openshift-authentication*, openshift-oauth-*, openshift-console*, openshift-config-*,
       openshift-cloud-*, openshift-dns*, openshift-etcd*, openshift-controller-manager*, openshift-route-controller*,
       openshift-cluster-storage*, openshift-cluster-samples*, openshift-cluster-version*, openshift-cluster-node*,
       openshift-cluster-machine*, openshift-cluster-csi*, openshift-image-registry*, openshift-ingress*,
       openshift-insights*, openshift-kube-*, openshift-machine-*, openshift-marketplace*, openshift-monitoring*,
       openshift-multus*, openshift-network-operator*, openshift-network-diag*, openshift-operator-lifecycle*,
       openshift-service-ca*]
    words: [CreateContainerConfigError, CrashLoopBackOff]
    jq: |
      select(.scc and .is_waiting)
      | {scc, message: .errors[]}
    regex: has runAsNonRoot and image
    field: metadata.annotations
  # A denial says something about the SCC only if that is not one of the platform's own.
  - from: objects
    view: containers
    namespace: *platform
    words: [CreateContainerConfigError, CrashLoopBackOff]
    jq: |
      select(.scc and .is_waiting)
      | select(.scc | test("^(anyuid|host(access|mount-anyuid|network)|node-exporter|nonroot|privileged|restricted"
          + "|machine-api-termination-handler|insights-runtime-extractor-scc)(-v[0-9])?$") | not)
      | {scc, message: .errors[]}
    regex: permission denied|read-only file system|operation not permitted
    field: metadata.annotations
group_by: scc
culprit: { kind: SecurityContextConstraints, name: "${scc}" }
explains:
  - { rule: pod-file-access-denied, on: object }
  - { rule: pod-config-error, on: object }
  - { rule: apiservice-unavailable, on: operator }
  - { rule: oauth-route-unreachable, on: operator }
  - { rule: console-route-unhealthy, on: operator }
  - { rule: router-pods-unavailable, on: operator }
remedy:
  - text: List the SCCs. Of the default ones only anyuid has a priority, which is 10.
    command: oc get scc
  - text: >-
      Remove the priority of a custom SCC, or restore a default one that was edited. Grant SCCs to single service
      accounts.
    command: oc edit scc ${scc}
    risk: Workloads that rely on the priority may get another SCC when their pods are recreated.
  - text: Delete the failing pod, since an SCC is chosen only when a pod is created.${pod:/ Do the same for the others.}
    command: oc delete pod -n ${namespace} ${pod}
    risk: The pod is replaced. It is not running now.
  - text: Confirm that the new pods run, under a default SCC.
    command: >-
      oc get pods -n ${namespace}
      -o custom-columns='NAME:.metadata.name,PHASE:.status.phase,SCC:.metadata.annotations.openshift\.io/scc'
references:
  - https://github.com/openshift/cluster-authentication-operator/pull/472
  - https://github.com/openshift/cluster-storage-operator/pull/344
tests:
  - name: a custom SCC makes the filesystem read-only
    expect: finding
    mentions: [agent-scc, Read-only file system]
    objects:
      - kind: Pod
        metadata: { namespace: openshift-authentication, name: oauth-openshift-a, annotations: { openshift.io/scc: agent-scc } }
        status: { containerStatuses: [{ name: oauth-openshift, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 1, message: "Copying system trust bundle\ncp: cannot remove '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem': Read-only file system" } } }] }
  - name: an add-on runs under its own SCC
    expect: nothing
    objects:
      - { kind: pod, namespace: openshift-dns, name: dns-default-x7k2p, status: { phase: Running } }
      - kind: Pod
        metadata: { namespace: openshift-storage, name: rook-ceph-osd-0, annotations: { openshift.io/scc: rook-ceph } }
        status: { containerStatuses: [{ name: osd, state: { waiting: { reason: CrashLoopBackOff } }, lastState: { terminated: { exitCode: 1, message: permission denied } } }] }
