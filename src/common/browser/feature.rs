//! Fetches a piece of the page that is not in the core.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In `static/scripts`. It links a feature's code, and puts its styles and words in the page.
    #[wasm_bindgen(catch, js_name = fetchFeature)]
    pub async fn fetch_files(feature: &str) -> Result<JsValue, JsValue>;
}
