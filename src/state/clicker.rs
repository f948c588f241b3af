//! What a presenter's keys do: a clicker's, and those that step through the sowing.

use super::app::{Action, App};
use super::coach::CoachAction;
use super::guess::{Fist, Guess, GuessAction};
use super::night::{Night, NightAction, Panel, SCREEN, View};
use super::table::{Stride, Table, TableAction};
use super::trail::{Dialog, Screen};
use super::tutorial::TutorialAction;
use crate::rules::Side;

/// A key, by the browser's name for it in lower case.
#[derive(Clone, Copy, Debug)]
pub struct Press<'a> {
    pub key: &'a str,
    pub shift: bool,
    /// Where the seed would be hidden, should this start a game.
    pub chance: Fist,
}

/// The keys and what they do, as `?` lists them.
pub const KEYS: [(&str, &str); 10] = [
    ("Page Down, Right, Space", "Next, or play the highlight"),
    ("Page Up, Left", "Back, or move the highlight"),
    ("A to F", "Choose a house"),
    ("P", "Pause the sowing, or go on"),
    ("S, L", "On a seed, or a lap"),
    ("Shift with S, L", "Back a seed, or a lap"),
    ("Full stop, B", "Blank the screen"),
    ("F5", "Full screen"),
    ("G", "Greet the players"),
    ("Q", "Show the QR code"),
];

/// In an embed these are left to scroll the host's page.
const SCROLLING: [&str; 5] = ["pagedown", "pageup", "arrowdown", "arrowup", " "];

const AT_THE_SCREEN: Dialog = Dialog::Night(Panel::Result(SCREEN));

/// `None` leaves the key to the page.
pub fn action(app: &App, press: Press) -> Option<Action> {
    let (projector, teaching) = (app.projector(), app.trail.screen() == Screen::Tutorial);
    if app.blank {
        return Some(Action::Blank(false));
    }
    if press.key == "escape" && app.coach.is_showing() && app.trail.dialog().is_none() {
        return Some(Action::Coach(CoachAction::PutBack));
    }
    if !projector && app.trail.screen() == Screen::Review && app.trail.dialog().is_none() {
        let next = ["arrowleft", "arrowright"].iter().position(|&key| key == press.key)? == 1;
        return click(app, next, press.chance);
    }
    if !projector && (!teaching || app.embed.is_some() && SCROLLING.contains(&press.key)) {
        return None;
    }
    let table = if teaching { Some(app.tutorial.table()) } else { app.shown_table() };
    let choosing = if teaching {
        app.tutorial.awaits_choice()
    } else {
        table.is_some_and(Table::awaits_choice)
    };
    let dialog = app.trail.dialog();
    let sow = |action: TableAction| table.map(|_| Action::Table(action));
    let seek =
        |on: Stride, back: Stride| sow(TableAction::Seek(if press.shift { back } else { on }));
    match press.key {
        "pagedown" => click(app, true, press.chance),
        "pageup" => click(app, false, press.chance),
        "." if projector => Some(Action::Blank(true)),
        "b" if projector && (dialog.is_some() || !choosing) => Some(Action::Blank(true)),
        // Other dialogs need these keys for their own controls.
        _ if dialog.is_some_and(|dialog| !takes_clicks(dialog)) => None,
        "arrowright" | "arrowdown" | " " => click(app, true, press.chance),
        "arrowleft" | "arrowup" => click(app, false, press.chance),
        _ if dialog.is_some() => None,
        "p" => sow(TableAction::TogglePause),
        "s" => seek(Stride::SeedOn, Stride::SeedBack),
        "l" => seek(Stride::LapOn, Stride::LapBack),
        "g" => app.table().map(|_| Action::Open(Dialog::Greeting)),
        "q" if projector => Some(Action::Open(Dialog::JoinCode)),
        "?" if projector => Some(Action::Open(Dialog::Keys)),
        _ => None,
    }
}

fn takes_clicks(dialog: Dialog) -> bool {
    matches!(
        dialog,
        Dialog::Guess | Dialog::Greeting | Dialog::JoinCode | Dialog::Keys | AT_THE_SCREEN
    )
}

fn click(app: &App, next: bool, chance: Fist) -> Option<Action> {
    match (app.trail.dialog(), app.trail.screen()) {
        (Some(Dialog::Guess), _) => Some(match (app.guess, next) {
            (Guess::Opened { .. }, true) => Action::StartGame,
            (Guess::Opened { .. }, false) => Action::Close,
            (_, true) => Action::Guess(GuessAction::Pick(Fist::Right)),
            (_, false) => Action::Guess(GuessAction::Pick(Fist::Left)),
        }),
        (Some(AT_THE_SCREEN), _) => Some(start_at_the_screen(&app.night, next)),
        (Some(dialog), _) => takes_clicks(dialog).then_some(Action::Close),
        (None, Screen::Tutorial) if next => Some(Action::Tutorial(TutorialAction::Next)),
        (None, Screen::Tutorial) => Some(Action::Tutorial(TutorialAction::Back)),
        (None, Screen::Home) if next => Some(Action::Go(Screen::Tutorial)),
        (None, Screen::Home) => Some(Action::NewGame(chance)),
        (None, _) if app.coach_panel().is_some() => click_coach(app, next),
        (None, Screen::Game | Screen::LinkedGame) if next && app.table()?.verdict().is_some() => {
            Some(Action::NewGame(chance))
        }
        (None, Screen::Night(View::Boards)) if next => {
            app.night.evening.pair(SCREEN).map(|_| Action::Open(AT_THE_SCREEN))
        }
        (None, Screen::Night(View::Game)) if next && app.table()?.verdict().is_some() => {
            app.night.screen_result().map(Action::Night)
        }
        (None, _) => click_at(app.table()?, next).map(Action::Table),
    }
}

/// As with the fists, back chooses the button on the left and next the one on the right.
fn start_at_the_screen(night: &Night, next: bool) -> Action {
    match (night.is_playing(), next) {
        (true, true) => Action::Go(Screen::Night(View::Game)),
        (true, false) => Action::Close,
        (false, _) => {
            let starter = if next { Side::North } else { Side::South };
            Action::Night(NightAction::PlayOnScreen { starter })
        }
    }
}

/// With no house to choose, next takes the coach's main offer and back takes the other.
fn click_coach(app: &App, next: bool) -> Option<Action> {
    let table = app.shown_table()?;
    let reviewing = app.trail.screen() == Screen::Review && !app.coach.is_showing();
    let action = match app.coach.review.as_ref().filter(|_| reviewing) {
        Some(review) if !next => CoachAction::Seek(review.at().saturating_sub(1)),
        _ if table.playback().is_some() || table.awaits_choice() => {
            return click_at(table, next).map(Action::Table);
        }
        Some(_) => CoachAction::Step,
        None => app.coach_panel()?.offers.into_iter().find(|offer| offer.primary == next)?.action,
    };
    Some(Action::Coach(action))
}

/// Next plays only a house that is already highlighted, so a press that comes too late to finish
/// the sowing never makes a move.
fn click_at(table: &Table, next: bool) -> Option<TableAction> {
    if table.playback().is_some() {
        return next.then_some(TableAction::Skip);
    }
    let scene = table.scene();
    let highlight = scene.preview.map(|preview| preview.from);
    if let (true, Some(house)) = (next, highlight) {
        return Some(TableAction::Key(house.column()));
    }
    let further = scene.playable.iter().find(|&&house| Some(house) > highlight);
    further.or(scene.playable.first()).map(|&house| TableAction::Point(Some(house)))
}
