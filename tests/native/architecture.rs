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
    assert!(
        graph["state::pages"].contains("state::table") && graph["components"].contains("state")
    );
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

#[test]
fn no_page_imports_another() {
    let page = |path: &ModulePath| path.get(2).filter(|_| path[1] == "pages").cloned();
    let between_pages = imports().into_iter().filter_map(|(from, to)| page(&from).zip(page(&to)));
    let pairs: BTreeSet<_> = between_pages.collect();
    assert!(pairs.len() > 5);
    assert_eq!(pairs.iter().find(|(from, to)| from != to), None);
}

#[test]
fn no_type_name_is_used_twice() {
    let definition = Regex::new(r"(?m)^(?:pub\S* )?(?:struct|enum|trait|type) (\w+)").unwrap();
    let mut places = BTreeMap::<String, Vec<_>>::new();
    for (file, text) in [files("src", "rs"), files("crates", "rs")].concat() {
        for found in
            definition.captures_iter(&text).filter(|_| !file.iter().any(|it| it == "tests"))
        {
            places.entry(found[1].into()).or_default().push(file.clone());
        }
    }
    assert!(places.contains_key("House"));
    places.retain(|_, files| files.len() > 1);
    assert!(places.is_empty(), "{places:#?}");
}
