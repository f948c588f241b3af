//! The one copy of the app. An action changes it in place, and what the browser must know of the
//! change is done at once, so a reload can never come between.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::modal;
use crate::browser::history::History;
use crate::browser::socket::ServerSocket;
use crate::browser::{self, download, embed};
use crate::state::app::{Action, App};
use crate::state::page::Download;

/// A tab that was asleep may have missed a `storage` event, or midnight.
const CATCH_UP_CUES: [&str; 4] = ["storage", "pageshow", "focus", "visibilitychange"];

pub struct AppStore {
    pub app: RefCell<App>,
    history: Rc<History>,
    table_socket: ServerSocket,
    room_socket: ServerSocket,
}

impl AppStore {
    fn open() -> AppStore {
        let store = AppStore {
            app: App::new(browser::arrive()).into(),
            history: Rc::default(),
            table_socket: ServerSocket::at("live"),
            room_socket: ServerSocket::at("live/night"),
        };
        store.tell_browser();
        store
    }

    fn tell_browser(&self) {
        let mut app = self.app.borrow_mut();
        let bookmark = app.bookmark();
        let in_dialog = bookmark.dialogs > 0;
        self.history.show(bookmark);
        for Download { name, kind, text } in app.cx.downloads.drain(..) {
            download::text(name, kind, &text);
        }
        let events = app.take_embed_events();
        if app.cx.is_embedded() {
            events.iter().for_each(embed::tell);
        }
        // Moving the focus can send the app another action.
        drop(app);
        modal::set_open(in_dialog);
    }

    /// The socket may answer at once, so the app is not borrowed meanwhile.
    fn tell_server(&self) {
        let commands = std::mem::take(&mut self.app.borrow_mut().cx.socket);
        let need = self.app.borrow().needs().server;
        self.table_socket.obey(need.map(|need| need.room), commands);
        let commands = self.app.borrow_mut().cx.room.take_commands();
        let need = self.app.borrow().needs().room;
        self.room_socket.obey(need.map(|need| need.room), commands);
    }
}

#[hook]
pub fn use_store() -> (Rc<AppStore>, Callback<Action>) {
    let (store, redraw) = (use_memo((), |()| AppStore::open()), use_force_update());
    let acting = Rc::clone(&store);
    let act = use_callback((), move |action: Action, ()| {
        acting.app.borrow_mut().apply(action, browser::moment());
        acting.tell_browser();
        acting.tell_server();
        redraw.force_update();
    });
    use_memo((), |()| {
        store.table_socket.listen(act.reform(Action::Socket));
        store.room_socket.listen(act.reform(Action::RoomSocket));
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
    (store, act)
}
