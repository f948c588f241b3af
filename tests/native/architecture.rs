//! The rules of `docs/architecture.md` that the compiler does not keep.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use crate::support::files;

type ModulePath = Vec<String>;

/// Each module of `src`, with every path that it names in the crate.
fn imports() -> Vec<(ModulePath, ModulePath)> {
    let path = Regex::new(r"\b(crate|super|self)((?:::\w+)*)(?:::\{([^}]*)\})?").unwrap();
    let mut imports = Vec::new();
    for (file, text) in files("src", "rs") {
        let mut module: ModulePath =
            file.with_extension("").iter().map(|it| it.to_string_lossy().into()).collect();
        module.pop_if(|last| last == "mod");
        for found in path.captures_iter(&text).filter(|_| module[0] != "bin") {
            let up = found[0].matches("super").count();
            let base =
                if &found[1] == "crate" { &[] } else { &module[..module.len().saturating_sub(up)] };
            for last in found.get(3).map_or("", |list| list.as_str()).split(',') {
                let parts = found[2].split("::").chain(last.trim().split("::"));
                let parts = parts.filter(|part| !["", "super"].contains(part)).map(String::from);
                imports.push((module.clone(), base.iter().cloned().chain(parts).collect()));
            }
        }
    }
    imports
}

/// Which module uses which, among those that share a parent.
fn sibling_graph() -> BTreeMap<String, BTreeSet<String>> {
    let mut graph = BTreeMap::<_, BTreeSet<_>>::new();
    for (from, to) in imports() {
        let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
        if shared < from.len() && shared < to.len() {
            graph.entry(from[..=shared].join("::")).or_default().insert(to[..=shared].join("::"));
        }
    }
    graph
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut graph = sibling_graph();
    assert!(graph["learn"].contains("common") && graph["common::page"].contains("common::table"));
    let uses_nothing_left = |graph: &BTreeMap<String, BTreeSet<String>>| {
        graph
            .iter()
            .find(|(_, used)| used.iter().all(|it| !graph.contains_key(it)))
            .map(|it| it.0.clone())
    };
    while let Some(module) = uses_nothing_left(&graph) {
        graph.remove(&module);
    }
    assert!(graph.is_empty(), "a circle lies among {:#?}", graph.keys());
}

const FEATURES: [&str; 4] = ["play", "learn", "live", "host"];

#[test]
fn imports_run_from_the_root_to_a_feature_to_common() {
    let rank = |top: &str| match top {
        "app" => 2,
        _ => usize::from(FEATURES.contains(&top)),
    };
    let pairs = BTreeSet::from_iter(
        imports().into_iter().filter_map(|(from, to)| Some((from[0].clone(), to.first()?.clone()))),
    );
    assert!(FEATURES.iter().all(|&it| pairs.contains(&("app".into(), it.into()))));
    for (from, to) in pairs.iter().filter(|(from, to)| from != to && from != "lib") {
        assert!(rank(to) == 0 || rank(from) > rank(to), "{from} imports {to}");
    }
}

#[test]
fn no_page_imports_another() {
    let sources = files("src", "rs").into_iter().filter(|(_, text)| text.contains("impl Page for"));
    let pages: Vec<ModulePath> = sources
        .map(|(file, _)| {
            file.parent().unwrap().iter().map(|it| it.to_string_lossy().into()).collect()
        })
        .collect();
    assert!(pages.len() > 15);
    let page = |path: &ModulePath| pages.iter().find(|page| path.starts_with(page));
    for (from, to) in imports() {
        assert!(
            page(&from).zip(page(&to)).is_none_or(|(from, to)| from == to),
            "{from:?} imports {to:?}"
        );
    }
}
