//! Two people far apart, who send each other links.

use ayo::common::guess::{Fist, GuessAction};
use ayo::common::links::{Route, Share};
use ayo::common::page::{Command, Dialog, OwnName, Setting};
use ayo::common::players::Seat;
use ayo::common::table::TableAction;
use ayo::common::table::coach::CoachAction;
use ayo::play::game::GamePage;
use ayo::play::new_game::NewGameAction;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::support::{english, game};
use crate::visit::{Visit, open};

pub fn sent(visit: &Visit) -> String {
    assert!(visit.offers("Send your move") || visit.offers("Send the game"));
    let Route::Game(link) = visit.route() else { panic!() };
    link.shared(Share::Move)
}

fn labels(visit: &Visit) -> [String; 2] {
    let players = visit.table().players();
    [players.near, players.near.opponent()].map(|side| english(&players.label(side)))
}

/// Ada has opened with C against Bola.
fn invitation() -> Visit {
    let mut ada = open("");
    ada.act(Command::new_game(None));
    ada.change_setup(|setup| {
        setup.players.opponent = Seat::Elsewhere;
        setup.players.names = ["Ada".into(), "Bọ́lá & <Co>".into()];
    });
    ada.start(true);
    ada.tap('C');
    ada
}

fn answer(device: &Device, link: &str, letter: char) -> String {
    let mut visit = device.visit(link);
    visit.tap(letter);
    sent(&visit)
}

#[test]
fn a_whole_game_is_played_by_link_and_is_one_game_on_each_device() {
    let (whole, devices) = (game(Rules::Ayo, "eEfFcFeEd"), [Device::default(), Device::another()]);
    let mut visit = devices[0].open("position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&side=north&remote=1");
    for (turn, house) in whole.moves().iter().enumerate() {
        assert_eq!(visit.table().players().near, house.owner());
        for action in
            [TableAction::Skip, TableAction::Tap(*house), TableAction::Skip, TableAction::Key(0)]
        {
            visit.act(action);
        }
        visit = devices[(turn + 1) % 2].open(&sent(&visit));
        assert_eq!(visit.table().scene().status, "sowing");
        assert!(!visit.address().contains("watch"));
    }
    assert_eq!((visit.table().game(), visit.table().players().near), (&whole, Side::South));
    assert_eq!(devices.map(|device| device.games()), [["eEfFcFeEd"], ["eEfFcFeEd"]]);
}

#[test]
fn names_travel_and_continue_follows_each_reply() {
    let (ada, bolas) = (invitation(), Device::another());
    assert_eq!(labels(&bolas.open(&sent(&ada))), ["Bọ́lá & <Co>", "Ada"]);
    let reply = answer(&bolas, &sent(&ada), 'd');
    assert_eq!(labels(&ada.device.open(&reply)), ["Ada", "Bọ́lá & <Co>"]);
    assert_eq!(ada.device.open("mode=continue").moves(), "Cd");
    assert_eq!(ada.device.games(), ["Cd"]);
}

#[test]
fn someone_who_opens_their_own_link_keeps_their_seat() {
    let ada = invitation();
    let again = ada.device.visit(&sent(&ada));
    assert_eq!((again.table().players().near, again.table().awaits_choice()), (Side::South, false));
    assert_eq!(sent(&again), sent(&ada));
}

#[test]
fn an_unsent_move_outlasts_a_reload_and_the_old_link() {
    let (link, bolas) = (sent(&invitation()), Device::another());
    let mut bola = bolas.visit(&link);
    bola.tap('d');
    bola.reload();
    assert_eq!([bola.moves(), bolas.open(&link).moves()], ["Cd", "Cd"]);
    assert!(bola.offers("Send your move"));
}

#[test]
fn a_game_that_is_sent_before_any_move_keeps_its_seat_and_names() {
    let mut ada = open("");
    ada.act(Command::new_game(None));
    ada.change_setup(|setup| setup.players.opponent = Seat::Elsewhere);
    ada.start(false);
    let link = sent(&ada);
    ada.play();
    assert_eq!(ada.device.open(&link).table().players().near, Side::South);
    ada.device.open(&answer(&Device::another(), &link, 'e'));
    assert!(ada.device.games().contains(&"e".into()));
}

#[test]
fn a_link_with_no_id_opens_as_a_game_of_its_own() {
    let ada = invitation();
    let mut reply = ada.device.visit("rules=ayo&moves=Cd&side=south&remote=1&watch=1");
    reply.tap('F');
    assert_eq!(ada.device.games(), ["CdF", "C"]);
}

