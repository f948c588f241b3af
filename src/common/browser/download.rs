//! Hands the visitor a file that the page has made.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// Some browsers read the file only once the visitor has agreed to the download.
const KEPT_FOR: u32 = 60_000;

pub fn text(name: &str, media_type: &str, content: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&content.into());
    let file = Blob::new_with_str_sequence_and_options(&parts, &options).ok()?;
    blob(name, &file)
}

pub fn blob(name: &str, file: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(KEPT_FOR, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}
