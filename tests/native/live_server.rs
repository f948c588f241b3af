//! A server in memory, with the real referee, and the tabs that talk to it.

use std::collections::HashMap;

use ayo::app::Action;
use ayo::common::page::Channel;
use ayo::rules::Side;
use ayo_live::following::{FollowedSeat, FromFollower, TableNews, ToFollower};
use ayo_live::{
    Ask, Contact, Hello, InviteCode, LiveRefusal, PageMessage, Presence, Referee, SeatSecret,
    ServerMessage, SocketCommand, SocketEvent, TableEvent, TableRequest,
};

use crate::device::Device;
use crate::visit::Visit;

const CHANNELS: [Channel; 2] = [Channel::Table, Channel::Games];

pub struct Tab {
    pub visit: Visit,
    pub is_offline: bool,
    /// How many sockets it has opened for all its games.
    pub games_sockets: usize,
    /// What its table's socket began with.
    hello: Option<Hello>,
    /// Each with how many events it has been sent.
    followed: Vec<FollowedSeat>,
}

#[derive(Default)]
pub struct World {
    pub tabs: Vec<Tab>,
    pub tables: HashMap<InviteCode, Referee>,
    pub is_disk_full: bool,
    /// A claimant has no side.
    seats: Vec<(InviteCode, SeatSecret, Option<Side>)>,
    /// As each table last saw them.
    contacts: HashMap<InviteCode, Vec<(Side, bool)>>,
    /// Its clock is every device's.
    clock: Device,
}

impl Tab {
    fn needs(&self, channel: Channel) -> bool {
        self.visit.app.needs().sockets.iter().any(|need| need.channel == channel)
    }

