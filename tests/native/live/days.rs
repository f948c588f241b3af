//! Live games whose players come and go: over days, against the clock, and from another browser.

use std::time::Duration;

use ayo::app::Action;
use ayo::common::links::Route;
use ayo::common::page::{Channel, Command};
use ayo::common::saves::Storage;
use ayo::common::table::TableAction;
use ayo::live::table::{Following, LiveAction, LiveStage, TimedGame};
use ayo::play::extras::games::{GamesAction, GamesPage};
use ayo::play::home::HomePage;
use ayo_live::{Ask, Fist, FixedPhrase, OfferKind, SocketEvent};

use super::{NEW_TABLE, NORTH, SOUTH, WATCHER, asking, live, play, result, seated, sit};
use crate::live_server::World;
use crate::support::{english, house};
use crate::visit::{DAY, Visit};

/// So many tables between two devices, with South to move at each. Both are left at Home.
fn tables(count: usize) -> (World, Vec<String>) {
    let mut world = World::default();
    [SOUTH, NORTH].into_iter().for_each(|_| _ = world.open(""));
    let open = |_| {
        world.revisit(SOUTH, NEW_TABLE);
        let address = world[SOUTH].address();
        world.revisit(NORTH, &address);
        sit(&mut world, NORTH, "Bisi");
        address
    };
    let addresses = (0..count).map(open).collect();
    [SOUTH, NORTH].into_iter().for_each(|tab| world.revisit(tab, ""));
    (world, addresses)
}

fn timed(query: &str) -> World {
    seated(&format!("{NEW_TABLE}&clock=30{query}"))
}

/// Each game's moves and whose turn it is, as Your games lists them.
fn listed(visit: &Visit) -> Vec<String> {
    let (cx, page) = (&visit.app.cx, visit.page::<GamesPage>());
    let games = page.games_in_order(cx).into_iter();
    games.map(|it| format!("{} {}", it.record.game.notation(), cx.turn_in(&it).word())).collect()
}

fn last_checked(visit: &Visit) -> Option<String> {
    visit.app.cx.live_games()?.last_checked.as_ref().map(english)
}

fn banner(visit: &Visit) -> Option<&TimedGame> {
    visit.app.cx.listener::<Following>()?.timed.as_ref()
}

/// The mover's seconds, and their grace if it is running.
fn clock(visit: &Visit) -> (Option<u16>, Option<u16>) {
    (live(visit).seconds_left(&visit.app.cx), live(visit).grace_left(&visit.app.cx))
}

fn answer_claim(world: &mut World, tab: usize, answer: usize) {
    let command = live(&world[tab]).claim().unwrap().1.remove(answer).command;
    world.act(tab, command);
}

#[test]
fn games_that_wait_come_first_and_the_oldest_is_the_next_step() {
    let (mut world, addresses) = tables(3);
    world.set_offline(NORTH, true);
    for (table, moves) in [(1, "B"), (0, "A")] {
        world.revisit(SOUTH, &addresses[table]);
        play(&mut world, moves);
        assert_eq!(
            english(&live(&world[SOUTH]).news_for_opponent().unwrap()),
            "It is your turn in our game of Ayò:"
        );
        world.pass(DAY);
    }
    world.tabs[NORTH].is_offline = false;
    world.revisit(NORTH, "mode=games");
    assert_eq!(listed(&world[NORTH]), ["B yours", "A yours", " theirs"]);
    assert_eq!(
        (world.tabs[NORTH].games_sockets, world[NORTH].app.needs().games_waiting),
        (1, Some(2))
    );
    world.revisit(SOUTH, &addresses[2]);
    play(&mut world, "C");
    assert_eq!(listed(&world[NORTH]), ["B yours", "A yours", "C yours"]);

    world.revisit(NORTH, "");
    let next = world[NORTH].page::<HomePage>().next_step(&world[NORTH].app.cx);
    assert_eq!(english(&next.label), "Your turn");
    world.tabs[NORTH].visit.act(next.command);
    assert!(world[NORTH].moves() == "B" && world[NORTH].table().playback().is_some());
    world.pass(0);
    assert_eq!(live(&world[NORTH]).next_game(&world[NORTH].app.cx), None);
    world.with(NORTH, |visit| {
        visit.tap(visit.table().game().playable()[0].to_string().parse().unwrap())
    });
    let onward = live(&world[NORTH]).next_game(&world[NORTH].app.cx).unwrap();
    world.act(NORTH, onward.0);
    assert_eq!(
        (world[NORTH].moves(), world[NORTH].app.needs().games_waiting),
        ("A".into(), Some(2))
    );
    world.revisit(NORTH, &addresses[0]);
    assert!(
        world[NORTH].table().playback().is_none(),
        "a move that has been seen is not sown again"
    );
}

