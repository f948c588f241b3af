//! Lists the files of the folder that `AYO_SITE` names, to be built into the server.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=AYO_SITE");
    let mut files = String::new();
    if let Ok(site) = env::var("AYO_SITE") {
        println!("cargo::rerun-if-changed={site}");
        for entry in WalkDir::new(&site).sort_by_file_name() {
            let path = entry?.into_path();
            // The server unpacks a file from its gzipped copy, so the program does not hold both.
            if path.is_file() && !Path::new(&format!("{}.gz", path.display())).is_file() {
                writeln!(files, "({:?}, include_bytes!({path:?})),", path.strip_prefix(&site)?)?;
            }
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("site.rs"), format!("&[{files}]"))?)
}