#[test]
fn when_the_two_part_ways_neither_line_is_lost() {
    let mut ada = invitation();
    let reply = answer(&Device::another(), &sent(&ada), 'd');
    ada.act(TableAction::Undo);
    ada.tap('A');
    for _ in 0..2 {
        assert_eq!(ada.device.open(&reply).moves(), "Cd");
        assert_eq!(ada.device.games(), ["Cd", "A"]);
        assert!(remark(&ada.device.open(&reply)).contains("two ways at move 1"));
    }
}

#[test]
fn there_is_no_help_and_no_taking_back_an_answered_move() {
    let ada = invitation();
    assert!(ada.table().can_undo());
    let mut visit = ada.device.visit(&answer(&Device::another(), &sent(&ada), 'd'));
    visit.act(Setting::Warnings(true));
    visit.ask(CoachAction::Hint);
    assert_eq!((visit.advice(), visit.app.needs().clone().study), (None, None));
    assert!(["Review", "Explore", "Change opponent"].iter().all(|label| !visit.offers(label)));
    visit.act(TableAction::Undo);
    visit.act(Command::from(None));
    assert_eq!((visit.moves().as_str(), visit.table().players().opponent), ("Cd", Seat::Elsewhere));
    visit.act(TableAction::GoTo(0));
    visit.tap('A');
    assert_eq!((visit.moves().as_str(), visit.table().is_looking_back()), ("", true));
}

#[test]
fn a_rematch_by_link_spares_every_other_game() {
    let mut visit = open("");
    visit.play();
    visit.tap('C');
    let mut visit = visit.device.visit("moves=eEfFcFeE&side=north&remote=1");
    visit.tap('d');
    visit.press("Rematch");
    visit.start(true);
    assert_eq!(visit.device.games().iter().map(String::len).collect::<Vec<_>>(), [0, 2, 9]);
}

fn remark(visit: &Visit) -> String {
    visit.page::<GamePage>().remark().map(|it| english(&it)).unwrap_or_default()
}

#[test]
fn a_changed_move_is_one_game_and_the_friend_is_told() {
    let (mut ada, bolas) = (invitation(), Device::another());
    let first = sent(&ada);
    bolas.open(&first);
    assert_eq!(bolas.games(), ["C"], "a link is kept before it is answered");
    ada.act(TableAction::Undo);
    ada.tap('A');
    assert_eq!(
        remark(&bolas.open(&sent(&ada))),
        "The last move has changed: Ada’s C was taken back."
    );
    for device in [&ada.device, &bolas] {
        assert_eq!((device.open(&first).moves(), device.games()), ("A".into(), vec!["A".into()]));
    }
    ada.act(TableAction::Undo);
    ada.tap('C');
    assert_eq!(
        (
            bolas.open(&sent(&ada).to_lowercase().replace("moves=c", "moves=C")).moves(),
            bolas.games()
        ),
        ("C".into(), vec!["C".into()])
    );
}

#[test]
fn a_friend_who_had_answered_keeps_both_lines() {
    let (mut ada, bolas) = (invitation(), Device::another());
    answer(&bolas, &sent(&ada), 'd');
    ada.act(TableAction::Undo);
    ada.tap('A');
    assert!(remark(&bolas.open(&sent(&ada))).contains("two ways"));
    assert_eq!(bolas.games(), ["A", "Cd"]);
}

#[test]
fn the_friend_gives_a_name_which_an_old_link_does_not_undo() {
    let ada = invitation();
    let mut bola = Device::another().visit(&sent(&ada));
    bola.tap('d');
    let unnamed = sent(&bola);
    bola.press("Send your move");
    bola.act(OwnName("Bisi".into()));
    let Some(Dialog::SendMove(link)) = bola.app.dialog() else { panic!() };
    for link in [link.shared(Share::Move), unnamed] {
        assert_eq!(labels(&ada.device.open(&link)), ["Ada", "Bisi"]);
    }
}

#[test]
fn the_senders_address_seats_the_friend() {
    let mut ada = invitation();
    let bola = Device::another().visit(&ada.address());
    assert_eq!(labels(&bola), ["Bọ́lá & <Co>", "Ada"]);
    assert_eq!(labels(&Device::another().visit(&bola.address())), labels(&bola));
    ada.reload();
    assert_eq!(labels(&ada), labels(&ada.device.open(&ada.address())));
    assert_eq!(labels(&ada)[0], "Ada");
}

#[test]
fn play_by_link_after_the_guess_starts_the_game() {
    let mut visit =
        Device { live_address: Some("http://127.0.0.1/".into()), ..Device::default() }.open("");
    visit.act(Command::new_game(None));
    visit.act(NewGameAction::Guess(GuessAction::Pick(Fist::Left)));
    visit.act(NewGameAction::FarAway);
    visit.act(NewGameAction::ByLink);
    assert_eq!((visit.app.dialog(), visit.table().players().opponent), (None, Seat::Elsewhere));
}