#[test]
fn a_visitor_with_no_live_game_fetches_no_follower_and_opens_no_socket() {
    let mut world = World::default();
    world.open("");
    world.with(SOUTH, Visit::play);
    world.pass(DAY);
    assert!(
        world[SOUTH].app.cx.live_games().is_none() && world[SOUTH].app.needs().sockets.is_empty()
    );
}

#[test]
fn with_no_connection_home_says_when_it_last_checked() {
    let (mut world, _) = tables(1);
    assert_eq!(last_checked(&world[NORTH]), None);
    world.set_offline(NORTH, true);
    world.pass(3 * DAY + 1000);
    world.revisit(NORTH, "");
    assert_eq!(last_checked(&world[NORTH]), None);
    world.pass(2000);
    assert_eq!(last_checked(&world[NORTH]).unwrap(), "No connection. Last checked 3 days ago.");
    world.set_offline(NORTH, false);
    assert_eq!(last_checked(&world[NORTH]), None);
}

#[test]
fn home_tells_of_a_move_until_it_has_been_sent() {
    let mut world = seated(NEW_TABLE);
    let summary = |visit: &Visit| english(&visit.app.cx.live_games().unwrap().news()[0]);
    world.set_offline(SOUTH, true);
    play(&mut world, "C");
    world.revisit(SOUTH, "");
    assert_eq!(summary(&world[SOUTH]), "Your move will be sent when the connection is back.");
    world.set_offline(SOUTH, false);
    assert_eq!(summary(&world[SOUTH]), "No live game waits for you.");
}

#[test]
fn a_move_made_offline_is_sent_or_taken_back_from_any_page() {
    for is_disk_full in [false, true] {
        let mut world = seated(NEW_TABLE);
        world.set_offline(SOUTH, true);
        play(&mut world, "C");
        world.revisit(SOUTH, "mode=games");
        assert_eq!(listed(&world[SOUTH]), [" theirs"]);
        world.revisit(SOUTH, "mode=puzzles");
        world.is_disk_full = is_disk_full;
        world.set_offline(SOUTH, false);
        assert_eq!(world[NORTH].moves(), if is_disk_full { "" } else { "C" });
        let is_told = world[SOUTH]
            .notices()
            .iter()
            .any(|it| it.starts_with("Your move against Bisi is taken back"));
        assert_eq!(
            (is_told, world[SOUTH].app.needs().games_waiting),
            (is_disk_full, Some(is_disk_full.into()))
        );
    }
}

#[test]
fn a_move_that_arrives_out_of_sight_is_sown_on_coming_back() {
    let mut world = seated(NEW_TABLE);
    world[NORTH].device.is_hidden.set(true);
    world.act(NORTH, Action::CatchUp);
    play(&mut world, "C");
    assert!(live(&world[SOUTH]).news_for_opponent().is_some());
    world[NORTH].device.is_hidden.set(false);
    world.tabs[NORTH].visit.act(Action::CatchUp);
    world.deliver();
    assert!(world[NORTH].table().playback().is_some());
    assert_eq!(live(&world[SOUTH]).news_for_opponent(), None);
}

#[test]
fn a_friend_sits_guesses_and_moves_while_the_host_is_away() {
    for choice in [None, Some(Fist::Right)] {
        let mut world = World::default();
        world.open("mode=live");
        choice.into_iter().for_each(|seed| world.act(SOUTH, asking(Ask::Hide { seed })));
        world.set_offline(SOUTH, true);
        world.open(&world[SOUTH].address());
        sit(&mut world, NORTH, "Bisi");
        let seat =
            world[NORTH].device.storage.get(&world[NORTH].address().replace("room=", "ayo.seats."));
        assert!(!seat.unwrap().contains("seed"));
        world.act(NORTH, asking(Ask::Guess { guess: Fist::Right }));
        world.pass(2200);
        assert_eq!(live(&world[NORTH]).stage(), LiveStage::Board);
        assert!(choice.is_none() || world[NORTH].table().awaits_choice());
    }
}

