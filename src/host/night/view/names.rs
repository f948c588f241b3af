//! The box for names, a table's columns, and the list that they are read as.

use ayo_night::{MAX_NAMES_FILE, NameColumn, NameList, NamesError};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::common::controls::{Button, typed};
use crate::common::night::names_error;
use crate::common::night::view::composed;
use crate::common::page::Ui;
use crate::common::words::{say, verbatim};
use crate::host::file_tools::FileTools;
use crate::host::list_file::list_among;
use crate::host::night::{NightAction, NightPage, remarks};
use crate::msg;

pub fn form(page: &NightPage, ui: Ui) -> Html {
    let (names, columns) = (&page.names_box, page.names_box.columns());
    let (remarks, list) = match page.names() {
        Ok(list) => (remarks(&list), list),
        Err(error) => (vec![names_error(&error)], NameList::default()),
    };
    let oninput = ui.on(|event| NightAction::TypeNames(composed(&typed(event))));
    let (listed, arrivals) = (page.listed(&list), page.arrivals(&list).len());
    let lookalikes =
        Vec::from_iter(listed.iter().filter_map(|it| Some((&it.name, it.lookalike()?))));
    let load = ui.on(NightAction::LoadNames);
    html! {
        <div class={classes!("names-form", (!columns.is_empty()).then_some("tabular"))}>
            <label class="field">
                {say!("names")}
                <span class="aside hint">{say!("names.help")}</span>
                <textarea rows={if columns.is_empty() { "5" } else { "3" }} spellcheck="false" autocapitalize="words" data-names="" value={names.text().to_owned()} {oninput} />
            </label>
            <div class="names-source">
                <p class="aside">{say!("names-private")}</p>
                // A file would replace what was typed, so the host clears that first.
                if names.text().trim().is_empty() {
                    <label class="plain file">
                        {say!("names-file")}
                        <input type="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,text/*" onchange={move |event| read_file(&event, load.clone())} />
                    </label>
                } else {
                    <Button label={msg!("names-clear")} onclick={ui.send(NightAction::TypeNames(String::new()))} heir=true />
                }
            </div>
            if !remarks.is_empty() {
                <div class="refusal" role="alert">{for remarks.iter().map(|remark| html! { <p>{say(remark)}</p> })}</div>
            }
            if !columns.is_empty() {
                <fieldset class="name-columns">
                    <legend>{say!("names-columns")}</legend>
                    <div>{for columns.iter().map(|column| tick_box(column, ui))}</div>
                </fieldset>
            }
            if !lookalikes.is_empty() {
                <fieldset class="lookalikes">
                    <legend>{say!("names-lookalikes")}</legend>
                    <div class="choices ticks">
                        for (name, known) in lookalikes {
                            <label>
                                <input type="checkbox" checked={!page.strangers.contains(name)} onchange={ui.send(NightAction::ToggleLookalike(name.clone()))} />
                                <b>{say!("names-lookalike", name = name.clone(), known = known.name.clone())}</b>
                            </label>
                        }
                    </div>
                </fieldset>
            }
            <ol class="name-list">
                for name in &list.names {
                    <li data-name={name.clone()}>{verbatim(name)}</li>
                }
            </ol>
            if !list.left_out.is_empty() {
                <h3>{say!("names-left-out")}</h3>
                <ul class="room-list left-out">
                    for name in &list.left_out {
                        <li key={name.clone()} data-left-out={name.clone()}>
                            <s>{verbatim(name)}</s>
                            <Button class="link" label={msg!("names-left-out.add")} onclick={ui.send(NightAction::AddLeftOut(name.clone()))} />
                        </li>
                    }
                </ul>
            }
            <div class="actions pinned">
                <Button class="primary" label={msg!("names-add", players = arrivals)} enabled={arrivals > 0} onclick={ui.send(NightAction::AddNames)} />
            </div>
        </div>
    }
}

fn tick_box(NameColumn { index, heading, sample, ticked }: &NameColumn, ui: Ui) -> Html {
    let title = match heading.as_str() {
        "" => say!("names-column", number = index + 1),
        heading => verbatim(heading),
    };
    html! {
        <label class={classes!(ticked.then_some("ticked"))}>
            <input type="checkbox" checked={*ticked} onchange={ui.send(NightAction::ToggleColumn(*index))} />
            <b>{title}</b>
            <span class="aside">{verbatim(sample)}</span>
        </label>
    }
}

fn read_file(event: &Event, load: Callback<Result<String, NamesError>>) {
    let input: HtmlInputElement = event.target_unchecked_into();
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // The same file can then be chosen again.
    input.set_value("");
    if file.size() > MAX_NAMES_FILE as f64 {
        return load.emit(Err(NamesError::TooMuchText));
    }
    spawn_local(async move { load.emit(text_of(&file).await) });
}

async fn text_of(file: &web_sys::File) -> Result<String, NamesError> {
    let bytes = file.array_buffer().await.map_err(|_| NamesError::NotText)?;
    let tools = FileTools::fetch().await.ok_or(NamesError::NoReader)?;
    Ok(composed(&list_among((tools.read_sheets)(&js_sys::Uint8Array::new(&bytes).to_vec()))))
}
