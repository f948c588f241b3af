//! The season's table, its nights and its files.

use ayo_night::{Night, Season, SeasonRow};
use yew::prelude::*;

use super::people::{RenameField, confirmation};
use crate::common::browser::language::day;
use crate::common::controls::{Button, FileButton};
use crate::common::night::view::{figures_table, standings_table, story};
use crate::common::night::{ShownNight, names_error, night_heading, story_of};
use crate::common::page::Ui;
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::host::hosting::{NightChange, NightFile, NightFileError};
use crate::host::night::{NightAction, NightDialog, NightPage, SeasonAction};
use crate::msg;

fn button(label: Message, action: SeasonAction, ui: Ui) -> Html {
    html! { <Button {label} onclick={ui.send(NightAction::Season(action))} /> }
}

pub fn open_file(label: Message, ui: Ui) -> Html {
    let onread = ui.on(|text| NightAction::Season(SeasonAction::OpenFile(text)));
    let errors = [NightFileError::TooLarge, NightFileError::Unreadable];
    html! { <FileButton<NightFileError> class="plain" {label} limit={NightFile::MAX_BYTES} {errors} {onread} /> }
}

pub fn season(page: &NightPage, ui: Ui) -> Html {
    let (table, earlier) = (page.season.table(&page.night), page.season.nights());
    let open = |dialog| ui.send(NightAction::Open(dialog));
    let row = |(place, (rank, row)): (usize, &(usize, SeasonRow))| {
        let name = html! { <button type="button" class="link" onclick={open(NightDialog::SeasonPlayer(place))}>{verbatim(&row.name)}</button> };
        (*rank, name, [row.nights, row.nights_won, row.record.crowns, row.record.wins])
    };
    let headings = [
        say!("column-nights"),
        say!("column-nights-won"),
        say!("column-crowns"),
        say!("column-wins"),
    ];
    html! {
        <div class="season">
            <div class="group">
                <div role="status">
                    if let Some(Ok(report)) = &page.opened_file {
                        <p class="opened">{say(report)}</p>
                    }
                </div>
                if let Some(Err(error)) = page.opened_file {
                    <p class="refusal" role="alert">{say(&error.message())}</p>
                }
                <h3>{say!("season-files")}</h3>
                <p class="aside">{say!("season-files.about")}</p>
                <div class="items">
                    {button(msg!("season-save"), SeasonAction::SaveSeason, ui)}
                    {button(msg!("season-save-night"), SeasonAction::SaveNight(page.night.id), ui)}
                    {open_file(msg!("season-open"), ui)}
                    if !table.is_empty() {
                        {button(msg!("standings-download"), SeasonAction::DownloadTable, ui)}
                    }
                </div>
                if !earlier.is_empty() {
                    <h3>{say!("season-earlier")}</h3>
                    <div class="earlier-nights">
                        for night in earlier.iter().rev() {
                            <button type="button" class="entry" onclick={open(NightDialog::EarlierNight(night.id))}>
                                <b>{say(&night_heading(&night.title))}</b>
                                <span class="aside">{say(&story_of(&night.state).summary(night.date.map(day)))}</span>
                            </button>
                        }
                    </div>
                }
            </div>
            <div class="group">
                if table.is_empty() {
                    <p class="aside">{say!("season.empty")}</p>
                } else {
                    {figures_table(headings, table.iter().enumerate().map(row))}
                }
            </div>
        </div>
    }
}

pub fn earlier_night(night: &Night, ui: Ui) -> Html {
    let open =
        |label, dialog| html! { <Button {label} onclick={ui.send(NightAction::Open(dialog))} /> };
    html! {
        <div>
            {story(&ShownNight::of(night))}
            <div class="items">
                {open(msg!("night-publish"), NightDialog::Publish(night.id))}
                {button(msg!("season-put-on-wall"), SeasonAction::Switch(NightChange::PutOnWall(night.id)), ui)}
                {button(msg!("season-save-night"), SeasonAction::SaveNight(night.id), ui)}
                {open(msg!("season-delete"), NightDialog::DeleteNight(night.id))}
            </div>
            {standings_table(&night.state, night.state.standings(), None)}
        </div>
    }
}

fn name_at(page: &NightPage, place: usize) -> Option<String> {
    Some(page.season.table(&page.night).into_iter().nth(place)?.1.name)
}

pub fn player(page: &NightPage, place: usize, ui: Ui) -> Option<Html> {
    let name = name_at(page, place)?;
    let (season, night) = (Season::clone(&page.season), Night::clone(&page.night));
    let (old, act) = (name.clone(), ui.act.clone());
    let rename = Callback::from(move |typed: String| {
        season.rename_refusal(&night, &old, &typed).map(|error| names_error(&error)).or_else(|| {
            act.emit(
                NightAction::Season(SeasonAction::Edit(NightChange::Rename {
                    name: old.clone(),
                    typed,
                }))
                .into(),
            );
            None
        })
    });
    Some(html! {
        <div>
            <p class="aside">{say!("season-player.about")}</p>
            <RenameField {name} {rename} />
            <Button class="link" label={msg!("season-remove")} onclick={ui.send(NightAction::Open(NightDialog::RemoveFromSeason(place)))} />
        </div>
    })
}

pub fn removal(page: &NightPage, place: usize, ui: Ui) -> Option<Html> {
    let name = name_at(page, place)?;
    let question = msg!("season-remove.text", name = name.clone());
    Some(confirmation(
        question,
        msg!("person-remove"),
        NightAction::Season(SeasonAction::Edit(NightChange::Remove(name))),
        ui,
    ))
}
