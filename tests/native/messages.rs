//! The Fluent files against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use ayo::common::text::Span;
use ayo::msg;
use fluent_syntax::ast::Entry;
use regex_lite::Regex;

use crate::support::{ENGLISH, english, english_source, files};

/// Each message with a value, each `message.attribute` and each `-term`.
fn defined() -> Vec<String> {
    let source = english_source();
    let resource =
        fluent_syntax::parser::parse(source.as_str()).map_err(|(_, faults)| faults).unwrap();
    let paths = |entry: &Entry<&str>| match entry {
        Entry::Message(message) => {
            let attributes =
                message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name));
            message.value.iter().map(|_| message.id.name.to_owned()).chain(attributes).collect()
        }
        Entry::Term(term) => vec![format!("-{}", term.id.name)],
        _ => Vec::new(),
    };
    resource.body.iter().flat_map(paths).collect()
}

fn found(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it[1].to_owned()).collect()
}

fn asked_for_in(rust: &str) -> Vec<String> {
    let rust = Regex::new("//.*").unwrap().replace_all(rust, "");
    found(r#"\b(?:msg|say|plain)!\(\s*"([^"]+)""#, &rust)
}

fn asked_for() -> BTreeSet<String> {
    let code =
        |folder, extension| files(folder, extension).into_iter().map(|it| it.1).collect::<String>();
    let in_rust = asked_for_in(&code("src", "rs"));
    let in_scripts = found(r#"\b(?:message|refuse)\("([^"]+)""#, &code("static", "js"));
    let in_page = found(r#"data-message="([^"]+)""#, include_str!("../../index.html"));
    let in_build = found(r#"\bline\("([^"]+)""#, &code("crates/xtask/src/locales", "rs"));
    let in_messages = found(r"\{ (-?[a-z][a-z.-]*) \}", &english_source());
    [in_rust, in_scripts, in_page, in_build, in_messages].concat().into_iter().collect()
}

#[test]
fn no_message_is_missing_or_defined_twice() {
    let defined = defined();
    let distinct = BTreeSet::from_iter(defined.clone());
    // A bundle keeps terms and messages under one name, so `-name` would replace `name`.
    let names = BTreeSet::from_iter(defined.iter().map(|path| path.trim_start_matches('-')));
    assert_eq!(defined.len(), names.len());
    assert_eq!(Vec::from_iter(asked_for().difference(&distinct)), [""; 0]);
}

#[test]
fn no_message_is_unused() {
    let (asked_for, variables) = (asked_for(), found(r"\$[a-z]+-([a-z-]+)", &english_source()));
    // A player's or a house's attribute is used as `$mover-opening`.
    let is_form = |path: &str| match path.split_once('.') {
        Some(("player" | "house", form)) => variables.iter().any(|it| it == form),
        _ => false,
    };
    let unused = defined().into_iter().filter(|path| !asked_for.contains(path) && !is_form(path));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

/// The folders of `src` that are not in the core, and the features that run each.
const LATER: [(&str, &str); 9] = [
    ("play/extras", "extras"),
    ("learn", "learn"),
    ("live/table", "table"),
    ("live/refusals.rs", "live-table"),
    ("live", "live"),
    ("host", "host"),
    ("common/course", "learn-live"),
    ("common/choosers", "extras-host-learn"),
    ("common/night", "host-live"),
];
const CORE: &str = "core";

/// The features that a file of words arrives with.
fn arrives_with(file: &Path) -> &str {
    let folder = file.parent().and_then(|it| it.iter().next()?.to_str());
    folder.filter(|it| !["common", "play"].contains(it)).unwrap_or(CORE)
}

#[test]
fn a_feature_uses_only_words_that_arrive_with_it() {
    let english = files("static/locales/en", "ftl");
    let mut homes = BTreeMap::new();
    for (file, text) in &english {
        let ids = found(r"(?m)^(-?[a-z][\w-]*) *=", text);
        homes.extend(ids.into_iter().map(|id| (id, arrives_with(file))));
    }
    let mut late = Vec::new();
    let mut check = |file: &Path, features: &str, paths: Vec<String>| {
        for path in paths {
            // A translation may have terms of its own, which the build puts in the core.
            let home = homes.get(path.split('.').next().unwrap()).copied().unwrap_or(CORE);
            if home != CORE && !features.split('-').all(|it| home.split('-').any(|own| own == it)) {
                late.push(format!("{} uses {path}, which comes with {home}", file.display()));
            }
        }
    };
    for (file, text) in files("src", "rs") {
        let later = LATER.iter().find(|(folder, _)| file.starts_with(folder));
        check(&file, later.map_or(CORE, |it| it.1), asked_for_in(&text));
    }
    for (file, text) in files("static/locales", "ftl") {
        let within: PathBuf = file.iter().skip(1).collect();
        check(&file, arrives_with(&within), found(r"\{ (-?[a-z][a-z.-]*) \}", &text));
    }
    assert_eq!(late, [""; 0]);
    assert!(LATER.iter().all(|(_, features)| homes.values().any(|home| home.contains(features))));
}

#[test]
fn a_name_stays_text_whatever_is_in_it() {
    let name = "{ $seeds } \u{fdd0}lA\u{fdd0} <b>";
    let message = msg!("night-won", name = name.to_owned());
    let worded = ENGLISH.with(|catalog| catalog.word(&message));
    assert_eq!(
        Vec::from_iter(worded.spans()),
        [Span::Verbatim("{ $seeds } lA <b>"), Span::Plain(" won")]
    );
    assert_eq!(english(&msg!("names-add", players = 1_u8)), "Add 1 player");
}
