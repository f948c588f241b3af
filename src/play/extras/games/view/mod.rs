//! The visitor's games, and the file that holds all their saves.

mod list;

use yew::prelude::*;

use self::list::GameList;
use super::{Backup, BackupError, GamesAction, GamesPage};
use crate::common::controls::{Button, FileButton, item_button, titled_bar};
use crate::common::page::{Command, Dialog, MenuItem, Screen, Ui};
use crate::common::words::{say, say_all};
use crate::msg;

pub fn view(page: &GamesPage, ui: Ui) -> Screen {
    let (games, live) =
        (page.games_in_order(ui.cx), ui.cx.live_games().cloned().unwrap_or_default());
    let seats =
        (page.deleted_seats() > 0).then(|| msg!("seats-deleted", seats = page.deleted_seats()));
    let deleted =
        Vec::from_iter([msg!("games-deleted", games = page.deleted())].into_iter().chain(seats));
    let main = html! {
        <main class="screen library">
            {titled_bar(&msg!("games-title"), ui)}
            <p class="last-checked" role="status">{live.last_checked.as_ref().map(say)}</p>
            if games.is_empty() {
                <div class="scrolling">
                    <div class="no-games">
                        <div class="banner" />
                        <p>{say!("games-none")}</p>
                        <Button class="primary" label={msg!("play")} onclick={ui.send(Command::new_game(None))} />
                    </div>
                </div>
            } else {
                <GameList {games} {live} act={ui.act} />
            }
            <div class="report" role="status">
                if page.deleted() > 0 {
                    <p>{say_all(&deleted)}</p>
                    <Button label={msg!("undo")} onclick={ui.send(GamesAction::UndoDelete)} heir=true />
                }
                if let Some(Ok(records)) = &page.records {
                    <p>{say_all(&records.sentences())}</p>
                    {records.review().map(|review| item_button("primary", review, ui))}
                }
                if let Some(Ok(loaded)) = &page.loaded {
                    <p>{say_all(&loaded.sentences())}</p>
                } else if page.is_loading() {
                    <p>{say!("backup-loading")}</p>
                }
            </div>
            if let Some(Err(error)) = page.loaded {
                <p class="refusal" role="alert">{say(&error.message())}</p>
            }
            if let Some(Err(error)) = &page.records {
                <p class="refusal" role="alert">{say_all(&error.sentences())}</p>
            }
            <div class="doors">
                {item_button("quiet", MenuItem::dialog(Dialog::Paste(ui.cx.visit.usual_setup().rules)), ui)}
                <Button class="quiet" label={msg!("backup-save")} onclick={ui.send(GamesAction::Save)} />
                <FileButton<BackupError> class="quiet" label={msg!("backup-load")} limit={Backup::MAX_BYTES} errors={[BackupError::TooLarge, BackupError::Unreadable]} onread={ui.on(GamesAction::Load)} />
            </div>
        </main>
    };
    main.into()
}
