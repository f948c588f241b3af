//! Entering a result, and correcting an older one.

use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::room::{reports, watch_button};
use crate::components::ui::Ui;
use crate::components::words::say;
use crate::msg;
use crate::rules::Side;
use crate::state::links::{NightScreen, Route};
use crate::state::named::Named;
use crate::state::night::{NightState, Night, NightEvent, Pair, SCREEN, Winner, board_title};
use crate::state::page::Command;
use crate::state::pages::night::{NightAction, NightDialog};

pub fn entry(night: &Night, board: usize, ui: Ui) -> Html {
    let state = &night.state;
    let Some((pair, sitting)) = state.pair(board).zip(state.sitting(board)) else {
        return Html::default();
    };
    html! {
        <div>
            if board == SCREEN {
                {screen_game(night, pair, ui)}
            } else {
                <h3>{say(&board_title(board))}</h3>
            }
            {reports(board, ui)}
            {winners(state, pair, |winner| NightAction::Finish { board, sitting, winner }, ui)}
            <div class="items absences">
                {watch_button(board, ui)}
                for person in pair {
                    <Button
                        class="link"
                        label={msg!("night-absent", name = state.name(person).to_owned())}
                        onclick={ui.send(NightAction::Open(NightDialog::Person(person)))}
                    />
                }
            </div>
        </div>
    }
}

pub fn correction(state: &NightState, game: usize, ui: Ui) -> Html {
    let Some(played) = state.games().get(game) else { return Html::default() };
    html! {
        <div>
            <h3>{say(&state.about(msg!("night-game", number = game + 1), played))}</h3>
            {winners(state, played.pair, |winner| NightAction::Confirm(NightEvent::Correct { game, winner }), ui)}
            <p class="aside">{say!("correction.help")}</p>
        </div>
    }
}

fn winners(state: &NightState, pair: Pair, choose: impl Fn(Winner) -> NightAction, ui: Ui) -> Html {
    let choice = |&winner: &Winner| {
        let (class, label) = match winner.order(pair) {
            Some([person, _]) => {
                ("primary", msg!("night-won", name = state.name(person).to_owned()))
            }
            None => ("plain", msg!("result-draw")),
        };
        html! { <Button {class} {label} onclick={ui.send(choose(winner))} /> }
    };
    html! { <div class="items winners">{for Winner::CHOICES.iter().map(choice)}</div> }
}

fn screen_game(night: &Night, pair: Pair, ui: Ui) -> Html {
    let start = |starter: Side| {
        let label =
            msg!("night-starts", name = night.state.name(pair[starter.index()]).to_owned());
        html! { <Button class="primary" {label} onclick={ui.send(NightAction::PlayOnScreen { starter })} /> }
    };
    html! {
        <div class="screen-start">
            if night.is_playing() {
                <p>{say!("night-match-on")}</p>
                <div class="items winners">
                    <Button class="primary" label={msg!("night-show-match")} onclick={ui.send(Command::Open(Route::Night(NightScreen::Match)))} />
                </div>
            } else {
                <p>{say!("night-who-starts")}</p>
                <div class="items winners">{for Side::BOTH.map(start)}</div>
            }
            <p class="aside">{say!("night-or-enter")}</p>
        </div>
    }
}
