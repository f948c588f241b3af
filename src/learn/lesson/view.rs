//! The parts of a lesson's screen.

use yew::prelude::*;

use super::Slide;
use crate::common::controls::{Button, item_button, menu_button};
use crate::common::course::answer_label;
use crate::common::page::{Ballot, Command, Dialog, MenuItem, Ui};
use crate::common::panels::{for_this_screen, refusal};
use crate::common::table::Table;
use crate::common::text::Message;
use crate::common::words::{plain, prose, say, verbatim};
use crate::msg;

/// The lesson's number and title, and how many of the course's steps have been taken.
pub fn lesson_bar(
    number: usize,
    title: &Message,
    (step, steps): (usize, usize),
    open_list: Command,
    ui: Ui,
) -> Html {
    html! {
        <>
            <header class="bar">
                <h1><span>{verbatim(number)}</span>{verbatim(" ")}{say(title)}</h1>
                if ui.cx.visit.options.projector {
                    {item_button("quiet", MenuItem::dialog(Dialog::Keys), ui)}
                } else if !ui.cx.visit.is_embedded() {
                    <Button class="quiet roomy" label={msg!("projector")} onclick={ui.send(Command::SetProjector(true))} />
                }
                <Button class="quiet" label={msg!("lessons")} onclick={ui.send(open_list)} />
                {menu_button(ui)}
            </header>
            <progress aria-label={plain!("lesson-progress")} value={step.to_string()} max={steps.to_string()} />
        </>
    }
}

/// While seeds move, the count and the table's caption stand in for the step's words.
pub fn words(table: Option<&Table>, Slide { heading, text }: Slide) -> Html {
    let text = Vec::from_iter(text.iter().map(for_this_screen));
    let (playback, refused) = (table.and_then(Table::playback), table.and_then(Table::refusal));
    html! {
        <div class="words">
            <div aria-live="polite">
                if playback.is_none() {
                    <h2>{prose(&heading)}</h2>
                    if refused.is_none() {
                        <p>{prose(&text)}</p>
                    }
                }
            </div>
            if let Some(playback) = playback {
                <h2 class="count">{say(&playback.count())}</h2>
                <p class="caption">{table.and_then(Table::caption).map(|caption| say(caption.at_length()))}</p>
            } else if let Some(caption) = &refused {
                {refusal(caption)}
            }
        </div>
    }
}

/// Votes for houses are shown on the bowls, and any others here.
pub fn votes(ballot: &Ballot) -> Html {
    let tally = ballot.tally();
    html! {
        <p class="vote-count" role="status">
            if tally.is_empty() {
                {say(&ballot.progress())}
            }
            for (answer, votes) in tally {
                <span class="vote-tally"><b>{say(&answer_label(answer))}</b>{say!("vote-badge", votes = votes)}</span>
            }
        </p>
    }
}

/// One row of the list of lessons.
pub fn lesson_entry(
    title: &Message,
    is_current: bool,
    is_done: bool,
    open: Command,
    ui: Ui,
) -> Html {
    html! {
        <li>
            <button type="button" aria-current={is_current.then_some("step")} onclick={ui.send(open)}>
                <b>{say(title)}</b>
                <span>{is_done.then(|| say!("lesson-done"))}</span>
            </button>
        </li>
    }
}
