//! What all pages share, and the listeners that outlast them.

use std::any::Any;
use std::time::Duration;

use ayo_live::night::TalkScene;
use ayo_live::{InviteCode, SeatSecret, SocketCommand};
use fastrand::Rng;

use super::audience::Audience;
use super::ballot::Ballot;
use super::command::Command;
use super::dialog::Dialog;
use super::event::Event;
use super::live_games::LiveGames;
use super::needs::Needs;
use super::notice::Notice;
use super::socket::Channel;
use super::visit::Visit;
use crate::common::guess::Fist;
use crate::common::links::{GameId, LinkError, Route};
use crate::common::saves::{KeptGame, Saves, Turn};
use crate::common::table::Clock;
use crate::common::table::coach::AnalysisCache;
use crate::common::{Day, Timestamp};

/// The time and the chance that arrive with each action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub now: Duration,
    pub date: Timestamp,
    pub today: Day,
    /// When the visitor's next day begins.
    pub midnight: Duration,
    pub chance: u64,
    /// Straight from the system, for what must not be guessed.
    pub secure_chance: ([u8; 8], [u8; 16]),
    /// The tab is out of sight.
    pub is_hidden: bool,
}

pub struct Context {
    pub moment: Moment,
    pub saves: Saves,
    pub visit: Visit,
    pub analyses: AnalysisCache,
    listeners: Vec<Box<dyn Listener>>,
    commands: Vec<Command>,
}

/// What a feature leaves with the root, to outlast its pages. So a guest hears their call during
/// a puzzle, and a host hears results during the talk.
pub trait Listener: Any {
    fn update(&mut self, event: &Event, cx: &mut Context);

    /// After each action, once the page has settled.
    fn settle(&mut self, showing: &Showing, cx: &mut Context) -> Needs;

    /// Only one listener can have it.
    fn channel(&self) -> Option<Channel> {
        None
    }

    /// Whether someone relies on it for their call, so that its channel is not to be taken lightly.
    fn is_awaiting_a_call(&self) -> bool {
        false
    }

    fn audience(&self, _cx: &Context) -> Option<Audience> {
        None
    }

    fn live_games(&self) -> Option<&LiveGames> {
        None
    }

    /// What it shows above the page.
    #[cfg(feature = "app")]
    fn banner(&self, _page: &Route, _act: &yew::Callback<Command>) -> Option<yew::Html> {
        None
    }
}

/// What a listener may know of the screen.
pub struct Showing<'a> {
    pub route: &'a Route,
    pub dialog: Option<&'a Dialog>,
    pub talk: Option<&'a TalkScene>,
}

impl Context {
    pub fn new(moment: Moment, saves: Saves, visit: Visit) -> Context {
        let (analyses, listeners, commands) = Default::default();
        Context { moment, saves, visit, analyses, listeners, commands }
    }

    pub fn catch_up(&mut self, moment: Moment) {
        self.moment = moment;
        self.saves.catch_up(moment.date);
        self.visit.catch_up(&mut self.saves);
    }

    /// The root carries it out once the page has returned.
    pub fn ask(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn notify(&mut self, notice: Notice) {
        self.ask(Command::Notify(notice));
    }

    pub fn use_socket(&mut self, channel: Channel, commands: Vec<SocketCommand>) {
        self.commands.extend(commands.into_iter().map(|it| Command::Socket(channel, it)));
    }

    /// It takes the place of any that has its channel.
    pub fn leave_listener(&mut self, listener: Box<dyn Listener>) {
        self.listeners.retain(|it| it.channel().is_none() || it.channel() != listener.channel());
        self.listeners.push(listener);
    }

    pub fn listeners(&self) -> impl Iterator<Item = &dyn Listener> {
        self.listeners.iter().map(|it| &**it)
    }

    pub fn listener<L: Listener>(&self) -> Option<&L> {
        self.listeners().find_map(|it| (it as &dyn Any).downcast_ref())
    }

    /// Lends each listener the rest of the context.
    pub fn each_listener(&mut self, deed: &mut dyn FnMut(&mut dyn Listener, &mut Context)) {
        let mut listeners = std::mem::take(&mut self.listeners);
        listeners.iter_mut().for_each(|listener| deed(&mut **listener, self));
        self.listeners = listeners;
    }

    /// A page's way to its own feature's listener.
    pub fn with_listener<L: Listener, R>(
        &mut self,
        deed: impl FnOnce(&mut L, &mut Context) -> R,
    ) -> Option<R> {
        let (mut deed, mut result) = (Some(deed), None);
        self.each_listener(&mut |listener, cx| {
            if let Some(own) = (listener as &mut dyn Any).downcast_mut() {
                result = deed.take().map(|deed| deed(own, cx));
            }
        });
        result
    }

    /// The room that this tab is showing things to, if it is a host's.
    pub fn audience(&self) -> Option<Audience> {
        self.listeners().find_map(|listener| listener.audience(self))
    }

    /// `None` until the listener that follows them has arrived.
    pub fn live_games(&self) -> Option<&LiveGames> {
        self.listeners().find_map(Listener::live_games)
    }

    /// A live table knows more than its game's moves: a guess, or a move that has yet to be sent.
    pub fn turn_in(&self, game: &KeptGame) -> Turn {
        self.live_games().and_then(|live| live.of(game)).map_or(game.turn(), |table| table.turn)
    }

    pub fn ballot(&self) -> Option<Ballot> {
        self.audience()?.ballot
    }

    pub fn open(&mut self, route: Route) {
        self.ask(Command::Open(route));
    }

    pub fn has_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// A link's number, if it is in the range that only the page knows.
    pub fn within(
        &mut self,
        name: &'static str,
        value: usize,
        least: usize,
        most: usize,
    ) -> Option<usize> {
        let fits = (least..=most).contains(&value);
        if !fits {
            self.notify(Notice::BadLink(LinkError::OutOfRange { name, value, least, most }));
        }
        fits.then_some(value)
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.moment.now, speed: self.visit.speed() }
    }

    pub fn random_fist(&mut self) -> Fist {
        if self.draw().is_multiple_of(2) { Fist::Left } else { Fist::Right }
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId::new(self.draw())
    }

    pub fn new_code(&self) -> InviteCode {
        InviteCode::from_random(self.moment.secure_chance.0)
    }

    pub fn new_secret(&self) -> SeatSecret {
        SeatSecret::from_random(self.moment.secure_chance.1)
    }

    /// A random number.
    pub fn draw(&mut self) -> u64 {
        self.moment.chance = Rng::with_seed(self.moment.chance).u64(..);
        self.moment.chance
    }
}
