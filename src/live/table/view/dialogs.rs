//! A live table's own dialogs.

use ayo_live::Ask;
use yew::prelude::*;

use super::lobby::{invitation, name_field};
use crate::common::controls::{Button, CopyBox, item_button};
use crate::common::page::{Command, Ui};
use crate::common::text::Message;
use crate::common::words::{plain, say};
use crate::live::table::{LiveAction, LiveDialog, LivePage};
use crate::msg;

pub fn view(dialog: LiveDialog, page: &LivePage, ui: Ui) -> (Message, Html) {
    match dialog {
        LiveDialog::Invitation => {
            let note = html! { <p class="aside">{say!("live-invite.watch")}</p> };
            (msg!("live-invite"), invitation(page, note, ui))
        }
        LiveDialog::MyGame => {
            let claims = page.claims();
            let body = html! {
                <div>
                    <p>{say!("live-my-game.private-link")}</p>
                    if !claims.is_empty() {
                        <p>{say!("live-my-game.new-table")}</p>
                        <div class="actions">{for claims.into_iter().map(|item| item_button("plain", item, ui))}</div>
                    } else if !page.board.is_over() {
                        <p>{say!("live-my-game.asked")}</p>
                    }
                </div>
            };
            (msg!("live-my-game"), body)
        }
        LiveDialog::Name => {
            (msg!("live-give-name"), html! { <div>{renaming(page, msg!("done"), ui)}</div> })
        }
        LiveDialog::Tell => {
            let words = plain(&page.news_for_opponent().unwrap_or(msg!("live-tell.news")));
            let text = format!("{words} {}", page.invitation(ui.cx));
            (msg!("live-tell"), html! { <CopyBox label={msg!("live-tell.label")} {text} /> })
        }
        LiveDialog::Phrases => (
            msg!("live-say.title"),
            html! {
                <div>
                    for (phrase, label) in page.phrases() {
                        <Button {label} onclick={ui.send(LiveAction::Say(phrase))} />
                    }
                </div>
            },
        ),
        LiveDialog::Resign => (
            msg!("live-resign.title"),
            html! {
                <div>
                    <p>{say!("live-resign.effect")}</p>
                    <div class="actions">
                        <Button class="primary" label={msg!("live-resign")} onclick={ui.send(LiveAction::Ask(Ask::Resign))} />
                        <Button label={msg!("play-on")} onclick={ui.send(Command::CloseDialog)} />
                    </div>
                </div>
            },
        ),
        LiveDialog::Seat => (
            msg!("live-seat"),
            html! {
                <div>
                    {renaming(page, msg!("live-seat.rename"), ui)}
                    <p>{say!("live-seat.about")}</p>
                    <CopyBox label={msg!("live-seat.link")} text={page.private_link(ui.cx)} />
                </div>
            },
        ),
    }
}

fn renaming(page: &LivePage, label: Message, ui: Ui) -> Html {
    html! {
        <div class="field-and-button">
            {name_field(page, ui)}
            <Button {label} onclick={ui.send(LiveAction::GiveName)} />
        </div>
    }
}
