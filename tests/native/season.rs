//! Nights one after another, and their files.

use ayo::common::links::{NightScreen, Route};
use ayo::common::night::story_of;
use ayo::host::hosting::{NightChange, NightFile};
use ayo::host::night::{NightAction, NightPage, SeasonAction};
use ayo::host::tools::HostPage;
use ayo::rules::{Rules, Side};
use ayo_night::{Night, NightEvent, season_csv};
use ayo_night::{PersonId, ShopPart};

use crate::device::Device;
use crate::evenings::{after, hosting};
use crate::support::english;
use crate::visit::Visit;

const SEASON: &str = include_str!("../fixtures/season-v1.json");

fn record(visit: &mut Visit, events: &str) {
    for line in events.split(", ") {
        visit.act(NightAction::Record(NightEvent::read(line).unwrap()));
    }
}

fn act(visit: &mut Visit, action: SeasonAction) {
    visit.act(NightAction::Season(action));
}

fn saved(visit: &mut Visit, action: SeasonAction) -> String {
    act(visit, action);
    visit.app.downloads.pop().unwrap().text
}

fn opened(visit: &mut Visit, text: &str) -> String {
    act(visit, SeasonAction::OpenFile(Ok(text.into())));
    let opened = visit.page::<NightPage>().opened_file.clone().unwrap();
    english(&opened.map_or_else(|it| it.message(), |it| it.message()))
}

fn tonight(visit: &Visit) -> Night {
    Night::clone(&visit.page::<NightPage>().night)
}

/// Each row's rank, name, nights, nights won and wins.
fn table(visit: &Visit) -> String {
    let rows =
        visit.page::<NightPage>().season.table(&tonight(visit)).into_iter().map(|(rank, row)| {
            format!("{rank}{}:{}{}{}", row.name, row.nights, row.nights_won, row.record.wins)
        });
    Vec::from_iter(rows).join(" ")
}

fn in_its_second_night() -> Visit {
    let mut visit = hosting(&after("ABC", 1, "result 1 first, result 1 first, end"));
    act(&mut visit, SeasonAction::Switch(NightChange::NewNight));
    record(&mut visit, "join b, join D, start, result 1 first");
    visit
}

#[test]
fn a_new_night_keeps_the_last_and_offers_its_people() {
    let mut visit = in_its_second_night();
    let (page, night) = (visit.page::<NightPage>(), tonight(&visit));
    assert_eq!(
        Vec::from_iter(page.season.absentees(&night).into_iter().map(|it| it.name)),
        ["A", "C"]
    );
    assert_eq!(Vec::from_iter(night.state.people().iter().map(|it| it.newcomer)), [false, true]);
    assert!(night.id != page.season.nights()[0].id && night.date.is_some());
    assert_eq!(table(&visit), "1A:112 2b:201 3C:100 3D:100");
    record(&mut visit, "end, remove 1");
    assert_eq!(table(&visit.device.open("mode=night")), "1A:112 2b:211 3C:100");
    assert_eq!(
        season_csv(&visit.page::<NightPage>().season.table(&tonight(&visit))[..1]),
        "\u{feff}Rank,Name,Nights,Nights won,Crowns,Wins,Draws,Losses,Games\r\n1,\"A\",1,1,0,2,0,0,2\r\n"
    );
}

#[test]
fn an_earlier_night_goes_back_on_the_wall_or_is_deleted() {
    let mut visit = in_its_second_night();
    let second = tonight(&visit);
    let first = visit.page::<NightPage>().season.nights()[0].key();
    act(&mut visit, SeasonAction::Switch(NightChange::PutOnWall(first)));
    let page = visit.page::<NightPage>();
    assert_eq!(
        (page.night.id, Vec::from_iter(page.season.before(&page.night))),
        (1, vec![&second])
    );
    act(&mut visit, SeasonAction::Edit(NightChange::Delete(second.key())));
    assert_eq!(table(&visit), "1A:112 2B:100 2C:100");
}

