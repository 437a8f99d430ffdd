id: ingress-dns-failed
title: "The wildcard DNS record cannot be published[[: ${cause}]]"
severity: warning
explanation: >-
  On cloud platforms the ingress operator writes the wildcard record into the zones named in dns.config/cluster, with
  the credentials in its cloud-credentials Secret. A record that was written earlier keeps working until the load
  balancer's address changes.
summary: "The ingress operator's writing of the record[[ ${record:list}]][[ to zone ${zone}]] fails[[ since ${since}]][[: ${fault}]]."
match:
  # Early releases report Failed=True, later ones Published=False.
  - from: objects
    kind: dnsrecords
    jq: |
      select(.spec.dnsManagementPolicy != "Unmanaged")
      | {record: (.spec.dnsName | rtrimstr("."))}
      + (.status.zones[]? | {zone: (.dnsZone | .id // .tags.Name)}
         + (.conditions[]? | select(.type + .status | IN("FailedTrue", "PublishedFalse"))
            | {message, since: .lastTransitionTime}))
    field: status.zones
    regex: ['failed to \w+ the record: (?<fault>.+)', '(?<fault>.+)']
    older_than: 5m
  - from: messages
    contains: The record failed to provision in some zones
    regex: ['some zones: \[\{(?<zone>[^\s}]+) map', 'some zones: .*?Name:(?<zone>[\w.-]+)', some zones]
    older_than: 5m
variants:
  - { class: credentials, set: { cause: the cloud rejects its credentials } }
  - { class: permission, set: { cause: it may not change the zone } }
  - { regex: 'NoSuchHostedZone|no matching hosted zone|ResourceNotFound', set: { cause: the zone does not exist } }
  - { class: timeout, set: { cause: the cloud's DNS API does not answer } }
affects: [ingress]
explains:
  - { rule: apps-dns-missing, on: operator }
remedy:
  - text: Read the provider's error for each zone.
    command: oc get dnsrecords -n openshift-ingress-operator -o yaml
  - text: Check that the zones named here exist, and that the operator's cloud identity may change records in them.
    command: oc get dns.config cluster -o yaml
  - text: Restore the zone or the permission. The operator retries by itself.
  - text: If you manage the record yourself, set dnsManagementPolicy to Unmanaged in the IngressController.
    alternative: true
    risk: An unmanaged record no longer follows the load balancer's address.
  - text: Confirm that the operator is no longer Degraded.
    command: oc get co ingress
sources:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/dns/controller.go
tests:
  - name: the zone was deleted
    expect: finding
    mentions: [Z0EXAMPLE, the zone does not exist]
    objects:
      - kind: DNSRecord
        namespace: openshift-ingress-operator
        name: default-wildcard
        spec: { dnsName: "*.apps.example.com." }
        status: { zones: [{ dnsZone: { id: Z0EXAMPLE }, conditions: [{ type: Published, status: "False", lastTransitionTime: 1h ago, message: "The DNS provider failed to ensure the record: NoSuchHostedZone: No hosted zone found" }] }] }
  - name: only the operator's message
    expect: finding
    mentions: [Z0EXAMPLE]
    objects:
      - { kind: co, name: ingress, status: { conditions: [{ type: Degraded, status: "True", message: "DNSReady=False (FailedZones: The record failed to provision in some zones: [{Z0EXAMPLE map[]}])" }] } }
  - name: Failed is False
    expect: healthy
    objects:
      - kind: DNSRecord
        namespace: openshift-ingress-operator
        name: default-wildcard
        status: { zones: [{ dnsZone: { id: Z0EXAMPLE }, conditions: [{ type: Failed, status: "False", message: The DNS provider succeeded in ensuring the record }] }] }
