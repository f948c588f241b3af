//! The names that were read and not yet added. The text that they came from is never stored, as it
//! may hold people's contact details.

use serde::{Deserialize, Serialize};

use super::lines::SEPARATORS;
use super::list::NameList;
use super::names_box::NamesBox;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingNames {
    names: Vec<String>,
}

impl PendingNames {
    pub fn of(list: &NameList) -> PendingNames {
        PendingNames { names: list.names.clone() }
    }

    /// A box that is read as these names again.
    pub fn in_box(&self) -> NamesBox {
        let line = |name: &String| match name.contains(SEPARATORS)
            || name.contains('|')
            || name.starts_with('"')
        {
            true => format!("\"{}\"\n", name.replace('"', "\"\"")),
            false => format!("{name}\n"),
        };
        let mut names = NamesBox::default();
        names.set_text(&self.names.iter().map(line).collect::<String>());
        names
    }
}
