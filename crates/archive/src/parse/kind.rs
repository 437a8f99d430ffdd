use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use foldhash::HashMap;

/// A type of object: an API group and a resource. The API version does not matter.
///
/// Parses from what `oc` accepts: `co`, `pods`, `MachineConfigPool`, `widgets.example.com`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    group: Cow<'static, str>,
    plural: Cow<'static, str>,
}

struct Known {
    kind: Kind,
    name: &'static str,
    aliases: Vec<&'static str>,
}

static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let rows = include_str!("kinds.txt").lines().filter(|line| !line.starts_with('#'));
    rows.filter_map(|row| {
        let mut words = row.split(' ');
        let (group, name, plural) = (words.next()?, words.next()?, words.next()?);
        Some(Known { kind: Kind::known(group, plural), name, aliases: words.collect() })
    })
    .collect()
});

static NAMES: LazyLock<HashMap<Kind, &str>> =
    LazyLock::new(|| KNOWN.iter().map(|known| (known.kind.clone(), known.name)).collect());

macro_rules! constants {
    ($($constant:ident = $group:literal / $plural:literal,)*) => {$(
        #[doc = concat!("`", $plural, "` of the group `", $group, "`.")]
        pub const $constant: Kind = Kind::known($group, $plural);
    )*};
}

impl Kind {
    constants! {
        ALERT = "monitoring" / "alerts",
        CLUSTER_OPERATOR = "config.openshift.io" / "clusteroperators",
        CLUSTER_VERSION = "config.openshift.io" / "clusterversions",
        CONFIG_MAP = "core" / "configmaps",
        CREDENTIALS_REQUEST = "cloudcredential.openshift.io" / "credentialsrequests",
        CSR = "certificates.k8s.io" / "certificatesigningrequests",
        EVENT = "core" / "events",
        INFRASTRUCTURE = "config.openshift.io" / "infrastructures",
        MACHINE = "machine.openshift.io" / "machines",
        NODE = "core" / "nodes",
        POD = "core" / "pods",
        POOL = "machineconfiguration.openshift.io" / "machineconfigpools",
        SECRET = "core" / "secrets",
    }

    /// The kind with this group (`core` for the empty one) and lower-case plural resource name.
    pub const fn known(group: &'static str, plural: &'static str) -> Self {
        Self { group: Cow::Borrowed(group), plural: Cow::Borrowed(plural) }
    }

    pub(crate) fn new(group: &str, plural: &str) -> Self {
        let kind = Self { group: group.to_owned().into(), plural: plural.to_owned().into() };
        // The table's copy is borrowed, so thousands of objects can clone it for free.
        NAMES.get_key_value(&kind).map_or(kind, |(known, _)| known.clone())
    }

    /// The kind that an object's `apiVersion` and `kind` fields name.
    pub fn of(api_version: &str, kind: &str) -> Self {
        let group = api_version.split_once('/').map_or("core", |(group, _)| group);
        let known = KNOWN.iter().find(|known| known.name == kind && known.kind.group == group);
        known.map_or_else(|| Self::new(group, &pluralize(kind)), |known| known.kind.clone())
    }

    /// The API group, `core` for the empty one.
    pub fn group(&self) -> &str {
        &self.group
    }

    /// Whether it stands for a command's output, such as `etcd_info/member_list.json`, rather than for Kubernetes objects.
    #[doc(hidden)]
    pub fn is_output(&self) -> bool {
        self.group.ends_with("_info")
    }

    /// Whether it is in the table of kinds.
    pub(crate) fn is_known(&self) -> bool {
        NAMES.contains_key(self)
    }

    /// Whether its plural could be that of the kind called `name`.
    pub(crate) fn is_plural_of(&self, name: &str) -> bool {
        self.plural.replace('-', "").starts_with(name.to_lowercase().trim_end_matches(['y', 's']))
    }

    /// The `kind` field of such objects, or the plural resource name where that is not known.
    pub fn name(&self) -> &str {
        NAMES.get(self).copied().unwrap_or(&self.plural)
    }
}

/// Spelled as `oc get` takes it: `pods`, `machines.machine.openshift.io`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.group() {
            "core" => f.write_str(&self.plural),
            group => write!(f, "{}.{group}", self.plural),
        }
    }
}

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(spelling: &str) -> Result<Self, UnknownKind> {
        let (name, group) =
            spelling.split_once('.').map_or((spelling, None), |(n, g)| (n, Some(g)));
        // `deployments.v1.apps` names a version too.
        let is_version = |word: &str| {
            word.strip_prefix('v')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let group = group.map(|group| {
            group
                .split_once('.')
                .filter(|(first, _)| is_version(first))
                .map_or(group, |(_, group)| group)
        });
        let in_group = |known: &&Known| {
            let rest = group.map(|group| known.kind.group.strip_prefix(group));
            rest.is_none_or(|rest| {
                rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            })
        };
        let named = |known: &&Known| known.spellings().any(|s| s.eq_ignore_ascii_case(name));
        if let Some(known) = KNOWN.iter().filter(in_group).find(named) {
            return Ok(known.kind.clone());
        }
        let is_plural = name.ends_with('s') && !name.contains(char::is_uppercase);
        match group {
            Some(group) if is_plural => Ok(Self::new(group, name)),
            Some(group) if !name.is_empty() => Ok(Self::new(group, &pluralize(name))),
            _ => Err(UnknownKind { spelling: spelling.to_owned(), suggestion: nearest(name) }),
        }
    }
}

impl Known {
    fn spellings(&self) -> impl Iterator<Item = &str> {
        [&*self.kind.plural, self.name].into_iter().chain(self.aliases.iter().copied())
    }
}

fn nearest(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let spellings = KNOWN.iter().flat_map(Known::spellings).map(str::to_lowercase);
    let scored =
        spellings.map(|spelling| (strsim::damerau_levenshtein(&name, &spelling), spelling));
    scored
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= 1 + name.len() / 5)
        .map(|(_, s)| s)
}

fn pluralize(kind: &str) -> String {
    let lower = kind.to_lowercase();
    match lower.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if lower.ends_with(['s', 'x']) || lower.ends_with("ch") || lower.ends_with("sh") => {
            format!("{lower}es")
        }
        _ => format!("{lower}s"),
    }
}

/// A name that is no known [`Kind`] and has no group.
#[derive(Clone, Debug, thiserror::Error)]
#[error("unknown kind `{spelling}`; {}", match .suggestion {
    Some(suggestion) => format!("did you mean `{suggestion}`?"),
    None => "write other kinds with their group, as in `widgets.example.com`".to_owned(),
})]
pub struct UnknownKind {
    spelling: String,
    suggestion: Option<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_resolve_as_in_oc() {
        for (spelling, expected) in [
            ("co", "clusteroperators.config.openshift.io"),
            ("Node", "nodes"),
            ("nodes.config", "nodes.config.openshift.io"),
            ("dns.operator", "dnses.operator.openshift.io"),
            ("NetworkPolicy.example.com", "networkpolicies.example.com"),
            ("widgets.example.com", "widgets.example.com"),
        ] {
            assert_eq!(spelling.parse::<Kind>().unwrap().to_string(), expected);
        }
    }

    #[test]
    fn a_typo_gets_a_suggestion() {
        assert!("podz".parse::<Kind>().unwrap_err().to_string().contains("did you mean `pod"));
    }
}
