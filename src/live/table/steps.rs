//! What a live table asks of the visitor, and what it offers them to do next.

use ayo_live::{Ask, OfferKind, StandingOffer, TablePhase};

use super::{LiveAction, LivePage, messages, records};
use crate::common::links::{GameLink, LiveLink, Origin, Route};
use crate::common::page::{Command, Context, MenuItem};
use crate::common::saves::Turn;
use crate::common::text::Message;
use crate::msg;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct OpenOffer {
    pub kind: OfferKind,
    pub text: Message,
    /// Yes and no, if it is for the visitor to answer.
    pub answers: Vec<MenuItem>,
}

impl LivePage {
    /// The oldest first.
    pub fn offers(&self) -> Vec<OpenOffer> {
        let open = |&StandingOffer { by, kind, .. }: &StandingOffer| {
            let player = self.board.players().player(by);
            let answers = [
                asking(msg!("live-accept"), Ask::Accept { offer: kind }),
                asking(msg!("live-decline"), Ask::Decline { offer: kind }),
            ];
            OpenOffer {
                kind,
                text: messages::about_offer(msg!("live-offered"), player, kind),
                answers: answers
                    .into_iter()
                    .filter(|_| self.seat() == Some(by.opponent()))
                    .collect(),
            }
        };
        let table = self.client().table().filter(|_| self.is_open());
        table.map(|table| table.offers().iter().map(open).collect()).unwrap_or_default()
    }

    /// The latest that is for the visitor to answer, or else the latest.
    pub fn offer(&self) -> Option<OpenOffer> {
        self.offers().into_iter().max_by_key(|offer| offer.answers.len())
    }

    /// How things stand when someone has lost their seat's secret, and what the visitor may do.
    pub fn claim(&self) -> Option<(Message, Vec<MenuItem>)> {
        let (client, players) = (self.client(), self.board.players());
        let table = client.table().filter(|_| self.is_open())?;
        if let Some(sequel) = client.confirmed()?.sequel().filter(|sequel| sequel.is_current) {
            let there = Command::Replace(Route::Live(LiveLink::Table(sequel.room)));
            return Some((msg!("live-sequel"), vec![MenuItem::new(msg!("live-sequel.go"), there)]));
        }
        if let Some(side) = client.claim() {
            let text = msg!("live-claim.waiting", player = players.player(side.opponent()));
            return Some((text, Vec::new()));
        }
        let side = table.claimed_side().filter(|side| self.seat() == Some(side.opponent()))?;
        let answers = vec![
            MenuItem::new(msg!("live-accept"), LiveAction::PlayOn),
            asking(msg!("live-decline"), Ask::DeclineClaim),
        ];
        Some((msg!("live-claim", player = players.player(side)), answers))
    }

    /// Whether the visitor watches a game that they might say is theirs.
    pub fn may_be_own_game(&self) -> bool {
        let is_full = self.client().confirmed().is_some_and(|table| table.free_seat().is_none());
        is_full && self.is_open() && self.seat().is_none() && self.claim().is_none()
    }

    /// A way to play on as each player, if there is one now.
    pub fn claims(&self) -> Vec<MenuItem> {
        let claim = |side| {
            let label = msg!("live-my-game.as", player = self.board.players().player(side));
            self.may_ask(&Ask::Claim { side }).then(|| asking(label, Ask::Claim { side }))
        };
        Side::BOTH.into_iter().filter_map(claim).collect()
    }

    /// A line for an opponent who is away, to go with the invitation, which holds no secret.
    pub fn news_for_opponent(&self) -> Option<Message> {
        let client = self.client();
        let (table, own) = (client.confirmed()?, self.seat().or(client.claim())?);
        let is_sent = self.connection.is_connected() && client.pending().is_none();
        if !is_sent || client.presence().has(own.opponent()) {
            return None;
        }
        let has_asked = client.claim().is_some() || table.offers().iter().any(|it| it.by == own);
        let has_ended_it = matches!(table.phase(), TablePhase::Over { .. })
            && table.game().moves().last().is_some_and(|house| house.owner() == own);
        match table.to_act() == Some(own.opponent()) {
            true => Some(msg!("live-tell.turn")),
            false => (has_asked || has_ended_it).then(|| msg!("live-tell.news")),
        }
    }

    /// The game that has waited longest, once this one no longer waits for the visitor. Nobody is
    /// led away from a clock that is running.
    pub fn next_game(&self, cx: &Context) -> Option<(Command, Turn)> {
        self.seat().filter(|_| self.attention().is_none() && self.seconds_left(cx).is_none())?;
        let next = cx.live_games()?.waiting().find(|table| table.code != self.code())?;
        let route = Route::Live(LiveLink::Table(next.code));
        Some((Command::Replace(route), next.turn))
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
        if table.claimed_side() == Some(seat.opponent()) {
            let player = self.board.players().player(seat.opponent());
            return Some(msg!(
                "live-title.offer",
                offer = msg!("live-claim.brief", player = player)
            ));
        }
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
}

fn asking(label: Message, ask: Ask) -> MenuItem {
    MenuItem::new(label, Command::from(LiveAction::Ask(ask)))
}
