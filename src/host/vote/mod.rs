//! The room plays the computer. Its phones vote on each move, and the clicker closes the vote.

#[cfg(feature = "app")]
mod view;

use ayo_live::night::{Poll, TalkScene};

use crate::common::links::Route;
use crate::common::page::{
    Ballot, Command, Context, Dialog, Event, Input, MenuItem, Needs, Page, TurningKeys, VoteAction,
};
use crate::common::players::{Opponent, Players, Seat};
use crate::common::table::{Click, Table, TableAction};
use crate::common::text::Message;
use crate::engine::Level;
use crate::msg;
use crate::rules::{Game, Position};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct VotePage {
    pub table: Table,
}

impl VotePage {
    pub fn open(game: Game, level: Level) -> VotePage {
        VotePage { table: Table::new(game, Players::against(Seat::Computer(level))) }
    }

    /// What the clicker's Next would do, while the phones are deciding.
    pub fn next_step(&self, ballot: &Ballot) -> Option<Message> {
        match ballot.winner() {
            Some(house) => Some(msg!("vote-play", house = self.table.players().house(house))),
            None => ballot.can_close().then(|| msg!("vote-close")),
        }
    }

    pub fn again(&self) -> MenuItem {
        let game = Game::new(self.table.game().rules(), Position::default());
        MenuItem::page(msg!("vote-again"), Route::Vote { game, level: self.level() })
    }

    fn level(&self) -> Level {
        self.table.players().opponent.level().unwrap_or(Level::Beginner)
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.table.apply(action, cx.clock());
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        let chosen = cx.ballot().and_then(|ballot| ballot.winner());
        match (click, chosen) {
            (Click::Next, _) if self.table.verdict().is_some() => cx.ask(Command::Leave),
            (Click::Next, Some(house)) => self.play(TableAction::Key(house.column()), cx),
            (Click::Next, None) if cx.ballot().is_some_and(|it| it.can_close()) => {
                cx.ask(VoteAction::Close)
            }
            (Click::Back, Some(_)) => cx.ask(VoteAction::Reopen),
            _ => self.table.clicked(click).into_iter().for_each(|action| self.play(action, cx)),
        }
    }

    fn talk(&self) -> Option<TalkScene> {
        let game = self.table.game();
        let id = format!("{} {} {}", game.rules(), game.start(), game.notation());
        let poll = self.table.awaits_choice().then(|| Poll::of_houses(id, game.playable()));
        Some(TalkScene { poll, ..TalkScene::of(game) })
    }
}

impl Page for VotePage {
    fn route(&self) -> Route {
        Route::Vote { game: self.table.game().clone(), level: self.level() }
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = Dialog::HowToPlay(self.table.game().rules());
        let dialogs =
            [Dialog::Opponent, Dialog::Moves { with_studies: false }, rules, Dialog::JoinCode];
        let mut items = Vec::from(dialogs.map(MenuItem::dialog));
        items.extend(MenuItem::phones(cx).into_iter().chain([MenuItem::night()]));
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn game(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { talk: self.talk(), awake: true, ..Needs::of(self.table()) }
    }

    fn input(&self) -> Input {
        Input { turning_keys: TurningKeys::Everywhere, ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|opponent: Opponent| {
                self.table.seat_opponent(opponent.or(Some(self.level())));
                cx.ask(Command::CloseDialogs);
            }),
            Event::Covered => self.table.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
