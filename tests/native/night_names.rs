use ayo::common::night::names_error;
use ayo::host::night::remarks;
use ayo_night::{
    NameList, NamesBox, NamesError, NightEvent, NightState, PendingNames, clean_name, unaccented,
};
use proptest::prelude::*;

use crate::support::english;

fn names(text: &str) -> Vec<String> {
    NameList::read(text, &[]).unwrap().names
}

#[test]
fn a_list_is_read_however_it_is_laid_out() {
    for text in [
        "Ada\nBọ́lá Adé\nChidi",
        "\u{feff}\r\n  Ada \r\n\r\nBọ́lá \u{a0} Adé\r\n\u{200b}Chidi\r\n\r\n",
        "Ada\rBọ́lá Adé\rChidi",
        "Ada, Bọ́lá Adé,Chidi,\n",
        "Ada; Bọ́lá Adé;; Chidi",
        "Ada\tBọ́lá Adé\tChidi",
        "Ada, Bọ́lá Adé; Chidi",
        "Ada,\nBọ́lá Adé,\n,,\nChidi",
        "Name\nAda\nBọ́lá Adé\nChidi",
        "\"Ada\"\n\"Bọ́lá\nAdé\"\n\"Chidi\"",
        "\"Ada\",\"Bọ́lá Adé\",\"Chidi\"",
        "Ada\t\nBọ́lá\tAdé\nChidi\t",
        "\"First name\"\t\"Last name\"\n\"Ada\"\n\"Bọ́lá\"\t\"Adé\"\nChidi",
        "Club night\n\nPlayers:\nAda\nBọ́lá Adé\nChidi",
        "1\tAda\n2\tBọ́lá Adé\n3\tChidi",
        "Sign-up\nName\tEmail\nAda\tada@example.org\nBọ́lá\tAdé\t0803 555 0100\n9:05\tChidi",
        "1. Ada\n2) Bọ́lá Adé\n• Chidi",
    ] {
        assert_eq!(names(text), ["Ada", "Bọ́lá Adé", "Chidi"], "{text:?}");
    }
}

#[test]
fn a_heading_is_pointed_out_with_the_title_above_it() {
    let list = NameList::read("Club night\nFull name\nAda", &[]).unwrap();
    assert!(
        english(&remarks(&list)[0]).starts_with("“Club night / Full name” looks like a heading")
    );
    assert_eq!(names("Player 1, Gary Player, Last, Ada").len(), 4);
}

#[test]
fn punctuation_inside_a_name_is_kept() {
    for text in [
        "Okafor, Ada\nBello, Tunde",
        "Okafor, Ada; Bello, Tunde",
        "\"Okafor, Ada\", \"Bello, Tunde\"",
    ] {
        let list = NameList::read(text, &[]).unwrap();
        assert_eq!(list.names, ["Okafor, Ada", "Bello, Tunde"], "{text}");
        assert!(english(&remarks(&list)[0]).starts_with("“Okafor, Ada” is read as one person"));
    }
    let pair = NameList::read("Ada, Emeka and Femi", &[]).unwrap();
    assert!(english(&remarks(&pair)[0]).starts_with("“Emeka and Femi” is read as one person"));
    let odd = ["=1+1", "<b>Ada</b>", "\"Ace\" Ada", "-1", "50 Kobo", "O'Neil"];
    assert_eq!(names(&odd.join("\n")), odd);
}

#[test]
fn repeats_are_pointed_out_and_someone_who_left_returns() {
    let mut state = NightState::default();
    for event in
        [NightEvent::Join("Ada".into()), NightEvent::Join("Efe".into()), NightEvent::Leave(1)]
    {
        state.record(event).unwrap();
    }
    let list = NameList::read("ADA, Adé, Ade, adé, Adé, efe", state.people()).unwrap();
    assert_eq!(list.repeated, ["ADA", "adé"]);
    assert_eq!(list.names, ["Adé", "Ade", "efe"]);
    assert!(english(&remarks(&list)[0]).contains("ADA, adé"));
}

#[test]
fn the_limits_are_500_names_of_60_characters() {
    let list =
        |length: usize| (0..length).map(|number| format!("{number:é>60}\n")).collect::<String>();
    assert_eq!(names(&list(500)).len(), 500);
    assert_eq!(NameList::read(&list(501), &[]), Err(NamesError::TooMany));
    assert!(matches!(NameList::read(&"é".repeat(61), &[]), Err(NamesError::TooLong(_))));
    assert_eq!(NameList::read(&"a\n".repeat(300_000), &[]), Err(NamesError::TooMuchText));
}

