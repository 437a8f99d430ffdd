id: hosted-cluster-stuck-deleting
title: Hosted cluster ${name} cannot finish being deleted
severity: warning
layer: infrastructure
explanation: >-
  HyperShift removes a cluster's load balancers, volumes and machines before its control plane. That needs the cloud
  credentials and the API server to keep working until the end.
summary: >-
  HostedCluster ${name} has been deleting[[ for ${age}]], held by ${finalizers|its finalizers}.[[ It reports: ${why}.]]
match:
  - from: objects
    kind: hostedclusters
    jq: |
      def blocks: .status == "False" and (.type | test("Destroyed|Deleted|^Valid|CredentialsFound|ReconciliationSucceeded"));
      {why: ([.status.conditions[]? | select(blocks) | "\(.type)=False: \(.message // .reason)"] | join("; "))}
      + (.metadata | {since: (.deletionTimestamp | values), finalizers})
    field: metadata.deletionTimestamp
    older_than: 30m
group_by: [namespace, name]
explains:
  - { rule: hosted-control-plane-unavailable, on: guest }
  - { rule: hosted-cluster-degraded, on: guest }
  - { rule: hosted-nodes-not-ready, on: guest }
remedy:
  - text: See what is left.
    command: oc get hostedcontrolplanes,machines.cluster.x-k8s.io,pods -n ${guest}
  - text: Restore whatever the clean-up lacks, such as a role or identity provider that was deleted too early.
    risk: Do not remove finalizers instead. The cloud resources would stay, and go on costing money.
sources:
  - https://github.com/openshift/hypershift/blob/main/api/hypershift/v1beta1/hostedcluster_conditions.go
tests:
  - name: load balancers remain
    expect: finding
    mentions: "Remaining resources: loadbalancers"
    objects:
      - { kind: hc, name: demo, namespace: clusters, metadata: { deletionTimestamp: 3h ago, finalizers: [a] }, status: {
          conditions: [{ type: CloudResourcesDestroyed, status: "False", message: "Remaining resources: loadbalancers" }] } }
  - name: the deletion has just begun
    expect: nothing
    objects: [{ kind: hc, name: demo, namespace: clusters, metadata: { deletionTimestamp: 5m ago, finalizers: [a] } }]
