use ayo::common::links::Route;
use ayo::engine::Value;
use ayo::engine::coach::{Horizon, Standing};
use ayo::learn::assessment::{Assessment, Mark};
use ayo::learn::review::{Chart, ReviewAction, ReviewPage};
use ayo::rules::Side;

use crate::visit::Visit;

/// South's C wins, D lets North draw, and the rest is best play.
const BLUNDERED: &str = "CdFbEdDeEbFd";
const LESSON: &str = "Lesson: Empty the house";
const BEFORE_BLUNDER: &str = "CdFbEd";

#[test]
fn a_review_marks_the_blunder_and_offers_it_again() {
    let mut visit = Visit::to(&format!("mode=review&moves={BLUNDERED}&opponent=casual"));
    let review = visit.page::<ReviewPage>();
    let key_moves = review.key_moves();
    assert!(key_moves.contains(&7) && key_moves.len() <= 3);
    assert_eq!(review.standings[0].value, Some(Value::Win));
    assert_eq!(Chart::of(review).diamonds.len(), key_moves.len());
    assert_eq!(visit.panel().headline, "1 move changed the result");
    while visit.page::<ReviewPage>().at() < 7 {
        visit.press("Next key move");
    }
    assert_eq!(visit.panel().headline, "Your D only holds a draw: your A can win");

    let reloaded = Visit::to(&visit.address());
    assert_eq!(reloaded.panel(), visit.panel());

    visit.press("Try again from here");
    assert!(matches!(visit.route(), Route::Game(_)) && visit.moves() == BEFORE_BLUNDER);
    visit.tap('A');
    assert_eq!(visit.moves().len(), 8);
}

#[test]
fn a_review_of_an_oware_opening_claims_no_proof() {
    let visit = Visit::to("mode=review&rules=oware&moves=AaBbCcDd");
    let review = visit.page::<ReviewPage>();
    assert!(review.done && review.standings.iter().all(|standing| standing.value.is_none()));
    assert_eq!(visit.panel().remark, "An estimate, not a proof.");
}

#[test]
fn a_game_lost_from_the_first_move_says_so_and_still_shows_where_seeds_went() {
    let mut visit = Visit::to("mode=review&moves=CaDaCaEaCbBaAaB&side=north&opponent=perfect");
    assert_eq!(visit.panel().headline, "The computer could win from the start, and never let go");
    let key_moves = visit.page::<ReviewPage>().key_moves();
    assert!(key_moves.iter().any(|number| number % 2 == 0), "{key_moves:?}");
    for number in 1..=15 {
        visit.ask(ReviewAction::Seek(number));
        assert!(visit.offers("Try again from here"), "move {number}");
        assert!(!visit.panel().remark.contains("Proved"));
    }
    visit.press("Try again from here");
    assert!(visit.table().awaits_choice());
}

#[test]
fn marks_and_accuracy_follow_from_the_seeds_that_each_move_cost() {
    let game = Visit::to("moves=CdFb").table().game().clone();
    let standings = [-20, 20, -17, 23, -21].map(|margin: i8| Standing {
        value: Some(Value::of_lead(margin.into())),
        margin: Some(margin),
        estimate: margin,
        played: margin,
        horizon: Horizon::default(),
    });
    let assessment = Assessment::of(&game, &standings);
    let marks: Vec<_> = assessment.moves.iter().map(|it| (it.cost, it.mark())).collect();
    assert_eq!(marks, [(0, Mark::Good), (3, Mark::Slip), (6, Mark::Blunder), (2, Mark::Good)]);
    assert_eq!(Side::BOTH.map(|side| assessment.accuracy(side)), [Some(75), Some(79)]);
}

#[test]
fn a_move_that_wins_at_once_is_good_and_shows_its_score_alone() {
    let visit = Visit::to("mode=review&opponent=gentle&moves=BaFfCcFaEaAaBaAeCcDfBaDdF&at=25");
    let last = *visit.page::<ReviewPage>().assessment.moves.last().unwrap();
    assert_eq!((last.mark(), last.cost), (Mark::Good, 0));
    let panel = visit.panel();
    assert_eq!((panel.headline.as_str(), panel.remark.as_str()), ("Your F wins the game", ""));
    assert!(panel.caption.ends_with("you have 25 to the computer’s 17."), "{}", panel.caption);
}

#[test]
fn houses_that_come_to_the_same_end_cost_nothing_and_no_margin_is_given_as_a_result() {
    let mut visit = Visit::to("mode=review&moves=fEaAeDeAa&opponent=strong");
    for at in 7..=9 {
        visit.ask(ReviewAction::Seek(at));
        let words = visit.panel().headline + &visit.panel().remark;
        assert!(!words.contains(|it: char| it.is_ascii_digit()), "{words}");
    }
    assert_eq!(visit.page::<ReviewPage>().assessment.moves[8].cost, 0);
    assert_eq!(visit.panel().headline, "The computer’s a wins the game");
}

#[test]
fn a_persons_mistake_links_to_the_lesson_that_would_have_avoided_it() {
    let link = "mode=review&position=2-0-0-4-0-2-2-0-0-0-0-1-19-18-S&moves=Aa&at=1";
    assert!(!Visit::to(&format!("{link}&opponent=strong&side=north")).offers(LESSON));
    let mut visit = Visit::to(&format!("{link}&opponent=strong"));
    visit.press(LESSON);
    assert!(visit.address().ends_with("mode=strategy&lesson=empty"));
    visit.back();
    assert_eq!(visit.page::<ReviewPage>().at(), 1);
}
