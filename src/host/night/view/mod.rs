//! The screens and dialogs of a games night.

mod boards;
mod dialogs;
mod ending;
mod knockout;
mod name_size;
mod names;
mod people;
mod results;
mod season;
mod setup;
mod shop;
mod sidebar;
mod standings;
mod welcome;

use ayo_night::{Deed, Night, NightEvent, NightPhase, SCREEN, Wall};
use yew::prelude::*;

use self::boards::BoardCards;
use super::{NightAction, NightDialog, NightPage};
use crate::common::board::Board;
use crate::common::controls::{Button, item_button, menu_button, night_invitation};
use crate::common::links::{NightScreen, Route};
use crate::common::night::view::undo_button;
use crate::common::night::{ShownNight, WallWords, night_heading, round_title};
use crate::common::page::{Command, MenuItem, Page, Screen, Ui};
use crate::common::panels::{Commentary, outcome};
use crate::common::table::{Playback, Table, TableAction, Verdict};
use crate::common::words::{say, say_all};
use crate::host::hosting::Hosting;
use crate::msg;

/// Past this many people, the wall gives less room to each.
const CROWD: usize = 16;

pub fn view(page: &NightPage, ui: Ui) -> Screen {
    let main = match (page.night.state.phase(), page.view) {
        (NightPhase::NotStarted, _) | (_, NightScreen::Welcome) => welcome::welcome(page, ui),
        (NightPhase::Ended, _) => ending::ending(page, ui),
        _ => wall(page, ui),
    };
    Screen { main, dialog: page.dialog().and_then(|open| dialogs::dialog(open, page, ui)) }
}

fn wall(page: &NightPage, ui: Ui) -> Html {
    let (night, in_knockout) = (&page.night, page.night.state.is_in_knockout());
    let finalists = night.state.final_tie().and_then(|tie| tie.due());
    let is_the_final = page.table().is_some() && finalists.is_some();
    html! {
        <main class={classes!("screen", "night", page.table().map(|_| "playing"), in_knockout.then_some("knockout"))}>
            <header>
                {shop::logo(&page.season.shop)}
                <h1>{say(&if is_the_final { round_title(1) } else { night_heading(&night.title) })}</h1>
                <div class="tools">{tools(page, ui)}{menu_button(ui)}</div>
            </header>
            {page.table().map(|table| screen_game(page, table, ui))}
            if !in_knockout {
                {room(night, ui)}
            } else if page.table().is_none() {
                {knockout::bracket(night, ui)}
            }
            {news(night, ui)}
        </main>
    }
}

fn tools(page: &NightPage, ui: Ui) -> Html {
    let (night, state, is_playing) = (&page.night, &page.night.state, page.table().is_some());
    let tool = |label, action: NightAction| html! { <Button class="quiet" {label} onclick={ui.send(action)} /> };
    let open = |label, dialog| tool(label, NightAction::Open(dialog));
    let reminder = if night.reminder { msg!("night-hide-rules") } else { msg!("night-show-rules") };
    html! {
        <>
            if is_playing {
                <Button class="quiet" label={msg!("night-all-boards")} onclick={ui.send(Command::Open(Route::Night(NightScreen::Boards)))} />
            } else {
                {open(msg!("set-up"), NightDialog::Setup)}
            }
            if !state.is_in_knockout() {
                {open(msg!("night-add"), NightDialog::Names)}
            }
            {open(msg!("standings"), NightDialog::Standings)}
            if !state.is_in_knockout() {
                {tool(reminder, NightAction::ShowReminder(!night.reminder))}
            } else if !is_playing && state.can_resume() {
                {tool(msg!("knockout-cancel"), NightAction::Record(NightEvent::Resume))}
            } else if !is_playing && state.knockout_winner().is_none() {
                {ending::end_button("quiet", state, ui)}
            }
            if !is_playing && state.phase() == NightPhase::WinnerStaysOn {
                {tool(msg!("last-games"), NightAction::Record(NightEvent::LastGames))}
            }
        </>
    }
}

fn room(night: &Night, ui: Ui) -> Html {
    let (state, corner) = (&night.state, phones_corner(ui));
    html! {
        <div class={classes!("room", (state.attendance() > CROWD).then_some("crowded"))}>
            <BoardCards state={state.clone()} reports={Hosting::shown(ui.cx).map(ShownNight::reports).unwrap_or_default()} act={ui.act} />
            <div class={classes!("sidebar", night.reminder.then_some("with-rules"), corner.as_ref().map(|_| "with-phones"))}>
                if state.phase() == NightPhase::LastGames {
                    {ending::last_games(state, ui)}
                } else {
                    <sidebar::NextUp state={state.clone()} />
                }
                if night.reminder {
                    {sidebar::rules_reminder(night.rules)}
                } else {
                    <sidebar::Leaders state={state.clone()} />
                }
                {corner}
            </div>
        </div>
    }
}

fn screen_game(page: &NightPage, table: &Table, ui: Ui) -> Html {
    let undo = html! { <Button class="quiet" label={msg!("night-undo-move")} enabled={table.can_undo()} onclick={ui.send(TableAction::Undo)} /> };
    let counting = table.playback().filter(|_| ui.cx.visit.options.projector);
    let headline = counting.map_or_else(|| table.headline(), Playback::count);
    html! {
        <div class="screen-game">
            <Board scene={table.scene()} act={ui.play} />
            if let Some((verdict, result)) = table.verdict().zip(page.screen_result()) {
                // At a night, it takes a run of wins to make an ọ̀ta.
                {outcome(&Verdict { greeting: None, ..verdict }, html! { <><Button class="primary" label={msg!("night-enter-result")} onclick={ui.send(result)} />{undo}</> })}
            } else {
                <Commentary {headline} caption={table.caption()}>
                    if table.playback().is_some() {
                        <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
                    } else {
                        {undo}
                    }
                </Commentary>
            }
        </div>
    }
}

/// What has just happened, who should sit down, and the way to take a result back.
fn news(night: &Night, ui: Ui) -> Html {
    let state = &night.state;
    let begun = night.screen_game().filter(|it| !it.game.moves().is_empty()).map(|_| SCREEN);
    let name = |person| state.name(person).to_owned();
    let champion = state.knockout_winner().map(|it| msg!("news-champion", name = name(it)));
    let crowned =
        champion.or(state.newly_crowned().map(|it| msg!("news-crowned", name = name(it))));
    html! {
        <footer class={classes!("news", crowned.as_ref().map(|_| "crowning"))}>
            <p role="status">
                if let Some(crowned) = &crowned {
                    <b class="crowned">{say(crowned)}</b>
                }
                <span class={if crowned.is_some() { "spoken" } else { "headline" }}>{state.headline().as_ref().map(say)}</span>
                <b class="call">{say_all(&state.calls(begun))}</b>
            </p>
            {undo(state, ui)}
        </footer>
    }
}

fn undoable(ui: Ui) -> Option<Deed> {
    Some(ui.cx.listener::<Hosting>()?.undoable()?.deed)
}

fn undo(wall: &Wall, ui: Ui) -> Html {
    undo_button(undoable(ui), wall, ui.send(NightAction::Undo))
}

/// For a screen that has no place kept for it.
fn undo_if_any(wall: &Wall, ui: Ui) -> Option<Html> {
    undoable(ui).map(|_| undo(wall, ui))
}

/// For latecomers, beside the queue.
fn phones_corner(ui: Ui) -> Option<Html> {
    let phones = MenuItem::phones(ui.cx)?;
    Some(
        html! { <div class="phones-corner">{night_invitation(ui)}{item_button("plain", phones, ui)}</div> },
    )
}
