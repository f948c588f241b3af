//! Each board with its pair. Choosing one is the first of the two taps that enter a result.

use std::rc::Rc;

use ayo_night::{Id, NightState, SCREEN, is_on_phones};
use yew::prelude::*;

use super::name_size::name_sizes;
use crate::common::night::board_title;
use crate::common::page::{Command, send};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::host::night::{NightAction, NightDialog};
use crate::msg;

/// Past this, a card has room only for the end of its board.
const MOST_DRAWN: usize = 4;

#[derive(PartialEq, Properties)]
pub struct BoardCardsProps {
    pub state: Rc<NightState>,
    pub reports: Vec<(usize, Message)>,
    pub act: Callback<Command>,
}

#[component]
pub fn BoardCards(BoardCardsProps { state, reports, act }: &BoardCardsProps) -> Html {
    let on_phones = state.occupied().map(|(board, _)| board).filter(|&it| is_on_phones(it));
    let boards: Vec<usize> = state.boards().numbers().chain(on_phones).collect();
    let count = boards.len();
    let across = match count {
        ..=2 => 1,
        3..=12 => 2,
        _ => 3,
    };
    let grid = format!("--across:{across}");
    let cards = boards.into_iter().map(|board| card(state, board, reports, act));
    html! { <div class={classes!("cards", (count <= MOST_DRAWN).then_some("roomy"))} ~style={grid}>{for cards}</div> }
}

pub fn card(
    state: &NightState,
    board: usize,
    reports: &[(usize, Message)],
    act: &Callback<Command>,
) -> Html {
    let pair = state.pair(board);
    let called = state.called().into_iter().find(|(to, _)| *to == board).map(|it| it.1);
    let is_latest = called.is_some() || state.headline_board() == Some(board);
    let said = Vec::from_iter(reports.iter().filter(|it| it.0 == board).map(|it| it.1.clone()));
    // Two reports that agreed would have been counted.
    let reported =
        if said.len() > 1 { Some(msg!("report-disputed")) } else { said.into_iter().next() };
    let seat = |person: Id| seat(state, person, called.iter().flatten().any(|&it| it == person));
    html! {
        <button
            type="button"
            class={classes!("card", is_latest.then_some("latest"), is_on_phones(board).then_some("on-phones"))}
            ~style={name_sizes(state, pair.into_iter().flatten())}
            data-board={board.to_string()}
            aria-disabled={pair.is_none().then_some("true")}
            onclick={pair.map(|_| send(act, NightAction::Open(NightDialog::Result(board))))}
        >
            <span class="spoken">{say(&board_title(board))}</span>
            <b class="number" aria-hidden="true">
                {(board != SCREEN && !is_on_phones(board)).then(|| verbatim(board))}
            </b>
            if let Some([first, second]) = pair {
                <span class="pair">{seat(first)}<span class="carving"><span class="spoken">{say!("night-against")}</span></span>{seat(second)}</span>
            } else {
                <span class="pair aside">{say!("night-free")}</span>
            }
            if let Some(reported) = reported {
                <span class="tag reported">{say(&reported)}</span>
            } else if state.is_for_beginners(board) {
                <span class="tag">{say!("night-beginners")}</span>
            }
        </button>
    }
}

/// A name, and a seed for each win of a streak.
fn seat(state: &NightState, person: Id, is_called: bool) -> Html {
    let name = state.name(person);
    let streak = if state.is_in_knockout() { 0 } else { state.people()[person].record.streak };
    html! {
        <span class={classes!("seat", is_called.then_some("called"))}>
            <span class="name">{verbatim(name)}</span>
            {for (0..streak).map(|_| html! { <span class="win" /> })}
            if streak > 0 {
                <span class="spoken">{say!("night-streak", wins = streak)}</span>
            }
        </span>
    }
}
