//! The site's files, held in memory so that no request can name anything else on the disk.
//!
//! The build puts a `.br` and a `.gz` beside each file that they make smaller.

use std::collections::HashMap;
use std::fs;
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use anyhow::ensure;
use axum::body::Bytes;
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};
use walkdir::WalkDir;
use zip::read::ZipFile;
use zip::{CompressionMethod, ZipArchive};

use super::page::{SiteAddress, announce_server, with_whole_picture_address};

const PAGE: &str = "index.html";
const GZIPPED_PAGE: &str = "index.html.gz";
const WORKER: &str = "service-worker.js";
const ZIP: &str = "ayo-site.zip";

type FileMap = HashMap<String, Bytes>;

#[derive(Clone)]
pub struct SiteFiles {
    files: Arc<FileMap>,
    /// It differs with the address, so it is compressed for each request.
    page: Option<Arc<str>>,
    address: Option<SiteAddress>,
    /// It stands for every file's date, and so is part of its ETag.
    loaded_at: SystemTime,
}

#[derive(Clone)]
pub struct SiteFile {
    bytes: Cursor<Bytes>,
    modified: SystemTime,
}

impl SiteFiles {
    /// The files in the zip, and those beside it, which take the place of any with their names.
    pub fn built_in(files: &[(&str, &'static [u8])]) -> anyhow::Result<SiteFiles> {
        let mut all = Vec::new();
        if let Some((_, zip)) = files.iter().find(|(name, _)| *name == ZIP) {
            let mut zip = ZipArchive::new(Cursor::new(zip))?;
            for index in 0..zip.len() {
                let packed = zip.by_index_raw(index)?;
                let name = packed.name()?.into_owned();
                all.extend(as_gzip(packed)?.map(|copy| (format!("{name}.gz").into(), copy)));
                all.push((name.into(), read_all(zip.by_index(index)?)?));
            }
        }
        all.extend(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())));
        SiteFiles::new(by_name(all))
    }

    pub fn read(folder: &Path) -> anyhow::Result<SiteFiles> {
        let (mut files, entries) = (Vec::new(), WalkDir::new(folder).min_depth(1).into_iter());
        let is_hidden = |name: &[u8]| name.starts_with(b".");
        for entry in entries.filter_entry(|entry| !is_hidden(entry.file_name().as_encoded_bytes()))
        {
            let path = entry?.into_path();
            if path.is_file() {
                files.push((path.strip_prefix(folder)?.to_owned(), fs::read(&path)?.into()));
            }
        }
        let mut files = by_name(files);
        drop_stale_copies(&mut files);
        let site = SiteFiles::new(files)?;
        ensure!(site.page.is_some(), "it has no {PAGE}");
        Ok(site)
    }

    pub fn is_empty(&self) -> bool {
        self.page.is_none()
    }

    pub fn change_page(&mut self, change: impl FnOnce(&str) -> String) {
        self.page = self.page.as_deref().map(|page| change(page).into());
    }

    pub fn seen_at(&self, address: Option<SiteAddress>) -> SiteFiles {
        SiteFiles { address, ..self.clone() }
    }

    fn new(mut files: FileMap) -> anyhow::Result<SiteFiles> {
        // A changed worker fetches the page again, so a copy kept from a file host is replaced.
        if let Some(worker) = remove_with_copies(&mut files, WORKER) {
            files.insert(WORKER.into(), [&worker[..], b"\n// With live play.\n"].concat().into());
        }
        let page = remove_with_copies(&mut files, PAGE);
        let page = page.map(|page| announce_server(&String::from_utf8_lossy(&page)).into());
        gzip_the_rest(&mut files)?;
        Ok(SiteFiles { files: files.into(), page, address: None, loaded_at: SystemTime::now() })
    }

