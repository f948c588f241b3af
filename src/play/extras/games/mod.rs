//! The visitor's games, and the file that carries all their saves to another device.

mod backup;
mod report;
#[cfg(feature = "app")]
mod view;

pub use backup::{Backup, BackupError};
pub use report::LoadReport;

use std::rc::Rc;

use super::ogn::{self, KeptRecords, RecordError};
use crate::common::links::{Route, is_record};
use crate::common::page::{
    Channel, Command, Context, Dialog, Download, Event, Needs, OwnAction, Page,
};
use crate::common::saves::{KeptGame, Library, Turn, seat_key};
use crate::msg;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct GamesPage {
    library: Library,
    /// The latest last. Undo brings them back one at a time.
    deleted: Vec<DeletedGame>,
    /// What came of the last file that was loaded.
    pub loaded: Option<Result<LoadReport, BackupError>>,
    /// Or of the last record from another program.
    pub records: Option<Result<KeptRecords, RecordError>>,
    /// A file that waits for the features that can merge it.
    waiting: Option<Backup>,
}

#[derive(Clone, Debug)]
struct DeletedGame {
    game: Rc<KeptGame>,
    /// The key and the text of the seat that went with a live game.
    seat: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GamesAction {
    Delete(Rc<KeptGame>),
    UndoDelete,
    Save,
    /// The text of a chosen file.
    Load(Result<String, BackupError>),
    /// Opens the dialog, with all that a link to it needs.
    Share(Rc<KeptGame>),
}

impl OwnAction for GamesAction {}

impl GamesPage {
    pub fn open(cx: &mut Context) -> GamesPage {
        let library = Library::open(&mut cx.saves);
        GamesPage { library, deleted: Vec::new(), loaded: None, records: None, waiting: None }
    }

    pub fn with_record(text: &str, cx: &mut Context) -> GamesPage {
        let mut page = GamesPage::open(cx);
        page.load_record(text, cx);
        page
    }

    pub fn games(&self) -> Vec<Rc<KeptGame>> {
        self.library.games().iter().filter(|game| game.listed).cloned().collect()
    }

    /// Live games that wait for the visitor come first, the oldest leading, and then any other
    /// game in which it is their turn.
    pub fn games_in_order(&self, cx: &Context) -> Vec<Rc<KeptGame>> {
        let (mut games, mut ordered) = (self.games(), Vec::new());
        for table in cx.live_games().into_iter().flat_map(|live| live.waiting()) {
            ordered.extend(games.extract_if(.., |game| game.table == Some(table.code)));
        }
        ordered.extend(games.extract_if(.., |game| cx.turn_in(game) == Turn::Yours));
        ordered.extend(games);
        ordered
    }

    pub fn is_loading(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn deleted(&self) -> usize {
        self.deleted.len()
    }

    /// How many of those took a seat at a live table with them.
    pub fn deleted_seats(&self) -> usize {
        self.deleted.iter().filter(|deleted| deleted.seat.is_some()).count()
    }

    pub fn apply(&mut self, action: GamesAction, cx: &mut Context) {
        let saves = &mut cx.saves;
        match action {
            GamesAction::Delete(game) => {
                saves.delete_game(&game);
                self.library.catch_up(saves);
                let is_unused = |&code: &_| self.games().iter().all(|it| it.table != Some(code));
                let key = game.table.filter(is_unused).map(seat_key);
                let seat = key.and_then(|key| saves.text(&key).map(|text| (key, text)));
                seat.iter().for_each(|(key, _)| saves.remove(key));
                self.records = None;
                self.deleted.push(DeletedGame { game, seat });
            }
            GamesAction::UndoDelete => {
                if let Some(DeletedGame { game, seat }) = self.deleted.pop() {
                    if let Some((key, text)) = seat.filter(|(key, _)| saves.text(key).is_none()) {
                        saves.write(&key, text);
                    }
                    saves.keep_game(None, KeptGame::clone(&game));
                }
            }
            GamesAction::Share(game) => {
                let link = saves.game(game.id).link_to(&game);
                cx.ask(Command::OpenDialog(Dialog::Share(link)));
            }
            GamesAction::Save => {
                let text = Backup::of(saves).text();
                cx.ask(Download { name: "ayo-saves.json", kind: "application/json", text });
            }
            GamesAction::Load(text) => self.read_file(text, cx),
        }
        self.library.catch_up(&mut cx.saves);
    }

    fn read_file(&mut self, text: Result<String, BackupError>, cx: &mut Context) {
        (self.loaded, self.records) = (None, None);
        match (text.as_deref().map_err(|&error| error).and_then(Backup::read), &text) {
            (Ok(backup), _) => {
                let missing = backup.features_missing(&cx.saves);
                missing.into_iter().for_each(|it| cx.ask(Command::Fetch(it)));
                self.waiting = Some(backup);
            }
            (_, Ok(text)) if is_record(text) || text.trim_start().starts_with("1.") => {
                self.load_record(text, cx);
            }
            (Err(error), _) => self.loaded = Some(Err(error)),
        }
    }

    fn load_record(&mut self, text: &str, cx: &mut Context) {
        self.records = Some(ogn::read(text).map(|records| KeptRecords::keep(&records, cx)));
        self.library.catch_up(&mut cx.saves);
    }

    fn load(&mut self, cx: &mut Context) {
        let Some(backup) = self.waiting.take() else { return };
        self.loaded = Some(Ok(backup.merge_into(&mut cx.saves, cx.moment.date)));
        cx.catch_up(cx.moment);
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

    fn settle(&mut self, cx: &mut Context) {
        if self.waiting.as_ref().is_some_and(|it| it.features_missing(&cx.saves).is_empty()) {
            self.load(cx);
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp | Event::Socket(Channel::Games, _) => {
                self.library.catch_up(&mut cx.saves)
            }
            // All that can come in does so, and the report says that the rest did not.
            Event::Unfetched | Event::Covered => self.load(cx),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
