//! Where everything lies on the board, in the units of its drawing. The board is described lying
//! flat with the near row at the bottom; the style sheet turns it upright.

use std::f32::consts::TAU;

use crate::common::table::{Place, Spot};
use crate::rules::{House, Side};

pub const WIDTH: f32 = 1200.0;
pub const HEIGHT: f32 = 560.0;
pub const BOWL_RADIUS: f32 = 62.0;
pub const STORE_HALF_WIDTH: f32 = 65.0;
pub const STORE_HALF_LENGTH: f32 = 124.0;
pub const COLUMN_PITCH: f32 = 149.0;

const ROW_OFFSET: f32 = 98.0;
const STORE_OFFSET: f32 = 534.0;
const STORE_COUNT_OFFSET: f32 = 431.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const CENTRE: Point = Point { x: WIDTH / 2.0, y: HEIGHT / 2.0 };

    pub fn moved(self, x: f32, y: f32) -> Point {
        Point { x: self.x + x, y: self.y + y }
    }

    pub fn towards(self, angle: f32, distance: f32) -> Point {
        self.moved(distance * angle.cos(), distance * angle.sin())
    }
}

/// 1 for the near side and -1 for the far one, which is the same turned half way round.
fn facing(side: Side, near: Side) -> f32 {
    if side == near { 1.0 } else { -1.0 }
}

pub fn bowl(house: House, near: Side) -> Point {
    let sign = facing(house.owner(), near);
    Point::CENTRE.moved(sign * (house.column() as f32 - 2.5) * COLUMN_PITCH, sign * ROW_OFFSET)
}

/// Each store is at its owner's right hand.
pub fn store(side: Side, near: Side) -> Point {
    Point::CENTRE.moved(facing(side, near) * STORE_OFFSET, 0.0)
}

/// A store's count lies between the rows, at the store's end of them.
pub fn store_count(side: Side, near: Side) -> Point {
    Point::CENTRE.moved(facing(side, near) * STORE_COUNT_OFFSET, 0.0)
}

/// Where the sower's palm hovers to work at a place: to their right of it, so that neither hand
/// nor arm hides the bowl or its count.
pub fn palm(place: Place, sower: Side, near: Side) -> Point {
    let (target, right, back) = match place {
        Place::House(house) if house.owner() == sower => (bowl(house, near), 126.0, -22.0),
        Place::House(house) => (bowl(house, near), 122.0, 84.0),
        Place::Store(side) => (store(side, near), 40.0, 205.0),
        Place::Hand => (Point::CENTRE, 0.0, 0.0),
    };
    let sign = facing(sower, near);
    target.moved(sign * right, sign * back)
}

/// Where the fingers point, in degrees clockwise from the far edge. The arm swings from the
/// sower's right elbow.
pub fn heading(palm: Point, sower: Side, near: Side) -> f32 {
    let sign = facing(sower, near);
    (1.0 - sign) * 90.0 - 27.0 + sign * (palm.x - Point::CENTRE.x) / 50.0
}

/// A repeatable number from 0 to 1, for the irregularity of seeds and of carving.
pub fn wobble(key: u32) -> f32 {
    let mixed = key.wrapping_add(1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ (mixed >> 13)) >> 16) as f32 / 65_536.0
}

/// Where a seed lies. It depends on nothing that arrives after it, so it stays where it fell.
pub fn seed(spot: Spot, seed: usize, near: Side, palm: Point) -> Point {
    let depth = u32::from(spot.depth);
    let point = match spot.place {
        Place::House(house) => {
            heap(bowl(house, near), depth, 1.0, wobble(house.index() as u32) * TAU)
        }
        Place::Store(side) => trough(store(side, near), depth, facing(side, near)),
        Place::Hand => heap(palm, depth, 0.72, 0.0),
    };
    let key = seed as u32 * 64 + depth;
    point.towards(wobble(key) * TAU, 3.0)
}

/// Rings of three, each in the gaps of the last, so that a few seeds can be counted at a glance.
/// More lie on top, in layers that narrow as they rise.
fn heap(centre: Point, depth: u32, spread: f32, turn: f32) -> Point {
    let (layer, ring, place) = ((depth / 9) as f32, depth as usize % 9 / 3, (depth % 3) as f32);
    let distance = [19.0, 37.0, 43.0][ring] * spread * (1.0 - 0.09 * layer);
    centre.towards(turn + (place / 3.0 + ring as f32 / 6.0) * TAU + layer * 0.6, distance)
}

/// A store fills from its middle, in rows of two and three, and then in layers that narrow.
fn trough(centre: Point, depth: u32, sign: f32) -> Point {
    const ROWS: [i8; 9] = [0, 1, -1, 2, -2, 3, -3, 4, -4];
    const PER_LAYER: u32 = 22;
    let mut places = ROWS.into_iter().flat_map(|row| {
        let across: &[f32] = if row % 2 == 0 { &[-0.5, 0.5] } else { &[0.0, -1.0, 1.0] };
        across.iter().map(move |&across| (across, f32::from(row)))
    });
    let (across, row) = places.nth((depth % PER_LAYER) as usize).unwrap_or_default();
    let layer = (depth / PER_LAYER) as f32;
    let spread = sign * (1.0 - 0.2 * layer);
    centre.moved(spread * across * 36.0, spread * (row * 22.5 + layer * 11.0))
}
