//! What is told of an evening once it is over.

use super::state::{NightState, Tally};
use super::event::Id;
use super::messages::listed;
use super::save::Night;
use crate::msg;
use crate::state::text::Message;
use crate::state::text::titles::rules_title;

/// Something that one person, or several who are level, did best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Honour {
    pub title: Message,
    pub names: Message,
    /// What earned it, in a few words.
    pub feat: Message,
    /// All three, for the newsletter.
    pub sentence: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// `None` if no game was won.
    pub champion: Option<Honour>,
    /// The most games, the longest run and the best newcomer, where anyone has earned them.
    pub honours: Vec<Honour>,
    pub players: usize,
    pub games: usize,
}

impl Story {
    /// With the date as the reader's language writes it.
    pub fn summary(&self, date: Option<String>) -> Message {
        let (dated, date) = (date.is_some(), date.unwrap_or_default());
        msg!(
            "story-summary",
            dated = dated,
            date = date,
            players = self.players,
            games = self.games
        )
    }
}

impl NightState {

    pub fn story(&self) -> Story {
        let honours = [self.most_games(), self.longest_run(), self.best_newcomer()];
        Story {
            champion: self.champion(),
            honours: honours.into_iter().flatten().collect(),
            players: self.players().filter(|(_, person)| person.record.games > 0).count(),
            games: self.games().len(),
        }
    }

    fn champion(&self) -> Option<Honour> {
        let champions = self.champions();
        let (names, people) = (self.names(&champions), champions.len());
        let Tally { wins, crowns, .. } = self.people()[*champions.first()?].record;
        let played_final = self.final_tie().filter(|tie| {
            let last = self.games().last().filter(|game| game.knockout && game.won_by().is_some());
            tie.winner == Some(champions[0]) && last.is_some_and(|it| Some(it.pair) == tie.pair())
        });
        let (feat, sentence) = match played_final.and_then(|tie| tie.loser()) {
            Some(other) if !self.people()[other].is_removed() => {
                let told = [msg!("story-final"), msg!("story-final.sentence")];
                told.map(|it| it.with("other", self.name(other).to_owned())).into()
            }
            _ => [msg!("story-record"), msg!("story-record.sentence")]
                .map(|it| it.with("wins", wins).with("crowns", crowns))
                .into(),
        };
        let sentence = Message::with(sentence, "names", names.clone()).with("people", people);
        Some(Honour { title: msg!("story-champion", people = people), names, feat, sentence })
    }

    fn most_games(&self) -> Option<Honour> {
        let (people, games) = self.best_at(|record| record.games)?;
        let told = [msg!("story-games"), msg!("story-games.feat"), msg!("story-games.sentence")];
        Some(self.honour(&people, told.map(|it| it.with("games", games))))
    }

    /// One win is no run.
    fn longest_run(&self) -> Option<Honour> {
        let (people, wins) = self.best_at(|record| record.longest_run).filter(|it| it.1 > 1)?;
        let told = [msg!("story-run"), msg!("story-run.feat"), msg!("story-run.sentence")];
        Some(self.honour(&people, told.map(|it| it.with("wins", wins))))
    }

    fn best_newcomer(&self) -> Option<Honour> {
        let mut newcomers = self.standings();
        let person = |person: Id| &self.people()[person];
        newcomers.retain(|it| person(it.person).newcomer && person(it.person).record.wins > 0);
        let best = *newcomers.first()?;
        let level = newcomers.iter().filter(|it| it.rank == best.rank).map(|it| it.person);
        let Tally { wins, games, .. } = person(best.person).record;
        let told = [msg!("story-new"), msg!("story-new.feat"), msg!("story-new.sentence")];
        let told = told.map(|it| it.with("wins", wins).with("games", games));
        Some(self.honour(&Vec::from_iter(level), told))
    }

    fn best_at(&self, figure: impl Fn(Tally) -> u32) -> Option<(Vec<Id>, u32)> {
        let best = self.players().map(|(_, it)| figure(it.record)).max().filter(|&it| it > 0)?;
        let level = self.players().filter(|(_, person)| figure(person.record) == best);
        Some((level.map(|(person, _)| person).collect(), best))
    }

    fn honour(&self, people: &[Id], told: [Message; 3]) -> Honour {
        let names = self.names(people);
        let [title, feat, sentence] = told.map(|it| it.with("people", people.len()));
        Honour { title, feat, sentence: sentence.with("names", names.clone()), names }
    }

    fn names(&self, people: &[Id]) -> Message {
        listed(people.iter().map(|&person| self.name(person)))
    }
}

impl Night {
    /// A paragraph, with the date as the reader's language writes it.
    pub fn newsletter(&self, date: Option<String>) -> Vec<Message> {
        let Story { champion, honours, players, games } = self.state.story();
        let opening = msg!(
            "newsletter",
            title = self.heading(),
            dated = date.is_some(),
            date = date.unwrap_or_default(),
            players = players,
            games = games,
            rules = rules_title(self.rules),
        );
        let told = champion.into_iter().chain(honours).map(|honour| honour.sentence);
        [opening].into_iter().chain(told).chain([msg!("newsletter.thanks")]).collect()
    }
}