const TICKETS: &str = "Name,Email,Phone,Ticket type\nAda Okafor,ada@example.org,07700 900123,VIP";

fn boxed(text: &str) -> NamesBox {
    let mut names = NamesBox::default();
    names.set_text(text);
    names
}

fn ticked(names: &NamesBox) -> Vec<&str> {
    names.columns().iter().filter(|it| it.ticked).map(|it| it.heading.as_str()).collect()
}

#[test]
fn a_ticket_export_gives_its_names_and_so_does_one_row_of_it() {
    for delimiter in [",", "\t", ";", ", "] {
        let table = TICKETS.replace(',', delimiter);
        for text in [table.as_str(), table.lines().last().unwrap()] {
            let list = NameList::read(text, &[]).unwrap();
            assert_eq!((remarks(&list), list.names), (vec![], vec!["Ada Okafor".into()]), "{text}");
        }
    }
}

#[test]
fn the_name_columns_are_found_by_their_headings_or_by_what_they_hold() {
    for text in [
        "Order #\tFirst Name\tSurname\n1041\tAda\tObi",
        "Timestamp\tName\tAre you coming?\n01/05/2026 18:02\tAda Obi\tYes",
        "1041\tAda\tObi",
        "01/05/2026 18:02\tAda Obi\tYes",
        "2026-05-01 18:02,ada@example.org,Ada Obi,Early bird",
        "Event name,Ticket name,Attendee #,Attendee name\nAyo night,Early bird,88,Ada Obi",
        "Buyer name,Name,First name,Last name\nBob Eze,Ada Obi,Ada,Obi",
        "Ticket,Buyer name\nEarly bird,Ada Obi",
        "Score;Prénom;Nom\n1,5;Ada;Obi",
        "What is your name?,Notes\n\"Ada Obi\",\"Late; sorry,\nall\"",
        "\u{feff}sep=;\r\nMay night;;\r\n;;\r\n;Name;Email\r\n;Ada Obi;ada@example.org\r\n;;\r\n",
        "Name,Email\nName,Email\nAda Obi,n/a",
    ] {
        assert_eq!(names(text), ["Ada Obi"], "{text}");
    }
    assert_eq!(names("1,Ada Obi,Guest\n2,Bob Eze,Member"), ["Ada Obi", "Bob Eze"]);
    assert_eq!(names("Ada,Obi\nBob,Eze"), ["Ada Obi", "Bob Eze"]);
    assert_eq!(names("Name,Notes\nAda Obi,\"late\nBob Eze,"), ["Ada Obi", "Bob Eze"]);
    assert_eq!(names("Name,Ticket type\n007,Early bird\nAda,VIP"), ["Ada"]);
}

#[test]
fn contact_details_are_dropped_from_a_plain_list() {
    for text in [
        "Ada Obi <ada@example.org>; Bob Eze <bob@example.org>",
        "\"Ada Obi\" <ada@example.org>,\n\"Bob Eze\" <bob@example.org>, cy@example.org",
        "Ada Obi, ada@example.org, Bob Eze, bob@example.org",
        "Ada Obi, Bob Eze, cy@example.org",
        "Attendee\n1.Ada Obi 07700 900123\n2)Bob Eze",
        "- Ada Obi (tel: +44 (0)7700-900123)\n-Bob Eze – bob @ example.org",
        "\u{202a}+234 803 555 0100\u{202c} Ada Obi\nBob Eze٠٧٧٠٠٩٠٠١٢٣",
    ] {
        assert_eq!(names(text), ["Ada Obi", "Bob Eze"], "{text}");
    }
    assert_eq!(names("Attendee\n1.Ada Obi 07700 900123"), ["Ada Obi"]);
    assert_eq!(names("Obi, Ada <ada@example.org>; Bob <bob@example.org>"), ["Ada Obi", "Bob"]);
}

#[test]
fn a_row_with_an_email_and_no_name_gives_nobody_and_a_remark() {
    for text in [
        "ada@example.org",
        ",ada@example.org,07700 900123,Early bird",
        "Name,Email,Ticket type\n,ada@example.org,Early bird",
        "Name,Ticket type\nada@example.org,Early bird",
    ] {
        let list = NameList::read(text, &[]).unwrap();
        assert_eq!(list.names, [""; 0], "{text}");
        assert_eq!(english(&remarks(&list)[0]), "One entry has no name, and is left out.");
    }
    let list = NameList::read(&format!("{TICKETS}\n,bob@example.org,,Early bird"), &[]).unwrap();
    assert_eq!((list.names.len(), list.nameless), (1, 1));
}

