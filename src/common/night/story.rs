//! What is told of an evening once it is over.

use ayo_night::{Id, Tally, Wall};

use super::shown::ShownNight;
use super::words::listed;
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::msg;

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

pub fn story_of(wall: &Wall) -> Story {
    let honours = [most_games(wall), longest_run(wall), best_newcomer(wall)];
    Story {
        champion: champion(wall),
        honours: honours.into_iter().flatten().collect(),
        players: wall.players().filter(|(_, person)| person.record.games > 0).count(),
        games: wall.games_played(),
    }
}

fn champion(wall: &Wall) -> Option<Honour> {
    let champions = wall.champions();
    let (names, people) = (names_of(wall, &champions), champions.len());
    let Tally { wins, crowns, .. } = wall.people()[*champions.first()?].record;
    let played_final = wall.final_tie().filter(|tie| {
        let last = wall.last_game().filter(|game| game.knockout && game.won_by().is_some());
        tie.winner == Some(champions[0]) && last.is_some_and(|it| Some(it.pair) == tie.pair())
    });
    let (feat, sentence) = match played_final.and_then(|tie| tie.loser()) {
        Some(other) if !wall.people()[other].is_removed() => {
            let told = [msg!("story-final"), msg!("story-final.sentence")];
            told.map(|it| it.with("other", wall.name(other).to_owned())).into()
        }
        _ => [msg!("story-record"), msg!("story-record.sentence")]
            .map(|it| it.with("wins", wins).with("crowns", crowns))
            .into(),
    };
    let sentence = Message::with(sentence, "names", names.clone()).with("people", people);
    Some(Honour { title: msg!("story-champion", people = people), names, feat, sentence })
}

fn most_games(wall: &Wall) -> Option<Honour> {
    let (people, games) = best_at(wall, |record| record.games)?;
    let told = [msg!("story-games"), msg!("story-games.feat"), msg!("story-games.sentence")];
    Some(honour(wall, &people, told.map(|it| it.with("games", games))))
}

/// One win is no run.
fn longest_run(wall: &Wall) -> Option<Honour> {
    let (people, wins) = best_at(wall, |record| record.longest_run).filter(|it| it.1 > 1)?;
    let told = [msg!("story-run"), msg!("story-run.feat"), msg!("story-run.sentence")];
    Some(honour(wall, &people, told.map(|it| it.with("wins", wins))))
}

fn best_newcomer(wall: &Wall) -> Option<Honour> {
    let mut newcomers = wall.standings();
    let person = |person: Id| &wall.people()[person];
    newcomers.retain(|it| person(it.person).newcomer && person(it.person).record.wins > 0);
    let best = *newcomers.first()?;
    let level = newcomers.iter().filter(|it| it.rank == best.rank).map(|it| it.person);
    let Tally { wins, games, .. } = person(best.person).record;
    let told = [msg!("story-new"), msg!("story-new.feat"), msg!("story-new.sentence")];
    let told = told.map(|it| it.with("wins", wins).with("games", games));
    Some(honour(wall, &Vec::from_iter(level), told))
}

fn best_at(wall: &Wall, figure: impl Fn(Tally) -> u32) -> Option<(Vec<Id>, u32)> {
    let best = wall.players().map(|(_, it)| figure(it.record)).max().filter(|&it| it > 0)?;
    let level = wall.players().filter(|(_, person)| figure(person.record) == best);
    Some((level.map(|(person, _)| person).collect(), best))
}

fn honour(wall: &Wall, people: &[Id], told: [Message; 3]) -> Honour {
    let names = names_of(wall, people);
    let [title, feat, sentence] = told.map(|it| it.with("people", people.len()));
    Honour { title, feat, sentence: sentence.with("names", names.clone()), names }
}

fn names_of(wall: &Wall, people: &[Id]) -> Message {
    listed(people.iter().map(|&person| wall.name(person)))
}

/// A paragraph, with the date as the reader's language writes it.
pub fn newsletter(night: &ShownNight, date: Option<String>) -> Vec<Message> {
    let Story { champion, honours, players, games } = story_of(&night.wall);
    let opening = msg!(
        "newsletter",
        title = night.heading(),
        dated = date.is_some(),
        date = date.unwrap_or_default(),
        players = players,
        games = games,
        rules = rules_title(night.rules()),
    );
    let told = champion.into_iter().chain(honours).map(|honour| honour.sentence);
    [opening].into_iter().chain(told).chain([msg!("newsletter.thanks")]).collect()
}
