//! The messages that an embed's own page can listen for. `docs/shops/embedding.md` lists them.

use serde::Serialize;

use crate::common::table::{EarlyEnd, Table};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum EmbedEvent {
    Ready,
    Move { rules: &'static str, house: char, side: &'static str, moves: String, position: String },
    GameOver { result: &'static str, ending: &'static str, south: u8, north: u8 },
    Height { height: u32 },
}

impl EmbedEvent {
    fn of_last_move(game: &Game) -> Option<EmbedEvent> {
        let house = game.moves().last()?;
        Some(EmbedEvent::Move {
            rules: game.rules().name(),
            house: house.letter(),
            side: house.owner().name(),
            moves: game.notation().to_string(),
            position: game.position().to_string(),
        })
    }

    fn of_finish(game: &Game) -> Option<EmbedEvent> {
        let finish = game.finish()?;
        let [south, north] = finish.position.stores();
        Some(EmbedEvent::GameOver {
            result: game.status(),
            ending: finish.ending.name(),
            south,
            north,
        })
    }

    fn of_early_end(end: EarlyEnd, game: &Game) -> EmbedEvent {
        let [south, north] = game.position().stores();
        EmbedEvent::GameOver { result: end.status(), ending: end.name(), south, north }
    }

    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Envelope<'a> {
            source: &'static str,
            version: u32,
            #[serde(flatten)]
            event: &'a EmbedEvent,
        }
        serde_json::to_string(&Envelope { source: "ayo", version: 1, event: self })
            .expect("events are plain data")
    }
}

/// Turns what happens at a table into events.
#[derive(Debug, Default)]
pub struct EmbedReporter {
    /// The game whose last move has been told.
    told: Option<Game>,
    /// Waits for the last move to be sown.
    ending: Option<EmbedEvent>,
    /// A live game's ending off the board, once it has been told.
    told_early_end: Option<EmbedEvent>,
    events: Vec<EmbedEvent>,
}

impl EmbedReporter {
    pub fn watch(&mut self, table: Option<&Table>) {
        let played = table.and_then(Table::freshly_played);
        if played != self.told.as_ref() {
            self.told = played.cloned();
            self.events.extend(played.and_then(EmbedEvent::of_last_move));
            self.ending = played.and_then(EmbedEvent::of_finish);
        }
        let early_end =
            table.and_then(|it| Some(EmbedEvent::of_early_end(it.freshly_ended()?, it.game())));
        if early_end != self.told_early_end {
            self.events.extend(early_end.clone());
            self.told_early_end = early_end;
        }
        if table.is_none_or(|table| table.playback().is_none()) {
            self.stop_waiting();
        }
    }

    /// The sowing is over, or nobody is there to see it.
    pub fn stop_waiting(&mut self) {
        self.events.extend(self.ending.take());
    }

    pub fn take_events(&mut self) -> Vec<EmbedEvent> {
        std::mem::take(&mut self.events)
    }
}

/// The height in pixels at which the board fills a frame this wide: upright if it is narrow.
pub fn wanted_height(width: u32) -> u32 {
    const WORDS: u32 = 190;
    if width < 520 {
        (width * 3 / 2 + WORDS).clamp(480, 760)
    } else {
        (width / 2 + WORDS).clamp(480, 900)
    }
}
