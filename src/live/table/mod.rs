//! A live table: a game whose other seats are on other devices.

mod connection;
mod following;
mod messages;
mod mirroring;
mod records;
mod seats;
mod showing;
mod steps;
mod talk;
#[cfg(feature = "app")]
mod view;

use ayo_live::{
    Ask, ClientNotice, ConnectionStatus, Fist, FixedPhrase, LiveClient, LiveRefusal, Milliseconds,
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

pub use following::{Following, TimedGame};
pub use showing::{FistsScene, LiveStage};
pub use steps::OpenOffer;
pub use talk::TableTalk;

const OPEN_FISTS_MS: Milliseconds = 2200;

#[derive(Clone, Debug)]
pub struct LivePage {
    pub board: Table,
    /// The visitor's name, as it is being typed.
    pub name: String,
    pub dialog: Option<LiveDialog>,
    /// The oldest first.
    pub talk: Vec<TableTalk>,
    /// The hand that the host has chosen while inviting. The server tells nobody.
    pub hidden_in: Option<Fist>,
    has_hidden_by_chance: bool,
    /// The number of the game that is on the board, once one is.
    shown_game: Option<usize>,
    connection: TableConnection,
    /// Until when the opened fists are on show.
    fists_until: Option<Timestamp>,
    /// The number of the first game that may yet change.
    first_unkept: usize,
    /// How many events the table had when its games were last kept, and whether it was open.
    kept_at: Option<(usize, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    Type(String),
    /// Sits down under the typed name or, in a seat, takes that name.
    GiveName,
    Say(FixedPhrase),
    Ask(Ask),
    /// Agrees to go on at a new table with someone who has lost their seat.
    PlayOn,
    /// The line for an opponent who is away is on the clipboard.
    Copied,
    Show(LiveDialog),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveDialog {
    Invitation,
    MyGame,
    Name,
    Phrases,
    Resign,
    Seat,
    Tell,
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
            talk: Vec::new(),
            hidden_in: None,
            has_hidden_by_chance: false,
            shown_game: None,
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
                if let (Ask::Hide { seed }, true) = (&ask, self.may_ask(&ask)) {
                    self.hidden_in = Some(*seed);
                }
                self.ask(ask, cx);
            }
            LiveAction::PlayOn => self.ask(Ask::PlayOn { room: cx.new_code() }, cx),
            LiveAction::Copied => {
                TableTalk::brief(msg!("live-tell.copied"), cx.moment.date).join(&mut self.talk);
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

    /// The seed is hidden from the start, so that whoever sits down need never wait to guess.
    fn hide_by_chance(&mut self, cx: &mut Context) {
        let is_due = |table: &ayo_live::LiveTable| {
            table.phase() == TablePhase::Waiting && table.early_hidings() == 0
        };
        if !self.has_hidden_by_chance && self.client().confirmed().is_some_and(is_due) {
            let ask = Ask::Hide { seed: cx.random_fist() };
            self.has_hidden_by_chance = self.connection.client.ask(ask, cx.moment.date).is_ok();
        }
    }

    fn take_in(&mut self, notice: ClientNotice, cx: &mut Context) {
        let now = cx.moment.date;
        let talk = match notice {
            ClientNotice::Happened(event) => {
                self.happened(event, cx).map(|text| TableTalk::brief(text, now))
            }
            ClientNotice::Said { by, phrase } => {
                TableTalk::said(by.map(|side| self.board.players().player(side)), phrase, now)
            }
            ClientNotice::TakenBack { ask, reason } => {
                // Nobody asked for a hiding by chance, and the host can still hide the seed later.
                if !matches!(ask, Ask::Hide { .. }) || self.hidden_in.take().is_some() {
                    refuse(messages::undone(&ask), server_refusal(reason), cx);
                }
                None
            }
            ClientNotice::Refused(reason) => {
                refuse(msg!("live-undone"), server_refusal(reason), cx);
                None
            }
        };
        talk.into_iter().for_each(|talk| talk.join(&mut self.talk));
    }

    /// Returns what to say of it.
    fn happened(&mut self, event: TableEvent, cx: &mut Context) -> Option<Message> {
        let (players, seat) = (self.board.players(), self.seat());
        match event {
            TableEvent::Declined { by, offer } if Some(by) != seat => {
                Some(messages::about_offer(msg!("live-declined"), players.player(by), offer))
            }
            TableEvent::Accepted { by, offer: OfferKind::TakeBack } => {
                Some(msg!("live-taken-back", player = players.player(by.opponent())))
            }
            TableEvent::ClaimDeclined { by } if seat.is_none() => {
                Some(msg!("live-claim.declined", player = players.player(by)))
            }
            TableEvent::Guessed { .. } => {
                self.fists_until = Some(cx.moment.date + OPEN_FISTS_MS);
                None
            }
            // All go along, but for whoever holds the seat that was claimed.
            TableEvent::Continued { by, room } if seat != Some(by.opponent()) => {
                cx.ask(Command::Replace(Route::Live(LiveLink::Table(room))));
                None
            }
            _ => None,
        }
    }

    fn keep_games(&mut self, cx: &mut Context) {
        let client = &self.connection.client;
        let (Some(table), Some(_)) = (client.confirmed(), client.seat()) else { return };
        let state = (table.events().len(), self.is_open());
        let is_heard = !matches!(client.status(), ConnectionStatus::Reconnecting(_));
        if is_heard && self.kept_at.replace(state) != Some(state) {
            records::keep(client, self.first_unkept, cx);
            self.first_unkept = table.earlier_games().len();
        }
    }

    /// How long until a heartbeat, the clock's next second, or the end of something brief.
    fn wait(&self, now: Timestamp) -> Option<Milliseconds> {
        let running =
            self.client().clock(now).map(|it| if it.is_on_grace() { it.grace } else { it.time });
        let second = running.and_then(|left| Some(left.checked_sub(1)? % 1000 + 1));
        let ends = self.talk.iter().map(|talk| talk.until).chain(self.fists_until);
        let ends = ends.map(|until| until.saturating_sub(now));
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
            (self.may_be_own_game(), show(msg!("live-my-game"), LiveDialog::MyGame, Icon::Key)),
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
        self.connection.client.set_hidden(cx.moment.is_hidden, cx.moment.date);
        self.hide_by_chance(cx);
        let has_unseen_move = self.take_unseen_move(cx);
        self.connection.settle(cx);
        if self.client().status() == ConnectionStatus::Ended(LiveRefusal::IsANight) {
            return cx.ask(Command::Replace(Route::Guest(self.client().code())));
        }
        // A claimant has no more use for this table, but their opponent may come back to look.
        if let Some((room, is_new)) = records::move_to_sequel(self.client(), cx)
            && (is_new || self.seat().is_none())
        {
            return cx.ask(Command::Replace(Route::Live(LiveLink::Table(room))));
        }
        self.show_game(has_unseen_move, cx);
        for notice in self.connection.client.take_notices() {
            self.take_in(notice, cx);
        }
        self.keep_games(cx);
        let (now, has_begun) = (cx.moment.date, !self.board.game().moves().is_empty());
        self.fists_until.take_if(|until| *until <= now || has_begun);
        let is_open = self.is_open();
        self.talk.retain(|talk| now < talk.until && is_open);
        let is_playing = self.is_playing();
        self.dialog.take_if(|dialog| *dialog == LiveDialog::Resign && !is_playing);
        let is_seated = self.seat().is_some();
        self.dialog.take_if(|dialog| *dialog == LiveDialog::MyGame && is_seated);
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
