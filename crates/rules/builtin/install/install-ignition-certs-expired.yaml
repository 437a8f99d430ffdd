id: install-ignition-certs-expired
title: "The install's certificates are invalid: ${cause}"
severity: critical
layer: infrastructure
when: { phase: installing }
explanation: >-
  The Ignition files hold certificates that last 24 hours from the moment they were generated. Machines that boot from
  older files, or whose clocks are wrong, cannot form a cluster. A reused install directory keeps the old certificates
  in its hidden state file.
summary: >-
  TLS fails in ${where}: ${detail}.
match:
  - from: logs
    unit: installer
    contains: &phrase certificate has expired or is not yet valid
    regex: &shape '(?:6443|Kubernetes API).*(?<detail>certificate has expired[^"\\]*)'
    confidence: high
  - { from: conditions, kind: cv, type: Progressing, contains: *phrase, regex: *shape, pasted: false }
  - from: logs
    unit: [bootkube, kubelet]
    contains: *phrase
    regex: *shape
    min_count: 5
    count_over: 3h
    within: 10m
    ignore_excuses: install
    pasted: false
    # The kubelet of a finished cluster says the same, and reinstalling is no cure for that.
    require:
      - from: logs
        unit: bootkube
        contains: [Starting cluster-bootstrap, certificate has expired or is not yet valid]
        within: 6h
        ignore_excuses: install
        needed: true
variants:
  - regex: 'current time \S+ is before'
    set: { cause: a clock is wrong }
    remedy:
      - text: Set the clocks of the installer's host, the hypervisors and the machines from NTP, with hardware clocks in UTC.
        risk: A clock step affects everything else on that host.
  - regex: 'current time \S+ is after'
    set: { cause: the Ignition files are more than 24 hours old }
  - set: { cause: "the Ignition files are too old, or a clock is wrong" }
explains:
  - { rule: install-etcd-not-formed, on: node }
remedy:
  - text: Compare the clock with the age of the files.
    command: date -u; ls -l <install folder>/*.ign
    effect: reads
  - text: >-
      If they are stale, generate new ones in an empty directory and reinstall every machine from them within 12 hours.
    command: openshift-install create ignition-configs --dir <new install folder>
    effect: destroys
    risk: Erases the machines. The old kubeconfig will not work with the new cluster.
  - text: Confirm that bootstrapping completes.
    command: openshift-install wait-for bootstrap-complete --dir <new install folder>
    effect: reads
references:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  - name: files from last week
    expect: finding
    mentions: more than 24 hours old
    text: 'ERROR Bootstrap failed to complete: Get "https://api.demo.example.com:6443/version": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:00:00Z is after 2025-01-09T08:00:00Z'
  - name: a clock that is behind
    expect: finding
    mentions: ": a clock is wrong"
    cluster: { phase: installing }
    logs: [{ unit: bootkube, repeat: 9, lines: ['Get "https://localhost:6443/api": x509: certificate has expired or is not yet valid: current time 2025-01-15T11:58:00Z is before 2025-01-15T16:00:00Z'] }]
  - name: a kubelet with no bootstrap machine in sight
    expect: skipped
    cluster: { phase: installing }
    logs: [{ unit: kubelet, repeat: 9, lines: ['Get "https://api-int.demo.example.com:6443/api": x509: certificate has expired or is not yet valid'] }]
  - name: the expired certificate is vCenter's
    expect: nothing
    text: 'FATAL failed to fetch Cluster: Post "https://vc.example.com/sdk": x509: certificate has expired or is not yet valid'
