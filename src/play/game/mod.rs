//! A game that is played, and kept among the visitor's own.

mod opening;
#[cfg(feature = "app")]
mod view;

use self::opening::OpenGame;
use crate::common::links::{GameLink, Origin, Route};
use crate::common::page::{
    Command, Context, Dialog, Event, MenuItem, Needs, NewGameRequest, OwnName, Page,
};
use crate::common::players::{Opponent, Players, Seat, Setup};
use crate::common::saves::{KeptGame, id_in};
use crate::common::table::coach::{Advice, CoachAction, CoachedTable};
use crate::common::table::{Click, Table, TableAction};
use crate::common::text::Message;
use crate::common::text::titles::level_title;
use crate::engine::Level;
use crate::msg;
use crate::rules::Position;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct GamePage {
    pub board: CoachedTable,
    open: OpenGame,
    /// The visitor has had no other.
    is_first: bool,
}

impl GamePage {
    pub fn open(link: GameLink, cx: &mut Context) -> GamePage {
        let to_watch =
            matches!(link.origin, Origin::Link { watch: true, .. }).then(|| link.game.clone());
        let open = OpenGame::find(link, cx);
        let mut table = Table::resume(open.kept.record.clone());
        if to_watch.as_ref() == Some(table.game()) {
            table.apply(TableAction::WatchAgain, cx.clock());
        }
        let mut board = CoachedTable::new(table);
        board.resume_warning(open.kept.warned);
        let is_first =
            cx.saves.keys().iter().filter_map(|key| id_in(key)).all(|id| id == open.kept.id);
        GamePage { board, open, is_first }
    }

    /// Someone who learnt another capture at home may think that this one is a mistake.
    pub fn offers_other_rules(&self) -> bool {
        self.is_first && self.board.table.players().opponent != Seat::Elsewhere
    }

    pub fn apply(&mut self, action: CoachAction, cx: &mut Context) {
        self.board.apply(action, &cx.analyses, cx.clock());
    }

    /// `None` leaves the table its own commentary.
    pub fn advice(&self, cx: &Context) -> Option<Advice<CoachAction>> {
        let warning = || cx.visit.coach.warnings.then(|| self.board.warning(&cx.analyses))?;
        self.board.advice(&cx.analyses).or_else(warning)
    }

    /// A line about the game itself, or else about the computer's play.
    pub fn remark(&self) -> Option<Message> {
        let (table, OpenGame { lines, kept, news, is_stored }) = (&self.board.table, &self.open);
        if table.looks_back_from().is_some() {
            return table.awaits_choice().then_some(msg!("remark-another-game"));
        }
        let parting = || {
            lines
                .parting(kept)
                .filter(|&number| *is_stored && number <= kept.record.game.moves().len())
        };
        let parted = || parting().map(|number| msg!("remark-parted", number = number));
        news.clone().or_else(parted).or_else(|| table.remark())
    }

    /// What there is to do once the last move has been shown, the most fitting first.
    pub fn next_steps(&self, cx: &Context) -> Vec<MenuItem> {
        let table = &self.board.table;
        let (game, players) = (table.game(), table.players());
        let label = if game.moves().is_empty() { msg!("send-game") } else { msg!("send-move") };
        let send = MenuItem::new(label, Command::OpenDialog(Dialog::SendMove(self.link())));
        let mut steps = Vec::from_iter(table.awaits_sending().then_some(send));
        let Some(verdict) = table.verdict() else { return steps };
        let rematch = MenuItem::new(msg!("rematch"), self.rematch(cx));
        let review = MenuItem::review(game, players);
        match (players.opponent.level(), verdict.winner.map(|side| side == players.near)) {
            (Some(level), Some(true)) => {
                steps.extend(self.next_level(level, cx).into_iter().chain([rematch, review]));
            }
            (Some(_), Some(false)) => {
                steps.extend([review, MenuItem { label: msg!("play-again"), ..rematch }]);
            }
            _ => steps.extend([rematch, review]),
        }
        steps
    }

    fn next_level(&self, beaten: Level, cx: &Context) -> Option<MenuItem> {
        let level = Level::ALL.into_iter().find(|&level| level > beaten)?;
        let Setup { rules, players } = self.next_setup(cx);
        let setup =
            Setup { rules, players: Players { opponent: Seat::Computer(level), ..players } };
        let label = msg!("next-level", level = level_title(level, rules));
        Some(MenuItem::new(label, NewGameRequest::Rematch(setup)))
    }

    fn rematch(&self, cx: &Context) -> Command {
        NewGameRequest::Rematch(self.next_setup(cx)).into()
    }

    /// A position chose the row of a game that began from one.
    fn next_setup(&self, cx: &Context) -> Setup {
        let (mut setup, start) = (self.board.table.setup(), self.board.table.game().start());
        if start != Position::start(start.to_move()) {
            setup.players.near = cx.visit.settings.setup.players.near;
        }
        setup
    }

