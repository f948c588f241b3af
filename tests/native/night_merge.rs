//! Copies of nights that change apart, and then meet.

use ayo::common::saves::{decode, encode};
use ayo_night::{
    Evening, Night, NightEvent, NightSetting, Season, ShopPart, Tonight, Winner, fixed_id,
};
use fastrand::Rng;

use crate::evenings::state;

fn change(night: &mut Night, rng: &mut Rng) {
    let (now, name) = (rng.u64(..9), format!("Name {}", rng.u8(..9)));
    match rng.u8(..8) {
        0 => _ = night.set(NightSetting::Title(name), now),
        1 => _ = night.set(NightSetting::Rehearsal(rng.bool()), now),
        2 => {
            let renaming =
                Season::default().renaming(night.person_id(rng.usize(..3)).unwrap(), &name, night);
            night.identify(&renaming.unwrap_or_default(), now);
        }
        3 => _ = Evening::of_host(night, &Season::default(), 7).record(NightEvent::Join(name)),
        4 => _ = night.record(NightEvent::TakeBack),
        _ => _ = night.record(NightEvent::Result { board: 1, winner: Winner::ALL[rng.usize(..3)] }),
    }
}

/// Each copy goes on from an earlier one, so some continue each other and some have parted ways.
fn copies(rng: &mut Rng) -> Vec<Night> {
    let mut all = Vec::from([1, 2].map(|id| Night::of_names(id, state("ABC", 1))));
    for _ in 0..10 {
        let mut night = all[rng.usize(..all.len())].clone();
        (0..rng.u8(..4)).for_each(|_| change(&mut night, rng));
        all.push(night);
    }
    rng.shuffle(&mut all);
    all
}

/// Merges them in a random order and grouping, with some of them twice.
fn merged<T: Clone>(parts: &[T], merge: fn(&mut T, T), rng: &mut Rng) -> T {
    let mut parts = [parts, &parts[..rng.usize(..parts.len())]].concat();
    loop {
        rng.shuffle(&mut parts);
        let part = parts.pop().unwrap();
        let Some(other) = parts.last_mut() else { return part };
        merge(other, part);
    }
}

#[test]
fn merging_seasons_ignores_order_and_repetition_and_loses_no_event() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let nights = copies(rng);
        let mut seasons = Vec::from_iter(nights.chunks(3).map(|it| Season::of(it.to_vec())));
        for season in &mut seasons {
            season.shop.set(ShopPart::Thanks, rng.u8(..).to_string(), rng.u64(..3));
        }
        let [one, other] = [(); 2].map(|()| merged(&seasons, Season::merge, rng));
        assert_eq!(one, other, "seed {seed}");
        assert!(
            nights.iter().all(|night| one.nights().iter().any(|kept| kept.continues(night))),
            "seed {seed}"
        );
        assert_eq!(decode(&encode(&one)), Some(one), "seed {seed}");
    }
}

#[test]
fn merging_the_night_on_the_wall_ignores_order_and_repetition_and_loses_no_event() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut nights = copies(rng);
        nights.iter_mut().for_each(|night| night.changed.shown = rng.u64(..4));
        let walls = Vec::from_iter(nights.iter().cloned().map(Tonight::from));
        let [one, other] = [(); 2].map(|()| merged(&walls, Tonight::merge, rng));
        assert_eq!(one, other, "seed {seed}");
        let is_kept =
            |night| one.displaced.iter().chain([&one.night]).any(|kept| kept.continues(night));
        assert!(nights.iter().all(is_kept), "seed {seed}");
    }
}

#[test]
fn a_deleted_night_stays_deleted_in_any_order_unless_it_was_played_on() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let nights = copies(rng);
        let mut seasons = Vec::from_iter(nights.chunks(3).map(|it| Season::of(it.to_vec())));
        let deleted = seasons[0].delete(nights[0].key()).unwrap();
        let keys = |season: &Season| Vec::from_iter(season.nights().iter().map(Night::key));
        let [one, other] = [(); 2].map(|()| merged(&seasons, Season::merge, rng));
        assert_eq!(keys(&one), keys(&other), "seed {seed}");
        assert!(one.nights().iter().all(|kept| !deleted.continues(kept)), "seed {seed}");
        let is_kept = |night| one.nights().iter().any(|kept| kept.continues(night));
        assert!(
            nights.iter().all(|night| deleted.continues(night) || is_kept(night)),
            "seed {seed}"
        );
    }
}

#[test]
fn ids_come_from_a_hash_that_never_changes() {
    // FNV-1a's published offset basis, folded to 48 bits.
    assert_eq!(fixed_id([""; 0]), 0x9ce4_8422_2325 ^ 0xcbf2);
    assert_eq!(fixed_id(["ada"]), 170_990_467_182_491);
}
