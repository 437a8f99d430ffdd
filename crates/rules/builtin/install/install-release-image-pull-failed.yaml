id: install-release-image-pull-failed
title: "The bootstrap cannot pull the release image[[: ${cause}]]"
severity: critical
layer: infrastructure
explanation: >-
  Everything on the bootstrap machine comes from the release image, and it retries the pull without end. Until that
  works there is no API server, and the control plane machines get no Ignition config.
summary: >-
  The pull[[ of ${release}]] keeps failing[[: ${detail}]].
match:
  - from: logs
    unit: [release-image, node-image-pull]
    contains: &errors [initializing source, error pulling image, unable to pull, unable to copy from source, unable to read image,
      copying system image]
    regex: &shape '(?:docker://|image "?|pull )(?<release>[\w.:-]+/[\w./-]+).*: (?<detail>[^:]*[^:". ])'
    min_count: 3
    count_over: 3h
    within: 10m
    ignore_excuses: install
    confidence: high
    pasted: false
    unless: &started [{ from: logs, unit: bootkube, contains: [Rendering, Starting cluster-bootstrap], within: 6h, ignore_excuses: install }]
  - from: logs
    unit: [release-image, node-image-pull]
    contains: [Pull failed. Retrying, release image; retrying]
    min_count: 3
    count_over: 3h
    within: 10m
    ignore_excuses: install
    unless: *started
  # The installer repeats the bootstrap machine's last error after its own.
  - from: logs
    unit: installer
    contains: *errors
    regex: *shape
    confidence: high
    require: [{ from: logs, unit: installer, contains: failed to download the release image, needed: true }]
  - { from: logs, unit: installer, contains: failed to download the release image }
variants:
  - regex: unauthorized|authentication required|invalid username|access to the requested resource
    set: { cause: the registry rejects the pull secret }
    remedy: [{ text: pullSecret needs a valid entry for that registry or mirror. }]
  - regex: x509
    set: { cause: the registry's certificate is not accepted }
    remedy: [{ text: "Put the CA of the mirror or proxy in additionalTrustBundle, and check the machine's clock." }]
  - regex: manifest unknown|name unknown
    set: { cause: the registry does not have it }
    remedy:
      - text: See which release this installer needs.
        command: openshift-install version
        effect: reads
      - text: Mirror exactly that release, and check the mirror entries in install-config.yaml.
  - regex: dial tcp|timeout|proxyconnect
    set: { cause: the registry cannot be reached }
    remedy:
      - text: Check DNS, the default route, the firewall and the proxy from the bootstrap machine.
        effect: reads
explains:
  - { rule: install-bootstrap-stage-failed, on: cluster }
remedy:
  - text: Read the full error on the bootstrap machine.
    command: journalctl -b -u release-image -u node-image-pull | tail
    effect: reads
  - text: >-
      A network fix takes effect by itself. Only if install-config.yaml had to change, install again from a new folder.
    effect: destroys
    risk: The machines are erased and made again from the new Ignition files.
  - text: Confirm that bootstrapping goes on.
    command: openshift-install wait-for bootstrap-complete --dir <install folder>
    effect: reads
references:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  - name: a bad pull secret
    expect: finding
    mentions: [mirror.example.com/ocp/release, rejects the pull secret]
    cluster: { phase: installing }
    logs:
      - &pull { unit: release-image, repeat: 5, lines: ["Error: initializing source docker://mirror.example.com/ocp/release@sha256:0a1b: reading manifest: unauthorized: authentication required"] }
  - name: the pull worked in the end
    expect: nothing
    cluster: { phase: installing }
    logs: [*pull, { unit: bootkube, lines: [Rendering Cluster Version Operator Manifests...] }]
  - name: the installer relays the error of a newer podman
    expect: finding
    mentions: [mirror.example.com/ocp/release, unknown authority, additionalTrustBundle]
    text: |
      ERROR Bootstrap failed to complete: timed out waiting for the condition
      ERROR The bootstrap machine failed to download the release image
      INFO Error: unable to copy from source docker://mirror.example.com/ocp/release@sha256:0a1b: pinging container registry mirror.example.com: x509: certificate signed by unknown authority
  - name: the pull of some other image
    expect: skipped
    text: "Error: initializing source docker://quay.io/shop/web:1: reading manifest 1: manifest unknown"
