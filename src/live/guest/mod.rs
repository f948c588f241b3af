//! A guest's phone at a games night: their name, their votes, their place and their results.

mod talk;
#[cfg(feature = "app")]
mod view;

use ayo_live::night::{Answer, Door, GuestAsk, Vote};
use ayo_live::{ConnectionStatus, InviteCode, LiveRefusal};
use ayo_night::{PersonId, Sitting};

use super::attendance::{Attendance, Situation};
use super::refusals::server_refusal;
use crate::common::links::Route;
use crate::common::page::{Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page};
use crate::common::players::{Players, Seat};
use crate::common::table::{GameRecord, Table, TableAction};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, Rules};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

pub use talk::TalkWords;

#[derive(Clone, Debug)]
pub struct GuestPage {
    pub code: InviteCode,
    pub name: String,
    pub dialog: Option<GuestDialog>,
    /// They have said that they are not who this phone was last time.
    is_someone_else: bool,
    /// The game at which they have chosen to look at the talk instead.
    following_during: Option<Sitting>,
    /// The wall's board, during the talk.
    board: Option<Table>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuestDialog {
    Standings,
    Report(Sitting),
    Forfeit,
    Disown,
    Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestAction {
    Type(String),
    /// Asks this of the host, and closes any dialog.
    Ask(GuestAsk),
    Open(GuestDialog),
    BeSomeoneElse,
    /// From their own game to the room's board, or with `None` back.
    FollowTheRoom(Option<Sitting>),
}

impl OwnAction for GuestAction {}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestStage {
    Finding,
    Missing(Message),
    Naming,
    /// "Welcome back", to whoever this phone was at its last night.
    Returning(String, Option<PersonId>),
    /// Their name may mean one of these people.
    Asked(Vec<String>),
    Shut,
    /// This name is on its way to the host.
    Joining(String),
    AwaitingApproval(String),
    Joined(Situation),
}

impl GuestPage {
    pub fn open(code: InviteCode, cx: &Context) -> GuestPage {
        let name = cx.visit.settings.setup.players.names[0].clone();
        GuestPage {
            code,
            name,
            dialog: None,
            is_someone_else: false,
            following_during: None,
            board: None,
        }
    }

    pub fn apply(&mut self, action: GuestAction, cx: &mut Context) {
        self.dialog = None;
        match action {
            GuestAction::Type(name) => self.name = name,
            GuestAction::Ask(ask) => {
                if ask == GuestAsk::Disown {
                    self.be_someone_else();
                }
                cx.ask(ask);
            }
            GuestAction::BeSomeoneElse => self.be_someone_else(),
            GuestAction::FollowTheRoom(sitting) => self.following_during = sitting,
            GuestAction::Open(dialog) => self.dialog = Some(dialog),
        }
    }

    /// The wrong name would hide every other on the host's list.
    fn be_someone_else(&mut self) {
        self.is_someone_else = true;
        self.name.clear();
    }

    pub fn stage(&self, cx: &Context) -> GuestStage {
        let Some(guest) = Attendance::of(cx) else {
            return GuestStage::Missing(msg!("guest-no-server"));
        };
        if let Some(situation) = guest.situation() {
            return GuestStage::Joined(situation);
        }
        let on_its_way = guest.unheard().find_map(|ask| match ask {
            GuestAsk::Identify { namesake } => Some(
                namesake
                    .and_then(|it| guest.note().namesakes.get(it))
                    .unwrap_or(&self.name)
                    .clone(),
            ),
            GuestAsk::Join { name }
            | GuestAsk::Rejoin { name, .. }
            | GuestAsk::Reclaim { name } => Some(name.as_str().to_owned()),
            GuestAsk::Claim { person } => {
                Some(guest.night.as_ref()?.wall.people().get(*person)?.name.clone())
            }
            _ => None,
        });
        match (guest.status(), on_its_way, guest.note().waiting.clone()) {
            (ConnectionStatus::Ended(LiveRefusal::UnknownTable), ..) => {
                GuestStage::Missing(msg!("guest-missing.unknown"))
            }
            (ConnectionStatus::Ended(why), ..) => GuestStage::Missing(server_refusal(why)),
            (_, Some(name), _) => GuestStage::Joining(name),
            (_, _, Some(name)) => GuestStage::AwaitingApproval(name),
            (ConnectionStatus::Reconnecting(_), ..) if guest.night.is_none() => GuestStage::Finding,
            _ if guest.night.as_ref().is_some_and(|it| it.door() == Door::Closed) => {
                GuestStage::Shut
            }
            _ if !guest.note().namesakes.is_empty() => {
                GuestStage::Asked(guest.note().namesakes.clone())
            }
            _ => match guest
                .last_self()
                .filter(|_| !self.is_someone_else && guest.note().refusal.is_none())
            {
                Some((name, id)) => GuestStage::Returning(name, id),
                None => GuestStage::Naming,
            },
        }
    }

    fn show_talk(&mut self, cx: &Context) {
        let joined =
            Attendance::of(cx).filter(|it| it.person().is_some() || it.note().waiting.is_some());
        // Their own game comes first.
        let is_called = |it: &&Attendance| matches!(it.situation(), Some(Situation::Seated { sitting, .. }) if Some(sitting) != self.following_during);
        let talk = joined.filter(|it| !is_called(it)).and_then(|guest| guest.talk());
        let game = talk.and_then(|it| Game::replay(it.rules, Some(it.start), &it.moves).ok());
        let Some(game) = game else { return self.board = None };
        let players = Players::against(Seat::Script);
        let board = self.board.get_or_insert_with(|| Table::new(game.clone(), players.clone()));
        board.mirror(GameRecord::new(game, players), None, cx.clock());
    }

    /// A house is a vote, and sows nothing here.
    fn play(&mut self, action: TableAction, cx: &mut Context) {
        let Some(board) = &mut self.board else { return };
        let poll =
            Attendance::of(cx).and_then(talk::open_poll).filter(|_| board.playback().is_none());
        let house = match (&action, poll) {
            (&TableAction::Tap(house), Some(poll)) => {
                poll.houses().contains(&house).then_some(house)
            }
            (&TableAction::Key(column), Some(poll)) => {
                poll.houses().into_iter().find(|house| house.column() == column)
            }
            _ => return board.apply(action, cx.clock()),
        };
        if let Some(vote) = poll
            .zip(house)
            .map(|(poll, house)| Vote { poll: poll.id.clone(), answer: Answer::House(house) })
        {
            cx.ask(GuestAsk::Vote(vote));
        }
    }
}

impl Page for GuestPage {
    fn route(&self) -> Route {
        Route::Guest(self.code)
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules: Option<Rules> = Attendance::night(cx).map(|night| night.rules());
        MenuItem::ending(vec![
            MenuItem::dialog(Dialog::HowToPlay(rules.unwrap_or_default())),
            MenuItem::page(msg!("guest-i-am-the-host"), Route::Desk(self.code)),
        ])
    }

    fn table(&self) -> Option<&Table> {
        self.board.as_ref()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            unsaved_warning: Some(msg!("unsaved-guest")),
            awake: true,
            ..Needs::of(self.table())
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.show_talk(cx);
        let sitting = match Attendance::of(cx).and_then(Attendance::situation) {
            Some(Situation::Seated { sitting, .. }) => Some(sitting),
            _ => None,
        };
        self.dialog.take_if(|dialog| match *dialog {
            GuestDialog::Report(asked) => Some(asked) != sitting,
            GuestDialog::Forfeit => !Attendance::of(cx).is_some_and(Attendance::has_a_tie),
            GuestDialog::Disown => Attendance::of(cx).and_then(Attendance::person).is_none(),
            GuestDialog::Standings | GuestDialog::Picture => false,
        });
    }

    fn input(&self) -> Input {
        Input { dialogs: self.dialog.is_some().into(), ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::Covered => self.board.iter_mut().for_each(Table::stop_showing),
            Event::Table(action) => self.play(action, cx),
            Event::CloseDialog => self.dialog = None,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
