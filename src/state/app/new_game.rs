//! Setting up a game and guessing the hand, which can begin over any page.

use std::num::NonZeroU16;

use ayo_live::TableSetup;

use crate::rules::{Game, Position};
use crate::state::guess::{Guess, GuessAction};
use crate::state::links::{GameLink, LiveLink, Origin, Route};
use crate::state::page::{Command, Context, Dialog};
use crate::state::players::{Players, Seat, Setup};
use crate::state::saves::{Saved, TypedNames};

#[derive(Clone, Debug, Default)]
pub struct NewGame {
    pub setup: Setup,
    pub guess: Guess,
    /// A position says who moves, so a game from one has no guess.
    pub from: Option<Position>,
    /// The seconds for each move at a live table.
    pub clock: Option<NonZeroU16>,
    typed: Saved<TypedNames>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NewGameAction {
    Guess(GuessAction),
    ChangeSetup(Setup),
    Start,
    /// Offers a live table or, with no server, chooses play by link.
    FarAway,
    ByLink,
    SetClock(Option<NonZeroU16>),
    OpenTable,
}

impl NewGame {
    pub(super) fn new(mut setup: Setup, cx: &mut Context) -> NewGame {
        let typed: Saved<TypedNames> = Saved::open(&mut cx.saves);
        setup.players.names = typed.names.clone().unwrap_or(setup.players.names);
        let guess = Guess::Hidden { seed: cx.random_fist(), by_game: true };
        NewGame { setup, guess, from: None, clock: None, typed }
    }

    /// The visitor takes the side that is to move.
    pub(super) fn from_game(game: &Game, cx: &mut Context) -> NewGame {
        let players = Players { near: game.position().to_move(), ..cx.usual_setup().players };
        let setup = Setup { rules: game.rules(), players };
        NewGame { from: Some(game.position()), ..NewGame::new(setup, cx) }
    }

    /// Returns the game, once it starts.
    pub(super) fn apply(&mut self, action: NewGameAction, cx: &mut Context) -> Option<GameLink> {
        match action {
            NewGameAction::Guess(action) => self.guess.apply(action, cx.random_fist()),
            NewGameAction::ChangeSetup(setup) => self.change(setup, cx),
            NewGameAction::Start => return self.start(cx),
            NewGameAction::FarAway if cx.live_address().is_some() => {
                cx.ask(Command::OpenDialog(Dialog::FarAway));
            }
            NewGameAction::FarAway => self.play_by_link(cx),
            NewGameAction::ByLink => {
                self.play_by_link(cx);
                cx.ask(Command::CloseDialog);
            }
            NewGameAction::SetClock(clock) => self.clock = clock,
            NewGameAction::OpenTable => self.open_table(cx),
        }
        None
    }

    fn change(&mut self, setup: Setup, cx: &mut Context) {
        // Nobody who is away can take over a friend's half-finished hiding.
        if setup.players.opponent != Seat::Here {
            self.guess.apply(GuessAction::HideByChance, cx.random_fist());
        }
        if setup.players.names != self.setup.players.names {
            let names = Some(setup.players.names.clone());
            self.typed.change(&mut cx.saves, |typed| typed.names = names);
        }
        self.setup = setup;
    }

    fn play_by_link(&mut self, cx: &mut Context) {
        let players = Players { opponent: Seat::Elsewhere, ..self.setup.players.clone() };
        self.change(Setup { players, ..self.setup }, cx);
    }

    /// The table takes the visitor's name from the settings, so that it is in no link.
    fn open_table(&mut self, cx: &mut Context) {
        let Setup { rules, mut players } = self.setup.clone();
        players.tidy_names();
        let ([name, _], host) = (players.names, players.near);
        cx.settings.change(&mut cx.saves, |settings| settings.setup.players.names[0] = name);
        cx.options.forget_wishes();
        let setup = TableSetup { rules, host, position: self.from, clock: self.clock };
        cx.open(Route::Live(LiveLink::New(setup)));
    }

    fn start(&mut self, cx: &mut Context) -> Option<GameLink> {
        let guessed = self.guess.starter(self.setup.players.near).map(Position::start);
        let start = self.from.or(guessed)?;
        let NewGame { mut setup, mut typed, .. } = std::mem::take(self);
        setup.players.tidy_names();
        cx.settings.change(&mut cx.saves, |settings| settings.setup = setup.clone());
        typed.change(&mut cx.saves, |typed| typed.names = None);
        cx.options.forget_wishes();
        let game = Game::new(setup.rules, start);
        Some(GameLink { game, players: setup.players, origin: Origin::New })
    }
}
