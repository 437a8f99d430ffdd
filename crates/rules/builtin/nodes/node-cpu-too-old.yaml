id: node-cpu-too-old
title: The CPU lacks ${level}, which the new operating system needs[[, on ${node:count} ${node:node/nodes}]]
severity: critical
layer: infrastructure
explanation: >-
  Newer releases are built for a newer x86-64 level. On a processor without it, no program of the new image can start.
  Hypervisors often hide the features behind a generic CPU model or a compatibility mode, such as EVC on vSphere.
summary: "Programs of the new image exit at once[[ on ${node:list}]], as seen in ${where}: CPU does not support ${level}."
match:
  - from: logs
    unit: [rpm-ostreed*, machine-config-daemon*, release-image*, bootkube*, node-image-pull*]
    contains: &phrase CPU does not support x86-64-v
    regex: &level '(?<level>x86-64-v\d)'
    within: 6h
    ignore_excuses: [rollout, install]
    confidence: high
  - { from: messages, kind: [nodes, mcp], contains: *phrase, regex: *level }
affects: machine-config
explains:
  - { rule: mco-os-update-failed, on: node }
  - { rule: mco-node-degraded, on: node }
  - { rule: node-unit-failed, on: node }
remedy:
  - text: See which levels the node's CPU offers.
    command: oc debug node/${node} -- chroot /host sh -c '/lib64/ld-linux-x86-64.so.2 --help | grep x86-64-v'
    effect: reads
  - text: On a virtual machine, choose a CPU model or compatibility mode with ${level}. Otherwise replace the hardware.
    risk: Each node must be drained and powered off. Take control plane nodes one at a time.
  - { text: Confirm that the pools update., command: oc get mcp }
references:
  - https://github.com/okd-project/okd/issues/2275
tests:
  - name: the new image fails its first check
    expect: finding
    mentions: [master-1, x86-64-v3]
    logs: &log [{ unit: rpm-ostreed, node: master-1, lines: ["Fatal glibc error: CPU does not support x86-64-v3"] }]
  - name: an application's image is too new
    expect: nothing
    logs:
      - { namespace: shop, container: db, lines: ["Fatal glibc error: CPU does not support x86-64-v3"] }
      - { unit: rpm-ostreed, node: master-1, lines: [Staging deployment...done] }
