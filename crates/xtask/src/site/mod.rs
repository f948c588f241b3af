//! Builds what ships: the hosted site, the one-file game and the zip.

mod hosted;
mod one_file;
mod output;
mod programs;
mod sources;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use sources::Sources;

const OWARE_NETWORK: &str = "oware-network.bin";

/// Contents by path, with "/" between folders.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Profile {
    /// For browser tests while working: the same files, unoptimised and uncompressed.
    Quick,
    /// For `cargo install`, which cannot count on wasm-opt.
    Unshrunk,
    Release,
}

pub fn build(profile: Profile, folder: &Path) -> Result<()> {
    // A mistake in these is found before the long wait.
    let mut sources = Sources::read(Path::new("index.html"))?;
    sources.add(programs::build(profile)?);
    eprintln!("Packing the site into {}/.", folder.display());
    output::write_all(folder, with_one_file(&sources)?, profile)
}

/// Trunk has compiled the page whole, and the workers. The rest is done as for the split site.
pub fn pack_for_trunk() -> Result<()> {
    let folder = PathBuf::from(env::var("TRUNK_STAGING_DIR").context("Trunk runs this")?);
    let mut sources = Sources::read(&folder.join("index.html"))?;
    fs::remove_file(folder.join("index.html"))?;
    if env::var("TRUNK_PROFILE")? == "release" {
        programs::shrink(&folder)?;
        sources.add(programs::read(&folder)?);
        return output::write_all(&folder, with_one_file(&sources)?, Profile::Release);
    }
    sources.add(programs::read(&folder)?);
    // With no service worker to hide the next change.
    output::write(&folder, &hosted::assemble(&sources, false)?)
}

fn with_one_file(sources: &Sources) -> Result<Files> {
    let mut files = hosted::assemble(sources, true)?;
    files.insert(one_file::NAME.into(), one_file::assemble(sources)?.into());
    Ok(files)
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn hash(contents: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    hasher.finish()
}

/// Changes with the input of a slow step, or with this program, so that the step can be skipped.
fn fingerprint(input: impl Hash) -> Result<String> {
    Ok(hash((input, env::current_exe()?.metadata()?.modified()?)).to_string())
}

pub fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

pub fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
