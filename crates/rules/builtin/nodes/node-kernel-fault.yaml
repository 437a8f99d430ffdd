id: node-kernel-fault
title: A node's kernel reports ${fault}
severity: warning
layer: infrastructure
explanation: >-
  A failing disk, a lost storage path or an overloaded hypervisor shows first in the kernel's log. Whatever runs on the
  node stalls or fails in turn, and no change inside the cluster cures it.
summary: >-
  The kernel log[[ of ${node}]] shows ${fault}[[: ${message}]]
match:
  - from: logs
    unit: dmesg
    contains: [Shutting down filesystem, Remounting filesystem read-only, Corruption of in-memory data]
    except: User initiated shutdown
  - from: logs
    unit: dmesg
    contains: [Buffer I/O error, medium error, "I/O error, dev", blocked for more than, "BUG: soft lockup"]
    except: 'dev (?:sr|fd|loop|nbd)\d'
    min_count: 3
# dmesg has no dates and reaches back to the boot, so it counts only while the node or one of its pods is unwell.
require:
  - { from: messages, kind: [nodes, pods], older_than: 5m, same: node, needed: true }
group_by: node
variants:
  - regex: 'Shutting down filesystem|read-only|Corruption'
    set: { fault: a file system that was taken offline }
  - { regex: 'I/O error|medium error', set: { fault: disk errors } }
  - { regex: soft lockup, set: { fault: stalled CPUs } }
  - { set: { fault: "hung tasks, which mostly wait for storage" } }
explains:
  - { rule: node-not-ready, on: node }
  - { rule: node-pleg-unhealthy, on: node }
  - { rule: node-runtime-down, on: node }
  - { rule: crio-storage-corrupt, on: node }
  - { rule: crio-name-reserved, on: node }
  - { rule: etcd-slow-disk, on: node }
  - { rule: etcd-member-unhealthy, on: node }
  - { rule: pod-stuck-terminating, on: node }
  - { rule: volume-mount-failed, on: node }
remedy:
  - text: Read the kernel's messages, and see whether the device is the node's own disk or a pod's volume.
    command: ssh core@${node} 'sudo dmesg -T --level=emerg,alert,crit,err; lsblk'
    effect: reads
  - text: Drain the node.
    command: oc adm drain ${node} --ignore-daemonsets --delete-emptydir-data --force
    risk: The pods are evicted and lose their emptyDir data. Pods without a controller are deleted and do not come back.
    effect: destroys
    except: control_plane
  - text: >-
      ${node} belongs to the control plane. Back up etcd on another node and check that the other members are healthy
      before you take it down. If its disk is lost, follow "Replacing an unhealthy etcd member".
    risk: With another etcd member down, taking this node down stops the API.
    effect: destroys
    if: control_plane
  - text: Repair or replace the disk, storage path or hypervisor.
    risk: The node is down meanwhile.
  - text: Confirm that the messages have stopped before you uncordon the node.
    effect: reads
sources:
  - https://github.com/kubernetes/node-problem-detector/blob/06c4b903acbdf4739f12326d183c142766c86f8e/config/kernel-monitor.json
tests:
  - name: XFS shuts down
    expect: finding
    mentions: [worker-1, sda4, taken offline]
    objects:
      - kind: node
        name: worker-1
        status: { conditions: [{ type: Ready, status: "False", message: container runtime is down }] }
    logs: [{ unit: dmesg, node: worker-1, lines: ["XFS (sda4): Log I/O Error Detected. Shutting down filesystem"] }]
  - name: undated hung tasks on a node that is well
    expect: nothing
    objects: [{ kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }, { kind: node, name: worker-1, status: { conditions: [{ type: Ready, status: "True" }] } }]
    logs: [{ unit: dmesg, node: worker-1, repeat: 3,
        lines: ["INFO: task crio:812 blocked for more than 120 seconds."] }]
  - name: an empty virtual CD drive
    expect: healthy
    logs: [{ unit: dmesg, node: worker-1, repeat: 5, lines: ["Buffer I/O error on dev sr0, logical block 0"] }]
