//! The door for hosts: the night, the talk, the rules sheet, embedding and the one file.

#[cfg(feature = "app")]
mod view;

use crate::common::links::Route;
use crate::common::page::Page;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct HostPage;

impl Page for HostPage {
    fn route(&self) -> Route {
        Route::Host
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(ui).into()
    }
}
