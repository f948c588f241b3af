//! The last games, the end of the night, and what there is to send out afterwards.

use ayo_night::{Night, NightEvent, NightState};
use yew::prelude::*;

use super::sidebar::{Leaders, panel_title};
use crate::common::browser::language::day;
use crate::common::controls::{Button, CopyBox, menu_button};
use crate::common::night::view::{night_pictures, shop_card, story};
use crate::common::night::{ShownNight, newsletter, night_heading};
use crate::common::page::{Command, Ui};
use crate::common::words::{plain, say};
use crate::host::hosting::Hosting;
use crate::host::night::{NightAction, NightDialog, NightPage};
use crate::msg;

/// Takes the place of the queue, in which nobody waits any more.
pub fn last_games(state: &NightState, ui: Ui) -> Html {
    let playing = state.occupied().count();
    let class = if playing == 0 { "primary" } else { "plain" };
    html! {
        <section class="last-games">
            {panel_title(say!("last-games"), say!("last-games.playing", games = playing))}
            <p>{say!("last-games.next")}</p>
            <div class="actions">
                <Button {class} label={msg!("knockout")} enabled={state.attendance() > 1} onclick={ui.send(NightAction::Open(NightDialog::Knockout))} />
                {end_button(class, state, ui)}
                <Button class="quiet" label={msg!("last-games.resume")} onclick={ui.send(NightAction::Record(NightEvent::Resume))} />
            </div>
        </section>
    }
}

/// It asks first if a game is still being played.
pub fn end_button(class: &'static str, state: &NightState, ui: Ui) -> Html {
    let action = match state.occupied().next() {
        Some(_) => NightAction::Open(NightDialog::End),
        None => NightAction::Record(NightEvent::End),
    };
    html! { <Button {class} label={msg!("night-end")} onclick={ui.send(action)} /> }
}

pub fn end_early(state: &NightState, ui: Ui) -> Html {
    html! {
        <div>
            <p>{say!("night-games-dropped", games = state.occupied().count())}</p>
            <div class="actions">
                <Button class="primary" label={msg!("night-end.wait")} onclick={ui.send(Command::CloseDialog)} />
                <Button label={msg!("night-end.now")} onclick={ui.send(NightAction::Confirm(NightEvent::End))} />
            </div>
        </div>
    }
}

pub fn ending(page: &NightPage, ui: Ui) -> Html {
    let (night, shop) = (&page.told(&page.night), &page.season.shop);
    let has_saved_a_file = ui.cx.listener::<Hosting>().is_some_and(|it| it.has_saved_a_file);
    let open = |class, label, dialog| html! { <Button {class} {label} onclick={ui.send(NightAction::Open(dialog))} /> };
    html! {
        <main class="screen night ended">
            <header>
                {super::shop::logo(shop)}
                <h1>{say(&night_heading(&night.title))}</h1>
                <div class="tools">
                    {open("quiet", msg!("set-up"), NightDialog::Setup)}
                    <Button class="quiet" label={msg!("night-reopen")} onclick={ui.send(NightAction::Record(NightEvent::Resume))} />
                    {menu_button(ui)}
                </div>
            </header>
            <div class="room">
                {story(&ShownNight::of(night))}
                <div class="sidebar"><Leaders state={night.state.clone()} />{shop_card(&shop.thanks, &shop.link, true)}</div>
            </div>
            <div class="actions">
                {open("primary", msg!("night-publish"), NightDialog::Publish(night.key()))}
                {open("plain", msg!("standings"), NightDialog::Standings)}
                {open("plain", msg!("season"), NightDialog::Season)}
                {open("plain", msg!("new-night"), NightDialog::NewNight)}
                {super::undo_if_any(&night.state, ui)}
                if has_saved_a_file {
                    <p class="aside season-saved" role="status">{say!("season-saved")}</p>
                }
            </div>
        </main>
    }
}

pub fn publish(night: &Night) -> Html {
    let sentences: Vec<String> =
        newsletter(&ShownNight::of(night), night.date.map(day)).iter().map(plain).collect();
    html! {
        <div class="publish">
            {night_pictures(&ShownNight::of(night))}
            <CopyBox label={msg!("night-publish.paragraph")} text={sentences.join(" ")} />
        </div>
    }
}
