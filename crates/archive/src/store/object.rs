use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use serde_json::Value;

use super::brief;
use super::changes::{self, Change};
use super::packed::Packed;
use crate::parse::{locate, yaml};
use crate::store::models::Condition;
use crate::{Kind, Line};

/// One Kubernetes object, kept as compressed text and parsed when a field is first read.
///
/// Fields are named by dotted paths such as `status.conditions.0.type`. A key that has dots of its
/// own needs no escaping: `data.tls.crt`.
#[derive(Debug)]
pub struct Object {
    pub(crate) kind: Kind,
    pub(crate) namespace: Option<String>,
    pub(crate) name: String,
    pub(crate) resource_version: u64,
    pub(crate) path: Arc<str>,
    pub(crate) own_file: bool,
    /// For each of the selection's filters of its kind, whether the text has that filter's words.
    pub(crate) has_words: Box<[bool]>,
    pub(crate) body: Body,
    pub(crate) parsed: OnceLock<Box<Result<Value, String>>>,
    /// Set once the text has parsed, whether or not the tree was kept.
    is_sound: OnceLock<()>,
    brief: OnceLock<Box<Object>>,
    /// The next best copy, used when this one turns out to be malformed.
    pub(crate) spare: Option<Box<Object>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Yaml {
        text: Arc<Packed>,
        line: u64,
        limits: yaml::Bounds,
    },
    Json {
        text: Arc<Packed>,
        line: u64,
    },
    /// Not selected: only the line with its name is kept.
    Name(Box<Line>),
    /// Rebuilt from these lines of an installer log or a printed summary.
    Quoted(Vec<Line>),
}

impl Object {
    pub(crate) fn new(
        kind: Kind,
        namespace: Option<String>,
        name: String,
        path: Arc<str>,
        body: Body,
    ) -> Self {
        let (resource_version, own_file, parsed, spare) = (0, false, OnceLock::new(), None);
        let has_words = Box::default();
        Self {
            kind,
            namespace,
            name,
            resource_version,
            path,
            own_file,
            has_words,
            body,
            parsed,
            is_sound: OnceLock::new(),
            brief: OnceLock::new(),
            spare,
        }
    }

    pub(crate) fn with_value(self, value: Value) -> Self {
        Self { parsed: OnceLock::from(Box::new(Ok(value))), ..self }
    }

    /// Its kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Its namespace, if it has one.
    pub fn namespace(&self) -> Option<&str> {
        self.namespace.as_deref()
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file that it was read from, relative to the input.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Whether it was rebuilt from an installer log or a printed summary, and so has few fields.
    pub fn is_reconstructed(&self) -> bool {
        matches!(self.body, Body::Quoted(_))
    }

    /// The whole tree, without `metadata.managedFields`.
    pub fn value(&self) -> &Value {
        self.parse().as_ref().unwrap_or(&Value::Null)
    }

    /// The value at `field`, or null.
    pub fn get(&self, field: &str) -> &Value {
        locate::walk(self.value(), field).last().map_or(&Value::Null, |(_, value)| value)
    }

    /// The string at `field`, unless it is absent or empty.
    pub fn text(&self, field: &str) -> Option<&str> {
        self.get(field).as_str().filter(|text| !text.is_empty())
    }

    /// The time at `field`.
    pub fn time(&self, field: &str) -> Option<Timestamp> {
        self.text(field)?.parse().ok()
    }

    /// The list at `field`, empty if there is none.
    pub fn list(&self, field: &str) -> &[Value] {
        self.get(field).as_array().map_or(&[], Vec::as_slice)
    }

    /// When it was created.
    pub fn created(&self) -> Option<Timestamp> {
        self.time("metadata.creationTimestamp")
    }

    /// Its `status.conditions`.
    pub fn conditions(&self) -> impl Iterator<Item = Condition<'_>> {
        self.list("status.conditions")
            .iter()
            .enumerate()
            .map(|(index, value)| Condition::new(index, value))
    }

