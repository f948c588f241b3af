//! Follows the visitor's live games from every page, over one socket. It leaves the table that is
//! showing to its own page.

mod standing;
#[cfg(feature = "app")]
mod view;

use ayo_live::following::{Follower, MAX_FOLLOWED};
use ayo_live::{ClientNotice, InviteCode, LiveClient, Milliseconds, SocketEvent};

pub use self::standing::TimedGame;
use super::records;
use crate::common::Timestamp;
use crate::common::links::Route;
use crate::common::page::{
    Channel, Context, Event, Listener, LiveGames, Needs, Notice, Showing, SocketNeed,
};
use crate::common::saves::encode;
use crate::live::refusals::server_refusal;
use crate::msg;

/// How often the seats are read again, on a page that does not list them.
const LOOK_EVERY: Milliseconds = 5000;
/// The server has this long to answer, before the page says that its news is old.
const PATIENCE: Milliseconds = 2000;

#[derive(Default)]
pub struct Following {
    follower: Follower,
    /// Each seat's text, as this tab last read or wrote it.
    stored: Vec<(InviteCode, String)>,
    looked_at: Timestamp,
    on_show: Option<InviteCode>,
    /// That table's seat, if the visitor has one.
    shown_seat: Option<LiveClient>,
    /// When the page will say that it has no news, if none comes.
    overdue_at: Option<Timestamp>,
    games: LiveGames,
    /// A seat has changed since `games` was worked out.
    is_outdated: bool,
    /// The game that a banner leads back to.
    pub timed: Option<TimedGame>,
}

impl Following {
    /// Takes up the seats that this page, or another tab, has saved or deleted.
    fn look(&mut self, cx: &mut Context) {
        let codes = cx.saves.seat_codes();
        let known = self.stored.len();
        self.stored.retain(|(code, _)| codes.contains(code));
        self.is_outdated |= self.stored.len() != known;
        self.shown_seat.take_if(|seat| !codes.contains(&seat.code()));
        self.follower.unfollow(|code| !codes.contains(&code));
        codes.into_iter().for_each(|code| self.read(code, cx));
        self.looked_at = cx.moment.date;
    }

    fn read(&mut self, code: InviteCode, cx: &mut Context) {
        let Some((client, text)) = cx.saves.changed_seat(code, self.text(code)) else { return };
        self.remember(code, text);
        if Some(code) == self.on_show {
            self.shown_seat = Some(client);
        } else if standing::is_worth_following(&client, cx) && self.make_room_for(&client) {
            self.follower.follow(client);
        } else {
            self.follower.unfollow(|it| it == code);
        }
    }

    /// A game in play takes the place of one that is over.
    fn make_room_for(&mut self, client: &LiveClient) -> bool {
        let others = || self.follower.clients().filter(|it| it.code() != client.code());
        if others().count() < MAX_FOLLOWED {
            return true;
        }
        let spare = others().find(|it| standing::is_over(it) && !standing::is_over(client));
        let spare = spare.map(LiveClient::code);
        self.follower.unfollow(|code| Some(code) == spare);
        spare.is_some()
    }

    fn text(&self, code: InviteCode) -> &str {
        self.stored.iter().find(|it| it.0 == code).map_or("", |it| &it.1)
    }

    fn remember(&mut self, code: InviteCode, text: String) {
        self.stored.retain(|it| it.0 != code);
        self.stored.push((code, text));
        self.is_outdated = true;
    }

    /// Saves what the server has said of a table.
    fn keep(&mut self, code: InviteCode, cx: &mut Context) {
        let Some(client) = self.follower.client_mut(code) else { return };
        for notice in client.take_notices() {
            if let ClientNotice::TakenBack { ask, reason } = notice {
                cx.notify(Notice::Refusal([
                    standing::undone(&ask, client),
                    server_refusal(reason),
                ]));
            }
        }
        let client = client.clone();
        let text = encode(&client);
        if text != self.text(code) {
            cx.saves.keep_seat(code, text.clone());
        }
        self.remember(code, text);
        records::keep(&client, records::last_kept(&client, cx), cx);
        if records::move_to_sequel(&client, cx).is_some() {
            self.follower.unfollow(|it| it == code);
            self.look(cx);
        }
    }

