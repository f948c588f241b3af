//! What holds for a whole visit: what the link and the visitor have chosen, and what this copy of
//! the game offers.

use super::notice::Notice;
use crate::common::address::{Addresses, PublicAddress};
use crate::common::language::Languages;
use crate::common::links::{LinkError, Options};
use crate::common::players::Setup;
use crate::common::saves::{CoachProgress, Saved, Saves, TypedAddress};
use crate::common::settings::{Settings, Speed, Theme};
use crate::rules::{Rules, excerpt};

pub struct Visit {
    pub options: Options,
    pub languages: Languages,
    pub settings: Saved<Settings>,
    pub coach: Saved<CoachProgress>,
    typed_address: Saved<TypedAddress>,
    addresses: Addresses,
    /// Nothing has been saved yet.
    is_first_visit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Speed(Speed),
    Theme(Theme),
    /// A language's code.
    Language(String),
    Muted(bool),
    /// Those of the next game, and of what is learnt.
    Rules(Rules),
    Warnings(bool),
    Address(PublicAddress),
}

impl Visit {
    pub fn new(
        options: Options,
        languages: Languages,
        addresses: Addresses,
        saves: &mut Saves,
    ) -> Visit {
        let is_first_visit = saves.is_empty();
        let coach = CoachProgress { warnings: is_first_visit, ..CoachProgress::default() };
        Visit {
            options,
            languages,
            settings: Saved::open(saves),
            coach: Saved::open_or(coach, saves),
            typed_address: Saved::open(saves),
            addresses,
            is_first_visit,
        }
    }

    pub(super) fn catch_up(&mut self, saves: &mut Saves) {
        self.settings.catch_up(saves);
        self.coach.catch_up(saves);
        self.typed_address.catch_up(saves);
    }

    /// What suits a room is kept in the address, and leaves the host's own settings alone.
    pub fn set(&mut self, setting: Setting, saves: &mut Saves) {
        let Visit { options, languages, coach, typed_address, .. } = self;
        match setting {
            Setting::Speed(speed) if options.projector => options.speed = Some(speed),
            Setting::Theme(theme) if options.projector => options.theme = Some(theme),
            Setting::Speed(speed) => {
                options.speed = None;
                self.choose(saves, |settings| settings.speed = speed);
            }
            Setting::Theme(theme) => {
                options.theme = None;
                self.choose(saves, |settings| settings.theme = theme);
            }
            Setting::Language(code) => {
                languages.failed = None;
                options.language = options.projector.then(|| code.clone());
                if !options.projector {
                    self.choose(saves, |settings| settings.language = Some(code));
                }
            }
            Setting::Rules(rules) => {
                options.forget_wished_rules();
                self.choose(saves, |settings| settings.setup.rules = rules);
            }
            Setting::Muted(muted) => self.choose(saves, |settings| settings.muted = muted),
            Setting::Warnings(on) => {
                let chosen = saves.time_after(coach.chosen);
                coach.change(saves, |coach| (coach.warnings, coach.chosen) = (on, chosen));
            }
            Setting::Address(address) => typed_address.change(saves, |it| it.0 = Some(address)),
        }
    }

    pub fn choose(&mut self, saves: &mut Saves, edit: impl FnOnce(&mut Settings)) {
        let now = saves.time_after(0);
        self.settings.change(saves, |settings| settings.choose(now, edit));
    }

    /// A first visitor's warnings are stored along with the first thing that they save, because
    /// saves with no word about warnings are the first release's, where they were off. What
    /// another tab saves is left to that tab, whose next write may not have arrived here yet.
    pub fn keep_first_settings(&mut self, saves: &mut Saves) {
        if self.is_first_visit && saves.has_written() {
            self.is_first_visit = false;
            self.coach.keep(saves);
        }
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

    /// Refuses a link's language that is not on offer.
    pub fn check_language(&mut self) -> Option<Notice> {
        let code = self.options.language.take_if(|it| self.languages.find(it).is_none())?;
        let codes = Vec::from_iter(self.languages.offered.iter().map(|it| it.code.as_str()));
        let (name, value, choices) = ("lang", excerpt(&code), codes.join(", "));
        Some(Notice::BadLink(LinkError::UnknownWord { name, value, choices }))
    }
}
