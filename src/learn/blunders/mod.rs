//! The visitor's own blunders as puzzles. The position may be lost, so any house is right that is
//! no worse than the best, and so is any that keeps a win.

#[cfg(feature = "app")]
mod view;

use super::blunder_search::BlunderSearch;
use super::saves::{Blunder, Blunders};
use crate::common::links::Route;
use crate::common::page::{Context, Dialog, Event, MenuItem, Needs, OwnAction, Page};
use crate::common::players::{Players, Seat};
use crate::common::saves::Saved;
use crate::common::table::coach::{Advice, AnalysisCache, CoachAction, CoachedTable};
use crate::common::table::{Caption, Click, Table, TableAction};
use crate::common::text::titles::rules_title;
use crate::engine::Value;
use crate::engine::coach::Reason;
use crate::msg;
use crate::rules::House;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct BlundersPage {
    saved: Saved<Blunders>,
    search: BlunderSearch,
    /// There is none once all are solved.
    retry: Option<Retry>,
}

#[derive(Clone, Debug)]
struct Retry {
    blunder: Blunder,
    board: CoachedTable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlundersAction {
    Coach(CoachAction),
    TryAgain,
    Next,
    Leave,
}

impl OwnAction for BlundersAction {}

impl From<CoachAction> for BlundersAction {
    fn from(action: CoachAction) -> BlundersAction {
        BlundersAction::Coach(action)
    }
}

impl Retry {
    fn of(blunder: &Blunder) -> Retry {
        let near = blunder.house.owner();
        let players = Players { near, ..Players::against(Seat::Script) };
        let board = CoachedTable::new(Table::new(blunder.before.clone(), players));
        Retry { blunder: blunder.clone(), board }
    }

    fn chosen(&self) -> Option<House> {
        self.board.table.game().moves().get(self.blunder.before.moves().len()).copied()
    }

    /// Whether a house solves the puzzle, once that is known.
    fn accepts(&self, house: House, analyses: &AnalysisCache) -> Option<bool> {
        let study = analyses.finished(&self.blunder.before)?;
        study.line(house).map(|line| line.value == Some(Value::Win) || !study.is_worse(line))
    }

    /// Whether a house is known to be worse, and not only estimated to be.
    fn is_proved_worse(&self, house: House, analyses: &AnalysisCache) -> Option<bool> {
        let study = analyses.finished(&self.blunder.before)?;
        let loses_more = study.line(house)?.value.zip(study.lines[0].value);
        Some(study.is_proved() || loses_more.is_some_and(|(own, most)| own < most))
    }

    /// Nothing is claimed until the position has been studied, which may clear the move.
    fn question(&self, analyses: &AnalysisCache) -> Advice<BlundersAction> {
        let (house, table) = (self.blunder.house, &self.board.table);
        let Some(proved) = self.is_proved_worse(house, analyses) else {
            return Advice::new(msg!("coach-looking"), None);
        };
        let text = msg!("blunder-ask.text", house = table.players().house(house), proved = proved);
        Advice::new(msg!("blunder-ask"), Some(Caption::new(text, &[house])))
            .unless_refused(table)
            .offer(msg!("hint"), CoachAction::Hint)
    }

    fn verdict(&self, chosen: House, analyses: &AnalysisCache) -> Advice<BlundersAction> {
        let (before, players) = (&self.blunder.before, self.board.table.players());
        let Some((is_right, study)) = self.accepts(chosen, analyses).zip(analyses.study(before))
        else {
            return Advice::new(msg!("coach-looking"), None);
        };
        let house = players.house(chosen);
        if is_right {
            let reason = Reason::beside(before, study, chosen, self.blunder.house);
            let advice = analyses.present(before, reason, players);
            let wins = study.line(chosen).is_some_and(|line| line.value == Some(Value::Win));
            let headline = msg!("blunder-right", house = house, wins = wins);
            return Advice { headline, ..advice }.urge(msg!("puzzle-next"), BlundersAction::Next);
        }
        // Taken alone, so that the reason does not name the right house.
        let advice = analyses.present(before, Reason::alone(before, study, chosen), players);
        let proved = self.is_proved_worse(chosen, analyses) == Some(true);
        let headline = msg!("blunder-wrong", house = house, proved = proved);
        Advice { headline, ..advice }.urge(msg!("try-again"), BlundersAction::TryAgain)
    }
}

impl BlundersPage {
    pub fn open(cx: &mut Context) -> BlundersPage {
        let (saved, search) = (Saved::open(&mut cx.saves), BlunderSearch::open(&mut cx.saves));
        BlundersPage { saved, search, retry: None }
    }

