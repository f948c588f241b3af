//! "Embed this game": a form, and the one line that it makes.

mod form;
#[cfg(feature = "app")]
mod view;

pub use form::{EmbedForm, Opening, snippet};

use crate::common::links::Route;
use crate::common::page::{Context, Event, OwnAction, Page};
use crate::common::saves::Saved;
use crate::rules::Game;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct EmbeddingPage {
    pub form: Saved<EmbedForm>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EmbeddingAction {
    Change(Box<EmbedForm>),
}

impl OwnAction for EmbeddingAction {}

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

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => _ = self.form.catch_up(&mut cx.saves),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
