//! Which of the visitor's games a link means, if any.

use crate::common::links::{GameId, GameLink, Origin, Withdrawn};
use crate::common::page::Context;
use crate::common::players::{Players, Seat};
use crate::common::saves::{GameLines, KeptGame};
use crate::common::table::GameRecord;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Position, Side};

/// The game that a page shows.
#[derive(Clone, Debug)]
pub struct OpenGame {
    /// All of it, as this page last read or wrote it.
    pub lines: GameLines,
    pub kept: KeptGame,
    /// A line that has only been looked at is not.
    pub is_stored: bool,
    /// What its link has changed.
    pub news: Option<Message>,
}

impl OpenGame {
    pub fn unstored(kept: KeptGame) -> OpenGame {
        OpenGame { lines: GameLines::default(), kept, is_stored: false, news: None }
    }

    pub fn find(link: GameLink, cx: &mut Context) -> OpenGame {
        let GameLink { game, players, origin, revisions } = link;
        let (start, is_by_link) = (game.start(), players.opponent == Seat::Elsewhere);
        let counts = game.moves().is_empty() && start == Position::start(start.to_move());
        let copy = KeptGame::copy_of(GameRecord::new(game, players), cx.moment.date);
        let named = match origin {
            Origin::Resumed(id) | Origin::Link { id: Some(id), .. } => Some(id),
            Origin::Link { watch: true, .. } if is_by_link && !counts => Some(copy.id),
            Origin::Link { .. } | Origin::New => None,
        };
        let known = named.and_then(|id| Some((id, lines_of(id, &copy, cx)?)));
        let is_sent = is_by_link && known.is_some() && matches!(origin, Origin::Link { .. });
        let (id, lines) = known.unwrap_or_else(|| (cx.new_game_id(), GameLines::default()));
        let kept = KeptGame { id, listed: false, counts, revision: revisions.revision, ..copy };
        let mut open = OpenGame { lines, ..OpenGame::unstored(kept) };
        match origin {
            Origin::New => open.begin(cx),
            _ if is_sent => open.receive(revisions.withdrawn, cx),
            _ => open.resume(cx),
        }
        open
    }

    /// Stores a change that was made here.
    pub fn keep(&mut self, line: KeptGame, cx: &mut Context) {
        self.kept = self.lines.change(self.is_stored.then_some(&self.kept), line);
        self.is_stored = true;
        cx.saves.keep_lines(self.kept.id, &self.lines);
    }

    /// Takes up what another tab has done. If that was to delete the game, it stays on show.
    pub fn catch_up(&mut self, cx: &mut Context) -> bool {
        let Some(lines) = cx.saves.changed_game(self.kept.id, &self.lines) else { return false };
        let replacement = || lines.latest().filter(|it| it.revision > self.kept.revision);
        let line = lines.following(&self.kept.record.game).or_else(replacement).cloned();
        (self.lines, self.is_stored) = (lines, false);
        self.show(line);
        true
    }

    fn show(&mut self, line: Option<KeptGame>) {
        if let Some(line) = line {
            (self.kept, self.is_stored) = (KeptGame { id: self.kept.id, ..line }, true);
        }
    }

    /// A new game takes the place of any in which the visitor never moved. One by link is listed at
    /// once, as it may be sent before any move.
    fn begin(&mut self, cx: &mut Context) {
        let listed = self.kept.record.players.opponent == Seat::Elsewhere;
        self.keep(KeptGame { listed, ..self.kept.clone() }, cx);
        cx.saves.forget_unplayed_games(self.kept.id);
    }

    /// An address opens the game as it stands, unless it has moves that were never seen here.
    fn resume(&mut self, cx: &mut Context) {
        let game = &self.kept.record.game;
        let replacement = || self.lines.latest().filter(|_| self.lines.has_withdrawn(game.moves()));
        let line = self.lines.following(game).or_else(replacement).cloned();
        if let Some(known) = self.lines.latest() {
            self.kept.record.players = known.record.players.clone();
        }
        let is_behind = |old: &&KeptGame| game.moves().starts_with(&old.record.line());
        let behind = self.lines.standing().find(is_behind).cloned();
        match behind.filter(|it| line.is_none() && it.table.is_none()) {
            // The address has outlasted moves that storage refused.
            Some(old) => {
                let KeptGame { record, played, .. } = self.kept.clone();
                self.show(Some(old));
                self.keep(
                    KeptGame { record, played, listed: true, warned: false, ..self.kept },
                    cx,
                );
            }
            None => self.show(line),
        }
    }

    /// Merges a move that was sent. It is kept at once, to be answered at leisure.
    fn receive(&mut self, withdrawn: Vec<Withdrawn>, cx: &mut Context) {
        let (before, game) = (self.lines.clone(), self.kept.record.game.clone());
        let mut arrived = KeptGame { listed: true, seated: 0, ..self.kept.clone() };
        if let Some(known) = before.latest() {
            let is_news = match before.continuing(&game) {
                Some(line) => line.record.game == game && line.revision < arrived.revision,
                None => !before.has_withdrawn(game.moves()),
            };
            let players = with_names(&known.record.players, &arrived.record.players, is_news);
            let is_renamed = players != known.record.players;
            arrived.seated =
                if is_renamed { cx.saves.time_after(known.seated) } else { known.seated };
            arrived.record.players = players;
        }
        self.lines.add(arrived.clone());
        withdrawn.into_iter().for_each(|mark| self.lines.withdraw(mark));
        if self.lines.latest().is_none() {
            // Whoever opens a deleted game's link wants it back.
            self.lines.change(None, arrived);
        }
        if self.lines != before {
            cx.saves.keep_lines(self.kept.id, &self.lines);
        }
        self.show(self.lines.continuing(&game).or(self.lines.latest()).cloned());
        let is_gone = |old: &&KeptGame| self.lines.continuing(&old.record.game).is_none();
        let changed =
            before.standing().find(is_gone).and_then(|old| old.record.game.moves().last());
        let players = &self.kept.record.players;
        self.news = changed.map(|&house| msg!("remark-changed", house = players.house(house)));
    }
}

/// `None` if the id is that of a game with other rules or another start.
fn lines_of(id: GameId, arrived: &KeptGame, cx: &mut Context) -> Option<GameLines> {
    let lines = cx.saves.game(id);
    let first = arrived.record.after(0).game;
    lines.latest().is_none_or(|line| line.record.includes(&first)).then_some(lines)
}

/// The seats stay as they were. A link fills in a missing name, and a friend may change their own.
fn with_names(own: &Players, sent: &Players, is_news: bool) -> Players {
    let mut players = own.clone();
    for side in Side::BOTH.into_iter().filter(|&side| !sent.name(side).is_empty()) {
        let is_senders = side != sent.near && side != own.near;
        if is_news && (is_senders || own.name(side).is_empty()) {
            players.names[usize::from(side != own.near)] = sent.name(side).to_owned();
        }
    }
    players
}
