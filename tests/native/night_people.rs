//! The same people from month to month, and their slips at the door and at the board.

use ayo::app::Action;
use ayo::common::links::{NightScreen, Route};
use ayo::common::night::undo_label;
use ayo::common::page::Channel;
use ayo::host::hosting::{Hosting, NightChange};
use ayo::host::night::{NightAction, NightPage, SeasonAction};
use ayo::live::attendance::Situation;
use ayo::live::desk::DeskPage;
use ayo::live::guest::{GuestAction, GuestPage, GuestStage};
use ayo_live::SeatName;
use ayo_live::night::FromServer;
use ayo_live::night::{GuestAsk, GuestRefusal, HostOrder, PhoneTable, ResultReport};
use ayo_live::{LiveRefusal, SocketEvent};
use ayo_night::{NamesError, NightEvent, Winner, clean_name, likeness};

use crate::room_server::{LAPTOP, Venue};
use crate::support::english;

const FIRST_WINS: NightEvent = NightEvent::Result { board: 1, winner: Winner::First };
const YES: GuestAsk = GuestAsk::Identify { namesake: Some(0) };
const NO: GuestAsk = GuestAsk::Identify { namesake: None };

impl Venue {
    /// Ada, Bọ́lá and Chidi played last month, on tabs 1 to 3.
    fn next_month() -> Venue {
        let mut venue = Venue::under_way(3);
        [FIRST_WINS, FIRST_WINS, NightEvent::End].into_iter().for_each(|event| venue.record(event));
        venue.act(LAPTOP, NightAction::Season(SeasonAction::Switch(NightChange::NewNight)));
        venue
    }

    fn people_in_season(&self) -> usize {
        let page = self[LAPTOP].page::<NightPage>();
        page.season.people(&page.night).len()
    }

    fn admit_all(&mut self) {
        self.waiting_names()
            .into_iter()
            .for_each(|(guest, _)| self.order(HostOrder::Admit { guest }));
    }

    fn table_on_phones(&self) -> Option<PhoneTable> {
        Some(Hosting::phones(&self[LAPTOP].app.cx)?.guests.tables.first()?.1.clone())
    }
}

#[test]
fn next_month_one_tap_joins_as_the_same_person_under_their_latest_name() {
    let mut venue = Venue::next_month();
    let id = venue.guest(2).note().id.unwrap();
    venue.act(LAPTOP, NightAction::Change(NightChange::Rename { id, typed: "Bọ́lá Ojo".into() }));
    let phone =
        venue.open_on(&venue[2].device.clone(), venue.invitation().split_once('?').unwrap().1);
    assert_eq!(venue.stage(phone), GuestStage::Returning("Bọ́lá".into(), Some(id)));
    venue.act(phone, GuestAsk::Rejoin { name: SeatName::new("Bọ́lá"), id: Some(id) });
    assert_eq!((venue.names(), venue.people_in_season()), (vec!["Bọ́lá Ojo".into()], 3));
    assert!(!venue.state().people()[0].newcomer);
}

#[test]
fn a_change_of_night_is_undone_only_until_a_guest_has_joined() {
    let mut venue = Venue::next_month();
    let mut slipped = Venue::next_month();
    slipped.act(LAPTOP, NightAction::Change(NightChange::Undo));
    assert!(slipped.state().has_ended());
    venue.join("Zainab");
    venue.act(LAPTOP, NightAction::Change(NightChange::Undo));
    assert!(!venue.state().has_ended());
}

#[test]
fn a_disowned_name_is_not_offered_again() {
    let mut venue = Venue::under_way(3);
    venue.act(3, GuestAction::Type("Chidi".into()));
    venue.act(3, GuestAction::Ask(GuestAsk::Disown));
    assert_eq!(venue[3].page::<GuestPage>().name, "");
}

#[test]
fn a_like_name_is_asked_about_and_no_other_name_of_the_season_is_told() {
    let mut venue = Venue::next_month();
    let [same, other] = ["bola", "Chídí"].map(|name| venue.join(name));
    assert_eq!(
        (venue.stage(same), venue.names().len()),
        (GuestStage::Asked(vec!["Bọ́lá".into()]), 0)
    );
    assert!(!venue.held_by(same).contains("Ada") && !venue.held_by(same).contains("Chidi"));
    venue.act(same, YES);
    venue.act(other, NO);
    assert_eq!((venue.names(), venue.people_in_season()), (vec!["Bọ́lá".into(), "Chídí".into()], 4));
    assert_eq!(Vec::from_iter(venue.state().people().iter().map(|it| it.newcomer)), [false, true]);

    let desk = venue.hosts_phone();
    venue.act(desk, HostOrder::Add { name: SeatName::new("ADA") });
    assert_eq!(venue.guest(desk).note().namesakes, ["Ada"]);
    venue.act(desk, YES);
    assert_eq!((venue.names()[2].as_str(), venue.people_in_season()), ("Ada", 4));
}

