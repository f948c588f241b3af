//! A review as SVG paths: bars for who stood to win, above a line for each store.

use std::fmt::Write;

use super::ReviewPage;
use crate::engine::Value;
use crate::engine::coach::Standing;
use crate::rules::{Position, Side};

/// Each position is a column two units wide. These are distances from the top.
const LEVEL: i32 = 16;
const HEIGHT: i32 = 80;
/// The near player's bars rise from the level by this much, and the far player's fall.
const BAR: i32 = 14;
/// The lines rise from the foot, and the fullest store reaches this high.
const FULLEST: i32 = 44;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub view_box: String,
    /// Each path's classes and data.
    pub shapes: Vec<(&'static str, String)>,
    /// How far across each key move lies, as a percentage.
    pub diamonds: Vec<String>,
}

impl Chart {
    pub fn of(review: &ReviewPage) -> Chart {
        let (positions, near) = (review.game.positions(), review.players().near);
        let width = 2 * positions.len();
        let mut shapes = vec![("cursor", format!("M{} -1h2V{}h-2z", 2 * review.at(), HEIGHT + 1))];
        shapes.extend(
            ["near", "far", "near estimate", "far estimate", "draw"].map(|it| (it, String::new())),
        );
        for (index, (standing, position)) in review.standings.iter().zip(positions).enumerate() {
            let Some((class, top, height)) = bar(standing, position.to_move() == near) else {
                continue;
            };
            if let Some((_, path)) = shapes.iter_mut().find(|shape| shape.0 == class) {
                let _ = write!(path, "M{} {top}h2v{height}h-2z", 2 * index);
            }
        }
        shapes.push(("captured near", store_line(review, near)));
        shapes.push(("captured far", store_line(review, near.opponent())));
        let across =
            |number: usize| format!("{:.2}%", (2 * number + 1) as f32 * 100.0 / width as f32);
        let diamonds = review.turning_points().into_iter().map(across).collect();
        Chart { view_box: format!("0 0 {width} {HEIGHT}"), shapes, diamonds }
    }
}

/// A proved result has a full bar. An estimate has a paler one, which grows with the lead.
fn bar(standing: &Standing, near_to_move: bool) -> Option<(&'static str, i32, i32)> {
    let lead =
        (2 * i32::from(standing.estimate)).clamp(-BAR, BAR) * if near_to_move { 1 } else { -1 };
    Some(match standing.value.map(|value| if near_to_move { value } else { value.reversed() }) {
        Some(Value::Win) => ("near", LEVEL, -BAR),
        Some(Value::Loss) => ("far", LEVEL, BAR),
        Some(Value::Draw) => ("draw", LEVEL - 2, 4),
        None if lead == 0 => return None,
        None => (if lead > 0 { "near estimate" } else { "far estimate" }, LEVEL, -lead),
    })
}

fn store_line(review: &ReviewPage, side: Side) -> String {
    let game = &review.game;
    let fullest = game.position().stores().into_iter().fold(25, u8::max);
    let height = |position: &Position| {
        HEIGHT - 2 - i32::from(position.store(side)) * FULLEST / i32::from(fullest)
    };
    let mut path = format!("M0 {}", height(&game.start()));
    // The last position is the game's own, which has the leftover seeds in its stores.
    for position in game.positions()[..game.moves().len()].iter().chain([&game.position()]) {
        let _ = write!(path, "V{}h2", height(position));
    }
    path
}
