use ayo::common::players::Players;
use ayo::common::table::TableAction;
use ayo::learn::explore::{Draft, ExploreAction, ExplorePage};
use ayo::rules::{Position, Rules};

use crate::support::english;
use crate::visit::Visit;

#[test]
fn the_explorer_values_every_house_for_either_side() {
    let mut visit = Visit::to("mode=explore&position=1-0-2-6-0-0-2-0-3-0-1-5-14-14-S");
    let values = |visit: &Visit| {
        let mut badges: Vec<_> =
            visit.panel().badges.iter().map(|it| format!("{}={}", it.house, it.kind)).collect();
        badges.sort();
        badges.join(" ")
    };
    assert_eq!(values(&visit), "A=win C=loss D=loss");
    visit.tap('A');
    assert!(!values(&visit).contains("win") && values(&visit).contains("f=loss"));
    visit.tap('f');
    visit.act(TableAction::Undo);
    assert_eq!(visit.moves(), "A");
}

#[test]
fn a_position_by_hand_forgives_spaces_and_names_what_is_wrong() {
    let start = Draft::of(Rules::Ayo, Position::default());
    let typed = |cell, text: &str| {
        start.typed(cell, text.into()).position(&Players::default()).map_err(|it| english(&it))
    };
    assert_eq!(typed(0, " 04 "), Ok(Position::default()));
    assert_eq!(typed(12, ""), Ok(Position::default()));
    assert_eq!(typed(0, "").unwrap_err(), "That makes 44 of the 48 seeds: add 4 more.");
    assert!(typed(0, "5").unwrap_err().ends_with("take 1 away."));
    assert!(typed(0, "four").unwrap_err().starts_with("House A has “four”, which is not"));
    assert!(typed(13, "49").unwrap_err().starts_with("North’s store has “49”"));
    let pasted = "1-0-2-6-0-0-2-0-3-0-1-5-14-14-N";
    assert_eq!(typed(3, pasted).unwrap().to_string(), pasted);
}

#[test]
fn an_endless_house_is_marked() {
    let visit = Visit::to("mode=explore&position=3-2-1-3-1-0-1-0-1-0-1-2-18-15-S");
    let badges = visit.panel().badges;
    let endless = badges.iter().filter(|badge| english(&badge.text) == "endless");
    assert_eq!(endless.map(|badge| badge.house.letter()).collect::<String>(), "D");
}

#[test]
fn a_line_is_kept_when_another_is_tried_and_after_a_reload() {
    let mut visit = Visit::to("mode=explore&moves=CdF");
    assert!(!visit.offers("Lines"));
    visit.act(TableAction::Undo);
    visit.reload();
    let other = visit.table().game().playable()[0].letter();
    visit.tap(other);
    visit.reload();
    let lines = visit.page::<ExplorePage>().lines();
    assert_eq!(
        lines.iter().map(|it| it.notation().to_string()).collect::<Vec<_>>(),
        ["CdF".into(), format!("Cd{other}")]
    );
    visit.press("Lines");
    visit.ask(ExploreAction::Follow(0));
    assert_eq!((visit.moves().as_str(), visit.page::<ExplorePage>().dialog), ("CdF", None));
}