#[test]
fn names_are_alike_whatever_their_marks_and_an_invisible_one_is_refused() {
    for (one, other) in [
        ("Kẹ́mi", "kemi"),
        ("O’Neil", "o'neil"),
        ("OʼNeil", "O Neil"),
        ("Adé", "Ade\u{301}\u{200d}"),
    ] {
        assert_eq!(likeness(one), likeness(other));
    }
    for name in ["\u{3164}", "\u{200d}\u{200c}", "\u{2800} \u{ad}", "\u{fe0f}\u{301}"] {
        assert_eq!(clean_name(name), Err(NamesError::NoName));
    }
}

#[test]
fn a_hosts_list_is_matched_with_the_season_unless_the_host_says_otherwise() {
    let mut venue = Venue::next_month();
    for action in [
        NightAction::TypeNames("Ada\nBola\nChídí".into()),
        NightAction::ToggleLookalike("Chídí".into()),
        NightAction::AddNames,
    ] {
        venue.act(LAPTOP, action);
    }
    assert_eq!((venue.names().join(" "), venue.people_in_season()), ("Ada Bọ́lá Chídí".into(), 4));
    assert_eq!(
        english(&undo_label(venue.undoable().unwrap().deed, &venue.state())),
        "Undo adding 3 players"
    );
    venue.act(LAPTOP, NightAction::Undo);
    assert!(venue.names().is_empty());
}

#[test]
fn that_is_not_me_undoes_a_wrong_pick() {
    let mut venue = Venue::next_month();
    venue.record(NightEvent::Join("Ada".into()));
    let [picker, guesser] = ["Ada", "bola"].map(|name| venue.join(name));
    venue.act(guesser, YES);
    for phone in [picker, guesser] {
        venue.act(phone, GuestAction::Ask(GuestAsk::Disown));
        assert_eq!(venue.stage(phone), GuestStage::Naming);
    }
    assert_eq!(venue.guest(picker).free_names(), [(0, "Ada")]);
    assert_eq!(venue.names(), ["Ada"]);
}

#[test]
fn someone_who_is_removed_and_let_in_again_has_their_wins_but_must_ask() {
    let mut venue = Venue::under_way(3);
    venue.record(NightEvent::Join("No phone".into()));
    [FIRST_WINS, FIRST_WINS, NightEvent::Remove(0)]
        .into_iter()
        .for_each(|event| venue.record(event));
    venue.act(1, GuestAsk::Claim { person: 3 });
    assert_eq!(venue.stage(1), GuestStage::AwaitingApproval("No phone".into()));
    venue.give_name(1, "Ada");
    assert_eq!(venue.guest(1).person(), None);
    venue.admit_all();
    assert_eq!((venue.guest(1).person(), venue.state().people()[0].record.wins), (Some(0), 2));
    let page = venue[LAPTOP].page::<NightPage>();
    assert_eq!(page.season.table(&page.night)[0].1.record.wins, 2);
}

#[test]
fn getting_up_accepts_a_report_and_a_disputed_game_waits_for_the_host() {
    let mut venue = Venue::under_way(3);
    venue.report(1, Some(0));
    assert_eq!(venue.ask(1, venue.guest(1).leaving()), Some(GuestRefusal::ResultPending));
    assert_eq!(venue.ask(2, venue.guest(2).leaving()), None);
    assert_eq!(
        (venue.state().games()[0].won_by(), venue.guest(2).situation()),
        (Some(0), Some(Situation::Away))
    );
    venue.report(1, Some(0));
    venue.report(3, Some(2));
    assert_eq!(venue.ask(3, venue.guest(3).leaving()), Some(GuestRefusal::ResultPending));
    assert_eq!(venue.state().pair(1), Some([0, 2]));
}

