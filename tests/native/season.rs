//! Nights one after another, and their files.

use ayo::host::hosting::{NightChange, NightFile};
use ayo::host::night::{NightAction, NightPage, SeasonAction};
use ayo_night::{Night, NightEvent, season_csv};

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
    english(
        &visit.page::<NightPage>().opened_file.clone().unwrap().unwrap_or_else(|it| it.message()),
    )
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
    assert_eq!(page.season.absentees(&night), ["A", "C"]);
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
fn two_spellings_become_one_person_unless_both_were_at_one_night() {
    let mut visit = in_its_second_night();
    act(
        &mut visit,
        SeasonAction::Edit(NightChange::Rename { name: "D".into(), typed: "B".into() }),
    );
    act(
        &mut visit,
        SeasonAction::Edit(NightChange::Rename { name: "D".into(), typed: "A".into() }),
    );
    assert_eq!(table(&visit), "1A:212 2b:201 3C:100");
    act(&mut visit, SeasonAction::Edit(NightChange::Remove("A".into())));
    assert_eq!(table(&visit), "1b:201 2C:100");
}

#[test]
fn an_earlier_night_goes_back_on_the_wall_or_is_deleted() {
    let mut visit = in_its_second_night();
    let second = tonight(&visit);
    act(&mut visit, SeasonAction::Switch(NightChange::PutOnWall(1)));
    assert_eq!(
        (tonight(&visit).id, visit.page::<NightPage>().season.nights()),
        (1, &[second.clone()][..])
    );
    act(&mut visit, SeasonAction::Edit(NightChange::Delete(second.id)));
    assert_eq!(table(&visit), "1A:112 2B:100 2C:100");
}

#[test]
fn a_season_opens_whole_in_another_copy_and_only_once() {
    let mut here = in_its_second_night();
    let (file, mut there) =
        (saved(&mut here, SeasonAction::SaveSeason), Device::another().open("mode=night"));
    let report = opened(&mut there, &format!("\u{feff}{file}\r\n"));
    assert_eq!(report, "The file’s night is on the wall, and 1 more is in the season.");
    assert_eq!((tonight(&there), table(&there)), (tonight(&here), table(&here)));
    assert_eq!(opened(&mut there, &file), "Everything in that file is here already.");

    // The night is played out there, and carried home.
    record(&mut there, "result 1 first, end");
    let id = tonight(&there).id;
    opened(&mut here, &saved(&mut there, SeasonAction::SaveNight(id)));
    opened(&mut there, &file);
    assert_eq!((table(&here), tonight(&there).state.has_ended()), (table(&there), true));
}

#[test]
fn a_file_takes_nothing_from_the_night_that_is_here() {
    let mut visit = in_its_second_night();
    let id = tonight(&visit).id;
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
    assert_eq!((tonight(&visit), visit.page::<NightPage>().season.nights().len()), (before, 4));
}
