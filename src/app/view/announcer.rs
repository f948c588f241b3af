//! What a screen reader hears of the game.

use yew::prelude::*;

use crate::common::text::Message;
use crate::common::words::say_all;

/// Sentences, with a number that changes whenever they should be said again.
pub type Announcement = Option<(u32, Vec<Message>)>;

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    pub announcement: Announcement,
}

#[component]
pub fn Announcer(AnnouncerProps { announcement }: &AnnouncerProps) -> Html {
    html! {
        <div class="spoken" role="status">
            {for announcement.iter().map(|(number, sentences)| html! { <p key={*number}>{say_all(sentences)}</p> })}
        </div>
    }
}

/// A modal dialog silences the page behind it, so it says what happens while it is open.
#[component]
pub fn DialogAnnouncer(AnnouncerProps { announcement }: &AnnouncerProps) -> Html {
    let heard = use_memo((), |()| announcement.clone());
    html! { <Announcer announcement={announcement.clone().filter(|_| *announcement != *heard)} /> }
}