    fn hang_up(&mut self, channel: Channel) {
        match channel {
            Channel::Games => self.followed.clear(),
            _ => self.hello = None,
        }
    }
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
        let (visit, followed) = (device.open(query), Vec::new());
        self.tabs.push(Tab { visit, is_offline: false, games_sockets: 0, hello: None, followed });
        self.deliver();
        self.tabs.len() - 1
    }

    /// Closes whatever the tab was showing, and opens a link in it.
    pub fn revisit(&mut self, tab: usize, query: &str) {
        let tab = &mut self.tabs[tab];
        (tab.visit, tab.games_sockets) = (tab.visit.device.open(query), 0);
        CHANNELS.into_iter().for_each(|channel| tab.hang_up(channel));
        self.deliver();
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
        self.tabs[tab].is_offline = is_offline;
        let event = if is_offline { SocketEvent::Closed } else { SocketEvent::Woke };
        for channel in CHANNELS {
            self.tabs[tab].hang_up(channel);
            self.act(tab, Action::Socket(channel, event.clone()));
        }
    }

    pub fn pass(&mut self, millis: u64) {
        self.clock.ticks.set(self.now() + millis);
        self.keep_time();
        (0..self.tabs.len()).for_each(|tab| self.act(tab, Action::CatchUp));
    }

    pub fn deliver(&mut self) {
        let next = |(number, tab): (usize, &mut Tab)| {
            let command =
                |channel| Some((number, channel, tab.visit.next_socket_command(channel)?));
            CHANNELS.into_iter().find_map(command)
        };
        self.keep_time();
        while let Some((tab, channel, command)) = self.tabs.iter_mut().enumerate().find_map(next) {
            match command {
                SocketCommand::Close => self.tabs[tab].hang_up(channel),
                _ if self.tabs[tab].is_offline || !self.tabs[tab].needs(channel) => {}
                SocketCommand::Connect => {
                    self.tabs[tab].hang_up(channel);
                    self.tabs[tab].games_sockets += usize::from(channel == Channel::Games);
                    self.tabs[tab].visit.apply(Action::Socket(channel, SocketEvent::Opened))
                }
                SocketCommand::Send(text) if channel == Channel::Games => {
                    self.hear_follower(tab, FromFollower::from_json(&text).unwrap());
                }
                SocketCommand::Send(text) => {
                    if let Err(refusal) = self.receive(tab, PageMessage::from_json(&text).unwrap())
                    {
                        self.send(tab, Channel::Table, refusal.to_json());
                    }
                }
            }
            self.keep_time();
        }
    }

    /// Tells each table who is connected, and does what is due there.
    fn keep_time(&mut self) {
        for tab in &mut self.tabs {
            let unneeded = CHANNELS.map(|channel| (!tab.needs(channel)).then_some(channel));
            unneeded.into_iter().flatten().for_each(|channel| tab.hang_up(channel));
        }
        for room in Vec::from_iter(self.tables.keys().copied()) {
            let (now, present) = (self.now(), self.players_of(room));
            let before = self.contacts.insert(room, present.clone()).unwrap_or_default();
            let referee = self.tables.get_mut(&room).unwrap();
            let mut has_changed = before != present;
            for players in [before, present] {
                let contact = |(side, is_at_table)| Contact { side, heard_at: now, is_at_table };
                has_changed |=
                    referee.observe(&Vec::from_iter(players.into_iter().map(contact)), now);
            }
            match referee.due_event(now) {
                Some(event) => self.record(room, event),
                None if has_changed => self.update(room),
                None => {}
            }
        }
    }

    fn receive(&mut self, tab: usize, message: PageMessage) -> Result<(), Box<ServerMessage>> {
        if let PageMessage::Hello(hello) = &message {
            if let (Some(new), false) = (hello.open.clone(), self.tables.contains_key(&hello.room))
            {
                self.tables.insert(hello.room, Referee::new(new.setup));
                let sit = TableRequest { id: 0, after: 0, ask: Ask::Sit { name: new.name } };
                self.judge(hello.room, hello.secret, &sit).unwrap();
            }
            self.tabs[tab].hello = Some(hello.clone());
        }
        let hello = self.tabs[tab].hello.as_mut().filter(|it| self.tables.contains_key(&it.room));
        let hello = hello.ok_or(ServerMessage::Closed { reason: LiveRefusal::UnknownTable })?;
        if let PageMessage::Ping { hidden, .. } = message {
            hello.hidden = hidden;
        }
        let Hello { room, secret, .. } = *hello;
        match message {
            PageMessage::Request(request) => self
                .judge(room, secret, &request)
                .map_err(|reason| ServerMessage::Refused { id: Some(request.id), reason })?,
            PageMessage::Say { phrase } => {
                let said = ServerMessage::Said { by: self.seat(room, secret), phrase }.to_json();
                for (tab, ..) in self.at(room) {
                    self.send(tab, Channel::Table, said.clone());
                }
            }
            _ => self.update(room),
        }
        Ok(())
    }

    fn hear_follower(&mut self, tab: usize, message: FromFollower) {
        let mut news = Vec::new();
        match message {
            FromFollower::Follow { tables, .. } => {
                news.extend(tables.into_iter().map(|seat| self.follow(tab, seat)));
            }
            FromFollower::Drop { rooms } => {
                return self.tabs[tab].followed.retain(|seat| !rooms.contains(&seat.room));
            }
            _ => {}
        }
        self.send(tab, Channel::Games, ToFollower::News { tables: news }.to_json());
    }

    fn follow(&mut self, tab: usize, mut seat: FollowedSeat) -> TableNews {
        let FollowedSeat { room, secret, .. } = seat;
        let refused = |reason| TableNews { room, update: None, reason: Some(reason), id: None };
        self.tabs[tab].followed.retain(|it| it.room != room);
        let Some(referee) = self.tables.get(&room) else {
            return refused(LiveRefusal::UnknownTable);
        };
        if !self.seats.iter().any(|it| (it.0, it.1) == (room, secret)) {
            return refused(LiveRefusal::NotSeated);
        }
        seat.seen = referee.shared_events(seat.seen, seat.checksum);
        let judge =
            |request: TableRequest| Some((request.id, self.judge(room, secret, &request).err()?));
        let (id, reason) = seat.request.take().and_then(judge).unzip();
        self.tabs[tab].followed.push(seat);
        TableNews { id, reason, ..self.news(tab, room).unwrap() }
    }

    fn news(&mut self, tab: usize, room: InviteCode) -> Option<TableNews> {
        let place = self.tabs[tab].followed.iter().position(|seat| seat.room == room)?;
        let FollowedSeat { secret, seen, .. } = self.tabs[tab].followed[place];
        let (referee, seat) = (&self.tables[&room], self.seat(room, secret));
        let update = referee.update(seen, seat, Presence::default(), self.now());
        self.tabs[tab].followed[place].seen = referee.table().events().len();
        Some(TableNews { room, update: Some(update), reason: None, id: None })
    }

    fn judge(
        &mut self,
        room: InviteCode,
        secret: SeatSecret,
        request: &TableRequest,
    ) -> Result<(), LiveRefusal> {
        let Some(event) = self.tables[&room].table().judge(self.seat(room, secret), request)?
        else {
            self.update(room);
            return Ok(());
        };
        match event {
            _ if self.is_disk_full => return Err(LiveRefusal::NotSaved),
            TableEvent::Sat { by, .. } => self.seats.push((room, secret, Some(by))),
            TableEvent::Claimed { .. } => self.seats.push((room, secret, None)),
            TableEvent::Continued { by, room: new } => {
                let claimant =
                    self.seats.iter().rfind(|it| (it.0, it.2) == (room, None)).unwrap().1;
                self.seats.extend([(new, secret, Some(by)), (new, claimant, Some(by.opponent()))]);
                let table = self.tables[&room].table();
                let mut sequel = Referee::new(table.setup());
                table
                    .log_of_sequel()
                    .into_iter()
                    .for_each(|event| sequel.record(event, self.now()));
                self.tables.insert(new, sequel);
            }
            _ => {}
        }
        self.record(room, event);
        Ok(())
    }

    fn record(&mut self, room: InviteCode, event: TableEvent) {
        let now = self.now();
        self.tables.get_mut(&room).unwrap().record(event, now);
        self.update(room);
    }

    fn update(&mut self, room: InviteCode) {
        let present = self.at(room);
        let count = |seat| present.iter().filter(|it| it.1 == seat && it.2).count();
        let [south, north] = Side::BOTH.map(|side| count(Some(side)) > 0);
        let presence = Presence { south, north, watchers: count(None) };
        for (tab, seat, _) in present {
            let update = self.tables[&room].update(0, seat, presence, self.now());
            self.send(tab, Channel::Table, ServerMessage::Update(update).to_json());
        }
        for tab in 0..self.tabs.len() {
            if let Some(news) = self.news(tab, room) {
                self.send(tab, Channel::Games, ToFollower::News { tables: vec![news] }.to_json());
            }
        }
    }

    fn send(&mut self, tab: usize, channel: Channel, json: String) {
        self.tabs[tab].visit.apply(Action::Socket(channel, SocketEvent::Received(json)));
    }

    /// The tabs that have the table open, with their seats and whether they are in sight.
    fn at(&self, room: InviteCode) -> Vec<(usize, Option<Side>, bool)> {
        let visit = |(number, tab): (usize, &Tab)| {
            let hello =
                tab.hello.as_ref().filter(|it| it.room == room && tab.needs(Channel::Table))?;
            Some((number, self.seat(room, hello.secret), !hello.hidden))
        };
        self.tabs.iter().enumerate().filter_map(visit).collect()
    }

    /// Each socket of a player's, and whether it is at the table.
    fn players_of(&self, room: InviteCode) -> Vec<(Side, bool)> {
        let followed = self.tabs.iter().flat_map(|tab| &tab.followed).filter(|it| it.room == room);
        let following = followed.filter_map(|it| Some((self.seat(room, it.secret)?, false)));
        self.at(room).into_iter().filter_map(|it| Some((it.1?, it.2))).chain(following).collect()
    }

    fn seat(&self, room: InviteCode, secret: SeatSecret) -> Option<Side> {
        self.seats.iter().find(|seat| (seat.0, seat.1) == (room, secret))?.2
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
