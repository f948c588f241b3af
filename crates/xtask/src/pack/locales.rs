//! Joins each language's Fluent files into one, so that the page makes one request for its words.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

/// Writes `LANG.ftl` into `destination` for each folder `LANG` of `source`.
pub fn join(source: &Path, destination: &Path) -> Result<()> {
    fs::create_dir_all(destination)?;
    for language in fs::read_dir(source)? {
        let language = language?;
        if !language.file_type()?.is_dir() {
            continue;
        }
        let mut parts = Vec::new();
        for file in WalkDir::new(language.path()).sort_by_file_name() {
            let path = file?.into_path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                parts.push(fs::read_to_string(path)?);
            }
        }
        fs::write(destination.join(language.file_name()).with_extension("ftl"), parts.join("\n"))?;
    }
    Ok(())
}
