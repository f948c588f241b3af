//! "Embed this game": a form, and the one line that it makes.

mod form;

pub use form::{EmbedForm, Opening, snippet};

use crate::rules::Game;
use crate::state::links::Route;
use crate::state::page::{Context, Page};
use crate::state::saves::Saved;

#[derive(Clone, Debug)]
pub struct EmbeddingPage {
    pub form: Saved<EmbedForm>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EmbeddingAction {
    Change(Box<EmbedForm>),
}

impl EmbeddingPage {
    pub fn open(game: Option<Game>, cx: &mut Context) -> EmbeddingPage {
        let mut form: Saved<EmbedForm> = Saved::open(&mut cx.saves);
        if let Some(game) = game {
            form.change(&mut cx.saves, |form| {
                (form.opening, form.rules) = (Opening::Position, game.rules());
                form.position = game.position().to_string();
            });
        }
        EmbeddingPage { form }
    }

    pub fn apply(&mut self, EmbeddingAction::Change(changed): EmbeddingAction, cx: &mut Context) {
        self.form.change(&mut cx.saves, |form| *form = *changed);
    }
}

impl Page for EmbeddingPage {
    fn route(&self) -> Route {
        Route::Embedding(None)
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.form.catch_up(&mut cx.saves);
    }
}