#[test]
fn a_season_opens_whole_in_another_copy_and_only_once() {
    let mut here = in_its_second_night();
    let (file, mut there) =
        (saved(&mut here, SeasonAction::SaveSeason), Device::another().open("mode=night"));
    let report = opened(&mut there, &format!("\u{feff}{file}\r\n"));
    assert_eq!(report, "The file’s night is on the big screen, and 1 more is in the season.");
    assert_eq!((tonight(&there).state, table(&there)), (tonight(&here).state, table(&here)));
    assert_eq!(opened(&mut there, &file), "Everything in that file is here already.");

    // The night is played out there, and carried home.
    record(&mut there, "result 1 first, end");
    let id = tonight(&there).key();
    opened(&mut here, &saved(&mut there, SeasonAction::SaveNight(id)));
    opened(&mut there, &file);
    assert_eq!((table(&here), tonight(&there).state.has_ended()), (table(&there), true));
}

#[test]
fn a_file_takes_nothing_from_the_night_that_is_here() {
    let mut visit = in_its_second_night();
    let id = tonight(&visit).key();
    let file = saved(&mut visit, SeasonAction::SaveNight(id));
    record(&mut visit, "join E");
    let before = tonight(&visit);
    assert_eq!(opened(&mut visit, SEASON), "2 nights from the file are now in the season.");
    let parted = file.replace("result 1 first", "result 1 draw");
    assert_eq!(opened(&mut visit, &parted), "1 night from the file is now in the season.");
    assert_eq!(opened(&mut visit, &parted), "Everything in that file is here already.");
    for bad in ["", "Ada, Bọ́lá", &file[..file.len() / 2], &file.replace("start", "begin")] {
        assert!(opened(&mut visit, bad).starts_with("That file is not a night"));
    }
    assert!(opened(&mut visit, &" ".repeat(NightFile::MAX_BYTES + 1)).contains("5 MB"));
    assert_eq!(
        (tonight(&visit), visit.page::<NightPage>().season.before(&before).count()),
        (before.clone(), 4)
    );
}

fn id_of(visit: &Visit, name: &str) -> PersonId {
    let page = visit.page::<NightPage>();
    page.season.people(&page.night).into_iter().find(|it| it.name == name).unwrap().id
}

fn edit(visit: &mut Visit, change: NightChange) {
    act(visit, SeasonAction::Edit(change));
}

#[test]
fn two_people_are_joined_and_parted_and_each_change_is_undone() {
    let mut visit = in_its_second_night();
    let ([a, b, d], first) = (
        ["A", "b", "D"].map(|it| id_of(&visit, it)),
        visit.page::<NightPage>().season.nights()[0].key(),
    );
    let second = tonight(&visit).key();
    let mut tables = vec![table(&visit)];
    for (change, expected) in [
        (NightChange::Unite(d, a), "1A:212 2b:201 3C:100"),
        (NightChange::Part(a, second), "1A:112 2b:201 3C:100 3D:100"),
        (NightChange::Rename { id: b, typed: "Bisi".into() }, "1A:112 2Bisi:201 3C:100 3D:100"),
        (NightChange::Part(b, first), "1A:112 2Bisi:101 3Bisi:100 3C:100 3D:100"),
        (NightChange::SetRehearsal(first, true), "1Bisi:101 2D:100"),
        (NightChange::Remove(d), "1Bisi:101"),
        (NightChange::NewNight, "1Bisi:111"),
    ] {
        edit(&mut visit, change);
        assert_eq!(table(&visit), expected);
        tables.push(table(&visit));
    }
    for earlier in tables.iter().rev().skip(1) {
        visit.act(NightAction::Undo);
        assert_eq!(&table(&visit), earlier);
    }
}

