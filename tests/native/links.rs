//! Links as they arrive, and as they are pasted.

use ayo::common::links::{CourseLink, Lesson, Route, read_pasted};
use ayo::common::page::Command;
use ayo::common::players::Seat;
use ayo::common::settings::Speed;
use ayo::common::table::TableAction;
use ayo::rules::{Rules, Side};

use crate::support::{english, game};
use crate::visit::open;

fn complaint(query: &str) -> String {
    let [notice] = open(query).notices().try_into().unwrap();
    notice
}

#[test]
fn links_forgive_case_spaces_and_strangers() {
    let visit = open("?utm=x&RULES=+Oware%20&amp;Side=NORTH&speed=Fast&theme=&moves=1.+A,+a");
    let (table, cx) = (visit.table(), &visit.app.cx);
    assert_eq!((table.game().rules(), table.players().near), (Rules::Oware, Side::North));
    assert_eq!(visit.moves(), "Aa");
    assert_eq!(
        (cx.visit.speed(), cx.visit.settings.speed, visit.notices().len()),
        (Speed::Fast, Speed::Normal, 0)
    );
    assert!(visit.address().starts_with("utm=x&"));
}

#[test]
fn links_forgive_what_sentences_trackers_and_mail_programs_do_to_them() {
    for (query, moves) in [
        ("moves=Cd&opponent=friend.", "Cd"),
        ("opponent=friend&moves=Cd),", "Cd"),
        ("moves=Cd&rules=ayo%22!", "Cd"),
        ("moves=C?utm_source=x", "C"),
        ("rules=ayo?fbclid=1&moves=C?a=b?c=d", "C"),
        ("moves=cdfb", "CdFb"),
        ("moves=CDFB", "CdFb"),
        ("position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&moves=EEFF", "eEfF"),
    ] {
        let visit = open(query);
        assert_eq!((visit.moves(), visit.notices()), (moves.into(), vec![]), "{query}");
        assert_eq!(visit.table().players().opponent, Seat::Here);
    }
}

#[test]
fn peoples_own_text_keeps_its_punctuation() {
    let visit = open("embed=1&title=Why+not?+Play!&link=example.org/a?b=c&moves=&south=Chidi+O.");
    let branding = visit.app.cx.visit.options.branding.clone().unwrap();
    assert_eq!(branding.title.unwrap(), "Why not? Play!");
    assert_eq!(branding.link.unwrap().address, "https://example.org/a?b=c");
    assert_eq!(visit.table().players().name(Side::South), "Chidi O.");
}

#[test]
fn bad_links_name_the_cause() {
    assert!(complaint("moves=Cb").contains("Move 2, b, is illegal: that house is empty"));
    assert!(complaint("moves=cb").contains("all in one letter case"));
    assert!(complaint("position=4-4-4-4-4-4-4-4-4-4-4-3-0-0-S").contains("47 seeds"));
    assert!(complaint(&format!("moves={}", "A".repeat(5001))).contains("5,000 moves"));
    assert!(complaint(&"x".repeat(100_001)).contains("100,000 characters"));
    assert!(complaint("rules=chess&moves=C").contains("use ayo, ayoayo, oware"));
    assert!(complaint("moves=C&moves=D").contains("twice"));
    assert!(complaint("mode=review").contains("no game"));
    assert!(complaint("mode=review&moves=C&at=2").contains("from 0 to 1"));
}

#[test]
fn a_link_with_an_illegal_move_opens_as_far_as_it_is_legal() {
    let mut visit = open("moves=CbFa&opponent=friend&side=north");
    assert_eq!(visit.app.bookmark().query, None);
    visit.press("Open the game before that move");
    assert_eq!((visit.moves().as_str(), visit.table().players().near), ("C", Side::North));
    assert!(visit.notices().is_empty() && !visit.offers("Open the game before that move"));
}

