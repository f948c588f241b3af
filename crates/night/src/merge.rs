//! The one way in which two copies of some nights become one, for tabs, files and late writes alike.

use std::collections::BTreeSet;

use crate::dated::Milliseconds;
use crate::event::NightEvent;
use crate::hash::FixedHash;
use crate::night::{Night, NightKey};
use crate::season::Season;
use crate::wall::NightPhase;

/// Of two copies of a night the longer stays, and if they have parted ways both do. Oldest first.
pub(crate) fn merged(mut all: Vec<Night>) -> Vec<Night> {
    all.sort_by_key(|night| (night.id, std::cmp::Reverse(night.state.log().len())));
    let mut kept = Vec::new();
    for copies in all.chunk_by(|one, other| one.id == other.id) {
        let mut longest: Vec<Night> = Vec::new();
        for copy in copies {
            if !longest.iter().any(|it| it.continues(copy)) {
                longest.push(copy.clone());
            }
        }
        for night in &mut longest {
            copies.iter().for_each(|copy| night.learn_from(copy));
        }
        kept.extend(longest);
    }
    kept.sort_by_key(|night| (night.date.unwrap_or(u32::MAX), night.id, night.key()));
    kept
}

fn take_later<T: Clone, K: Ord>(
    (date, value): (&mut Milliseconds, &mut T),
    (other_date, other): (Milliseconds, &T),
    order: impl Fn(&T) -> K,
) {
    if (other_date, order(other)) > (*date, order(value)) {
        (*date, *value) = (other_date, other.clone());
    }
}

impl Night {
    /// Takes what is later in another copy, apart from its events.
    pub(crate) fn learn_from(&mut self, other: &Night) {
        let (dates, theirs) = (&mut self.changed, other.changed);
        take_later(
            (&mut dates.title, &mut self.title),
            (theirs.title, &other.title),
            String::clone,
        );
        take_later((&mut dates.rules, &mut self.rules), (theirs.rules, &other.rules), |it| {
            it.name()
        });
        take_later(
            (&mut dates.reminder, &mut self.reminder),
            (theirs.reminder, &other.reminder),
            bool::clone,
        );
        take_later(
            (&mut dates.rehearsal, &mut self.rehearsal),
            (theirs.rehearsal, &other.rehearsal),
            bool::clone,
        );
        dates.shown = dates.shown.max(theirs.shown);

        let shared =
            self.state.log().iter().zip(other.state.log()).take_while(|(own, it)| own == it);
        let people = shared.filter(|(it, _)| matches!(it.bare(), NightEvent::Join(_))).count();
        for (own, other) in self.identities.iter_mut().zip(&other.identities).take(people) {
            own.joined_as = own.joined_as.max(other.joined_as);
            own.id.merge(&other.id);
            own.name.merge(&other.name);
        }
        self.show_names();

        if self.key() == other.key() {
            self.date = self.date.max(other.date);
        }
        if self.continues(other) {
            for (&sitting, (at, game)) in &other.screen {
                let (date, own) = self.screen.entry(sitting).or_insert_with(|| (*at, game.clone()));
                take_later((date, own), (*at, game), |it| {
                    (it.game.notation().to_string(), it.undone.len(), it.names.clone())
                });
            }
            self.forget_old_screen_games();
        }
    }

    /// The key of each copy that this one continues, itself included.
    pub(crate) fn earlier_keys(&self) -> BTreeSet<NightKey> {
        let hashes = self.state.log().iter().scan(FixedHash::default(), |hash, event| {
            *hash = hash.with_line(&event.to_string());
            Some(*hash)
        });
        hashes.chain([FixedHash::default()]).map(|hash| hash.id() ^ self.id).collect()
    }
}

/// The night on the wall.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tonight {
    pub night: Night,
    /// Those that have left the wall, until the season is known to have been saved with them.
    pub displaced: Vec<Night>,
}

impl From<Night> for Tonight {
    fn from(night: Night) -> Tonight {
        Tonight { night, displaced: Vec::new() }
    }
}

impl Tonight {
    /// The one that was last put on a wall stays there.
    pub fn merge(&mut self, other: Tonight) {
        let Tonight { night, displaced } = std::mem::take(self);
        let mut all = merged([vec![night, other.night], displaced, other.displaced].concat());
        let rank = |it: &Night| (it.changed.shown, it.date, it.state.log().len(), it.key());
        let shown = (0..all.len()).max_by_key(|&place| rank(&all[place])).unwrap_or_default();
        *self = Tonight { night: all.remove(shown), displaced: all };
    }

    pub fn show(&mut self, mut night: Night, now: Milliseconds) {
        night.changed.shown = now.max(self.night.changed.shown.saturating_add(1));
        self.displaced.push(std::mem::replace(&mut self.night, night));
    }

    /// Takes up what the season knows of this night, as after a file has been opened.
    pub fn catch_up_with(&mut self, season: &Season) {
        for copy in season.nights().iter().filter(|it| it.id == self.night.id).collect::<Vec<_>>() {
            let mut other = copy.clone();
            if other.continues(&self.night) {
                std::mem::swap(&mut self.night, &mut other);
            }
            self.night.learn_from(&other);
        }
    }

    /// A night that is under way stays on the wall, and so does one that is newer than a file's.
    pub fn gives_way_to(&self, opened: &Night) -> bool {
        let is_idle =
            matches!(self.night.state.phase(), NightPhase::NotStarted | NightPhase::Ended);
        opened.id != self.night.id
            && (self.night.is_empty()
                || (is_idle && !opened.state.has_ended() && !opened.is_empty()))
    }
}

impl Season {
    pub fn merge(&mut self, other: Season) {
        self.shop.merge(&other.shop);
        self.deleted.extend(other.deleted);
        self.nights.extend(other.nights);
        self.nights.retain(|night| {
            !night.state.people().is_empty() && !self.deleted.contains(&night.key())
        });
        self.nights = merged(std::mem::take(&mut self.nights));
    }
}
