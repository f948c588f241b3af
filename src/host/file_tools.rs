//! Reading workbooks and writing a zip. They are a download of their own, so that the wall does not
//! wait for them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::list_file::read_sheets;
use crate::common::browser::feature::fetch_files;

pub type NamedFile = (String, Vec<u8>);

pub struct FileTools {
    pub read_sheets: fn(&[u8]) -> Vec<String>,
    pub zip: fn(&[NamedFile]) -> Option<Vec<u8>>,
}

impl FileTools {
    pub async fn fetch() -> Option<FileTools> {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split(files)]
        fn entry() -> FileTools {
            FileTools { read_sheets, zip }
        }
        #[cfg(not(feature = "split"))]
        async fn entry() -> FileTools {
            FileTools { read_sheets, zip }
        }

        fetch_files("files").await.ok()?;
        Some(entry().await)
    }
}

fn zip(files: &[NamedFile]) -> Option<Vec<u8>> {
    // The page stands still while this runs.
    let quickly = SimpleFileOptions::default().compression_level(Some(1));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, quickly).ok()?;
        zip.write_all(contents).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
