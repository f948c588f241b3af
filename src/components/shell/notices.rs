//! Messages about a bad link, an unreadable save or a browser that will not save.

use yew::prelude::*;

use crate::components::controls::{Button, item_button};
use crate::components::ui::Ui;
use crate::components::words::{say, say_all};
use crate::msg;
use crate::state::app::{Action, App};

pub fn notices(app: &App, ui: Ui) -> Option<Html> {
    let unsaved = app.unsaved_warning();
    (unsaved.is_some() || !app.cx.notices.is_empty()).then(|| {
        html! {
            <div class="notice" role="alert">
                <div>
                    for notice in &app.cx.notices {
                        <p>{say_all(&notice.sentences())}</p>
                    }
                    if let Some(unsaved) = &unsaved {
                        <p>{say(unsaved)}</p>
                    }
                </div>
                {app.legal_part().map(|item| item_button("plain", item, ui))}
                <Button label={msg!("dismiss")} onclick={ui.send(Action::DismissNotices)} />
            </div>
        }
    })
}
