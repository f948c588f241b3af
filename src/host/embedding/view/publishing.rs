//! How to put a copy of the game on the web, for someone whose own has no public address.

use yew::prelude::*;

use crate::common::browser::page::{download_address, zip_address};
use crate::common::controls::address_field;
use crate::common::icon::Icon;
use crate::common::page::Ui;
use crate::common::words::say;

const NETLIFY_DROP: &str = "https://app.netlify.com/drop";

pub fn steps(ui: Ui) -> Html {
    html! {
        <section class="publishing">
            <h2>{say!("publish-title")}</h2>
            <p class="aside">{say!("publish-title.why")}</p>
            <ol>
                <li>{get_the_files()}</li>
                <li>
                    <p>{say!("publish-drop")}</p>
                    <a class="plain" href={NETLIFY_DROP} target="_blank" rel="noopener">{Icon::Onward.view()}{say!("publish-drop.link")}</a>
                </li>
                <li><p>{say!("publish-address")}</p>{address_field(ui)}</li>
            </ol>
        </section>
    }
}

/// A copy that came out of the zip has no zip in it, and the one file has nothing beside it.
fn get_the_files() -> Html {
    let (step, href, name, label) = match (zip_address(), download_address()) {
        (Some(zip), _) => (say!("publish-zip"), zip, "ayo-site.zip", say!("publish-zip.link")),
        (None, Some(file)) => (say!("publish-file"), file, "index.html", say!("publish-file.link")),
        (None, None) => return html! { <p>{say!("publish-this-file")}</p> },
    };
    html! { <><p>{step}</p><a class="plain" {href} download={name}>{Icon::Download.view()}{label}</a></> }
}