#[test]
fn the_address_follows_a_game_and_leaves_with_it() {
    let mut visit = open("moves=e");
    for action in [TableAction::Key(4), TableAction::Undo, TableAction::Undo] {
        visit.act(action);
        assert_eq!(open(&visit.address()).table().game(), visit.table().game());
    }
    visit.press("Home");
    assert_eq!(open(&visit.address()).route(), Route::Home);
}

#[test]
fn a_game_is_read_however_it_is_pasted() {
    for text in [
        "eEfF",
        " 1. e E\r\n2. f, F\n\n",
        "moves=eEfF",
        "https://example.org/?rules=ayo&moves=eEfF&side=south#top",
        "Fancy a game? <https://example.org/ayo/?moves=eE\r\nfF&rules=ayo>",
        "Look (https://example.org/?MOVES=eEfF&amp;rules=Ayo). Your turn!",
        "https://example.org/?moves=eEfF&opponent=friend.",
        "https%3A%2F%2Fexample.org%2F%3Frules%3Dayo%26moves%3DeEfF",
        "https://example.org/?rules%3Dayo%26moves%3DeEfF",
        "https://filter.example.com/?url=https%3A%2F%2Fexample.org%2F%3Fmoves%3DeEfF&data=05%7C02&reserved=0",
        "https://www.example.com/url?q=https://example.org/?rules%3Dayo%26moves%3DeEfF&sa=D&ust=1",
        "https://a.example.com/?u=https%3A%2F%2Fb.example.com%2F%3Furl%3Dhttps%253A%252F%252Fexample.org%252F%253Fmoves%253DeEfF",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_-3Frules-3Dayo-26moves-3DeEfF&d=DwMF",
        "https://urldefense.com/v3/__https://example.org/?moves=eEfF__;!!AbC$",
    ] {
        let Ok(Route::Game(link)) = read_pasted(text, Rules::Ayo) else { panic!("{text:?}") };
        assert_eq!(link.game, game(Rules::Ayo, "eEfF"), "{text:?}");
    }
}

#[test]
fn a_wrapped_link_keeps_every_parameter() {
    for text in [
        "https://www.example.com/url?q=https://example.org/?rules=oware&moves=Aa&side=north",
        "https://www.example.com/url?q=https://example.org/?rules%3Doware%26moves%3DAa%26side%3Dnorth",
        "https://example.org/?rules=oware%26moves=Aa%26side=north",
    ] {
        let Ok(Route::Game(link)) = read_pasted(text, Rules::Ayo) else { panic!("{text:?}") };
        assert_eq!(
            (link.game, link.players.near),
            (game(Rules::Oware, "Aa"), Side::North),
            "{text}"
        );
    }
}

#[test]
fn a_pasted_puzzle_or_lesson_opens() {
    for (query, route) in [
        ("mode=puzzles&puzzle=12", Route::Puzzles(Some(Rules::Ayo), Some(12))),
        (
            "lesson=capture&step=3",
            Route::Tutorial(Some(CourseLink {
                rules: Rules::Ayo,
                place: Some((Lesson::Capture, 3)),
            })),
        ),
    ] {
        let mut visit = open("");
        visit.ask(Command::Paste(format!("Try this: https://example.org/?{query}."), None));
        assert_eq!(visit.route(), route);
    }
}

#[test]
fn a_bad_paste_names_the_cause_and_keeps_the_game() {
    for (text, cause) in [
        ("4 4 4 4 4 4 4 4 4 4 4 3 0 0 S", "47 seeds"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-s", "capital S or N"),
        ("Cb", "Move 2"),
        ("hello", "“h” is not a house"),
        ("https://example.org/", "no game"),
        ("", "no game"),
    ] {
        let mistake = read_pasted(text, Rules::Ayo).unwrap_err();
        assert!(english(&mistake.message()).contains(cause), "{text}");
        let mut visit = open("moves=C");
        visit.act(Command::Paste(text.into(), None));
        assert_eq!((visit.moves().as_str(), visit.notices().len()), ("C", 1));
    }
}
