//! Which of a table's headed columns hold the names, and a row's name from them.

use super::folded;
use super::headings::{NameOwner, NamePart, name_column};
use super::lines::tidy;

/// What a ticket seller writes where the attendee has yet to be named.
const PLACEHOLDERS: [&str; 6] = ["info requested", "n/a", "anonymous", "unknown", "tbc", "-"];

/// One owner's columns.
#[derive(Clone, Copy, Debug)]
pub struct NameColumns {
    pub owner: NameOwner,
    given: Option<usize>,
    whole: Option<usize>,
    family: Option<usize>,
}

impl NameColumns {
    /// The likeliest owner's, of the columns that hold any name.
    pub fn find(headings: &[String], holds_names: impl Fn(usize) -> bool) -> Option<NameColumns> {
        let headed =
            headings.iter().enumerate().filter_map(|(column, it)| Some((name_column(it)?, column)));
        let headed = Vec::from_iter(headed.filter(|&(_, column)| holds_names(column)));
        let owner = headed.iter().map(|((owner, _), _)| *owner).min()?;
        let [given, whole, family] = [NamePart::Given, NamePart::Whole, NamePart::Family]
            .map(|part| headed.iter().find(|it| it.0 == (owner, part)).map(|it| it.1));
        Some(NameColumns { owner, given, whole, family })
    }

    /// Those to show as ticked.
    pub fn ticks(self) -> Vec<usize> {
        match (self.given, self.whole, self.family) {
            (Some(given), _, Some(family)) => vec![given, family],
            (given, whole, family) => [given, whole, family].into_iter().flatten().collect(),
        }
    }

    /// The given name comes first. A row may fill in the parts, the whole, or some of each.
    pub fn name(self, row: &[String]) -> String {
        let [given, whole, family] = [self.given, self.whole, self.family].map(|column| {
            let cell = column.and_then(|it| row.get(it)).map(|it| tidy(it)).unwrap_or_default();
            if PLACEHOLDERS.contains(&folded(&cell).as_str()) { String::new() } else { cell }
        });
        let holds = |part: &str| folded(&whole).contains(&folded(part));
        let parts = match () {
            _ if !given.is_empty() && !family.is_empty() => vec![given, family],
            _ if holds(&given) && holds(&family) => vec![given_name_first(&whole)],
            _ => vec![given, whole, family],
        };
        parts.join(" ").trim().to_owned()
    }
}

/// "Obi, Ada" is Ada Obi, but "Ada Obi, Jr." is not turned round.
pub fn given_name_first(name: &str) -> String {
    let is_suffix = |it: &str| {
        ["jr", "sr", "ii", "iii", "phd", "md"].contains(&folded(it).trim_end_matches('.'))
    };
    match name.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [family, given] if !is_suffix(given) => format!("{given} {family}"),
        _ => name.to_owned(),
    }
}
