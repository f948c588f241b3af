//! Writes the site, its zip, and the compressed copies that a server sends.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::read::GzEncoder;
use rayon::prelude::*;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Files, Profile, empty, fingerprint, one_file, target_folder};

const ZIP: &str = "ayo-site.zip";
/// With it, a copy that came out of the zip can make the zip again.
const CONTENTS: &str = "ayo-site.json";
const PAGE: &str = "index.html";
const COMPRESSED_ALREADY: [&str; 4] = [".jpg", ".png", ".woff2", ".zip"];

pub fn write_all(folder: &Path, mut files: Files, profile: Profile) -> Result<()> {
    // An untouched site spares the compressing, and the command that holds it a new build.
    let (stamp, contents) =
        (target_folder().join("site.fingerprint"), fingerprint((&files, profile))?);
    let state = || fingerprint((&contents, super::read_folder(folder).ok()));
    if fs::read_to_string(&stamp).ok() == Some(state()?) {
        return Ok(());
    }

    // The page is given whole, because a server writes into the one that it sends.
    let (page, others) = (str::from_utf8(&files[PAGE])?, files.keys().filter(|it| *it != PAGE));
    let listing = json!({"page": page, "files": Vec::from_iter(others)}).to_string();
    files.insert(CONTENTS.into(), listing.into());
    let zip = zip(&files, profile)?;
    // Only the page that lies beside the zip offers it, and not the one inside.
    let offer = format!(r#"<html data-archive="{ZIP}""#);
    let page = str::from_utf8(&files[PAGE])?.replacen("<html", &offer, 1);
    files.extend([(PAGE.into(), page.into()), (ZIP.into(), zip)]);
    if profile != Profile::Quick {
        files.extend(compressed(&files)?);
    }
    write(folder, &files)?;
    Ok(fs::write(stamp, state()?)?)
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    empty(folder)?;
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)?;
    }
    Ok(())
}

fn zip(files: &Files, profile: Profile) -> Result<Vec<u8>> {
    let method = match profile {
        Profile::Quick => CompressionMethod::Stored,
        _ => CompressionMethod::Deflated,
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// `NAME.br` and `NAME.gz` for each file that gains by them.
fn compressed(files: &Files) -> Result<Files> {
    let gains = |name: &str| !COMPRESSED_ALREADY.iter().any(|ending| name.ends_with(ending));
    let copies = files.par_iter().filter(|(name, _)| gains(name)).map(|(name, contents)| {
        // The one file is larger than all the rest, and nobody's first move waits for it.
        let quality = if name == one_file::NAME { 5 } else { 11 };
        let (mut br, mut gz) = (Vec::new(), Vec::new());
        brotli::CompressorReader::new(&contents[..], 4096, quality, 22).read_to_end(&mut br)?;
        GzEncoder::new(&contents[..], Compression::best()).read_to_end(&mut gz)?;
        Ok([(format!("{name}.br"), br), (format!("{name}.gz"), gz)])
    });
    Ok(copies.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}
