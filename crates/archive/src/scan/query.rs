use std::sync::Arc;

use super::Pattern;
use crate::parse::wildcards::{any_glob, strings};

/// Who wrote a log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A container. An installer log bundle names no namespace or pod, and leaves them empty.
    #[non_exhaustive]
    Container {
        /// The pod's namespace.
        namespace: String,
        /// The pod.
        pod: String,
        /// The container.
        container: String,
        /// Whether this is the run before the last restart.
        previous: bool,
    },
    /// A systemd unit; also `dmesg` for the kernel, and `installer` for the errors of an installer log.
    #[non_exhaustive]
    Journal {
        /// The unit, without `.service`.
        unit: String,
        /// The node, when the file is of one node only.
        node: Option<String>,
    },
    /// Text of unknown origin, such as a pasted excerpt.
    Unattributed,
}

/// Which logs to search. Names may hold `*` wildcards, and an empty list accepts all.
///
/// Unattributed text could be any log, so every scope takes it in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogScope(Scope);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Scope {
    Containers { namespaces: Vec<String>, pods: Vec<String>, containers: Vec<String> },
    Units(Vec<String>),
    Unattributed,
}

impl LogScope {
    /// Container logs.
    pub fn containers(
        namespaces: &[impl AsRef<str>],
        pods: &[impl AsRef<str>],
        containers: &[impl AsRef<str>],
    ) -> Self {
        Self(Scope::Containers {
            namespaces: owned(namespaces),
            pods: owned(pods),
            containers: owned(containers),
        })
    }

    /// Every container log in these namespaces.
    pub fn namespaces(namespaces: &[impl AsRef<str>]) -> Self {
        Self(Scope::Containers {
            namespaces: owned(namespaces),
            pods: Vec::new(),
            containers: Vec::new(),
        })
    }

    /// Journals.
    pub fn units(units: &[impl AsRef<str>]) -> Self {
        Self(Scope::Units(owned(units)))
    }

    /// Only unattributed text.
    pub fn unattributed() -> Self {
        Self(Scope::Unattributed)
    }

    /// Whether any container log in `namespace` is searched.
    pub(super) fn reaches(&self, namespace: &str) -> bool {
        matches!(&self.0, Scope::Containers { namespaces, .. } if any_glob(namespaces, Some(namespace)))
    }

    /// Whether a log of this origin is searched.
    pub fn contains(&self, origin: &Origin) -> bool {
        match (&self.0, origin) {
            (_, Origin::Unattributed) => true,
            (
                Scope::Containers { containers, .. },
                Origin::Container { namespace, container, .. },
            ) if namespace.is_empty() => {
                !containers.is_empty() && any_glob(containers, Some(container))
            }
            (
                Scope::Containers { namespaces, pods, containers },
                Origin::Container { namespace, pod, container, .. },
            ) => {
                any_glob(namespaces, Some(namespace))
                    && any_glob(pods, Some(pod))
                    && any_glob(containers, Some(container))
            }
            (Scope::Units(units), Origin::Journal { unit, .. }) => any_glob(units, Some(unit)),
            _ => false,
        }
    }
}

fn owned(names: &[impl AsRef<str>]) -> Vec<String> {
    strings(names.iter().map(AsRef::as_ref))
}

/// A pattern aimed at some logs. Clones are the same query; keep one to fetch the results with.
#[derive(Clone, Debug)]
pub struct LogQuery(pub(super) Arc<Query>);

#[derive(Debug)]
pub(super) struct Query {
    pub(super) scope: LogScope,
    pub(super) pattern: Pattern,
    pub(super) measure: Option<String>,
}

impl LogQuery {
    /// Lines in `scope` that match `pattern`, told apart by what it captures.
    pub fn new(scope: LogScope, pattern: Pattern) -> Self {
        Self(Arc::new(Query { scope, pattern, measure: None }))
    }

    /// The same, but the capture named `group` is a number or Go duration to sum up, not to tell lines apart by.
    pub fn measuring(scope: LogScope, pattern: Pattern, group: &str) -> Self {
        Self(Arc::new(Query { scope, pattern, measure: Some(group.to_owned()) }))
    }

    /// What it searches for.
    pub fn pattern(&self) -> &Pattern {
        &self.0.pattern
    }

    /// The logs that it searches.
    pub fn scope(&self) -> &LogScope {
        &self.0.scope
    }
}

impl PartialEq for LogQuery {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
