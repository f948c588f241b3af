//! A guest's place in the night, what they can do from it, and the games that are on.

use ayo_live::night::GuestAsk;
use ayo_night::{Id, Wall};
use yew::prelude::*;

use crate::common::controls::{Button, item_button};
use crate::common::icon::Icon;
use crate::common::links::{LiveLink, Route};
use crate::common::night::view::{
    night_pictures, reports, result_buttons, shop_card, standings_table, story, watch_button,
};
use crate::common::night::{ShownNight, WallWords, board_title};
use crate::common::page::{Command, Dialog, MenuItem, Ui};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::live::attendance::{Attendance, Situation};
use crate::live::guest::{GuestAction, GuestDialog};
use crate::msg;

pub fn view(situation: Situation, guest: &Attendance, ui: Ui) -> Option<Html> {
    let (night, person) = (guest.night.as_ref()?, guest.person()?);
    let (wall, is_called) = (&night.wall, guest.call().is_some());
    let entry =
        |icon: Icon, label, onclick| html! { <Button class="entry" {icon} {label} {onclick} /> };
    Some(html! {
        <div class="guest-body">
            <div class="banner" />
            <section class={classes!("guest-card", "guest-place", is_called.then_some("calling"))}>
                <p class="guest-name">
                    {verbatim(wall.name(person))}
                    if situation != Situation::Over {
                        <Button class="link" label={msg!("guest-not-me")} onclick={ui.send(GuestAction::Open(GuestDialog::Disown))} />
                    }
                </p>
                <h2 aria-live="polite" tabindex="-1" data-heir="">{guest.headline().as_ref().map(say)}</h2>
                {record(wall, person)}
                {steps(situation, night, guest, ui)}
            </section>
            if let (Situation::Seated { sitting, .. }, Some(_)) = (situation, guest.talk()) {
                <Button label={msg!("guest-follow")} onclick={ui.send(GuestAction::FollowTheRoom(Some(sitting)))} />
            }
            <nav class="guest-doors">
                {entry(Icon::Ladder, msg!("standings"), ui.send(GuestAction::Open(GuestDialog::Standings)))}
                {entry(Icon::Book, msg!("rules"), ui.send(Command::OpenDialog(Dialog::HowToPlay(night.rules()))))}
                {entry(Icon::Puzzle, msg!("guest-puzzle"), ui.send(Command::Open(Route::NextPuzzle(None))))}
            </nav>
            if guest.note().desk.is_some() {
                {item_button("plain", MenuItem::page(msg!("desk-title"), Route::Desk(guest.code())), ui)}
            }
            if situation == Situation::Over {
                {story(night)}
            } else {
                {games(night, person, ui)}
            }
            {shop_card(&night.view.header.thanks, &night.view.header.link, situation == Situation::Over)}
        </div>
    })
}

fn record(wall: &Wall, person: Id) -> Option<Html> {
    let tally = Some(wall.people()[person].record).filter(|tally| tally.games > 0)?;
    let standings = wall.standings();
    let rank = standings.iter().find(|ranking| ranking.person == person)?.rank;
    let played =
        msg!("guest-record", wins = tally.wins, draws = tally.draws, losses = tally.losses());
    let placed =
        msg!("guest-record.rank", rank = rank, people = standings.len(), crowns = tally.crowns);
    Some(
        html! { <p class="guest-record"><span>{say(&played)}</span><span>{say(&placed)}</span></p> },
    )
}

