//! Before the first move: finding the table, the invitation, sitting down, and the fists.

use ayo_live::{Ask, Fist, MAX_NAME, SeatName};
use yew::prelude::*;

use super::words::my_game_button;
use crate::common::controls::{
    Button, CopyBox, Field, InviteCodeField, QrCode, hands, item_button,
};
use crate::common::page::{MenuItem, Ui};
use crate::common::words::{plain, say, verbatim};
use crate::live::table::{FistsScene, LiveAction, LiveDialog, LivePage, LiveStage};
use crate::msg;

/// What lies over the board, until the game begins.
pub fn card(page: &LivePage, ui: Ui) -> Option<Html> {
    let terms = html! { <p class="aside">{page.terms().as_ref().map(say)}</p> };
    let stage = page.stage();
    let trouble = page.trouble().filter(|_| !matches!(stage, LiveStage::Missing(_)));
    let (title, body) = match stage {
        LiveStage::Board => return None,
        LiveStage::Finding => (
            msg!("live-finding"),
            html! {
                <div class="finding">
                    <progress aria-labelledby="card-title" />
                    <p class="overdue">{say!("live-finding.overdue")}</p>
                </div>
            },
        ),
        LiveStage::Missing(why) => (
            msg!("live-missing", code = page.code().to_string()),
            html! {
                <div>
                    <p role="alert">{say(&why)}</p>
                    <InviteCodeField act={ui.act} />
                    {item_button("link", MenuItem::home(), ui)}
                </div>
            },
        ),
        LiveStage::Inviting => {
            let hiding = page
                .early_hiding()
                .map(|scene| html! { <div class="early-hiding">{fists(scene, ui)}</div> });
            let naming = page.is_unnamed().then(|| html! {
                <Button class="link" label={msg!("live-give-name")} onclick={ui.send(LiveAction::Show(LiveDialog::Name))} />
            });
            let notes = html! { <>{hiding}<div class="terms">{terms}{naming}</div></> };
            (msg!("live-inviting"), invitation(page, notes, ui))
        }
        LiveStage::Invited(title) => (title, sit_down(page, terms, ui)),
        LiveStage::Fists(scene) => (msg!("guess-title"), fists(scene, ui)),
    };
    Some(html! {
        <div class="live-cover">
            <section class="live-card" aria-labelledby="card-title">
                <h2 id="card-title" tabindex="-1" data-heir="">{say(&title)}</h2>
                <div class="dialog-body">
                    <><key={plain(&title)}>{body}</></>
                    {my_game_button(page, ui)}
                    if let Some(trouble) = trouble {
                        <p class="refusal" role="alert">{say(&trouble)}</p>
                    }
                </div>
            </section>
        </div>
    })
}

/// The three ways to bring someone to the table: its QR code, its code and its link.
pub fn invitation(page: &LivePage, note: Html, ui: Ui) -> Html {
    let link = page.invitation(ui.cx);
    html! {
        <div class="invitation" data-invite={link.clone()}>
            <div class="join-code">
                <QrCode link={link.clone()} label={msg!("live-invite.picture")} />
                <p>{say!("live-invite.code")}<b class="room-code">{verbatim(page.code())}</b></p>
            </div>
            <CopyBox label={msg!("live-invite.link")} text={link} is_link=true />
            {note}
        </div>
    }
}

pub fn name_field(page: &LivePage, ui: Ui) -> Html {
    html! {
        <Field
            label={msg!("setup-your-name")}
            value={page.name.clone()}
            placeholder={plain!("optional")}
            longest={MAX_NAME}
            oninput={ui.on(LiveAction::Type)}
            onenter={ui.send::<()>(LiveAction::GiveName)}
        />
    }
}

fn sit_down(page: &LivePage, terms: Html, ui: Ui) -> Html {
    let is_free = page.may_ask(&Ask::Sit { name: SeatName::default() });
    html! {
        <div>
            {terms}
            {name_field(page, ui)}
            <button type="button" class="primary" data-sit="" aria-disabled={(!is_free).then_some("true")} onclick={is_free.then(|| ui.send(LiveAction::GiveName))}>
                {say!("live-sit")}
            </button>
            <p class="aside">{say!("live-sit.watch")}</p>
        </div>
    }
}

fn fists(FistsScene { prompt, detail, seed, guess, choices }: FistsScene, ui: Ui) -> Html {
    let pick = choices.map(|[left, right]| {
        ui.on(move |fist| LiveAction::Ask(if fist == Fist::Left { &left } else { &right }.clone()))
    });
    html! {
        <div class={classes!("guess", (pick.is_none() && seed.is_none()).then_some("waiting"))}>
            <div class="prompt" role="status">
                <h3>{say(&prompt)}</h3>
                <p>{say(&detail)}</p>
            </div>
            {hands(seed, guess, pick.as_ref())}
        </div>
    }
}
