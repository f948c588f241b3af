//! The counting drill: "Where does the last seed fall?", from one lap to six, or in Oware from a
//! small handful to one that goes right round.

mod question;
#[cfg(feature = "app")]
mod view;

pub use question::DrillQuestion;

use super::saves::{DrillProgress, DrillStanding};
use crate::common::links::Route;
use crate::common::page::{Context, Dialog, Event, MenuItem, OwnAction, Page};
use crate::common::players::{Players, Seat};
use crate::common::saves::Saved;
use crate::common::table::coach::Advice;
use crate::common::table::{Caption, Click, Scene, Table, TableAction};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, House, Rules};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct DrillPage {
    pub question: DrillQuestion,
    /// With none, they are the visitor's own.
    asked: Option<Rules>,
    table: Table,
    /// There is none if the learner asked to be shown.
    answer: Option<House>,
    progress: Saved<DrillProgress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillAction {
    ShowMe,
    Skip,
    WatchAgain,
    Next,
}

impl OwnAction for DrillAction {}

impl DrillPage {
    pub fn open(asked: Option<Rules>, cx: &mut Context) -> DrillPage {
        let progress = Saved::<DrillProgress>::open(&mut cx.saves);
        let rules = asked.unwrap_or(cx.visit.usual_setup().rules);
        let question = DrillQuestion::find(rules, progress.under(rules).length, cx.draw());
        let game = Game::new(rules, question.position);
        let table = Table::new(game, Players::against(Seat::Script));
        DrillPage { question, asked, table, answer: None, progress }
    }

    pub fn apply(&mut self, action: DrillAction, cx: &mut Context) {
        match action {
            DrillAction::ShowMe if self.is_asking() => self.sow(cx),
            DrillAction::ShowMe => {}
            DrillAction::Skip => self.play(TableAction::Skip, cx),
            DrillAction::WatchAgain => self.play(TableAction::WatchAgain, cx),
            DrillAction::Next => *self = DrillPage::open(self.asked, cx),
        }
    }

    /// Any house can be the answer, so all are ringed.
    pub fn scene(&self) -> Scene {
        let mut scene = self.table.scene();
        if self.is_asking() {
            (scene.playable, scene.lit) = (House::ALL.to_vec(), vec![self.question.house]);
        } else if self.table.playback().is_none() {
            (scene.turn, scene.lit) = (None, vec![self.question.sown.last]);
        }
        scene
    }

    pub fn advice(&self) -> Advice<DrillAction> {
        if let Some(playback) = self.table.playback() {
            let advice = Advice::new(playback.count(), self.table.caption());
            return advice.offer(msg!("skip"), DrillAction::Skip);
        }
        let DrillQuestion { house, sown, .. } = self.question;
        let named = |house: House| self.table.players().house(house);
        let said = |headline: Message, text: Message| Advice {
            remarks: vec![self.standing()],
            ..Advice::new(headline, Some(Caption::new(text, &[])))
        };
        if self.is_asking() {
            let advice = said(msg!("drill-ask"), msg!("drill-ask.text", house = named(house)));
            return advice.offer(msg!("show-me"), DrillAction::ShowMe);
        }
        let (headline, text) = match self.answer {
            Some(chosen) if chosen == sown.last => (msg!("lesson-yes"), msg!("drill-fell")),
            Some(chosen) => (msg!("lesson-not-quite"), msg!("drill-wrong", chosen = named(chosen))),
            None => (msg!("drill-shown"), msg!("drill-fell")),
        };
        said(headline, text.with("last", named(sown.last)).with("laps", sown.laps))
            .urge(msg!("next"), DrillAction::Next)
            .offer(msg!("lesson-watch-again"), DrillAction::WatchAgain)
    }

    fn standing(&self) -> Message {
        let rules = self.question.rules;
        let standing = self.progress.under(rules);
        let has_moved_on = u16::from(standing.length) != self.question.length();
        let words = match (rules.relays(), has_moved_on) {
            (true, true) => msg!("drill-next-length"),
            (false, true) => msg!("handful-next"),
            _ if standing.is_complete() => return standing.summary(rules),
            (true, false) => msg!("drill-run"),
            (false, false) => msg!("handful-run"),
        };
        standing
            .fill_in(words)
            .with("right", standing.right_in_a_row())
            .with("needed", DrillStanding::RIGHT_TO_RISE)
    }

    fn is_asking(&self) -> bool {
        self.table.game().moves().is_empty()
    }

    fn judge(&mut self, chosen: House, cx: &mut Context) {
        let (rules, right) = (self.question.rules, chosen == self.question.sown.last);
        // Another tab may have moved on to another length.
        if u16::from(self.progress.under(rules).length) == self.question.length() {
            self.progress.change(&mut cx.saves, |progress| progress.note(rules, right));
        }
        self.answer = Some(chosen);
        self.sow(cx);
    }

    fn sow(&mut self, cx: &Context) {
        self.table.play(self.question.house, cx.clock());
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        match action {
            TableAction::Tap(chosen) if self.is_asking() => self.judge(chosen, cx),
            // As in the lessons, a letter has no case, so it is read in the answer's row.
            TableAction::Key(column) if self.is_asking() => {
                if let Some(chosen) = self.question.sown.last.owner().houses().nth(column) {
                    self.judge(chosen, cx);
                }
            }
            // Even one lap's preview would give the answer away.
            TableAction::Point(_) => {}
            _ => self.table.apply(action, cx.clock()),
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        let offered = self.advice().offers.first().map(|offer| offer.action);
        let action = if click == Click::Next { offered } else { Some(DrillAction::WatchAgain) };
        action.into_iter().for_each(|action| self.apply(action, cx));
    }
}

impl Page for DrillPage {
    fn route(&self) -> Route {
        Route::Drill(self.asked)
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        MenuItem::ending(vec![
            MenuItem::progress(),
            MenuItem::dialog(Dialog::HowToPlay(self.question.rules)),
        ])
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => _ = self.progress.catch_up(&mut cx.saves),
            Event::Covered => self.table.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
