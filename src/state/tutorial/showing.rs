//! What the tutorial says and draws now.

use super::step::house;
use super::{Answer, HIDDEN_SEED, Task, Tutorial, View, words};
use crate::rules::{House, Side};
use crate::state::prose;
use crate::state::table::Scene;

/// A heading and a text, both in [prose].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub heading: String,
    pub text: String,
}

impl Tutorial {
    /// The words for when no seeds are moving.
    pub fn words(&self) -> Words {
        let step = self.step();
        let (mut heading, mut text) = (step.heading.to_owned(), step.text.to_owned());
        match (self.answer, step.task) {
            (Some(Answer::Right), _)
                if !matches!(self.steps[self.index - 1].1.task, Task::Sow(_)) =>
            {
                heading.insert_str(0, "Yes! ");
            }
            (Some(Answer::Guessed(HIDDEN_SEED)), _) => heading = "A right guess!".into(),
            (Some(Answer::Guessed(_)), _) => heading = "It was in the other hand".into(),
            (Some(Answer::Wrong(_)), Task::Sow(letter)) => text = words::remind(letter),
            (Some(Answer::Wrong(chosen)), task) => {
                heading = "Not quite".into();
                text = words::explain(task, &self.game_at(self.index).position(), chosen);
            }
            _ => {}
        }
        if let Some(table) = self.game() {
            let tip = table.awaits_choice().then(|| words::tip(&table.game().position()));
            match table.verdict() {
                Some(verdict) => {
                    let [yours, theirs] = verdict.scores.map(|score| score.total);
                    heading = format!(
                        "{}, {} to {}",
                        verdict.headline,
                        yours.max(theirs),
                        yours.min(theirs)
                    );
                    text = verdict.reason;
                }
                None if table.game().moves().is_empty() => {
                    text = format!("{text} {}", tip.unwrap_or_default());
                }
                None => (heading, text) = (table.headline(), tip.unwrap_or_default()),
            }
        }
        Words { heading, text }
    }

    /// The table's scene, with the houses that the words name lit and only the answers ringed.
    pub fn scene(&self) -> Scene {
        let (step, table) = (self.step(), self.table());
        let mut scene = table.scene();
        if table.playback().is_none() && !table.caption().refusal {
            let Words { heading, text } = self.words();
            scene.lit = match step.view {
                View::Row => Side::South.houses().collect(),
                _ => prose::houses(&(heading + &text)),
            };
        }
        if self.game().is_none() && table.playback().is_none() {
            scene.playable = match step.task {
                _ if self.went_wrong() => Vec::new(),
                Task::Read => Vec::new(),
                Task::Sow(letter) => vec![house(letter)],
                Task::Landing(_) => House::ALL.to_vec(),
                Task::Capture | Task::Guard => scene.playable,
            };
            scene.turn = scene.turn.filter(|_| !scene.playable.is_empty());
        }
        scene
    }
}
