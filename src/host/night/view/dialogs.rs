//! The title and the body of each of the night's dialogs.

use ayo_night::{NightEvent, SCREEN};
use yew::prelude::*;

use super::people::{self, confirmation};
use super::{ending, knockout, names, results, season, setup, shop, standings};
use crate::common::night::night_heading;
use crate::common::page::Ui;
use crate::common::text::Message;
use crate::host::hosting::NightChange;
use crate::host::night::{NightAction, NightDialog, NightPage, SeasonAction};
use crate::msg;

pub fn dialog(dialog: NightDialog, page: &NightPage, ui: Ui) -> Option<(Message, Html)> {
    let (night, state) = (&page.night, &page.night.state);
    Some(match dialog {
        NightDialog::Names => {
            let earlier = people::offer_earlier("plain", page, ui);
            let earlier = earlier.map(|button| html! { <div class="earlier-offer">{button}</div> });
            (msg!("night-add"), html! { <>{earlier}{names::form(page, ui)}</> })
        }
        NightDialog::EarlierPlayers => (msg!("earlier-players"), people::earlier(page, ui)),
        NightDialog::Newcomers => (msg!("newcomers"), people::newcomers(state, ui)),
        NightDialog::Shop => (msg!("shop"), shop::form(&page.season.shop, ui)),
        NightDialog::MoveGame(game, from) => {
            (msg!("game-move.title"), people::move_game(state, game, from, ui))
        }
        NightDialog::Unite(id) => (msg!("person-unite.title"), people::unite(page, id, ui)),
        NightDialog::Setup => (msg!("night-setup"), setup::form(night, ui)),
        NightDialog::Result(SCREEN) => (msg!("night-at-screen"), results::entry(night, SCREEN, ui)),
        NightDialog::Result(board) => (msg!("night-who-won"), results::entry(night, board, ui)),
        NightDialog::Standings => (
            msg!("standings"),
            html! { <standings::Standings state={state.clone()} act={ui.act} /> },
        ),
        NightDialog::Person(person) => (msg!("person"), standings::person(night, person, ui)),
        NightDialog::Rename(person) => (msg!("rename"), people::rename(page, person, ui)),
        NightDialog::Remove(person) => {
            let question = msg!("person-remove.text", name = state.name(person).to_owned());
            let remove = NightAction::Confirm(NightEvent::Remove(person));
            (msg!("person-remove.title"), confirmation(question, msg!("person-remove"), remove, ui))
        }
        NightDialog::Correct(game) => (msg!("correction"), results::correction(state, game, ui)),
        NightDialog::Knockout => (msg!("knockout"), knockout::sizes(state, ui)),
        NightDialog::End => (msg!("night-end.title"), ending::end_early(state, ui)),
        NightDialog::Publish(id) => {
            (msg!("night-publish"), ending::publish(&page.told(page.night_by_key(id)?)))
        }
        NightDialog::NewNight => (msg!("new-night.title"), setup::new_night(state, ui)),
        NightDialog::Season => (msg!("season"), season::season(page, ui)),
        NightDialog::EarlierNight(id) => {
            let earlier = page.night_by_key(id)?;
            (night_heading(&earlier.title), season::earlier_night(earlier, page, ui))
        }
        NightDialog::DeleteNight(id) => {
            let (text, delete) =
                (msg!("season-delete.text"), SeasonAction::Edit(NightChange::Delete(id)));
            let body = confirmation(text, msg!("season-delete"), NightAction::Season(delete), ui);
            (msg!("season-delete.title"), body)
        }
        NightDialog::SeasonPlayer(id) => (msg!("season-player"), season::player(page, id, ui)?),
        NightDialog::RemoveFromSeason(id) => {
            (msg!("person-remove.title"), season::removal(page, id, ui)?)
        }
    })
}
