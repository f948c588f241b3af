//! The knockout: choosing its size, and its bracket on the wall.

use ayo_night::{Id, KNOCKOUT_SIZES, Night, NightEvent, NightState, Tie};
use yew::prelude::*;

use super::boards::card;
use super::ending::end_button;
use super::name_size::name_sizes;
use crate::common::controls::Button;
use crate::common::night::{ShownNight, round_title};
use crate::common::page::Ui;
use crate::common::words::{say, say_all, verbatim};
use crate::host::hosting::Hosting;
use crate::host::night::NightAction;
use crate::msg;

pub fn sizes(state: &NightState, ui: Ui) -> Html {
    let size = |size: usize| {
        let seeds = state.qualifiers(size)?;
        let start = ui.send(NightAction::Confirm(NightEvent::Knockout(size)));
        Some(html! {
            <li>
                <Button class="primary" label={msg!("knockout-top", people = size)} onclick={start} />
                <ol class="qualifiers">
                    for person in seeds {
                        <li>{verbatim(state.name(person))}</li>
                    }
                </ol>
            </li>
        })
    };
    let playing = state.occupied().count();
    html! {
        <div>
            <p>{say_all(&[msg!("knockout.about"), msg!("knockout.level")])}</p>
            if playing > 0 {
                <p class="refusal">{say!("night-games-dropped", games = playing)}</p>
            }
            <ul class="knockout-sizes">{for KNOCKOUT_SIZES.into_iter().filter_map(size)}</ul>
        </div>
    }
}

pub fn bracket(night: &Night, ui: Ui) -> Html {
    let state = &night.state;
    let rounds = state.bracket();
    html! {
        <div class="bracket" ~style={format!("--rounds:{}", rounds.len())}>
            for round in rounds {
                <section class="round">
                    <h2>{say(&round_title(round.len()))}</h2>
                    <ol>
                        for tie in round {
                            <li>{tie_card(state, tie, ui)}</li>
                        }
                    </ol>
                    if round.len() == 1 {
                        <div class="actions">{after_the_final(night, ui)}</div>
                    }
                </section>
            }
        </div>
    }
}

fn tie_card(state: &NightState, tie: &Tie, ui: Ui) -> Html {
    if let Some(board) = tie.due().and_then(|[first, _]| state.board_of(first)) {
        return card(
            state,
            board,
            &Hosting::shown(ui.cx).map(ShownNight::reports).unwrap_or_default(),
            ui.act,
        );
    }
    let player = |person: Option<Id>| match person {
        Some(person) => html! {
            <span class={classes!("seat", (tie.loser() == Some(person)).then_some("out"))}>
                <span class="name">{verbatim(state.name(person))}</span>
                if tie.winner == Some(person) {
                    <span class="win" />
                    <span class="spoken">{say!("knockout-won")}</span>
                }
            </span>
        },
        None => html! { <span class="seat unknown">{say!("knockout-unknown")}</span> },
    };
    let sizes = name_sizes(state, tie.players.into_iter().flatten());
    html! {
        <div class={classes!("card", "tie", tie.winner.is_none().then_some("waiting"))} ~style={sizes}>
            <span class="pair">{for tie.players.map(player)}</span>
        </div>
    }
}

/// The way on once it is won. Until its first move, it can change between a board and the screen.
fn after_the_final(night: &Night, ui: Ui) -> Html {
    let (state, on_screen) = (&night.state, night.state.is_final_on_screen());
    let label = if on_screen { msg!("final-at-board") } else { msg!("final-on-screen") };
    html! {
        if state.knockout_winner().is_some() {
            {end_button("primary", state, ui)}
        } else if state.boards().wooden > 0 && !night.is_playing() {
            <Button {label} onclick={ui.send(NightAction::Record(NightEvent::FinalOnScreen(!on_screen)))} />
        }
    }
}
