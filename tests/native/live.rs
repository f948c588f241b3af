//! Live tables, from the page's side.

mod days;

use ayo::app::Action;
use ayo::common::links::{LiveLink, Route, read_pasted};
use ayo::common::page::{Channel, Command, Dialog};
use ayo::common::players::Seat;
use ayo::common::saves::Storage;
use ayo::common::table::TableAction;
use ayo::live::table::{LiveAction, LivePage, LiveStage};
use ayo::play::new_game::NewGameAction;
use ayo_live::{Ask, Fist, FixedPhrase, OfferKind};

use crate::live_server::World;
use crate::support::{english, house, sentences};
use crate::visit::{Visit, open};

const NEW_TABLE: &str = "mode=live&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const SOUTH: usize = 0;
const NORTH: usize = 1;
const WATCHER: usize = 2;

fn live(visit: &Visit) -> &LivePage {
    visit.page::<LivePage>()
}

fn asking(ask: Ask) -> Command {
    Command::from(LiveAction::Ask(ask))
}

fn sit(world: &mut World, tab: usize, name: &str) {
    world.act(tab, LiveAction::Type(name.into()));
    world.act(tab, LiveAction::GiveName);
}

/// An unnamed host, Bisi and a watcher.
fn seated(query: &str) -> World {
    let mut world = World::default();
    world.open(query);
    let invitation = world[SOUTH].address();
    world.open(&invitation);
    sit(&mut world, NORTH, "  Bisi ");
    world.open(&invitation);
    world
}

fn play(world: &mut World, moves: &str) {
    for letter in moves.chars() {
        world.with(if letter.is_uppercase() { SOUTH } else { NORTH }, |visit| visit.tap(letter));
    }
}

fn result(visit: &Visit) -> String {
    let verdict = visit.table().verdict().unwrap();
    format!("{}. {}", english(&verdict.headline), sentences(&verdict.reasons))
}

fn prompt(visit: &Visit) -> (String, bool) {
    let LiveStage::Fists(scene) = live(visit).stage() else { panic!("no fists") };
    (english(&scene.prompt), scene.choices.is_some())
}

fn server_moves(world: &World) -> String {
    world.tables.values().next().unwrap().table().game().notation().to_string()
}

#[test]
fn play_leads_to_a_table_where_one_hides_and_the_other_guesses() {
    let mut world = World::default();
    world.open("rules=oware");
    world.act(SOUTH, Command::new_game(None));
    world.act(SOUTH, NewGameAction::FarAway);
    world.with(SOUTH, |visit| visit.change_setup(|setup| setup.players.names[0] = "Ada".into()));
    world.act(SOUTH, NewGameAction::SetClock(30.try_into().ok()));
    world.act(SOUTH, NewGameAction::OpenTable);
    let (host, address) = (live(&world[SOUTH]), world[SOUTH].address());
    assert_eq!((host.stage(), &address), (LiveStage::Inviting, &format!("room={}", host.code())));
    assert_eq!(host.invitation(&world[SOUTH].app.cx), format!("http://192.168.1.5/ayo/?{address}"));

    world.open(&address.to_lowercase());
    let guest = live(&world[NORTH]);
    assert!(
        matches!(guest.stage(), LiveStage::Invited(it) if english(&it) == "Ada invites you to play")
    );
    assert_eq!(english(&guest.terms().unwrap()), "Oware · 30 seconds a move");
    assert_eq!(world[NORTH].device.storage.keys(), [""; 0]);
    world.act(SOUTH, asking(Ask::Hide { seed: Fist::Left }));
    sit(&mut world, NORTH, "");
    assert_eq!(prompt(&world[SOUTH]), ("Your friend is guessing".into(), false));
    world.act(NORTH, asking(Ask::Guess { guess: Fist::Left }));
    assert_eq!(prompt(&world[NORTH]), ("You start".into(), false));
    world.pass(2200);
    assert!(world[NORTH].table().awaits_choice() && !world[SOUTH].table().awaits_choice());
}

