//! The rules of a live table, and a page's handling of a broken connection.

use std::num::NonZeroU16;

use ayo_live::LiveRefusal::*;
use ayo_live::*;
use ayo_rules::Side::{North, South};
use ayo_rules::{Outcome, Position, Side};

fn ask(referee: &mut Referee, by: Side, ask: Ask) -> Result<(), LiveRefusal> {
    let request = TableRequest { id: 0, after: referee.table().events().len(), ask };
    let event = referee.table().judge(Some(by), &request)?;
    referee.record(event.unwrap(), 0);
    Ok(())
}

fn play(house: &str) -> Ask {
    Ask::Move { house: house.parse().unwrap() }
}

fn started() -> Referee {
    let (position, clock) = (Some(Position::default()), NonZeroU16::new(30));
    let mut referee = Referee::new(TableSetup { position, clock, ..TableSetup::default() });
    for by in Side::BOTH {
        referee.record(TableEvent::Sat { by, name: SeatName::default() }, 0);
    }
    referee
}

fn connect(page: &mut LiveClient, referee: &Referee) {
    page.tick(0);
    let update = referee.update(0, Some(South), Presence::default(), 0);
    page.received(&ServerMessage::Update(update).to_json(), 0);
}

fn connected_page(referee: &Referee) -> LiveClient {
    let mut page =
        LiveClient::join(InviteCode::from_random([0; 8]), SeatSecret::from_random([0; 16]));
    connect(&mut page, referee);
    page.take_commands();
    page
}

#[test]
fn players_take_back_draw_and_rematch_only_by_agreement() {
    let table = &mut started();
    let offer = OfferKind::TakeBack;
    assert_eq!(ask(table, South, Ask::Offer { offer }), Err(NothingToTakeBack));
    ask(table, South, play("C")).unwrap();
    ask(table, North, play("c")).unwrap();
    ask(table, South, Ask::Offer { offer }).unwrap();
    assert_eq!(ask(table, South, Ask::Accept { offer }), Err(NoOffer));
    ask(table, North, Ask::Accept { offer }).unwrap();
    assert_eq!(table.table().game().moves(), []);

    let offer = OfferKind::Draw;
    ask(table, South, Ask::Offer { offer }).unwrap();
    ask(table, North, Ask::Decline { offer }).unwrap();
    assert_eq!(ask(table, South, Ask::Offer { offer }), Err(AlreadyOffered));
    ask(table, North, Ask::Offer { offer }).unwrap();
    ask(table, South, Ask::Accept { offer }).unwrap();
    for by in Side::BOTH {
        ask(table, by, Ask::Offer { offer: OfferKind::Rematch }).unwrap();
    }
    ask(table, South, Ask::Resign).unwrap();
    let outcomes = [Outcome::Win(South), Outcome::Win(North), Outcome::Draw];
    assert_eq!(outcomes.map(|outcome| table.table().score(outcome)), [0, 1, 1]);
}

#[test]
fn the_clock_allows_for_sowing_and_only_the_leader_answers() {
    let referee = &mut started();
    assert_eq!(referee.table().may_say(Some(South), FixedPhrase::Answer), Err(NotAhead));
    ask(referee, South, play("C")).unwrap();
    assert_eq!(referee.timeout(39_999), None);
    assert_eq!(referee.timeout(40_000), Some(TableEvent::TimedOut { by: North }));
    let may_answer = |side| referee.table().may_say(Some(side), FixedPhrase::Answer);
    assert_eq!(Side::BOTH.map(may_answer), [Ok(()), Err(NotAhead)]);
}

#[test]
fn a_woken_page_leaves_a_hung_socket_within_two_seconds() {
    let mut page = connected_page(&started());
    page.tick(600_000);
    assert_eq!(page.status(), ConnectionStatus::Reconnecting(None));
    page.tick(602_000);
    assert_eq!(page.take_commands().last(), Some(&SocketCommand::Connect));
}

#[test]
fn a_move_outlives_a_reload_and_is_taken_back_when_refused() {
    let mut page = connected_page(&started());
    page.ask(play("C"), 0).unwrap();
    let sent = page.take_commands();
    let mut page: LiveClient =
        serde_json::from_str(&serde_json::to_string(&page).unwrap()).unwrap();
    assert_eq!(page.table().unwrap().game().moves().len(), 1);
    connect(&mut page, &started());
    assert_eq!(page.take_commands()[1..], sent);
    page.received(r#"{"type":"from-the-future"}"#, 0);
    page.received(r#"{"type":"refused","id":1,"reason":"not-saved","new":1}"#, 0);
    assert_eq!(page.take_notices(), [ClientNotice::TakenBack { ask: play("C"), reason: NotSaved }]);
    assert_eq!(page.table().unwrap().game().moves(), []);
}

#[test]
fn typed_text_is_tidied() {
    assert_eq!(SeatName::new(" <b>Ọlá\n\u{202e} Ade ").as_str(), "<b>Ọlá Ade");
    assert_eq!(SeatName::new(&"ọ".repeat(99)).as_str().chars().count(), MAX_NAME);
    assert_eq!("K7QM-2XP".parse::<InviteCode>(), Err(BadCode));
    assert_eq!(SeatTaken.to_string(), "seat-taken");
}

#[test]
fn a_players_renames_end_before_they_can_stop_their_opponent() {
    let table = &mut started();
    let rename = |number: usize| Ask::Rename { name: SeatName::new(&number.to_string()) };
    let refused = (0..10_000).find_map(|number| ask(table, North, rename(number)).err());
    assert_eq!(refused, Some(TooManyRenames));
    ask(table, South, rename(0)).unwrap();
    // A stored table may have been filled before there was a limit.
    for _ in 0..10_000 {
        table.record(TableEvent::Renamed { by: North, name: SeatName::default() }, 0);
    }
    ask(table, South, play("C")).unwrap();
}

#[test]
fn nobody_loses_on_time_at_a_table_that_is_full() {
    let table = &mut started();
    assert!(table.timeout(u64::MAX).is_some());
    for _ in 0..10_000 {
        table.record(TableEvent::Declined { by: North, offer: OfferKind::Draw }, 0);
    }
    assert_eq!(ask(table, South, play("C")), Err(LogFull));
    assert_eq!(table.timeout(u64::MAX), None);
}
