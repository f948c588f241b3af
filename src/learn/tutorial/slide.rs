//! What the tutorial says and draws now.

use super::course::{Course, HIDDEN_SEED, LearnersAnswer};
use super::tip::tip;
use crate::common::course::{Exhibit, Task, house, named, why_wrong};
use crate::common::table::{Scene, Table, Verdict};
use crate::common::text::{Catalog, Message};
use crate::learn::lesson::Slide;
use crate::msg;
use crate::rules::{House, Side};

impl Course {
    /// The words for when no seeds are moving.
    pub fn slide(&self) -> Slide {
        let step = self.step();
        let (mut heading, mut text) = (vec![step.heading.clone()], vec![step.text.clone()]);
        match (self.answer, step.task) {
            (Some(LearnersAnswer::Right), _)
                if !matches!(self.syllabus.steps[self.index - 1].1.task, Task::Sow(_)) =>
            {
                heading.insert(0, msg!("lesson-yes"));
            }
            (Some(LearnersAnswer::Guessed(HIDDEN_SEED)), _) => heading = vec![msg!("guess-right")],
            (Some(LearnersAnswer::Guessed(_)), _) => heading = vec![msg!("lesson-other-hand")],
            (Some(LearnersAnswer::Wrong(_)), Task::Sow(letter)) => {
                text = vec![msg!("wrong-house", house = named(house(letter)))];
            }
            (Some(LearnersAnswer::Wrong(chosen)), task) => {
                heading = vec![msg!("lesson-not-quite")];
                let asked = self.syllabus.game_at(self.index);
                text = Vec::from_iter(why_wrong(task, &asked, chosen));
            }
            _ => {}
        }
        let slide = Slide { heading, text };
        self.game().map_or(slide.clone(), |table| slide.during(table))
    }

    /// The table's scene, with the houses that the words name lit and only the answers ringed.
    pub fn scene(&self, catalog: &Catalog) -> Scene {
        let (step, table) = (self.step(), self.table());
        let mut scene = table.scene();
        if table.playback().is_none() && table.refusal().is_none() {
            let Slide { heading, text } = self.slide();
            let named = |sentence: &Message| Vec::from_iter(catalog.word(sentence).houses());
            scene.lit = match step.exhibit {
                Exhibit::Row => Side::South.houses().collect(),
                _ => heading.iter().chain(&text).flat_map(named).collect(),
            };
        }
        if self.game().is_none() && table.playback().is_none() {
            scene.playable = match step.task {
                _ if self.went_wrong() => Vec::new(),
                Task::Read => Vec::new(),
                Task::Sow(letter) => vec![house(letter)],
                Task::Landing(_) => House::ALL.to_vec(),
                Task::Capture | Task::Guard => scene.playable,
                // To ring only the playable house would give the answer away.
                Task::Feed => {
                    let position = table.game().position();
                    Side::South.houses().filter(|&house| position.seeds(house) > 0).collect()
                }
            };
            scene.turn = scene.turn.filter(|_| !scene.playable.is_empty());
        }
        scene
    }
}

impl Slide {
    /// Once the first game is under way, its turn and its tips take the place of the step's words.
    fn during(mut self, table: &Table) -> Slide {
        let tip = table.awaits_choice().then(|| tip(table.game())).flatten();
        if let Some(verdict) = table.verdict() {
            let heading = Vec::from_iter(Verdict::in_brief(table.game(), table.players()));
            return Slide { heading, text: verdict.reasons };
        }
        if !table.game().moves().is_empty() {
            self = Slide { heading: vec![table.headline()], text: Vec::new() };
        }
        match table.relay_caption() {
            Some(caption) => self.text = vec![caption.text],
            None => self.text.extend(tip),
        }
        if table.teaches_preview() && table.awaits_choice() && table.game().moves().len() > 1 {
            self.text.push(msg!("remark-preview"));
        }
        self
    }
}
