//! The room plays the computer. Its phones vote on each move, and the clicker closes the vote.

use ayo_live::night::{Poll, TalkScene};

use crate::engine::Level;
use crate::msg;
use crate::rules::{Game, Moves, Position};
use crate::state::links::Route;
use crate::state::page::{Command, Context, Dialog, MenuItem, Needs, Page, TurningKeys};
use crate::state::players::{Opponent, Players, Seat};
use crate::state::room::{Ballot, talk_scene};
use crate::state::table::{Click, Table, TableAction};
use crate::state::text::Message;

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
}

impl Page for VotePage {
    fn route(&self) -> Route {
        Route::Vote { game: self.table.game().clone(), level: self.level() }
    }

    fn way_out(&self) -> Route {
        Route::Night(Default::default())
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = Dialog::HowToPlay(self.table.game().rules());
        let dialogs = [Dialog::Opponent, Dialog::Moves, rules, Dialog::JoinCode];
        let mut items = Vec::from(dialogs.map(MenuItem::dialog));
        items.extend(MenuItem::phones(&cx.room).into_iter().chain([MenuItem::night()]));
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn game(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn talk(&self) -> Option<TalkScene> {
        let game = self.table.game();
        let id = format!("{} {} {}", game.rules(), game.start(), game.notation());
        let poll = self.table.awaits_choice().then(|| Poll { id, houses: Moves(game.playable()) });
        Some(TalkScene { poll, ..talk_scene(game) })
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { awake: true, ..Needs::of(self.table()) }
    }

    fn rest(&mut self) {
        self.table.rest();
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.table.apply(action, cx.clock());
    }

    fn seat_opponent(&mut self, opponent: Opponent) {
        self.table.seat_opponent(opponent.or(Some(self.level())));
    }

    fn turning_keys(&self) -> TurningKeys {
        TurningKeys::Everywhere
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        let chosen = cx.room.ballot().and_then(|ballot| ballot.winner());
        match (click, chosen) {
            (Click::Next, _) if self.table.verdict().is_some() => cx.ask(Command::Leave),
            (Click::Next, Some(house)) => self.play(TableAction::Key(house.column()), cx),
            (Click::Next, None) if cx.room.close_vote() => {}
            (Click::Back, Some(_)) => cx.room.reopen_vote(),
            _ => self.table.clicked(click).into_iter().for_each(|action| self.play(action, cx)),
        }
    }
}
