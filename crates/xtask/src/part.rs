//! Styles and words lie in folders that are named for the features that need them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

/// The folders that make up the first download, in the order in which their styles apply.
const CORE_FOLDERS: [&str; 3] = ["", "common", "play"];
pub const CORE: &str = "core";

/// The features that fetch a part: `host-live` arrives with either of the two.
pub fn features(part: &str) -> impl Iterator<Item = &str> {
    part.split('-').filter(|&name| name != CORE)
}

/// The files of one kind under `root`, by their part, and in the order of their names.
pub fn files(root: &Path, extension: &str) -> Result<BTreeMap<String, Vec<PathBuf>>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(root) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|own| own == extension) {
            let folder = path.strip_prefix(root)?.parent().and_then(|it| it.iter().next());
            let folder = folder.unwrap_or_default().to_string_lossy().into_owned();
            let rank = CORE_FOLDERS.iter().position(|core| *core == folder);
            found.push((rank, path, if rank.is_some() { CORE.into() } else { folder }));
        }
    }
    found.sort();
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for (_, path, part) in found {
        parts.entry(part).or_default().push(path);
    }
    Ok(parts)
}
