//! Entering a result, and correcting an older one.

use yew::prelude::*;

use super::{group, once, open, show, tag};
use crate::components::button;
use crate::rules::Side;
use crate::state::app::Action;
use crate::state::night::{
    Evening, Event, Night, NightAction, Pair, Panel, SCREEN, View, Winner, board_title,
};
use crate::state::settings::Named;

pub fn entry(night: &Night, board: usize, act: &Callback<Action>) -> Html {
    let evening = &night.evening;
    let Some(pair) = evening.pair(board) else { return Html::default() };
    let absent = pair.map(|person| {
        button(
            "link",
            format!("{} skips or leaves", evening.name(person)),
            open(act, Panel::Person(person)),
        )
    });
    group(
        "div",
        "",
        [
            if board == SCREEN {
                screen_game(night, pair, act)
            } else {
                tag("h3", "", board_title(board))
            },
            winners(evening, pair, &|winner| {
                once(act, NightAction::Finish { board, pair, winner })
            }),
            group("div", "items absences", absent),
        ],
    )
}

pub fn correction(evening: &Evening, game: usize, act: &Callback<Action>) -> Html {
    let Some(played) = evening.games().get(game) else { return Html::default() };
    let correct =
        |winner: Winner| once(act, NightAction::Confirm(vec![Event::Correct { game, winner }]));
    group(
        "div",
        "",
        [
            tag("h3", "", format!("Game {}: {}", game + 1, evening.summary(played))),
            winners(evening, played.pair, &correct),
            tag(
                "p",
                "aside",
                "This changes the standings. The seats and the queue stay as they are.",
            ),
        ],
    )
}

fn winners(evening: &Evening, pair: Pair, choose: &dyn Fn(Winner) -> Callback<MouseEvent>) -> Html {
    let choice = |&winner: &Winner| match winner.order(pair) {
        Some([person, _]) => {
            button("primary", format!("{} won", evening.name(person)), choose(winner))
        }
        None => button("plain", "A draw", choose(winner)),
    };
    group("div", "items winners", Winner::CHOICES.iter().map(choice))
}

fn screen_game(night: &Night, pair: Pair, act: &Callback<Action>) -> Html {
    let start = |seat: usize| {
        let label = format!("{} starts", night.evening.name(pair[seat]));
        button("primary", label, once(act, NightAction::PlayOnScreen { starter: Side::BOTH[seat] }))
    };
    let (prompt, buttons) = match night.is_playing() {
        true => (
            "Their game is on the screen.",
            vec![button("primary", "Show the game", show(act, View::Game))],
        ),
        false => (
            "One hides a seed and the other guesses the hand. A right guess starts.",
            vec![start(0), start(1)],
        ),
    };
    group(
        "div",
        "screen-start",
        [
            tag("p", "", prompt),
            group("div", "items winners", buttons),
            tag("p", "aside", "Or enter the result yourself:"),
        ],
    )
}