fn steps(situation: Situation, night: &ShownNight, guest: &Attendance, ui: Ui) -> Html {
    let ask = |class, label, ask: GuestAsk| {
        let enabled = guest.unheard().all(|unheard| *unheard != ask);
        html! { <Button {class} {label} {enabled} once=true onclick={ui.send(GuestAction::Ask(ask))} /> }
    };
    let open = |label, dialog| html! { <Button class="primary" {label} onclick={ui.send(GuestAction::Open(dialog))} /> };
    let (mut said, mut sitting) = (None, None);
    let main = match situation {
        Situation::Seated { table: Some(table), sitting: at, .. } => {
            sitting = Some(at);
            let seat = Route::Live(LiveLink::Seat(table, guest.secret()));
            item_button("primary", MenuItem::page(msg!("guest-play-here"), seat), ui)
        }
        Situation::Seated { board, sitting: at, .. } => {
            (said, sitting) = (reports(night, board), Some(at));
            match guest.report_to_agree() {
                Some(report) => html! {
                    <>
                        {ask("primary", msg!("report-agree"), GuestAsk::Report(report))}
                        <Button label={msg!("report-disagree")} onclick={ui.send(GuestAction::Open(GuestDialog::Report(at)))} />
                    </>
                },
                None => open(
                    if guest.has_reported() { msg!("report-change") } else { msg!("report") },
                    GuestDialog::Report(at),
                ),
            }
        }
        Situation::Away => ask("primary", msg!("guest-return"), GuestAsk::Return),
        Situation::Over => open(msg!("guest-picture"), GuestDialog::Picture),
        _ => Html::default(),
    };
    let can_skip = guest.person().is_some_and(|person| night.wall.can_skip(person));
    html! {
        <>
            <div role="status">
                {said}
                if guest.is_in_dispute() {
                    <p><b>{say!("report-disputed")}</b></p>
                }
                if guest.has_reported() {
                    <p class="aside">{say!("report-waiting")}</p>
                }
            </div>
            <div class="actions">{main}</div>
            if !matches!(situation, Situation::Away | Situation::Over) {
                <div class="actions">
                    if can_skip {
                        {ask("link", msg!("guest-skip"), GuestAsk::Skip { sitting })}
                    }
                    if guest.has_a_tie() {
                        <Button class="link" label={msg!("guest-forfeit")} onclick={ui.send(GuestAction::Open(GuestDialog::Forfeit))} />
                    } else {
                        {ask("link", msg!("guest-leave"), guest.leaving())}
                    }
                </div>
            }
        </>
    }
}

/// Other people's.
fn games(night: &ShownNight, person: Id, ui: Ui) -> Html {
    let wall = &night.wall;
    html! {
        <ul class="room-list">
            for (board, pair) in wall.occupied().filter(|(_, pair)| !pair.contains(&person)) {
                <li key={board}>
                    <p><small>{say(&board_title(board))}</small>{say(&wall.pairing(pair))}</p>
                    {watch_button(night, board, ui)}
                </li>
            }
        </ul>
    }
}

pub fn dialog(dialog: GuestDialog, ui: Ui) -> Option<(Message, Html)> {
    let night = Attendance::night(ui.cx)?;
    Some(match dialog {
        GuestDialog::Standings => {
            (msg!("standings"), standings_table(&night.wall, night.wall.standings(), None))
        }
        GuestDialog::Forfeit => (
            msg!("guest-forfeit.title"),
            html! {
                <div class="room-choices">
                    <p>{say!("guest-forfeit.text")}</p>
                    <Button label={msg!("guest-forfeit")} once=true onclick={ui.send(GuestAction::Ask(Attendance::of(ui.cx)?.leaving()))} />
                </div>
            },
        ),
        GuestDialog::Disown => (
            msg!("guest-not-me"),
            html! {
                <div class="room-choices">
                    <p>{say!("guest-not-me.text")}</p>
                    <Button class="primary" label={msg!("guest-not-me.confirm")} once=true onclick={ui.send(GuestAction::Ask(GuestAsk::Disown))} />
                </div>
            },
        ),
        GuestDialog::Picture => {
            (msg!("guest-picture"), html! { <div class="publish">{night_pictures(night)}</div> })
        }
        GuestDialog::Report(sitting) => {
            let report = |report| GuestAction::Ask(GuestAsk::Report(report));
            (msg!("night-who-won"), result_buttons(night, sitting, report, ui)?)
        }
    })
}
