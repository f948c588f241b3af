//! The page's words, which `static/scripts/languages.js` fetches and keeps, and dates in their language.

use std::cell::RefCell;

use gloo::utils::{document, document_element};
use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::common::language::Languages;
use crate::common::text::Catalog;
use crate::common::{Day, Timestamp};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchWords)]
    pub async fn fetch_words(code: &str) -> Result<JsValue, JsValue>;

    /// Any of the release's text files, which are fetched and kept as the words are.
    #[wasm_bindgen(catch, js_name = fetchText)]
    pub async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = showWords)]
    fn put_words_in_page(code: &str, words: &JsValue);
}

thread_local! {
    pub static CATALOG: RefCell<Catalog> = catalog().into();

    /// Making one costs far more than using it, and a list may hold a thousand dates.
    static DATE_FORMAT: RefCell<Function> = date_format().into();
}

pub fn languages() -> Languages {
    Languages {
        offered: serde_json::from_str(&text_of("languages")).unwrap_or_default(),
        shown: document_element().get_attribute("data-language").unwrap_or_default(),
        failed: None,
    }
}

pub fn show_words(code: &str, words: &JsValue) {
    put_words_in_page(code, words);
    read_words();
    DATE_FORMAT.set(date_format());
}

/// Takes up the words that are in the page, to which a feature adds its own as it arrives.
pub fn read_words() {
    CATALOG.set(catalog());
}

pub fn date(timestamp: Timestamp) -> String {
    let date = Date::new(&(timestamp as f64).into());
    let text = DATE_FORMAT.with_borrow(|format| format.call1(&JsValue::NULL, &date));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn day(day: Day) -> String {
    date(Date::new_with_year_month_day(1970, 0, 1 + day as i32).get_time() as Timestamp)
}

fn tag() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

fn text_of(id: &str) -> String {
    document().get_element_by_id(id).and_then(|it| it.text_content()).unwrap_or_default()
}

fn catalog() -> Catalog {
    Catalog::new(&tag(), text_of("messages"))
}

fn date_format() -> Function {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    Intl::DateTimeFormat::new(&Array::of1(&tag().into()), &options).format()
}
