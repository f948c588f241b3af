use ayo_rules::{Game, Moves, Position, Step};
use ayo_testing::{any_position, any_rules, seeded};
use proptest::prelude::*;

fn total(position: Position) -> u8 {
    position.houses().iter().chain(&position.stores()).sum()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn steps_lead_to_the_result(rules in any_rules(), position in any_position()) {
        for (house, sown) in rules.moves(&position) {
            let (mut houses, mut stores, mut hand) = (position.houses(), position.stores(), 0);
            rules.sow_with(&position, house, |step| match step {
                Step::Scoop { house, seeds } => {
                    assert_eq!((hand, houses[house.index()]), (0, seeds));
                    (hand, houses[house.index()]) = (seeds, 0);
                }
                Step::Drop { house } => {
                    hand -= 1;
                    houses[house.index()] += 1;
                }
                Step::Skip { house } => assert_eq!(houses[house.index()], 0),
                Step::Capture { house, seeds, by, .. } => {
                    houses[house.index()] -= seeds;
                    stores[by.index()] += seeds;
                }
                Step::LastFour { seeds, by, .. } => {
                    assert_eq!(seeds, hand + houses.iter().sum::<u8>());
                    (hand, houses) = (0, [0; 12]);
                    stores[by.index()] += seeds;
                }
                _ => unreachable!("{step:?}"),
            }).unwrap();
            prop_assert_eq!((houses, stores, hand), (sown.after.houses(), sown.after.stores(), 0));
        }
    }

    #[test]
    fn every_game_ends_with_48_seeds_and_round_trips(
        rules in any_rules(),
        start in prop_oneof![Just(Position::default()), any_position()],
        choices in prop::collection::vec(0..60usize, 1..50),
    ) {
        let mut game = Game::new(rules, start);
        for choice in choices.iter().cycle().take(5000) {
            let playable = game.playable();
            if playable.is_empty() {
                break;
            }
            game.play(playable[choice % playable.len()]).unwrap();
            prop_assert_eq!(total(game.position()), 48);
            prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
        }
        prop_assert!(game.finish().is_some());

        let moves: Moves = game.notation().to_string().parse().unwrap();
        prop_assert_eq!(&Game::replay(rules, Some(start), &moves).unwrap(), &game);
        while game.undo().is_some() {}
        prop_assert_eq!(game, Game::new(rules, start));
    }
}
