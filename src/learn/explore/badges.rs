//! The figure on each house.

use crate::common::table::coach::Badge;
use crate::engine::Value;
use crate::engine::coach::Line;
use crate::msg;
use crate::rules::House;

/// An estimated margin still has the colour of its result, if that much is proved.
pub fn margin(line: &Line) -> Badge {
    let (text, spoken) = match line.margin {
        Some(_) => (msg!("badge-margin"), msg!("explore-house")),
        None => (msg!("badge-margin.estimate"), msg!("explore-house.estimate")),
    };
    let lead = Value::of_lead(line.seeds().into()).name();
    let [text, spoken] =
        [text, spoken].map(|it| it.with("lead", lead).with("margin", line.seeds().unsigned_abs()));
    Badge { house: line.house(), text, spoken, kind: line.value.map_or("guess", Value::name) }
}

pub fn endless(house: House) -> Badge {
    let (text, spoken) = (msg!("badge-endless"), msg!("board-house.endless"));
    Badge { house, text, spoken, kind: "endless" }
}
