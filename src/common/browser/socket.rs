//! The socket to the server, where the page's owner has named one. A link never can.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ayo_live::{InviteCode, SocketCommand, SocketEvent};
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};
use yew::Callback;

use super::health::HealthCheck;
use crate::common::page::Channel;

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
pub fn invitations_page() -> Option<String> {
    let (server, own) = (server()?.href(), window().location().href().ok()?);
    let own = own.split(['?', '#']).next().filter(|own| own.starts_with("http"));
    Some(own.map_or(server, str::to_owned))
}

pub struct ServerSocket {
    channel: Channel,
    listen: Callback<SocketEvent>,
    current: Rc<RefCell<Option<ListenedSocket>>>,
    /// A socket has been lost, or never opened.
    has_failed: Cell<bool>,
    health_check: RefCell<Option<HealthCheck>>,
}

impl ServerSocket {
    pub fn new(channel: Channel, listen: Callback<SocketEvent>) -> ServerSocket {
        let (current, has_failed, health_check) = Default::default();
        ServerSocket { channel, listen, current, has_failed, health_check }
    }

    pub fn carry_out(&self, code: InviteCode, command: SocketCommand) {
        match command {
            SocketCommand::Connect => self.connect(code),
            // What is lost here is missed by the heartbeat, and sent again.
            SocketCommand::Send(text) => {
                let current = self.current.borrow();
                let open = current.as_ref().filter(|it| it.socket.ready_state() == WebSocket::OPEN);
                let _ = open.map(|it| it.socket.send_with_str(&text));
            }
            SocketCommand::Close => self.has_failed.set(self.close() || self.has_failed.get()),
        }
    }

    /// Returns whether there was a socket.
    pub fn close(&self) -> bool {
        self.health_check.take();
        self.current.take().is_some()
    }

    /// Firefox delays a socket for longer after each one that fails, up to a minute. So after a
    /// failure the next waits until the server answers a plain request.
    fn connect(&self, code: InviteCode) {
        let (current, listen, path) =
            (Rc::clone(&self.current), self.listen.clone(), self.channel.path());
        let open = move |is_up: bool| {
            current.replace(is_up.then(|| ListenedSocket::open(path, code, &listen)).flatten());
            if current.borrow().is_none() {
                listen.emit(SocketEvent::Closed);
            }
        };
        match (self.close() || self.has_failed.get(), server()) {
            (true, Some(server)) => {
                drop(self.health_check.replace(HealthCheck::ask(&server, open)))
            }
            _ => open(true),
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
    fn open(
        path: &str,
        code: InviteCode,
        listen: &Callback<SocketEvent>,
    ) -> Option<ListenedSocket> {
        let folder = server()?.href().replacen("http", "ws", 1);
        let socket = WebSocket::new(&format!("{folder}{path}?room={code}")).ok()?;
        let listeners = ["open", "message", "error", "close"].map(|kind| {
            let listen = listen.clone();
            EventListener::new(&socket, kind, move |event| {
                let text = || event.unchecked_ref::<MessageEvent>().data().as_string();
                listen.emit(match kind {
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
