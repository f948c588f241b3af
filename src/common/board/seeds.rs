//! The 48 seeds and the hand that sows them. Style sheets animate the changes of place.

use yew::prelude::*;

use super::placed;
use crate::common::geometry::{self, Point, wobble};
use crate::common::table::{Beat, Hand, Place, Scatter, Spot};
use crate::rules::Side;

/// The hand moves for most of a beat, but no pause makes it drift for longer than this.
const LONGEST_TRAVEL: u32 = 460;

/// A beat of under two frames has no journey to show, and starting one for each seed is costly.
const SHORTEST_TRAVEL: u32 = 34;

/// These two follow `sowing.css`: a seed's `--size`, and the hand's `z-index`.
const SEED_SIZE: f32 = 35.0;
const ABOVE_THE_HAND: i32 = 101;

/// Where the light comes from, in degrees clockwise from the right.
const LAMP: i32 = -45;

#[derive(PartialEq, Properties)]
pub struct SeedsProps {
    pub scatter: Scatter,
    pub hand: Option<Hand>,
    pub sower: Side,
    pub near: Side,
}

#[component]
pub fn Seeds(&SeedsProps { scatter, hand, sower, near }: &SeedsProps) -> Html {
    let palm = hand.map_or(Point::CENTRE, |hand| geometry::palm(hand.place, sower, near));
    let heading = geometry::heading(palm, sower, near) as i32;
    let beat = hand.map(|hand| hand.millis).filter(|&millis| millis >= SHORTEST_TRAVEL);
    let travel = beat.map_or(0, |millis| millis.min(LONGEST_TRAVEL) as i32);
    let seed = |(index, &spot): (usize, &Spot)| {
        let held = spot.place == Place::Hand;
        let at = geometry::seed(spot, index, near, palm);
        html! { <Seed {index} {at} depth={spot.depth} {held} {travel} /> }
    };
    html! {
        <div class="seeds" aria-hidden="true">
            {for scatter.spots().iter().enumerate().map(seed)}
            if let Some(hand) = hand {
                <SowingHand {hand} {palm} {heading} {travel} holding={scatter.count(Place::Hand)} />
            }
        </div>
    }
}

#[derive(Properties)]
struct SeedProps {
    index: usize,
    at: Point,
    depth: u8,
    held: bool,
    travel: i32,
}

/// The time of travel matters only to a seed that moves, so a change in it alone redraws none.
impl PartialEq for SeedProps {
    fn eq(&self, other: &SeedProps) -> bool {
        (self.at, self.depth, self.held) == (other.at, other.depth, other.held)
    }
}

#[component]
fn Seed(&SeedProps { index, at, depth, held, travel }: &SeedProps) -> Html {
    // Dozens of seeds may move in one beat, and plain values restyle faster than custom properties.
    let [x, y] = [at.x, at.y].map(|units| (units * 100.0 / SEED_SIZE - 50.0).round() as i32);
    let layer = i32::from(depth) + if held { ABOVE_THE_HAND } else { 0 };
    let place =
        format!("transform:translate({x}%,{y}%);z-index:{layer};transition-duration:{travel}ms");
    let quirk = |salt: u32, range: f32| (wobble(index as u32 * 7 + salt) * range) as i32;
    let (tilt, hue, shade) = (quirk(1, 180.0), quirk(2, 85.0), quirk(3, 16.0));
    // The shell is tilted, but its bright side faces the lamp.
    let lit = Point { x: 50.0, y: 50.0 }.towards(((LAMP - tilt) as f32).to_radians(), 21.0);
    let shell = format!("{};--tilt:{tilt};--hue:{hue};--shade:{shade}", placed(lit));
    html! { <div ~style={place} class={classes!("seed", held.then_some("held"))}><i ~style={shell} /></div> }
}

#[derive(PartialEq, Properties)]
struct HandProps {
    hand: Hand,
    palm: Point,
    heading: i32,
    travel: i32,
    holding: u8,
}

#[component]
fn SowingHand(&HandProps { hand, palm, heading, travel, holding }: &HandProps) -> Html {
    let pose = format!("{};--heading:{heading};transition-duration:{travel}ms", placed(palm));
    let scooping = matches!(hand.beat, Beat::Scoop { .. } | Beat::Lift(_));
    html! {
        <>
            <div ~style={&pose} class={classes!("hand", scooping.then_some("scooping"))} />
            <div ~style={&pose} class={classes!("holding", (holding == 0).then_some("nothing"))}><b translate="no">{holding}</b></div>
        </>
    }
}
