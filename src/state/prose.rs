//! Sentences with houses and Yoruba in them. `{D}` is a house, which lights up as it is named, and
//! `{ota}` is one of the phrases below.

use super::words::yoruba;
use crate::rules::House;

const GREETING_MEANING: &str = "I greet the one who is winning, and salute the one who is losing.";
const ANSWER_MEANING: &str = "The champion is winning, and the novice must not speak.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    English(&'a str),
    Yoruba(&'static str),
    House(House),
}

pub fn spans(text: &str) -> impl Iterator<Item = Span<'_>> {
    text.split(['{', '}']).enumerate().map(|(index, part)| match part {
        _ if index % 2 == 0 => Span::English(part),
        "seeds" => Span::Yoruba(yoruba::SEEDS),
        "holder" => Span::Yoruba(yoruba::HOLDER),
        "full name" => Span::Yoruba(yoruba::FULL_NAME),
        "playing" => Span::Yoruba(yoruba::PLAYING),
        "ota" => Span::Yoruba(yoruba::CHAMPION),
        "ope" => Span::Yoruba(yoruba::NOVICE),
        "greeting" => Span::Yoruba(yoruba::GREETING),
        "unmarked greeting" => Span::Yoruba(yoruba::UNMARKED_GREETING),
        "answer" => Span::Yoruba(yoruba::ANSWER),
        "greeting's meaning" => Span::English(GREETING_MEANING),
        "answer's meaning" => Span::English(ANSWER_MEANING),
        _ => part.parse().map_or(Span::English(part), Span::House),
    })
}

pub fn houses(text: &str) -> Vec<House> {
    let house = |span: Span| if let Span::House(house) = span { Some(house) } else { None };
    spans(text).filter_map(house).collect()
}
