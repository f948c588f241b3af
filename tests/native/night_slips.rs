//! A night of slips and undos, on the laptop and the phones, against a plain tally.

use ayo::host::hosting::Hosting;
use ayo::host::night::NightAction;
use ayo_live::night::{GuestAsk, HostOrder, ResultReport};
use ayo_night::{Boards, Deed, Id, NightEvent, NightPhase, NightState, Pair, Winner};
use fastrand::Rng;

use crate::evenings::{after, room, state};
use crate::room_server::{LAPTOP, Venue};
use crate::visit::Visit;

/// What a host might do by mistake. Not all of them can be done at any one time.
fn slip(state: &NightState, rng: &mut Rng) -> NightEvent {
    let [one, other] = [(); 2].map(|()| rng.usize(..state.people().len()));
    let (game, winner) = (rng.usize(..=state.games().len()), Winner::ALL[rng.usize(..3)]);
    let slips = [
        NightEvent::Join(format!("Extra {}", rng.u32(..))),
        NightEvent::Remove(one),
        NightEvent::Restore(one),
        NightEvent::Leave(one),
        NightEvent::Return(one),
        NightEvent::Skip(one),
        NightEvent::Unite(one, other),
        NightEvent::SetNewcomer(one, true),
        NightEvent::KeepBeginnersBoard(rng.bool()),
        NightEvent::SetBoards(Boards { wooden: rng.usize(1..4), screen: rng.bool() }),
        NightEvent::SeatOnPhones([one, other]),
        NightEvent::Result { board: rng.usize(..3), winner },
        NightEvent::Result { board: 1, winner },
        NightEvent::Correct { game, winner },
        NightEvent::MoveGame { game, from: one, to: other },
        NightEvent::LastGames,
        NightEvent::Knockout([2, 4][rng.usize(..2)]),
        NightEvent::FinalOnScreen(rng.bool()),
        NightEvent::End,
        NightEvent::Resume,
        NightEvent::Resume,
    ];
    rng.choice(slips).unwrap()
}

/// All that the room can see, but for the news.
fn seen(state: &NightState) -> String {
    let games = Vec::from_iter(
        state.occupied().map(|(board, pair)| (board, pair, state.first_sitting(board))),
    );
    let (people, queue) = (Vec::from_iter(state.players()), state.queue());
    format!(
        "{:?} {people:?} {games:?} {queue:?} {:?} {:?}",
        state.phase(),
        state.bracket(),
        state.boards()
    )
}

fn assert_everyone_is_in_one_place(state: &NightState) {
    let mut placed =
        Vec::from_iter(state.occupied().flat_map(|it| it.1).chain(state.queue().iter().copied()));
    placed.sort();
    let present = Vec::from_iter(state.players().filter(|it| it.1.present).map(|it| it.0));
    assert_eq!(placed, present, "{:?}", state.log());
}

#[test]
fn each_undo_puts_the_room_back_as_it_was() {
    for seed in 0..300 {
        let (mut night, rng, mut earlier) =
            (state("ABCDEFG", 2), &mut Rng::with_seed(seed), Vec::new());
        for _ in 0..80 {
            if rng.u8(..3) == 0
                && let Some(before) = earlier.pop()
            {
                night.record(NightEvent::TakeBack).unwrap();
                assert_eq!(seen(&night), before, "seed {seed}: {:?}", night.log());
            } else {
                let before = seen(&night);
                earlier.extend(night.record(slip(&night, rng)).map(|()| before));
            }
            assert_everyone_is_in_one_place(&night);
        }
        assert_eq!(NightState::replay(night.log().iter().map(NightEvent::to_string)), Some(night));
    }
}

#[test]
fn nobody_is_lost_when_guests_come_and_go_between_a_slip_and_its_undo() {
    for seed in 0..300 {
        let (mut night, rng) = (state("ABCDEFG", 2), &mut Rng::with_seed(seed));
        for _ in 0..120 {
            let event = match rng.u8(..20) {
                0 => NightEvent::Undo,
                1..6 => NightEvent::TakeBack,
                6..13 => slip(&night, rng).aside(),
                _ => slip(&night, rng),
            };
            night.record(event);
            assert_everyone_is_in_one_place(&night);
            assert!(
                night.occupied().next().is_none()
                    || !matches!(night.phase(), NightPhase::NotStarted | NightPhase::Ended)
            );
        }
    }
    assert_eq!(
        room(&after("ABC", 1, "remove 0, aside join D, aside leave 2, take-back")),
        "AB | D"
    );
}

/// Each person's games and wins, counted from what really happened at the boards.
fn tally(played: &[(Pair, Id)], person: Id) -> (u32, u32) {
    let own = played.iter().filter(|(pair, _)| pair.contains(&person));
    (own.clone().count() as u32, own.filter(|(_, winner)| *winner == person).count() as u32)
}

#[test]
fn a_night_of_slips_and_undos_ends_with_the_plain_tally() {
    for seed in 0..8 {
        let (mut venue, rng, mut played) =
            (Venue::under_way(5), &mut Rng::with_seed(seed), Vec::new());
        let desk = venue.hosts_phone();
        for _ in 0..20 {
            let (before, step) = (venue.state(), venue.undoable());
            match rng.u8(..8) {
                0 => venue.record(NightEvent::Rename(rng.usize(..5), "Wrong name".into())),
                1 => venue.act(desk, HostOrder::Release { person: rng.usize(..5) }),
                2..5 => venue.record(slip(&before, rng)),
                _ => venue.act(
                    desk,
                    HostOrder::Record { event: slip(&before, rng).to_string(), phase: None },
                ),
            }
            if let Some(slip) = venue.undoable().filter(|&it| Some(it) != step) {
                if matches!(slip.deed, Deed::Removed | Deed::Ended | Deed::Knockout) {
                    venue.with(LAPTOP, Visit::reload);
                }
                match rng.bool() {
                    true => venue.act(LAPTOP, NightAction::Undo),
                    false => {
                        (0..2).for_each(|_| venue.act(desk, HostOrder::Undo { step: slip.step }))
                    }
                }
            }
            assert_eq!(seen(&venue.state()), seen(&before), "seed {seed}");

            let (pair, sitting) =
                (venue.state().pair(1).unwrap(), venue.state().sitting(1).unwrap());
            let (winner, loser) = if rng.bool() { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            let report = GuestAsk::Report(ResultReport { sitting, winner: Some(winner) });
            venue.act(winner + 1, report.clone());
            let last_words = [
                report,
                venue.guest(loser + 1).leaving(),
                GuestAsk::Skip { sitting: Some(sitting) },
            ];
            venue.act(loser + 1, rng.choice(last_words).unwrap());
            venue.act(loser + 1, GuestAsk::Return);
            played.push((pair, winner));
        }
        let (night, shown) = (venue.state(), &Hosting::shown(&venue[LAPTOP].app.cx).unwrap().wall);
        for person in 0..5 {
            let on_phone = &venue.guest(person + 1).night.as_ref().unwrap().wall;
            for record in [&**night, shown, on_phone].map(|wall| wall.people()[person].record) {
                assert_eq!((record.games, record.wins), tally(&played, person), "seed {seed}");
            }
            assert_eq!(venue.guest(person + 1).person(), Some(person));
        }
    }
}
