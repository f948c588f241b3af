//! Paints a board on its cloth, from the same drawings and geometry as the one that is played.

use std::f64::consts::{PI, TAU};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Brush, HtmlCanvasElement, HtmlImageElement};

use crate::common::browser::canvas;
use crate::common::geometry::{self, Point, wobble};
use crate::common::table::Scene;

pub const IVORY: &str = "#fff4dc";
pub const GOLD: &str = "#ffd27a";
pub const SOFT: &str = "#d9c19c";

const CLOTH_REPEAT: f64 = 250.0;

/// The crown of the style sheets, in a square of side 1.
const CROWN: [(f64, f64); 7] =
    [(0.0, 0.15), (0.27, 0.5), (0.5, 0.0), (0.73, 0.5), (1.0, 0.15), (0.88, 1.0), (0.12, 1.0)];

pub struct Painter {
    brush: Brush,
    wood: HtmlImageElement,
}

impl Painter {
    /// Begins by covering the canvas with the cloth.
    pub(super) async fn new(canvas: &HtmlCanvasElement) -> Result<Painter, JsValue> {
        let brush: Brush = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        let wood = canvas::background(canvas, 0).await?;
        let cloth = canvas::background(canvas, 1).await?;
        brush.set_text_align("center");
        lay_cloth(&brush, &cloth, (canvas.width().into(), canvas.height().into()))?;
        Ok(Painter { brush, wood })
    }

    /// The wood and its seeds, with its top left corner at a point.
    pub fn board(&self, scene: &Scene, (x, y): (f64, f64), scale: f64) -> Result<(), JsValue> {
        let Painter { brush, wood } = self;
        brush.save();
        brush.transform(scale, 0.0, 0.0, scale, x, y)?;
        // The drawing's viewBox.
        brush
            .draw_image_with_html_image_element_and_dw_and_dh(wood, -80.0, -60.0, 1360.0, 680.0)?;
        let mut seeds: Vec<_> = scene.scatter.spots().iter().enumerate().collect();
        seeds.sort_by_key(|(_, spot)| spot.depth);
        for (index, &spot) in seeds {
            seed(brush, index, geometry::seed(spot, index, scene.players.near, Point::CENTRE))?;
        }
        brush.restore();
        Ok(())
    }

    pub fn crown(&self, (x, y): (f64, f64), width: f64) {
        self.brush.set_fill_style_str(GOLD);
        self.brush.begin_path();
        for (across, down) in CROWN {
            self.brush.line_to(x + (across - 0.5) * width, y + (down - 0.5) * width * 0.78);
        }
        self.brush.fill();
    }

    /// Centres one line on a point, smaller if it would be wider than `room`.
    pub fn write(
        &self,
        text: &str,
        (x, y): (f64, f64),
        size: f64,
        colour: &str,
        room: f64,
    ) -> Result<(), JsValue> {
        let brush = &self.brush;
        let font = |size: f64| brush.set_font(&format!("700 {size}px Alegreya, Georgia, serif"));
        font(size);
        let size = size.min(size * room / brush.measure_text(text)?.width());
        font(size);
        brush.set_fill_style_str(colour);
        brush.fill_text(text, x, y + size * 0.28)
    }
}

pub fn pixels(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

fn lay_cloth(
    brush: &Brush,
    pattern: &HtmlImageElement,
    (width, height): (f64, f64),
) -> Result<(), JsValue> {
    let side = CLOTH_REPEAT;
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
    for row in 0..(height / side).ceil() as u8 {
        for column in 0..(width / side).ceil() as u8 {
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
