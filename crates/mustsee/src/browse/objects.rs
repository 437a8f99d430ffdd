//! The answer to `get` and `events`.

use mustsee_archive::{Gather, Object, ObjectFilter};
use mustsee_rules::mask_object;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;

use super::catalog::DEFINITION;
use super::columns::{self, Column, Row};
use super::jsonpath::text_of;
use crate::report::Gap;
use crate::{Error, printable};

/// Objects are parsed this many at a time, so that a long list never lies in memory whole.
const BATCH: usize = 64;

/// Objects that were found. Secret values are masked in all that it gives.
#[derive(Debug)]
pub struct Objects {
    pub(super) gather: Gather,
    pub(super) groups: Vec<Group>,
    pub(super) notes: Vec<String>,
    pub(super) is_single: bool,
    pub(super) spans_namespaces: bool,
    pub(super) is_of_events_command: bool,
}

/// The objects of one kind.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) filter: ObjectFilter,
    /// Positions among the filter's candidates.
    pub(super) picks: Vec<usize>,
}

/// Which columns a [`Table`] gets.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Columns {
    /// Those of `-o wide` too.
    pub wide: bool,
    /// One with all labels.
    pub show_labels: bool,
    /// One for each of these labels.
    pub labels: Vec<String>,
    /// Only these, written as for `-o custom-columns`: `NAME:.metadata.name,NODE:.spec.nodeName`.
    pub custom: Option<String>,
}

/// Printable text in rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// The columns' names.
    pub header: Vec<String>,
    /// A cell for each column in each row.
    pub rows: Vec<Vec<String>>,
}

impl Objects {
    /// The objects, without `managedFields`. Each is parsed when its turn comes.
    pub fn iter(&self) -> impl Iterator<Item = Value> + '_ {
        let all: Vec<&Object> = self.groups.iter().flat_map(|group| self.members(group)).collect();
        (0..all.len()).step_by(BATCH).flat_map(move |start| {
            let batch = &all[start..all.len().min(start + BATCH)];
            batch.par_iter().filter_map(|object| object.peek(masked, |_| false)).collect::<Vec<_>>()
        })
    }

    /// Each object as `-o name` prints it: `pod/web-0`, `deployment.apps/web`.
    pub fn names(&self) -> Vec<String> {
        let all: Vec<&Object> = self.groups.iter().flat_map(|group| self.members(group)).collect();
        let name = |object: &Object| printable(&(prefix(object) + object.name())).into_owned();
        all.par_iter().filter_map(|object| object.peek(name, |_| false)).collect()
    }

    /// A table for each kind that has any object, as `oc get` prints it. Ages count from the collection.
    pub fn tables(&self, columns: &Columns) -> Result<Vec<Table>, Error> {
        let groups = self.groups.iter().filter(|group| !group.picks.is_empty());
        groups.map(|group| self.table(group, columns)).collect()
    }

    /// Whether one object was asked for by name and found, so that `oc` would print it without a List.
    pub fn is_single(&self) -> bool {
        self.is_single && self.groups.iter().map(|group| group.picks.len()).sum::<usize>() == 1
    }

    /// What the reader should know: that nothing was found, or that some of the kinds were not collected.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// False if the input was cut short or corrupt.
    pub fn is_complete(&self) -> bool {
        self.gather.is_complete()
    }

    /// The files and objects that were passed over. Objects are parsed on demand, so ask after using them.
    pub fn gaps(&self) -> Vec<Gap> {
        self.gather.gaps().iter().map(Gap::from).collect()
    }

    fn members(&self, group: &Group) -> Vec<&Object> {
        let all: Vec<&Object> = self.gather.candidates(&group.filter).collect();
        group.picks.iter().map(|at| all[*at]).collect()
    }

    fn table(&self, group: &Group, wanted: &Columns) -> Result<Table, Error> {
        let members = self.members(group);
        let columns = match &wanted.custom {
            Some(spec) => columns::from_spec(spec)?,
            None => {
                self.usual_columns(group, wanted, members.iter().any(|o| o.namespace().is_some()))
            }
        };
        let row = |object: &Object| {
            // A path that the user writes can lead to a secret that only its field's name gives away.
            let masked = wanted.custom.is_some().then(|| masked(object));
            let row = Row {
                object: masked.as_ref().unwrap_or(object.value()),
                now: self.gather.collected_at(),
            };
            let cell = |column: &Column| match first_line(&column.cell(row)) {
                name if column.name == "NAME" && self.groups.len() > 1 && masked.is_none() => {
                    printable(&(prefix(object) + &name)).into_owned()
                }
                cell => cell,
            };
            columns.iter().map(cell).collect()
        };
        Ok(Table {
            header: columns.iter().map(|column| printable(&column.name).into_owned()).collect(),
            rows: members.par_iter().filter_map(|object| object.peek(row, |_| false)).collect(),
        })
    }

    fn usual_columns(&self, group: &Group, wanted: &Columns, has_namespaces: bool) -> Vec<Column> {
        let kind = group.filter.kind();
        let own = match self.is_of_events_command {
            true => columns::of_events_command(),
            false => {
                let definition = || self.gather.object(&DEFINITION, None, &kind.to_string());
                let definition = columns::needs_definition(kind).then(definition).flatten();
                columns::of(kind, definition.map(Object::value))
            }
        };
        let namespace = (self.spans_namespaces && has_namespaces).then(Column::namespace);
        let own = own.into_iter().filter(|column| wanted.wide || !column.is_wide);
        let labels = wanted.labels.iter().map(|key| Column::label(key));
        namespace
            .into_iter()
            .chain(own)
            .chain(labels)
            .chain(wanted.show_labels.then(Column::labels))
            .collect()
    }
}

fn masked(object: &Object) -> Value {
    let mut value = object.value().clone();
    // The items of a typed List, and the files of an Insights archive, may leave out their kind.
    let is_known = object.kind().name().contains(char::is_uppercase);
    if let Some(fields) =
        value.as_object_mut().filter(|fields| is_known && fields.contains_key("metadata"))
    {
        fields.entry("kind").or_insert_with(|| object.kind().name().into());
    }
    mask_object(&mut value);
    value
}

/// As `oc` does, a cell ends with its first line.
fn first_line(text: &str) -> String {
    match mustsee_rules::masked(text).split_once(['\n', '\r']) {
        Some((line, _)) => format!("{}...", printable(line)),
        None => mustsee_rules::scrub(text).into_owned(),
    }
}

/// `pod/`, `deployment.apps/`.
fn prefix(object: &Object) -> String {
    let stated = Some(text_of(object.get("kind"))).filter(|kind| !kind.is_empty());
    let kind = stated.unwrap_or_else(|| object.kind().name().to_owned()).to_lowercase();
    match object.kind().group() {
        "core" => format!("{kind}/"),
        group => format!("{kind}.{group}/"),
    }
}
