//! Lists the site's files, to be built into the command.
//!
//! `scripts/build` names a built site in `AYO_SITE`. Under `cargo install --git` the site is built
//! here. Every other build goes without, and costs nothing.

use std::error::Error;
use std::fmt::Write;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WASM: &str = "wasm32-unknown-unknown";
const NOT_ASKED_FOR: &str = "This ayo was built without the site. Run scripts/build in a clone of its \
    source, or unpack ayo-site.zip from any copy of the game and run `ayo serve --site FOLDER`.";
const NO_WASM: &str = "This ayo was installed without the site, because Rust had no WebAssembly target. \
    Run `rustup target add wasm32-unknown-unknown`, and then the same `cargo install` with --force.";

fn main() -> Result<()> {
    println!("cargo::rerun-if-env-changed=AYO_SITE");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (files, advice) = match env::var("AYO_SITE") {
        Ok(site) => {
            println!("cargo::rerun-if-changed={site}");
            (list(&path::absolute(site)?)?, NOT_ASKED_FOR)
        }
        Err(_) if !is_installing_from_git() => (String::new(), NOT_ASKED_FOR),
        Err(_) if !has_wasm_target()? => (String::new(), NO_WASM),
        Err(_) => (list(&build_site(&out)?)?, NOT_ASKED_FOR),
    };
    let site = format!("BuiltInSite {{ files: &[{files}], how_to_get_one: {advice:?} }}");
    Ok(fs::write(out.join("site.rs"), site)?)
}

/// Cargo marks its own checkouts with `.cargo-ok`. A dependency has one too, but is not primary.
fn is_installing_from_git() -> bool {
    cfg!(feature = "server")
        && option_env!("CARGO_PRIMARY_PACKAGE").is_some()
        && Path::new(".cargo-ok").exists()
        && env::var("TARGET").is_ok_and(|target| target != WASM)
}

fn has_wasm_target() -> Result<bool> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let printed = rustc.args(["--print=target-libdir", "--target", WASM]).output()?.stdout;
    let library = str::from_utf8(&printed)?.trim();
    println!("cargo::rerun-if-changed={library}");
    Ok(Path::new(library).is_dir())
}

fn build_site(out: &Path) -> Result<PathBuf> {
    let (mut cargo, site) = (Command::new(env::var("CARGO")?), out.join("site"));
    // These describe the command, and would mislead the page's build.
    let own = ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_"];
    for (name, _) in env::vars_os() {
        if own.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    // The folder of the build that waits for this one is locked.
    cargo.env("CARGO_TARGET_DIR", out.join("target"));
    let status = cargo.args(["xtask", "site", "--no-wasm-opt", "--into"]).arg(&site).status()?;
    if status.success() { Ok(site) } else { Err("the site could not be built".into()) }
}

fn list(site: &Path) -> Result<String> {
    let mut files = String::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(site)?.to_string_lossy();
        // The server takes the rest from the zip, whose own page does not offer it. Brotli is too
        // slow to do at each start, and the one file too large to hold twice.
        let is_brotli = name.ends_with(".br") && name != "ayo.html.br";
        if is_brotli || name == "ayo-site.zip" || name == "index.html" {
            writeln!(files, "({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(files)
}
