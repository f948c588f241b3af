//! A spreadsheet's rows, and which of its columns hold the names.

use super::columns::NameColumns;
use super::contacts::{count_emails, has_contact, hidden};
use super::headings::{NameOwner, NamePart, heads_address, heads_details, name_column};
use super::likeness;
use super::lines::tidy;
use super::status::leaves_out;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The headings may stand this far down, beneath a title.
const TOP_ROWS: usize = 10;

/// A column is judged by this many of its cells.
const SAMPLE_ROWS: usize = 50;

/// A wider row is a list on one line.
const MAX_COLUMNS: usize = 200;

/// What forms and ticket sellers put beside a name, where no heading says so.
const ANSWERS: &str = "yes no maybe true false vip standard general adult child free paid unpaid anonymous going attending confirmed approved oui non sim não";

/// What stands in the names' column in a row of sums.
const TOTALS: [&str; 5] = ["total", "totals", "grandtotal", "totaux", "apapo"];

type Row = Vec<String>;

/// A column, for the host to tick or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameColumn {
    /// From 0.
    pub index: usize,
    /// Empty if the table has none.
    pub heading: String,
    /// Its first cell that is not empty, with any contact detail masked.
    pub sample: String,
    pub ticked: bool,
}

#[derive(Debug)]
pub struct NameTable {
    /// The rows above the headings.
    pub titles: Vec<String>,
    delimiter: char,
    headings: Row,
    rows: Vec<Row>,
}

