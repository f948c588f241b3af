//! What the night's screen says.

use ayo_night::{
    Deed, GameResult, Happening, Id, MAX_PEOPLE, NamesError, NightPhase, Pair, SCREEN, Wall,
    is_on_phones,
};

use crate::common::how_to_play::Topic;
use crate::common::players::MAX_NAME;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Capture, Rules};

/// Past this many boards at once, the room is sent to look for its own names.
const BOARDS_CALLED: usize = 2;

pub fn board_title(board: usize) -> Message {
    match board {
        SCREEN => msg!("night-screen"),
        _ if is_on_phones(board) => msg!("night-on-phones"),
        _ => msg!("night-board", number = board),
    }
}

/// A round of the knockout, by how many ties it has.
pub fn round_title(ties: usize) -> Message {
    msg!("knockout-round", ties = ties)
}

/// Up to three names as one phrase, or else two and a count. Each stays a text of its own.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Message {
    let mut names = names.into_iter().map(str::to_owned);
    let first = names.by_ref().take(3).collect::<Vec<_>>();
    let people = first.len() + names.count();
    let name = |place: usize| first.get(place).cloned().unwrap_or_default();
    let others = people.saturating_sub(2);
    msg!(
        "name-list",
        people = people,
        one = name(0),
        two = name(1),
        three = name(2),
        others = others
    )
}

/// The rules in a few lines, each with its heading, for people who have already learnt them.
pub fn reminder(rules: Rules) -> impl Iterator<Item = (Message, Message)> {
    Topic::all(rules).filter_map(move |topic| {
        Some(match (topic, rules.capture()) {
            (Topic::Aim, _) => return None,
            (Topic::Sow, _) => (msg!("reminder-sow"), msg!("reminder-sow.text")),
            (Topic::Relay, _) => (msg!("reminder-relay"), msg!("reminder-relay.text")),
            (Topic::Capture, Capture::TwosAndThrees) => {
                (msg!("reminder-capture"), msg!("reminder-capture.run"))
            }
            (Topic::Capture, Capture::Fours) => {
                (msg!("reminder-fours"), msg!("reminder-fours.text"))
            }
            (Topic::Capture, _) => (msg!("reminder-capture"), msg!("reminder-capture.opposite")),
            (Topic::LastFour, _) => (msg!("reminder-last-four"), msg!("reminder-last-four.text")),
            (Topic::Feed, _) => (msg!("reminder-feed"), msg!("reminder-feed.text")),
            (Topic::SkipAndFeed, _) => (msg!("reminder-skip"), msg!("reminder-skip.text")),
            (Topic::End, _) => (msg!("reminder-win"), msg!("reminder-win.text")),
        })
    })
}

/// The wall, in sentences.
pub trait WallWords {
    /// Adds who beat whom, or drew with whom, and where.
    fn about(&self, sentence: Message, game: &GameResult) -> Message;

    fn pairing(&self, pair: Pair) -> Message;

    /// What has just happened, and who should sit down.
    fn news(&self) -> Vec<Message>;

    fn headline(&self) -> Option<Message>;

    /// A call names its board, unless the headline has. A crown takes the headline's place. Nobody is
    /// called to the board whose game has `begun`.
    fn calls(&self, begun: Option<usize>) -> Vec<Message>;

    fn whereabouts(&self, person: Id) -> Message;
}

impl WallWords for Wall {
    fn about(&self, sentence: Message, game: &GameResult) -> Message {
        let order = game.winner.order(game.pair);
        let [one, other] = order.unwrap_or(game.pair).map(|person| self.name(person).to_owned());
        (sentence.with("drawn", order.is_none()).with("one", one).with("other", other))
            .with("board", board_title(game.board))
    }

    fn pairing(&self, pair: Pair) -> Message {
        listed(pair.map(|person| self.name(person)))
    }

    fn news(&self) -> Vec<Message> {
        self.headline().into_iter().chain(self.calls(None)).collect()
    }

