//! Gathers what a release offers for one system: the one file, the site's zip and a host's archive.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::site::{empty, target_folder};

/// The archive unpacks to this, whatever its own name.
const FOLDER: &str = "Ayo";

struct Entry {
    name: String,
    contents: Vec<u8>,
    mode: u32,
}

pub fn gather(target: &str) -> Result<()> {
    let (system, launcher, program) = match target {
        _ if target.contains("windows") => ("windows", "Start Ayo.bat", "ayo.exe"),
        _ if target.contains("darwin") => ("macos", "Start Ayo.command", "ayo"),
        _ if target.contains("linux") => ("linux", "Start Ayo.sh", "ayo"),
        _ => bail!("there is no launcher for {target}"),
    };
    let processor = match (system, target.split('-').next().unwrap_or_default()) {
        ("macos", "aarch64") => "apple-silicon",
        ("macos", _) => "intel",
        (_, processor) => processor,
    };
    let script = match system {
        "windows" => {
            fs::read_to_string("scripts/host/start.bat")?.replace('\r', "").replace('\n', "\r\n")
        }
        _ => fs::read_to_string("scripts/host/start.sh")?,
    };
    let entry =
        |name: &str, contents, mode| Entry { name: format!("{FOLDER}/{name}"), contents, mode };
    let built = target_folder().join(target).join("release").join(program);
    let entries = [
        entry(launcher, script.into(), 0o755),
        entry("Read me first.html", read("scripts/host/instructions.html")?, 0o644),
        entry(&format!("program/{program}"), read(built)?, 0o755),
        entry("program/LICENSE.txt", read("LICENSE")?, 0o644),
    ];

    let folder = target_folder().join("downloads");
    empty(&folder)?;
    // Each is what its system opens with a double click, keeping the right to run.
    let archive = format!(
        "ayo-host-{system}-{processor}.{}",
        if system == "linux" { "tar.gz" } else { "zip" }
    );
    let write = if system == "linux" { write_tar } else { write_zip };
    write(File::create(folder.join(&archive))?, &entries)?;
    for name in ["ayo.html", "ayo-site.zip"] {
        fs::write(folder.join(name), read(Path::new("dist").join(name))?)?;
    }
    let mut sums = File::create(folder.join("SHA256SUMS"))?;
    for name in [&archive, "ayo-site.zip", "ayo.html"] {
        writeln!(sums, "{}  {name}", hex::encode(Sha256::digest(read(folder.join(name))?)))?;
    }
    eprintln!("The downloads are in {}.", folder.display());
    Ok(())
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("could not read {}", path.as_ref().display()))
}

fn write_zip(file: File, entries: &[Entry]) -> Result<()> {
    let mut zip = ZipWriter::new(file);
    for Entry { name, contents, mode } in entries {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(*mode))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish().map(drop)?)
}

fn write_tar(file: File, entries: &[Entry]) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    for Entry { name, contents, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        header.set_mode(*mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        tar.append_data(&mut header, name, &contents[..])?;
    }
    Ok(tar.into_inner()?.finish().map(drop)?)
}
