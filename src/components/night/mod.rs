//! The screens and dialogs of a games night.

mod boards;
mod names;
mod results;
mod saving;
mod setup;
mod sidebar;
mod standings;
mod welcome;

pub use saving::NightSaver;

use std::rc::Rc;

use yew::prelude::*;

use self::boards::BoardCards;
use self::sidebar::Sidebar;
use super::table::{Commentary, LiveBoard, Outcome, use_table_actions};
use super::{AppProps, button, button_if, group, send, tag};
use crate::state::app::Action;
use crate::state::night::{Evening, Night, NightAction, Panel, SCREEN, View, board_title};
use crate::state::table::{Playback, Table, TableAction};
use crate::state::trail::{Dialog, Screen};
use crate::state::words::yoruba;

/// The props of a part that need not be drawn again for each beat of a sowing.
#[derive(Clone, PartialEq, Properties)]
pub struct EveningProps {
    evening: Rc<Evening>,
    act: Callback<Action>,
}

impl EveningProps {
    fn of(AppProps { app, act }: &AppProps) -> EveningProps {
        EveningProps { evening: app.night.evening.clone(), act: act.clone() }
    }
}

fn open(act: &Callback<Action>, panel: Panel) -> Callback<MouseEvent> {
    send(act, Action::Open(Dialog::Night(panel)))
}

fn show(act: &Callback<Action>, view: View) -> Callback<MouseEvent> {
    send(act, Action::Go(Screen::Night(view)))
}

/// Sends an action on a click, but not on the second half of a double click.
fn once(act: &Callback<Action>, action: NightAction) -> Callback<MouseEvent> {
    let act = act.clone();
    Callback::from(move |event: MouseEvent| {
        if event.detail() < 2 {
            act.emit(Action::Night(action.clone()));
        }
    })
}

/// A dialog's title and body.
pub fn panel(panel: Panel, props: &AppProps) -> (&'static str, Html) {
    let (night, act, shared) = (&props.app.night, &props.act, EveningProps::of(props));
    match panel {
        Panel::Names => ("Add players", html! { <names::NamesForm ..shared /> }),
        Panel::Setup => ("Set up the night", setup::form(night, act)),
        Panel::Result(SCREEN) => ("At the screen", results::entry(night, SCREEN, act)),
        Panel::Result(board) => ("Who won?", results::entry(night, board, act)),
        Panel::Standings => ("Standings", html! { <standings::Standings ..shared /> }),
        Panel::Person(person) => ("Player", standings::person(&night.evening, person, act)),
        Panel::Correct(game) => {
            ("Correct a result", results::correction(&night.evening, game, act))
        }
        Panel::NewNight => ("Start a new night?", setup::new_night(&night.evening, act)),
    }
}

#[component]
pub fn NightScreen(props: &AppProps) -> Html {
    let AppProps { app, act } = props;
    let night = &app.night;
    let play = use_table_actions(act);
    if !night.evening.has_started() || app.trail.screen() == Screen::Night(View::Welcome) {
        return welcome::welcome(props);
    }

    let reminder = Action::Night(NightAction::ShowReminder(!night.reminder));
    let first = match app.table() {
        Some(_) => button("quiet", "All boards", show(act, View::Boards)),
        None => button("quiet", "Set up", open(act, Panel::Setup)),
    };
    let tools = [
        first,
        button("quiet", "Add players", open(act, Panel::Names)),
        button("quiet", "Standings", open(act, Panel::Standings)),
        button(
            "quiet",
            if night.reminder { "Hide rules" } else { "Show rules" },
            send(act, reminder),
        ),
        button("quiet", "Menu", send(act, Action::Open(Dialog::Menu))),
    ];
    let cards = html! { <BoardCards ..EveningProps::of(props) /> };
    let (class, game) = match app.table() {
        Some(table) => ("screen night playing", screen_game(props, table, &play)),
        None => ("screen night", Html::default()),
    };
    let parts = [
        group("header", "", [tag("h1", "", night.heading()), group("div", "tools", tools)]),
        game,
        group(
            "div",
            "room",
            [
                cards,
                html! { <Sidebar evening={night.evening.clone()} reminder={night.reminder.then_some(night.rules)} /> },
            ],
        ),
        news(night, act),
    ];
    group("main", class, parts)
}

fn screen_game(
    AppProps { app, act }: &AppProps,
    table: &Table,
    play: &Callback<TableAction>,
) -> Html {
    let undo = button_if(table.can_undo(), "quiet", "Undo move", send(play, TableAction::Undo));
    let counting = table.playback().filter(|_| app.projector());
    let headline = counting.map_or_else(|| table.headline(), Playback::count);
    let words = match table.verdict().zip(app.night.screen_result()) {
        Some((verdict, result)) => html! {
            <Outcome {verdict}>{button("primary", "Enter this result", once(act, result))}{undo}</Outcome>
        },
        None => html! {
            <Commentary {headline} caption={table.caption()}>
                {if table.playback().is_some() { button("plain", "Skip", send(play, TableAction::Skip)) } else { undo }}
            </Commentary>
        },
    };
    let board = html! { <LiveBoard table={table.clone()} act={play} muted={app.settings.muted} /> };
    group("div", "screen-game", [board, words])
}

/// The last result, announced to the room, and the way to take it back.
fn news(Night { evening, undone, .. }: &Night, act: &Callback<Action>) -> Html {
    let crowned = evening.newly_crowned().filter(|_| undone.is_none()).map(|person| {
        html! { <b>{evening.name(person)}{" is an "}<i lang="yo">{yoruba::CHAMPION}</i>{"! Three wins in a row. "}</b> }
    });
    let text = match undone {
        Some(game) => {
            format!("{}: taken back that {}.", board_title(game.board), evening.summary(game))
        }
        None => evening.news(),
    };
    let class = if crowned.is_some() { "news crowning" } else { "news" };
    let undo = once(act, NightAction::UndoResult);
    group(
        "footer",
        class,
        [
            html! { <p role="status">{crowned}{tag("span", "", text)}</p> },
            button_if(!evening.games().is_empty(), "plain", "Undo last result", undo),
        ],
    )
}
