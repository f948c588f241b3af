//! The host's own phone. It sends orders to the laptop, which alone writes the night.

#[cfg(feature = "app")]
mod view;

use ayo_live::InviteCode;
use ayo_live::night::{GuestAsk, HostOrder};
use ayo_night::{Id, NightEvent, Sitting, Wall};

use super::attendance::Attendance;
use crate::common::links::Route;
use crate::common::page::{Context, Event, Input, Needs, OwnAction, Page};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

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
    Unite(Id),
    Ending,
    /// Before games in play are dropped, for a knockout of this size or else for the end.
    Drop(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeskAction {
    Type(String),
    Unlock,
    Open(DeskDialog),
    /// Sends this, and closes any dialog.
    Order(HostOrder),
}

impl OwnAction for DeskAction {}

impl DeskAction {
    pub fn record(event: &NightEvent, wall: &Wall) -> DeskAction {
        DeskAction::Order(HostOrder::Record { event: event.to_string(), phase: Some(wall.phase()) })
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
                cx.ask(GuestAsk::Unlock { code });
            }
            DeskAction::Open(dialog) => {
                self.typed = match (dialog, Attendance::night(cx)) {
                    (DeskDialog::Person(person), Some(night)) => night.wall.name(person).into(),
                    _ => String::new(),
                };
                self.dialog = Some(dialog);
            }
            DeskAction::Order(order) => {
                self.close_dialog();
                cx.ask(order);
            }
        }
    }

    pub fn is_unlocked(cx: &Context) -> bool {
        Attendance::of(cx).is_some_and(|guest| guest.note().desk.is_some())
    }

    /// The orders that the laptop has yet to hear, the oldest first.
    pub fn unsent(cx: &Context) -> Vec<HostOrder> {
        let order = |ask: &GuestAsk| match ask {
            GuestAsk::Order { order } => Some(order.clone()),
            _ => None,
        };
        Attendance::of(cx).into_iter().flat_map(Attendance::unheard).filter_map(order).collect()
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.typed) = Default::default();
    }
}

impl Page for DeskPage {
    fn route(&self) -> Route {
        Route::Desk(self.code)
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { awake: true, ..Needs::default() }
    }

    fn settle(&mut self, cx: &mut Context) {
        let wall = Attendance::night(cx).filter(|_| DeskPage::is_unlocked(cx)).map(|it| &it.wall);
        let stands = |dialog| match (dialog, wall) {
            (_, None) => false,
            (DeskDialog::Result(sitting), Some(it)) => it.board_of_sitting(sitting).is_some(),
            (
                DeskDialog::Person(person) | DeskDialog::Remove(person) | DeskDialog::Unite(person),
                Some(it),
            ) => it.players().any(|(id, _)| id == person),
            (DeskDialog::AddName | DeskDialog::Ending | DeskDialog::Drop(_), _) => true,
        };
        if self.dialog.is_some_and(|dialog| !stands(dialog)) {
            self.close_dialog();
        }
    }

    fn input(&self) -> Input {
        Input { dialogs: self.dialog.is_some().into(), ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CloseDialog => self.close_dialog(),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
