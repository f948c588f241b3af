//! The number on the installed app's icon.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

/// Nought takes it away. Many browsers have none, or refuse.
pub fn show(count: usize) {
    if let Ok(promise) = set_app_badge(count) {
        spawn_local(async { _ = promise.await });
    }
}