#[test]
fn a_reported_game_waits_for_the_host_when_either_player_says_that_it_is_not_them() {
    for phone in [1, 2] {
        let mut venue = Venue::under_way(3);
        venue.report(1, Some(0));
        venue.act(phone, GuestAction::Ask(GuestAsk::Disown));
        assert_eq!((venue.state().pair(1), venue.guest(phone).person()), (Some([0, 1]), None));
    }
}

#[test]
fn the_news_that_someone_has_left_ends_when_they_are_back() {
    let mut venue = Venue::under_way(3);
    venue.record(NightEvent::Leave(0));
    assert_eq!(venue.state().headline_board(), Some(1));
    venue.record(NightEvent::Return(0));
    assert_eq!(venue.state().headline_board(), None);
}

#[test]
fn what_was_asked_offline_is_judged_by_the_state_that_it_was_asked_in() {
    let mut venue = Venue::under_way(4);
    let desk = venue.hosts_phone();
    [1, 4, desk].into_iter().for_each(|phone| venue.set_offline(phone, true));
    venue.act(4, venue.guest(4).leaving());
    venue.report(1, Some(0));
    let [musa, efe] = ["Musa", "Efe"].map(|name| HostOrder::Add { name: SeatName::new(name) });
    [&musa, &efe, &musa].into_iter().for_each(|order| venue.act(desk, order.clone()));
    assert_eq!(DeskPage::unsent(&venue[desk].app.cx), [musa, efe]);

    [FIRST_WINS, NightEvent::Knockout(4)].into_iter().for_each(|event| venue.record(event));
    [1, 4, desk].into_iter().for_each(|phone| venue.set_offline(phone, false));
    assert!(venue.guest(4).has_a_tie());
    assert_eq!([1, 4].map(|it| venue.guest(it).note().refusal), [None, Some(GuestRefusal::NotNow)]);
    assert_eq!(venue.names().len(), 6);
    let sitting = venue.state().games()[0].sitting;
    let differs = GuestAsk::Report(ResultReport { sitting, winner: None });
    assert_eq!(venue.ask(2, differs), Some(GuestRefusal::ResultDiffers));
}

#[test]
fn a_game_on_phones_outlasts_a_release_an_ending_and_a_lost_phone() {
    let mut venue = Venue::under_way(4);
    venue.order(HostOrder::SeatOnPhones { pair: [2, 3] });
    let table = venue.table_on_phones().unwrap();
    for order in
        [HostOrder::Release { person: 2 }, HostOrder::Record { event: "end".into(), phase: None }]
    {
        venue.order(order);
        assert_eq!(venue.table_on_phones(), None);
        venue.act(LAPTOP, NightAction::Undo);
        assert_eq!(venue.table_on_phones().as_ref(), Some(&table));
    }
    let new_phone = venue.join("Chidi");
    venue.act(new_phone, YES);
    venue.admit_all();
    assert_eq!([3, new_phone].map(|it| venue.guest(it).person()), [None, Some(2)]);
    assert_eq!(venue.table_on_phones().unwrap().continues, Some(table.code));
}

#[test]
fn a_call_comes_before_the_rooms_game_with_the_computer() {
    let mut venue = Venue::under_way(3);
    venue.with(LAPTOP, |visit| visit.press("The room plays the computer"));
    let follows = |venue: &Venue, phone: usize| {
        venue[phone].page::<GuestPage>().talk_view(venue.guest(phone)).is_some()
    };
    assert_eq!([1, 3].map(|phone| follows(&venue, phone)), [false, true]);
    venue.act(1, GuestAction::FollowTheRoom(venue.state().sitting(1)));
    assert!(follows(&venue, 1));
}

#[test]
fn a_guest_who_opens_games_night_still_hears_their_call() {
    let mut venue = Venue::under_way(3);
    venue.with(3, |visit| visit.go(Route::Night(NightScreen::Boards)));
    venue.record(FIRST_WINS);
    assert_eq!(venue.says(3), "Board 1: you play Ada");
}

#[test]
fn the_wall_says_why_the_server_has_turned_it_away() {
    let mut venue = Venue::under_way(2);
    let closed = FromServer::Closed { reason: LiveRefusal::NightTooLarge }.to_json();
    venue.tabs[LAPTOP].visit.apply(Action::Socket(Channel::Night, SocketEvent::Received(closed)));
    let trouble = Hosting::phones(&venue[LAPTOP].app.cx).unwrap().trouble();
    assert!(english(&trouble.unwrap()).starts_with("This night is too large"));
}
