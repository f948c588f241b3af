//! Reads a list or a table into the people who would arrive, and what to tell the host about it.

use super::contacts::{has_contact, masked};
use super::lines::{self, SEPARATORS, tidy};
use super::table::NameTable;
use super::{NamesError, clean_name, folded, headings, within_limit};
use crate::event::{MAX_PEOPLE, NightEvent};
use crate::wall::Person;

/// A plain list's heading may stand this far down, beneath a title.
const TOP_LINES: usize = 3;

/// A list for the host to look over before it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameList {
    pub names: Vec<String>,
    /// For each name, a new person joining or an earlier one returning.
    pub arrivals: Vec<NightEvent>,
    /// Names given twice, or of someone who is already here.
    pub repeated: Vec<String>,
    pub heading: Option<String>,
    /// How many rows or entries had other details, and no name.
    pub nameless: usize,
}

impl NameList {
    pub fn read(text: &str, people: &[Person]) -> Result<NameList, NamesError> {
        NameList::read_columns(text, None, people)
    }

    /// If the text is a table, takes its names from the columns that the host has ticked.
    pub(super) fn read_columns(
        text: &str,
        ticks: Option<&[usize]>,
        people: &[Person],
    ) -> Result<NameList, NamesError> {
        let text = masked(within_limit(text)?);
        let (above, names) = match NameTable::read(&text) {
            Some(table) => (table.titles.clone(), table.names(ticks)),
            None => plain_list(&text),
        };
        let heading = (!above.is_empty()).then(|| above.join(" / "));
        let mut list = NameList { heading, ..NameList::default() };
        // Everyone by their folded name, with whether they are here and whether that has been said.
        let mut known: Vec<(String, bool, bool)> =
            people.iter().map(|person| (folded(&person.name), person.present, false)).collect();
        for name in names {
            let name = match clean_name(&name) {
                Err(NamesError::NoName) => {
                    list.nameless += 1;
                    continue;
                }
                name => name?,
            };
            let key = folded(&name);
            match known.iter_mut().enumerate().find(|(_, (other, ..))| *other == key) {
                Some((_, (_, true, said))) => {
                    if !std::mem::replace(said, true) {
                        list.repeated.push(name);
                    }
                    continue;
                }
                Some((person, (_, here, _))) => {
                    *here = true;
                    list.arrivals.push(NightEvent::Return(person));
                }
                None => {
                    known.push((key, true, false));
                    list.arrivals.push(NightEvent::Join(name.clone()));
                }
            }
            if known.len() > MAX_PEOPLE {
                return Err(NamesError::TooMany);
            }
            list.names.push(name);
        }
        Ok(list)
    }
}

pub fn may_be_several(name: &str) -> bool {
    name.contains(SEPARATORS) || name.contains(" and ") || name.contains(" & ")
}

/// Its heading with any title above it, and then its entries.
fn plain_list(text: &str) -> (Vec<String>, Vec<String>) {
    let entries = lines::entries(text).into_iter();
    let entries = entries.filter(|entry| has_contact(entry) || !tidy(entry).is_empty());
    let mut above: Vec<String> = entries.map(String::from).collect();
    let top = &above[..TOP_LINES.min(above.len().saturating_sub(1))];
    let heading =
        top.iter().position(|line| !has_contact(line) && headings::heads_list(&tidy(line)));
    let entries = above.split_off(heading.map_or(0, |line| line + 1));
    (above, entries)
}
