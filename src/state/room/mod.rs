//! The phones at a games night. A tab is its host or one of its guests, and stays so whichever page
//! is showing: a guest hears their call during a puzzle, and a host hears results during the talk.

mod ballot;
mod guest;
mod host;
mod invitation;
mod judge;
mod pass;
mod register;
mod situation;

use ayo_live::night::{FromServer, GuestAsk, GuestId, HostOrder, NightClient, RoomScene, TalkScene};
use ayo_live::{ConnectionStatus, InviteCode, SeatSecret, SocketCommand};
pub use ballot::{Ballot, talk_scene};
pub use guest::RoomGuest;
pub use host::RoomHost;
pub use invitation::RoomInvitation;
pub use pass::GuestPasses;
pub use register::{MAX_HOST_CODE, Register, SHORTEST_HOST_CODE, is_a_host_code};
pub use situation::{Situation, guest_refusal, next_pair_with_phones};

use super::night::Night;
use super::saves::Saves;
use super::socket::{ServerNeed, SocketEvent};
use super::{Day, Timestamp};

#[derive(Clone, Debug, Default)]
pub enum Room {
    #[default]
    None,
    Host(Box<RoomHost>),
    Guest(Box<RoomGuest>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomPart {
    Host,
    Guest(InviteCode),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    Ask(GuestAsk),
    /// From the laptop, or from a host's phone.
    Order(HostOrder),
    SetHostCode(String),
    ChooseAddress(String),
}

/// What the room needs from outside, for one action.
pub struct Surroundings<'a> {
    pub saves: &'a mut Saves,
    pub now: Timestamp,
    pub today: Day,
    pub new_code: InviteCode,
    pub new_secret: SeatSecret,
    pub chance: u64,
}

impl Room {
    pub fn host(&self) -> Option<&RoomHost> {
        if let Room::Host(host) = self { Some(host) } else { None }
    }

    pub fn guest(&self) -> Option<&RoomGuest> {
        if let Room::Guest(guest) = self { Some(guest) } else { None }
    }

    pub fn take_part(&mut self, part: RoomPart, around: &mut Surroundings) {
        *self = match (part, &*self) {
            (RoomPart::Host, Room::Host(_)) => return,
            (RoomPart::Guest(code), Room::Guest(guest)) if guest.line.room() == code => return,
            (RoomPart::Host, _) => Room::Host(RoomHost::open(around).into()),
            (RoomPart::Guest(code), _) => Room::Guest(RoomGuest::open(code, around).into()),
        }
    }

    /// The night, and what the phones are told of it.
    pub fn view(&self) -> Option<(&Night, &RoomScene)> {
        match self {
            Room::None => None,
            Room::Host(host) => Some((&host.night, &host.scene)),
            Room::Guest(guest) => Some((guest.night.as_ref()?, &guest.scene)),
        }
    }

    /// The names that wait for approval, if this is a host's laptop or phone.
    pub fn waiting_names(&self) -> Vec<(GuestId, String)> {
        match self {
            Room::None => Vec::new(),
            Room::Host(host) => host.register.waiting_names(),
            Room::Guest(guest) => guest.note().desk.clone().unwrap_or_default().waiting,
        }
    }

    pub fn need(&self, now: Timestamp) -> Option<ServerNeed> {
        let line = match self {
            Room::None => return None,
            Room::Host(host) => &host.line,
            Room::Guest(guest) => &guest.line,
        };
        let is_connected = line.status() == ConnectionStatus::Connected;
        Some(ServerNeed { room: line.room(), is_connected, wait: line.next_tick(now)? })
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.line().map(NightClient::take_commands).unwrap_or_default()
    }

    pub fn catch_up(&mut self, around: &mut Surroundings) {
        match self {
            Room::None => {}
            Room::Host(host) => host.catch_up(around),
            Room::Guest(guest) => guest.catch_up(around),
        }
    }

    pub fn apply(&mut self, action: RoomAction, around: &mut Surroundings) {
        match (self, action) {
            (Room::Host(host), action) => host.apply(action, around),
            (Room::Guest(guest), RoomAction::Ask(ask)) => guest.ask(ask, around),
            (Room::Guest(guest), RoomAction::Order(order)) => {
                guest.ask(GuestAsk::Order { order }, around);
            }
            _ => {}
        }
    }

    pub fn hear(&mut self, event: SocketEvent, around: &mut Surroundings) {
        let Some(line) = self.line() else { return };
        let was_joined = line.is_joined();
        let message = match event {
            SocketEvent::Opened => return line.socket_opened(),
            SocketEvent::Closed => return line.socket_closed(around.now),
            SocketEvent::Woke => return line.woke(around.now),
            SocketEvent::Received(json) => line.received(&json, around.now),
        };
        match (self, message) {
            (Room::Host(host), FromServer::Hosting(news)) => host.hear(news, !was_joined, around),
            (Room::Guest(guest), FromServer::Visiting(news)) => {
                guest.hear(*news, !was_joined, around)
            }
            _ => {}
        }
    }

    /// Someone has used this tab, so it is the one on the wall.
    pub fn take_the_lead(&mut self) {
        if let Room::Host(host) = self {
            host.take_the_lead();
        }
    }

    pub fn ballot(&self) -> Option<Ballot> {
        self.host()?.ballot()
    }

    pub fn reopen_vote(&mut self) {
        if let Room::Host(host) = self {
            host.set_vote_closed(false);
        }
    }

    /// Stops the voting, and returns whether there are votes to show before going on.
    pub fn close_vote(&mut self) -> bool {
        let can_close = self.ballot().is_some_and(|ballot| ballot.can_close());
        if let (Room::Host(host), true) = (self, can_close) {
            host.set_vote_closed(true);
        }
        can_close
    }

    /// After each action. `talk` is the board that the room is being shown.
    pub fn settle(&mut self, talk: Option<TalkScene>, around: &mut Surroundings) {
        match self {
            Room::None => {}
            Room::Host(host) => host.settle(talk, around),
            Room::Guest(guest) => guest.settle(),
        }
        self.line().into_iter().for_each(|line| line.tick(around.now));
    }

    fn line(&mut self) -> Option<&mut NightClient> {
        match self {
            Room::None => None,
            Room::Host(host) => Some(&mut host.line),
            Room::Guest(guest) => Some(&mut guest.line),
        }
    }
}
