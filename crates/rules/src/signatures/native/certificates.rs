//! Certificates in use that have expired, or will before anything renews them.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use mustsee_archive::models::Certificate;
use mustsee_archive::{Kind, Object, ObjectFilter};

use super::Code;
use crate::message;
use crate::model::operators;
use crate::report::Severity;
use crate::signals::Survey;
use crate::signatures::Observation;

const WARNING_TIME: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Operators rotate at 80% of a lifetime or sooner.
const OVERDUE_SHARE: f64 = 0.9;
/// Jobs make certificates this short for one run, and leave them to expire.
const THROWAWAY: SignedDuration = SignedDuration::from_hours(2);
const SHORT_LIVED: SignedDuration = SignedDuration::from_hours(48);

const fn code(
    rule: &'static str,
    observe: for<'a> fn(&Survey<'a>) -> Vec<Observation<'a>>,
) -> Code {
    let values = &[
        "secret",
        "secrets",
        "certificate",
        "subject",
        "issuer",
        "expiry",
        "distance",
        "mounted_by",
        "managed",
    ];
    Code { rule, observe, reads: || vec![tls_secrets()], scans: None, values }
}

pub(super) const CODE: &[Code] = &[
    code("certificate-expired", |cluster| {
        failing(cluster, |left, lifetime| left.is_negative() && lifetime > THROWAWAY)
    }),
    code("certificate-expiring", |cluster| {
        failing(cluster, |left, lifetime| !left.is_negative() && is_overdue(left, lifetime))
    }),
];

/// Whether a certificate ends soon, or has ended, and should have been renewed by now.
pub(super) fn is_overdue(left: SignedDuration, lifetime: SignedDuration) -> bool {
    left < WARNING_TIME
        && lifetime > SHORT_LIVED
        && 1.0 - left.div_duration_f64(lifetime) >= OVERDUE_SHARE
}

pub(super) fn tls_secrets() -> ObjectFilter {
    ObjectFilter::new(Kind::SECRET).words(["tls.crt"])
}

/// The certificate that a Secret is for. The rest of its chain, like any bundle, may hold expired members.
pub(super) fn leaf(secret: &Object) -> Option<Certificate> {
    Certificate::in_field(secret, "tls.crt").next()
}

/// The name and revision of a static pod's copy of a Secret. Elsewhere a number is only part of a name.
pub(super) fn revision_of(secret: &Object) -> Option<(&str, i64)> {
    operators::static_pod()
        .iter()
        .find(|operator| secret.namespace() == Some(&operator.namespace()))?;
    let (name, revision) = secret.name().rsplit_once('-')?;
    // etcd names its certificates after nodes, whose names often end in a number.
    let is_per_node = ["etcd-peer-", "etcd-serving-"].iter().any(|prefix| name.starts_with(prefix));
    Some((name, revision.parse().ok().filter(|_| !is_per_node)?))
}

/// `test` gets a certificate's time left and its lifetime.
pub(super) fn failing<'a>(
    cluster: &Survey<'a>,
    test: fn(SignedDuration, SignedDuration) -> bool,
) -> Vec<Observation<'a>> {
    let Some(now) = cluster.now else { return Vec::new() };
    let running: Vec<(String, i64)> = cluster
        .static_pod_operators()
        .flat_map(|(about, operator)| {
            operator.nodes.into_iter().map(|node| (about.namespace(), node.current))
        })
        .collect();
    let in_use = |secret: &&Object| {
        revision_of(secret).is_none_or(|(_, revision)| {
            running.contains(&(secret.namespace().unwrap_or("").to_owned(), revision))
        })
    };
    let mut holders: BTreeMap<Certificate, Vec<&Object>> = BTreeMap::new();
    for secret in cluster.gather.candidates(&tls_secrets()).filter(in_use) {
        let read = || secret.peek(leaf, |_| false).flatten();
        let known = cluster.certificates.get_or_make((secret.namespace(), secret.name()), read);
        if let Some(leaf) = known.filter(|leaf| {
            test(leaf.not_after.duration_since(now), leaf.not_after.duration_since(leaf.not_before))
        }) {
            holders.entry(leaf).or_default().push(secret);
        }
    }
    let observations = holders.iter().flat_map(|(leaf, secrets)| {
        let original = format!(
            "{}/{}",
            secrets[0].namespace().unwrap_or(""),
            revision_of(secrets[0]).map_or(secrets[0].name(), |(name, _)| name)
        );
        secrets.iter().map(move |secret| {
            let mut seen = observation(secret, leaf, cluster).with("certificate", &original);
            seen.set("distance", message::duration(leaf.not_after.duration_since(now).abs()));
            if leaf.not_after < now {
                seen.first = Some(leaf.not_after);
                seen.severity = (seen.get("mounted_by").is_some() || revision_of(secret).is_some())
                    .then_some(Severity::Critical);
            }
            seen
        })
    });
    observations.collect()
}

fn observation<'a>(
    secret: &'a Object,
    leaf: &Certificate,
    cluster: &Survey<'a>,
) -> Observation<'a> {
    let namespace = secret.namespace().unwrap_or("");
    let mut seen = Observation::of(secret, "metadata.name")
        .with("secret", format!("{namespace}/{}", secret.name()))
        .with("subject", &leaf.subject);
    let mut pods = cluster
        .gather
        .objects(&ObjectFilter::new(Kind::POD).namespaces([namespace]).words([secret.name()]));
    let user = pods.find(|pod| {
        pod.list("spec.volumes")
            .iter()
            .any(|volume| volume["secret"]["secretName"] == secret.name())
    });
    seen.default("mounted_by", user.map(|pod| cluster.placement(namespace, pod.name()).0));
    seen.default(
        "managed",
        leaf.issuer.starts_with("openshift-service-serving-signer").then_some("yes"),
    );
    seen.with("issuer", &leaf.issuer).with("expiry", leaf.not_after.strftime("%F %H:%M UTC"))
}
