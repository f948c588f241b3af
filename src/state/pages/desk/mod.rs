//! The host's own phone. It sends orders to the laptop, which alone writes the night.

use ayo_live::InviteCode;
use ayo_live::night::{GuestAsk, HostOrder};

use crate::state::links::Route;
use crate::state::night::{Id, NightEvent, Sitting};
use crate::state::page::{Context, Needs, Page};
use crate::state::room::RoomAction;

#[derive(Clone, Debug)]
pub struct DeskPage {
    pub code: InviteCode,
    /// The host's code, or a name.
    pub typed: String,
    pub dialog: Option<DeskDialog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeskDialog {
    Result(Sitting),
    AddName,
    Person(Id),
    Remove(Id),
    Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeskAction {
    Type(String),
    Unlock,
    Open(DeskDialog),
    /// Sends this, and closes any dialog.
    Order(HostOrder),
}

impl DeskAction {
    pub fn record(event: &NightEvent) -> DeskAction {
        DeskAction::Order(HostOrder::Record { event: event.to_string() })
    }
}

impl DeskPage {
    pub fn open(code: InviteCode) -> DeskPage {
        DeskPage { code, typed: String::new(), dialog: None }
    }

    pub fn apply(&mut self, action: DeskAction, cx: &mut Context) {
        match action {
            DeskAction::Type(text) => self.typed = text,
            DeskAction::Unlock if self.typed.trim().is_empty() => {}
            DeskAction::Unlock => {
                let code = std::mem::take(&mut self.typed);
                cx.in_the_room(RoomAction::Ask(GuestAsk::Unlock { code }));
            }
            DeskAction::Open(dialog) => {
                self.typed = match (dialog, cx.room.view()) {
                    (DeskDialog::Person(person), Some((night, _))) => {
                        night.state.name(person).into()
                    }
                    _ => String::new(),
                };
                self.dialog = Some(dialog);
            }
            DeskAction::Order(order) => {
                self.close_dialog();
                cx.in_the_room(RoomAction::Order(order));
            }
        }
    }

    pub fn is_unlocked(cx: &Context) -> bool {
        cx.room.guest().is_some_and(|guest| guest.note().desk.is_some())
    }
}

impl Page for DeskPage {
    fn route(&self) -> Route {
        Route::Desk(self.code)
    }

    fn way_out(&self) -> Route {
        Route::Guest(self.code)
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { awake: true, ..Needs::default() }
    }

    fn settle(&mut self, cx: &mut Context) {
        let state = cx.room.view().filter(|_| DeskPage::is_unlocked(cx)).map(|it| &it.0.state);
        let stands = |dialog| match (dialog, state) {
            (_, None) => false,
            (DeskDialog::Result(sitting), Some(it)) => it.board_of_sitting(sitting).is_some(),
            (DeskDialog::Person(person) | DeskDialog::Remove(person), Some(it)) => {
                it.players().any(|(id, _)| id == person)
            }
            (DeskDialog::AddName | DeskDialog::Ending, _) => true,
        };
        if self.dialog.is_some_and(|dialog| !stands(dialog)) {
            self.close_dialog();
        }
    }

    fn open_dialogs(&self) -> usize {
        self.dialog.is_some().into()
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.typed) = Default::default();
    }
}