    fn show_table(&mut self, table: Option<InviteCode>, cx: &mut Context) {
        let earlier = std::mem::replace(&mut self.on_show, table);
        self.stored.retain(|&(code, _)| ![earlier, table].contains(&Some(code)));
        (self.shown_seat, self.is_outdated) = (None, true);
        self.follower.unfollow(|code| Some(code) == table);
        self.look(cx);
    }

    /// Says when the games were last checked, once news of them is overdue.
    fn check_freshness(&mut self, now: Timestamp) {
        let unchecked = self.follower.unchecked().filter(|it| !standing::is_over(it));
        let checked_at = unchecked.map(LiveClient::checked_at).min();
        self.overdue_at = checked_at.map(|_| self.overdue_at.unwrap_or(now + PATIENCE));
        let is_overdue = self.overdue_at.is_some_and(|time| time <= now);
        self.games.last_checked =
            checked_at.filter(|_| is_overdue).map(|time| standing::last_checked(time, now));
        self.games.unsent = self.follower.unchecked().find_map(standing::unsent_move);
    }

    fn socket_need(&self, now: Timestamp) -> Option<SocketNeed> {
        let overdue = self.overdue_at.and_then(|time| time.checked_sub(now + 1)).map(|it| it + 1);
        let second = self.timed.as_ref().and_then(|game| game.seconds).map(|_| 1000);
        Some(SocketNeed {
            channel: Channel::Games,
            code: self.follower.clients().next()?.code(),
            is_connected: self.follower.is_connected(),
            wait: overdue.into_iter().chain(second).fold(self.follower.next_tick(now)?, Ord::min),
        })
    }
}

impl Listener for Following {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let Event::Socket(Channel::Games, event) = event else { return };
        let now = cx.moment.date;
        self.look(cx);
        for code in self.follower.receive(event, now) {
            self.keep(code, cx);
        }
        if *event == SocketEvent::Closed && self.overdue_at.is_some() {
            self.overdue_at = Some(now);
        }
    }

    fn settle(&mut self, showing: &Showing, cx: &mut Context) -> Needs {
        let now = cx.moment.date;
        let table = if let Route::Live(link) = showing.route { link.code() } else { None };
        let is_listing = matches!(showing.route, Route::Home | Route::Games);
        if table != self.on_show {
            self.show_table(table, cx);
        } else if is_listing || now.abs_diff(self.looked_at) >= LOOK_EVERY {
            self.look(cx);
        } else if let Some(code) = table {
            self.read(code, cx);
        }
        self.follower.tick(now);
        cx.use_socket(Channel::Games, self.follower.take_commands());

        if std::mem::take(&mut self.is_outdated) {
            self.games = standing::of_all(self.follower.clients().chain(&self.shown_seat));
        }
        self.check_freshness(now);
        self.timed = TimedGame::most_urgent(&self.follower, now);
        let is_pressed = self.timed.as_ref().is_some_and(|game| game.seconds.is_some());
        Needs {
            sockets: Vec::from_iter(self.socket_need(now)),
            attention: is_pressed.then(|| msg!("live-title")),
            games_waiting: Some(self.games.waiting().count()),
            has_game_elsewhere: self.games.waiting().any(|game| Some(game.code) != table),
            ..Needs::default()
        }
    }

    fn channel(&self) -> Option<Channel> {
        Some(Channel::Games)
    }

    fn live_games(&self) -> Option<&LiveGames> {
        Some(&self.games)
    }

    #[cfg(feature = "app")]
    fn banner(
        &self,
        _: &Route,
        act: &yew::Callback<crate::common::page::Command>,
    ) -> Option<yew::Html> {
        Some(view::banner(self.timed.as_ref()?, act))
    }
}
