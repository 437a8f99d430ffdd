id: resource-unhealthy
title: ${spelling} [[${namespace}/]]${name} is unhealthy
severity: warning
layer: workload
role: symptom
explanation: >-
  An object of any kind has reported trouble in its status for ten minutes or more, and no other rule knows why. Its
  controller's own words are the best guide.
summary: >-
  ${spelling} ${name} has reported ${type|an error}[[=${status}]][[ (${reason})]][[ for ${age}]][[: ${message}]].
match:
  - from: code
group_by: [spelling, namespace, name]
remedy:
  - text: Read its whole status and its Events.
    command: oc describe ${resource} ${name}[[ -n ${namespace}]]
  - text: Read the log of the operator that manages it.
    effect: reads
sources:
  - https://github.com/openshift/api/blob/master/vendor/k8s.io/apimachinery/pkg/apis/meta/v1/types.go
tests:
  - name: a custom resource that no rule knows
    expect: finding
    mentions: [shop/orders is unhealthy, Ready=False, broker 2 has no volume]
    objects:
      - apiVersion: queues.example.com/v1
        kind: Broker
        name: orders
        namespace: shop
        status: { conditions: [{ type: Ready, status: "False", message: broker 2 has no volume }] }
  - name: one that has only just been created
    expect: healthy
    objects:
      - { kind: Namespace, name: shop }
      - apiVersion: queues.example.com/v1
        kind: Broker
        name: orders
        namespace: shop
        status: { conditions: [{ type: Ready, status: "False", message: starting, lastTransitionTime: 2m ago }] }
