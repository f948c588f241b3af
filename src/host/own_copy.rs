//! A copy of the game to take away. A site that has the file links to it, and any other copy makes it.

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Response};
use yew::prelude::*;

use super::file_tools::{FileTools, NamedFile};
use crate::common::browser::download;
use crate::common::browser::page::{download_address, zip_address};
use crate::common::controls::Button;
use crate::common::icon::Icon;
use crate::common::text::Message;
use crate::common::words::say;
use crate::msg;

const PAGE: &str = "index.html";
const CONTENTS: &str = "ayo-site.json";

#[wasm_bindgen]
extern "C" {
    /// In `static/scripts`. Only the one file has it.
    #[wasm_bindgen(js_name = ownText)]
    fn own_text() -> Option<String>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum CopyKind {
    OneFile,
    Site,
}

#[derive(PartialEq, Properties)]
pub struct OwnCopyProps {
    pub kind: CopyKind,
    pub class: &'static str,
    pub label: Message,
}

#[derive(Clone, Copy, PartialEq)]
enum Making {
    Idle,
    Busy,
    Failed,
}

#[derive(Deserialize)]
struct SiteContents {
    page: String,
    files: Vec<String>,
}

#[component]
pub fn OwnCopy(OwnCopyProps { kind, class, label }: &OwnCopyProps) -> Html {
    let (kind, class, making) = (*kind, *class, use_state(|| Making::Idle));
    let (name, address) = match kind {
        CopyKind::OneFile => ("ayo.html", download_address()),
        CopyKind::Site => ("ayo-site.zip", zip_address()),
    };
    if let Some(href) = address {
        return html! { <a {class} {href} download={name}>{Icon::Download.view()}{say(label)}</a> };
    }
    let setter = making.setter();
    let onclick = move |_| {
        setter.set(Making::Busy);
        let setter = setter.clone();
        spawn_local(async move {
            setter.set(save(kind, name).await.map_or(Making::Failed, |()| Making::Idle));
        });
    };
    let is_busy = *making == Making::Busy;
    let label = if is_busy { msg!("host-copy-making") } else { label.clone() };
    html! {
        <>
            <Button {class} icon={Icon::Download} {label} enabled={!is_busy} once=true {onclick} />
            if *making == Making::Failed {
                <p class="refusal" role="alert">{say!("host-copy-failed")}</p>
            }
        </>
    }
}

async fn save(kind: CopyKind, name: &str) -> Option<()> {
    if kind == CopyKind::OneFile {
        return download::text(name, "text/html", &own_text()?);
    }
    let files = match own_text() {
        Some(page) => vec![(PAGE.into(), page.into())],
        None => site_files().await?,
    };
    let zip = (FileTools::fetch().await?.zip)(&files)?;
    let parts = Array::of1(&Uint8Array::from(&zip[..]));
    download::blob(name, &Blob::new_with_u8_array_sequence(&parts).ok()?)
}

async fn site_files() -> Option<Vec<NamedFile>> {
    let listing = fetch(CONTENTS).await?;
    let SiteContents { page, files: names } =
        serde_json::from_str(str::from_utf8(&listing).ok()?).ok()?;
    let mut files = vec![(PAGE.into(), page.into()), (CONTENTS.into(), listing)];
    for name in names {
        let contents = fetch(&name).await?;
        files.push((name, contents));
    }
    Some(files)
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let response: Response = window().fetch_with_str(name).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.array_buffer())?.ok()?.await.ok()?;
    Some(Uint8Array::new(&body).to_vec())
}
