id: ingress-canary-failing
title: "The ingress canary route does not answer[[: ${cause}]]"
severity: warning
role: wrapper
explanation: >-
  Once a minute the ingress operator requests a test route by its public name, which exercises the wildcard DNS
  record, the load balancer, the router and the pod network. When it keeps failing, other routes are probably down
  too.
summary: >-
  Requests to ${host|the canary route} keep failing[[ since ${since}]].[[ The last error was: ${fault}]]
match:
  - from: messages
    contains: Canary route checks for the default ingress controller are failing
    regex: &error
      - '(?s)error sending canary.*?(?:https?://)(?<host>[\w.-]+)"?: (?<fault>.+?)(?: \(x\d+ over|\serror sending|\sstatus code|\)?\.?$)'
      - '(?<fault>status code \d+: [\w ]+|expected canary [\w ]+)'
      - are failing
    older_than: 5m
  # When the login route fails too, more than the canary is down.
  - from: messages
    contains: Canary route checks for the default ingress controller are failing
    regex: *error
    older_than: 5m
    severity: critical
    pasted: false
    require: [{ from: messages, contains: RouteEndpointAccessibleController, regex: /healthz }]
support:
  # Older releases leave the error out of the condition.
  - from: logs
    namespace: openshift-ingress-operator
    container: ingress-operator
    contains: error performing canary route check
    regex: 'https?://(?<host>[\w.-]+)"?: (?<fault>[^"]+)'
variants:
  - regex: certificate required
    set: { cause: the router demands a client certificate }
    remedy: [{ text: The canary has no client certificate. Require them on a second IngressController instead. }]
  - class: dns
    set: { cause: its name does not resolve }
  - class: proxy
    set: { cause: the request is sent to the proxy and fails there }
  - regex: connection refused
    set: { cause: nothing listens at the ingress address }
  - regex: no route to host|network is unreachable
    set: { cause: no host answers at the ingress address }
  - class: timeout
    set: { cause: connections to the ingress address time out }
  - regex: '\bEOF\b|connection reset'
    set: { cause: the load balancer closes the connection }
  - regex: status code 503
    set: { cause: the router cannot reach the canary pods }
    remedy: [{ text: Check the canary pods., command: oc get pods -n openshift-ingress-canary -o wide }]
affects: [ingress]
remedy:
  - text: Check that the routers are ready, and note their nodes.
    command: oc get pods -n openshift-ingress -o wide
  - text: Repeat the request from the operator's pod.
    command: >-
      oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- curl -kv -m 20
      https://${host}
    effect: reads
  - text: >-
      If it fails, make the wildcard record point at the load balancer, and have that pass TCP 80 and 443 to the
      routers' nodes.
    risk: Changes the path of all application traffic.
  - text: Confirm that the operator is no longer Degraded.
    command: oc get co ingress
sources:
  - https://github.com/openshift/cluster-ingress-operator/blob/master/pkg/operator/controller/canary/http.go
tests:
  - name: the condition quotes the error
    expect: finding
    mentions: [nothing listens, canary-openshift-ingress-canary.apps.example.com, "192.0.2.8:443"]
    objects:
      - kind: co
        name: ingress
        status: { conditions: [{ type: Degraded, status: "True", message: "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing. Last 1 error messages:\nerror sending canary HTTP request to \"canary-openshift-ingress-canary.apps.example.com\": Get \"https://canary-openshift-ingress-canary.apps.example.com\": dial tcp 192.0.2.8:443: connect: connection refused (x40 over 39m0s))" }] }
  - name: an older release has the error only in the log
    expect: finding
    severity: warning
    mentions: ["was: EOF"]
    objects:
      - { kind: co, name: ingress, status: { conditions: [{ type: Degraded, status: "True", message: "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)" }] } }
    logs:
      - { namespace: openshift-ingress-operator, container: ingress-operator, lines: ['error performing canary route check {"error": "Get \"https://canary-openshift-ingress-canary.apps.example.com\": EOF"}'] }
  - name: one failed check
    expect: healthy
    objects: [{ kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }]
    logs:
      - { namespace: openshift-ingress-operator, container: ingress-operator, lines: ['error performing canary route check {"error": "Get \"https://canary-openshift-ingress-canary.apps.example.com\": EOF"}'] }
