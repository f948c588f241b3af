//! A server in memory, with the real referee, and the tabs that talk to it.

use std::collections::HashMap;

use ayo::app::Action;
use ayo::common::page::Channel;
use ayo::rules::Side;
use ayo_live::{
    Ask, Hello, InviteCode, LiveRefusal, PageMessage, Presence, Referee, SeatSecret, ServerMessage,
    SocketCommand, SocketEvent, TableEvent, TableRequest,
};

use crate::device::Device;
use crate::visit::Visit;

pub struct Tab {
    pub visit: Visit,
    pub is_offline: bool,
    /// What its open socket began with.
    hello: Option<Hello>,
}

#[derive(Default)]
pub struct World {
    pub tabs: Vec<Tab>,
    pub tables: HashMap<InviteCode, Referee>,
    pub is_disk_full: bool,
    seats: Vec<(InviteCode, SeatSecret, Side)>,
    /// Its clock is every device's.
    clock: Device,
}

impl World {
    pub fn device(&self) -> Device {
        let live_address = Some("http://192.168.1.5/ayo/".into());
        Device { ticks: self.clock.ticks.clone(), live_address, ..Device::default() }
    }

    /// Opens a tab on a new device, and returns its number.
    pub fn open(&mut self, query: &str) -> usize {
        self.open_on(&self.device(), query)
    }

    pub fn open_on(&mut self, device: &Device, query: &str) -> usize {
        self.tabs.push(Tab { visit: device.open(query), is_offline: false, hello: None });
        self.deliver();
        self.tabs.len() - 1
    }

    pub fn act(&mut self, tab: usize, action: impl Into<Action>) {
        self.with(tab, |visit| visit.ask(action));
    }

    /// Does something in a tab, and lets every tab hear of it and finish sowing.
    pub fn with(&mut self, tab: usize, deed: impl FnOnce(&mut Visit)) {
        deed(&mut self.tabs[tab].visit);
        self.deliver();
        self.tabs.iter_mut().for_each(|tab| tab.visit.wait());
    }

    pub fn set_offline(&mut self, tab: usize, is_offline: bool) {
        (self.tabs[tab].is_offline, self.tabs[tab].hello) = (is_offline, None);
        let event = if is_offline { SocketEvent::Closed } else { SocketEvent::Woke };
        self.act(tab, Action::Socket(Channel::Table, event));
    }

    pub fn pass(&mut self, millis: u64) {
        self.clock.ticks.set(self.now() + millis);
        for room in Vec::from_iter(self.tables.keys().copied()) {
            if let Some(event) = self.tables[&room].timeout(self.now()) {
                self.record(room, event);
            }
        }
        (0..self.tabs.len()).for_each(|tab| self.act(tab, Action::CatchUp));
    }

    pub fn deliver(&mut self) {
        let next = |(number, tab): (usize, &mut Tab)| {
            Some((number, tab.visit.next_socket_command(Channel::Table)?))
        };
        while let Some((tab, command)) = self.tabs.iter_mut().enumerate().find_map(next) {
            match command {
                SocketCommand::Close => self.tabs[tab].hello = None,
                _ if self.tabs[tab].is_offline => {}
                SocketCommand::Connect => {
                    self.tabs[tab].visit.apply(Action::Socket(Channel::Table, SocketEvent::Opened))
                }
                SocketCommand::Send(text) => {
                    if let Err(refusal) = self.receive(tab, PageMessage::from_json(&text).unwrap())
                    {
                        self.send(tab, &refusal);
                    }
                }
            }
        }
    }

    fn receive(&mut self, tab: usize, message: PageMessage) -> Result<(), Box<ServerMessage>> {
        if let PageMessage::Hello(hello) = &message {
            if let (Some(new), false) = (hello.open.clone(), self.tables.contains_key(&hello.room))
            {
                self.tables.insert(hello.room, Referee::new(new.setup));
                self.judge(
                    hello,
                    &TableRequest { id: 0, after: 0, ask: Ask::Sit { name: new.name } },
                )?;
            }
            self.tabs[tab].hello = Some(hello.clone());
        }
        let hello = self.tabs[tab].hello.clone().filter(|it| self.tables.contains_key(&it.room));
        let hello = hello.ok_or(ServerMessage::Closed { reason: LiveRefusal::UnknownTable })?;
        match message {
            PageMessage::Request(request) => self.judge(&hello, &request)?,
            PageMessage::Say { phrase } => {
                let said = ServerMessage::Said { by: self.seat(&hello), phrase };
                self.at(hello.room).into_iter().for_each(|(tab, _)| self.send(tab, &said));
            }
            _ => self.update(hello.room),
        }
        Ok(())
    }

    fn judge(&mut self, hello: &Hello, request: &TableRequest) -> Result<(), Box<ServerMessage>> {
        let refused = |reason| ServerMessage::Refused { id: Some(request.id), reason };
        match self.tables[&hello.room].table().judge(self.seat(hello), request).map_err(refused)? {
            Some(_) if self.is_disk_full => return Err(refused(LiveRefusal::NotSaved).into()),
            Some(event) => {
                if let TableEvent::Sat { by, .. } = event {
                    self.seats.push((hello.room, hello.secret, by));
                }
                self.record(hello.room, event);
            }
            None => self.update(hello.room),
        }
        Ok(())
    }

    fn record(&mut self, room: InviteCode, event: TableEvent) {
        let now = self.now();
        self.tables.get_mut(&room).unwrap().record(event, now);
        self.update(room);
    }

    fn update(&mut self, room: InviteCode) {
        let present = self.at(room);
        let count = |seat| present.iter().filter(|(_, own)| *own == seat).count();
        let [south, north] = Side::BOTH.map(|side| count(Some(side)) > 0);
        let presence = Presence { south, north, watchers: count(None) };
        for (tab, seat) in present {
            let update = self.tables[&room].update(0, seat, presence, self.now());
            self.send(tab, &ServerMessage::Update(update));
        }
    }

    fn send(&mut self, tab: usize, message: &ServerMessage) {
        self.tabs[tab]
            .visit
            .apply(Action::Socket(Channel::Table, SocketEvent::Received(message.to_json())));
    }

    fn at(&self, room: InviteCode) -> Vec<(usize, Option<Side>)> {
        let hellos = self.tabs.iter().enumerate().filter_map(|(number, tab)| {
            Some((
                number,
                tab.hello.as_ref().filter(|_| !tab.visit.app.needs().sockets.is_empty())?,
            ))
        });
        hellos
            .filter(|(_, hello)| hello.room == room)
            .map(|(tab, it)| (tab, self.seat(it)))
            .collect()
    }

    fn seat(&self, hello: &Hello) -> Option<Side> {
        let is_own = |seat: &&(_, _, Side)| (seat.0, seat.1) == (hello.room, hello.secret);
        self.seats.iter().find(is_own).map(|seat| seat.2)
    }

    fn now(&self) -> u64 {
        self.clock.ticks.get()
    }
}

impl std::ops::Index<usize> for World {
    type Output = Visit;

    fn index(&self, tab: usize) -> &Visit {
        &self.tabs[tab].visit
    }
}
