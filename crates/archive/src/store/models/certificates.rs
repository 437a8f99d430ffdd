use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jiff::Timestamp;
use x509_cert::certificate::{CertificateInner, Raw};
use x509_cert::der::Decode;
use x509_cert::ext::pkix::BasicConstraints;
use x509_cert::name::Name;
use x509_cert::request::CertReq;
use x509_cert::time::Time;

use crate::{Kind, Object};

/// An X.509 certificate.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Certificate {
    /// The end of its validity.
    pub not_after: Timestamp,
    /// The start of its validity.
    pub not_before: Timestamp,
    /// The subject's common name, or its whole name if it has none.
    pub subject: String,
    /// The same of the issuer.
    pub issuer: String,
    /// Its serial number, in hexadecimal.
    pub serial: String,
    /// Whether it may sign others.
    pub is_ca: bool,
}

impl Certificate {
    /// The certificates in PEM text, in order. Other blocks and damaged ones are passed over.
    pub fn from_pem(pem: &str) -> impl Iterator<Item = Self> {
        blocks(pem, "CERTIFICATE-----").filter_map(|der| {
            let certificate = CertificateInner::<Raw>::from_der(&der).ok()?;
            let signed = certificate.tbs_certificate();
            let serial = signed.serial_number().as_bytes().iter().map(|byte| format!("{byte:02x}"));
            let constraints = signed.get_extension::<BasicConstraints>().ok().flatten();
            Some(Self {
                not_after: timestamp(signed.validity().not_after),
                not_before: timestamp(signed.validity().not_before),
                subject: common_name(signed.subject()),
                issuer: common_name(signed.issuer()),
                serial: serial.collect::<Vec<_>>().join(":"),
                is_ca: constraints.is_some_and(|(_, constraints)| constraints.ca),
            })
        })
    }

    /// The certificates under one key of a Secret or ConfigMap. An elided Secret value gives none.
    pub fn in_field(object: &Object, key: &str) -> impl Iterator<Item = Self> + use<> {
        let text = object.get("data")[key].as_str().unwrap_or("");
        let pem = if *object.kind() == Kind::SECRET {
            decoded(text).unwrap_or_default()
        } else {
            text.to_owned()
        };
        Self::from_pem(&pem).chain(Self::from_dates(object, key)).collect::<Vec<_>>().into_iter()
    }

    /// An Insights archive keeps only the dates of the ingress certificates.
    fn from_dates(secret: &Object, key: &str) -> Option<Self> {
        let time = |field| secret.get("validity")[key][field].as_str()?.parse().ok();
        Some(Self {
            not_after: time("notAfter")?,
            not_before: time("notBefore")?,
            subject: secret.name().to_owned(),
            issuer: "an unrecorded issuer".to_owned(),
            serial: String::new(),
            is_ca: false,
        })
    }
}

fn decoded(base64: &str) -> Option<String> {
    String::from_utf8(decode(base64)?).ok()
}

fn decode(base64: &str) -> Option<Vec<u8>> {
    STANDARD.decode(base64.split_ascii_whitespace().collect::<String>()).ok()
}

fn blocks<'a>(pem: &'a str, label: &'a str) -> impl Iterator<Item = Vec<u8>> + 'a {
    pem.split("-----BEGIN ")
        .skip(1)
        .filter_map(move |block| decode(block.strip_prefix(label)?.split("-----END").next()?))
}

/// Some certificates last until the year 9999, a little beyond what a timestamp holds.
fn timestamp(time: Time) -> Timestamp {
    Timestamp::UNIX_EPOCH.checked_add(time.to_unix_duration()).unwrap_or(Timestamp::MAX)
}

fn common_name(name: &Name) -> String {
    let common = name.common_name().ok().flatten();
    let parts = || name.iter().map(|part| part.to_string().replace('\\', "")).collect::<Vec<_>>();
    common.map_or_else(|| parts().join(", "), |common| common.value().into_owned())
}

/// A CertificateSigningRequest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Csr<'a> {
    /// The whole object.
    pub object: &'a Object,
    /// The user who made the request.
    pub requester: &'a str,
    /// The signer asked for. Old requests name none.
    pub signer: Option<&'a str>,
    /// Whether it asks for a serving certificate.
    pub is_serving: bool,
    /// Its state.
    pub state: CsrState,
}

/// The state of a request, as `oc get csr` derives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CsrState {
    /// It waits for an approver.
    Pending,
    /// It waits for the signer.
    Approved,
    /// It has its certificate.
    Issued,
    /// An approver denied it, or the signer failed it.
    Refused,
}

impl<'a> Csr<'a> {
    /// Views `object` as a request.
    pub fn new(object: &'a Object) -> Self {
        // Conditions had no status in v1beta1.
        let has =
            |name| object.condition(name).is_some_and(|condition| condition.status != "False");
        let state = match () {
            _ if has("Denied") || has("Failed") => CsrState::Refused,
            _ if object.text("status.certificate").is_some() => CsrState::Issued,
            _ if has("Approved") => CsrState::Approved,
            _ => CsrState::Pending,
        };
        let signer = object.text("spec.signerName");
        let is_serving = signer == Some("kubernetes.io/kubelet-serving")
            || object.list("spec.usages").iter().any(|usage| usage == "server auth");
        Self {
            object,
            requester: object.text("spec.username").unwrap_or(""),
            signer,
            is_serving,
            state,
        }
    }

    /// The common name inside the request. All joining nodes share one requester, so only this tells them apart.
    pub fn common_name(&self) -> Option<String> {
        let pem = decoded(self.object.text("spec.request")?)?;
        let der = blocks(&pem, "CERTIFICATE REQUEST-----").next()?;
        Some(common_name(&CertReq::from_der(&der).ok()?.info.subject))
    }
}
