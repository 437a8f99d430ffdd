id: leader-election-lost
title: Controllers keep losing their leader leases
severity: warning
layer: control-plane
role: wrapper
explanation: >-
  A controller renews a lease through the API and exits on purpose when it cannot. When several do so, the API or etcd
  stalled, and the controllers that restart are not at fault.
summary: >-
  Leases could not be renewed ${count} times in the last half hour: ${lease:list}.
match:
  - from: logs
    namespace: openshift-*
    contains: failed to renew lease
    regex: ['renew lease (?<lease>[\w.-]+/[\w.-]+)', 'lock="(?<lease>[^"]+)"']
    # A controller that is told to stop gives up its lease with this error.
    except: context canceled
    min_count: 6
    ignore_excuses: recovered
    pasted: false
unless:
  - from: objects
    kind: co
    name: [etcd, kube-apiserver]
    jq: 'condition("Progressing") | values | (.lastTransitionTime | within("30m"))'
affects: [leader-election]
remedy:
  - text: Note when the lease was lost, and the error just before it.
    command: oc -n ${namespace} logs ${pod} -c ${container} --previous --tail=20
  - text: >-
      Look at etcd for that time. If it was well, check the API servers and the load balancer behind api-int. Fix the
      stall; restarting the controllers does not help.
    command: >-
      oc -n openshift-etcd logs -l app=etcd -c etcd --since=1h --tail=-1 --prefix
      | grep -E 'fdatasync|sync duration|became leader'
  - text: Confirm that the restart counts have stopped rising.
    command: oc -n ${namespace} get pods
references:
  - https://github.com/openshift/cluster-etcd-operator/blob/main/docs/performance-metrics.md
tests:
  - name: several controllers, several times
    expect: finding
    mentions: [kube-system/kube-controller-manager, openshift-dns-operator/lock]
    logs:
      - { namespace: openshift-kube-controller-manager, container: kube-controller-manager, previous: true, repeat: 3,
          lines: ['failed to renew lease kube-system/kube-controller-manager: timed out waiting for the condition'] }
      - { namespace: openshift-dns-operator, container: dns-operator, previous: true, repeat: 3,
          lines: ['"Failed to renew lease" lock="openshift-dns-operator/lock" err="context deadline exceeded"'] }
  - name: one controller, once
    expect: healthy
    logs:
      - { namespace: openshift-kube-controller-manager, container: kube-controller-manager, previous: true,
          lines: ['failed to renew lease kube-system/kube-controller-manager: timed out waiting for the condition'] }
