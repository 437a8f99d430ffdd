use std::collections::HashMap;

use crate::parse::wildcards::{any_glob, strings};
use crate::{Kind, LogQuery};

/// What to keep while reading. The ClusterVersion, operators and nodes are always kept.
#[derive(Clone, Debug)]
pub struct Selection {
    objects: HashMap<Kind, Vec<ObjectFilter>>,
    /// Set when kinds that no filter names are kept too.
    all_except: Option<Vec<Kind>>,
    pub(crate) logs: Vec<LogQuery>,
    pub(crate) errors: bool,
    pub(crate) audit: bool,
}

impl Default for Selection {
    fn default() -> Self {
        // The collection time and the cluster's identity come from these.
        let objects = [Kind::CLUSTER_VERSION, Kind::CLUSTER_OPERATOR, Kind::NODE]
            .map(|kind| (kind.clone(), vec![ObjectFilter::new(kind)]));
        Self {
            objects: objects.into(),
            all_except: None,
            logs: Vec::new(),
            errors: false,
            audit: false,
        }
    }
}

impl Selection {
    /// The smallest selection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also keeps the objects that `filter` accepts.
    pub fn objects(mut self, filter: ObjectFilter) -> Self {
        let filters = self.objects.entry(filter.kind.clone()).or_default();
        if !filters.contains(&filter) {
            filters.push(filter);
        }
        self
    }

    /// Also keeps every object of every kind but `kinds`, of which only what filters accept is kept.
    pub fn all_kinds_except(mut self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        self.all_except = Some(kinds.into_iter().collect());
        self
    }

    /// Also summarises the log lines that `query` matches.
    pub fn logs(mut self, query: LogQuery) -> Self {
        if !self.logs.contains(&query) {
            self.logs.push(query);
        }
        self
    }

    /// Also keeps each log's [`errors`](crate::Log::errors) and [`warnings`](crate::Log::warnings).
    pub fn errors(mut self) -> Self {
        self.errors = true;
        self
    }

    /// Also sums up audit logs.
    #[doc(hidden)]
    pub fn audit(mut self) -> Self {
        self.audit = true;
        self
    }

    pub(crate) fn filters(&self, kind: &Kind) -> impl Iterator<Item = &ObjectFilter> {
        self.objects.get(kind).into_iter().flatten()
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.objects.keys()
    }

    /// Whether every object that `filter` could accept is kept.
    pub(crate) fn includes(&self, filter: &ObjectFilter) -> bool {
        let is_kept = |part: &ObjectFilter| self.filters(&part.kind).any(|own| own.includes(part));
        let in_namespace = |namespace: &String| filter.clone().namespaces([namespace]);
        self.keeps_all(&filter.kind)
            || is_kept(filter)
            || (filter.namespaces.len() > 1
                && filter.namespaces.iter().all(|namespace| is_kept(&in_namespace(namespace))))
    }

    pub(crate) fn keeps_all(&self, kind: &Kind) -> bool {
        self.all_except.as_ref().is_some_and(|except| !except.contains(kind))
    }

    pub(crate) fn wants_file(&self, kind: &Kind, namespace: Option<&str>) -> bool {
        self.keeps_all(kind)
            || self
                .filters(kind)
                .any(|filter| namespace.is_none() || any_glob(&filter.namespaces, namespace))
    }

    /// Whether nearly every file of a gather is read.
    pub(crate) fn is_wide(&self) -> bool {
        self.all_except.is_some() && self.errors
    }

    pub(crate) fn reads_logs(&self) -> bool {
        self.errors || !self.logs.is_empty()
    }
}

/// Objects of one kind, narrowed without parsing them. Names may hold `*` wildcards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ObjectFilter {
    pub(crate) kind: Kind,
    pub(crate) namespaces: Vec<String>,
    names: Vec<String>,
    pub(crate) words: Vec<String>,
    pub(crate) excluded_words: Vec<String>,
    pub(crate) names_only: bool,
}

impl ObjectFilter {
    /// Every object of `kind`.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            namespaces: Vec::new(),
            names: Vec::new(),
            words: Vec::new(),
            excluded_words: Vec::new(),
            names_only: false,
        }
    }

    /// The kind that this filter selects.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The namespaces that it is narrowed to.
    pub fn namespace_patterns(&self) -> &[String] {
        &self.namespaces
    }

    /// Only objects in one of these namespaces.
    pub fn namespaces(self, namespaces: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { namespaces: strings(namespaces), ..self }
    }

    /// Only objects with one of these names.
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: strings(names), ..self }
    }

    /// Only objects whose text holds one of these words. YAML may fold a line at any space, so use none.
    pub fn words(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { words: strings(words), ..self }
    }

    /// Only objects whose text holds none of these words.
    pub fn without_words(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { excluded_words: strings(words), ..self }
    }

    /// Asks only which objects exist. Their fields may then read as absent.
    pub fn names_only(self) -> Self {
        Self { names_only: true, ..self }
    }

    pub(crate) fn accepts_name(&self, namespace: Option<&str>, name: &str) -> bool {
        any_glob(&self.namespaces, namespace) && any_glob(&self.names, Some(name))
    }

    pub(crate) fn tests_text(&self) -> bool {
        !self.words.is_empty() || !self.excluded_words.is_empty()
    }

    /// Whether it keeps all that `other` could accept.
    fn includes(&self, other: &Self) -> bool {
        // A pattern is within another if it fits that one as plain text.
        let is_within = |wide: &[String], narrow: &[String]| {
            wide.is_empty()
                || (!narrow.is_empty() && narrow.iter().all(|it| any_glob(wide, Some(it))))
        };
        let is_subset = |part: &[String], all: &[String]| part.iter().all(|it| all.contains(it));
        let has_words = self.words.is_empty()
            || (!other.words.is_empty() && is_subset(&other.words, &self.words));
        let keeps_text =
            !self.names_only && has_words && is_subset(&self.excluded_words, &other.excluded_words);
        is_within(&self.namespaces, &other.namespaces)
            && is_within(&self.names, &other.names)
            && (other.names_only || keeps_text)
    }
}
