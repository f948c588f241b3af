//! A game at the table: its moves, undo and redo, and how much of the last move has been shown.

mod announcement;
mod beats;
mod captions;
pub mod coach;
mod early_end;
mod fours;
mod pace;
mod playback;
mod preview;
mod record;
mod report;
mod scatter;
mod scene;
mod seats;

pub use beats::{Beat, Place, of_move as beats_of_move};
pub use captions::Caption;
pub use early_end::EarlyEnd;
pub use playback::{Playback, Stride};
pub use preview::Preview;
pub use record::GameRecord;
pub use report::{FinalScore, MoveEntry, Verdict};
pub use scatter::{Scatter, Spot};
pub use scene::{Hand, Scene};
pub use seats::{MoveRequest, Reply};

use std::time::Duration;

use self::announcement::News;
use self::seats::Seats;
use crate::common::players::{MAX_NAME, Players, Setup};
use crate::common::settings::Speed;
use crate::rules::{Game, House};

/// Taps this soon after the one that began a move are the second half of a double tap.
const DOUBLE_TAP: Duration = Duration::from_millis(400);

/// When an action happens, and how fast sowing is shown then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub now: Duration,
    pub speed: Speed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableAction {
    /// A tap or click on a house. During sowing it skips instead.
    Tap(House),
    /// A letter key: the mover's house in this column, from 0 to 5.
    Key(usize),
    /// The pointer, a finger or the focus is on a house, or has left it.
    Point(Option<House>),
    /// Shows where a house's whole relay would go. With none, it is the house that is pointed at,
    /// and then each playable one in turn.
    PreviewRelay(Option<House>),
    /// The timer set for this time has fired.
    Tick(Duration),
    Skip,
    ChangePace,
    TogglePause,
    /// Steps through the move being shown, or back into the last one.
    Seek(Stride),
    Undo,
    Redo,
    /// Looks at the board after this many moves. Going beyond the latest redoes moves.
    GoTo(usize),
    WatchAgain,
    ReadBoard,
    Reply(Reply),
}

/// One of a clicker's two buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Back,
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    game: Game,
    players: Players,
    /// The moves that Redo would play, the next one last.
    undone: Vec<House>,
    /// How many moves the game has, while an earlier one is being looked at.
    latest: Option<usize>,
    early_end: Option<EarlyEnd>,
    /// The seeds once the last move has been shown.
    resting: Scatter,
    playback: Option<Playback>,
    seats: Seats,
    pointed: Option<House>,
    /// The house whose whole relay is on show. It outlasts the finger that asked for it.
    relay_of: Option<House>,
    /// The last house that was chosen to some effect, and when.
    last_choice: Option<(House, Duration)>,
    fresh: bool,
    news: News,
    /// Counts what has been said, so that the same words twice are heard twice.
    utterances: u32,
}

impl Table {
    pub fn new(game: Game, players: Players) -> Table {
        Table {
            resting: Scatter::at_rest(&game),
            game,
            seats: Seats::of(&players),
            players,
            undone: Vec::new(),
            latest: None,
            early_end: None,
            playback: None,
            pointed: None,
            relay_of: None,
            last_choice: None,
            fresh: false,
            news: News::Turn,
            utterances: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.game.rules(), players: self.players.clone() }
    }

    /// The moves that Redo would play, in order.
    pub fn undone(&self) -> impl Iterator<Item = House> {
        self.undone.iter().rev().copied()
    }

    /// The move being shown, if one is.
    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    /// When the next `Tick` is wanted.
    pub fn due(&self) -> Option<Duration> {
        self.playback.as_ref().map_or(self.reply_due(), |playback| Some(playback.due()))
    }

    /// The game, if its last move was made just now: not loaded, redone or undone to.
    pub fn freshly_played(&self) -> Option<&Game> {
        self.fresh.then_some(&self.game)
    }

    /// How many moves the game has, if an earlier one is being looked at.
    pub fn looks_back_from(&self) -> Option<usize> {
        self.latest
    }

