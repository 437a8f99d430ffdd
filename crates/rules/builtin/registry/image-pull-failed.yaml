id: image-pull-failed
title: Image pulls[[ from ${registry}]] fail[[ because ${cause}]]
severity: warning
role: wrapper
explanation: >-
  A container cannot start until its image is on the node. Common pull errors have rules of their own, named
  `image-pull-*`. This rule reports the other errors, and pulls whose error is no longer on record, since the kubelet's
  back-off message often leaves it out.
summary: >-
  The pull of ${image:list|an image} fails[[ for ${workload:list}]][[ on ${node:list}]][[: ${error}]].
match:
  - from: messages
    contains: &known_errors
      - unauthorized
      - invalid username/password
      - authentication required
      - access to the resource is denied
      - manifest unknown
      - name unknown
      - was deleted or has expired
      - "x509:"
      - server gave HTTP response to HTTPS client
      - toomanyrequests
      - too many requests
      - Source image rejected
      - is rejected by policy
      - is blocked in /etc/containers
      - dial tcp
      - proxyconnect
      - i/o timeout
      - TLS handshake timeout
      - Client.Timeout
      - connection reset by peer
      # Go gives a proxy's refusal as the bare status text; before Go 1.14 the URL has no quotes.
      - '/v2/": '
      - '/v2/: '
      - "unexpected HTTP status: 5"
      - invalid status code from registry 5
    regex:
      - &mirror '(?:docker://(?<image>[\w./@:-]*\w).*)?Mirrors also failed: \[(?<registry>[\w.:-]+)/\S+ (?<error>[^\]]+)'
      - &blocked 'registry (?<registry>[\w.:-]+)\S* is blocked in'
      - &download '(?:reading blob|parsing image configuration).*?https?://(?<registry>[\w.:-]+)/'
      - &pull '(?:(?:pull|pulling|read) image "?|docker://)(?<image>(?<registry>[\w-]+[.:][\w.:-]+)/[\w./@:-]*\w)'
      - &manifest '(?:manifest \S+ in |pull failed for |-registry:)(?<image>(?<registry>[\w-]+[.:][\w.:-]+)/[\w./@:-]*\w)'
      - &ping 'pinging (?:container|docker) registry (?<registry>[\w.:-]*\w)'
    older_than: 5m
  # Back-off Events crowd out the one with the error, so it can be hours older than the pod's last try.
  - from: events
    kind: pods
    regex: [*mirror, *blocked, *download, *pull, *manifest, *ping, 'Failed to pull image "(?<image>[^"]+)"']
    except: 'pull QPS exceeded|context canceled|^Back-off pulling image "[^"]+"$'
    ignore_excuses: [old, install, rollout]
    confidence: high
    require:
      - { from: containers, reason: "*ImagePull*", older_than: 5m, same: [namespace, pod] }
  - from: logs
    unit: kubelet
    contains: from image service failed
    regex:
      - 'also failed: \[(?<registry>[\w.:-]+)/.* image="(?<image>[^"]+)"'
      - ' image="(?<image>(?<registry>[\w-]+[.:][\w.:-]+)/[\w./@:-]*\w)"'
      - 'PullImage "(?<image>(?<registry>[\w-]+[.:][\w.:-]+)/[^"]+)"'
    except: context canceled
    require:
      - { from: containers, reason: "*ImagePull*", older_than: 5m, same: image }
  - from: logs
    unit: machine-config-daemon-pull
    contains: *known_errors
    regex: [*mirror, *download, *pull, *manifest, *ping]
    min_count: 3
    count_over: 3h
    within: 10m
    ignore_excuses: install
  # With no Event left, the pod's own state is all there is. Older runtimes leave the image out of it.
  - from: objects
    view: containers
    words: [ImagePull, ErrImageNeverPull, InvalidImageName, ImageInspectError, RegistryUnavailable, SignatureValidation]
    jq: |
      select(.pod_phase | IN("Failed", "Succeeded") | not)
      | select(.waiting_reason // "" | test("Image|RegistryUnavailable|SignatureValidation"))
      | {image, registry, message: (.waiting_message // .waiting_reason)}
    field: status.containerStatuses
    regex: [*mirror, *download, '']
    older_than: 10m
    unless:
      - from: events
        kind: pods
        contains: Failed to pull image
        except: 'pull QPS exceeded|context canceled'
        ignore_excuses: [old, install, rollout]
        same: [namespace, pod]
group_by: registry
explains:
  - { rule: daemonset-rollout-hung, on: object }
  - { rule: catalog-source-unhealthy, on: object }
  - { rule: olm-bundle-unpack-failed, on: object }
  - { rule: dns-pods-unavailable, on: object }
  - { rule: router-pods-unavailable, on: object }
  - { rule: node-cloud-uninitialized, on: object }
  - { rule: cni-not-ready, on: object }
variants:
  # When a mirror was tried, its error decides: the source is often out of reach by design.
  - { is: image-pull-unauthorized, regex: 'also failed: [^\]]*(?:unauthorized|denied|authentication req)' }
  - { is: image-pull-not-found, regex: 'also failed: [^\]]*(?:manifest|name) unknown' }
  - { is: image-pull-untrusted-ca, regex: 'also failed: [^\]]*(?:x509|HTTPS client)' }
  - { is: image-pull-network, regex: 'also failed: [^\]]*(?:dial tcp|timeout|status: 5)' }
  - { is: image-pull-rejected-by-policy, regex: 'Source image rejected|rejected by policy|is blocked in' }
  - { is: image-pull-rate-limited, regex: '(?i)too ?many ?requests' }
  - { is: image-pull-not-found, regex: '(?:manifest|name) unknown|was deleted or has expired' }
  - { is: image-pull-untrusted-ca, regex: 'x509:|HTTPS client' }
  - is: image-pull-unauthorized
    regex: '(?i)unauthorized|invalid username/password|authentication required|resource is denied'
  - is: image-pull-network
    regex:
      - 'dial tcp|proxyconnect|i/o timeout|handshake timeout|Client\.Timeout|connection reset'
      - '/v2/"?: (?:Forbidden|EOF|Service Unavailable|Bad Gateway)|HTTP status: 5|from registry 5'
  - regex: 'no image found in (?:manifest list|image index) for architecture "?(?<architecture>\w+)'
    set: { cause: "the image was not built for ${architecture}" }
    remedy: [{ text: "Use an image built for ${architecture}, or keep the pod off such nodes with a node selector." }]
  - regex: 'invalid reference format|Failed to apply default image tag'
    set: { cause: the image name is not valid }
    remedy: [{ text: Correct the image name in the workload. }]
  - regex: short.name
    set: { cause: the image name has no registry }
    remedy: [{ text: "Write the image name in full, with its registry." }]
  - regex: pull policy of Never
    set: { cause: the pull policy is Never }
    remedy: [{ text: "Set imagePullPolicy to IfNotPresent, or load the image on each node." }]
  - regex: no space left on device
    set: { cause: the node's disk is full }
    remedy:
      - text: See how full /var is.
        command: oc debug node/${node} -- chroot /host df -h /var
        effect: reads
      - text: Add space to /var on ${node:list|the node}, or move what fills it.
remedy:
  - text: Repeat the pull on the node to see the whole error. This uses only the cluster-wide pull secret.
    command: oc debug node/${node} -- chroot /host podman pull --authfile /var/lib/kubelet/config.json ${image}
    risk: If the pull works, the image is stored on that node.
  - text: Confirm that no pod still waits for an image. The kubelet retries within five minutes.
    command: oc get pods -A | grep -E 'ImagePull|ErrImage'
references:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubePodNotReady.md
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/vendor/k8s.io/kubernetes/pkg/kubelet/images/types.go
tests:
  - name: only the back-off is on record
    expect: finding
    mentions: [registry.example.com/team/app:1]
    objects:
      - kind: Pod
        namespace: shop
        name: app-0
        status:
          phase: Pending
          containerStatuses:
            - name: app
              image: registry.example.com/team/app:1
              state: { waiting: { reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1"' } }
  - name: the image lacks the architecture
    expect: finding
    mentions: [not built for arm64]
    objects:
      - kind: Pod
        namespace: shop
        name: app-0
        status:
          phase: Pending
          containerStatuses:
            - name: app
              image: registry.example.com/team/app:1
              state: { waiting: { reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1"' } }
      - kind: Event
        namespace: shop
        reason: Failed
        involvedObject: { kind: Pod, namespace: shop, name: app-0 }
        message: 'Failed to pull image "registry.example.com/team/app:1": no image found in manifest list for architecture "arm64", variant "v8", OS "linux"'
  - name: another rule knows the reason
    expect: nothing
    objects:
      - kind: Pod
        namespace: shop
        name: app-0
        status:
          phase: Pending
          containerStatuses:
            - name: app
              image: registry.example.com/team/app:1
              state: { waiting: { reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1"' } }
      - kind: Event
        namespace: shop
        reason: Failed
        involvedObject: { kind: Pod, namespace: shop, name: app-0 }
        message: 'Failed to pull image "registry.example.com/team/app:1": reading manifest 1 in registry.example.com/team/app: manifest unknown'
  - name: a new pod
    expect: nothing
    objects:
      - kind: Pod
        namespace: shop
        name: app-0
        metadata: { creationTimestamp: 2m ago }
        status:
          phase: Pending
          containerStatuses:
            - name: app
              image: registry.example.com/team/app:1
              state: { waiting: { reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1"' } }
