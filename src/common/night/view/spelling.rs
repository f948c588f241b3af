//! Names as keyboards and files spell them. The browser has the Unicode tables.

use ayo_night::unaccented;
use js_sys::JsString;

/// Gives an accented letter one spelling, whichever keyboard or file it came from.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// The form in which a search compares names, so that "Ade" finds Adé.
pub fn searchable(text: &str) -> String {
    unaccented(&String::from(JsString::from(text).normalize("NFD")))
}
