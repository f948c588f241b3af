//! Reads a list or a table into the people who would arrive, and what to tell the host about it.

use super::contacts::masked;
use super::lines::SEPARATORS;
use super::table::NameTable;
use super::{NamesError, clean_name, folded, plain_list, within_limit};
use crate::event::MAX_PEOPLE;
use crate::wall::Person;

/// A list for the host to look over before it is accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameList {
    pub names: Vec<String>,
    /// Those whom the list says are not coming.
    pub left_out: Vec<String>,
    /// The columns were guessed, and others might have been meant.
    pub is_unsure: bool,
    /// Names given twice, or of someone who is already here.
    pub repeated: Vec<String>,
    pub heading: Option<String>,
    /// How many rows or entries had other details, and no name.
    pub nameless: usize,
}

impl NameList {
    pub fn read(text: &str, people: &[Person]) -> Result<NameList, NamesError> {
        NameList::read_columns(text, None, &[], people)
    }

    /// If the text is a table, takes its names from the columns that the host has ticked.
    pub(super) fn read_columns(
        text: &str,
        ticks: Option<&[usize]>,
        wanted: &[String],
        people: &[Person],
    ) -> Result<NameList, NamesError> {
        let text = masked(within_limit(text)?);
        let table = NameTable::read(&text);
        let is_unsure = ticks.is_none() && table.as_ref().is_some_and(NameTable::is_unsure);
        let (above, names) = match table {
            Some(table) => (table.titles.clone(), table.names(ticks)),
            None => plain_list::read(&text),
        };
        let heading = (!above.is_empty()).then(|| above.join(" / "));
        let mut list = NameList { heading, is_unsure, ..NameList::default() };
        // Everyone by their folded name, with whether they are here and whether that has been said.
        let mut known: Vec<(String, bool, bool)> =
            people.iter().map(|person| (folded(&person.name), person.present, false)).collect();
        for (name, is_left_out) in names {
            let name = match clean_name(&name) {
                Err(NamesError::NoName) => {
                    list.nameless += 1;
                    continue;
                }
                name => name?,
            };
            if is_left_out && !wanted.contains(&name) {
                list.left_out.extend((!list.left_out.contains(&name)).then_some(name));
                continue;
            }
            let key = folded(&name);
            match known.iter_mut().find(|(other, ..)| *other == key) {
                Some((_, true, said)) => {
                    if !std::mem::replace(said, true) {
                        list.repeated.push(name);
                    }
                    continue;
                }
                Some((_, here, _)) => *here = true,
                None => known.push((key, true, false)),
            }
            if known.len() > MAX_PEOPLE {
                return Err(NamesError::TooMany);
            }
            list.names.push(name);
        }
        // They cancelled, and booked again.
        list.left_out
            .retain(|name| !known.iter().any(|(other, here, _)| *here && *other == folded(name)));
        Ok(list)
    }
}

/// Whether a table's headings say that it holds names, as one sheet of a workbook may.
pub fn holds_a_list(text: &str) -> bool {
    within_limit(text).ok().and_then(NameTable::read).is_some_and(|table| table.has_headed_names())
}

pub fn may_be_several(name: &str) -> bool {
    name.contains(SEPARATORS) || name.contains(" and ") || name.contains(" & ")
}
