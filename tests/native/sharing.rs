use ayo::rules::{Rules, Side};
use ayo::state::app::Action;
use ayo::state::sharing::{Share, read_pasted};
use ayo::state::table::TableAction;

use crate::app::open;
use crate::support::game;

#[test]
fn a_game_is_read_however_it_is_pasted() {
    for text in [
        "eEfF",
        " 1. e E\r\n2. f, F\n\n",
        "moves=eEfF",
        "https://example.org/?rules=ayo&moves=eEfF&side=south#top",
        "Fancy a game? <https://example.org/ayo/?moves=eE\r\nfF&rules=ayo>",
        "Look (https://example.org/?MOVES=eEfF&amp;rules=Ayo). Your turn!",
    ] {
        let link = read_pasted(text, Rules::Ayo).unwrap();
        assert_eq!(link.game(), Ok(Some(game(Rules::Ayo, "eEfF"))), "{text:?}");
    }
}

#[test]
fn a_bad_paste_names_the_cause_and_keeps_the_game() {
    for (text, cause) in [
        ("4 4 4 4 4 4 4 4 4 4 4 3 0 0 S", "47 seeds"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-s", "capital S or N"),
        ("Cb", "move 2"),
        ("hello", "“h” is not a house"),
        ("https://example.org/", "no game"),
        ("", "no game"),
    ] {
        assert!(read_pasted(text, Rules::Ayo).unwrap_err().to_string().contains(cause), "{text}");
        let mut app = open("moves=C");
        app.apply(Action::Paste(text.into(), Rules::Ayo), 0.0);
        assert_eq!((app.table().unwrap().game().moves().len(), app.notices.len()), (1, 1));
    }
}

#[test]
fn two_people_play_a_whole_game_by_link() {
    let whole = game(Rules::Ayo, "eEfFcFeEd");
    let mut app = open("position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&side=north&remote=1");
    for house in whole.moves() {
        assert_eq!(app.table().unwrap().players().near, house.owner());
        for action in
            [TableAction::Skip, TableAction::Tap(*house), TableAction::Skip, TableAction::Key(0)]
        {
            app.apply(Action::Table(action), 0.0);
        }
        assert!(app.table().unwrap().awaits_sending());
        app = open(&Share::Move.query(app.table().unwrap()));
        assert_eq!(app.table().unwrap().scene().status, "sowing");
        assert!(!app.address().unwrap().contains("watch"));
    }
    assert_eq!(
        (app.table().unwrap().game(), app.table().unwrap().players().near),
        (&whole, Side::South)
    );
}
