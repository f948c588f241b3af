//! How long each beat of a move is shown.

use std::time::Duration;

use super::beats::Beat;
use crate::common::settings::Speed;

/// The longest that any move takes at normal speed.
const LONGEST_MOVE: Duration = Duration::from_secs(14);

/// The share of the unhurried pace that is kept from one beat to the next, as a long relay gathers
/// speed and as it slows for its last seeds.
const GATHERING: f64 = 0.92;
const SLOWING: f64 = 0.7;

/// In milliseconds.
fn unhurried(beat: Beat) -> f64 {
    match beat {
        Beat::Scoop { lap: 1, .. } => 420.0,
        Beat::Scoop { .. } => 560.0,
        Beat::Drop(_) | Beat::Skip(_) => 230.0,
        Beat::Four(_) => 420.0,
        Beat::Claim(_) => 500.0,
        Beat::Land(_) => 520.0,
        Beat::Lift(_) => 300.0,
        Beat::Carry(_) => 480.0,
        Beat::Bank(_) => 380.0,
        Beat::LastFour(_) => 1400.0,
        Beat::Sweep(_) => 700.0,
        Beat::End => 1100.0,
    }
}

pub fn durations(beats: &[Beat], speed: Speed) -> Vec<Duration> {
    let sowing = beats.iter().rposition(|beat| beat.is_sowing()).map_or(0, |last| last + 1);
    // Each beat has a part that is always shown in full, and a part that a long relay squeezes.
    let parts = beats.iter().enumerate().map(|(index, &beat)| {
        let kept = match sowing.checked_sub(index + 1) {
            Some(to_go) if beat.is_sowing() => {
                GATHERING.powi(index as i32).max(SLOWING.powi(to_go as i32))
            }
            _ => 1.0,
        };
        (unhurried(beat) * kept, unhurried(beat) * (1.0 - kept))
    });
    let (fixed, elastic) =
        parts.clone().fold((0.0, 0.0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
    let squeeze =
        ((LONGEST_MOVE.as_millis() as f64 - fixed) / f64::max(elastic, 1.0)).clamp(0.0, 1.0);
    let stretch = match speed {
        Speed::Slow => 2.0,
        Speed::Normal => 1.0,
        Speed::Fast => 0.4,
        Speed::Instant => 0.0,
    };
    let millis = parts.map(|(fixed, elastic)| (fixed + elastic * squeeze) * stretch);
    millis.map(|millis| Duration::from_micros((millis * 1000.0) as u64)).collect()
}
