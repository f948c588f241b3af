use std::rc::Rc;

use yew::prelude::*;

use super::AppProps;
use super::coach::{StudyScreen, use_coach};
use super::dialogs::Dialogs;
use super::effects::{use_history, use_paste, use_saved, use_sound_permission};
use super::embed_page::EmbedPage;
use super::focus::use_focus_rescue;
use super::game_screen::GameScreen;
use super::guest::Guest;
use super::home::Home;
use super::night::{NightSaver, NightScreen};
use super::notices::Notices;
use super::presenter::{Presenter, use_clicker};
use super::rules_sheet::RulesSheet;
use super::tutorial::{TutorialScreen, use_saved_progress};
use crate::browser;
use crate::state::Millis;
use crate::state::address::SavedAddress;
use crate::state::app::{Action, App};
use crate::state::saves::{SavedGame, SavedSettings};
use crate::state::trail::Screen;

impl Reducible for App {
    type Action = (Action, Millis);

    fn reduce(mut self: Rc<App>, (action, now): (Action, Millis)) -> Rc<App> {
        Rc::make_mut(&mut self).apply(action, now);
        self
    }
}

#[component]
pub fn Root() -> Html {
    let state = use_reducer(|| App::new(browser::arrive()));
    let dispatcher = state.dispatcher();
    let act =
        use_callback((), move |action: Action, ()| dispatcher.dispatch((action, browser::now())));
    let props = AppProps { app: Rc::new((*state).clone()), act };
    let app = &props.app;

    use_history(&props);
    use_paste(&props);
    use_clicker(state.clone(), props.act.clone());
    use_coach(&props);
    use_focus_rescue();
    use_saved(app.own_game.as_ref().map(SavedGame::of));
    use_saved(Some(SavedSettings::of(&app.settings)));
    use_saved(app.addresses.typed.as_ref().map(SavedAddress::of));
    use_saved_progress(&app.tutorial);
    use_sound_permission(app.settings.muted);
    use_memo(app.theme(), |&theme| browser::show_theme(theme));
    use_memo(app.projector(), |&on| browser::show_projector(on));

    let screen = match app.trail.screen() {
        Screen::Home => html! { <Home ..props.clone() /> },
        Screen::Tutorial => html! { <TutorialScreen ..props.clone() /> },
        Screen::RulesSheet => html! { <RulesSheet ..props.clone() /> },
        Screen::Embedding => html! { <EmbedPage ..props.clone() /> },
        Screen::Game | Screen::LinkedGame => html! { <GameScreen ..props.clone() /> },
        Screen::Review | Screen::Explore | Screen::Puzzles => {
            html! { <StudyScreen ..props.clone() /> }
        }
        Screen::Night(_) => html! { <NightScreen ..props.clone() /> },
    };
    html! {
        <>
            <Notices ..props.clone() />
            <NightSaver ..props.clone() />
            {screen}
            if app.embed.is_some() {
                <Guest ..props.clone() />
            }
            <Dialogs ..props.clone() />
            <Presenter ..props.clone() />
        </>
    }
}
