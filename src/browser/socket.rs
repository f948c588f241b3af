//! The socket to the server, where the page's owner has named one. A link never can.

use std::cell::{OnceCell, RefCell};

use ayo_live::{InviteCode, SocketCommand};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};
use yew::Callback;

use crate::state::socket::SocketEvent;

fn server() -> Option<Url> {
    let named = document_element().get_attribute("data-server")?;
    let folder = Some(named.trim()).filter(|it| !it.is_empty())?.trim_end_matches('/');
    let url = Url::new_with_base(&format!("{folder}/"), &document().base_uri().ok()??).ok()?;
    // The owner may have written the socket's own scheme.
    url.set_protocol(&url.protocol().replace("ws", "http"));
    url.protocol().starts_with("http").then_some(url)
}

/// Where there is a server, this page's address. A file has none that others could open, and gives
/// the server's.
pub(super) fn invitations_page() -> Option<String> {
    let (server, own) = (server()?.href(), window().location().href().ok()?);
    let own = own.split(['?', '#']).next().filter(|own| own.starts_with("http"));
    Some(own.map_or(server, str::to_owned))
}

pub struct ServerSocket {
    /// Beneath the server's folder.
    path: &'static str,
    hear: OnceCell<Callback<SocketEvent>>,
    current: RefCell<Option<ListenedSocket>>,
}

impl ServerSocket {
    pub fn at(path: &'static str) -> ServerSocket {
        ServerSocket { path, hear: OnceCell::new(), current: RefCell::default() }
    }

    pub fn listen(&self, hear: Callback<SocketEvent>) {
        let _ = self.hear.set(hear);
    }

    /// With no `room`, no page wants a socket.
    pub fn obey(&self, room: Option<InviteCode>, commands: Vec<SocketCommand>) {
        let (Some(room), Some(hear)) = (room, self.hear.get()) else {
            return drop(self.current.take());
        };
        for command in commands {
            match command {
                SocketCommand::Connect => {
                    self.current.replace(ListenedSocket::open(self.path, room, hear));
                    if self.current.borrow().is_none() {
                        hear.emit(SocketEvent::Closed);
                    }
                }
                // What is lost here is missed by the heartbeat, and sent again.
                SocketCommand::Send(text) => {
                    let current = self.current.borrow();
                    let open =
                        current.as_ref().filter(|it| it.socket.ready_state() == WebSocket::OPEN);
                    let _ = open.map(|it| it.socket.send_with_str(&text));
                }
                SocketCommand::Close => drop(self.current.take()),
            }
        }
    }
}

/// Dropping this closes the socket, and nothing more is heard from it.
struct ListenedSocket {
    socket: WebSocket,
    _listeners: [EventListener; 4],
}

impl ListenedSocket {
    /// `None` if the browser forbids it, as it does a plain socket on a secure page.
    fn open(path: &str, room: InviteCode, hear: &Callback<SocketEvent>) -> Option<ListenedSocket> {
        let folder = server()?.href().replacen("http", "ws", 1);
        let socket = WebSocket::new(&format!("{folder}{path}?room={room}")).ok()?;
        let listeners = ["open", "message", "error", "close"].map(|kind| {
            let hear = hear.clone();
            EventListener::new(&socket, kind, move |event| {
                let text = || event.unchecked_ref::<MessageEvent>().data().as_string();
                hear.emit(match kind {
                    "open" => SocketEvent::Opened,
                    "message" => SocketEvent::Received(text().unwrap_or_default()),
                    _ => SocketEvent::Closed,
                });
            })
        });
        Some(ListenedSocket { socket, _listeners: listeners })
    }
}

impl Drop for ListenedSocket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
