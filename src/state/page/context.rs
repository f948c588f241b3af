//! What all pages share: the time, the saves and the visit's options.

use ayo_live::{InviteCode, SeatSecret, SocketCommand};
use fastrand::Rng;

use super::command::Command;
use super::notice::Notice;
use crate::rules::excerpt;
use crate::state::address::{Addresses, PublicAddress};
use crate::state::guess::Fist;
use crate::state::language::Languages;
use crate::state::links::{GameId, LinkError, Options, Route};
use crate::state::players::Setup;
use crate::state::room::{Room, RoomAction, Surroundings};
use crate::state::saves::{CoachProgress, Saved, Saves, TypedAddress};
use crate::state::settings::{Settings, Speed, Theme};
use crate::state::table::Clock;
use crate::state::table::coach::AnalysisCache;
use crate::state::{Day, Millis, Timestamp};

/// The time and the chance that arrive with each action.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub now: Millis,
    pub date: Timestamp,
    pub today: Day,
    /// When the visitor's next day begins.
    pub midnight: Millis,
    pub chance: u64,
    /// Straight from the system, for what must not be guessed.
    pub secure_chance: ([u8; 8], [u8; 16]),
}

/// A file for the browser to hand to the visitor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: &'static str,
    /// Its media type.
    pub kind: &'static str,
    pub text: String,
}

pub struct Context {
    pub moment: Moment,
    pub options: Options,
    pub languages: Languages,
    pub saves: Saves,
    pub settings: Saved<Settings>,
    pub coach: Saved<CoachProgress>,
    pub typed_address: Saved<TypedAddress>,
    pub analyses: AnalysisCache,
    pub notices: Vec<Notice>,
    pub downloads: Vec<Download>,
    pub socket: Vec<SocketCommand>,
    pub room: Room,
    addresses: Addresses,
    commands: Vec<Command>,
    /// Nothing has been saved yet.
    is_first_visit: bool,
}

impl Context {
    pub fn new(
        moment: Moment,
        options: Options,
        languages: Languages,
        mut saves: Saves,
        addresses: Addresses,
    ) -> Context {
        saves.migrate_single_game(moment.date);
        let is_first_visit = saves.is_empty();
        let coach = CoachProgress { warnings: is_first_visit, ..CoachProgress::default() };
        Context {
            moment,
            options,
            languages,
            settings: Saved::open(&mut saves),
            coach: Saved::open_or(coach, &mut saves),
            typed_address: Saved::open(&mut saves),
            saves,
            analyses: AnalysisCache::default(),
            notices: Vec::new(),
            downloads: Vec::new(),
            socket: Vec::new(),
            room: Room::None,
            addresses,
            commands: Vec::new(),
            is_first_visit,
        }
    }

    pub fn catch_up(&mut self, moment: Moment) {
        self.moment = moment;
        self.settings.catch_up(&mut self.saves);
        self.coach.catch_up(&mut self.saves);
        self.typed_address.catch_up(&mut self.saves);
    }

    /// A first visitor's warnings are stored along with the first thing that they save, because
    /// saves with no word about warnings are the first release's, where they were off. What
    /// another tab saves is left to that tab, whose next write may not have arrived here yet.
    pub fn keep_first_settings(&mut self) {
        if self.is_first_visit && self.saves.has_written() {
            self.is_first_visit = false;
            self.coach.keep(&mut self.saves);
        }
    }

    /// The root carries it out once the page has returned.
    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn open(&mut self, route: Route) {
        self.ask(Command::Open(route));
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
            self.notices.push(Notice::BadLink(LinkError::OutOfRange { name, value, least, most }));
        }
        fits.then_some(value)
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.moment.now, speed: self.speed() }
    }

    pub fn random_fist(&mut self) -> Fist {
        if self.draw().is_multiple_of(2) { Fist::Left } else { Fist::Right }
    }

    pub fn new_game_id(&mut self) -> GameId {
        GameId::new(self.draw())
    }

    pub fn new_room(&self) -> InviteCode {
        InviteCode::from_random(self.moment.secure_chance.0)
    }

    pub fn new_secret(&self) -> SeatSecret {
        SeatSecret::from_random(self.moment.secure_chance.1)
    }

    pub fn in_the_room(&mut self, action: RoomAction) {
        self.with_room(|room, around| room.apply(action, around));
    }

    pub fn with_room(&mut self, deed: impl FnOnce(&mut Room, &mut Surroundings)) {
        let (new_code, new_secret) = (self.new_room(), self.new_secret());
        let Moment { date: now, today, chance, .. } = self.moment;
        let saves = &mut self.saves;
        deed(&mut self.room, &mut Surroundings { saves, now, today, new_code, new_secret, chance });
    }

    /// The page that an invitation opens. With `None`, there is no server.
    pub fn live_address(&self) -> Option<&str> {
        self.addresses.live.as_deref()
    }

    /// A link's choice holds for this visit, and is not saved.
    pub fn speed(&self) -> Speed {
        let usual = if self.options.projector { Speed::Slow } else { self.settings.speed };
        self.options.speed.unwrap_or(usual)
    }

    pub fn theme(&self) -> Theme {
        let usual = if self.options.projector { Theme::Day } else { self.settings.theme };
        self.options.theme.unwrap_or(usual)
    }

    /// The link's language or the visitor's choice, while the page is without its words.
    pub fn language_to_fetch(&self) -> Option<&String> {
        let Languages { shown, failed, .. } = &self.languages;
        let code = self.options.language.as_ref().or(self.settings.language.as_ref())?;
        let is_needed = code != shown && Some(code) != failed.as_ref();
        Some(&self.languages.find(code).filter(|_| is_needed)?.code)
    }

    /// Refuses a link's language that is not on offer.
    pub fn check_language(&mut self) {
        if let Some(code) = self.options.language.take_if(|it| self.languages.find(it).is_none()) {
            let codes = Vec::from_iter(self.languages.offered.iter().map(|it| it.code.as_str()));
            let (name, value, choices) = ("lang", excerpt(&code), codes.join(", "));
            self.notices.push(Notice::BadLink(LinkError::UnknownWord { name, value, choices }));
        }
    }

    pub fn hear_of_words(&mut self, code: String, arrived: bool) {
        self.notices.retain(|notice| !matches!(notice, Notice::Language(_)));
        if arrived {
            (self.languages.shown, self.languages.failed) = (code, None);
        } else {
            self.languages.failed = Some(code);
            self.notices.extend(self.languages.failure().map(Notice::Language));
        }
    }

    pub fn is_embedded(&self) -> bool {
        self.options.branding.is_some()
    }

    /// The last game's set-up, with what the link asks for.
    pub fn usual_setup(&self) -> Setup {
        self.options.wished(self.settings.setup.clone())
    }

    /// With `None`, the host must be asked.
    pub fn public_address(&self) -> Option<&PublicAddress> {
        self.typed_address.0.as_ref().or(self.addresses.public())
    }

    /// A random number.
    pub fn draw(&mut self) -> u64 {
        self.moment.chance = Rng::with_seed(self.moment.chance).u64(..);
        self.moment.chance
    }
}
