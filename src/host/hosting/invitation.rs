//! How a phone in the room reaches the night.

use ayo_live::InviteCode;

use crate::common::page::Invitation;

/// `page` is where invitations lead, unless the laptop has an address in the room.
pub fn invitation(code: InviteCode, page: &str, on_the_lan: Option<&String>) -> Invitation {
    let page = on_the_lan.map_or_else(|| page.to_owned(), |it| format!("http://{it}/"));
    let bare = page.split_once("://").map_or(&*page, |(_, bare)| bare);
    Invitation {
        link: format!("{page}?mode=night&room={code}"),
        short: on_the_lan.map_or_else(|| format!("{bare}?room={code}"), |it| format!("{it}/join")),
        is_unreachable: ["localhost:", "localhost/", "127.", "[::1]"]
            .iter()
            .any(|it| bare.starts_with(it)),
        obstacle: None,
    }
}
