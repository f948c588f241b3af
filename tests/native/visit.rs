//! The app, with this module standing in for the browser: its clock, its timer and its worker.

use ayo::engine::coach::{Query, answer_by_estimate};
use ayo::engine::{Choice, Engine, Level, quick_move};
use ayo::rules::House;
use ayo::state::app::{Action, App};
use ayo::state::coach::{CoachAction, Panel};
use ayo::state::table::{Reply, Table, TableAction};

use crate::support::research;

pub struct Visit {
    pub app: App,
    pub now: f64,
    /// Without one, the coach only estimates.
    pub worker: Option<Engine>,
}

impl Visit {
    pub fn to(query: &str) -> Visit {
        let mut visit =
            Visit { app: crate::app::open(query), now: 0.0, worker: Some(Engine::default()) };
        visit.wait();
        visit
    }

    pub fn act(&mut self, action: Action) {
        self.now += 500.0;
        self.app.apply(action, self.now);
    }

    pub fn coach(&mut self, action: CoachAction) {
        self.act(Action::Coach(action));
        self.wait();
    }

    pub fn tap(&mut self, letter: char) {
        self.act(Action::Table(TableAction::Tap(House::from_letter(letter).unwrap())));
        self.wait();
    }

    pub fn press(&mut self, label: &str) {
        let offer = self.panel().offers.into_iter().find(|offer| offer.label == label);
        self.coach(offer.unwrap_or_else(|| panic!("no {label} in {:?}", self.panel())).action);
    }

    pub fn panel(&self) -> Panel {
        self.app.coach_panel().unwrap()
    }

    pub fn table(&self) -> &Table {
        self.app.shown_table().unwrap()
    }

    pub fn moves(&self) -> String {
        self.table().game().notation().to_string()
    }

    pub fn answer(&mut self, query: Query) -> Action {
        let answer = match &mut self.worker {
            Some(engine) => Some(research(engine, query.clone())),
            None => answer_by_estimate(&query),
        };
        Action::Coach(CoachAction::Heard { query, answer, unaided: self.worker.is_none() })
    }

    pub fn reply(&self) -> Option<Action> {
        let question = self.app.shown_table()?.question()?;
        let house = quick_move(&question.game, question.level.min(Level::Casual), 0)?;
        let choice = Choice { house, proved: None };
        Some(Action::Table(TableAction::Reply(Reply { question, choice, stand_in: None })))
    }

    /// Until nothing more happens by itself. As in the page, a timer rings once.
    pub fn wait(&mut self) {
        let (mut rung, mut asked) = (None, Vec::new());
        loop {
            let due = self.app.shown_table().and_then(Table::due).filter(|&due| rung != Some(due));
            let query =
                self.app.coach_queries().into_iter().flatten().find(|it| !asked.contains(it));
            let action = if let Some(reply) = self.reply() {
                reply
            } else if let Some(due) = due {
                (rung, self.now) = (Some(due), self.now.max(due));
                Action::Table(TableAction::Tick(due))
            } else if let Some(query) = query {
                asked.push(query.clone());
                self.answer(query)
            } else {
                return;
            };
            self.app.apply(action, self.now);
        }
    }
}
