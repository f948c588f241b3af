//! A guest list's file as text, whether it is a workbook or text in any encoding.

use std::io::Cursor;

use ayo_night::holds_a_list;
use calamine::{Data, Range, Reader, open_workbook_auto_from_rs};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Each sheet of a workbook, or else the file's one text.
pub fn read_sheets(bytes: &[u8]) -> Vec<String> {
    let Ok(mut workbook) = open_workbook_auto_from_rs(Cursor::new(bytes)) else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A byte order mark overrules the guess.
        return vec![detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()];
    };
    workbook.worksheets().iter().filter_map(|(_, sheet)| with_tabs(sheet)).collect()
}

/// The first sheet whose headings say that it holds names, or else the first that holds anything.
pub fn list_among(sheets: Vec<String>) -> String {
    let headed = sheets.iter().position(|sheet| holds_a_list(sheet));
    sheets
        .into_iter()
        .skip(headed.unwrap_or(0))
        .find(|it| !it.trim().is_empty())
        .unwrap_or_default()
}

fn with_tabs(sheet: &Range<Data>) -> Option<String> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    sheet.rows().try_for_each(|row| writer.write_record(row.iter().map(Data::to_string))).ok()?;
    String::from_utf8(writer.into_inner().ok()?).ok()
}
