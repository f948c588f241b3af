//! The page and the two builds of the worker: compiled, split, bound to JavaScript and shrunk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use regex_lite::{Captures, Regex};
use wasm_bindgen_cli_support::Bindgen;

use super::sources::trim_script;
use super::{Files, Profile, empty, fingerprint, read_folder, target_folder};
use crate::{cargo, run};

const TARGET: &str = "wasm32-unknown-unknown";
/// Beside the pieces of a split page, this lists those of each feature.
const PIECES: &str = "pieces.json";
/// What the oldest supported browsers have.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

#[derive(Default)]
pub struct Programs {
    pub files: Files,
    /// Each feature's WebAssembly, in the order in which it is linked. An unsplit page has none.
    pub pieces: BTreeMap<String, Vec<String>>,
}

pub fn build(profile: Profile) -> Result<Programs> {
    eprintln!("Compiling the page and the computer player.");
    // Most of the page's time is spent on one core.
    let (page, workers) = thread::scope(|scope| {
        let workers = scope.spawn(|| ["worker", "worker_simd"].map(|name| worker(name, profile)));
        (page(profile), workers.join().expect("a failure is returned"))
    });
    let mut programs = page?;
    for worker in workers {
        programs.files.extend(worker?.files);
    }
    Ok(programs)
}

fn page(profile: Profile) -> Result<Programs> {
    let options = "--package=ayo --features=split -- -Clink-args=--emit-relocs";
    let linked = compile("app", if profile == Profile::Quick { "dev" } else { "page" }, options)?;
    finish(&linked, profile, |folder| {
        eprintln!("Splitting the page by feature.");
        let core = split(&linked, folder)?;
        bind(&core, folder, profile)?;
        Ok(fs::remove_file(core)?)
    })
}

fn worker(name: &str, profile: Profile) -> Result<Programs> {
    let features = if name.ends_with("simd") { "--features=simd" } else { "" };
    let options = format!("--quiet --package=ayo-worker {features}");
    let linked =
        compile(name, if profile == Profile::Quick { "dev" } else { "release" }, &options)?;
    finish(&linked, profile, |folder| bind(&linked, folder, profile))
}

fn compile(name: &str, profile: &str, options: &str) -> Result<PathBuf> {
    run(cargo()
        .args(["rustc", "--locked", "--target", TARGET, "--profile", profile, "--bin", name])
        .args(options.split_whitespace()))?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(target_folder().join(TARGET).join(folder).join(name).with_extension("wasm"))
}

/// Fills a folder beside a linked program with its files, unless it already has them.
fn finish(linked: &Path, profile: Profile, fill: impl Fn(&Path) -> Result<()>) -> Result<Programs> {
    let folder = linked.with_extension("site");
    let (stamp, fingerprint) =
        (folder.join(".fingerprint"), fingerprint((fs::read(linked)?, profile))?);
    if !fs::read_to_string(&stamp).is_ok_and(|made_from| made_from == fingerprint) {
        empty(&folder)?;
        fill(&folder)?;
        if profile == Profile::Release {
            shrink(&folder)?;
        }
        fs::write(stamp, fingerprint)?;
    }
    read(&folder)
}

/// Writes a piece for each feature and for what each set of them shares. Returns what is left.
fn split(linked: &Path, folder: &Path) -> Result<PathBuf> {
    let (bytes, core) = (fs::read(linked)?, folder.join("app.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (folder, &core);
    let loader = folder.join(options.link_name);
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;
    // It is a module that fetches for itself, which would not do in the one file.
    fs::remove_file(loader)?;
    let mut pieces = BTreeMap::from_iter(split.prefetch_map);
    pieces.values_mut().flatten().for_each(|name| name.push_str(".wasm"));
    fs::write(folder.join(PIECES), serde_json::to_vec(&pieces)?)?;
    Ok(core)
}

fn bind(wasm: &Path, folder: &Path, profile: Profile) -> Result<()> {
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .typescript(false)
        .demangle(false)
        // The pieces use the core's memory and table.
        .keep_lld_exports(true)
        .remove_name_section(profile != Profile::Release)
        .remove_producers_section(true)
        .generate_output()?;

    // Each import's name ends in a hash, which does not compress. A number tells them apart as well.
    let hashed = Regex::new(r"\b__wbg_\w+_[0-9a-f]{16}\b")?;
    let mut numbers = BTreeMap::new();
    let mut shorten = |text: &str| {
        let numbered = |name: &Captures| {
            let next = numbers.len();
            format!("_{}", numbers.entry(name[0].to_owned()).or_insert(next))
        };
        hashed.replace_all(text, numbered).into_owned()
    };
    bound.wasm_mut().imports.iter_mut().for_each(|import| import.name = shorten(&import.name));
    bound.emit(folder)?;
    let glue = folder.join(wasm.file_name().unwrap_or_default()).with_extension("js");
    Ok(fs::write(&glue, shorten(&fs::read_to_string(&glue)?))?)
}

/// Runs wasm-opt on each file: the workers for speed, and the page for size.
pub fn shrink(folder: &Path) -> Result<()> {
    let names = read_folder(folder)?.into_keys().filter(|name| name.ends_with(".wasm"));
    Vec::from_iter(names).par_iter().try_for_each(|name| {
        let options = match name.as_str() {
            "worker_bg.wasm" => "-O3",
            "worker_simd_bg.wasm" => "-O3 --enable-simd",
            // These leave the file larger, and smaller once it is compressed.
            _ => {
                "-Oz --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
                 --reorder-functions-by-name"
            }
        };
        let options = [options, WASM_FEATURES, "--strip-debug --strip-producers"];
        let output = Command::new("wasm-opt")
            .current_dir(folder)
            .args([name, "--output", name])
            .args(options.iter().flat_map(|it| it.split_whitespace()))
            .output()
            .context("could not start wasm-opt, which scripts/build installs")?;
        // Even when all is well, it warns of names that it does not know.
        ensure!(output.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    })
}

pub fn read(folder: &Path) -> Result<Programs> {
    let mut files = read_folder(folder)?;
    let pieces = files.remove(PIECES).map(|it| serde_json::from_slice(&it)).transpose()?;
    for (_, glue) in files.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        // What the core would ask of the splitter's loader, static/scripts/features.js gives it.
        let script =
            str::from_utf8(glue)?.replace(r#"require("./__wasm_split.js")"#, "splitImports");
        *glue = trim_script(&script).into();
    }
    Ok(Programs { files, pieces: pieces.unwrap_or_default() })
}
