//! A host's accent colour, and the shades of it that keep text legible.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::error::LinkError;
use crate::rules::excerpt;

const BLACK: Colour = Colour([0; 3]);
const WHITE: Colour = Colour([255; 3]);

/// The darkest ground of the day theme and the lightest of the night, from `styles/tokens.css`.
const DAY_GROUND: Colour = Colour([0xec, 0xdc, 0xbf]);
const NIGHT_GROUND: Colour = Colour([0x3d, 0x26, 0x14]);

const LEGIBLE: f32 = 4.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Black or white, whichever reads better on it.
    pub fn ink(self) -> Colour {
        if self.contrast(BLACK) > self.contrast(WHITE) { BLACK } else { WHITE }
    }

    /// The nearest shades that read as text by day and by night.
    pub fn as_text(self) -> [Colour; 2] {
        [DAY_GROUND, NIGHT_GROUND].map(|ground| {
            let mut shades = (0..=20).map(|step| self.mixed(ground.ink(), step * 5));
            shades.find(|shade| shade.contrast(ground) >= LEGIBLE).unwrap_or(ground.ink())
        })
    }

    /// As WCAG 2 defines it, from 1 to 21.
    pub fn contrast(self, other: Colour) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn mixed(self, other: Colour, percent: u16) -> Colour {
        let mix = |index: usize| {
            u16::from(self.0[index]) * (100 - percent) + u16::from(other.0[index]) * percent
        };
        Colour(std::array::from_fn(|index| (mix(index) / 100) as u8))
    }
}

impl FromStr for Colour {
    type Err = LinkError;

    /// Three or six hex digits, with or without "#".
    fn from_str(text: &str) -> Result<Colour, LinkError> {
        let digits = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<u8>>>().as_deref() {
            Some(&[red, green, blue]) => Ok(Colour([red * 17, green * 17, blue * 17])),
            Some(six @ [_, _, _, _, _, _]) => {
                Ok(Colour([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])))
            }
            _ => Err(LinkError::Colour(excerpt(text))),
        }
    }
}

impl Display for Colour {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}
