//! Entering a result, and correcting an older one.

use ayo_night::{Night, NightEvent, NightState, Pair, SCREEN, Winner};
use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::links::{NightScreen, Route};
use crate::common::night::view::{reports, watch_button};
use crate::common::night::{WallWords, board_title};
use crate::common::page::{Command, Ui};
use crate::common::words::say;
use crate::host::hosting::Hosting;
use crate::host::night::{NightAction, NightDialog};
use crate::msg;
use crate::rules::Side;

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
            {Hosting::shown(ui.cx).and_then(|it| reports(it, board))}
            {winners(state, pair, |winner| NightAction::Finish { board, sitting, winner }, ui)}
            <div class="items absences">
                {Hosting::shown(ui.cx).and_then(|it| watch_button(it, board, ui))}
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
            if game + 1 == state.games().len() && state.can_undo() {
                <Button class="link" label={msg!("correction.unplayed")} onclick={ui.send(NightAction::Confirm(NightEvent::Undo))} />
            }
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
    html! { <div class="items winners">{for Winner::ALL.iter().map(choice)}</div> }
}

fn screen_game(night: &Night, pair: Pair, ui: Ui) -> Html {
    let start = |starter: Side| {
        let label = msg!("night-starts", name = night.state.name(pair[starter.index()]).to_owned());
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
