use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::common::browser::chosen_file::read_text;
use crate::common::text::Message;
use crate::common::words::say;

/// An iPhone knows no type for `.ogn`, and offers such a file only under the last of these.
const KINDS: &str = ".json,.ogn,.txt,application/json,application/octet-stream";

#[derive(PartialEq, Properties)]
pub struct FileButtonProps<E: PartialEq> {
    pub class: &'static str,
    pub label: Message,
    /// In bytes. A larger file is not read.
    pub limit: usize,
    /// What to report of a file that is too large, and of one that cannot be read.
    pub errors: [E; 2],
    pub onread: Callback<Result<String, E>>,
}

/// Has the visitor choose a file of saves or a record, and gives its text.
#[component]
pub fn FileButton<E: Copy + PartialEq + 'static>(props: &FileButtonProps<E>) -> Html {
    let (limit, [too_large, unreadable], onread) =
        (props.limit, props.errors, props.onread.clone());
    let onchange = move |event: Event| {
        let (input, onread) = (event.target_unchecked_into::<HtmlInputElement>(), onread.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // The same file can then be chosen again.
        input.set_value("");
        match file.size() > limit as f64 {
            true => onread.emit(Err(too_large)),
            false => read_text(&file, move |text| onread.emit(text.ok_or(unreadable))),
        }
    };
    html! {
        <label class={classes!(props.class, "file")}>
            {say(&props.label)}
            <input type="file" accept={KINDS} {onchange} />
        </label>
    }
}
