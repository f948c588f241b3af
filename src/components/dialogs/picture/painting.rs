//! Paints a board on its cloth, from the same drawings and geometry as the one that is played.

use std::f64::consts::{PI, TAU};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Brush, HtmlCanvasElement, HtmlImageElement};

use crate::browser::canvas;
use crate::components::words::plain;
use crate::rules::{House, Side};
use crate::state::geometry::{self, Point, wobble};
use crate::state::table::{Place, Scene};

/// In the board's own units, which are also the picture's pixels.
pub const SIZE: (f64, f64) = (1500.0, 1000.0);

/// Where the board's top left corner lies.
const CORNER: (f64, f64) = (150.0, 245.0);

const CLOTH_REPEAT: f64 = 250.0;
const IVORY: &str = "#fff4dc";
const GOLD: &str = "#ffd27a";

#[derive(Clone, PartialEq)]
pub struct Painting {
    pub scene: Scene,
    pub headline: String,
    pub signature: String,
}

impl Painting {
    pub async fn paint(&self, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        let brush: Brush = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        let wood = canvas::background(canvas, 0).await?;
        let cloth = canvas::background(canvas, 1).await?;
        brush.set_text_align("center");
        lay_cloth(&brush, &cloth)?;
        write(&brush, &self.headline, (SIZE.0 / 2.0, 98.0), 84.0, GOLD)?;
        write(&brush, &self.signature, (SIZE.0 / 2.0, 935.0), 34.0, "#d9c19c")?;
        brush.save();
        brush.translate(CORNER.0, CORNER.1)?;
        // The drawing's viewBox.
        brush
            .draw_image_with_html_image_element_and_dw_and_dh(&wood, -80.0, -60.0, 1360.0, 680.0)?;
        self.add_seeds(&brush)?;
        self.add_counts_and_names(&brush)?;
        brush.restore();
        Ok(())
    }

    fn add_seeds(&self, brush: &Brush) -> Result<(), JsValue> {
        let mut seeds: Vec<_> = self.scene.scatter.spots().iter().enumerate().collect();
        seeds.sort_by_key(|(_, spot)| spot.depth);
        seeds.into_iter().try_for_each(|(index, &spot)| {
            seed(brush, index, geometry::seed(spot, index, self.scene.players.near, Point::CENTRE))
        })
    }

    fn add_counts_and_names(&self, brush: &Brush) -> Result<(), JsValue> {
        let Scene { players, scatter, .. } = &self.scene;
        let outwards = |side: Side| if side == players.near { 1.0 } else { -1.0 };
        let count = |place, at: Point, colour| {
            write(brush, &scatter.count(place).to_string(), pixels(at), 50.0, colour)
        };
        for house in House::ALL {
            let at = geometry::bowl(house, players.near);
            count(Place::House(house), at.moved(0.0, 110.0 * outwards(house.owner())), "#f0dfbd")?;
        }
        for side in Side::BOTH {
            count(Place::Store(side), geometry::store_count(side, players.near), IVORY)?;
            // The board's thickness shows below it.
            let edge = Point::CENTRE.moved(0.0, 14.0 + 335.0 * outwards(side));
            write(brush, &plain(&players.label(side)), pixels(edge), 36.0, IVORY)?;
        }
        Ok(())
    }
}

fn pixels(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

fn lay_cloth(brush: &Brush, pattern: &HtmlImageElement) -> Result<(), JsValue> {
    let ((width, height), side) = (SIZE, CLOTH_REPEAT);
    let wash = |middle: &str, edge: &str| {
        let (x, y) = (width / 2.0, height / 2.0);
        let light = brush.create_radial_gradient(x, y, 250.0, x, y, x.hypot(y))?;
        light.add_color_stop(0.0, middle)?;
        light.add_color_stop(1.0, edge)?;
        brush.set_fill_style_canvas_gradient(&light);
        brush.fill_rect(0.0, 0.0, width, height);
        Ok::<(), JsValue>(())
    };
    wash("#38527f", "#1a2848")?;
    for row in 0..(height / side) as u8 {
        for column in 0..(width / side) as u8 {
            let (x, y) = (f64::from(column) * side, f64::from(row) * side);
            brush.draw_image_with_html_image_element_and_dw_and_dh(pattern, x, y, side, side)?;
        }
    }
    wash("#0a081420", "#0a0814b0")
}

/// A glossy oval, lit from the top right like the wood.
fn seed(brush: &Brush, index: usize, at: Point) -> Result<(), JsValue> {
    let quirk = |salt: u32| f64::from(wobble(index as u32 * 7 + salt));
    let ((x, y), hue, light) = (pixels(at), 64.0 + quirk(2) * 60.0, 55.0 + quirk(3) * 16.0);
    let shell = brush.create_radial_gradient(x + 5.0, y - 5.0, 0.0, x + 5.0, y - 5.0, 27.0)?;
    for (stop, lighter) in [(0.05, 45.0), (0.17, 12.0), (0.38, 0.0), (0.82, -27.0), (1.0, -20.0)] {
        shell.add_color_stop(stop, &format!("hsl({hue:.0},11%,{:.0}%)", light + lighter))?;
    }
    brush.save();
    brush.set_shadow_color("#0c0400b0");
    brush.set_shadow_blur(4.0);
    brush.set_shadow_offset_x(-2.5);
    brush.set_shadow_offset_y(2.5);
    brush.set_fill_style_canvas_gradient(&shell);
    brush.begin_path();
    brush.ellipse(x, y, 17.5, 14.7, quirk(1) * PI, 0.0, TAU)?;
    brush.fill();
    brush.restore();
    Ok(())
}

/// Centres one line on a point, smaller if it would not fit across the board.
fn write(
    brush: &Brush,
    text: &str,
    (x, y): (f64, f64),
    size: f64,
    colour: &str,
) -> Result<(), JsValue> {
    let font = |size: f64| brush.set_font(&format!("700 {size}px Alegreya, Georgia, serif"));
    font(size);
    let size = size.min(size * 1300.0 / brush.measure_text(text)?.width());
    font(size);
    brush.set_fill_style_str(colour);
    brush.fill_text(text, x, y + size * 0.28)
}
