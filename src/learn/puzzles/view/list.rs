//! Every puzzle, by grade, with those that are solved marked.

use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::controls::choices::rule_sets;
use crate::common::page::Ui;
use crate::common::text::titles::grade_title;
use crate::common::words::{say, verbatim};
use crate::engine::puzzles::Grade;
use crate::learn::puzzles::{PuzzlesAction, PuzzlesPage};
use crate::msg;

pub fn list(page: &PuzzlesPage, ui: Ui) -> Html {
    let current = page.attempt.as_ref().map(|attempt| attempt.index);
    let open = |index: usize| ui.send(PuzzlesAction::Open(index));
    let entry = |&(index, solved): &(usize, bool)| {
        html! {
            <button
                type="button"
                class={if solved { "primary" } else { "plain" }}
                aria-current={(current == Some(index)).then_some("true")}
                onclick={open(index)}
            >
                {if solved { say!("puzzles-entry-solved", number = index + 1) } else { verbatim(index + 1) }}
            </button>
        }
    };
    let section = |grade: Grade| {
        let indices = (0..page.all.len()).filter(|&index| page.all[index].grade == grade);
        let entries: Vec<_> = indices.map(|index| (index, page.is_solved(index, ui.cx))).collect();
        let solved = entries.iter().filter(|entry| entry.1).count();
        html! {
            <details>
                <summary>
                    {say(&grade_title(grade))}{verbatim(" ")}
                    <span>{say!("puzzles-progress", solved = solved, all = entries.len())}</span>
                </summary>
                <div>{for entries.iter().map(entry)}</div>
            </details>
        }
    };
    html! {
        <div class="puzzles">
            {rule_sets(page.rules, ui.on(PuzzlesAction::SetRules))}
            <div class="items">
                <Button label={msg!("puzzles-daily")} onclick={ui.send(PuzzlesAction::OpenDaily)} />
                <Button label={msg!("puzzles-suited")} onclick={ui.send(PuzzlesAction::OpenNext)} />
            </div>
            <div>{for Grade::ALL.map(section)}</div>
        </div>
    }
}
