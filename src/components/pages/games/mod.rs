//! The visitor's games, and the file that holds all their saves.

mod list;

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use self::list::GameList;
use crate::components::controls::{Button, item_button, titled_bar};
use crate::components::ui::{Screen, Ui};
use crate::components::words::say;
use crate::msg;
use crate::state::app::Action;
use crate::state::page::{Command, Dialog, MenuItem, Page};
use crate::state::pages::games::{GamesAction, GamesPage};
use crate::state::saves::{Backup, BackupError};

pub fn view(page: &GamesPage, ui: Ui) -> Screen {
    let (games, act) = (page.games(), ui.act.clone());
    let main = html! {
        <main class="screen library">
            {titled_bar(&msg!("games-title"), ui)}
            <div class="scrolling">
                if games.is_empty() {
                    <div class="no-games">
                        <div class="banner" />
                        <p>{say!("games-none")}</p>
                        <Button class="primary" label={msg!("play")} onclick={ui.send(Command::NewGame(None))} />
                    </div>
                }
                <GameList {games} act={ui.act} />
            </div>
            <div class="report" role="status">
                if page.deleted() > 0 {
                    <p>{say!("games-deleted", games = page.deleted())}</p>
                    <Button label={msg!("undo")} onclick={ui.send(GamesAction::UndoDelete)} heir=true />
                }
                if let Some(Ok(loaded)) = &page.loaded {
                    <p>{say(loaded)}</p>
                }
            </div>
            if let Some(Err(error)) = page.loaded {
                <p class="refusal" role="alert">{say(&error.message())}</p>
            }
            <div class="doors">
                {item_button("quiet", MenuItem::dialog(Dialog::Paste(ui.cx.usual_setup().rules)), ui)}
                <Button class="quiet" label={msg!("backup-save")} onclick={ui.send(GamesAction::Save)} />
                <label class="quiet file">
                    {say!("backup-load")}
                    <input type="file" accept=".json,application/json" onchange={move |event| load(&event, act.clone())} />
                </label>
            </div>
        </main>
    };
    Screen {
        main,
        dialog: (page.open_dialogs() > 0).then(|| (msg!("backup-conflict"), conflict(ui))),
    }
}

fn conflict(ui: Ui) -> Html {
    html! {
        <div>
            <p>{say!("backup-conflict.text")}</p>
            <div class="actions">
                <Button class="primary" label={msg!("backup-keep")} onclick={ui.send(Command::CloseDialog)} />
                <Button label={msg!("backup-replace")} onclick={ui.send(GamesAction::Replace)} />
            </div>
        </div>
    }
}

fn load(event: &Event, act: Callback<Action>) {
    let input: HtmlInputElement = event.target_unchecked_into();
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    spawn_local(async move {
        let text = match file.size() > Backup::MAX_BYTES as f64 {
            true => Err(BackupError::TooLarge),
            false => (file.text().await.ok())
                .and_then(|it| it.as_string())
                .ok_or(BackupError::Unreadable),
        };
        // The same file can then be chosen again.
        input.set_value("");
        act.emit(GamesAction::Load(text).into());
    });
}