    fn find(&self, path: &Path) -> io::Result<SiteFile> {
        let page = |page| with_whole_picture_address(page, self.address.as_ref());
        let bytes = match (name_of(path).trim_start_matches("./"), &self.page) {
            (PAGE, Some(text)) => page(text).into(),
            (GZIPPED_PAGE, Some(text)) => gzip(page(text).as_bytes())?,
            (name, _) => self.files.get(name).ok_or(ErrorKind::NotFound)?.clone(),
        };
        Ok(SiteFile { bytes: Cursor::new(bytes), modified: self.loaded_at })
    }
}

fn by_name(files: Vec<(PathBuf, Bytes)>) -> FileMap {
    files.into_iter().map(|(path, bytes)| (name_of(&path), bytes)).collect()
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// An edited file's compressed copies are out of date.
fn drop_stale_copies(files: &mut FileMap) {
    for (name, packed) in files.clone() {
        let Some(name) = name.strip_suffix(".gz") else { continue };
        let Ok(plain) = read_all(GzDecoder::new(&packed[..])) else { continue };
        if files.get(name).is_some_and(|file| *file != plain) {
            let edited = remove_with_copies(files, name);
            files.extend(edited.map(|bytes| (name.into(), bytes)));
        }
    }
}

/// A folder may lack its compressed copies.
fn gzip_the_rest(files: &mut FileMap) -> io::Result<()> {
    const COMPRESSIBLE: [&str; 8] =
        [".css", ".ftl", ".html", ".js", ".json", ".svg", ".tsv", ".wasm"];
    for (name, plain) in files.clone() {
        let copy = format!("{name}.gz");
        if COMPRESSIBLE.iter().any(|it| name.ends_with(it)) && !files.contains_key(&copy) {
            files.insert(copy, gzip(&plain)?);
        }
    }
    Ok(())
}

fn remove_with_copies(files: &mut FileMap, name: &str) -> Option<Bytes> {
    files.remove(&format!("{name}.br"));
    files.remove(&format!("{name}.gz"));
    files.remove(name)
}

fn gzip(plain: &[u8]) -> io::Result<Bytes> {
    read_all(GzEncoder::new(plain, Compression::default()))
}

/// A zip and a gzip file hold the same stream, so what the build compressed is only wrapped again.
fn as_gzip(packed: ZipFile<impl Read>) -> io::Result<Option<Bytes>> {
    const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
    if packed.compression() != CompressionMethod::Deflated {
        return Ok(None);
    }
    let trailer = [packed.crc32(), packed.size() as u32].map(u32::to_le_bytes);
    read_all(HEADER.chain(packed).chain(trailer.as_flattened())).map(Some)
}

fn read_all(mut reader: impl Read) -> io::Result<Bytes> {
    let mut out = Vec::new();
    reader.read_to_end(&mut out)?;
    Ok(out.into_boxed_slice().into())
}

impl Backend for SiteFiles {
    type File = SiteFile;
    type Metadata = SiteFile;
    type OpenFuture = Ready<io::Result<SiteFile>>;
    type MetadataFuture = Ready<io::Result<SiteFile>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path))
    }
}

impl File for SiteFile {
    type Metadata = SiteFile;
    type MetadataFuture<'a> = Ready<io::Result<SiteFile>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl Metadata for SiteFile {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.bytes.get_ref().len() as u64
    }
}

impl AsyncRead for SiteFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.bytes).poll_read(context, buffer)
    }
}

impl AsyncSeek for SiteFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.bytes).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.bytes).poll_complete(context)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    #[test]
    fn a_built_in_file_has_a_gzipped_copy_however_the_zip_holds_it() {
        let text = "seeds ".repeat(1000);
        for method in [CompressionMethod::Deflated, CompressionMethod::Stored] {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file("a.js", SimpleFileOptions::default().compression_method(method))
                .unwrap();
            zip.write_all(text.as_bytes()).unwrap();
            let zip = zip.finish().unwrap().into_inner().leak();
            let site = SiteFiles::built_in(&[(ZIP, zip)]).unwrap();
            assert_eq!(site.files["a.js"], text);
            assert_eq!(read_all(GzDecoder::new(&site.files["a.js.gz"][..])).unwrap(), text);
        }
    }
}
