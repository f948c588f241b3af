//! A live table: a game whose other seats are on other devices.

mod connection;
mod messages;
mod records;
mod seats;
mod showing;
#[cfg(feature = "app")]
mod view;

use ayo_live::{
    Ask, ClientNotice, ConnectionStatus, FixedPhrase, LiveClient, LiveRefusal, Milliseconds,
    OfferKind, SeatName, TableEvent, TablePhase,
};

use self::connection::TableConnection;
use super::refusals::server_refusal;
use crate::common::Timestamp;
use crate::common::icon::Icon;
use crate::common::links::{GameLink, LiveLink, Origin, Route};
use crate::common::page::{
    Channel, Command, Context, Dialog, Event, Input, MenuItem, Needs, Notice, OwnAction, Page,
    SocketNeed,
};
use crate::common::players::{Players, Seat, Setup};
use crate::common::table::{Click, Table, TableAction};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, Side};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

pub use showing::{FistsScene, LiveStage, OpenOffer};

const OPEN_FISTS_MS: Milliseconds = 2200;
const TALK_MS: Milliseconds = 5000;
/// Long enough to read a greeting and its meaning, and to answer.
const GREETING_MS: Milliseconds = 10_000;

#[derive(Clone, Debug)]
pub struct LivePage {
    pub board: Table,
    /// The visitor's name, as it is being typed.
    pub name: String,
    pub dialog: Option<LiveDialog>,
    pub talk: Option<TableTalk>,
    connection: TableConnection,
    /// Until when the opened fists are on show.
    fists_until: Option<Timestamp>,
    /// The number of the first game that may yet change.
    first_unkept: usize,
    /// How many events the table had when its games were last kept, and whether it was open.
    kept_at: Option<(usize, bool)>,
}

/// Something said or decided at the table, which is shown for a few seconds.
#[derive(Clone, Debug, PartialEq)]
pub struct TableTalk {
    pub text: Message,
    pub meaning: Option<Message>,
    is_greeting: bool,
    until: Timestamp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    Type(String),
    /// Sits down under the typed name or, in a seat, takes that name.
    GiveName,
    Say(FixedPhrase),
    Ask(Ask),
    Show(LiveDialog),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveDialog {
    Invitation,
    Phrases,
    Resign,
    Seat,
}

impl OwnAction for LiveAction {}

/// Where a link to a live table leads in a copy of the game that has no server.
pub fn without_a_server(link: LiveLink, cx: &mut Context) -> Route {
    let LiveLink::New(table) = link else {
        cx.notify(Notice::Refusal([msg!("live-no-server"), msg!("live-no-server.advice")]));
        return Route::Home;
    };
    let players =
        Players { near: table.host, opponent: Seat::Elsewhere, ..cx.visit.usual_setup().players };
    let Some(position) = table.position else {
        cx.ask(Command::new_game(Some(Setup { rules: table.rules, players })));
        return Route::Home;
    };
    Route::Game(GameLink::new(Game::new(table.rules, position), players, Origin::New))
}

impl LivePage {
    pub fn open(link: LiveLink, cx: &mut Context) -> LivePage {
        let connection = TableConnection::open(link, cx);
        let (table, seat) = (connection.client.table(), connection.client.seat());
        let unknown =
            || Table::new(Game::new(Default::default(), Default::default()), Players::default());
        LivePage {
            board: table
                .as_ref()
                .map_or_else(unknown, |it| Table::resume(records::current(it, seat))),
            name: cx.visit.settings.setup.players.names[0].clone(),
            dialog: None,
            talk: None,
            fists_until: None,
            first_unkept: table.map_or(0, |table| table.earlier_games().len()),
            kept_at: None,
            connection,
        }
    }

