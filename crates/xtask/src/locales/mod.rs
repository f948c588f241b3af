//! The languages in `static/locales`: read, filled out with English, and checked against it.

pub mod check;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::{Entry, Message, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::part;

const FOLDER: &str = "static/locales";
const ENGLISH: &str = "en";
const STATUSES: [&str; 4] = ["original", "checked", "model", "draft"];

/// One language's folder.
pub struct Locale {
    pub code: String,
    /// What the page is told of the language.
    pub description: Value,
    /// Messages and terms, without comments, by the part whose folder they are in.
    parts: BTreeMap<String, Vec<Entry<String>>>,
}

/// English first, and then the others by their codes.
pub fn read_all() -> Result<Vec<Locale>> {
    let mut locales = Vec::new();
    for entry in WalkDir::new(FOLDER).min_depth(1).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_dir() {
            locales.push(Locale::read(entry.path())?);
        }
    }
    locales.sort_by_key(|locale| locale.code != ENGLISH);
    Ok(locales)
}

impl Locale {
    fn read(folder: &Path) -> Result<Locale> {
        let mut parts = BTreeMap::new();
        for (part, files) in part::files(folder, "ftl")? {
            let entries = files.iter().map(|path| parse(path)).collect::<Result<Vec<_>>>()?;
            parts.insert(part, entries.concat());
        }
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let description = describe(&code, parts.values().flatten()).with_context(|| {
            format!("{} needs a language.ftl as in docs/languages.md", folder.display())
        })?;
        Ok(Locale { code, description, parts })
    }

    fn entries(&self) -> impl Iterator<Item = &Entry<String>> {
        self.parts.values().flatten()
    }

    /// A Fluent file for each part, with English for each message, attribute and term that the
    /// language lacks. A message goes where its English is, wherever its translator put it, and what
    /// only this language has goes in the core.
    pub fn filled_from(&self, english: &Locale) -> BTreeMap<String, String> {
        let mut own = BTreeMap::from_iter(self.entries().map(|entry| (name(entry), entry.clone())));
        let mut parts = english.parts.clone();
        for entry in parts.values_mut().flatten() {
            if let Some(mut translation) = own.remove(&name(entry)) {
                if let (Entry::Message(own), Entry::Message(original)) = (&mut translation, &*entry)
                {
                    fill(own, original);
                }
                *entry = translation;
            }
        }
        parts.entry(part::CORE.into()).or_default().extend(own.into_values());
        let file = |(part, body)| (part, serializer::serialize(&Resource { body }));
        parts.into_iter().map(file).collect()
    }
}

fn fill(own: &mut Message<String>, original: &Message<String>) {
    own.value = own.value.take().or_else(|| original.value.clone());
    for attribute in &original.attributes {
        if own.attributes.iter().all(|it| it.id != attribute.id) {
            own.attributes.push(attribute.clone());
        }
    }
}

fn name(entry: &Entry<String>) -> String {
    match entry {
        Entry::Message(message) => message.id.name.clone(),
        Entry::Term(term) => format!("-{}", term.id.name),
        _ => String::new(),
    }
}

fn parse(path: &Path) -> Result<Vec<Entry<String>>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("{} is not UTF-8", path.display()))?;
    // Editors on Windows add both.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    parser::parse_runtime(text.clone()).map(|resource| resource.body).map_err(|(_, faults)| {
        let line = text.bytes().take(faults[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        anyhow!("{}, line {line}: {}", path.display(), faults[0])
    })
}

fn describe<'a>(
    code: &str,
    entries: impl Iterator<Item = &'a Entry<String>> + Clone,
) -> Result<Value> {
    let line = |id: &str| {
        let value = entries.clone().find_map(|entry| match entry {
            Entry::Message(message) if message.id.name == id => message.value.as_ref(),
            _ => None,
        });
        match value.map(|pattern| pattern.elements.as_slice()) {
            Some([PatternElement::TextElement { value }]) => Ok(value.clone()),
            _ => Err(anyhow!("{id} is not one line of text")),
        }
    };
    let (tag, status) = (line("language-tag")?.to_ascii_lowercase(), line("language-status")?);
    ensure!(tag.split(['-', '_']).next() == Some(code), "its tag is not of {code}");
    ensure!(STATUSES.contains(&status.as_str()), "its status is none of {STATUSES:?}");
    Ok(json!({ "code": code, "name": line("language-name")?, "status": status }))
}
