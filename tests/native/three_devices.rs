//! Three devices play, undo, delete, and swap files and links at random.

use std::cell::Cell;
use std::rc::Rc;

use ayo::common::links::{Route, Share};
use ayo::common::page::{Command, Setting};
use ayo::common::players::Seat;
use ayo::common::settings::Speed;
use ayo::common::table::TableAction;
use ayo::play::extras::games::GamesAction;
use fastrand::Rng;

use crate::device::Device;
use crate::games::{file_of, load};
use crate::visit::Visit;

/// Each is a game's id and its moves.
#[derive(Default)]
struct Witness {
    made: Vec<String>,
    withdrawn: Vec<String>,
}

fn line_of(visit: &Visit) -> String {
    let Route::Game(link) = visit.route() else { panic!() };
    format!("{} {}", link.id().unwrap(), link.game.notation())
}

fn lines_on(device: &Device) -> Vec<String> {
    let games = device.open("mode=games").kept_games();
    games.iter().map(|it| format!("{} {}", it.id, it.record.game.notation())).collect()
}

/// Plays or undoes a little, and returns the link that a game by link would send.
fn play(visit: &mut Visit, rng: &mut Rng, witness: &mut Witness) -> Option<String> {
    for _ in 0..rng.usize(1..5) {
        let before = line_of(visit);
        match rng.choice(visit.table().game().playable().into_iter().take(3)) {
            Some(house) if rng.u8(..4) > 0 => visit.ask(TableAction::Tap(house)),
            _ if rng.u8(..4) > 0 => visit.ask(TableAction::Undo),
            _ => visit.ask(TableAction::GoTo(rng.usize(..3))),
        }
        match line_of(visit) {
            after if after == before => {}
            after if before.starts_with(&after) => witness.withdrawn.push(before),
            after => witness.made.push(after),
        }
    }
    let Route::Game(link) = visit.route() else { panic!() };
    visit.table().awaits_sending().then(|| link.shared(Share::Move))
}

#[test]
fn they_end_alike_and_lose_no_move() {
    let (mut moves, mut parted) = (0, 0);
    for seed in 0..40 {
        let (mut rng, mut witness) = (Rng::with_seed(seed), Witness::default());
        // Their clocks disagree.
        let devices =
            [0, 1, 2].map(|it| Device { ticks: Rc::new(Cell::new(it << 20)), ..Device::default() });
        let (mut files, mut links) = (Vec::<String>::new(), Vec::<String>::new());
        for _ in 0..80 {
            let device = &devices[rng.usize(..3)];
            let mut visit = Visit { worker: None, ..device.open("mode=games&speed=instant") };
            visit.act(Setting::Warnings(false));
            match (rng.u8(..12), rng.choice(visit.kept_games())) {
                (0, _) | (1..6, None) => {
                    visit.act(Command::new_game(None));
                    let opponent = [Seat::Here, Seat::Elsewhere][rng.usize(..2)];
                    visit.change_setup(|setup| setup.players.opponent = opponent);
                    visit.start(true);
                    links.extend(play(&mut visit, &mut rng, &mut witness));
                }
                (1..5, Some(game)) => {
                    visit.go(game.route());
                    links.extend(play(&mut visit, &mut rng, &mut witness));
                }
                (5, Some(game)) => {
                    witness.withdrawn.push(format!("{} {}", game.id, game.record.game.notation()));
                    visit.act(GamesAction::Delete(game));
                }
                (6 | 7, _) => {
                    if let Some(link) = rng.choice(&links) {
                        let mut visit = device.visit(&format!("{link}&speed=instant"));
                        links.extend(play(&mut visit, &mut rng, &mut witness));
                    }
                }
                (8, _) => {
                    visit.act(Setting::Speed([Speed::Slow, Speed::Fast][rng.usize(..2)]));
                    device.open(["lesson=relay", "lesson=end"][rng.usize(..2)]).keys("pagedown");
                }
                _ => {
                    files.push(file_of(&devices[rng.usize(..3)]));
                    load(device, &files[files.len() - 1 - rng.usize(..files.len().min(3))]);
                }
            }
        }
        for (to, from) in [(1, 0), (2, 1), (0, 2), (1, 0)] {
            load(&devices[to], &file_of(&devices[from]));
        }
        for other in &devices[1..] {
            let played = |device: &Device| device.open("mode=games").kept_games();
            assert_eq!(played(other), played(&devices[0]), "seed {seed}");
            for key in ["ayo.tutorial", "ayo.settings", "ayo.coach"] {
                let text = |device: &Device| device.storage.items.borrow().get(key).cloned();
                assert_eq!(text(other), text(&devices[0]), "seed {seed}");
            }
        }
        let kept = lines_on(&devices[0]);
        for line in &witness.made {
            let holds = |lines: &[String]| lines.iter().any(|it| it.starts_with(line));
            assert!(holds(&kept) || holds(&witness.withdrawn), "seed {seed} lost {line}");
        }
        let twins = |line: &&String| kept.iter().filter(|it| it[..12] == line[..12]).count() > 1;
        (moves, parted) = (moves + witness.made.len(), parted + kept.iter().filter(twins).count());
    }
    assert!(moves > 500 && parted > 10, "{moves} {parted}");
}
