//! The opponents, carved in a board of their own: a house for each level, with more seeds for a
//! stronger one, and the store for a friend.

use yew::prelude::*;

use super::little_board::{placed, shell};
use crate::common::geometry::Point;
use crate::common::icon::Icon;
use crate::common::named::Named;
use crate::common::page::send;
use crate::common::players::Opponent;
use crate::common::text::titles::{level_summary, level_title};
use crate::common::words::say;
use crate::msg;
use crate::rules::Rules;

pub fn opponent_choice(current: Opponent, rules: Rules, choose: Callback<Opponent>) -> Html {
    let house = |(seeds, &opponent): (usize, &Opponent)| {
        let (title, filling) = match opponent {
            Some(level) => (level_title(level, rules), heap(seeds)),
            None => (msg!("opponent-friend"), Icon::People.view()),
        };
        html! {
            <label data-opponent={opponent.word()}>
                <input class="covering" type="radio" name="opponent" checked={opponent == current} onchange={send(&choose, opponent)} />
                <span class="hollow">{filling}</span>
                <b>{say(&title)}</b>
            </label>
        }
    };
    let summary = |&opponent: &Opponent| {
        let words = opponent.map_or(msg!("opponent-friend.summary"), |it| level_summary(it, rules));
        html! { <p class={classes!((opponent == current).then_some("chosen"))}>{say(&words)}</p> }
    };
    html! {
        <fieldset class="opponents">
            <legend>{say!("opponent")}</legend>
            <div class="slab">{for Opponent::CHOICES.iter().enumerate().map(house)}</div>
            <div class="about-way">{for Opponent::CHOICES.iter().map(summary)}</div>
        </fieldset>
    }
}

/// In a ring, round one in the middle once there is room, in hundredths of the bowl's width.
fn heap(seeds: usize) -> Html {
    let ring = if matches!(seeds, 2..=5) { seeds } else { seeds - 1 };
    let seed = |index: usize| {
        let distance = if index < ring { 8.0 + 3.0 * seeds as f32 } else { 0.0 };
        let angle = 0.7 * seeds as f32 + std::f32::consts::TAU * index as f32 / ring.max(1) as f32;
        let place = placed(Point { x: 50.0, y: 52.0 }.towards(angle, distance));
        html! { <span class="seed" ~style={place}>{shell(seeds * 6 + index)}</span> }
    };
    (0..seeds).map(seed).collect()
}
