//! The story of a night as a square picture and a wide one.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::story::night_date;
use crate::common::night::{Honour, ShownNight, story_of};
use crate::common::picture::{GOLD, IVORY, Painter, Painting, Picture, SOFT};
use crate::common::players::Players;
use crate::common::table::{Scene, Table};
use crate::common::words::plain;
use crate::rules::{Game, Position};

/// Where things go, in pixels. Both pictures are 1080 high.
#[derive(PartialEq)]
struct PictureLayout {
    file_name: &'static str,
    width: f64,
    /// The middle of the champion's name, and the room for it.
    champion: ((f64, f64), f64),
    /// The board's corner, and its scale.
    board: ((f64, f64), f64),
    /// How much larger its words are than the square's.
    type_size: f64,
}

const SQUARE: PictureLayout = PictureLayout {
    file_name: "ayo-night-square.jpg",
    width: 1080.0,
    champion: ((540.0, 385.0), 960.0),
    board: ((204.0, 522.0), 0.56),
    type_size: 1.0,
};

const WIDE: PictureLayout = PictureLayout {
    file_name: "ayo-night-wide.jpg",
    width: 1920.0,
    champion: ((500.0, 580.0), 820.0),
    board: ((980.0, 340.0), 0.7),
    type_size: 1.3,
};

const HEIGHT: f64 = 1080.0;
const MARGIN: f64 = 40.0;

/// Each with its own buttons to share it or save it.
pub fn night_pictures(night: &ShownNight) -> Html {
    let story = story_of(&night.wall);
    let words = |honour: &Honour| [&honour.title, &honour.names, &honour.feat].map(plain);
    let table = Table::new(Game::new(night.rules(), Position::default()), Players::default());
    let picture = |layout| {
        let painting = NightPainting {
            layout,
            scene: table.scene(),
            title: plain(&night.heading()),
            summary: plain(&story.summary(night_date(night))),
            champion: story.champion.as_ref().map(words),
            honours: story.honours.iter().map(words).collect(),
        };
        html! { <Picture<NightPainting> {painting} /> }
    };
    html! { <div class="night-pictures">{picture(&SQUARE)}{picture(&WIDE)}</div> }
}

#[derive(Clone, PartialEq)]
struct NightPainting {
    layout: &'static PictureLayout,
    scene: Scene,
    title: String,
    summary: String,
    /// An honour's title, names and feat.
    champion: Option<[String; 3]>,
    honours: Vec<[String; 3]>,
}

impl Painting for NightPainting {
    fn size(&self) -> (f64, f64) {
        (self.layout.width, HEIGHT)
    }

    fn file_name(&self) -> &'static str {
        self.layout.file_name
    }

    fn description(&self) -> String {
        let (title, summary) = (self.title.clone(), self.summary.clone());
        plain!(
            "night-picture",
            square = self.layout.width == HEIGHT,
            title = title,
            summary = summary
        )
    }

    fn paint(&self, painter: &Painter) -> Result<(), JsValue> {
        let PictureLayout { width, champion, board, type_size, .. } = *self.layout;
        // A line's size and its distance from a point both grow with the type.
        let line = |text: &str, (x, y): (f64, f64), down: f64, size: f64, colour, room| {
            painter.write(text, (x, y + down * type_size), size * type_size, colour, room)
        };
        let (middle, inside) = (width / 2.0, width - 2.0 * MARGIN);
        line(&self.title, (middle, 0.0), 84.0, 62.0, IVORY, inside - 2.0 * MARGIN)?;
        line(&self.summary, (middle, 0.0), 146.0, 32.0, SOFT, inside)?;
        painter.board(&self.scene, board.0, board.1)?;
        let (at, room) = champion;
        if let Some([title, names, feat]) = &self.champion {
            painter.crown((at.0, at.1 - 148.0 * type_size), 76.0 * type_size);
            line(title, at, -84.0, 36.0, GOLD, room)?;
            line(names, at, -4.0, 104.0, GOLD, room)?;
            line(feat, at, 78.0, 36.0, IVORY, room)?;
        } else {
            line(&plain!("story-no-champion"), at, -30.0, 64.0, GOLD, room)?;
        }
        let column = inside / self.honours.len() as f64;
        for (place, [title, names, feat]) in self.honours.iter().enumerate() {
            let (at, room) = ((MARGIN + column * (place as f64 + 0.5), HEIGHT), column - MARGIN);
            line(title, at, -160.0, 28.0, GOLD, room)?;
            line(names, at, -114.0, 38.0, IVORY, room)?;
            line(feat, at, -68.0, 28.0, SOFT, room)?;
        }
        Ok(())
    }
}
