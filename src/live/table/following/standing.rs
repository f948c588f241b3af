//! What the visitor's seats come to: whose turn it is at each table, and which wait for them.

use ayo_live::following::Follower;
use ayo_live::{
    Ask, ConnectionStatus, InviteCode, LiveClient, LiveTable, Milliseconds, OfferKind, TablePhase,
};

use crate::common::Timestamp;
use crate::common::page::{Context, LiveGames, LiveStanding};
use crate::common::saves::Turn;
use crate::common::text::Message;
use crate::live::table::{messages, records};
use crate::msg;

const MINUTE: Milliseconds = 60_000;
const HOUR: Milliseconds = 60 * MINUTE;
const DAY: Milliseconds = 24 * HOUR;
/// A game that is over is followed this long, in case of a rematch.
const REMATCH_WITHIN: Milliseconds = 14 * DAY;

/// A game with a clock, away from its table.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedGame {
    pub code: InviteCode,
    pub turn: Turn,
    pub text: Message,
    /// What the visitor has left, while their own clock runs.
    pub seconds: Option<Milliseconds>,
}

impl TimedGame {
    pub(super) fn most_urgent(follower: &Follower, now: Timestamp) -> Option<TimedGame> {
        let timed = |client: &LiveClient| {
            let whole = 1000 * u64::from(client.confirmed()?.setup().clock?.get());
            let (table, seat) = (client.table().filter(|_| is_open(client))?, client.seat()?);
            let clock = client.clock_if(follower.is_connected(), now);
            // One whose clock has stood for a day is no longer a game that anyone is sitting at.
            let is_recent = client.changed_at().is_some_and(|time| now < time.saturating_add(DAY));
            if !table.is_under_way() || (clock.is_none() && !is_recent) {
                return None;
            }
            let turn = turn(client, &table);
            let own = clock.filter(|_| turn == Turn::Yours);
            let seconds = own.map(|clock| clock.time.min(whole).div_ceil(1000));
            let player = records::players(&table, Some(seat)).player(seat.opponent());
            let text = match own {
                Some(_) => msg!("live-timed.running", player = player),
                None => msg!("live-timed", player = player),
            };
            let urgency = (seconds.unwrap_or(Milliseconds::MAX), clock.is_none());
            Some((urgency, TimedGame { code: client.code(), turn, text, seconds }))
        };
        Some(follower.clients().filter_map(timed).min_by_key(|it| it.0)?.1)
    }
}

pub fn is_over(client: &LiveClient) -> bool {
    client.confirmed().is_some_and(|table| matches!(table.phase(), TablePhase::Over { .. }))
}

pub fn is_worth_following(client: &LiveClient, cx: &mut Context) -> bool {
    let (table, seat) = match (client.confirmed(), client.seat()) {
        (None, _) => return !client.is_opening(),
        (Some(_), None) => return client.claim().is_some(),
        (Some(table), Some(seat)) => (table, seat),
    };
    let lines = cx.saves.game(records::game_id(client.code(), seat, table.earlier_games().len()));
    let is_recent = |played: Timestamp| cx.moment.date < played.saturating_add(REMATCH_WITHIN);
    let may_go_on = !is_over(client)
        || client.pending().is_some()
        || table.offer(seat, OfferKind::Rematch).is_some();
    match lines.latest() {
        Some(kept) => kept.table.is_some() && (may_go_on || is_recent(kept.played)),
        None => !lines.is_deleted(),
    }
}

pub fn unsent_move(client: &LiveClient) -> Option<Message> {
    let ask = client.pending().filter(|ask| matches!(ask, Ask::Move { .. }))?;
    Some(messages::unsent(ask, client.confirmed()?))
}

/// Away from its table, a move is told by its opponent.
pub fn undone(ask: &Ask, client: &LiveClient) -> Message {
    match (ask, client.confirmed(), client.seat()) {
        (Ask::Move { .. }, Some(table), Some(seat)) => {
            let player = records::players(table, Some(seat)).player(seat.opponent());
            msg!("live-undone.move-against", player = player)
        }
        _ => messages::undone(ask),
    }
}

pub fn of_all<'a>(clients: impl Iterator<Item = &'a LiveClient>) -> LiveGames {
    let mut tables =
        Vec::from_iter(clients.filter_map(|it| Some((it.changed_at(), standing(it)?))));
    tables.sort_by_key(|(since, table)| (table.call.is_none(), *since));
    let tables = Vec::from_iter(tables.into_iter().map(|it| it.1));
    let waiting = tables.iter().filter(|table| table.call.is_some()).count();
    let has_news = waiting > 0 || tables.iter().any(|table| table.turn != Turn::Over);
    let summary = has_news.then(|| msg!("live-waiting", games = waiting));
    LiveGames { tables, summary, last_checked: None, unsent: None }
}

pub fn last_checked(time: Option<Timestamp>, now: Timestamp) -> Message {
    let count = |ago: Milliseconds, unit| u32::try_from(ago / unit).unwrap_or(u32::MAX);
    match time.map(|time| now.saturating_sub(time)) {
        None => msg!("live-checked.unknown"),
        Some(ago) if ago < 2 * MINUTE => msg!("live-checked"),
        Some(ago) if ago < 2 * HOUR => msg!("live-checked.minutes", count = count(ago, MINUTE)),
        Some(ago) if ago < 2 * DAY => msg!("live-checked.hours", count = count(ago, HOUR)),
        Some(ago) => msg!("live-checked.days", count = count(ago, DAY)),
    }
}

fn standing(client: &LiveClient) -> Option<LiveStanding> {
    let table = client.table().filter(|_| is_open(client) && client.sequel().is_none())?;
    let (seat, turn) = (client.seat()?, turn(client, &table));
    if table.sequel().is_some_and(|sequel| sequel.is_current) {
        let note = Some(msg!("live-sequel"));
        return Some(LiveStanding { code: client.code(), turn: Turn::Theirs, call: None, note });
    }
    let players = records::players(&table, Some(seat));
    let player = || players.player(seat.opponent());
    let offer = table.offers().iter().find(|offer| offer.by != seat);
    let question = match (table.claimed_side() == Some(seat.opponent()), offer) {
        (true, _) => Some(msg!("live-claim.brief", player = player())),
        (_, offer) => {
            offer.map(|it| messages::about_offer(msg!("live-offered"), player(), it.kind))
        }
    };
    let label = match turn {
        Turn::Yours => Some(msg!("headline-turn", mover = players.player(seat))),
        _ => question.as_ref().map(|_| msg!("live-answer")),
    };
    // With no move to count, the game's own line does not say whose turn it is.
    let starter = table.to_act().filter(|_| table.game().moves().is_empty());
    let note = match client.pending() {
        Some(ask) => Some(messages::unsent(ask, &table)),
        None => {
            question.or(starter.map(|side| msg!("headline-turn", mover = players.player(side))))
        }
    };
    let call = label.map(|label| [label, msg!("live-against", player = player())]);
    Some(LiveStanding { code: client.code(), turn, call, note })
}

fn turn(client: &LiveClient, table: &LiveTable) -> Turn {
    let has_guessed = matches!(client.pending(), Some(Ask::Guess { .. }));
    match table.phase() {
        TablePhase::Over { .. } => Turn::Over,
        _ if table.to_act() == client.seat() && !has_guessed => Turn::Yours,
        _ => Turn::Theirs,
    }
}

fn is_open(client: &LiveClient) -> bool {
    !matches!(client.status(), ConnectionStatus::Ended(_))
}
