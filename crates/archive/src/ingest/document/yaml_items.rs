//! Finds the documents and List items of a YAML file by indentation alone.

use std::collections::HashSet;

use memchr::memmem;
use serde_json::Value;

use super::{Head, Item, LineCounter, Split, Syntax};
use crate::Limits;
use crate::parse::locate::offset_in;
use crate::parse::rows::Rows;
use crate::parse::yaml;

pub(super) fn split<'t>(split: &mut Split<'t>, mut counter: LineCounter<'t>, limits: &Limits) {
    for document in documents(counter.text).into_iter().flat_map(appended) {
        let line = counter.line_of(document);
        let list = find_items(document);
        let first = split.items.len();
        split.has_list |= list.is_some();
        let Some((items, list_head)) = list else {
            add(
                split,
                Item {
                    text: document,
                    line,
                    syntax: Syntax::Yaml,
                    head: head(document),
                    value: None,
                },
                limits,
            );
            continue;
        };
        // Anchors may reach from one item into another, and then items cannot be parsed apart.
        let whole =
            has_aliases(document).then(|| yaml::parse(document, limits.into()).ok()).flatten();
        let values = whole
            .map(|mut list| list.get_mut("items").map(Value::take).unwrap_or(list))
            .and_then(|items| serde_json::from_value(items).ok());
        let mut values =
            values.filter(|values: &Vec<Value>| values.len() == items.len()).into_iter().flatten();
        for text in items {
            let value = values.next();
            let head = value.as_ref().map_or_else(|| head(text), Head::of);
            add(
                split,
                Item { text, line: counter.line_of(text), syntax: Syntax::YamlItem, head, value },
                limits,
            );
        }
        match list_head.kind.as_deref().map(|kind| kind.trim_end_matches("List")) {
            // Keys are sorted, so a List's kind comes after its items.
            None => split.problems.push("is cut short: the List has no end".into()),
            Some(kind) => split.items[first..]
                .iter_mut()
                .for_each(|item| item.head.inherit(&list_head.api_version, kind)),
        }
    }
}

impl Head {
    /// Items of a typed List may leave their own type out.
    pub(super) fn inherit(&mut self, api_version: &Option<String>, kind: &str) {
        if self.kind.is_none() && !kind.is_empty() {
            (self.api_version, self.kind) = (api_version.clone(), Some(kind.to_owned()));
        }
    }
}

/// Adds an item, asking the parser who it is when the lines alone did not tell.
fn add<'t>(split: &mut Split<'t>, item: Item<'t>, limits: &Limits) {
    if item.head.name.is_some() || item.text.len() as u64 > limits.object_size {
        return split.items.push(item);
    }
    let text = if item.syntax == Syntax::YamlItem {
        item.text.replacen('-', " ", 1)
    } else {
        item.text.to_owned()
    };
    match yaml::parse(&text, limits.into()) {
        Ok(Value::Null) => {}
        Ok(mut value) => {
            let inner = value.get_mut("items").map(Value::take);
            split.has_list |= inner.is_some();
            let values = inner
                .map_or(vec![value], |items| serde_json::from_value(items).unwrap_or_default());
            // Items in flow style have no text of their own, so each keeps the List's first line.
            let text =
                if values.len() > 1 { item.text.lines().next().unwrap_or("") } else { item.text };
            let (line, syntax) = (item.line, item.syntax);
            split.items.extend(values.into_iter().map(|value| Item {
                text,
                line,
                syntax,
                head: Head::of(&value),
                value: Some(value),
            }));
        }
        Err(error) => split.problems.push(format!("line {}: malformed YAML: {error}", item.line)),
    }
}

fn documents(text: &str) -> Vec<&str> {
    let markers = text
        .starts_with("---")
        .then_some(0)
        .into_iter()
        .chain(memmem::find_iter(text.as_bytes(), "\n---").map(|at| at + 1));
    let (mut documents, mut start) = (Vec::new(), 0);
    for marker in markers {
        let line = text[marker..].split_inclusive('\n').next().unwrap_or("");
        if line[3..].trim().is_empty() || line[3..].starts_with(" #") {
            documents.push(&text[start..marker]);
            start = marker + line.len();
        }
    }
    documents.push(&text[start..]);
    documents.retain(|document| !document.trim_start().is_empty());
    documents
}