    fn link(&self) -> GameLink {
        let OpenGame { lines, kept, is_stored, .. } = &self.open;
        let link = lines.link_to(kept);
        match *is_stored || link.players.opponent == Seat::Elsewhere {
            true => link,
            false => GameLink { origin: Origin::Link { id: Some(kept.id), watch: false }, ..link },
        }
    }

    /// The board that is being looked at.
    fn link_to_share(&self) -> GameLink {
        let table = &self.board.table;
        match table.looks_back_from() {
            Some(_) => GameLink::apart(table.game().clone(), table.players().clone()),
            None => self.link(),
        }
    }

    fn seat_opponent(&mut self, opponent: Opponent, cx: &mut Context) {
        self.board.stop_showing();
        self.board.table.seat_opponent(opponent);
        cx.ask(Command::CloseDialogs);
    }

    /// It is asked for beside the link to send, which must then carry it.
    fn take_name(&mut self, name: &str, cx: &mut Context) {
        self.board.table.set_name(name);
        self.settle(cx);
        cx.ask(Command::OpenDialog(Dialog::SendMove(self.link())));
    }

    fn is_held(&self, cx: &Context) -> bool {
        cx.visit.coach.warnings && self.board.is_held(&cx.analyses)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.open.catch_up(cx) {
            let kept = &self.open.kept;
            if kept.record != self.board.table.record() {
                self.board.stop_showing();
                self.board.table.follow(kept.record.clone(), cx.clock());
            }
            self.board.resume_warning(kept.warned);
        }
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if matches!(action, TableAction::Tick(_)) && self.is_held(cx) {
            return;
        }
        let was_looking = self.board.table.looks_back_from().is_some();
        self.board.play(action, cx.clock());
        let table = &self.board.table;
        let has_played_on =
            was_looking && table.looks_back_from().is_none() && table.freshly_played().is_some();
        if has_played_on && *table.game() != self.open.kept.record.game {
            // The game that was being looked at stays whole.
            let record = self.open.kept.record.after(0);
            self.open = OpenGame::unstored(KeptGame::new(cx.new_game_id(), record, cx.moment.date));
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        if let Some(action) = self.board.shown().clicked(click) {
            self.play(action, cx);
        } else if let Some(advice) = self.advice(cx) {
            advice.clicked(click).into_iter().for_each(|action| self.apply(action, cx));
        } else if click == Click::Next && self.board.table.verdict().is_some() {
            cx.ask(self.rematch(cx));
        }
    }
}

impl Page for GamePage {
    fn route(&self) -> Route {
        Route::Game(self.link())
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let table = &self.board.table;
        let mut items = vec![
            MenuItem::new_game(self.next_setup(cx)),
            MenuItem::dialog(Dialog::Moves { with_studies: true }),
            MenuItem::dialog(Dialog::Share(self.link_to_share())),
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

    /// Nobody's turn comes while a warning waits, or may be about to.
    fn announcement(&self, cx: &Context) -> Option<(u32, Vec<Message>)> {
        let (number, mut sentences) = self.board.shown().announcement()?;
        if self.is_held(cx) {
            self.advice(cx)?;
            sentences.pop();
        }
        Some((number, sentences))
    }

    fn needs(&self, cx: &Context) -> Needs {
        let needs = Needs::of(self.table());
        let watched = || cx.visit.coach.warnings.then(|| self.board.watched(&cx.analyses))?;
        let study = self.board.hinted().or_else(watched).and_then(|game| cx.analyses.query(&game));
        Needs {
            unsaved_warning: self.open.kept.listed.then_some(msg!("unsaved-game")),
            study,
            tick: needs.tick.filter(|_| !self.is_held(cx)),
            ..needs
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let (table, old) = (&self.board.table, &self.open.kept);
        let record = table.record();
        let warned = cx.visit.coach.warnings && self.board.is_in_doubt(&cx.analyses);
        if (&record, warned) == (&old.record, old.warned) {
            return;
        }
        let mover = table.freshly_played().and_then(|game| game.moves().last());
        let listed =
            old.listed || mover.is_some_and(|it| record.players.seat(it.owner()) == Seat::Here);
        let level = old.record.players.opponent.level();
        let counts = old.counts
            && (record.line().is_empty() || level.is_some_and(|it| table.is_playing_at(it)));
        let mut kept = KeptGame { record, played: cx.moment.date, warned, listed, counts, ..*old };
        if counts && kept.is_finished() {
            kept.counts = false;
            cx.saves.count_on_ladder(&kept);
        }
        self.open.news = None;
        if self.open.is_stored || listed {
            self.open.keep(kept, cx);
        } else {
            self.open.kept = kept;
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => {
                own.with(|action| self.apply(action, cx));
                own.with(|opponent| self.seat_opponent(opponent, cx));
                own.with(|OwnName(name)| self.take_name(&name, cx));
            }
            Event::CatchUp => self.catch_up(cx),
            Event::Covered => self.board.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => self.board.escape(),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
