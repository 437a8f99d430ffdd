id: update-channel
title: The cluster cannot be offered ${target}
severity: warning
update_check: { passed: "The channel covers ${target}" }
explanation: >-
  A cluster is offered the releases of its channel, and learns their known risks from the update service.
summary: >-
  ${why}[[: ${message}]]
when: { topology: [HighlyAvailable, SingleReplica] }
match:
  - from: objects
    kind: cv
    jq: |
      select((.spec.channel // "") == "") | {why: "No update channel is set", field: "spec"}
  - from: objects
    kind: cv
    jq: &ends_early |
      .spec.channel | values
      | select(capture("(?<major>[0-9]+)[.](?<minor>[0-9]+)$") | [.major, .minor | tonumber] < $update.to)
      | {why: "The channel \(.) ends before the target"}
    field: spec.channel
  - from: objects
    kind: cv
    jq: |
      select((.spec.channel // "") != "") | condition("RetrievedUpdates") | select(.status == "False")
      | {why: "The cluster cannot retrieve its updates", message, failing: true}
    field: spec.channel
    unless: [{ from: objects, kind: cv, jq: *ends_early }]
remedy:
  - text: Set a channel that has the target. This starts no update.
    command: oc adm upgrade channel stable-${target_minor}
    effect: changes
    unless: failing
  - text: >-
      Restore the way to the update service. For a disconnected cluster, run a local one, or check the known risks with
      --risks and update by the release's digest.
    if: failing
  - text: Confirm that the target is listed.
    command: oc adm upgrade
references:
  - https://github.com/openshift/openshift-docs/blob/04a5557583/modules/update-best-practices.adoc
tests:
  - name: the channel is that of the current release
    expect: finding
    mentions: [stable-4.16 ends, channel stable-4.17]
    objects: [{ kind: cv, name: version, spec: { channel: stable-4.16 }, status: &status { desired: { version: 4.16.20 } } }]
  - { name: there is none, expect: finding, mentions: No update channel }
  - name: a channel for two steps
    expect: nothing
    objects: [{ kind: cv, name: version, spec: { channel: eus-4.18 }, status: *status }]
