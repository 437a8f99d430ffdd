id: install-bootstrap-stage-failed
title: "The bootstrap machine's ${name} service fails[[ in stage ${stage}]]"
severity: critical
layer: control-plane
role: wrapper
when: { phase: installing }
explanation: >-
  The services of the bootstrap machine record the start and end of each of their stages. A failed service is started
  again, and fails at the same place until the cause is gone.
summary: >-
  The last run of ${name} that ended did so with an error: ${error}
match:
  - from: objects
    kind: service_records
    name: [bootkube, release-image, node-image-pull, crio-configure]
    # The stage cb-bootstrap waits for the control plane, and install-bootstrap-timeout reports that.
    jq: |
      (map(.phase) | rindex("service end") | values) as $last
      | (.[$last - 1] | select(.result == "failure").stage // null) as $stage
      | .[$last] | select(.result == "failure" and $stage != "cb-bootstrap")
      | {$stage, message: .errorMessage, field: "\($last).errorMessage"}
explains:
  - { rule: install-api-unreachable, on: cluster }
remedy:
  - text: Read the whole error on the bootstrap machine.
    command: journalctl -b -u ${name} | tail -50
    effect: reads
  - text: If it names a manifest or a setting of install-config.yaml, correct that and install again from a new directory.
    risk: The machines must be recreated from the new Ignition files.
    effect: destroys
references:
  - https://github.com/openshift/installer/blob/main/docs/dev/bootstrap_services.md
tests:
  - name: a manifest cannot be rendered
    expect: finding
    mentions: [mco-bootstrap, 99-chrony.yaml]
    cluster: { phase: installing }
    files:
      bootstrap/services/bootkube.json: |
        [{"phase": "service start"},
         {"phase": "stage end", "stage": "mco-bootstrap", "result": "failure"},
         {"phase": "service end", "result": "failure", "errorMessage": "error parsing 99-chrony.yaml"},
         {"phase": "service start"}]
  - name: the second run worked
    expect: nothing
    cluster: { phase: installing }
    files:
      bootstrap/services/bootkube.json: |
        [{"phase": "service start"}, {"phase": "service end", "result": "failure", "errorMessage": "pull failed"},
         {"phase": "service start"}, {"phase": "service end", "result": "success"}]