#[test]
fn with_no_server_a_friend_far_away_plays_by_link() {
    let mut visit = open("");
    visit.act(Command::new_game(None));
    visit.act(NewGameAction::FarAway);
    for mut visit in [visit, open("mode=live")] {
        assert_eq!(visit.app.dialog(), Some(&Dialog::Guess));
        visit.start(true);
        assert_eq!(visit.table().players().opponent, Seat::Elsewhere);
    }
    let invited = open("room=K7QM-2XPD");
    assert!(invited.notices()[0].starts_with("This copy of the game has no live tables."));
    assert_eq!((invited.app.needs().sockets.len(), invited.app.socket_commands.len()), (0, 0));
}

#[test]
fn only_the_mover_moves_and_nobody_has_help_until_the_end() {
    let mut world = seated(NEW_TABLE);
    for (tab, letter) in [(NORTH, 'C'), (NORTH, 'c'), (WATCHER, 'C'), (SOUTH, 'c')] {
        world.with(tab, |visit| visit.tap(letter));
    }
    assert_eq!(server_moves(&world), "");
    world.tabs[SOUTH].visit.act(TableAction::Tap(house('C')));
    world.deliver();
    assert!(world.tabs.iter().all(|tab| tab.visit.table().playback().is_some()));
    world.pass(0);
    for action in [TableAction::Undo, TableAction::GoTo(0)] {
        world.act(SOUTH, action);
    }
    let titles = [SOUTH, NORTH, WATCHER]
        .map(|tab| world[tab].app.needs().clone().attention.map(|it| english(&it)));
    assert_eq!(titles, [None, Some("Your turn · Ayò".into()), None]);
    let has_help = |visit: &Visit| {
        assert!(visit.app.menu().len() <= 8 && visit.moves() == "C");
        [visit.table().allows_help(), visit.offers("Explore"), visit.offers("Review")]
    };
    assert!(world.tabs.iter().all(|tab| has_help(&tab.visit) == [false; 3]));
    world.act(NORTH, asking(Ask::Resign));
    assert!(world.tabs.iter().all(|tab| has_help(&tab.visit) == [true; 3]));
}

#[test]
fn a_reply_waits_for_the_sowing_that_is_on_show() {
    let mut world = seated(NEW_TABLE);
    world.tabs[SOUTH].visit.act(TableAction::Tap(house('C')));
    world.deliver();
    world.tabs[NORTH].visit.wait();
    world.tabs[NORTH].visit.tap('c');
    world.deliver();
    assert_eq!(world[SOUTH].moves(), "C");
    world.tabs[SOUTH].visit.act(TableAction::Skip);
    assert!(world[SOUTH].moves() == "Cc" && world[SOUTH].table().playback().is_some());
}

#[test]
fn watchers_are_counted_and_only_the_player_ahead_answers_them() {
    let mut world = seated(NEW_TABLE);
    play(&mut world, "C");
    world.open(&world[SOUTH].address());
    let watchers = [SOUTH, WATCHER].map(|tab| english(&live(&world[tab]).watchers().unwrap()));
    assert_eq!(watchers, ["2 watching", "You and 1 other are watching"]);
    world.act(WATCHER, LiveAction::Say(FixedPhrase::Greeting));
    assert_eq!(
        [SOUTH, NORTH, WATCHER].map(|tab| live(&world[tab]).may_answer()),
        [true, false, false]
    );
    world.act(SOUTH, LiveAction::Say(FixedPhrase::Answer));
    assert!(english(&live(&world[WATCHER]).talk.last().unwrap().text).starts_with("South: Ọ̀ta"));
    world.set_offline(NORTH, true);
    world.pass(10_000);
    assert_eq!(live(&world[WATCHER]).talk, []);
    assert_eq!(english(&live(&world[SOUTH]).presence().unwrap().1), "Bisi is away");
}