impl NameTable {
    /// `None` if the masked text is a plain list.
    pub fn read(text: &str) -> Option<NameTable> {
        let used = DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter));
        let tables = used.filter_map(|delimiter| NameTable::split_by(delimiter, text));
        // Of equals this takes the last, so the likeliest delimiter must come last.
        tables.rev().max_by_key(|table| {
            (!table.headings.is_empty(), table.rows.iter().filter(|row| filled(row) > 1).count())
        })
    }

    fn split_by(delimiter: char, text: &str) -> Option<NameTable> {
        let mut rows = records(text, delimiter, true);
        // A quote that never closes would swallow every row after it.
        let last_cell = rows.last()?.last()?;
        if last_cell.contains(['\n', '\r']) && !text.matches('"').count().is_multiple_of(2) {
            rows = records(text, delimiter, false);
        }
        if rows.iter().any(|row| row.len() > MAX_COLUMNS) {
            return None;
        }
        let is_last = |index: usize| index + 1 == rows.len();
        let mut top = rows.iter().take(TOP_ROWS).enumerate();
        let Some(at) = top.position(|(index, row)| is_heading_row(row, is_last(index))) else {
            let is_table = is_table_without_headings(&rows, delimiter, text);
            return is_table.then(|| NameTable {
                titles: Vec::new(),
                delimiter,
                headings: Row::new(),
                rows,
            });
        };
        let titles = rows.drain(..at).map(|row| row.join(" ").trim().to_owned()).collect();
        let headings = rows.remove(0);
        // Lists that are pasted one after another each bring their headings.
        rows.retain(|row| *row != headings);
        Some(NameTable { titles, delimiter, headings, rows })
    }

    /// Those that hold anything, with the likeliest ticked.
    pub fn columns(&self) -> Vec<NameColumn> {
        let ticks = self.name_columns();
        let column = |index: usize| {
            let sample = cells(&self.rows, index).next()?.to_owned();
            let heading = self.headings.get(index).cloned().unwrap_or_default();
            Some(NameColumn { index, heading, sample, ticked: ticks.contains(&index) })
        };
        (0..width(&self.rows)).filter_map(column).collect()
    }

    /// Each row's name, which is empty if it has none, and whether the row says that they are not coming.
    pub fn names(&self, ticks: Option<&[usize]>) -> Vec<(String, bool)> {
        let (headed, guessed) = (self.headed_columns(), self.name_columns());
        let mut ticks = ticks.map(<[_]>::to_vec);
        let part = |&column: &usize| {
            self.heading(column).and_then(name_column).map_or(NamePart::Whole, |it| it.1)
        };
        ticks.iter_mut().for_each(|ticks| ticks.sort_by_key(part));
        let name = |row: &Row| match (&ticks, headed) {
            (Some(ticks), _) => joined(row, ticks),
            _ if !self.fits(row, &guessed) => {
                joined(row, &guess_by_content(std::slice::from_ref(row)))
            }
            (None, Some(headed)) => headed.name(row),
            (None, None) => joined(row, &guessed),
        };
        let says_more = |column: &usize| {
            !guessed.contains(column) && self.heading(*column).and_then(name_column).is_none()
        };
        let others = Vec::from_iter((0..width(&self.rows)).filter(says_more));
        let mut verdicts = std::collections::BTreeMap::new();
        let entries = self.rows.iter().map(|row| {
            let name =
                Some(name(row)).filter(|it| it.contains(char::is_alphabetic)).unwrap_or_default();
            let mut cells = others.iter().filter_map(|&column| Some((column, row.get(column)?)));
            let mut judge = |(column, cell)| {
                *verdicts.entry((column, cell)).or_insert_with(|| {
                    leaves_out(self.heading(column).unwrap_or_default(), String::as_str(cell))
                })
            };
            (name, cells.any(&mut judge))
        });
        entries
            .filter(|(name, _)| !TOTALS.contains(&likeness(name).trim_end_matches(':')))
            .collect()
    }

    /// Whether the ticks are a guess among several columns, which the host should look over.
    pub fn is_unsure(&self) -> bool {
        let ticks = self.name_columns();
        let is_other_name = |&column: &usize| {
            !ticks.contains(&column)
                && cells(&self.rows, column).all(|it| is_name(it) && !leaves_out("", it))
                && cells(&self.rows, column).count() > 1
        };
        let has_rival = || (0..width(&self.rows)).any(|column| is_other_name(&column));
        self.headed_columns().is_none_or(|it| it.owner == NameOwner::Unclear) && has_rival()
    }

    pub fn has_headed_names(&self) -> bool {
        self.headed_columns().is_some()
    }

    /// The table again with its postal addresses as dots, if any still shows.
    pub fn without_addresses(&self) -> Option<String> {
        let is_address = Vec::from_iter(self.headings.iter().map(|it| heads_address(it)));
        let mut rows = self.rows.clone();
        let cells = rows.iter_mut().flat_map(|row| row.iter_mut().zip(&is_address));
        cells.filter(|it| *it.1).for_each(|(cell, _)| *cell = hidden(cell));
        (rows != self.rows).then_some(())?;
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .delimiter(self.delimiter as u8)
            .from_writer(Vec::new());
        let titles = self.titles.iter().map(std::slice::from_ref);
        titles
            .chain([&self.headings[..]])
            .chain(rows.iter().map(Vec::as_slice))
            .try_for_each(|row| writer.write_record(row))
            .ok()?;
        String::from_utf8(writer.into_inner().ok()?).ok()
    }

    fn heading(&self, column: usize) -> Option<&str> {
        self.headings.get(column).map(String::as_str)
    }

    fn headed_columns(&self) -> Option<NameColumns> {
        NameColumns::find(&self.headings, |column| cells(&self.rows, column).any(is_name))
    }

    /// A row that was added by hand may not keep to the columns.
    fn fits(&self, row: &Row, columns: &[usize]) -> bool {
        let mut named = columns.iter().filter_map(|&column| row.get(column));
        let is_misplaced =
            |(heading, cell): (&String, &String)| heads_details(heading) && is_name(cell);
        let is_shifted = named.clone().any(|cell| is_figure(cell))
            && self.headings.iter().zip(row).any(is_misplaced);
        match self.headings.len() {
            0 => named.any(|cell| is_name(cell)),
            width => row.len() <= width && !is_shifted,
        }
    }

    fn name_columns(&self) -> Vec<usize> {
        match self.headed_columns() {
            Some(headed) => headed.ticks(),
            // The names have a column, and it is empty.
            None if self.headings.iter().any(|heading| name_column(heading).is_some()) => {
                Vec::new()
            }
            None => guess_by_content(&self.rows),
        }
    }
}

