//! Each board with its pair. Choosing one is the first of the two taps that enter a result.

use yew::prelude::*;

use super::{EveningProps, group, open, tag};
use crate::state::night::{Evening, Id, Panel, SCREEN, board_title};
use crate::state::words::count;

#[component]
pub fn BoardCards(EveningProps { evening, act }: &EveningProps) -> Html {
    let latest = evening.games().last().map(|game| game.board);
    let card = |board: usize| {
        let pair = evening.pair(board);
        let seats = match pair {
            Some([first, second]) => group(
                "span",
                "pair",
                [seat(evening, first), tag("span", "spoken", " against "), seat(evening, second)],
            ),
            None => tag("span", "pair aside", "Free"),
        };
        let title = match board {
            SCREEN => tag("b", "number", tag("span", "spoken", board_title(board))),
            _ => group("b", "number", [tag("span", "spoken", "Board "), board.into()]),
        };
        html! {
            <button
                type="button"
                class={if latest == Some(board) { "card latest" } else { "card" }}
                data-board={board.to_string()}
                disabled={pair.is_none()}
                onclick={open(act, Panel::Result(board))}
            >
                {title}{" "}{seats}
            </button>
        }
    };
    let class = match evening.boards().total() {
        ..=3 => "cards",
        4..=8 => "cards two",
        _ => "cards three",
    };
    group("div", class, evening.boards().numbers().map(card))
}

/// A name, set smaller the longer it is, and a seed for each win of a streak.
fn seat(evening: &Evening, person: Id) -> Html {
    let (name, streak) = (evening.name(person), evening.people()[person].record.streak);
    let class = match name.chars().count() {
        ..=8 => "name",
        9..=14 => "name long",
        _ => "name longer",
    };
    let seeds = (0..streak).map(|_| tag("span", "win", ""));
    let spoken = (streak > 0)
        .then(|| tag("span", "spoken", format!(" ({} in a row)", count(streak, "win"))));
    group("span", "seat", [tag("span", class, name)].into_iter().chain(seeds).chain(spoken))
}
