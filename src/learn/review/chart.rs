//! A review as SVG paths: one curve of who stands how many seeds ahead.

use std::fmt::Write;

use super::ReviewPage;

/// The positions lie two units apart, from edge to edge, and the near player's lead rises from the level.
const HEIGHT: f32 = 80.0;
const LEVEL: f32 = HEIGHT / 2.0;
/// The largest lead reaches this far from the level, unless it is under [`SMALLEST_SCALE`] seeds.
const REACH: f32 = 32.0;
const SMALLEST_SCALE: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub view_box: String,
    /// Each path's classes and data.
    pub shapes: Vec<(&'static str, String)>,
    /// How far across and down each key move lies, as percentages.
    pub diamonds: Vec<(String, String)>,
}

impl Chart {
    pub fn of(review: &ReviewPage) -> Chart {
        let (width, leads) = (2 * review.game.moves().len().max(1), review.leads());
        let scale = leads.iter().map(|(lead, _)| lead.unsigned_abs()).fold(SMALLEST_SCALE, u8::max);
        let point = |index: usize| {
            (2.0 * index as f32, LEVEL - f32::from(leads[index].0) * REACH / f32::from(scale))
        };
        let [mut near, mut far, mut proved, mut estimated] = [(); 4].map(|()| String::new());
        for index in 1..leads.len() {
            let (from, to) = (point(index - 1), point(index));
            let line =
                if leads[index - 1].1 && leads[index].1 { &mut proved } else { &mut estimated };
            let _ = write!(line, "M{} {:.1}L{} {:.1}", from.0, from.1, to.0, to.1);
            for (from, to) in split_at_the_level(from, to) {
                let area = if from.1 + to.1 < 2.0 * LEVEL { &mut near } else { &mut far };
                let _ = write!(
                    area,
                    "M{:.2} {LEVEL}V{:.1}L{:.2} {:.1}V{LEVEL}z",
                    from.0, from.1, to.0, to.1
                );
            }
        }
        let diamond = |number: usize| {
            let (x, y) = point(number);
            (format!("{:.2}%", x * 100.0 / width as f32), format!("{:.1}%", y * 100.0 / HEIGHT))
        };
        let shapes = vec![
            ("near", near),
            ("far", far),
            ("level", format!("M0 {LEVEL}H{width}")),
            ("curve", proved),
            ("curve estimate", estimated),
            ("cursor", format!("M{} 0V{HEIGHT}", 2 * review.at())),
        ];
        let diamonds = review.key_moves().into_iter().map(diamond).collect();
        Chart { view_box: format!("0 0 {width} {HEIGHT}"), shapes, diamonds }
    }
}

type Segment = ((f32, f32), (f32, f32));

/// A stretch in which the lead changes hands is two, one for each player's colour.
fn split_at_the_level(from: (f32, f32), to: (f32, f32)) -> Vec<Segment> {
    if (from.1 - LEVEL) * (to.1 - LEVEL) >= 0.0 {
        return vec![(from, to)];
    }
    let crossing = (from.0 + (to.0 - from.0) * (LEVEL - from.1) / (to.1 - from.1), LEVEL);
    vec![(from, crossing), (crossing, to)]
}
