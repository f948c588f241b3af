//! The share sheet and the clipboard. A browser may lack either, and a host page may deny both.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::File;
use yew::platform::spawn_local;

#[wasm_bindgen]
extern "C" {
    // web-sys's own bindings for these do not catch, and would kill the app where they are missing.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
}

fn share_data(member: &str, value: &JsValue) -> Object {
    let data = Object::new();
    let _ = Reflect::set(&data, &member.into(), value);
    data
}

fn link_data(link: &str) -> Object {
    share_data("url", &link.into())
}

fn file_data(file: &File) -> Object {
    share_data("files", &Array::of1(file))
}

pub fn can_share_file(file: &File) -> bool {
    can_share(&file_data(file)).unwrap_or(false)
}

pub fn share_file(file: &File) {
    settle(share(&file_data(file)), |_| {});
}

pub fn has_share_sheet(link: &str) -> bool {
    can_share(&link_data(link)).unwrap_or(false)
}

pub fn open_share_sheet(link: &str) {
    // Closing the sheet without sharing rejects the promise, and is no fault.
    settle(share(&link_data(link)), |_| {});
}

/// Offers some words and a link. Where there is no sheet, or it is denied, `instead` is called.
pub fn share_line(words: &str, link: &str, instead: impl FnOnce() + 'static) {
    let data = link_data(link);
    let _ = Reflect::set(&data, &"text".into(), &words.into());
    let Ok(sharing) = share(&data) else { return instead() };
    spawn_local(async {
        let was_closed = |error: &JsValue| {
            Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
        };
        if sharing.await.is_err_and(|error| !was_closed(&error)) {
            instead();
        }
    });
}

/// Tells `done` whether it worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    settle(write_text(text), done);
}

fn settle(promise: Result<Promise, JsValue>, done: impl FnOnce(bool) + 'static) {
    match promise {
        Ok(promise) => spawn_local(async { done(promise.await.is_ok()) }),
        Err(_) => done(false),
    }
}