#[test]
fn someone_who_is_renamed_on_two_laptops_does_not_double() {
    let (mut here, mut there) = (in_its_second_night(), Device::another().open("mode=night"));
    opened(&mut there, &saved(&mut here, SeasonAction::SaveSeason));
    let id = id_of(&here, "b");
    edit(&mut here, NightChange::Rename { id, typed: "Bee".into() });
    edit(&mut here, NightChange::SetShop(ShopPart::Thanks, "Come again".into()));
    edit(&mut there, NightChange::Rename { id, typed: "Bisi".into() });
    let files = [&mut there, &mut here].map(|visit| saved(visit, SeasonAction::SaveSeason));
    for (visit, file) in [&mut here, &mut there].into_iter().zip(files) {
        assert_eq!(opened(visit, &file), "The file’s later names and details have been taken.");
        assert_eq!(table(visit), "1A:112 2Bisi:201 3C:100 3D:100");
        assert_eq!(*visit.page::<NightPage>().season.shop.thanks, "Come again");
    }
}

#[test]
fn a_regular_is_never_the_best_newcomer() {
    let mut visit = in_its_second_night();
    record(&mut visit, "newcomer 0 1, end");
    let page = visit.page::<NightPage>();
    let honours = story_of(&page.told(&page.night).state).honours;
    assert!(honours.iter().all(|it| english(&it.title) != "Best newcomer"));
}

#[test]
fn a_deleted_night_in_a_file_comes_back_only_when_asked() {
    let mut visit = in_its_second_night();
    let (file, whole) = (saved(&mut visit, SeasonAction::SaveSeason), table(&visit));
    let key = visit.page::<NightPage>().season.nights()[0].key();
    edit(&mut visit, NightChange::Delete(key));
    assert_eq!(opened(&mut visit, &file), "Nothing in that file is new.");
    let deleted = visit.page::<NightPage>().opened_file.clone().unwrap().unwrap().deleted;
    edit(&mut visit, NightChange::BringBack(deleted));
    assert_eq!(table(&visit), whole);
}

#[test]
fn a_new_night_destroys_nothing_when_only_the_season_is_too_large_to_store() {
    let mut visit = hosting(&after("ABC", 1, "result 1 first, end"));
    visit.device.storage.refused_key.set(Some("ayo.season"));
    act(&mut visit, SeasonAction::Switch(NightChange::NewNight));
    assert_eq!(table(&visit.device.open("mode=night")), "1A:111 2B:100");
    visit.device.storage.refused_key.set(None);
    assert_eq!(table(&visit.device.open("mode=night")), "1A:111 2B:100");
    assert!(!visit.device.storage.items.borrow()["ayo.night"].contains("join A"));
}

#[test]
fn the_end_of_a_night_hands_over_the_season_unless_storage_is_persistent() {
    for is_persistent in [false, true] {
        let mut visit = hosting(&after("ABC", 1, "result 1 first"));
        visit.device.storage.persistent.set(is_persistent);
        record(&mut visit, "end, newcomer 0 1");
        assert_eq!(visit.app.downloads.len(), usize::from(!is_persistent));
        if let Some(file) = visit.app.downloads.pop() {
            let mut next_month = Device::another().open("mode=night");
            opened(&mut next_month, &file.text);
            assert_eq!(table(&next_month), table(&visit));
        }
    }
}

#[test]
fn the_talk_leads_to_a_new_night_and_the_sheet_has_the_nights_rules() {
    let mut visit = hosting(&after("ABC", 1, "result 1 first, end"));
    visit.act(NightAction::SetRules(Rules::Oware));
    visit.go(Route::Host);
    assert_eq!(visit.page::<HostPage>().rules, Rules::Oware);
    visit.go(Route::Night(NightScreen::Start));
    assert!(tonight(&visit).is_empty() && table(&visit) == "1A:111 2B:100");
}

#[test]
fn a_game_on_the_screen_waits_while_the_result_before_it_is_undone() {
    let mut visit = hosting(&after("ABC", 1, "boards 0 1, result 0 first"));
    visit.act(NightAction::PlayOnScreen { starter: Side::South });
    visit.tap('C');
    visit.act(NightAction::Undo);
    visit.act(NightAction::PlayOnScreen { starter: Side::South });
    visit.tap('A');
    record(&mut visit, "result 0 first");
    assert_eq!(tonight(&visit).screen_game().unwrap().game.notation().to_string(), "C");
}
