//! Pictures into a canvas, and a file out of it.

use js_sys::{Array, Promise};
use wasm_bindgen::JsValue;
use web_sys::{Element, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement};

const JPEG: &str = "image/jpeg";

/// One of an element's background images. Only the style sheet knows where the art is, which is in
/// a release's folder on a site, and inline in the one-file game.
pub async fn background(element: &Element, layer: usize) -> Result<HtmlImageElement, JsValue> {
    let style = gloo::utils::window().get_computed_style(element)?.ok_or(JsValue::NULL)?;
    let layers = style.get_property_value("background-image")?;
    let image = HtmlImageElement::new()?;
    image.set_src(layers.split('"').nth(2 * layer + 1).ok_or(JsValue::NULL)?);
    image.decode().await?;
    Ok(image)
}

pub async fn jpeg(canvas: &HtmlCanvasElement, name: &str) -> Result<File, JsValue> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob_with_type(&resolve, JPEG) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    let blob = Some(encoded.await?).filter(|blob| !blob.is_null()).ok_or(JsValue::NULL)?;
    let options = FilePropertyBag::new();
    options.set_type(JPEG);
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options)
}
