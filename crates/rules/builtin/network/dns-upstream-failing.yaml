id: dns-upstream-failing
title: Cluster DNS gets no usable answer from its upstream ${upstream:resolver/resolvers}
severity: warning
layer: network
explanation: >-
  CoreDNS forwards every name outside the cluster to the resolvers in its node's /etc/resolv.conf, or to those set in
  the DNS operator. When they time out or fail, pods cannot resolve outside names, including the cluster's own routes.
  On-premises nodes run a CoreDNS of their own in between, which image pulls use too. A few timeouts are normal.
summary: >-
  Queries for names outside the cluster[[, such as ${host},]] fail[[ at ${upstream:list}]][[ since ${since}]]: ${fault}.
match:
  - from: logs
    namespace: [openshift-dns, openshift-*-infra]
    container: [dns, coredns]
    contains: &errors "[ERROR] plugin/errors"
    regex: &upstream '(?:->|dial (?:udp|tcp) )(?<upstream>[\d.]+|\[[\da-f:]+\]):\d+: (?:read: |connect: )?(?<fault>i/o timeout|connection refused|no route to host|network is unreachable)'
    except: &local '->(?:127\.|\[::1\])'
    within: 15m
    min_count: 50
  # Fewer errors are enough once something fails for want of an answer.
  - from: logs
    namespace: [openshift-dns, openshift-*-infra]
    container: [dns, coredns]
    contains: *errors
    regex: *upstream
    except: *local
    min_count: 10
    pasted: false
    require:
      - from: messages
        contains: [server misbehaving, ":53: read udp"]
        regex: 'lookup (?<host>[\w.-]+) on '
        needed: true
  # The cluster DNS Service has the tenth address of the service network.
  - from: messages
    kind: co
    contains: server misbehaving
    regex: 'lookup (?<host>[\w.-]+) on (?:[\d.]+\.10|\[[\da-f:]+:a\]):53: server misbehaving'
    except: ['pinging (?:container|docker) registry', '\.svc(?:\.cluster\.local)?\.? on ']
    older_than: 5m
    set: { fault: CoreDNS answers SERVFAIL }
  - from: alerts
    name: CoreDNSErrorsHigh
    set: { fault: CoreDNS answers more than 1% of queries with SERVFAIL }
affects: [dns]
explains:
  - { rule: pod-dns-lookup-failing, on: cluster }
  - { rule: cluster-dns-unreachable, on: operator }
  - { rule: image-pull-network, on: node }
  - { rule: ingress-canary-failing, on: operator }
  - { rule: oauth-route-unreachable, on: operator }
  - { rule: console-route-unhealthy, on: operator }
  - { rule: insights-upload-failing, on: operator }
remedy:
  - text: See which resolvers CoreDNS forwards to.
    command: oc get cm -n openshift-dns dns-default -o jsonpath='{.data.Corefile}'
  - text: Query the resolver from a DNS pod.
    command: oc exec -n openshift-dns ds/dns-default -c dns -- dig @${upstream} ${host|quay.io}
    effect: reads
  - text: Repair the resolver, or allow UDP and TCP port 53 to it from every node. Remove any that no longer exists.
    risk: A change to the nodes' resolvers or to dns.operator/default affects every lookup in the cluster.
  - text: Confirm that no new errors appear.
    command: oc logs -n openshift-dns -l dns.operator.openshift.io/daemonset-dns=default -c dns --since=5m --tail=-1
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
tests:
  - name: the resolver keeps timing out
    expect: finding
    mentions: [192.0.2.53, i/o timeout]
    logs:
      - { namespace: openshift-dns, container: dns, repeat: 80, lines: ["[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.5:41234->192.0.2.53:53: i/o timeout"] }
  - name: an operator gets SERVFAIL
    expect: finding
    mentions: [console.redhat.com]
    objects:
      - kind: co
        name: insights
        status: { conditions: [{ type: Degraded, status: "True", message: "dial tcp: lookup console.redhat.com on 172.30.0.10:53: server misbehaving" }] }
  - name: a few lost packets
    expect: healthy
    objects: [{ kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }]
    logs:
      - { namespace: openshift-dns, container: dns, repeat: 6, lines: ["[ERROR] plugin/errors: 2 quay.io. A: read udp 10.128.2.5:41234->192.0.2.53:53: i/o timeout"] }
  - name: a node's own CoreDNS times out and a pull fails for it
    expect: finding
    mentions: [192.0.2.53, registry.example.com]
    logs:
      - { namespace: openshift-kni-infra, container: coredns, repeat: 12, lines: ["[ERROR] plugin/errors: 2 registry.example.com. A: read udp 192.0.2.7:41234->192.0.2.53:53: i/o timeout"] }
    objects:
      - { kind: Pod, namespace: shop, name: app-0, status: { phase: Pending, containerStatuses: [{ name: app, state: { waiting: { reason: ErrImagePull, message: "dial tcp: lookup registry.example.com on 192.0.2.7:53: server misbehaving" } } }] } }
  - name: a dozen timeouts that harm nothing
    expect: healthy
    objects: [{ kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }]
    logs:
      - { namespace: openshift-kni-infra, container: coredns, repeat: 12, lines: ["[ERROR] plugin/errors: 2 quay.io. A: read udp 192.0.2.7:41234->192.0.2.53:53: i/o timeout"] }
