//! Giving someone a name or another one, for a night or for the whole season.

use super::event::{Id, NightEvent};
use super::names::{NamesError, clean_name, folded};
use super::night::Night;
use super::season::Season;
use super::wall::Wall;

impl Wall {
    /// Whoever has this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<Id> {
        let name = folded(name);
        self.players().find(|(_, person)| folded(&person.name) == name).map(|(person, _)| person)
    }

    /// The event that adds the name that was typed, or why it cannot be added.
    pub fn joining(&self, typed: &str) -> Result<NightEvent, NamesError> {
        self.free_name(typed, None).map(NightEvent::Join)
    }

    /// The event that gives someone the name that was typed, or why they cannot have it.
    pub fn renaming(&self, person: Id, typed: &str) -> Result<NightEvent, NamesError> {
        self.free_name(typed, Some(person)).map(|name| NightEvent::Rename(person, name))
    }

    fn free_name(&self, typed: &str, owner: Option<Id>) -> Result<String, NamesError> {
        let name = clean_name(typed)?;
        match self.named(&name) {
            other @ Some(_) if other != owner => Err(NamesError::Taken(name)),
            _ => Ok(name),
        }
    }
}

impl Season {
    /// Why this cannot be someone's name at every night. Another's will do if the two were never
    /// at one night, which is how two spellings become one person.
    pub fn rename_refusal(&self, tonight: &Night, name: &str, typed: &str) -> Option<NamesError> {
        let refusal = |night: &Night| night.state.renaming(night.state.named(name)?, typed).err();
        self.before(tonight).chain([tonight]).find_map(refusal)
    }
}

impl Night {
    pub fn rename(&mut self, name: &str, typed: &str) {
        let event = self.state.named(name).map(|person| self.state.renaming(person, typed));
        event.into_iter().flatten().for_each(|event| _ = self.record(event));
    }

    pub fn remove(&mut self, name: &str) {
        self.state.named(name).map(|person| self.record(NightEvent::Remove(person)));
    }
}
