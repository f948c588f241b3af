//! Every puzzle, by grade, with those that are solved marked.

use yew::prelude::*;

use crate::components::coach::coach_button;
use crate::components::{AppProps, send};
use crate::engine::puzzles::Grade;
use crate::state::app::Action;
use crate::state::coach::{CoachAction, grade_title};

pub fn puzzle_list(AppProps { app, act }: &AppProps) -> Html {
    let puzzles = &app.coach.puzzles;
    let current = puzzles.attempt.as_ref().map(|attempt| attempt.index);
    let entry = |&(index, solved): &(usize, bool)| {
        html! {
            <button
                type="button"
                class={if solved { "primary" } else { "plain" }}
                aria-current={(current == Some(index)).then_some("true")}
                onclick={send(act, Action::Coach(CoachAction::OpenPuzzle(index)))}
            >
                {format!("{}{}", index + 1, if solved { " solved" } else { "" })}
            </button>
        }
    };
    let section = |grade: Grade| {
        let indices = (0..puzzles.all.len()).filter(|&index| puzzles.all[index].grade == grade);
        let entries: Vec<_> = indices.map(|index| (index, puzzles.is_solved(index))).collect();
        let solved = entries.iter().filter(|entry| entry.1).count();
        html! {
            <details>
                <summary>{grade_title(grade)}{" "}<span>{format!("{solved} of {}", entries.len())}</span></summary>
                <div>{for entries.iter().map(entry)}</div>
            </details>
        }
    };
    html! {
        <div class="puzzles">
            <div class="items">
                {coach_button("plain", "Puzzle of the day", act, CoachAction::OpenPuzzle(puzzles.of_the_day()))}
                {coach_button("plain", "Easiest unsolved", act, CoachAction::OpenPuzzle(puzzles.unsolved_from(0)))}
            </div>
            <div>{for Grade::ALL.map(section)}</div>
        </div>
    }
}
