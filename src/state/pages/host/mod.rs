//! The door for hosts: the night, the talk, the rules sheet, embedding and the one file.

use crate::state::links::Route;
use crate::state::page::Page;

#[derive(Clone, Debug)]
pub struct HostPage;

impl Page for HostPage {
    fn route(&self) -> Route {
        Route::Host
    }
}
