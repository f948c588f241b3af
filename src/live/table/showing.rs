//! What a live table shows.

use ayo_live::{
    Ask, ConnectionStatus, Fist, FixedPhrase, InviteCode, LiveTable, OfferKind, TableEvent,
    TablePhase,
};

use super::{LiveAction, LivePage, messages, records};
use crate::common::guess::Guess;
use crate::common::links::{GameLink, LiveLink, Origin, Route};
use crate::common::page::{Command, Context, MenuItem};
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

#[derive(Clone, Debug, PartialEq)]
pub struct OpenOffer {
    pub text: Message,
    /// Yes and no, if it is for the visitor to answer.
    pub answers: Vec<MenuItem>,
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
        let is_away = |side: &Side| !client.presence().has(*side);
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
            (ConnectionStatus::Reconnecting(None), Some(Ask::Move { .. })) => {
                Some(msg!("live-unsent.move"))
            }
            (ConnectionStatus::Reconnecting(None), Some(_)) => Some(msg!("live-unsent")),
            _ => None,
        }
    }

    /// The mover's. It is hidden while it is not known, as when a move is on its way.
    pub fn seconds_left(&self, cx: &Context) -> Option<u16> {
        let is_known =
            self.is_playing() && !matches!(self.client().pending(), Some(Ask::Move { .. }));
        let left = self.client().clock(cx.moment.date).filter(|_| is_known)?;
        left.div_ceil(1000).try_into().ok()
    }

    pub fn may_ask(&self, ask: &Ask) -> bool {
        self.client().may_ask(ask).is_ok()
    }

    /// Whether the bar offers to ask for a move back.
    pub fn is_player_in_play(&self) -> bool {
        self.seat().is_some() && self.is_playing()
    }

    pub fn offer(&self) -> Option<OpenOffer> {
        let (by, offer) = self.client().table().filter(|_| self.is_open())?.open_offer()?;
        let answers = [
            asking(msg!("live-accept"), Ask::Accept { offer }),
            asking(msg!("live-decline"), Ask::Decline { offer }),
        ];
        Some(OpenOffer {
            text: messages::about_offer(
                msg!("live-offered"),
                self.board.players().player(by),
                offer,
            ),
            answers: answers.into_iter().filter(|_| self.seat() == Some(by.opponent())).collect(),
        })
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
        self.talk.as_ref().is_some_and(|talk| talk.is_greeting) && self.may_say(FixedPhrase::Answer)
    }

    /// What there is to do once the game or the table has ended, the most fitting first.
    pub fn next_steps(&self) -> Vec<MenuItem> {
        let (game, players) = (self.board.game(), self.board.players());
        if !self.board.is_over() {
            let label = msg!("live-go-on-by-link");
            return Vec::from_iter(self.by_link().map(|route| MenuItem::page(label, route)));
        }
        let rematch = Ask::Offer { offer: OfferKind::Rematch };
        let mut steps = match self.offer() {
            Some(offer) => offer.answers,
            None => {
                Vec::from_iter(self.may_ask(&rematch).then(|| asking(msg!("rematch"), rematch)))
            }
        };
        steps.extend((!game.moves().is_empty()).then(|| MenuItem::review(game, players)));
        steps
    }

    pub(super) fn attention(&self) -> Option<Message> {
        let (table, seat) = (self.client().table().filter(|_| self.is_open())?, self.seat()?);
        if let Some(offer) = self.offer().filter(|offer| !offer.answers.is_empty()) {
            return Some(msg!("live-title.offer", offer = offer.text));
        }
        let has_guessed = matches!(self.client().pending(), Some(Ask::Guess { .. }));
        (table.to_act() == Some(seat) && !has_guessed).then(|| msg!("live-title"))
    }

    /// The kept game, once its table is gone.
    fn by_link(&self) -> Option<Route> {
        let (table, seat) = (self.client().confirmed().filter(|_| !self.is_open())?, self.seat()?);
        let id = records::game_id(self.code(), seat, table.earlier_games().len());
        let (game, players) = (self.board.game().clone(), self.board.players().clone());
        Some(Route::Game(GameLink::new(game, players, Origin::Resumed(id))))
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

fn asking(label: Message, ask: Ask) -> MenuItem {
    MenuItem::new(label, Command::from(LiveAction::Ask(ask)))
}
