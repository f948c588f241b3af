//! "Share", and "Send your move", which is the same with the choice already made.

use yew::prelude::*;

use crate::common::address::PublicAddress;
use crate::common::controls::choices::explained;
use crate::common::controls::{Button, CopyBox, Field, address_field, item_button};
use crate::common::links::{GameLink, Route, Share};
use crate::common::named::Named;
use crate::common::page::{MenuItem, OwnName, Ui};
use crate::common::players::MAX_NAME;
use crate::common::words::{plain, say};
use crate::msg;
use crate::play::extras::ogn::{self, SaveRecord};

pub fn share(game: &GameLink, ui: Ui) -> Html {
    let is_public = ui.cx.visit.public_address().is_some();
    let label = if is_public { msg!("share-embed") } else { msg!("share-publish") };
    let embed = MenuItem::page(label, Route::Embedding(Some(game.game.clone())));
    html! {
        <div>
            <ShareForm game={game.clone()} address={ui.cx.visit.public_address().cloned()} />
            {address_field(ui)}
            if game.game.rules() == ogn::RULES {
                <Button label={msg!("ogn-save")} onclick={ui.send(SaveRecord(game.clone()))} />
            }
            {(!ui.cx.visit.is_embedded()).then(|| item_button("link", embed, ui))}
        </div>
    }
}

/// The link follows the name as it is typed.
pub fn send_move(link: &GameLink, ui: Ui) -> Html {
    html! {
        <div class="send-move">
            <p>{say!("send-move.help")}</p>
            <Field label={msg!("setup-your-name")} value={link.players.names[0].clone()} placeholder={plain!("optional")} longest={MAX_NAME} oninput={ui.on(OwnName)} />
            {link_box(link, Share::Move, ui.cx.visit.public_address())}
            {address_field(ui)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ShareFormProps {
    game: GameLink,
    address: Option<PublicAddress>,
}

#[component]
fn ShareForm(ShareFormProps { game, address }: &ShareFormProps) -> Html {
    let share = use_state(|| Share::Game);
    let words = |share: Share| {
        (
            msg!("share-what", what = share.word()),
            Some(msg!("share-what.detail", what = share.word())),
        )
    };
    let chosen = share.setter();
    html! {
        <>
            {explained(msg!("share-choice"), *share, words, Callback::from(move |choice| chosen.set(choice)))}
            {link_box(game, *share, address.as_ref())}
        </>
    }
}

fn link_box(game: &GameLink, share: Share, address: Option<&PublicAddress>) -> Html {
    match address {
        Some(address) => {
            html! { <CopyBox label={msg!("share-link")} text={address.link(&game.shared(share))} is_link=true /> }
        }
        None => html! { <p>{say!("share-no-address")}</p> },
    }
}
