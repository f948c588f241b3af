//! What the coach shows beneath the board, and on it.

use crate::common::table::{Caption, Click, Table};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, House};

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    /// Opens the hint, or takes it a step further.
    Hint,
    CloseHint,
    /// Plays a line on a board of its own, under these words.
    Show {
        from: Box<Game>,
        line: Vec<House>,
        words: Message,
    },
    PutBack,
    Skip,
    TakeBack,
    PlayOn,
}

/// `A` is the action of the page that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<A> {
    pub headline: Message,
    pub caption: Option<Caption>,
    pub remarks: Vec<Message>,
    /// A quiet way to read more, after the remarks.
    pub link: Option<Offer<A>>,
    pub offers: Vec<Offer<A>>,
    pub badges: Vec<Badge>,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer<A> {
    pub label: Message,
    pub action: A,
    /// It is the obvious next step, and what a clicker presses.
    pub primary: bool,
}

/// A figure or a word on a house.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub house: House,
    pub text: Message,
    /// The house's name for a screen reader, once it has been given `house` and `seeds`.
    pub spoken: Message,
    /// `win`, `draw`, `loss`, `guess` or `endless`.
    pub kind: &'static str,
}

impl<A> Advice<A> {
    pub fn new(headline: Message, caption: Option<Caption>) -> Advice<A> {
        let (remarks, link, offers, badges) = Default::default();
        Advice { headline, caption, remarks, link, offers, badges }
    }

    pub fn offer(mut self, label: Message, action: impl Into<A>) -> Advice<A> {
        self.offers.push(Offer { label, action: action.into(), primary: false });
        self
    }

    /// The next step comes first, so that it keeps its place and the focus from one to the next.
    pub fn urge(mut self, label: Message, action: impl Into<A>) -> Advice<A> {
        self.offers.insert(0, Offer { label, action: action.into(), primary: true });
        self
    }

    /// A refused house matters more than the advice's own sentence.
    pub fn unless_refused(mut self, table: &Table) -> Advice<A> {
        self.caption = table.refusal().or(self.caption);
        self
    }

    /// On a clicker, next takes the main offer and back takes the other.
    pub fn clicked(self, click: Click) -> Option<A> {
        let mut offers = self.offers.into_iter();
        offers.find(|offer| offer.primary == (click == Click::Next)).map(|offer| offer.action)
    }
}

impl<A: From<CoachAction>> Advice<A> {
    /// The table's own commentary.
    pub fn of_table(table: &Table) -> Advice<A> {
        match table.verdict() {
            Some(verdict) => {
                Advice { remarks: verdict.reasons, ..Advice::new(verdict.headline, None) }
            }
            None => Advice::new(table.headline(), table.caption()).skippable(table),
        }
    }

    pub(super) fn skippable(self, table: &Table) -> Advice<A> {
        if table.playback().is_some() { self.offer(msg!("skip"), CoachAction::Skip) } else { self }
    }
}
