//! The visitor's games, and the file that carries all their saves to another device.

mod backup;
#[cfg(feature = "app")]
mod view;

pub use backup::{Backup, BackupError};

use std::rc::Rc;

use crate::common::links::{GameId, Route};
use crate::common::page::{Context, Download, Event, Input, Needs, OwnAction, Page};
use crate::common::saves::{KeptGame, Library};
use crate::common::text::Message;
use crate::msg;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct GamesPage {
    library: Library,
    /// The latest last. Undo brings them back one at a time.
    deleted: Vec<KeptGame>,
    /// What came of the last file that was loaded.
    pub loaded: Option<Result<Message, BackupError>>,
    /// The part of that file which would replace something here, until the visitor has decided.
    conflict: Option<Backup>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GamesAction {
    Delete(GameId),
    UndoDelete,
    Save,
    /// The text of a chosen file.
    Load(Result<String, BackupError>),
    Replace,
}

impl OwnAction for GamesAction {}

impl GamesPage {
    pub fn open(cx: &mut Context) -> GamesPage {
        let library = Library::open(&mut cx.saves);
        GamesPage { library, deleted: Vec::new(), loaded: None, conflict: None }
    }

    pub fn games(&self) -> Vec<Rc<KeptGame>> {
        self.library.games().into_iter().filter(|game| game.listed).collect()
    }

    pub fn deleted(&self) -> usize {
        self.deleted.len()
    }

    pub fn apply(&mut self, action: GamesAction, cx: &mut Context) {
        let saves = &mut cx.saves;
        match action {
            GamesAction::Delete(id) => {
                self.deleted.extend(saves.game(id));
                saves.delete_game(id);
            }
            GamesAction::UndoDelete => {
                // Another tab may have played on in it, and so have kept it again.
                let game = self.deleted.pop().filter(|game| saves.game(game.id).is_none());
                game.iter().for_each(|game| saves.keep_game(game));
            }
            GamesAction::Save => {
                let text = Backup::of(saves).text();
                cx.ask(Download { name: "ayo-saves.json", kind: "application/json", text });
            }
            GamesAction::Load(text) => {
                let added = text.and_then(|text| Backup::read(&text)).map(|it| it.add_to(saves));
                self.conflict = added.as_ref().ok().and_then(|(_, left)| left.clone());
                self.loaded = Some(added.map(|(games, _)| msg!("backup-loaded", games = games)));
            }
            GamesAction::Replace => {
                self.conflict.take().into_iter().for_each(|backup| backup.replace_in(saves));
            }
        }
        cx.catch_up(cx.moment);
        self.catch_up(cx);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.library.catch_up(&mut cx.saves);
    }
}

impl Page for GamesPage {
    fn route(&self) -> Route {
        Route::Games
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { unsaved_warning: Some(msg!("unsaved-games")), ..Needs::of(self.table()) }
    }

    fn input(&self) -> Input {
        Input { dialogs: self.conflict.is_some().into(), ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => self.catch_up(cx),
            Event::CloseDialog => self.conflict = None,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