#[test]
fn deleting_a_live_game_takes_its_seat_until_it_is_undone() {
    let (mut world, addresses) = tables(1);
    let at_table = world.open_on(&world[SOUTH].device.clone(), &addresses[0]);
    world.revisit(SOUTH, "mode=games");
    world.act(SOUTH, GamesAction::Delete(world[SOUTH].kept_games()[0].clone()));
    assert_eq!(world[SOUTH].page::<GamesPage>().deleted_seats(), 1);
    world.pass(120_000);
    assert!(!world[SOUTH].device.storage.keys().iter().any(|key| key.starts_with("ayo.seats")));
    assert_eq!((live(&world[at_table]).seat(), world[SOUTH].app.needs().sockets.len()), (None, 0));
    world.act(SOUTH, GamesAction::UndoDelete);
    world.pass(0);
    world.with(at_table, |visit| visit.tap('C'));
    assert_eq!(listed(&world[SOUTH]), ["C theirs"]);
}

#[test]
fn someone_in_another_browser_plays_on_at_a_new_table_but_never_gets_the_old_seat() {
    let mut world = seated(NEW_TABLE);
    play(&mut world, "C");
    let old = world[SOUTH].address();
    let claim = |world: &mut World| {
        let as_bisi = live(&world[WATCHER]).claims().remove(1);
        assert_eq!(english(&as_bisi.label), "Play on as Bisi");
        world.act(WATCHER, as_bisi.command);
    };
    claim(&mut world);
    answer_claim(&mut world, SOUTH, 1);
    assert!(live(&world[WATCHER]).may_be_own_game() && world.tables.len() == 1);
    claim(&mut world);
    [SOUTH, WATCHER].into_iter().for_each(|tab| world.revisit(tab, ""));
    let next = world[SOUTH].page::<HomePage>().next_step(&world[SOUTH].app.cx);
    assert_eq!(english(&next.label), "Answer");
    world.act(SOUTH, next.command);
    answer_claim(&mut world, SOUTH, 0);

    let next = world[WATCHER].page::<HomePage>().next_step(&world[WATCHER].app.cx);
    world.act(WATCHER, next.command);
    assert!(world[SOUTH].address() != old && world[SOUTH].address() == world[WATCHER].address());
    world.with(WATCHER, |visit| visit.tap('c'));
    assert_eq!([SOUTH, WATCHER].map(|tab| world[tab].device.games()), [["Cc"]; 2]);
    assert_eq!((world[NORTH].address(), world[NORTH].moves()), (old.clone(), "C".into()));
    world.revisit(NORTH, "");
    assert_eq!(world[NORTH].app.cx.live_games().unwrap().waiting().count(), 0);
    world.revisit(WATCHER, &old);
    assert_eq!(live(&world[WATCHER]).seat(), None);
    assert_eq!(
        english(&live(&world[WATCHER]).claim().unwrap().0),
        "This game has gone on at a new table."
    );
}

#[test]
fn the_clock_waits_for_both_players_and_so_does_a_rematch() {
    let mut world = World::default();
    world.open(&format!("{NEW_TABLE}&clock=30"));
    world[SOUTH].device.is_hidden.set(true);
    world.act(SOUTH, Action::CatchUp);
    world.open(&world[SOUTH].address());
    sit(&mut world, NORTH, "Bisi");
    world.pass(DAY);
    let note = live(&world[NORTH]).clock_note(&world[NORTH].app.cx).unwrap();
    assert_eq!(english(&note), "The clock starts when both players are at the table.");
    world[SOUTH].device.is_hidden.set(false);
    world.act(SOUTH, Action::CatchUp);
    assert_eq!(clock(&world[SOUTH]), (Some(30), None));

    play(&mut world, "C");
    world.act(NORTH, asking(Ask::Resign));
    world.with(SOUTH, |visit| visit.press("Rematch"));
    let review = live(&world[SOUTH]).next_steps().remove(0);
    assert_eq!(english(&review.label), "Review");
    world.act(SOUTH, review.command);
    assert_eq!(banner(&world[SOUTH]), None);
    world.with(NORTH, |visit| visit.press("Accept"));
    world.pass(600_000);
    assert_eq!(english(&banner(&world[SOUTH]).unwrap().text), "You have a timed game with Bisi.");
    world.with(SOUTH, Visit::back);
    assert_eq!((clock(&world[SOUTH]), banner(&world[SOUTH])), ((Some(30), None), None));
    assert_eq!(world[SOUTH].device.games(), ["", "C"]);
}

#[test]
fn grace_runs_on_both_screens_and_saves_a_move_made_offline() {
    let mut world = timed("");
    world.pass(20_000);
    world.set_offline(SOUTH, true);
    play(&mut world, "C");
    world.pass(45_000);
    assert_eq!([SOUTH, NORTH].map(|tab| clock(&world[tab])), [(Some(10), Some(15)); 2]);
    world.set_offline(SOUTH, false);
    play(&mut world, "c");
    world.set_offline(SOUTH, true);
    world.pass(50_000);
    assert_eq!(clock(&world[NORTH]), (Some(5), None));
    world.pass(5000);
    assert_eq!(result(&world[NORTH]), "You win. Your friend ran out of time.");
}

