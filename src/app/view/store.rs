//! The one copy of the app. An action changes it in place, and what the browser must know of the
//! change is done at once, so a reload can never come between.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::history::History;
use super::modal;
use crate::app::{Action, App, Arrival};
use crate::common::browser::socket::ServerSocket;
use crate::common::browser::{self, download, embed};
use crate::common::page::{Channel, Download};

/// A tab that was asleep may have missed a `storage` event, or midnight.
const CATCH_UP_CUES: [&str; 4] = ["storage", "pageshow", "focus", "visibilitychange"];

pub struct AppStore {
    pub app: RefCell<App>,
    history: Rc<History>,
    /// By channel, once there is an app to tell what they hear.
    sockets: OnceCell<[ServerSocket; Channel::ALL.len()]>,
}

impl AppStore {
    pub fn open(arrival: Arrival) -> AppStore {
        let store = AppStore {
            app: App::new(arrival).into(),
            history: Rc::default(),
            sockets: OnceCell::new(),
        };
        store.tell_browser();
        store
    }

    fn tell_browser(&self) {
        let mut app = self.app.borrow_mut();
        let bookmark = app.bookmark();
        let in_dialog = bookmark.dialogs > 0;
        self.history.show(bookmark);
        for Download { name, kind, text } in app.downloads.drain(..) {
            download::text(name, kind, &text);
        }
        let events = app.take_embed_events();
        if app.cx.visit.is_embedded() {
            events.iter().for_each(|event| embed::tell_parent(&event.json()));
        }
        // Moving the focus can send the app another action.
        drop(app);
        modal::set_open(in_dialog);
    }

    /// The socket may answer at once, so the app is not borrowed meanwhile.
    fn tell_server(&self) {
        let Some(sockets) = self.sockets.get() else { return };
        let commands = std::mem::take(&mut self.app.borrow_mut().socket_commands);
        let code = |channel| {
            self.app
                .borrow()
                .needs()
                .sockets
                .iter()
                .find(|it| it.channel == channel)
                .map(|it| it.code)
        };
        for (channel, command) in commands {
            if let Some(code) = code(channel) {
                sockets[channel as usize].carry_out(code, command);
            }
        }
        for channel in Channel::ALL.into_iter().filter(|&channel| code(channel).is_none()) {
            sockets[channel as usize].close();
        }
    }
}

#[hook]
pub fn use_store(store: &Rc<AppStore>) -> Callback<Action> {
    let (acting, redraw) = (Rc::clone(store), use_force_update());
    let act = use_callback((), move |action: Action, ()| {
        acting.app.borrow_mut().apply(action, browser::moment());
        acting.tell_browser();
        acting.tell_server();
        redraw.force_update();
    });
    use_memo((), |()| {
        let socket = |channel| {
            ServerSocket::new(channel, act.reform(move |event| Action::Socket(channel, event)))
        };
        store.sockets.get_or_init(|| Channel::ALL.map(socket));
        store.tell_server();
        let returning = act.clone();
        let returns =
            store.history.listen(move |bookmark| returning.emit(Action::Return(bookmark)));
        let cues = CATCH_UP_CUES.map(|cue| {
            let act = act.clone();
            EventListener::new(&window(), cue, move |_| act.emit(Action::CatchUp))
        });
        (returns, cues)
    });
    act
}
