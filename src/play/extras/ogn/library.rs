//! Records on their way into the visitor's games, and out of them.

use super::{Date, RULES, Record};
use crate::common::links::GameLink;
use crate::common::page::{
    Context, Download, Event, Listener, MenuItem, Needs, OwnAction, Showing,
};
use crate::common::saves::{KeptGame, Library};
use crate::common::table::GameRecord;
use crate::common::text::Message;
use crate::msg;
use crate::rules::Side;

/// What came of a file's records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptRecords {
    games: Vec<GameRecord>,
    added: usize,
    /// How many went on after the game had ended.
    cut_short: usize,
}

impl KeptRecords {
    /// A game that is here already, with the same names, is not kept again.
    pub fn keep(records: &[Record], cx: &mut Context) -> KeptRecords {
        let is_oware = |it: &&std::rc::Rc<KeptGame>| it.listed && it.record.game.rules() == RULES;
        let library = Library::open(&mut cx.saves);
        let mut known = Vec::from_iter(
            library.games().iter().filter(is_oware).map(|it| Record::of(&it.record).to_keep()),
        );
        let (mut games, mut added) = (Vec::new(), 0);
        for record in records {
            let game = record.to_keep();
            if !known.contains(&game) {
                let played = record.date.map_or(cx.moment.date, |date| date.time(cx.moment));
                let mut kept = KeptGame::copy_of(game.clone(), played);
                // It has been loaded before and changed since, and that game stays as it is.
                if cx.saves.game(kept.id).latest().is_some() {
                    kept.id = cx.new_game_id();
                }
                cx.saves.keep_game(None, kept);
                known.push(game.clone());
                added += 1;
            }
            games.push(game);
        }
        KeptRecords { games, added, cut_short: records.iter().filter(|it| it.plays_on).count() }
    }

    pub fn sentences(&self) -> Vec<Message> {
        let (first, cut) = match &self.games[..] {
            [GameRecord { game, players, .. }] => {
                let [south, north] = Side::BOTH.map(|side| players.label(side));
                let kept = if self.added > 0 { msg!("ogn-kept") } else { msg!("ogn-kept.already") };
                let cut = msg!("ogn-plays-on", number = game.moves().len());
                (kept.with("south", south).with("north", north), cut)
            }
            games => (
                msg!("ogn-kept.several", games = games.len(), added = self.added),
                msg!("ogn-plays-on.several", games = self.cut_short),
            ),
        };
        [first].into_iter().chain((self.cut_short > 0).then_some(cut)).collect()
    }

    /// Of the one game that came in.
    pub fn review(&self) -> Option<MenuItem> {
        let [GameRecord { game, players, .. }] = &self.games[..] else { return None };
        (!game.moves().is_empty()).then(|| MenuItem::review(game, players))
    }
}

/// Hands the visitor this game as a file.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveRecord(pub GameLink);

impl OwnAction for SaveRecord {}

/// Any page can share a game, so this outlasts them.
pub struct RecordSaver;

impl Listener for RecordSaver {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Own(own) = event {
            own.with(|SaveRecord(link)| save(link, cx));
        }
    }

    fn settle(&mut self, _: &Showing, _: &mut Context) -> Needs {
        Needs::default()
    }
}

/// Only the kept copy knows when the game was played, and whether it ended early.
fn save(GameLink { game, players, .. }: GameLink, cx: &mut Context) {
    let library = Library::open(&mut cx.saves);
    let kept =
        library.games().iter().find(|it| it.record.game == game && it.record.players == players);
    let record = Record {
        date: kept.map(|it| Date::of(it.played, cx.moment)),
        early_end: kept.and_then(|it| it.record.early_end),
        ..Record::of(&GameRecord::new(game, players))
    };
    cx.ask(Download { name: "oware-game.ogn", kind: "text/x-oware-ogn", text: record.to_string() });
}