#[test]
fn offers_are_answered_and_every_game_is_kept_with_its_result() {
    let mut world = seated(NEW_TABLE);
    play(&mut world, "Cc");
    world.act(SOUTH, asking(Ask::Offer { offer: OfferKind::TakeBack }));
    assert!(!world[SOUTH].offers("Accept") && !world[WATCHER].offers("Accept"));
    world.with(NORTH, |visit| visit.press("Accept"));
    assert!(world.tabs.iter().all(|tab| tab.visit.moves().is_empty()));
    play(&mut world, "C");
    world.with(NORTH, |visit| visit.press("Offer a draw"));
    world.with(SOUTH, |visit| visit.press("Decline"));
    assert_eq!(
        english(&live(&world[NORTH]).talk.last().unwrap().text),
        "Your friend declines the draw."
    );
    world.with(SOUTH, |visit| visit.press("Offer a draw"));
    world.with(NORTH, |visit| visit.press("Accept"));
    assert_eq!(result(&world[WATCHER]), "A draw. Both players agreed to it.");
    world.with(SOUTH, |visit| visit.press("Rematch"));
    world.with(NORTH, |visit| visit.press("Accept"));
    play(&mut world, "A");
    world.act(SOUTH, asking(Ask::Resign));
    assert_eq!(result(&world[SOUTH]), "Bisi wins. You resigned.");
    assert_eq!(english(&live(&world[NORTH]).score().unwrap()), "Games 1–0, 1 drawn");
    assert_eq!(world[WATCHER].device.games(), [""; 0]);

    world.tables.clear();
    world.pass(4000);
    let mut visit = world[SOUTH].device.open("mode=games");
    let games = visit.kept_games();
    let results = games.iter().map(|kept| english(&kept.record.result().unwrap()));
    assert_eq!(Vec::from_iter(results), ["Bisi wins by resignation", "A draw, by agreement"]);
    visit.go(games[0].route());
    assert_eq!(result(&visit), "Bisi wins. You resigned.");
    assert!(!visit.table().can_undo() && visit.offers("Review") && !visit.offers("Send your move"));
}

#[test]
fn the_clock_counts_down_after_the_allowance_and_ends_the_game() {
    let mut world = seated(&format!("{NEW_TABLE}&clock=30"));
    play(&mut world, "C");
    let left = |world: &World| live(&world[NORTH]).seconds_left(&world[NORTH].app.cx);
    world.pass(9000);
    assert_eq!(left(&world), Some(30));
    world.pass(21_000);
    assert_eq!(left(&world), Some(10));
    assert!(world[NORTH].app.needs().sockets[0].wait <= 1000);
    world.pass(10_000);
    assert_eq!(
        (left(&world), result(&world[SOUTH])),
        (None, "You win. Bisi ran out of time.".into())
    );
}

#[test]
fn a_move_made_offline_survives_a_reload_or_the_closing_of_its_tab() {
    let mut world = seated(NEW_TABLE);
    let other_tab = world.open_on(&world[SOUTH].device.clone(), "mode=continue");
    [SOUTH, other_tab].into_iter().for_each(|tab| world.set_offline(tab, true));
    play(&mut world, "C");
    world.with(SOUTH, Visit::reload);
    assert_eq!((world[SOUTH].moves(), server_moves(&world)), ("C".into(), String::new()));
    assert_eq!(english(&live(&world[SOUTH]).presence().unwrap().1), "Reconnecting");
    world.set_offline(other_tab, false);
    assert_eq!(server_moves(&world), "C");
    play(&mut world, "c");
    world.set_offline(SOUTH, false);
    assert_eq!((world[SOUTH].moves(), server_moves(&world)), ("Cc".into(), "Cc".into()));
    assert_eq!(world[SOUTH].notices(), [""; 0]);
}

#[test]
fn a_connected_tab_does_not_write_over_a_move_that_another_has_yet_to_send() {
    let mut world = seated(NEW_TABLE);
    world.open_on(&world[SOUTH].device.clone(), "mode=continue");
    world.set_offline(SOUTH, true);
    play(&mut world, "C");
    world.act(NORTH, asking(Ask::Offer { offer: OfferKind::Draw }));
    world.act(SOUTH, Action::CatchUp);
    world.with(SOUTH, Visit::reload);
    world.set_offline(SOUTH, false);
    assert_eq!(server_moves(&world), "C");
}

#[test]
fn a_refused_move_is_taken_back_with_the_reason() {
    let mut world = seated(NEW_TABLE);
    world.is_disk_full = true;
    play(&mut world, "C");
    assert!(
        world[SOUTH].notices()[0].starts_with("Your move is taken back. The server could not save")
    );
    assert_eq!(
        (world[SOUTH].moves(), world[SOUTH].device.games()),
        (String::new(), vec![String::new()])
    );
    world.is_disk_full = false;
    play(&mut world, "C");
    assert_eq!((world[NORTH].moves(), world[SOUTH].notices()), ("C".into(), vec![]));
}

