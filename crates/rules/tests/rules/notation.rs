use ayo_rules::{Moves, NotationError, Position, Rules, Side};

#[test]
fn words_match_in_any_case() {
    assert_eq!(" AyoAyo\n".parse(), Ok(Rules::Ayoayo));
    assert_eq!("NORTH ".parse(), Ok(Side::North));
}

#[test]
fn a_rule_set_is_read_in_any_spelling() {
    for text in ["JERIN", "J'erin", "j’erin", "J erin", "Jẹ́rin", "Je\u{323}rin", "Jerin-Jerin"]
    {
        assert_eq!(text.parse(), Ok(Rules::Jerin), "{text}");
    }
    assert_eq!("Ayò".parse(), Ok(Rules::Ayo));
    for text in ["", "'", "jeri", "jerin2"] {
        assert_eq!(text.parse::<Rules>(), Err(NotationError::UnknownRules(text.into())));
    }
}

#[test]
fn pasted_moves_read_as_clean_ones() {
    for text in ["C b F a", "C,b, F;a", "1. C b\r\n2. F a\n\n", "1) Cb 2) Fa", "\u{feff}“C-b–F-a”"]
    {
        assert_eq!(text.parse::<Moves>().unwrap().to_string(), "CbFa", "{text:?}");
    }
}

#[test]
fn pasted_positions_read_as_clean_ones() {
    for text in [
        " 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\r\n",
        "4 4 4 4 4 4\n4 4 4 4 4 4\n0 0 S",
        "4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0, S",
        "4–4–4–4–4–4–4–4–4–4–4–4–0–0–S.",
    ] {
        assert_eq!(text.parse(), Ok(Position::default()), "{text:?}");
    }
}

#[test]
fn bad_positions_name_the_cause() {
    for (text, cause) in [
        ("4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", NotationError::SeedTotal(47)),
        ("48-48-48-48-48-48-16-0-0-0-0-0-0-0-S", NotationError::SeedTotal(304)),
        ("4-4-4-4-4-4-4-4-4-4-4-4-S", NotationError::PartCount(13)),
        ("", NotationError::PartCount(0)),
        ("4-4-4-4-4-4-4-4-4-4-4-260-0-0-S", NotationError::SeedCount("260".into())),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", NotationError::UnknownMover("W".into())),
    ] {
        assert_eq!(text.parse::<Position>(), Err(cause));
    }
}

#[test]
fn bad_moves_name_the_cause() {
    assert_eq!("CbG".parse::<Moves>(), Err(NotationError::UnknownHouse("G".into())));
    assert_eq!("123".parse::<Moves>(), Err(NotationError::UnknownHouse("123".into())));
    assert_eq!(
        Position::default().to_string().parse::<Moves>(),
        Err(NotationError::PositionAsMoves)
    );
    assert_eq!("Aa".repeat(2500).parse::<Moves>().unwrap().len(), 5000);
    assert_eq!("Aa".repeat(2501).parse::<Moves>(), Err(NotationError::TooManyMoves));
}
