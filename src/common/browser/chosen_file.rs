//! Reads a file that the visitor has chosen.

use gloo::events::EventListener;
use web_sys::{File, FileReader};

/// Gives its text, or `None` if it cannot be read. Unlike `File::text`, a reader heeds a byte
/// order mark, and so reads the UTF-16 that Excel calls "Unicode Text".
pub fn read_text(file: &File, then: impl FnOnce(Option<String>) + 'static) {
    let reading = FileReader::new().and_then(|reader| reader.read_as_text(file).map(|()| reader));
    let Ok(reader) = reading else { return then(None) };
    let target = reader.clone();
    let finish = move |_: &_| then(reader.result().ok().and_then(|text| text.as_string()));
    EventListener::once(&target, "loadend", finish).forget();
}
