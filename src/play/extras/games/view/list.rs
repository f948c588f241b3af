//! The list itself. It may hold thousands of games.

use std::fmt::Write;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::common::browser::language;
use crate::common::controls::Button;
use crate::common::geometry::{self, Point};
use crate::common::page::{Command, LiveGames, LiveStanding, MenuItem, send};
use crate::common::saves::KeptGame;
use crate::common::table::{GameRecord, Scatter, Spot};
use crate::common::text::titles::{level_title, rules_title};
use crate::common::words::{plain, say, verbatim};
use crate::msg;
use crate::play::extras::games::GamesAction;
use crate::play::extras::ogn::{self, SaveRecord};
use crate::rules::{Position, Side};

/// More than any screen shows. The rest are drawn this many at a time, as the end comes near.
const AT_ONCE: usize = 40;

#[derive(PartialEq, Properties)]
pub struct GameListProps {
    pub games: Vec<Rc<KeptGame>>,
    pub live: LiveGames,
    pub act: Callback<Command>,
}

#[component]
pub fn GameList(GameListProps { games, live, act }: &GameListProps) -> Html {
    let drawn = use_state(|| AT_ONCE);
    let (shown, rest) = games.split_at(games.len().min(*drawn));
    let (more, has_more) = (drawn.setter(), !rest.is_empty());
    let next = shown.len() + AT_ONCE;
    let draw_more = Callback::from(move |()| more.set(next));
    let onscroll = draw_more.filter_reform(move |event: Event| {
        let list: Element = event.target_unchecked_into();
        let below = list.scroll_height() - list.scroll_top() - list.client_height();
        (has_more && below < list.client_height()).then_some(())
    });
    let entry = |game: &Rc<KeptGame>| {
        let has_twin = games.iter().any(|other| other.id == game.id && !Rc::ptr_eq(other, game));
        let key = format!("{} {}", game.id, game.record.game.notation());
        html! { <GameEntry {key} game={Rc::clone(game)} {has_twin} live={live.of(game).cloned()} {act} /> }
    };
    html! {
        <div class="scrolling" onscroll={move |event| _ = onscroll.emit(event)}>
            <ul class="kept-games">{for shown.iter().map(entry)}</ul>
            if has_more {
                <Button class="quiet more-games" label={msg!("games-more", games = rest.len())} onclick={draw_more.reform(|_| ())} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameEntryProps {
    game: Rc<KeptGame>,
    /// The game went two ways, and the other is listed too.
    has_twin: bool,
    live: Option<LiveStanding>,
    act: Callback<Command>,
}

#[component]
fn GameEntry(GameEntryProps { game: kept, has_twin, live, act }: &GameEntryProps) -> Html {
    let GameRecord { game, players, .. } = &kept.record;
    let (near, other) = (players.label(players.near), players.near.opponent());
    // "Your friend" has no capital in mid-line, but a name is given whole.
    let far =
        if players.name(other).is_empty() { players.player(other) } else { players.label(other) };
    let pairing = match players.opponent.level() {
        Some(level) => msg!("games-against-computer", level = level_title(level, game.rules())),
        None => msg!("games-between", far = far),
    };
    let (mover, moves) = (players.player(game.position().to_move()), game.moves().len());
    let standing = kept.record.result().unwrap_or(match kept.table {
        Some(room) if moves == 0 => msg!("games-live-unstarted", code = room.to_string()),
        Some(_) => msg!("games-live", mover = mover, moves = moves),
        None => msg!("games-unfinished", mover = mover, moves = moves),
    });
    let pairing = pairing.with("near", near);
    let note = live.as_ref().and_then(|live| live.note.clone());
    let turn = live.as_ref().map_or(kept.turn(), |live| live.turn);
    let is_waiting = live.as_ref().is_some_and(|live| live.call.is_some());
    html! {
        <li class={classes!(kept.is_finished().then_some("finished"), is_waiting.then_some("awaiting"))}>
            <button type="button" data-game={game.notation().to_string()} data-turn={turn.word()} onclick={send(act, Command::Open(kept.route()))}>
                {picture(&game.position(), players.near)}
                <b>{say(&pairing)}</b>
                <span>{say(&note.unwrap_or(standing))}</span>
                <small>{verbatim(language::date(kept.played) + " · ")}{say(&rules_title(game.rules()))}</small>
                if *has_twin {
                    <small class="parted">{say!("games-parted")}</small>
                }
            </button>
            <div class="actions" role="group" aria-label={plain(&pairing)}>
                if moves > 0 && (kept.is_finished() || players.allow_help(game)) {
                    <Button class="quiet" label={msg!("review")} onclick={send(act, MenuItem::review(game, players).command)} />
                }
                <Button class="quiet" label={msg!("share")} onclick={send(act, GamesAction::Share(Rc::clone(kept)))} />
                if game.rules() == ogn::RULES {
                    <Button class="quiet" label={msg!("ogn-save.brief")} onclick={send(act, SaveRecord(kept.link()))} />
                }
                <Button class="quiet" label={msg!("games-delete")} onclick={send(act, GamesAction::Delete(Rc::clone(kept)))} />
            </div>
        </li>
    }
}

/// The style sheet gives the wood. The seeds are one shape: each is a stroke with round ends.
fn picture(position: &Position, near: Side) -> Html {
    let dot = |mut path: String, (seed, &spot): (usize, &Spot)| {
        let at = geometry::seed(spot, seed, near, Point::CENTRE);
        let _ = write!(path, "M{:.0} {:.0}v0", at.x, at.y);
        path
    };
    let seeds = Scatter::new(position).spots().iter().enumerate().fold(String::new(), dot);
    html! { <svg viewBox="-80 -60 1360 680" aria-hidden="true"><path class="pips" d={seeds} /></svg> }
}