    /// The condition of this type.
    pub fn condition(&self, name: &str) -> Option<Condition<'_>> {
        self.conditions().find(|condition| condition.name == name)
    }

    /// The line of `field`, or of its nearest ancestor. Within a value that spans lines, the one
    /// that best matches `phrase`.
    pub fn locate(&self, field: &str, phrase: Option<&str>) -> Line {
        let keys: Vec<&str> = locate::walk(self.value(), field).map(|(key, _)| key).collect();
        match &self.body {
            Body::Yaml { text, line, .. } => locate::in_yaml(&text.text(), *line, &keys, phrase),
            Body::Json { text, line } => locate::in_json(&text.text(), *line, &keys, phrase),
            Body::Name(line) => (**line).clone(),
            Body::Quoted(lines) => locate::in_quotes(lines, phrase.or(self.text(field))),
        }
    }

    /// Who wrote its fields, and when. Empty where `managedFields` were not collected.
    pub fn changes(&self) -> Vec<Change> {
        match &self.body {
            Body::Yaml { text, .. } => changes::in_yaml(&text.text()),
            Body::Json { text, .. } => changes::in_json(&text.text()),
            Body::Name(_) | Body::Quoted(_) => Vec::new(),
        }
    }

    /// Lets `read` see the object, and then forgets the parsed tree unless `keep` wants it.
    ///
    /// A tree takes several times the memory of its text, so this is the way to look at every object.
    pub fn peek<T>(
        &self,
        read: impl FnOnce(&Object) -> T,
        keep: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        if self.parsed.get().is_some() {
            return self.readable().map(read);
        }
        let copy = self.unparsed();
        if copy.parse().is_err() {
            return self.readable().map(read);
        }
        self.is_sound.get_or_init(|| ());
        let result = read(&copy);
        if let Some(tree) = copy.parsed.into_inner().filter(|_| keep(&result)) {
            self.parsed.get_or_init(|| tree);
        }
        Some(result)
    }

    /// As [`Self::peek`], but quicker: `read` may not see what is nested under the keys in `unread`, at any depth.
    #[doc(hidden)]
    pub fn skim<T>(&self, unread: &[&str], read: impl FnOnce(&Object) -> T) -> Option<T> {
        let tree = match &self.body {
            Body::Yaml { text, limits, .. } if self.parsed.get().is_none() => {
                yaml::skim(&text.text(), *limits, unread)
            }
            _ => None,
        };
        let Some(tree) = tree else { return self.peek(read, |_| false) };
        self.is_sound.get_or_init(|| ());
        Some(read(&self.unparsed().with_value(tree)))
    }

    /// A smaller copy that stays in memory, for the Pods and Nodes of a large cluster. A Node may lack
    /// `status.images`. A Pod may have only its times, SCC, restart policy and `status`; its status may lack
    /// addresses, mounts and the conditions that are fine. Any other object is returned whole.
    pub fn brief(&self) -> &Object {
        if self.parsed.get().is_some() || ![Kind::POD, Kind::NODE].contains(&self.kind) {
            return self.readable().unwrap_or(self);
        }
        let shortened = || self.peek(Self::shortened, |_| false).unwrap_or_else(|| self.unparsed());
        self.brief.get_or_init(|| shortened().into())
    }

    /// Makes [`Self::brief`] from the tree that [`Self::peek`] has lent, which saves parsing it again.
    #[doc(hidden)]
    pub fn keep_brief(&self, lent: &Object) {
        self.brief.get_or_init(|| lent.shortened().into());
    }

    fn shortened(&self) -> Self {
        self.unparsed().with_value(brief::of(&self.kind, self.value()))
    }

    pub(crate) fn is_readable(&self) -> bool {
        self.is_sound.get().is_some() || self.peek(|_| (), |_| false).is_some()
    }

    pub(crate) fn unparsed(&self) -> Self {
        Self::new(
            self.kind.clone(),
            self.namespace.clone(),
            self.name.clone(),
            self.path.clone(),
            self.body.clone(),
        )
    }

    pub(crate) fn source(&self) -> Option<&Packed> {
        match &self.body {
            Body::Yaml { text, .. } | Body::Json { text, .. } => Some(text),
            Body::Name(_) | Body::Quoted(_) => None,
        }
    }

    /// This copy if it parses, or else the best one that does.
    pub(crate) fn readable(&self) -> Option<&Object> {
        if self.parse().is_ok() { Some(self) } else { self.spare.as_ref()?.readable() }
    }

    fn parse(&self) -> &Result<Value, String> {
        self.parsed.get_or_init(|| {
            Box::new(match &self.body {
                Body::Yaml { text, limits, .. } => yaml::parse(&text.text(), *limits),
                Body::Json { text, .. } => serde_json::from_str(&text.text())
                    .map(yaml::without_managed_fields)
                    .map_err(|error| error.to_string()),
                Body::Name(_) | Body::Quoted(_) => Ok(Value::Null),
            })
        })
    }
}
