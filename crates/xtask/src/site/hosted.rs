//! The hosted site. All that the page loads lies in a folder named for its contents, so no cache
//! can mix the files of two releases.

use std::env;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::sources::{Sources, script};
use super::{Files, OWARE_NETWORK, hash, one_file};

const PREVIEW: &str = "pictures/preview.jpg";
const SERVICE_WORKER: &str = "service-worker.js";

/// A site that is to ship has a service worker, and offers the one file.
pub fn assemble(sources: &Sources, is_to_ship: bool) -> Result<Files> {
    let release = format!("release-{:08x}", hash(sources) as u32);
    // Home screens and chat apps remember these addresses, so they stay the same.
    let stays = |name: &str| name == "manifest.json" || name.starts_with("pictures/");
    let place =
        |name: &str| if stays(name) { name.to_owned() } else { format!("{release}/{name}") };
    let mut files: Files =
        sources.files.iter().map(|(name, contents)| (place(name), contents.clone())).collect();

    let mut hooks = format!(r#"<html data-worker="{release}/worker_loader.js""#);
    if is_to_ship {
        hooks += &format!(r#" data-offline="{SERVICE_WORKER}" data-download="{}""#, one_file::NAME);
        files.insert(SERVICE_WORKER.into(), service_worker(&release, &files)?.into());
    }

    let wasm_bytes = sources.bytes("app_bg.wasm")?.len();
    let scripts = format!(
        r#"<script defer src="{release}/start.js" data-wasm-bytes="{wasm_bytes}"></script><script defer src="{release}/app.js"></script>"#
    );
    let page = (sources.page)
        .replacen("<html", &hooks, 1)
        .replace("art/", &place("art/"))
        .replace("fonts/", &place("fonts/"))
        .replace(
            "</head>",
            &format!(r#"<link rel="stylesheet" href="{release}/core.css" />{scripts}</head>"#),
        )
        .replace("{features}", &serde_json::to_string(&sources.features)?)
        .replace(PREVIEW, &preview_address()?);
    files.insert("index.html".into(), page.into());
    Ok(files)
}

fn service_worker(release: &str, files: &Files) -> Result<String> {
    // The worker fetches Oware's network if it is needed, and keeps it itself.
    let is_kept = |name: &&String| name.starts_with(release) && !name.ends_with(OWARE_NETWORK);
    let (words, others): (Vec<_>, Vec<_>) =
        files.keys().filter(is_kept).partition(|name| name.ends_with(".ftl"));
    Ok(script("service-worker")?
        .replace("{release}", release)
        .replace(r#"["{words}"]"#, &serde_json::to_string(&words)?)
        .replace(r#"["{files}"]"#, &serde_json::to_string(&others)?))
}

/// Most chat apps show a preview only from a whole address.
fn preview_address() -> Result<String> {
    let public = env::var("AYO_PUBLIC_URL").unwrap_or_default();
    let folder = public.trim().trim_end_matches("index.html").trim_end_matches('/');
    if folder.is_empty() {
        return Ok(PREVIEW.into());
    }
    let is_address = Regex::new(r#"^(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?(/[^\s"<>?#]*)?$"#)?;
    ensure!(is_address.is_match(folder), "AYO_PUBLIC_URL is not like https://example.org/ayo/");
    let scheme = if folder.contains("://") { "" } else { "https://" };
    Ok(format!("{scheme}{folder}/{PREVIEW}"))
}
