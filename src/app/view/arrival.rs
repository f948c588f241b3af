//! What the browser knows when the page opens.

use std::rc::Rc;

use super::history;
use crate::app::Arrival;
use crate::common::address::Addresses;
use crate::common::browser::storage::BrowserStorage;
use crate::common::browser::{language, location, moment, socket};
use crate::common::saves::Saves;

pub fn arrive() -> Arrival {
    let (mut query, bookmark) = history::place();
    query.extend(location::take_seat().map(|secret| format!("&seat={secret}")));
    let addresses = Addresses {
        own: gloo::utils::window().location().href().ok().and_then(|page| page.parse().ok()),
        built: option_env!("AYO_PUBLIC_URL").and_then(|address| address.parse().ok()),
        live: socket::invitations_page(),
    };
    let saves = Saves::new(Rc::new(BrowserStorage::Lasting), Rc::new(BrowserStorage::Tab));
    Arrival {
        moment: moment(),
        query,
        bookmark,
        saves,
        addresses,
        languages: language::languages(),
        features: Vec::new(),
    }
}
