//! Messages about a bad link, an unreadable save or a browser that will not save.

use yew::prelude::*;

use crate::app::{Action, App};
use crate::common::controls::{Button, item_button};
use crate::common::page::{Ui, send};
use crate::common::words::{say, say_all};
use crate::msg;

pub fn notices(app: &App, act: &Callback<Action>, ui: Ui) -> Option<Html> {
    let unsaved = app.unsaved_warning();
    (unsaved.is_some() || !app.notices().is_empty()).then(|| {
        html! {
            <div class="notice" role="alert">
                <div>
                    for notice in app.notices() {
                        <p>{say_all(&notice.sentences())}</p>
                    }
                    if let Some(unsaved) = unsaved {
                        <p>{say(&unsaved)}</p>
                    }
                </div>
                {app.legal_part().map(|item| item_button("plain", item, ui))}
                <Button label={msg!("dismiss")} onclick={send(act, Action::DismissNotices)} />
            </div>
        }
    })
}
