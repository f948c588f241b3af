//! Evenings written as their event lines, and read back in a few letters.

use ayo::common::saves::encode;
use ayo_night::Tonight;
use ayo_night::{Night, NightEvent, NightState};

use crate::device::Device;
use crate::visit::Visit;

pub fn happen(state: &mut NightState, events: &str) {
    for line in events.split(", ") {
        state
            .record(NightEvent::read(line).unwrap())
            .unwrap_or_else(|| panic!("{line} was refused"));
    }
}

/// A started evening of people whose names are single letters.
pub fn state(letters: &str, boards: usize) -> NightState {
    let mut state = NightState::default();
    letters.chars().for_each(|letter| happen(&mut state, &format!("join {letter}")));
    happen(&mut state, &format!("boards {boards} 0, start"));
    state
}

pub fn after(letters: &str, boards: usize, events: &str) -> NightState {
    let mut state = state(letters, boards);
    happen(&mut state, events);
    state
}

/// The host's page, with this evening on the wall.
pub fn hosting(state: &NightState) -> Visit {
    let night = Tonight::from(Night::of_names(1, state.clone()));
    Device::holding(&[("ayo.night", &encode(&night))]).open("mode=night&speed=instant")
}

/// Each board's pair, and then the queue.
pub fn room(state: &NightState) -> String {
    let names =
        |people: &[usize]| people.iter().map(|&person| state.name(person)).collect::<String>();
    let pair = |board| state.pair(board).map_or("--".into(), |pair| names(&pair));
    let pairs: Vec<String> = state.boards().numbers().map(pair).collect();
    format!("{} | {}", pairs.join(" "), names(state.queue()))
}

pub fn ranking(state: &NightState) -> String {
    let rows =
        state.standings().into_iter().map(|row| format!("{}{}", row.rank, state.name(row.person)));
    rows.collect::<Vec<_>>().join(" ")
}