    pub fn apply(&mut self, action: LiveAction, cx: &mut Context) {
        match action {
            LiveAction::Type(name) => self.name = name,
            LiveAction::Ask(ask) => {
                self.dialog = None;
                self.ask(ask, cx);
            }
            LiveAction::Show(dialog) => {
                if let Some(seat) = self.seat() {
                    self.board.players().name(seat).clone_into(&mut self.name);
                }
                self.dialog = Some(dialog);
            }
            LiveAction::GiveName => {
                let name = SeatName::new(&self.name);
                let remembered = name.as_str().to_owned();
                cx.visit
                    .settings
                    .change(&mut cx.saves, |it| it.setup.players.names[0] = remembered);
                self.dialog = None;
                self.ask(
                    if self.seat().is_some() { Ask::Rename { name } } else { Ask::Sit { name } },
                    cx,
                );
            }
            LiveAction::Say(phrase) => {
                self.dialog = None;
                if let Err(reason) = self.connection.client.say(phrase) {
                    let is_offline = !self.connection.is_connected();
                    let why = if is_offline {
                        msg!("live-unsaid.offline")
                    } else {
                        server_refusal(reason)
                    };
                    refuse(msg!("live-unsaid"), why, cx);
                }
            }
        }
    }

    pub fn seat(&self) -> Option<Side> {
        self.client().seat()
    }

    fn client(&self) -> &LiveClient {
        &self.connection.client
    }

    fn is_open(&self) -> bool {
        !matches!(self.client().status(), ConnectionStatus::Ended(_))
    }

    fn is_playing(&self) -> bool {
        self.is_open() && self.client().table().is_some_and(|it| it.phase() == TablePhase::Playing)
    }

    fn ask(&mut self, ask: Ask, cx: &mut Context) {
        cx.ask(Command::WithdrawRefusal);
        let undone = messages::undone(&ask);
        if let Err(reason) = self.connection.client.ask(ask, cx.moment.date) {
            refuse(undone, server_refusal(reason), cx);
        }
    }

    fn take_in(&mut self, notice: ClientNotice, cx: &mut Context) {
        let (now, players) = (cx.moment.date, self.board.players());
        let brief =
            |text| TableTalk { text, meaning: None, is_greeting: false, until: now + TALK_MS };
        match notice {
            ClientNotice::Happened(TableEvent::Guessed { .. }) => {
                self.fists_until = Some(now + OPEN_FISTS_MS);
            }
            ClientNotice::Happened(TableEvent::Declined { by, offer })
                if Some(by) != self.seat() =>
            {
                let text = messages::about_offer(msg!("live-declined"), players.player(by), offer);
                self.talk = Some(brief(text));
            }
            ClientNotice::Happened(TableEvent::Accepted { by, offer: OfferKind::TakeBack }) => {
                let text = msg!("live-taken-back", player = players.player(by.opponent()));
                self.talk = Some(brief(text));
            }
            ClientNotice::Happened(_) => {}
            ClientNotice::TakenBack { ask, reason } => {
                refuse(messages::undone(&ask), server_refusal(reason), cx);
            }
            ClientNotice::Refused(reason) => {
                refuse(msg!("live-undone"), server_refusal(reason), cx)
            }
            ClientNotice::Said { by, phrase } => {
                let Some((words, meaning)) = messages::phrase(phrase) else { return };
                let text = match by {
                    Some(side) => msg!("live-said", player = players.player(side), words = words),
                    None => msg!("live-said.watcher", words = words),
                };
                let until = now + if meaning.is_some() { GREETING_MS } else { TALK_MS };
                self.talk = Some(TableTalk { text, meaning, is_greeting: by.is_none(), until });
            }
        }
    }

    fn show_game(&mut self, cx: &Context) {
        let here = self.seat().filter(|_| self.is_playing());
        let Some(table) = self.connection.client.table() else { return };
        let record = records::current(&table, self.seat());
        // The clock allows for one sowing, and would run down during a second.
        if table.setup().clock.is_some() && record.game != *self.board.game() {
            self.board.apply(TableAction::Skip, cx.clock());
        }
        self.board.mirror(record, here, cx.clock());
    }

    fn keep_games(&mut self, cx: &mut Context) {
        let client = &self.connection.client;
        let (Some(table), Some(seat)) = (client.confirmed(), client.seat()) else { return };
        let is_open = client.status() != ConnectionStatus::Ended(LiveRefusal::Expired);
        let state = (table.events().len(), is_open);
        let is_heard = !matches!(client.status(), ConnectionStatus::Reconnecting(_));
        if is_heard && self.kept_at.replace(state) != Some(state) {
            let first = self.first_unkept.min(table.earlier_games().len());
            records::keep(table, (client.code(), seat), first, is_open, cx);
            self.first_unkept = table.earlier_games().len();
        }
    }

