//! A picture of a finished game, to share or to keep.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::common::geometry::{self, Point};
use crate::common::page::Ui;
use crate::common::picture::{GOLD, IVORY, Painter, Painting, Picture, SOFT, pixels};
use crate::common::table::{Place, Scene, Table, Verdict};
use crate::common::words::plain;
use crate::rules::{House, Side};

/// In the board's own units, which are also the picture's pixels.
const SIZE: (f64, f64) = (1500.0, 1000.0);

/// Where the board's top left corner lies.
const CORNER: (f64, f64) = (150.0, 245.0);

const LONGEST_LINE: f64 = 1300.0;

pub fn picture(table: &Table, ui: Ui) -> Option<Html> {
    let host_title =
        ui.cx.visit.options.branding.as_ref().and_then(|branding| branding.title.clone());
    let painting = GamePainting {
        scene: table.scene(),
        headline: plain(&Verdict::in_brief(table.game(), table.players())?),
        signature: host_title.unwrap_or_else(|| plain!("picture-signature")),
    };
    Some(html! { <Picture<GamePainting> {painting} /> })
}

#[derive(Clone, PartialEq)]
struct GamePainting {
    scene: Scene,
    headline: String,
    signature: String,
}

impl Painting for GamePainting {
    fn size(&self) -> (f64, f64) {
        SIZE
    }

    fn file_name(&self) -> &'static str {
        "ayo.jpg"
    }

    fn description(&self) -> String {
        plain!("picture-description", result = self.headline.clone())
    }

    fn paint(&self, painter: &Painter) -> Result<(), JsValue> {
        painter.write(&self.headline, (SIZE.0 / 2.0, 98.0), 84.0, GOLD, LONGEST_LINE)?;
        painter.write(&self.signature, (SIZE.0 / 2.0, 935.0), 34.0, SOFT, LONGEST_LINE)?;
        painter.board(&self.scene, CORNER, 1.0)?;
        let write = |text: &str, at: Point, size, colour| {
            let (x, y) = pixels(at);
            painter.write(text, (CORNER.0 + x, CORNER.1 + y), size, colour, LONGEST_LINE)
        };
        let Scene { players, scatter, .. } = &self.scene;
        let outwards = |side: Side| if side == players.near { 1.0 } else { -1.0 };
        let count = |place, at, colour| write(&scatter.count(place).to_string(), at, 50.0, colour);
        for house in House::ALL {
            let at = geometry::bowl(house, players.near);
            count(Place::House(house), at.moved(0.0, 110.0 * outwards(house.owner())), "#f0dfbd")?;
        }
        for side in Side::BOTH {
            count(Place::Store(side), geometry::store_count(side, players.near), IVORY)?;
            // The board's thickness shows below it.
            let edge = Point::CENTRE.moved(0.0, 14.0 + 335.0 * outwards(side));
            write(&plain(&players.label(side)), edge, 36.0, IVORY)?;
        }
        Ok(())
    }
}