#[test]
fn a_secret_is_saved_before_it_asks_for_a_seat_and_other_tabs_take_it_up() {
    let mut world = World::default();
    world.open(NEW_TABLE);
    let invitation = world[SOUTH].address();
    world.open(&invitation);
    let other_tab = world.open_on(&world[NORTH].device.clone(), &invitation);
    world.tabs[NORTH].visit.act(LiveAction::GiveName);
    let link = live(&world[NORTH]).private_link(&world[NORTH].app.cx);
    let (key, secret) = (invitation.replace("room=", "ayo.seats."), &link[link.len() - 32..]);
    assert!(world[NORTH].device.storage.get(&key).unwrap().contains(secret));
    world.pass(0);
    play(&mut world, "C");
    world.with(other_tab, |visit| visit.tap('c'));
    assert_eq!(world[NORTH].moves(), "Cc");
}

#[test]
fn a_private_link_brings_a_seat_and_stays_out_of_the_address() {
    let mut world = seated(NEW_TABLE);
    let link = live(&world[SOUTH]).private_link(&world[SOUTH].app.cx);
    let secret = link.split_once("#seat=").unwrap().1;
    world.act(NORTH, Command::Paste(link.clone(), None));
    assert!(world[NORTH].notices()[0].ends_with("another seat at the table already."));
    let wrong = world.open(&format!("{}&seat={}", world[SOUTH].address(), "0".repeat(32)));
    assert!(world[wrong].notices()[0].ends_with("No seat at this table belongs to it."));
    let laptop = world.open(&format!("{}&seat={secret}", world[SOUTH].address()));
    assert!(!format!("{:?}", world[laptop].app.bookmark()).contains(secret));
    world.with(laptop, Visit::reload);
    world.with(laptop, |visit| visit.tap('C'));
    play(&mut world, "c");
    assert_eq!(world[laptop].device.games(), ["Cc"]);
}

#[test]
fn a_table_catches_up_when_the_page_over_it_is_left() {
    let mut world = seated(NEW_TABLE);
    world.with(NORTH, |visit| visit.go(Route::Games));
    play(&mut world, "C");
    assert!(world[NORTH].app.needs().sockets.iter().all(|it| it.channel == Channel::Games));
    world.with(NORTH, Visit::back);
    assert!(world[NORTH].moves() == "C" && world[NORTH].table().awaits_choice());
}

#[test]
fn an_unfinished_game_goes_on_by_link_when_its_table_is_gone() {
    let mut world = seated(NEW_TABLE);
    play(&mut world, "C");
    let address = world[NORTH].address();
    world.tables.clear();
    world.pass(4000);
    world.with(NORTH, |visit| visit.press("Play on by link"));
    play(&mut world, "c");
    assert!(world[NORTH].offers("Send your move"));
    world.open_on(&world[NORTH].device.clone(), &address);
    assert_eq!(world[NORTH].device.games(), ["Cc"]);
    let stranger = world.open(&address);
    assert!(matches!(live(&world[stranger]).stage(), LiveStage::Missing(_)));
}

#[test]
fn invitations_and_codes_are_read_as_people_paste_them() {
    let table = Ok(Route::Live(LiveLink::Table("K7QM-2XPD".parse().unwrap())));
    for text in [
        "Come and play! https://ayo.example/?room=K7QM-2XPD.",
        " k7qm 2xpd ",
        "?ROOM=k7qm2xpd&utm=1",
    ] {
        assert_eq!(read_pasted(text, Default::default()), table, "{text}");
    }
    let device = World::default().device();
    for (query, cause) in [
        ("room=K7QM", "is not a table’s code"),
        ("mode=live&position=4-4", "A position has 15 parts"),
        ("room=K7QM-2XPD&seat=00ff", "private link is missing or damaged"),
        ("mode=live&clock=9999", "3600"),
    ] {
        let notices = device.open(query).notices();
        assert!(notices[0].contains(cause), "{notices:?}");
    }
}