    /// How long until a heartbeat, the clock's next second, or the end of something brief.
    fn wait(&self, now: Timestamp) -> Option<Milliseconds> {
        let second =
            self.client().clock(now).and_then(|left| Some(left.checked_sub(1)? % 1000 + 1));
        let ends = [self.fists_until, self.talk.as_ref().map(|talk| talk.until)];
        let ends = ends.into_iter().flatten().map(|until| until.saturating_sub(now));
        Some(ends.chain(second).fold(self.client().next_tick(now)?, Ord::min))
    }

    fn stop_showing(&mut self) {
        self.board.stop_showing();
        self.connection.cover();
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        let played = self.board.game().moves().len();
        self.board.apply(action, cx.clock());
        if let Some(&house) = self.board.game().moves().get(played) {
            self.ask(Ask::Move { house }, cx);
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        if let Some(action) = self.table().and_then(|table| table.clicked(click)) {
            self.play(action, cx);
        }
    }
}

fn refuse(what: Message, why: Message, cx: &mut Context) {
    cx.notify(Notice::Refusal([what, why]));
}

impl Page for LivePage {
    fn route(&self) -> Route {
        Route::Live(LiveLink::Table(self.client().code()))
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let show =
            |label, dialog, icon| MenuItem::new(label, LiveAction::Show(dialog)).with_icon(icon);
        let (game, players) = (self.board.game(), self.board.players());
        let is_at_table = self.is_open() && self.client().confirmed().is_some();
        let is_seated = is_at_table && self.seat().is_some();
        let (is_playing, is_over) = (is_seated && self.is_playing(), self.board.is_over());
        let draw = LiveAction::Ask(Ask::Offer { offer: OfferKind::Draw });
        let again = Command::Table(TableAction::WatchAgain);
        let items = [
            (is_playing, MenuItem::new(msg!("live-offer-draw"), draw).with_icon(Icon::Equal)),
            (is_playing, show(msg!("live-resign"), LiveDialog::Resign, Icon::Flag)),
            (is_over, MenuItem::explore(game, players)),
            (is_over, MenuItem::share(game, players)),
            (!game.moves().is_empty(), MenuItem::new(msg!("moves-watch-again"), again)),
            (is_at_table, show(msg!("live-invite"), LiveDialog::Invitation, Icon::People)),
            (is_seated, show(msg!("live-seat"), LiveDialog::Seat, Icon::Key)),
            (true, MenuItem::dialog(Dialog::HowToPlay(game.rules()))),
        ];
        MenuItem::ending(
            items.into_iter().filter_map(|(fits, item)| fits.then_some(item)).collect(),
        )
    }

    fn table(&self) -> Option<&Table> {
        (self.stage() == LiveStage::Board).then_some(&self.board)
    }

    fn game(&self) -> Option<&Table> {
        Some(&self.board)
    }

    fn needs(&self, cx: &Context) -> Needs {
        let (code, is_connected) = (self.client().code(), self.connection.is_connected());
        let socket = self.wait(cx.moment.date).map(|wait| SocketNeed {
            channel: Channel::Table,
            code,
            is_connected,
            wait,
        });
        let awake = self.seconds_left(cx).is_some();
        Needs {
            unsaved_warning: self.seat().map(|_| msg!("unsaved-seat")),
            sockets: Vec::from_iter(socket),
            awake,
            attention: self.attention(),
            ..Needs::of(Some(&self.board))
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.connection.settle(cx);
        if self.client().status() == ConnectionStatus::Ended(LiveRefusal::IsANight) {
            return cx.ask(Command::Replace(Route::Guest(self.client().code())));
        }
        self.show_game(cx);
        for notice in self.connection.client.take_notices() {
            self.take_in(notice, cx);
        }
        self.keep_games(cx);
        let (now, has_begun) = (cx.moment.date, !self.board.game().moves().is_empty());
        self.fists_until.take_if(|until| *until <= now || has_begun);
        let is_open = self.is_open();
        self.talk.take_if(|talk| talk.until <= now || !is_open);
        let is_playing = self.is_playing();
        self.dialog.take_if(|dialog| *dialog == LiveDialog::Resign && !is_playing);
    }

    fn input(&self) -> Input {
        Input { dialogs: self.dialog.is_some().into(), ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => self.connection.catch_up(cx),
            Event::Covered => self.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Socket(Channel::Table, event) => self.connection.receive(event, cx),
            Event::CloseDialog => self.dialog = None,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