    /// The near player's.
    pub fn set_name(&mut self, name: &str) {
        self.players.names[0] = name.chars().take(MAX_NAME).collect();
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn apply(&mut self, action: TableAction, clock: Clock) {
        let (played, was_sowing) = (self.game.moves().len(), self.playback.is_some());
        match action {
            TableAction::Tap(house) => {
                // With no sowing to interrupt, only the same house can be the rest of a double tap.
                if self.just_chosen(clock.now) != Some(house) {
                    self.choose(house, clock);
                }
            }
            TableAction::Key(column) => {
                if let Some(house) = self.game.position().to_move().houses().nth(column) {
                    self.choose(house, clock);
                }
            }
            TableAction::Point(house) => {
                self.pointed = house;
                self.relay_of.take_if(|shown| house.is_some_and(|house| house != *shown));
            }
            TableAction::PreviewRelay(house) => self.preview_relay(house),
            TableAction::Tick(due) if Some(due) != self.due() => {}
            TableAction::Tick(_) => match self.playback.take() {
                Some(playback) => self.playback = playback.advanced(clock.now),
                None => self.play_reply(clock),
            },
            TableAction::Skip => self.playback = None,
            TableAction::ChangePace => match &mut self.playback {
                Some(playback) if clock.speed != Speed::Instant => playback.change_pace(clock),
                _ => self.playback = None,
            },
            TableAction::TogglePause => {
                self.playback.iter_mut().for_each(|playback| playback.toggle_pause(clock.now));
            }
            TableAction::Seek(stride) => self.seek(stride, clock),
            TableAction::Undo => self.travel(self.undo_target(), self.latest),
            TableAction::Redo => self.travel(Some(self.redo_target()), self.latest),
            TableAction::GoTo(moves) => self.travel(Some(moves), self.latest.or(Some(played))),
            TableAction::WatchAgain => self.watch_again(clock),
            TableAction::ReadBoard => self.say(News::Board),
            TableAction::Reply(reply) => self.take_reply(reply),
        }
        if self.playback.is_none() && (was_sowing || self.game.moves().len() != played) {
            self.seats.pause(clock);
        }
    }

    /// Makes a move and starts to show it. An illegal one is refused in the caption.
    pub fn play(&mut self, house: House, clock: Clock) {
        self.relay_of = None;
        if let Err(cause) = self.game.play(house) {
            self.pointed = None;
            return self.say(News::Refusal(house, cause));
        }
        // The computer thinks afresh, even about a move that it has answered before.
        if self.undone.pop() != Some(house) || self.seat_to_move().level().is_some() {
            self.undone.clear();
        }
        self.latest.take_if(|latest| self.undone.is_empty() || *latest <= self.game.moves().len());
        let playback = Playback::of_last_move(&self.game, self.resting, clock);
        self.resting = playback.final_scatter();
        self.playback = (clock.speed != Speed::Instant).then_some(playback);
        self.last_choice = Some((house, clock.now));
        self.pointed = None;
        self.fresh = true;
        self.say(News::Move);
    }

    /// Undoes or redoes until `moves` moves have been played, or as near as there are.
    pub fn go_to(&mut self, moves: usize) {
        while self.game.moves().len() > moves {
            self.undone.extend(self.game.undo());
        }
        while self.game.moves().len() < moves
            && let Some(house) = self.undone.pop()
        {
            self.game.play(house).expect("an undone move was legal");
        }
        self.resting = Scatter::at_rest(&self.game);
        (self.last_choice, self.latest) = (None, None);
        self.seats.forget();
        self.stop_showing();
    }

    /// Goes through the moves at a player's wish, and says what that did. Short of `latest`, it is
    /// only looking.
    fn travel(&mut self, target: Option<usize>, latest: Option<usize>) {
        let Some(moves) = target.filter(|_| self.is_played_freely()) else { return };
        let (from, before) = (self.game.moves().len(), self.game.notation());
        self.go_to(moves);
        self.latest = latest.filter(|&latest| moves < latest);
        match self.game.moves().get(from..) {
            _ if latest.is_some_and(|latest| moves <= latest) => self.say(News::Turn),
            None => self.say(News::Undone(before[moves..].to_vec())),
            Some([]) => {}
            Some(redone) => self.say(News::Redone(redone.to_vec())),
        }
    }

    /// What a clicker's button does. Next plays only a house that is already highlighted, so a
    /// press that comes too late to finish the sowing never makes a move.
    pub fn clicked(&self, click: Click) -> Option<TableAction> {
        if self.playback.is_some() {
            return (click == Click::Next).then_some(TableAction::Skip);
        }
        let highlight = self.preview().map(|preview| preview.from);
        if let (Click::Next, Some(house)) = (click, highlight) {
            return Some(TableAction::Key(house.column()));
        }
        let playable = if self.awaits_choice() { self.game.playable() } else { Vec::new() };
        let further = playable.iter().find(|&&house| Some(house) > highlight);
        further.or(playable.first()).map(|&house| TableAction::Point(Some(house)))
    }

    /// Stops showing anything but the position.
    pub fn stop_showing(&mut self) {
        self.playback = None;
        (self.pointed, self.relay_of) = (None, None);
        self.fresh = false;
        self.say(News::Turn);
    }

    fn choose(&mut self, house: House, clock: Clock) {
        if self.playback.is_none() {
            if self.is_visitors_move() {
                self.play(house, clock);
            }
        } else if self.just_chosen(clock.now).is_none() {
            self.playback = None;
            self.last_choice = Some((house, clock.now));
        }
    }

    fn just_chosen(&self, now: Duration) -> Option<House> {
        self.last_choice.filter(|(_, at)| now < *at + DOUBLE_TAP).map(|(house, _)| house)
    }

    fn watch_again(&mut self, clock: Clock) {
        let Some(earlier) = self.game.moves().len().checked_sub(1) else { return };
        // Someone who asks to watch wants to see it, even if they play without sowing.
        let speed = if clock.speed == Speed::Instant { Speed::Normal } else { clock.speed };
        let before = Scatter::after(&self.game, earlier);
        self.playback = Some(Playback::of_last_move(&self.game, before, Clock { speed, ..clock }));
        self.say(News::Move);
    }

    fn seek(&mut self, stride: Stride, clock: Clock) {
        if let Some(playback) = self.playback.take() {
            self.playback = playback.seek(stride, clock.now);
        } else if !stride.is_forwards() {
            self.watch_again(clock);
            self.playback = self.playback.take().and_then(|last| last.rewound(stride, clock.now));
        }
    }

    fn say(&mut self, news: News) {
        self.news = news;
        self.utterances = self.utterances.wrapping_add(1);
    }
}
