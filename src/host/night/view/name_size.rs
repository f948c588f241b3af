//! What the style sheet needs to give the names on a card one size, at which they fit.

use ayo_night::{Id, NightState};

/// In ems. Most full names are no wider, and a wider one shrinks only the names on its own card.
const FULL_NAME: f32 = 9.0;

/// The width to allow for on these people's card, and the lines that their names take if the long
/// ones wrap. Every card allows for the widest ordinary name of the night, so that sizes hold still.
pub fn name_sizes(state: &NightState, people: impl Iterator<Item = Id>) -> String {
    let width = |name: &str| name.chars().map(letter_width).sum::<f32>();
    let everyone = state.players().map(|(_, person)| width(&person.name));
    let usual = everyone.fold(0.0, f32::max).min(FULL_NAME);
    let widths: Vec<f32> = people.map(|person| width(state.name(person))).collect();
    let widest = widths.iter().copied().fold(usual, f32::max);
    let lines = widths.iter().map(|width| (width / FULL_NAME).ceil()).sum::<f32>().max(2.0);
    format!("--widest:{widest:.1};--lines:{lines}")
}

/// Roughly, in ems of the bold font.
fn letter_width(letter: char) -> f32 {
    match letter {
        '\u{300}'..='\u{36f}' => 0.0,
        ' ' | '.' | '-' | '\'' | '’' | 'i' | 'í' | 'ì' | 'j' | 'l' | 'I' => 0.28,
        'f' | 'r' | 's' | 't' => 0.39,
        'm' | 'w' | 'M' | 'W' => 0.85,
        '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.66,
        _ => 0.52,
    }
}
