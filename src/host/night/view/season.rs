//! The season's table, its nights and its files.

use ayo_night::{Night, PersonId, SeasonRow};
use yew::prelude::*;

use super::people::{confirmation, rename_field};
use crate::common::browser::language::day;
use crate::common::controls::Button;
use crate::common::night::view::{figures_table, standings_table, story};
use crate::common::night::{ShownNight, night_heading, story_of};
use crate::common::page::Ui;
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::host::hosting::NightChange;
use crate::host::hosting::view::season_file_button;
use crate::host::night::{NightAction, NightDialog, NightPage, SeasonAction};
use crate::msg;

fn button(label: Message, action: SeasonAction, ui: Ui) -> Html {
    html! { <Button {label} onclick={ui.send(NightAction::Season(action))} /> }
}

pub fn open_file(label: Message, ui: Ui) -> Html {
    season_file_button(label, ui.on(|text| NightAction::Season(SeasonAction::OpenFile(text))))
}

pub fn season(page: &NightPage, ui: Ui) -> Html {
    let (table, earlier) =
        (page.season.table(&page.night), Vec::from_iter(page.season.before(&page.night)));
    let open = |dialog| ui.send(NightAction::Open(dialog));
    let row = |(rank, row): &(usize, SeasonRow)| {
        let name = html! { <button type="button" class="link" onclick={open(NightDialog::SeasonPlayer(row.id))}>{verbatim(&row.name)}</button> };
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
                        <p class="opened">{say(&report.message())}</p>
                        if !report.deleted.is_empty() {
                            <p>{say!("night-file-deleted", nights = report.deleted.len())}</p>
                            {button(msg!("bring-back"), SeasonAction::Edit(NightChange::BringBack(report.deleted.clone())), ui)}
                        }
                    }
                </div>
                if let Some(Err(error)) = page.opened_file {
                    <p class="refusal" role="alert">{say(&error.message())}</p>
                }
                <h3>{say!("season-files")}</h3>
                <p class="aside">{say!("season-files.about")}</p>
                <div class="items">
                    {button(msg!("season-save"), SeasonAction::SaveSeason, ui)}
                    {button(msg!("season-save-night"), SeasonAction::SaveNight(page.night.key()), ui)}
                    {open_file(msg!("season-open"), ui)}
                    if !table.is_empty() {
                        {button(msg!("standings-download"), SeasonAction::DownloadTable, ui)}
                    }
                </div>
                if !earlier.is_empty() {
                    <h3>{say!("season-earlier")}</h3>
                    <div class="earlier-nights">
                        for night in earlier.iter().rev() {
                            <button type="button" class="entry" onclick={open(NightDialog::EarlierNight(night.key()))}>
                                <b>{say(&night_heading(&night.title))}</b>
                                <span class="aside">{say(&story_of(&night.state).summary(night.date.map(day)))}</span>
                                {standing(night, page)}
                            </button>
                        }
                    </div>
                }
            </div>
            <div class="group">
                {standing(&page.night, page)}
                for [one, other] in page.season.possible_doubles(&page.night) {
                    <p class="suggestion">
                        {say!("season-double", one = one.name, other = other.name)}
                        <Button class="link" label={msg!("season-double.unite")} onclick={ui.send(NightAction::Season(SeasonAction::Edit(NightChange::Unite(one.id, other.id))))} />
                    </p>
                }
                {super::undo_if_any(&page.night.state, ui)}
                if table.is_empty() {
                    <p class="aside">{say!("season.empty")}</p>
                } else {
                    {figures_table(headings, table.iter().map(row))}
                }
            </div>
        </div>
    }
}

pub fn earlier_night(night: &Night, page: &NightPage, ui: Ui) -> Html {
    let open =
        |label, dialog| html! { <Button {label} onclick={ui.send(NightAction::Open(dialog))} /> };
    html! {
        <div>
            {story(&ShownNight::of(&page.told(night)))}
            {standing(night, page)}
            {super::setup::rehearsal(night, ui)}
            <div class="items">
                {open(msg!("night-publish"), NightDialog::Publish(night.key()))}
                {button(msg!("season-put-on-wall"), SeasonAction::Switch(NightChange::PutOnWall(night.key())), ui)}
                {button(msg!("season-save-night"), SeasonAction::SaveNight(night.key()), ui)}
                {open(msg!("season-delete"), NightDialog::DeleteNight(night.key()))}
            </div>
            {standings_table(&night.state, night.state.standings(), None)}
        </div>
    }
}

/// Why a night is not in the table, or that another copy of it is not.
fn standing(night: &Night, page: &NightPage) -> Option<Html> {
    let (season, tonight) = (&page.season, &page.night);
    let remark = match night.rehearsal {
        true => msg!("season-rehearsal"),
        false if season.has_another_copy(night, tonight) => {
            msg!("season-copy", counts = season.counts(night, tonight))
        }
        false => return None,
    };
    Some(html! { <span class="aside">{say(&remark)}</span> })
}

pub fn player(page: &NightPage, id: PersonId, ui: Ui) -> Option<Html> {
    let name = page.season.person(id, &page.night)?.name;
    let nights =
        Vec::from_iter(page.season.counted(&page.night).filter(|night| night.member(id).is_some()));
    let rename =
        move |typed| NightAction::Season(SeasonAction::Edit(NightChange::Rename { id, typed }));
    let open = |dialog| ui.send(NightAction::Open(dialog));
    Some(html! {
        <div>
            <p class="aside">{say!("season-player.about")}</p>
            {rename_field(page, id, &name, rename, ui)}
            <div class="items">
                <Button label={msg!("person-unite")} onclick={open(NightDialog::Unite(id))} />
                <Button label={msg!("season-remove")} onclick={open(NightDialog::RemoveFromSeason(id))} />
            </div>
            <ul class="games">
                for night in nights.iter().rev() {
                    <li class="summary">
                        <span>{say(&story_of(&night.state).summary(night.date.map(day)))}</span>
                        {button(msg!("game-move"), SeasonAction::Edit(NightChange::Part(id, night.key())), ui)}
                    </li>
                }
            </ul>
        </div>
    })
}

pub fn removal(page: &NightPage, id: PersonId, ui: Ui) -> Option<Html> {
    let question = msg!("season-remove.text", name = page.season.person(id, &page.night)?.name);
    let remove = NightAction::Season(SeasonAction::Edit(NightChange::Remove(id)));
    Some(confirmation(question, msg!("person-remove"), remove, ui))
}
