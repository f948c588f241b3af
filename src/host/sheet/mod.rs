//! The page of rules for a table with a wooden board.

#[cfg(feature = "app")]
mod view;

use crate::common::how_to_play::Topic;
use crate::common::links::Route;
use crate::common::page::{Context, Event, OwnAction, Page};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Rules;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct SheetPage {
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetAction {
    SetRules(Rules),
}

impl OwnAction for SheetAction {}

impl SheetPage {
    pub fn apply(&mut self, SheetAction::SetRules(rules): SheetAction) {
        self.rules = rules;
    }

    /// The illustrated rules without the end, which a table settles more simply.
    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        Topic::all(self.rules).filter(|&topic| topic != Topic::End)
    }

    /// What stands in for counting laps and remembering positions.
    pub fn table_rules(&self) -> impl Iterator<Item = Message> {
        let keeps = self.rules.keeps_circling_seeds();
        let circling = if keeps { msg!("sheet-circling-kept") } else { msg!("sheet-circling") };
        self.rules.relays().then_some(msg!("sheet-endless")).into_iter().chain([circling])
    }
}

impl Page for SheetPage {
    fn route(&self) -> Route {
        Route::Sheet(self.rules)
    }

    fn update(&mut self, event: Event, _: &mut Context) {
        if let Event::Own(own) = event {
            own.with(|action| self.apply(action));
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
