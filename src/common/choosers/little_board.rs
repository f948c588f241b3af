//! A small board that plays one capture a few times, and then rests on its moment.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::{Demonstration, Frame};
use crate::common::geometry::{self, Point, wobble};
use crate::common::table::{Place, Spot};
use crate::rules::{Rules, Side};

const ROUNDS: usize = 4;
const NEAR: Side = Side::South;

#[derive(PartialEq, Properties)]
pub struct LittleBoardProps {
    pub rules: Rules,
    /// Becoming so plays it again.
    pub is_chosen: bool,
}

#[component]
pub fn LittleBoard(&LittleBoardProps { rules, is_chosen }: &LittleBoardProps) -> Html {
    let demonstration = use_memo(rules, |&rules| Demonstration::of(rules));
    let Some(Demonstration { frames, still }) = demonstration.as_ref() else { return html! {} };
    let rest = (ROUNDS - 1) * frames.len() + still;
    let first = if wants_stillness() { rest } else { 0 };
    let shown = use_state_eq(|| first);
    let frame = &frames[*shown % frames.len()];

    let (replay, advance, millis) = (shown.setter(), shown.setter(), frame.millis);
    use_effect_with(is_chosen, move |&is_chosen| {
        if is_chosen {
            replay.set(first);
        }
    });
    use_effect_with(*shown, move |&shown| {
        let timer = (shown < rest).then(|| Timeout::new(millis, move || advance.set(shown + 1)));
        move || drop(timer)
    });

    let is_set_out = shown.is_multiple_of(frames.len());
    html! {
        <span class="little-cloth" aria-hidden="true">
            <span class={classes!("little-board", is_set_out.then_some("set-out"))}>
                for &house in &frame.ringed {
                    <span key={house.index()} class="catch" ~style={placed(geometry::bowl(house, NEAR))} />
                }
                <span class="little-seeds">{for frame.seeds.iter().enumerate().map(|(index, &spot)| seed(index, spot, frame))}</span>
                for side in Side::BOTH.into_iter().filter(|&side| frame.captured(side) > 0) {
                    <b key={side.name()} translate="no" ~style={placed(geometry::store_count(side, NEAR))}>{frame.captured(side)}</b>
                }
            </span>
        </span>
    }
}

fn wants_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

fn seed(index: usize, spot: Spot, frame: &Frame) -> Html {
    // A handful travels between the rows, where it hides no bowl.
    let palm = match frame.hand {
        Place::House(house) => Point { y: Point::CENTRE.y, ..geometry::bowl(house, NEAR) },
        Place::Store(side) => geometry::store(side, NEAR),
        Place::Hand => Point::CENTRE,
    };
    let held = (spot.place == Place::Hand).then_some("held");
    let place = placed(geometry::seed(spot, index, NEAR, palm));
    html! { <span class={classes!("seed", held)} ~style={place}>{shell(index)}</span> }
}

/// No two seeds lie at the same tilt.
pub(super) fn shell(index: usize) -> Html {
    html! { <i ~style={format!("--tilt:{}", (wobble(index as u32) * 100.0) as i32 - 50)} /> }
}

pub(super) fn placed(point: Point) -> String {
    format!("--across:{};--down:{}", point.x as i32, point.y as i32)
}
