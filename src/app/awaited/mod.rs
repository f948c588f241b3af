//! What stands in for a page or a dialog until its feature is here.

#[cfg(feature = "app")]
pub(super) mod view;

use crate::common::links::Route;
use crate::common::page::{OwnAction, Page};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

pub struct AwaitedPage {
    pub(super) route: Route,
    pub has_failed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct FetchAgain;

impl OwnAction for FetchAgain {}

impl Page for AwaitedPage {
    fn route(&self) -> Route {
        self.route.clone()
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::page(self.has_failed, ui).into()
    }
}
