//! How J'erin's captures are shown and told.

use std::time::Duration;

use ayo::common::players::Players;
use ayo::common::table::{Beat, Place, Table, TableAction};
use ayo::rules::{Game, Position, Rules, Side};
use fastrand::Rng;

use crate::support::{english, house};
use crate::table::{at, caption, spoken, table_at, watch};
use crate::visit::shown;

/// E makes four in a as it passes, and in b with its last seed.
const ONE_EACH: &str = "1-2-0-0-3-0-3-3-0-2-1-1-16-16-S";
/// E makes four in a as it passes, which leaves one in the hand and three on the board.
const LAST_IN_PASSING: &str = "0-0-0-0-3-0-3-0-0-0-2-0-20-20-S";

fn playing_e(position: &str) -> Table {
    let mut table = table_at(Rules::Jerin, position);
    table.apply(TableAction::Tap(house('E')), at(Duration::ZERO));
    table
}

/// The short caption and the seeds in the hand and in each store, whenever any of them changes.
fn story(table: &mut Table) -> Vec<String> {
    let mut story = Vec::new();
    watch(table, |table| {
        let places = [Place::Hand, Place::Store(Side::South), Place::Store(Side::North)];
        let counts = places.map(|place| table.scene().scatter.count(place));
        story.push(format!("{} {counts:?}", caption(table)[0]));
    });
    story.dedup();
    story
}

#[test]
fn a_four_in_passing_goes_to_its_owner_while_the_hand_waits() {
    let mut table = playing_e(ONE_EACH);
    assert_eq!(
        story(&mut table)[2..],
        [
            "3 seeds from South’s E [1, 16, 16]",
            "Four in passing, for North [1, 16, 16]",
            "Four in passing, for North [1, 16, 20]",
            "Four in passing, for North [0, 16, 20]",
            "South captures 4, and North 4 [0, 16, 20]",
            "South captures 4, and North 4 [4, 16, 20]",
            "South captures 4, and North 4 [0, 20, 20]",
        ]
    );
    assert_eq!(
        spoken(&table),
        "South plays E: 1 lap. A passing seed makes four in North’s a: they go to its owner, North. \
         Last seed in North’s b: it makes 4, and South captures them. North’s turn."
    );
    assert_eq!(english(&table.move_list()[0].outcome), "1 lap, 4 captured, 4 given");
}

#[test]
fn the_last_four_have_their_own_moment() {
    let mut table = playing_e(LAST_IN_PASSING);
    let told = story(&mut table);
    assert_eq!(
        told[told.len() - 2..],
        ["The last four go to North [1, 20, 24]", "The last four go to North [0, 20, 28]"]
    );
    assert!(spoken(&table).contains("only 4 seeds, so they go to North too. North wins."));

    let told = story(&mut playing_e("0-0-0-0-2-0-3-0-0-0-1-0-21-21-S"));
    assert_eq!(
        told[told.len() - 3..],
        [
            "South captures 4 [0, 25, 21]",
            "The last 2 go to South [0, 25, 21]",
            "The last 2 go to South [0, 27, 21]"
        ]
    );
}

#[test]
fn a_preview_says_what_a_move_gives_away() {
    let mut table = table_at(Rules::Jerin, ONE_EACH);
    table.apply(TableAction::PreviewRelay(Some(house('E'))), at(Duration::ZERO));
    assert_eq!(
        caption(&table)[0],
        "South’s E stops in North’s b after one lap, and captures 4. It gives North 4."
    );
    assert!(table.scene().lit.contains(&house('a')));

    let mut table = table_at(Rules::Jerin, LAST_IN_PASSING);
    table.apply(TableAction::Point(Some(house('E'))), at(Duration::ZERO));
    assert_eq!(caption(&table)[0], "South’s E stops in North’s a after one lap. It gives North 8.");
}

#[test]
fn every_move_of_random_games_is_shown_truly_and_in_good_time() {
    let (mut rng, mut passing, mut last) = (Rng::with_seed(4), 0, 0);
    for _ in 0..30 {
        let game = Game::new(Rules::Jerin, Position::default());
        let mut table = Table::new(game, Players::default());
        while let Some(house) = rng.choice(table.game().playable()) {
            table.play(house, at(Duration::ZERO));
            let taken = watch(&mut table, |table| match table.playback().unwrap().beat() {
                Beat::Four(house) => {
                    assert_eq!(table.scene().scatter.count(Place::House(house)), 4);
                    passing += 1;
                }
                Beat::LastFour(_) => last += 1,
                _ => {}
            });
            assert!(taken.as_secs() <= 14, "{}", table.game().notation());
            assert_eq!(shown(&table), table.game().position());
        }
    }
    assert!(passing > 50 && last > 5, "{passing} {last}");
}
