//! What a host does to the night and the season, and how each thing is undone.

use ayo_night::{
    Arrival, Deed, Evening, Identification, Night, NightEvent, NightKey, NightSetting, PersonId,
    ScreenGame, Season, ShopPart, night_id,
};

use super::Hosting;
use super::history::Reversal;
use crate::common::page::Context;

#[derive(Clone, Debug, PartialEq)]
pub enum NightChange {
    Record(NightEvent),
    Admit(Vec<Arrival>),
    Set(NightSetting),
    SetRehearsal(NightKey, bool),
    SetShop(ShopPart, String),
    SetScreenGame(ScreenGame),
    /// The night on the wall joins the season.
    NewNight,
    /// An earlier night changes places with the one on the wall.
    PutOnWall(NightKey),
    Delete(NightKey),
    /// Nights that were deleted.
    BringBack(Vec<Night>),
    /// At every night.
    Rename {
        id: PersonId,
        typed: String,
    },
    /// The first is the second.
    Unite(PersonId, PersonId),
    /// At this night they were someone else.
    Part(PersonId, NightKey),
    /// From every night.
    Remove(PersonId),
    Undo,
}

type Undone = Option<(Deed, Vec<Reversal>)>;

impl Hosting {
    pub fn apply(&mut self, change: NightChange, cx: &mut Context) {
        self.season.catch_up(&mut cx.saves);
        let had_ended = self.night().state.has_ended();
        let may_end = matches!(change, NightChange::Record(_));
        if let Some((deed, reversals)) = self.make(change, cx) {
            self.history.push(deed, reversals, &self.tonight.night, cx.draw());
        }
        self.after_change(had_ended || !may_end, cx);
    }

    fn make(&mut self, change: NightChange, cx: &mut Context) -> Undone {
        let (now, today) = (cx.moment.date, cx.moment.today);
        let (deed, reversal) = match change {
            NightChange::Record(NightEvent::Rename(person, typed)) => {
                return self
                    .make(NightChange::Rename { id: self.night().person_id(person)?, typed }, cx);
            }
            NightChange::Record(NightEvent::Unite(from, into)) => {
                let [from, into] = [from, into].map(|person| self.night().person_id(person));
                return self.unite(from?, into?, cx);
            }
            NightChange::Record(event) => {
                self.change_night(cx, |night, season| {
                    Evening::of_host(night, season, today).record(event)
                });
                return None;
            }
            NightChange::Admit(arrivals) => {
                self.change_night(cx, |night, season| {
                    let mut evening = Evening::of_host(night, season, today);
                    arrivals.into_iter().for_each(|arrival| _ = evening.admit(arrival));
                });
                return None;
            }
            NightChange::Set(setting) => {
                let was = self.change_night(cx, |night, _| night.set(setting, now));
                // Its own button puts the rules away again.
                (
                    Deed::SetUp,
                    Reversal::Set(Some(was).filter(|it| !matches!(it, NightSetting::Reminder(_)))?),
                )
            }
            NightChange::SetRehearsal(key, is_rehearsal) => {
                self.set_rehearsal(key, is_rehearsal, cx);
                (Deed::SetUp, Reversal::SetRehearsal(key, !is_rehearsal))
            }
            NightChange::SetShop(part, value) => {
                let was =
                    self.season.change(&mut cx.saves, |season| season.shop.set(part, value, now));
                (Deed::SetUp, Reversal::SetShop(part, was))
            }
            NightChange::SetScreenGame(game) => {
                self.tonight.change(&mut cx.saves, |it| it.night.set_screen_game(game, now));
                return None;
            }
            NightChange::NewNight => {
                (Deed::ChangedNight, self.show(self.night().next(night_id(cx.draw())), cx))
            }
            NightChange::PutOnWall(key) => {
                (Deed::ChangedNight, self.show(self.season.night(key)?.clone(), cx))
            }
            NightChange::Delete(key) => {
                let night = self.season.change(&mut cx.saves, |season| season.delete(key))?;
                (Deed::Deleted, Reversal::Keep(night.into()))
            }
            NightChange::BringBack(nights) => {
                self.season.change(&mut cx.saves, |season| season.keep(nights));
                return None;
            }
            NightChange::Rename { id, typed } => (
                Deed::Renamed,
                self.identify(&self.season.renaming(id, &typed, self.night()).ok()?, cx),
            ),
            NightChange::Unite(from, into) => return self.unite(from, into, cx),
            NightChange::Part(id, key) => {
                (Deed::Parted, self.identify(&self.season.parting(id, key, self.night()), cx))
            }
            NightChange::Remove(id) => (Deed::Removed, self.remove_everywhere(id, cx)),
            NightChange::Undo => {
                self.history
                    .pop(&self.tonight.night)
                    .into_iter()
                    .for_each(|it| self.reverse(it, cx));
                return None;
            }
        };
        Some((deed, vec![reversal]))
    }

