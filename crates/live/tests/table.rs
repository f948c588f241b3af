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
    hear(&mut referee, &Side::BOTH, 0);
    referee
}

/// Only these players are connected, and they are at the table. Returns any loss on time.
fn hear(referee: &mut Referee, sides: &[Side], now: Milliseconds) -> Option<TableEvent> {
    let contact = |&side| Contact { side, heard_at: now, is_at_table: true };
    referee.observe(&Vec::from_iter(sides.iter().map(contact)), now);
    referee.due_event(now)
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
    assert_eq!(hear(referee, &Side::BOTH, 39_999), None);
    assert_eq!(hear(referee, &Side::BOTH, 40_000), Some(TableEvent::TimedOut { by: North }));
    let may_answer = |side| referee.table().may_say(Some(side), FixedPhrase::Answer);
    assert_eq!(Side::BOTH.map(may_answer), [Ok(()), Err(NotAhead)]);
}

#[test]
fn a_break_is_dated_from_the_last_word_and_grace_lasts_one_game() {
    let referee = &mut started();
    let silent = [Contact { side: South, heard_at: 29_000, is_at_table: true }];
    referee.observe(&silent, 31_000);
    assert_eq!(referee.due_event(31_000), None);
    referee.observe(&silent, 39_000);
    assert_eq!(
        referee.clock(39_000),
        Some(ClockReading { time: 1000, grace: 50_000, is_cut_off: true })
    );
    assert_eq!(hear(referee, &[North], 89_999), None);
    assert_eq!(hear(referee, &[North], 90_000), Some(TableEvent::TimedOut { by: South }));
    referee.record(TableEvent::TimedOut { by: South }, 90_000);
    for by in Side::BOTH {
        ask(referee, by, Ask::Offer { offer: OfferKind::Rematch }).unwrap();
    }
    assert_eq!((hear(referee, &[North], 900_000), referee.clock(900_000)), (None, None));
    hear(referee, &Side::BOTH, 900_000);
    assert_eq!(
        referee.clock(900_000),
        Some(ClockReading { time: 30_000, grace: GRACE_MS, is_cut_off: false })
    );
}

#[test]
fn an_answer_fits_only_the_offer_that_was_seen() {
    let (table, offer) = (&mut started(), OfferKind::Rematch);
    ask(table, South, Ask::Resign).unwrap();
    ask(table, South, Ask::Offer { offer }).unwrap();
    let late =
        TableRequest { id: 0, after: table.table().events().len(), ask: Ask::Accept { offer } };
    assert_eq!(ask(table, South, Ask::Offer { offer }), Err(AlreadyOffered));
    ask(table, North, Ask::Decline { offer }).unwrap();
    ask(table, South, Ask::Offer { offer }).unwrap();
    assert_eq!(table.table().judge(Some(North), &late), Err(NoOffer));
    ask(table, North, late.ask).unwrap();
}

#[test]
fn a_claim_waits_on_the_opponent_and_ends_when_the_seat_moves() {
    let table = &mut started();
    let claim = |table: &Referee| {
        let (after, ask) = (table.table().events().len(), Ask::Claim { side: South });
        table.table().judge(None, &TableRequest { id: 0, after, ask })
    };
    let play_on = Ask::PlayOn { room: InviteCode::from_random([1; 8]) };
    table.record(claim(table).unwrap().unwrap(), 0);
    assert_eq!(
        (claim(table), ask(table, South, play_on.clone())),
        (Err(AlreadyOffered), Err(NoOffer))
    );
    ask(table, South, play("C")).unwrap();
    assert_eq!(ask(table, North, play_on), Err(NoOffer));
}

#[test]
fn a_sequel_has_the_game_of_a_rematch_and_a_host_hides_only_so_often() {
    let table = &mut Referee::new(TableSetup::default());
    table.record(TableEvent::Sat { by: South, name: SeatName::new("Ada") }, 0);
    let refused = (0..100).find_map(|_| ask(table, South, Ask::Hide { seed: Fist::Left }).err());
    assert_eq!(refused, Some(NotNow));
    table.record(TableEvent::Sat { by: North, name: SeatName::default() }, 0);
    table.record(table.due_event(0).unwrap(), 0);
    let rematch = Ask::Offer { offer: OfferKind::Rematch };
    let asks = [Ask::Guess { guess: Fist::Left }, play("c"), Ask::Resign, rematch.clone()];
    for (by, next) in
        asks.map(|it| (North, it)).into_iter().chain([(South, rematch), (South, play("C"))])
    {
        if table.table().is_under_way() {
            let (old, log) = (table.table(), table.table().log_of_sequel());
            let sequel = LiveTable::new(old.setup(), log);
            assert_eq!((sequel.game(), sequel.phase()), (old.game(), old.phase()));
        }
        ask(table, by, next).unwrap();
    }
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
fn a_log_that_an_older_page_could_not_read_is_sent_again() {
    let referee = &mut started();
    referee.record(TableEvent::Claimed { side: North }, 0);
    let saved = serde_json::to_string(&connected_page(referee)).unwrap();
    for (saved, shared) in [(saved.replace("claimed", "unknown"), 0), (saved, 3)] {
        let mut page: LiveClient = serde_json::from_str(&saved).unwrap();
        page.socket_opened();
        let [SocketCommand::Send(json)] = &page.take_commands()[..] else { panic!("no hello") };
        let Ok(PageMessage::Hello(hello)) = PageMessage::from_json(json) else { panic!("{json}") };
        assert_eq!(referee.shared_events(hello.seen, hello.checksum), shared);
    }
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
    assert!(hear(table, &Side::BOTH, u64::MAX).is_some());
    for _ in 0..10_000 {
        table.record(TableEvent::Declined { by: North, offer: OfferKind::Draw }, 0);
    }
    assert_eq!(ask(table, South, play("C")), Err(LogFull));
    assert_eq!(hear(table, &Side::BOTH, u64::MAX), None);
}
