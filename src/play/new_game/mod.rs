//! Setting up a game and guessing the hand, which can begin over any page.

#[cfg(feature = "app")]
pub(super) mod view;

use crate::common::settings::Settings;
use std::num::NonZeroU16;

use ayo_live::TableSetup;

use crate::common::guess::{Fist, Guess, GuessAction};
use crate::common::links::{GameLink, LiveLink, Origin, Route};
use crate::common::page::{
    Command, Context, Dialog, Event, Listener, Needs, NewGameRequest, OwnAction, Setting, Showing,
};
use crate::common::players::{Players, Seat, Setup};
use crate::common::saves::{Saved, TypedNames};
use crate::common::table::Click;
use crate::rules::{Game, Position, Side};

#[derive(Clone, Debug, Default)]
pub struct NewGame {
    pub setup: Setup,
    pub guess: Guess,
    /// A position says who moves, so a game from one has no guess.
    pub from: Option<Position>,
    /// The seconds for each move at a live table.
    pub clock: Option<NonZeroU16>,
    typed: Saved<TypedNames>,
    /// The row that a position or the last game gave. It is not the visitor's choice for later games.
    given_row: Option<Side>,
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

impl OwnAction for NewGameAction {}

impl NewGame {
    fn new(mut setup: Setup, cx: &mut Context) -> NewGame {
        let typed: Saved<TypedNames> = Saved::open(&mut cx.saves);
        setup.players.names = typed.names.clone().unwrap_or(setup.players.names);
        let guess = Guess::Hidden { seed: cx.random_fist(), by_game: true };
        NewGame { setup, guess, from: None, clock: None, typed, given_row: None }
    }

    /// The visitor takes the side that is to move.
    fn from_game(game: &Game, cx: &mut Context) -> NewGame {
        let players = Players { near: game.position().to_move(), ..cx.visit.usual_setup().players };
        let setup = Setup { rules: game.rules(), players };
        NewGame {
            from: Some(game.position()),
            given_row: Some(setup.players.near),
            ..NewGame::new(setup, cx)
        }
    }

    fn begin(&mut self, request: NewGameRequest, cx: &mut Context) {
        match request {
            NewGameRequest::FromTheStart(setup) => {
                let given_row = setup.as_ref().map(|setup| setup.players.near);
                let setup = setup.unwrap_or_else(|| cx.visit.usual_setup());
                *self = NewGame { given_row, ..NewGame::new(setup, cx) };
                cx.ask(Command::CloseDialogs);
                cx.ask(Command::OpenDialog(Dialog::Guess));
            }
            NewGameRequest::Rematch(setup) => {
                self.begin(NewGameRequest::FromTheStart(Some(setup.clone())), cx);
                self.setup = setup;
            }
            NewGameRequest::From(game) => {
                *self = NewGame::from_game(&game, cx);
                cx.ask(Command::OpenDialog(Dialog::Setup));
            }
        }
    }

    /// Back chooses the fist on the left, and next the one on the right.
    fn click(&mut self, click: Click, cx: &mut Context) {
        let pick = |fist| NewGameAction::Guess(GuessAction::Pick(fist));
        match (self.guess, click) {
            (Guess::Opened { .. }, Click::Next) => self.apply(NewGameAction::Start, cx),
            (Guess::Opened { .. }, Click::Back) => cx.ask(Command::CloseDialog),
            (_, Click::Next) => self.apply(pick(Fist::Right), cx),
            (_, Click::Back) => self.apply(pick(Fist::Left), cx),
        }
    }

    fn apply(&mut self, action: NewGameAction, cx: &mut Context) {
        match action {
            NewGameAction::Guess(action) => self.guess.apply(action, cx.random_fist()),
            NewGameAction::ChangeSetup(setup) => self.change(setup, cx),
            NewGameAction::Start => {
                self.start(cx).into_iter().for_each(|game| cx.open(Route::Game(game)))
            }
            NewGameAction::FarAway if cx.visit.live_address().is_some() => {
                cx.ask(Command::OpenDialog(Dialog::FarAway));
            }
            NewGameAction::FarAway => self.play_by_link(cx),
            NewGameAction::ByLink => {
                self.play_by_link(cx);
                match self.guess {
                    Guess::Opened { .. } => self.apply(NewGameAction::Start, cx),
                    _ => cx.ask(Command::CloseDialog),
                }
            }
            NewGameAction::SetClock(clock) => self.clock = clock,
            NewGameAction::OpenTable => self.open_table(cx),
        }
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
        if setup.rules != self.setup.rules {
            cx.visit.set(Setting::Rules(setup.rules), &mut cx.saves);
        }
        self.given_row.take_if(|row| *row != setup.players.near);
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
        cx.visit.choose(&mut cx.saves, |settings| settings.setup.players.names[0] = name);
        cx.visit.options.forget_wishes();
        let setup = TableSetup { rules, host, position: self.from, clock: self.clock };
        cx.open(Route::Live(LiveLink::New(setup)));
    }

    fn start(&mut self, cx: &mut Context) -> Option<GameLink> {
        let guessed = self.guess.starter(self.setup.players.near).map(Position::start);
        let start = self.from.or(guessed)?;
        let NewGame { mut setup, mut typed, given_row, .. } = std::mem::take(self);
        setup.players.tidy_names();
        cx.visit.choose(&mut cx.saves, |Settings { setup: usual, .. }| {
            let near = if given_row.is_some() { usual.players.near } else { setup.players.near };
            *usual = Setup { players: Players { near, ..setup.players.clone() }, ..setup };
        });
        typed.change(&mut cx.saves, |typed| typed.names = None);
        cx.visit.options.forget_wishes();
        let game = Game::new(setup.rules, start);
        Some(GameLink::new(game, setup.players, Origin::New))
    }
}

impl Listener for NewGame {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Own(own) => {
                own.with(|request| self.begin(request, cx));
                own.with(|action| self.apply(action, cx));
            }
            Event::Click(click) => self.click(*click, cx),
            _ => {}
        }
    }

    fn settle(&mut self, showing: &Showing, _: &mut Context) -> Needs {
        let against_computer = self.setup.players.opponent.level().is_some();
        Needs {
            worker: against_computer && showing.dialog == Some(&Dialog::Guess),
            ..Needs::default()
        }
    }
}
