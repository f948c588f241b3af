//! The one thing to do next. It takes the place of a way in, so Home gets no fuller.

use std::rc::Rc;

use super::{HomePage, glance};
use crate::common::links::Route;
use crate::common::page::{Command, Context};
use crate::common::players::Seat;
use crate::common::saves::{KeptGame, Ladder, LevelRecord, Turn};
use crate::common::text::Message;
use crate::common::text::titles::level_title;
use crate::engine::Level;
use crate::msg;
use crate::rules::Outcome;

/// Home's buttons that the next step can stand in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Continue,
    Play,
    Learn,
    Puzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    pub label: Message,
    /// A smaller line beneath.
    pub detail: Option<Message>,
    pub command: Command,
    /// If it leads to one of the visitor's games.
    pub turn: Option<Turn>,
    pub replaces: WayIn,
}

impl NextStep {
    fn new(replaces: WayIn, label: Message, command: Command) -> NextStep {
        NextStep { label, detail: None, command, turn: None, replaces }
    }

    fn play() -> NextStep {
        NextStep::new(WayIn::Play, msg!("play"), Command::new_game(None))
    }

    pub(super) fn todays_puzzle() -> NextStep {
        NextStep::new(WayIn::Puzzle, msg!("home-puzzle"), Command::Open(Route::Puzzles(None, None)))
    }
}

impl HomePage {
    pub fn next_step(&self, cx: &Context) -> NextStep {
        let waiting = self.waiting_game(cx);
        // A room has no use for its host's own studies.
        if cx.visit.options.projector {
            return waiting.unwrap_or_else(NextStep::play);
        }
        (waiting.or_else(|| lesson(cx)))
            .or_else(|| self.blunder(cx))
            .unwrap_or_else(|| opponent_or_puzzle(cx))
    }

    fn waiting_game(&self, cx: &Context) -> Option<NextStep> {
        let (game, label, detail) = match self.longest_waiting(cx) {
            Some((game, [label, detail])) => (game, label, Some(detail)),
            None => (self.latest_waiting(cx)?, msg!("continue"), None),
        };
        let step = NextStep::new(WayIn::Continue, label, Command::Open(game.route()));
        Some(NextStep { detail, turn: Some(cx.turn_in(&game)), ..step })
    }

    /// A game that was just lost has not been searched yet, so no blunder is promised.
    fn blunder(&self, cx: &Context) -> Option<NextStep> {
        let blunders = glance::Blunders::of(&cx.saves);
        let latest = self.library.games().iter().find(|game| game.is_finished());
        let is_fresh_loss = |kept: &Rc<KeptGame>| {
            let (game, players) = (&kept.record.game, &kept.record.players);
            let winner = Outcome::Win(players.near.opponent());
            kept.listed
                && players.opponent.level().is_some()
                && game.finish().is_some_and(|finish| finish.outcome() == winner)
                && !blunders.has_searched(kept.id)
        };
        let label = match blunders.any_unsolved() {
            true => msg!("home-blunder"),
            false => {
                latest.filter(|kept| is_fresh_loss(kept)).map(|_| msg!("home-blunder.search"))?
            }
        };
        Some(NextStep::new(WayIn::Puzzle, label, Command::Open(Route::Blunders)))
    }
}

fn lesson(cx: &Context) -> Option<NextStep> {
    let command = Command::Open(glance::lesson_left(&cx.saves)?);
    Some(NextStep::new(WayIn::Learn, msg!("home-lesson"), command))
}

/// An opponent who has been met and not beaten comes after the day's puzzle.
fn opponent_or_puzzle(cx: &Context) -> NextStep {
    let (ladder, mut setup) =
        (cx.saves.peek::<Ladder>().unwrap_or_default(), cx.visit.usual_setup());
    let level = ladder.next().unwrap_or(Level::Perfect);
    if ladder.against(level) != LevelRecord::default()
        && !glance::has_solved_puzzle_of(cx.moment.today, &cx.saves)
    {
        return NextStep::todays_puzzle();
    }
    // Whoever has chosen a friend, or a stronger level, keeps that choice.
    if setup.players.opponent.level().is_none_or(|usual| usual >= level) {
        return NextStep::play();
    }
    setup.players.opponent = Seat::Computer(level);
    let detail = Some(level_title(level, setup.rules));
    NextStep { detail, command: Command::new_game(Some(setup)), ..NextStep::play() }
}