    pub fn apply(&mut self, action: BlundersAction, cx: &mut Context) {
        match (action, &mut self.retry) {
            (BlundersAction::Coach(action), Some(retry)) => {
                retry.board.apply(action, &cx.analyses, cx.clock());
            }
            (BlundersAction::TryAgain, Some(retry)) => *retry = Retry::of(&retry.blunder),
            (BlundersAction::Next, _) => self.retry = None,
            (BlundersAction::Leave, _) => cx.open(Route::Progress),
            (_, None) => {}
        }
    }

    pub fn advice(&self, cx: &Context) -> Advice<BlundersAction> {
        let Some(retry) = &self.retry else {
            if self.search.next_game(&self.saved).is_some() {
                return Advice::new(msg!("blunders-searching"), None);
            }
            let why = Caption::new(msg!("blunders-none.text"), &[]);
            let advice = Advice::new(msg!("blunders-none"), Some(why));
            return advice.urge(msg!("progress-title"), BlundersAction::Leave);
        };
        let table = &retry.board.table;
        retry.board.advice(&cx.analyses).unwrap_or_else(|| match retry.chosen() {
            _ if table.playback().is_some() => Advice::of_table(table),
            Some(chosen) => retry.verdict(chosen, &cx.analyses),
            None => {
                let rules = msg!("blunder-rules", rules = rules_title(table.game().rules()));
                let left = msg!("blunders-left", left = self.saved.unsolved().count());
                Advice { remarks: vec![rules, left], ..retry.question(&cx.analyses) }
            }
        })
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if let Some(retry) = &mut self.retry {
            retry.board.play(action, cx.clock());
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match self.table().and_then(|table| table.clicked(click)) {
            Some(action) => self.play(action, cx),
            None => self.advice(cx).clicked(click).into_iter().for_each(|it| self.apply(it, cx)),
        }
    }
}

impl Page for BlundersPage {
    fn route(&self) -> Route {
        Route::Blunders
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let rules = self.input().rules.map(|rules| MenuItem::dialog(Dialog::HowToPlay(rules)));
        MenuItem::ending([MenuItem::progress()].into_iter().chain(rules).collect())
    }

    fn table(&self) -> Option<&Table> {
        Some(self.retry.as_ref()?.board.shown())
    }

    fn needs(&self, cx: &Context) -> Needs {
        let study = self.retry.as_ref().and_then(|retry| cx.analyses.query(&retry.blunder.before));
        Needs { study, background: self.search.query(&self.saved), ..Needs::of(self.table()) }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.search.settle(&mut self.saved, &mut cx.saves);
        loop {
            self.retry = self.retry.take().or_else(|| self.saved.unsolved().next().map(Retry::of));
            let Some(retry) = self.retry.as_mut().filter(|it| !it.blunder.solved) else { return };
            let accepts = |house| retry.accepts(house, &cx.analyses) == Some(true);
            // A longer look, or an earlier release's mark, may show that it was no blunder.
            let is_cleared = accepts(retry.blunder.house);
            if is_cleared || retry.chosen().is_some_and(accepts) {
                retry.blunder.solved = true;
                self.saved.change(&mut cx.saves, |saved| saved.solve(&retry.blunder.before));
            }
            if !is_cleared {
                return;
            }
            self.retry = None;
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => {
                self.saved.catch_up(&mut cx.saves);
                self.search.catch_up(&mut cx.saves);
            }
            Event::Answer(query, answer) => self.search.hear(query, answer),
            Event::Covered => self.retry.iter_mut().for_each(|retry| retry.board.stop_showing()),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => self.retry.iter_mut().for_each(|retry| retry.board.escape()),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
