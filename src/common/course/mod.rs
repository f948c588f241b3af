//! What the tutorial teaches: a course of lessons for each rule set. The real rules play every
//! step, and `tests/native/lessons.rs` checks its words.

mod ayo;
mod ideas;
mod jerin;
mod mistake;
mod oware;
mod skip_and_feed;
mod step;
mod syllabus;

pub use ideas::{idea_advice, idea_title};
pub use mistake::why_wrong;
pub use step::{Exhibit, LessonStep, Question, Task, answer_label, best_capture, house, named};
pub use syllabus::{Syllabus, lesson_title, opening};