    fn headline(&self) -> Option<Message> {
        let absence = |sentence: Message, board, person: Id| {
            let sentence = sentence.with("name", self.name(person).to_owned());
            (!self.people()[person].is_removed())
                .then(|| sentence.with("board", board_title(board)))
        };
        match self.latest() {
            Happening::PhaseBegan => Some(match self.phase() {
                NightPhase::NotStarted | NightPhase::WinnerStaysOn => msg!("news-none"),
                NightPhase::LastGames => msg!("news-last-games"),
                NightPhase::Knockout => msg!("news-knockout"),
                NightPhase::Ended => msg!("news-ended"),
            }),
            Happening::Result => Some(self.about(msg!("news-result"), &self.last_game()?)),
            Happening::Undone(game) => Some(self.about(msg!("news-undone"), &game)),
            Happening::Left { board, person } => absence(msg!("news-left"), board, person),
            Happening::Skipped { board, person } => absence(msg!("news-skipped"), board, person),
        }
    }

    fn calls(&self, begun: Option<usize>) -> Vec<Message> {
        let headline = self.headline().filter(|_| self.newly_crowned().is_none());
        let (mut called, named) = (self.called(), headline.and(self.headline_board()));
        called.retain(|&(board, _)| Some(board) != begun);
        if called.len() > BOARDS_CALLED {
            return vec![msg!("news-call-all")];
        }
        called.sort_by_key(|(board, _)| Some(*board) != named);
        let call = |(board, people): (usize, Vec<Id>)| {
            let call = if Some(board) == named { msg!("news-call") } else { msg!("news-call-to") };
            let names = listed(people.iter().map(|&person| self.name(person)));
            call.with("names", names).with("people", people.len()).with("board", board_title(board))
        };
        called.into_iter().map(call).collect()
    }

    fn whereabouts(&self, person: Id) -> Message {
        let is_queuing = matches!(self.phase(), NightPhase::NotStarted | NightPhase::WinnerStaysOn);
        match (self.board_of(person), self.queue().iter().position(|&waiting| waiting == person)) {
            (Some(board), _) => board_title(board),
            (_, Some(place)) if is_queuing => msg!("person-queuing", number = place + 1),
            (_, Some(_)) => msg!("person-not-playing"),
            _ => msg!("person-left"),
        }
    }
}

pub fn names_error(error: &NamesError) -> Message {
    match error {
        NamesError::TooMuchText => msg!("names-too-much-text", limit = MAX_PEOPLE),
        NamesError::TooMany => msg!("names-too-many", limit = MAX_PEOPLE),
        NamesError::TooLong(name) => {
            msg!("names-too-long", name = name.clone(), limit = MAX_NAME)
        }
        NamesError::Taken(name) => msg!("rename-taken", name = name.clone()),
        NamesError::NoName => msg!("names-no-name"),
        NamesError::Garbled(name) => msg!("names-garbled", name = name.clone()),
        NamesError::NoneFound => msg!("names-none-found"),
        NamesError::NoReader => msg!("names-no-reader"),
        NamesError::NotText => msg!("names-not-text"),
    }
}

/// What Undo's button says. It never repeats a name that has been removed or changed.
pub fn undo_label(deed: Deed, wall: &Wall) -> Message {
    let name = |person: Id| wall.people().get(person).map_or("", |_| wall.name(person)).to_owned();
    match deed {
        Deed::Result(_) => msg!("night-undo-result"),
        Deed::Added(person) => msg!("night-undo.added", name = name(person)),
        Deed::AddedSeveral(people) => msg!("night-undo.added-several", people = people),
        Deed::Removed => msg!("night-undo.removed"),
        Deed::Left(person) => msg!("night-undo.left", name = name(person)),
        Deed::Returned(person) => msg!("night-undo.returned", name = name(person)),
        Deed::Skipped(person) => msg!("night-undo.skipped", name = name(person)),
        Deed::Renamed => msg!("night-undo.renamed"),
        Deed::United => msg!("night-undo.united"),
        Deed::Parted => msg!("night-undo.parted"),
        Deed::Newcomer => msg!("night-undo.newcomer"),
        Deed::SeatedOnPhones => msg!("night-undo.seated"),
        Deed::Corrected => msg!("night-undo.corrected"),
        Deed::SetUp => msg!("night-undo.set-up"),
        Deed::Started => msg!("night-undo.started"),
        Deed::LastGames => msg!("night-undo.last-games"),
        Deed::Knockout => msg!("night-undo.knockout"),
        Deed::Ended => msg!("night-undo.ended"),
        Deed::Resumed => msg!("night-undo.resumed"),
        Deed::ChangedNight => msg!("night-undo.changed-night"),
        Deed::Deleted => msg!("night-undo.deleted"),
        Deed::Door => msg!("night-undo.door"),
        Deed::Released => msg!("night-undo.released"),
        Deed::Answered => msg!("night-undo.answered"),
    }
}
