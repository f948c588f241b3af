//! A night's server in memory, with the real relay, and the tabs that talk to it.

use std::collections::HashMap;

use ayo::app::Action;
use ayo::common::page::Channel;
use ayo_live::night::{FromServer, GuestCursor, GuestId, HostCursor, NightHello, Relay, ToServer};
use ayo_live::{InviteCode, LiveRefusal, SocketCommand, SocketEvent};

use crate::device::Device;
use crate::visit::Visit;

pub const LAPTOP: usize = 0;

enum Cursor {
    Host(HostCursor, String),
    Guest(GuestCursor),
}

pub struct RoomTab {
    pub visit: Visit,
    is_offline: bool,
    socket: Option<(NightHello, Cursor)>,
}

#[derive(Default)]
pub struct Venue {
    pub tabs: Vec<RoomTab>,
    pub rooms: HashMap<InviteCode, Relay>,
    /// The laptop's, on the room's networks.
    pub addresses: Vec<String>,
    /// Every message that each tab has been sent.
    pub sent: Vec<(usize, String)>,
    clock: Device,
}

impl Venue {
    pub fn device(&self) -> Device {
        let live_address = Some("http://127.0.0.1:8080/".into());
        Device { ticks: self.clock.ticks.clone(), live_address, ..Device::default() }
    }

    pub fn open_on(&mut self, device: &Device, query: &str) -> usize {
        self.tabs.push(RoomTab { visit: device.open(query), is_offline: false, socket: None });
        self.deliver();
        self.tabs.len() - 1
    }

    /// Does something in a tab, and lets every tab hear of it and finish sowing.
    pub fn with(&mut self, tab: usize, deed: impl FnOnce(&mut Visit)) {
        deed(&mut self.tabs[tab].visit);
        self.deliver();
        self.tabs.iter_mut().for_each(|tab| tab.visit.wait());
        self.deliver();
    }

    pub fn act(&mut self, tab: usize, action: impl Into<Action>) {
        self.with(tab, |visit| visit.act(action));
    }

    pub fn set_offline(&mut self, tab: usize, is_offline: bool) {
        self.tabs[tab].is_offline = is_offline;
        self.hang_up(tab);
        self.hear(tab, SocketEvent::Closed);
        self.act(tab, Action::Socket(Channel::Night, SocketEvent::Woke));
    }

    /// The phone is locked: its socket dies, and it is told nothing.
    pub fn lock(&mut self, tab: usize) {
        self.hang_up(tab);
    }

    /// The server keeps nothing but which rooms there are.
    pub fn restart_server(&mut self) {
        (0..self.tabs.len()).for_each(|tab| self.hang_up(tab));
        self.rooms.values_mut().for_each(|relay| *relay = Relay::default());
        (0..self.tabs.len()).for_each(|tab| self.hear(tab, SocketEvent::Closed));
        self.pass(5000);
    }

    pub fn pass(&mut self, millis: u64) {
        self.clock.ticks.set(self.clock.ticks.get() + millis);
        (0..self.tabs.len()).for_each(|tab| self.act(tab, Action::CatchUp));
    }

    pub fn deliver(&mut self) {
        let mut is_busy = true;
        while std::mem::take(&mut is_busy) {
            for tab in 0..self.tabs.len() {
                while let Some(command) = self.tabs[tab].visit.next_socket_command(Channel::Night) {
                    is_busy = true;
                    self.carry_out(tab, command);
                }
                is_busy |= self.tell(tab, false);
            }
        }
    }

    fn carry_out(&mut self, tab: usize, command: SocketCommand) {
        match command {
            SocketCommand::Close => self.hang_up(tab),
            _ if self.tabs[tab].is_offline => {}
            SocketCommand::Connect => {
                self.hang_up(tab);
                self.hear(tab, SocketEvent::Opened);
            }
            SocketCommand::Send(json) => self.receive(tab, ToServer::from_json(&json).unwrap()),
        }
    }

    fn receive(&mut self, tab: usize, message: ToServer) {
        if let ToServer::Hello(hello) = message {
            let cursor = if hello.host {
                Cursor::Host(self.rooms.entry(hello.room).or_default().add_host(), String::new())
            } else if self.rooms.contains_key(&hello.room) {
                Cursor::Guest(GuestCursor::default())
            } else {
                let closed = FromServer::Closed { reason: LiveRefusal::UnknownTable };
                return self.hear(tab, SocketEvent::Received(closed.to_json()));
            };
            self.tabs[tab].socket = Some((hello, cursor));
        }
        let Some((hello, cursor)) = &self.tabs[tab].socket else { return };
        let (relay, guest) =
            (self.rooms.get_mut(&hello.room).unwrap(), GuestId(hello.secret.reveal()));
        match (message, cursor) {
            (ToServer::Request(request), _) if relay.is_new(&guest, &request) => {
                relay.keep(guest, request)
            }
            (ToServer::Lead, Cursor::Host(host, _)) => relay.lead(host),
            (ToServer::Publish(publication), Cursor::Host(host, _))
                if relay.is_leading(host, publication.term) =>
            {
                relay.publish(*publication).unwrap();
            }
            (ToServer::Hello(_) | ToServer::Ping, _) => _ = self.tell(tab, true),
            _ => {}
        }
    }

    /// Returns whether there was anything to say.
    fn tell(&mut self, tab: usize, is_asked: bool) -> bool {
        let Some((hello, cursor)) = &mut self.tabs[tab].socket else { return false };
        let relay = &self.rooms[&hello.room];
        let (json, is_news) = match cursor {
            Cursor::Host(host, last) => {
                let mut news = relay.host_news(host);
                news.addresses.clone_from(&self.addresses);
                let json = FromServer::Hosting(news).to_json();
                (json.clone(), std::mem::replace(last, json.clone()) != json)
            }
            Cursor::Guest(told) => {
                let (news, is_news) = relay.guest_news(&GuestId(hello.secret.reveal()), told);
                (FromServer::Visiting(news.into()).to_json(), is_news)
            }
        };
        if is_news || is_asked {
            self.sent.push((tab, json.clone()));
            self.hear(tab, SocketEvent::Received(json));
        }
        is_news
    }

    fn hear(&mut self, tab: usize, event: SocketEvent) {
        self.tabs[tab].visit.apply(Action::Socket(Channel::Night, event));
    }

    fn hang_up(&mut self, tab: usize) {
        if let Some((hello, Cursor::Host(host, _))) = self.tabs[tab].socket.take() {
            self.rooms.get_mut(&hello.room).unwrap().remove_host(&host);
        }
    }
}

impl std::ops::Index<usize> for Venue {
    type Output = Visit;

    fn index(&self, tab: usize) -> &Visit {
        &self.tabs[tab].visit
    }
}
