id: private-key-in-configmap
title: A private key is stored in ${place:count} ${place:ConfigMap/ConfigMaps}
severity: warning
layer: housekeeping
explanation: >-
  ConfigMaps are readable by far more accounts than Secrets, and a must-gather copies them without redaction. Some
  releases of the authentication operator published the ingress certificate together with its key in
  oauth-serving-cert. Anyone who has the key can impersonate the server.
summary: >-
  ${place:list} ${place:holds/hold} a PEM private key under ${key:list}. This archive therefore holds it too.
match:
  - from: objects
    kind: configmaps
    words: PRIVATE
    jq: |
      .metadata as $m | .data // {} | to_entries[]
      | select(.value | strings | test("-----BEGIN [A-Z ]*PRIVATE KEY-----\\s+[A-Za-z0-9+/]{6}"))
      | {key, place: "\($m.namespace)/\($m.name)"}
    field: metadata.name
remedy:
  - text: Treat this archive as a secret, and find out who has received it.
    effect: reads
  - text: >-
      Stop the key from being copied. For oauth-serving-cert, update to a release that publishes only the certificate.
      For a ConfigMap of your own, move the key to a Secret.
    risk: Pods that read the key from the ConfigMap must mount the Secret first.
  - text: Then replace the key and its certificate, and revoke the old certificate.
    risk: A new ingress certificate rolls out the routers, the OAuth server and the console.
  - text: Confirm that the count is 0.
    command: oc -n ${namespace} get configmap ${name} -o yaml | grep -c 'PRIVATE KEY'
sources:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/trustdistribution/trustdistribution_controller.go
tests:
  - name: a key in a bundle
    expect: finding
    mentions: openshift-config/site-ca
    omits: bm90IGEga2V5
    objects:
      - { kind: configmaps, namespace: openshift-config, name: site-ca, data: { ca-bundle.crt: "-----BEGIN EC PRIVATE KEY-----\nbm90IGEga2V5IG5vdCBhIGtleSBub3QgYSBrZXkgbm90IGEga2V5\n-----END EC PRIVATE KEY-----\n" } }
  - name: a script that only mentions the marker
    expect: healthy
    objects:
      - { kind: configmaps, namespace: openshift-config, name: tools, data: { check.sh: "grep -c -e '-----BEGIN PRIVATE KEY-----' tls.key" } }