#[test]
fn a_running_clock_is_on_a_banner_on_every_other_page() {
    let mut world = timed("");
    world.with(SOUTH, |visit| visit.go(Route::Puzzles(None, None)));
    world.pass(5000);
    let game = banner(&world[SOUTH]).unwrap();
    assert_eq!(
        (english(&game.text), game.seconds),
        ("Your clock is running against Bisi.".into(), Some(25))
    );
    assert_eq!(clock(&world[NORTH]), (Some(25), None));
}

#[test]
fn the_slowest_sowing_fits_the_allowance() {
    for (clock, is_hurried) in [(30, true), (0, false)] {
        let mut world = World::default();
        world.open(&format!("mode=live&position=3-4-11-1-2-3-0-1-0-1-0-1-12-9-S&clock={clock}"));
        world.open(&format!("{}&speed=slow", world[SOUTH].address()));
        sit(&mut world, NORTH, "");
        world.tabs[SOUTH].visit.act(TableAction::Tap(house('C')));
        world.deliver();
        let north = &mut world.tabs[NORTH].visit;
        let start = north.now;
        north.wait();
        assert!(north.now - start > Duration::from_secs(5));
        assert_eq!(north.now - start < Duration::from_secs(10), is_hurried);
    }
}

#[test]
fn a_draw_and_a_take_back_stand_together_and_a_rematch_is_asked_for_again() {
    let mut world = seated(NEW_TABLE);
    play(&mut world, "C");
    for offer in [OfferKind::Draw, OfferKind::TakeBack] {
        world.act(SOUTH, asking(Ask::Offer { offer }));
    }
    let [draw, take_back] = live(&world[NORTH]).offers().try_into().unwrap();
    world.act(NORTH, take_back.answers[1].command.clone());
    world.act(NORTH, draw.answers[0].command.clone());
    assert_eq!(
        (world[SOUTH].moves(), result(&world[SOUTH])),
        ("C".into(), "A draw. Both players agreed to it.".into())
    );
    for answer in ["Decline", "Accept"] {
        world.with(SOUTH, |visit| visit.press("Rematch"));
        world.with(NORTH, |visit| visit.press(answer));
    }
    assert!(world[SOUTH].table().awaits_choice());
}

#[test]
fn two_greetings_are_both_shown() {
    let mut world = seated(NEW_TABLE);
    world.act(WATCHER, LiveAction::Say(FixedPhrase::Greeting));
    world.act(NORTH, LiveAction::Say(FixedPhrase::GoodLuck));
    let talk = Vec::from_iter(live(&world[SOUTH]).talk.iter().map(|it| english(&it.text)));
    assert!(talk[0].starts_with("An onlooker") && talk[1] == "Bisi: Good luck!");
}

#[test]
fn an_onlooker_sees_every_move_of_quick_players_and_of_their_rematch() {
    let mut world = seated(NEW_TABLE);
    let quickly = |world: &mut World, tab: usize, command: Command| {
        world.tabs[tab].visit.ask(command);
        world.deliver();
        [SOUTH, NORTH].into_iter().for_each(|tab| world.tabs[tab].visit.wait());
    };
    let mut played = Vec::new();
    for game in 0..2 {
        for tab in [SOUTH, NORTH, SOUTH, NORTH] {
            let house = world[tab].table().game().playable()[game];
            quickly(&mut world, tab, TableAction::Tap(house).into());
            played.push(world[tab].moves());
        }
        quickly(&mut world, SOUTH, asking(Ask::Resign));
        for tab in [SOUTH, NORTH].into_iter().filter(|_| game == 0) {
            quickly(&mut world, tab, asking(Ask::Offer { offer: OfferKind::Rematch }));
        }
    }
    let watcher = &mut world.tabs[WATCHER].visit;
    let (mut sown, start) = (Vec::new(), watcher.now);
    while let Some(due) = watcher.app.needs().tick {
        sown.push(watcher.moves());
        watcher.now = due;
        watcher.apply(TableAction::Tick(due));
    }
    sown.dedup();
    assert_eq!((sown, result(watcher)), (played, "Bisi wins. South resigned.".into()));
    assert!(watcher.now - start < Duration::from_secs(25));
}

#[test]
fn a_woken_home_does_not_wait_on_its_old_socket() {
    let (mut world, _) = tables(2);
    world.act(NORTH, Action::Socket(Channel::Games, SocketEvent::Woke));
    assert_eq!(world.tabs[NORTH].games_sockets, 2);
}