#[test]
fn the_host_can_tick_other_columns_and_contact_details_still_give_nothing() {
    let mut names = boxed(TICKETS);
    let samples: Vec<_> = names.columns().iter().map(|column| column.sample.as_str()).collect();
    assert_eq!(samples, ["Ada Okafor", "•••@•••••••••••", "••••• ••••••", "VIP"]);
    assert_eq!(ticked(&names), ["Name"]);
    (1..4).for_each(|column| names.toggle(column));
    assert_eq!(names.read(&[]).unwrap().names, ["Ada Okafor VIP"]);
    names.set_text(&format!("{}\nBob,,,Child", names.text()));
    assert_eq!(names.read(&[]).unwrap().names, ["Ada Okafor VIP", "Bob Child"]);
    names.set_text("Name,Code,Line,Age\nAda,07700,900123,");
    assert_eq!(ticked(&names), ["Name"]);
    (1..3).for_each(|column| names.toggle(column));
    assert_eq!(names.read(&[]).unwrap().names, ["Ada"]);
}

#[test]
fn a_contact_detail_is_masked_as_it_is_typed() {
    let mut names = NamesBox::default();
    for key in "Ada ada@example.org\nBob 07700 900123".chars() {
        names.set_text(&format!("{}{key}", names.text()));
    }
    assert_eq!(names.text(), "Ada •••@•••••••••••\nBob ••••• ••••••");
    assert_eq!(names.read(&[]).unwrap().names, ["Ada", "Bob"]);
}

#[test]
fn a_file_that_cannot_be_read_says_how_to_save_it() {
    for text in ["PK\u{3}\u{4}\0\0", "Name,Age\nAd\u{fffd},9"] {
        let mut names = NamesBox::default();
        names.load(Ok(text.into()));
        assert!(english(&names_error(&names.read(&[]).unwrap_err())).contains("“CSV UTF-8”"));
        names.load(Ok(TICKETS.into()));
        assert_eq!(names.read(&[]).unwrap().names, ["Ada Okafor"]);
    }
}

#[test]
fn a_file_with_no_rows_says_so() {
    for text in ["", "Name,Email,Phone\r\n"] {
        let mut names = NamesBox::default();
        names.load(Ok(text.into()));
        assert_eq!(names.read(&[]), Err(NamesError::NoneFound));
    }
}

#[test]
fn one_name_is_cleaned_as_a_list_is() {
    for (typed, name) in [
        ("  Ada\n Obi <ada@example.org> ", Ok("Ada Obi")),
        ("Obi, Ada 07700\t900123", Ok("Obi, Ada")),
        ("Guest", Ok("Guest")),
        ("Ada @ table 3", Ok("Ada @ table 3")),
        ("ada@example.org", Err(NamesError::NoName)),
        (" \u{200b}", Err(NamesError::NoName)),
    ] {
        assert_eq!(clean_name(typed), name.map(String::from));
    }
    assert!(matches!(clean_name(&"é".repeat(61)), Err(NamesError::TooLong(_))));
}

#[test]
fn a_search_heeds_neither_accents_nor_case() {
    assert_eq!(unaccented(" E\u{323}nio\u{323}la\u{301}  O’Ɗan"), unaccented("eniola o'dan"));
    assert_ne!(unaccented("Ada"), unaccented("Ade\u{301}"));
}

proptest! {
    #![proptest_config(crate::support::seeded(500))]

    #[test]
    fn no_contact_detail_is_shown_or_kept_whatever_stands_round_it(
        pieces in prop::collection::vec(
            prop::sample::select(vec![
                "zed@zoo.zz", "99999 999999", "+99(9)999-9999", "Ada", "Name", "1.", "é", "•", "@",
                ",", ";", "\t", "\n", " ", "\"", "<", ">", "|",
            ]),
            0..16,
        ),
        ticks in prop::collection::vec(0..4_usize, 0..3),
    ) {
        let mut names = boxed(&pieces.concat());
        ticks.into_iter().for_each(|column| names.toggle(column));
        let list = names.read(&[]).unwrap_or_default();
        let all = format!("{names:?} {:?} {:?}", remarks(&list), PendingNames::of(&list));
        prop_assert!(!all.contains(['z', '9']), "{all}");
        prop_assert!(!list.names.concat().contains('•'));
    }

    #[test]
    fn any_text_gives_tidy_names(text in "[\"aọ1.,;\t\n\r \u{85}\u{200b}-]{0,30}") {
        for name in names(&text) {
            prop_assert!(!name.is_empty() && name == name.trim() && !name.contains(char::is_control));
        }
    }
}
