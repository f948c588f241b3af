//! The box for names: what is in it, and which of its columns the host has ticked.

use super::contacts::masked;
use super::list::NameList;
use super::table::{NameColumn, NameTable};
use super::{MAX_TEXT, NamesError, within_limit};
use crate::wall::Person;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamesBox {
    /// The box faces the room, so contact details are masked as they arrive, and never held.
    text: String,
    columns: Vec<NameColumn>,
    /// The ticks are the host's own, and no longer a guess.
    is_ticked_by_host: bool,
    /// Why the file that was just chosen is not in the box.
    refusal: Option<NamesError>,
    /// Those whom the table leaves out, and the host wants all the same.
    wanted: Vec<String>,
}

impl NamesBox {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// None, unless the text is a table.
    pub fn columns(&self) -> &[NameColumn] {
        &self.columns
    }

    /// The host's ticks last while the table keeps its headings.
    pub fn set_text(&mut self, text: &str) {
        // Text far past the limit is cut, and so refused quickly.
        let end = text.char_indices().nth(2 * MAX_TEXT).map_or(text.len(), |(end, _)| end);
        let mut text = masked(&text[..end]);
        let mut table = within_limit(&text).ok().and_then(NameTable::read);
        if let Some(hidden) = table.as_ref().and_then(NameTable::without_addresses) {
            (table, text) = (NameTable::read(&hidden), hidden);
        }
        let mut columns = table.map(|table| table.columns()).unwrap_or_default();
        let label = |column: &NameColumn| (column.index, column.heading.clone());
        let is_ticked_by_host =
            self.is_ticked_by_host && columns.iter().map(label).eq(self.columns.iter().map(label));
        if is_ticked_by_host {
            columns.iter_mut().zip(&self.columns).for_each(|(new, old)| new.ticked = old.ticked);
        }
        *self = NamesBox { text, columns, is_ticked_by_host, refusal: None, wanted: Vec::new() };
    }

    /// Takes a chosen file's text, unless it is no list at all.
    pub fn load(&mut self, file: Result<String, NamesError>) {
        match file {
            Ok(text) if text.contains('\0') => self.refusal = Some(NamesError::NotText),
            Ok(text) if text.trim().is_empty() => self.refusal = Some(NamesError::NoneFound),
            Ok(text) => self.set_text(&text),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    pub fn want(&mut self, name: String) {
        self.wanted.push(name);
    }

    pub fn toggle(&mut self, index: usize) {
        if let Some(column) = self.columns.iter_mut().find(|column| column.index == index) {
            column.ticked = !column.ticked;
            self.is_ticked_by_host = true;
        }
    }

    pub fn read(&self, people: &[Person]) -> Result<NameList, NamesError> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let ticked = self.columns.iter().filter(|column| column.ticked);
        let ticks: Vec<usize> = ticked.map(|column| column.index).collect();
        let list = NameList::read_columns(
            &self.text,
            self.is_ticked_by_host.then_some(&ticks),
            &self.wanted,
            people,
        )?;
        let is_unexplained = list == NameList::default() && self.text.contains(char::is_alphabetic);
        if is_unexplained { Err(NamesError::NoneFound) } else { Ok(list) }
    }
}