    fn reverse(&mut self, reversal: Reversal, cx: &mut Context) {
        match reversal {
            Reversal::Set(setting) => _ = self.make(NightChange::Set(setting), cx),
            Reversal::SetRehearsal(key, is_rehearsal) => self.set_rehearsal(key, is_rehearsal, cx),
            Reversal::SetShop(part, value) => _ = self.make(NightChange::SetShop(part, value), cx),
            Reversal::Show(night) => _ = self.show(*night, cx),
            Reversal::Keep(night) => _ = self.make(NightChange::BringBack(vec![*night]), cx),
            Reversal::Identify(changes) => _ = self.identify(&changes, cx),
            Reversal::TakeBack { tonight, others } => {
                self.change_night(cx, |night, _| tonight && night.record(NightEvent::TakeBack));
                self.season.change(&mut cx.saves, |season| {
                    let nights =
                        season.nights.iter_mut().filter(|night| others.contains(&night.key()));
                    nights.for_each(|night| _ = night.record(NightEvent::TakeBack));
                });
            }
            Reversal::Guests(before) => {
                if let Some(phones) = &mut self.phones {
                    phones.guests.change(&mut cx.saves, |guests| guests.put_back(before));
                }
            }
        }
    }

    /// One write puts the new night on the wall and keeps the old, so a full store loses neither.
    pub(super) fn show(&mut self, night: Night, cx: &mut Context) -> Reversal {
        let (was, now) = (self.night().clone(), cx.moment.date);
        cx.saves.ask_to_keep();
        self.has_saved_a_file = false;
        self.tonight.change(&mut cx.saves, |tonight| {
            tonight.show(night, now);
            tonight.catch_up_with(&self.season);
        });
        self.shelve_displaced(cx);
        Reversal::Show(was.into())
    }

    pub(super) fn change_night<R>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Night, &Season) -> R,
    ) -> R {
        cx.saves.ask_to_keep();
        self.tonight.change(&mut cx.saves, |tonight| change(&mut tonight.night, &self.season))
    }

    fn set_rehearsal(&mut self, key: NightKey, is_rehearsal: bool, cx: &mut Context) {
        let (id, now) =
            (self.season.night(key).map_or(self.night().id, |it| it.id), cx.moment.date);
        let set = |night: &mut Night| {
            _ = (night.id == id).then(|| night.set(NightSetting::Rehearsal(is_rehearsal), now))
        };
        self.season.change(&mut cx.saves, |season| season.nights.iter_mut().for_each(set));
        self.change_night(cx, |night, _| set(night));
    }

    pub(super) fn identify(&mut self, changes: &[Identification], cx: &mut Context) -> Reversal {
        let now = cx.moment.date;
        let mut were = self.season.change(&mut cx.saves, |season| {
            Vec::from_iter(season.nights.iter_mut().flat_map(|night| night.identify(changes, now)))
        });
        were.extend(self.change_night(cx, |night, _| night.identify(changes, now)));
        Reversal::Identify(were)
    }

    fn unite(&mut self, from: PersonId, into: PersonId, cx: &mut Context) -> Undone {
        let person = self.season.person(into, self.night()).filter(|_| from != into)?;
        let changes = self.season.uniting(from, &person, self.night());
        let both_here = self.night().member(from).zip(person.tonight);
        if let Some((from, into)) = both_here {
            self.change_night(cx, |night, _| night.record(NightEvent::Unite(from, into)))
                .then_some(())?;
        }
        let take_back = Reversal::TakeBack { tonight: both_here.is_some(), others: Vec::new() };
        Some((Deed::United, vec![self.identify(&changes, cx), take_back]))
    }

    fn remove_everywhere(&mut self, id: PersonId, cx: &mut Context) -> Reversal {
        let remove = |night: &mut Night| {
            let people = Vec::from_iter(night.members().filter(|it| it.1 == id).enumerate());
            let event = |(count, (person, _))| {
                if count == 0 {
                    NightEvent::Remove(person)
                } else {
                    NightEvent::Remove(person).also()
                }
            };
            people.into_iter().filter(|&it| night.record(event(it))).count() > 0
        };
        let others = self.season.change(&mut cx.saves, |season| {
            let nights = season.nights.iter_mut().filter(|it| !self.tonight.night.continues(it));
            Vec::from_iter(nights.filter_map(|night| remove(night).then(|| night.key())))
        });
        Reversal::TakeBack { tonight: self.change_night(cx, |night, _| remove(night)), others }
    }
}