/// `oc get -o yaml >> file` writes no separator. A document ends where one of its keys comes again.
fn appended(text: &str) -> Vec<&str> {
    if memmem::find_iter(text.as_bytes(), "\nkind:").count()
        + usize::from(text.starts_with("kind:"))
        < 2
        && memmem::find(&text.as_bytes()[text.len().min(16)..], b"\napiVersion:").is_none()
    {
        return vec![text];
    }
    let (mut documents, mut start) = (Vec::new(), 0);
    let (mut seen, mut keys) = (HashSet::new(), Vec::<&str>::new());
    let margin = Rows::at_margin(text).filter(|(_, row)| !row.starts_with('-'));
    for key in margin.filter_map(|(_, row)| Some(row.split_once(':')?.0)) {
        if seen.contains(key) {
            // Keys are sorted, so a few kinds begin before `apiVersion`.
            let early = keys.iter().rev().take_while(|early| **early < "apiVersion").count();
            let early = if early < keys.len() { early } else { 0 };
            keys.drain(..keys.len() - early);
            let end = offset_in(text, keys.first().unwrap_or(&key));
            documents.push(&text[std::mem::replace(&mut start, end)..end]);
            seen = keys.iter().copied().collect();
        }
        seen.insert(key);
        keys.push(key);
    }
    documents.push(&text[start..]);
    documents
}

/// The text of each item, if this is a List in block style, and the List's own fields.
fn find_items(document: &str) -> Option<(Vec<&str>, Head)> {
    // A bare sequence, as `yq .items` prints it.
    if Rows::new(document).next()?.1.starts_with("- ") {
        return Some((entries(document).0, Head { kind: Some("List".into()), ..Head::default() }));
    }
    let key = if document.starts_with("items:") {
        0
    } else {
        memmem::find(document.as_bytes(), b"\nitems:")? + 1
    };
    let (first, body) =
        document[key..].split_once('\n').unwrap_or((&document[key..], &document[document.len()..]));
    matches!(first["items:".len()..].trim(), "" | "[]" | "null").then_some(())?;
    let (items, end) = entries(body);
    let (before, after) = (head(&document[..key]), head(&body[end..]));
    Some((
        items,
        Head {
            api_version: before.api_version.or(after.api_version),
            kind: before.kind.or(after.kind),
            ..Head::default()
        },
    ))
}

/// The entries of the sequence that `body` begins with, and where it ends.
fn entries(body: &str) -> (Vec<&str>, usize) {
    let (mut starts, mut end, mut column) = (Vec::new(), body.len(), None);
    let mut rows = Rows::new(body);
    while let Some((indent, content)) = rows.next() {
        let is_dash = content.starts_with("- ") || content == "-";
        if is_dash && *column.get_or_insert(indent) == indent {
            starts.push(offset_in(body, content) - indent);
            rows.deepest = indent;
        } else if indent == 0
            && ["kind:", "metadata:", "apiVersion:"].iter().any(|key| content.starts_with(key))
        {
            // Any other line at the margin is damage, and stays with the item that it is in.
            end = offset_in(body, content);
            break;
        }
    }
    let ends = starts.iter().skip(1).copied().chain([end]);
    let items = starts.iter().zip(ends).map(|(start, end)| &body[*start..end]).collect();
    (items, end)
}

/// Reads the identifying fields. Anything unusual leaves the name unset.
fn head(text: &str) -> Head {
    let (mut head, mut top, mut metadata) = (Head::default(), None, None::<Option<usize>>);
    let mut rows = Rows::new(text);
    while let Some((mut indent, mut content)) = rows.next() {
        if let Some(rest) = content.strip_prefix("- ").filter(|_| top.is_none()) {
            (indent, content) =
                (indent + content.len() - rest.trim_start().len(), rest.trim_start());
        }
        let is_top = *top.get_or_insert(indent) == indent;
        if !is_top && metadata.as_mut().is_none_or(|column| *column.get_or_insert(indent) != indent)
        {
            continue;
        }
        if is_top && head.name.is_some() && head.kind.is_some() && head.api_version.is_some() {
            break;
        }
        let Some(colon) = content.bytes().position(|byte| byte == b':') else { continue };
        let (key, value) = (&content[..colon], &content[colon + 1..]);
        if is_top {
            metadata = (key == "metadata").then_some(None);
        }
        // Only the top and the keys of `metadata` matter, and the indent of those shows with the first of them.
        rows.deepest =
            if metadata == Some(None) { usize::MAX } else { top.unwrap_or(0).max(indent) };
        let field = match (is_top, key) {
            (true, "apiVersion") => &mut head.api_version,
            (true, "kind") => &mut head.kind,
            (false, "name") => &mut head.name,
            (false, "namespace") => &mut head.namespace,
            (false, "resourceVersion") => &mut head.resource_version,
            _ => continue,
        };
        let value = value.trim().trim_matches(['"', '\'']);
        if value.contains([' ', '\\']) || value.starts_with(['&', '*', '!', '|', '>']) {
            return Head::default();
        }
        *field = Some(value.to_owned()).filter(|value| !value.is_empty());
    }
    head
}

fn has_aliases(document: &str) -> bool {
    let anchors = memchr::memchr_iter(b'&', document.as_bytes())
        .filter(|at| [": ", "- "].iter().any(|lead| document[..*at].ends_with(lead)));
    let names = anchors.filter_map(|at| document[at + 1..].split([' ', '\n']).next());
    names
        .filter(|name| !name.is_empty() && name.len() < 64)
        .take(20)
        .any(|name| document.contains(&format!(" *{name}\n")))
}
