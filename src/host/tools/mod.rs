//! The door for hosts: the night, the talk, the rules sheet, embedding and the one file.

#[cfg(feature = "app")]
mod view;

use crate::common::links::Route;
use crate::common::page::{Context, Page};
use crate::rules::Rules;
use ayo_night::Tonight;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct HostPage {
    /// The night's, for its sheet.
    pub rules: Rules,
}

impl HostPage {
    pub fn open(cx: &Context) -> HostPage {
        HostPage { rules: cx.saves.peek::<Tonight>().map(|it| it.night.rules).unwrap_or_default() }
    }
}

impl Page for HostPage {
    fn route(&self) -> Route {
        Route::Host
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self.rules, ui).into()
    }
}
