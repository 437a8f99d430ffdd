id: idp-config-invalid
title: "An identity provider cannot be configured[[: ${cause}]]"
severity: warning
explanation: >-
  The authentication operator checks each identity provider in oauth/cluster: the Secrets and ConfigMaps that it names
  in openshift-config and, for OpenID, the issuer's discovery document. While that fails, changes to the providers do
  not take effect and the operator is Degraded, which holds up updates.
summary: "The authentication operator rejects the settings[[ of ${idp}]] in oauth/cluster: ${fault}"
match:
  - from: messages
    contains: failed to apply IDP
    regex: 'failed to apply IDP (?<idp>.+?) config: (?<fault>.+)'
  - from: messages
    contains: [error validating secret openshift-config/, error validating configMap openshift-config/]
    regex: '(?<fault>error validating (?<source_kind>secret|configMap) openshift-config/(?<source>[\w.-]+): .+)'
    except: custom route
group_by: idp
variants:
  - { regex: 'missing required key', set: { cause: its Secret or ConfigMap lacks a required key } }
  - { regex: '(?:secret|configmap)s? "[^"]+" not found', set: { cause: a Secret or ConfigMap that it names is missing } }
  - class: trust
    set: { cause: the issuer's certificate is not trusted }
    remedy:
      - text: Put the issuer's CA under ca.crt in a ConfigMap in openshift-config, and name that in the provider's ca field.
        risk: The OAuth pods restart.
  - { regex: 'certificate (?:has )?expired', set: { cause: a certificate has expired } }
  - { class: dns, set: { cause: the issuer's name does not resolve } }
  - { regex: 'dial tcp|proxyconnect|deadline exceeded', set: { cause: the issuer cannot be reached } }
  - { regex: unexpected response status, set: { cause: the issuer serves no discovery document } }
affects: [authentication]
remedy:
  - text: Read the provider's settings.
    command: oc get oauth cluster -o yaml
  - text: Check its keys, which must be htpasswd, clientSecret or bindPassword in a Secret, and ca.crt in a ConfigMap.
    command: oc describe ${source_kind} -n openshift-config ${source}
    if: source
  - text: Correct the provider or the object that it names, or remove the provider if it is no longer used.
    command: oc edit oauth cluster
    risk: The OAuth pods restart. Keep a kubeconfig with a client certificate at hand in case login breaks.
  - text: Confirm that the operator is no longer Degraded.
    command: oc get co authentication
sources:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/configobservation/oauth/idp_conversions.go
tests:
  - name: the issuer has a private CA
    expect: finding
    mentions: [settings of keycloak, not trusted]
    objects:
      - { kind: co, name: authentication, status: { conditions: [{ type: Degraded, status: "True", message: "OAuthServerConfigObservationDegraded: failed to apply IDP keycloak config: tls: failed to verify certificate: x509: certificate signed by unknown authority" }] } }
  - name: the Secret has the wrong key
    expect: finding
    mentions: [openshift-config/users, lacks a required key]
    objects:
      - { kind: co, name: authentication, status: { conditions: [{ type: Degraded, status: "True", message: 'OAuthServerConfigObservationDegraded: error validating secret openshift-config/users: missing required key: "htpasswd"' }] } }
  - name: an error that was corrected
    expect: healthy
    objects: [{ kind: co, name: console, status: { conditions: [{ type: Available, status: "True" }] } }]
    logs:
      - { namespace: openshift-authentication-operator, container: authentication-operator, lines: ["failed to apply IDP keycloak config: EOF"] }
