//! A game that is played, and kept among the visitor's own.

mod opening;
#[cfg(feature = "app")]
mod view;

use crate::common::links::{GameLink, Origin, Route};
use crate::common::page::{Command, Context, Dialog, Event, MenuItem, Needs, Page};
use crate::common::players::{Opponent, Players, Seat, Setup};
use crate::common::saves::KeptGame;
use crate::common::table::coach::{Advice, CoachAction, CoachedTable};
use crate::common::table::{Click, Table, TableAction};
use crate::common::text::titles::level_title;
use crate::engine::Level;
use crate::msg;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct GamePage {
    pub board: CoachedTable,
    /// The game as this page last read or wrote it.
    kept: KeptGame,
    /// A game that has only been looked at is not.
    is_stored: bool,
}

impl GamePage {
    pub fn open(link: GameLink, cx: &mut Context) -> GamePage {
        let to_watch =
            matches!(link.origin, Origin::Link { watch: true, .. }).then(|| link.game.clone());
        let (kept, is_stored) = opening::find(link, cx);
        let mut table = Table::resume(kept.record.clone());
        if to_watch.as_ref() == Some(table.game()) {
            table.apply(TableAction::WatchAgain, cx.clock());
        }
        let mut board = CoachedTable::new(table);
        board.resume_warning(kept.warned);
        GamePage { board, kept, is_stored }
    }

    pub fn apply(&mut self, action: CoachAction, cx: &mut Context) {
        self.board.apply(action, &cx.analyses, cx.clock());
    }

    /// `None` leaves the table its own commentary.
    pub fn advice(&self, cx: &Context) -> Option<Advice<CoachAction>> {
        let warning = || cx.visit.coach.warnings.then(|| self.board.warning(&cx.analyses))?;
        self.board.advice(&cx.analyses).or_else(warning)
    }

    /// What there is to do once the last move has been shown, the most fitting first.
    pub fn next_steps(&self) -> Vec<MenuItem> {
        let table = &self.board.table;
        let (game, players) = (table.game(), table.players());
        let label = if game.moves().is_empty() { msg!("send-game") } else { msg!("send-move") };
        let send = MenuItem::new(label, Command::OpenDialog(Dialog::SendMove(self.link())));
        let mut steps = Vec::from_iter(table.awaits_sending().then_some(send));
        let Some(verdict) = table.verdict() else { return steps };
        let rematch = MenuItem::new(msg!("rematch"), self.rematch());
        let review = MenuItem::review(game, players);
        match (players.opponent.level(), verdict.winner.map(|side| side == players.near)) {
            (Some(level), Some(true)) => {
                steps.extend(self.next_level(level).into_iter().chain([rematch, review]));
            }
            (Some(_), Some(false)) => steps.extend([review, rematch]),
            _ => steps.extend([rematch, review]),
        }
        steps
    }

    fn next_level(&self, beaten: Level) -> Option<MenuItem> {
        let level = Level::ALL.into_iter().find(|&level| level > beaten)?;
        let Setup { rules, players } = self.board.table.setup();
        let setup =
            Setup { rules, players: Players { opponent: Seat::Computer(level), ..players } };
        let label = msg!("next-level", level = level_title(level, rules));
        Some(MenuItem::new(label, Command::new_game(Some(setup))))
    }

    fn rematch(&self) -> Command {
        Command::new_game(Some(self.board.table.setup()))
    }

    fn link(&self) -> GameLink {
        self.kept.link()
    }

    fn seat_opponent(&mut self, opponent: Opponent, cx: &mut Context) {
        self.board.stop_showing();
        self.board.table.seat_opponent(opponent);
        cx.ask(Command::CloseDialogs);
    }

    fn is_held(&self, cx: &Context) -> bool {
        cx.visit.coach.warnings && self.board.is_held(&cx.analyses)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if let Some(kept) = cx.saves.changed_game(&self.kept) {
            if kept.record != self.kept.record {
                self.board.stop_showing();
                self.board.table.follow(kept.record.clone(), cx.clock());
            }
            self.board.resume_warning(kept.warned);
            (self.kept, self.is_stored) = (kept, true);
        }
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if !(matches!(action, TableAction::Tick(_)) && self.is_held(cx)) {
            self.board.play(action, cx.clock());
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        if let Some(action) = self.board.shown().clicked(click) {
            self.play(action, cx);
        } else if let Some(advice) = self.advice(cx) {
            advice.clicked(click).into_iter().for_each(|action| self.apply(action, cx));
        } else if click == Click::Next && self.board.table.verdict().is_some() {
            cx.ask(self.rematch());
        }
    }
}

impl Page for GamePage {
    fn route(&self) -> Route {
        Route::Game(self.link())
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let table = &self.board.table;
        let mut items = vec![
            MenuItem::new_game(table.setup()),
            MenuItem::dialog(Dialog::Moves { with_studies: true }),
            MenuItem::dialog(Dialog::Share(self.link())),
            MenuItem::dialog(Dialog::HowToPlay(table.game().rules())),
            MenuItem::dialog(Dialog::Greeting),
        ];
        items.extend(table.allows_new_opponent().then(|| MenuItem::dialog(Dialog::Opponent)));
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(self.board.shown())
    }

    fn game(&self) -> Option<&Table> {
        Some(&self.board.table)
    }

    fn needs(&self, cx: &Context) -> Needs {
        let needs = Needs::of(self.table());
        let watched = || cx.visit.coach.warnings.then(|| self.board.watched(&cx.analyses))?;
        let study = self.board.hinted().or_else(watched).and_then(|game| cx.analyses.query(&game));
        Needs {
            unsaved_warning: self.kept.listed.then_some(msg!("unsaved-game")),
            study,
            tick: needs.tick.filter(|_| !self.is_held(cx)),
            ..needs
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let (table, kept) = (&self.board.table, &mut self.kept);
        let record = table.record();
        let warned = cx.visit.coach.warnings && self.board.is_in_doubt(&cx.analyses);
        if (&record, warned) == (&kept.record, kept.warned) {
            return;
        }
        let mover = table.freshly_played().and_then(|game| game.moves().last());
        kept.listed |= mover.is_some_and(|it| record.players.seat(it.owner()) == Seat::Here);
        let level = kept.record.players.opponent.level();
        kept.counts &= record.line().is_empty() || level.is_some_and(|it| table.is_playing_at(it));
        if kept.counts && record.game.finish().is_some() {
            kept.counts = false;
            cx.saves.count_on_ladder(&record);
        }
        (kept.record, kept.played, kept.warned) = (record, cx.moment.date, warned);
        self.is_stored |= kept.listed;
        if self.is_stored {
            cx.saves.keep_game(kept);
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => {
                own.with(|action| self.apply(action, cx));
                own.with(|opponent| self.seat_opponent(opponent, cx));
            }
            Event::CatchUp => self.catch_up(cx),
            Event::Covered => self.board.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => _ = self.board.put_back(),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
