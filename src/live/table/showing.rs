//! What a live table shows.

use ayo_live::{
    Ask, ClockReading, ConnectionStatus, Fist, FixedPhrase, InviteCode, LiveTable, TableEvent,
    TablePhase,
};

use super::{LivePage, messages};
use crate::common::guess::Guess;
use crate::common::links::LiveLink;
use crate::common::page::Context;
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::live::refusals::server_refusal;
use crate::msg;
use crate::rules::{Outcome, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum LiveStage {
    /// The server has not answered yet.
    Finding,
    /// There is no such table, for this reason.
    Missing(Message),
    /// The visitor is seated, and the other seat is free.
    Inviting,
    /// A seat is free for the visitor, and this says who asks them to it.
    Invited(Message),
    Fists(FistsScene),
    Board,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FistsScene {
    pub prompt: Message,
    pub detail: Message,
    /// Known once the hands are open.
    pub seed: Option<Fist>,
    pub guess: Option<Fist>,
    /// What the left hand and the right would ask, if it is for the visitor to choose.
    pub choices: Option<[Ask; 2]>,
}

impl LivePage {
    pub fn code(&self) -> InviteCode {
        self.client().code()
    }

    pub fn stage(&self) -> LiveStage {
        let (client, players) = (self.client(), self.board.players());
        let table = match (client.table(), client.status()) {
            (None, ConnectionStatus::Ended(why)) => {
                return LiveStage::Missing(server_refusal(why));
            }
            (None, _) => return LiveStage::Finding,
            (Some(_), ConnectionStatus::Ended(_)) => return LiveStage::Board,
            (Some(table), _) => table,
        };
        match table.phase() {
            TablePhase::Waiting if self.seat().is_some() => LiveStage::Inviting,
            TablePhase::Waiting => LiveStage::Invited(match players.name(table.setup().host) {
                "" => msg!("live-invited.unnamed"),
                _ => msg!("live-invited", host = players.player(table.setup().host)),
            }),
            TablePhase::Hiding { hider } => self.closed_fists(hider, true),
            TablePhase::Guessing { guesser } => self.closed_fists(guesser, false),
            _ => self.opened_fists(&table).unwrap_or(LiveStage::Board),
        }
    }

    /// As is someone who came straight to a new table by a link.
    pub fn is_unnamed(&self) -> bool {
        self.seat().is_some_and(|seat| self.board.players().name(seat).is_empty())
    }

    /// The rules and the clock.
    pub fn terms(&self) -> Option<Message> {
        let setup = self.client().confirmed()?.setup();
        let seconds = setup.clock.map_or(0, u16::from);
        Some(msg!("live-terms", rules = rules_title(setup.rules), seconds = seconds))
    }

    pub fn invitation(&self, cx: &Context) -> String {
        LiveLink::Table(self.code()).on(cx.visit.live_address().unwrap_or_default())
    }

    pub fn private_link(&self, cx: &Context) -> String {
        LiveLink::Seat(self.code(), self.client().secret())
            .on(cx.visit.live_address().unwrap_or_default())
    }

    /// Whether all is well, and a few words on the connection or else on who is there.
    pub fn presence(&self) -> Option<(bool, Message)> {
        let (client, players) = (self.client(), self.board.players());
        let table = client.confirmed()?;
        // The clock hears of a dead connection sooner than the socket closes.
        let cut_off = table.to_act().filter(|_| client.clock(0).is_some_and(|it| it.is_cut_off));
        let is_away = |side: &Side| !client.presence().has(*side) || cut_off == Some(*side);
        Some(match (client.status(), self.seat()) {
            (ConnectionStatus::Ended(_), _) => (false, msg!("live-closed")),
            (ConnectionStatus::Reconnecting(_), _) => (false, msg!("live-reconnecting")),
            (_, Some(_)) if table.free_seat().is_some() => (true, msg!("live-open")),
            (_, seat) => {
                let others = Side::BOTH.into_iter().filter(|&side| Some(side) != seat);
                let others: Vec<Side> = others.filter(|&side| table.name(side).is_some()).collect();
                match (&others[..], &others.iter().copied().filter(is_away).collect::<Vec<_>>()[..])
                {
                    (&[side], []) => (true, msg!("live-here", player = players.player(side))),
                    (_, []) => (true, msg!("live-here.both")),
                    (_, &[side]) => (false, msg!("live-away", player = players.player(side))),
                    _ => (false, msg!("live-away.both")),
                }
            }
        })
    }

    pub fn watchers(&self) -> Option<Message> {
        let has_begun = self.client().confirmed()?.free_seat().is_none();
        let count = self.client().presence().watchers;
        let message = match self.seat() {
            None if has_begun => msg!("live-watchers.others", others = count.saturating_sub(1)),
            Some(_) if count > 0 => msg!("live-watchers", watchers = count),
            _ => return None,
        };
        self.connection.is_connected().then_some(message)
    }

    /// The games won at this table, the near player's first, once there has been a rematch.
    pub fn score(&self) -> Option<Message> {
        let table = self.client().confirmed().filter(|it| !it.earlier_games().is_empty())?;
        let near = self.board.players().near;
        let [near, far] = [near, near.opponent()].map(|side| table.score(Outcome::Win(side)));
        Some(msg!("live-score", near = near, far = far, draws = table.score(Outcome::Draw)))
    }

    /// Why the server keeps the page waiting or has sent it away, or what waits to be sent.
    pub fn trouble(&self) -> Option<Message> {
        match (self.client().status(), self.client().pending()) {
            (ConnectionStatus::Ended(why) | ConnectionStatus::Reconnecting(Some(why)), _) => {
                Some(server_refusal(why))
            }
            (ConnectionStatus::Reconnecting(None), Some(ask)) => {
                Some(messages::unsent(ask, self.client().confirmed()?))
            }
            _ => None,
        }
    }

    /// The mover's. It stands still during the allowance for sowing.
    pub fn seconds_left(&self, cx: &Context) -> Option<u16> {
        let whole = self.client().confirmed()?.setup().clock?.get();
        Some(self.clock(cx)?.time.div_ceil(1000).min(whole.into()) as u16)
    }

    /// The mover's seconds of grace, while those are running.
    pub fn grace_left(&self, cx: &Context) -> Option<u16> {
        self.clock(cx).filter(|clock| clock.is_on_grace())?.grace.div_ceil(1000).try_into().ok()
    }

    /// Why the mover's time is not running.
    pub fn clock_note(&self, cx: &Context) -> Option<Message> {
        let table = self.client().confirmed().filter(|_| self.is_playing())?;
        let mover = self.board.players().player(table.to_act()?);
        let is_standing = table.setup().clock.is_some()
            && self.connection.is_connected()
            && self.client().clock(cx.moment.date).is_none();
        match self.grace_left(cx) {
            Some(_) => Some(msg!("live-grace.running", player = mover)),
            None => is_standing.then(|| msg!("live-clock-waits")),
        }
    }

    /// It is hidden while it is not known, as when a move is on its way.
    fn clock(&self, cx: &Context) -> Option<ClockReading> {
        let is_known = match self.client().pending() {
            Some(Ask::Move { .. }) => self.is_open() && !self.connection.is_connected(),
            _ => self.is_playing(),
        };
        self.client().clock(cx.moment.date).filter(|_| is_known)
    }

    /// What the left hand and the right would ask, while the host may still choose one.
    pub fn early_hiding(&self) -> Option<FistsScene> {
        self.client().confirmed().filter(|table| table.setup().position.is_none())?;
        let choices = [Fist::Left, Fist::Right].map(|seed| Ask::Hide { seed });
        Some(FistsScene {
            prompt: msg!("live-hide"),
            detail: match self.hidden_in {
                Some(_) => msg!("live-hidden"),
                None => msg!("live-hidden.by-chance"),
            },
            seed: None,
            guess: self.hidden_in,
            choices: Some(choices).filter(|[left, _]| self.may_ask(left)),
        })
    }

    pub fn may_ask(&self, ask: &Ask) -> bool {
        self.client().may_ask(ask).is_ok()
    }

    /// Whether the bar offers to ask for a move back.
    pub fn is_player_in_play(&self) -> bool {
        self.seat().is_some() && self.is_playing()
    }

    /// What the visitor may say, with its words.
    pub fn phrases(&self) -> Vec<(FixedPhrase, Message)> {
        use FixedPhrase::{GoodLuck, Greeting, Thanks, WellPlayed};
        let allowed =
            [Greeting, GoodLuck, WellPlayed, Thanks].into_iter().filter(|&it| self.may_say(it));
        allowed.filter_map(|phrase| Some((phrase, messages::phrase(phrase)?.0))).collect()
    }

    /// Whether a greeting is on show, which the visitor is the one to answer.
    pub fn may_answer(&self) -> bool {
        self.talk.iter().any(|talk| talk.is_greeting) && self.may_say(FixedPhrase::Answer)
    }

    fn may_say(&self, phrase: FixedPhrase) -> bool {
        let table =
            self.client().confirmed().filter(|it| self.is_open() && it.free_seat().is_none());
        table.is_some_and(|table| table.may_say(self.seat(), phrase).is_ok())
    }

    fn closed_fists(&self, actor: Side, is_hiding: bool) -> LiveStage {
        let [player, other] = [actor, actor.opponent()].map(|it| self.board.players().player(it));
        let (prompt, detail) = match (is_hiding, self.seat() == Some(actor)) {
            (true, true) => (msg!("live-hide"), msg!("live-hide.detail", guesser = other)),
            (true, false) => {
                (msg!("live-hiding", hider = player), msg!("live-hiding.detail", guesser = other))
            }
            (false, true) => (msg!("guess-ask", guesser = player), msg!("guess-ask.detail")),
            (false, false) => {
                (msg!("live-guessing", guesser = player), msg!("live-guessing.detail"))
            }
        };
        let guess = match self.client().pending() {
            Some(&Ask::Guess { guess }) => Some(guess),
            _ => None,
        };
        let ask =
            |fist| if is_hiding { Ask::Hide { seed: fist } } else { Ask::Guess { guess: fist } };
        let choices =
            Some([Fist::Left, Fist::Right].map(ask)).filter(|[left, _]| self.may_ask(left));
        LiveStage::Fists(FistsScene { prompt, detail, seed: None, guess, choices })
    }

    fn opened_fists(&self, table: &LiveTable) -> Option<LiveStage> {
        self.fists_until?;
        let (by, seed, guess) = table.events().iter().find_map(|event| match *event {
            TableEvent::Guessed { by, guess, seed } => Some((by, seed?, guess)),
            _ => None,
        })?;
        let starter = self.board.players().player(Guess::Opened { seed, guess }.starter(by)?);
        Some(LiveStage::Fists(FistsScene {
            prompt: msg!("guess-starts", starter = starter),
            detail: if seed == guess { msg!("guess-right") } else { msg!("guess-wrong") },
            seed: Some(seed),
            guess: Some(guess),
            choices: None,
        }))
    }
}
