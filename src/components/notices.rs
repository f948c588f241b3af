//! Messages about a bad link or an unreadable save, each with a way on.

use yew::prelude::*;

use super::{AppProps, button, send};
use crate::state::app::{Action, Notice};
use crate::state::link::LinkError;

#[component]
pub fn Notices(AppProps { app, act }: &AppProps) -> Html {
    if app.notices.is_empty() {
        return Html::default();
    }
    let message = |notice: &Notice| match notice {
        Notice::BadLink(error) => format!("There is a mistake in this link: {error}."),
        Notice::BadPaste(error) => format!("What you pasted could not be opened: {error}."),
        Notice::Unreadable(what) => format!(
            "Your saved {what} could not be read: the save is damaged, or from a newer version. It has been kept aside."
        ),
    };
    let legal_part = app.notices.iter().find_map(|notice| match notice {
        Notice::BadLink(LinkError::Illegal { legal_part, .. }) => Some(legal_part.clone()),
        _ => None,
    });
    html! {
        <div class="notice" role="alert">
            <div>{for app.notices.iter().map(|notice| html! { <p>{message(notice)}</p> })}</div>
            if let Some(game) = legal_part {
                {button("plain", "Open the game before that move", send(act, Action::OpenGame(game)))}
            }
            {button("plain", "Dismiss", send(act, Action::DismissNotices))}
        </div>
    }
}