/// The rows that hold anything, each without the empty cells at its end.
fn records(text: &str, delimiter: char, quoting: bool) -> Vec<Row> {
    let reader = (csv::ReaderBuilder::new().has_headers(false).flexible(true))
        .delimiter(delimiter as u8)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().map(|record| {
        let record = record.expect("text is read from memory, in rows of any length");
        let mut row: Row = record.iter().map(|cell| cell.trim().to_owned()).collect();
        while row.pop_if(|cell| cell.is_empty()).is_some() {}
        row
    });
    rows.filter(|row| !row.is_empty()).collect()
}

/// With no rows beneath it, it takes two known headings to tell it from a line of names.
fn is_heading_row(row: &Row, is_last: bool) -> bool {
    let is_known = |cell: &&String| name_column(cell).is_some() || heads_details(cell);
    filled(row) > 1
        && row.iter().filter(is_known).count() > usize::from(is_last)
        && !row.iter().any(|cell| has_contact(cell) || is_figure(cell))
}

fn is_table_without_headings(rows: &[Row], delimiter: char, text: &str) -> bool {
    // People type a space after a comma, and spreadsheets write none.
    let spaced = text.matches(&format!("{delimiter} ")).count();
    let is_typed = delimiter != '\t' && 2 * spaced >= text.matches(delimiter).count();
    let is_detail = |cell: &String| is_contact(cell) || (!is_typed && is_figure(cell));
    let has_details = |row: &Row| filled(row) > 1 && row.iter().any(is_detail);
    match rows {
        // The "To" line of an email.
        _ if delimiter != '\t' && text.contains("<•") => false,
        [row] => {
            let contacts = row.iter().filter(|cell| has_contact(cell)).count();
            let is_one_person = contacts <= 1 || count_emails(text) == 1;
            let leading = row.iter().take_while(|cell| !is_contact(cell)).filter(|it| is_name(it));
            has_details(row)
                && row.iter().any(|cell| !is_figure(cell))
                && is_one_person
                && (!is_typed || leading.count() <= 1)
        }
        _ if delimiter == '\t' => rows.iter().any(|row| filled(row) > 1),
        _ => rows.iter().any(has_details) || (!is_typed && rows.iter().all(|row| filled(row) > 1)),
    }
}

/// The first column of names, and after single words the next, as first name and surname.
fn guess_by_content(rows: &[Row]) -> Vec<usize> {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let mostly = |column: usize, test: fn(&str) -> bool| {
        let passes = cells(rows, column).filter(|cell| test(cell)).count();
        passes > 0 && 2 * passes >= cells(rows, column).count()
    };
    let Some(first) = (0..width(rows)).find(|&column| mostly(column, is_name)) else {
        return Vec::new();
    };
    // A gap before the contact details is where the name should have been.
    let gap = (0..first).find(|&column| cells(rows, column).next().is_none());
    if gap.is_some_and(|gap| (gap..first).any(|column| mostly(column, is_contact))) {
        return Vec::new();
    }
    let follows = |&column: &usize| {
        mostly(column, |cell| {
            is_name(cell) && !cell.contains(char::is_numeric) && !leaves_out("", cell)
        }) && mostly(column - 1, |cell| !tidy(cell).contains(' '))
    };
    [first].into_iter().chain((first + 1..first + 3).take_while(follows)).collect()
}

fn joined(row: &Row, columns: &[usize]) -> String {
    let cells = columns.iter().filter_map(|&column| row.get(column));
    cells.map(|cell| tidy(cell)).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Those of a column that are not empty.
fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter()
        .filter_map(move |row| row.get(column))
        .map(String::as_str)
        .filter(|it| !it.is_empty())
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_name(cell: &str) -> bool {
    let name = tidy(cell);
    name.matches(char::is_alphabetic).count() > 3 * name.matches(char::is_numeric).count()
        && !ANSWERS.split(' ').any(|answer| name.eq_ignore_ascii_case(answer))
}

fn is_contact(cell: &str) -> bool {
    has_contact(cell) && tidy(cell).is_empty()
}

/// Such as a row's number, a date or a price.
fn is_figure(cell: &str) -> bool {
    cell.trim_start_matches(['#', '£', '$', '€', '₦']).starts_with(char::is_numeric)
        && !is_name(cell)
}
