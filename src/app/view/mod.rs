//! The root component: it holds the app, draws the page on top, and ties both to the browser.

mod announcer;
mod arrival;
mod badge;
mod download;
mod embed;
mod history;
mod keys;
mod language;
mod menu;
mod modal;
mod needs;
mod notices;
mod server;
mod settings;
mod store;

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use self::announcer::Announcer;
use self::modal::{BlankScreen, Modal};
use self::store::{AppStore, use_store};
use super::{Action, App, awaited};
use crate::common::browser::focus::FocusKeeper;
use crate::common::browser::{self, double_tap, page};
use crate::common::page::{Command, Dialog, Screen, Ui, send};
use crate::common::table::TableAction;

/// The still board stays until the first screen's features are here, or have failed.
pub async fn start() {
    let mut arrival = arrival::arrive();
    for feature in arrival.first_features() {
        arrival.features.push((feature, download::fetch(feature).await));
    }
    arrival.moment = browser::moment();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    let store = Rc::new(AppStore::open(arrival));
    yew::Renderer::<Root>::with_root_and_props(root, RootProps { store }).render();
}

#[derive(Properties)]
struct RootProps {
    store: Rc<AppStore>,
}

impl PartialEq for RootProps {
    fn eq(&self, other: &RootProps) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }
}

#[component]
fn Root(RootProps { store }: &RootProps) -> Html {
    let act = use_store(store);
    let ask = use_callback(act.clone(), |command: Command, act| act.emit(command.into()));
    let play = use_callback(act.clone(), |action: TableAction, act| act.emit(action.into()));
    let app = store.app.borrow();
    let ui = Ui { cx: &app.cx, act: &ask, play: &play };

    // Listeners are set in memos, which run before the page is drawn. Effects can run a task
    // later, and an event in between would be lost.
    use_memo((), |()| (double_tap::guard(), FocusKeeper::start(), keys::listen(store, &act)));
    use_memo(app.cx.visit.theme(), |&theme| page::show_theme(theme));
    use_memo(app.cx.visit.options.projector, |&on| page::show_projector(on));
    language::use_language(app.cx.visit.language_to_fetch().cloned(), &act);
    download::use_features(app.features_to_fetch(), &act);
    let needs = app.needs();
    server::use_server(&needs.sockets, &act);
    server::use_call(needs.call.clone());
    server::use_attention(needs, app.page().table(), app.cx.visit.settings.muted);
    needs::use_needs(needs, &act);
    needs::use_sound(app.page().table(), app.cx.visit.settings.muted);

    let Screen { main, dialog } = app.page().view(ui);
    let dialog = app.dialog().map(|it| (it.title(), dialog_body(it, &app, ui))).or(dialog);
    let spoken = app.page().announcement(&app.cx);
    // No page inherits another's elements, or their focus.
    let key = format!("{:?}", (app.page() as &dyn Any).type_id());
    // A component is drawn again only when its properties change, and its language is not one.
    let language = app.cx.visit.languages.shown.as_str();
    // The settings are left in place, because the focus is on the choice that was just made.
    let dialog_key = if app.dialog() == Some(&Dialog::Settings) { "" } else { language };
    let dialog = dialog.map(|(title, body)| (title, html! { <><key={dialog_key}>{body}</></> }));
    html! {
        <>
            <><key={language}>
                {notices::notices(&app, &act, ui)}
                {app.cx.listeners().filter_map(|it| it.banner(&app.page().route(), &ask)).collect::<Html>()}
                <><key={key}>{main}</></>
                <Announcer announcement={spoken.clone()} />
            </></>
            {embed::footer(ui)}
            <Modal {dialog} {spoken} onclose={ui.send(Command::CloseDialog)} />
            if app.blank {
                <BlankScreen onclick={send(&act, Action::Blank(false))} />
            }
        </>
    }
}

fn dialog_body(dialog: &Dialog, app: &App, ui: Ui) -> Html {
    let features = &app.stack.features;
    match (dialog, dialog.feature()) {
        (Dialog::Menu, _) => menu::menu(app.menu(), ui),
        (_, None) => settings::settings(ui),
        (_, Some(feature)) => match features.get(feature) {
            Some(table) => (table.dialog)(dialog, app.page().game(), ui).unwrap_or_default(),
            None => awaited::view::body(features.has_failed(feature), ui),
        },
    }
}
