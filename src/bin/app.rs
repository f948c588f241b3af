//! The page.

use ayo::common::browser::{embed, page};

fn main() {
    page::report_panics();
    embed::mark_page();
    yew::platform::spawn_local(ayo::app::view::start());
}
