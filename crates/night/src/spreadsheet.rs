//! A night's standings and a season's table, as CSV.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::season::SeasonRow;
use super::wall::{Ranking, Tally, Wall};

const RECORD: [&str; 5] = ["Crowns", "Wins", "Draws", "Losses", "Games"];

impl Wall {
    pub fn csv(&self) -> String {
        let row = |Ranking { rank, person }| {
            (rank, self.name(person), figures(self.people()[person].record).to_vec())
        };
        spreadsheet(&RECORD, self.standings().into_iter().map(row))
    }
}

pub fn season_csv(table: &[(usize, SeasonRow)]) -> String {
    let rows = table.iter().map(|(rank, row)| {
        (*rank, &*row.name, [&[row.nights, row.nights_won][..], &figures(row.record)].concat())
    });
    spreadsheet(&[&["Nights", "Nights won"][..], &RECORD].concat(), rows)
}

fn figures(record: Tally) -> [u32; 5] {
    [record.crowns, record.wins, record.draws, record.losses(), record.games]
}

fn spreadsheet<'a>(
    headings: &[&str],
    rows: impl Iterator<Item = (usize, &'a str, Vec<u32>)>,
) -> String {
    // The byte order mark tells Excel that the text is UTF-8.
    let mut bytes = format!("\u{feff}Rank,Name,{}\r\n", headings.join(",")).into_bytes();
    let mut writer = (WriterBuilder::new().terminator(Terminator::CRLF))
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(&mut bytes);
    for (rank, name, figures) in rows {
        // After an apostrophe, a spreadsheet sees no formula, number or date.
        let is_a_word = name.starts_with(char::is_alphabetic);
        let name = if is_a_word { name.to_owned() } else { format!("'{name}") };
        let cells = [rank.to_string(), name].into_iter().chain(figures.iter().map(u32::to_string));
        writer.write_record(cells).expect("rows of one length are written to memory");
    }
    drop(writer);
    String::from_utf8(bytes).expect("only text was written")
}
