//! How a phone in the room reaches the night.

use ayo_live::InviteCode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomInvitation {
    pub link: String,
    /// For someone to read from the wall and type.
    pub short: String,
    /// The link leads to this machine alone.
    pub is_unreachable: bool,
}

impl RoomInvitation {
    pub(super) fn new(code: InviteCode, page: &str, on_the_lan: Option<&String>) -> RoomInvitation {
        let page = on_the_lan.map_or_else(|| page.to_owned(), |it| format!("http://{it}/"));
        let bare = page.split_once("://").map_or(&*page, |(_, bare)| bare);
        RoomInvitation {
            link: format!("{page}?mode=night&room={code}"),
            short: on_the_lan
                .map_or_else(|| format!("{bare}?room={code}"), |it| format!("{it}/join")),
            is_unreachable: ["localhost:", "localhost/", "127.", "[::1]"]
                .iter()
                .any(|it| bare.starts_with(it)),
        }
    }
}
