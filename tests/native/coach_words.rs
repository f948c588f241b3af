//! Reads the coach's sentences back, and checks each claim with the rules alone.

use std::collections::BTreeMap;

use ayo::common::players::{Players, Seat};
use ayo::common::table::coach::messages;
use ayo::engine::coach::{Answer, Query, Reason, Study, answer_by_estimate};
use ayo::engine::{Engine, Level, Value, WrittenGame, quick_move};
use ayo::rules::{Ending, Game, House, Position, Rules, Side, Sown};
use regex_lite::Regex;

use crate::support::{english, research, rows};

/// South is "you" and North is "the computer".
fn players() -> Players {
    Players::against(Seat::Computer(Level::Casual))
}

fn studied(engine: &mut Engine, game: &Game) -> Study {
    study_in(research(engine, Query::Study(WrittenGame::of(game))))
}

fn estimated(game: &Game) -> Study {
    study_in(answer_by_estimate(&Query::Study(WrittenGame::of(game))).unwrap())
}

fn study_in(answer: Answer) -> Study {
    let Answer::Study(study) = answer else { panic!("{answer:?}") };
    study
}

/// Every unfinished stage of a beginner's game against the casual level.
fn stages(rules: Rules, seed: u64) -> Vec<Game> {
    let (mut game, mut stages) = (Game::new(rules, Position::default()), Vec::new());
    while game.finish().is_none() && stages.len() < 90 {
        stages.push(game.clone());
        let level = [Level::Beginner, Level::Casual][stages.len() % 2];
        game.play(quick_move(&game, level, seed * 100 + stages.len() as u64).unwrap()).unwrap();
    }
    stages
}

/// A sentence with its houses and numbers taken out, each in order.
struct Parsed {
    shape: String,
    houses: Vec<House>,
    numbers: Vec<u8>,
}

struct Reader {
    house: Regex,
    number: Regex,
    shapes: BTreeMap<String, usize>,
}

impl Reader {
    fn new() -> Reader {
        let house = Regex::new(r"([Yy]our|[Tt]he computer’s|its)( empty)? ([A-Fa-f])\b").unwrap();
        Reader { house, number: Regex::new(r"(\d+)( seeds?)?").unwrap(), shapes: BTreeMap::new() }
    }

    fn parse(&self, text: &str) -> Parsed {
        let owned = |found: regex_lite::Captures| {
            let house: House = found[3].parse().unwrap();
            assert_eq!(found[1].ends_with("our"), house.owner() == Side::South, "{text}");
            house
        };
        let shape = self.house.replace_all(text, "H");
        let shape = self.number.replace_all(&shape, "N").replace("relays to", "ends in");
        let shape = shape.replace("you have N to the computer’s N", "SCORE");
        Parsed {
            shape: shape.replace("the computer", "OTHER").replace("you ", "OTHER "),
            houses: self.house.captures_iter(text).map(owned).collect(),
            numbers: self.number.captures_iter(text).map(|it| it[1].parse().unwrap()).collect(),
        }
    }

    fn check_all(&mut self, game: &Game, study: &Study) {
        assert_eq!(study.lines.len(), game.playable().len());
        for house in game.playable() {
            let mut reasons =
                vec![Reason::of(game, study, house), Reason::alone(game, study, house)];
            reasons.dedup();
            reasons.into_iter().for_each(|reason| self.check(game, study, &reason.unwrap()));
            let verdict = english(&messages::verdict(
                &Reason::of(game, study, house).unwrap(),
                study,
                &players(),
            ));
            let certain = ["wins", "draws", "loses"].iter().any(|word| verdict.contains(word));
            let (line, best) = (study.line(house).unwrap(), &study.lines[0]);
            assert_eq!(certain, line.value.is_some(), "{verdict}");
            let Parsed { shape, houses, numbers } = self.parse(&verdict);
            if let [seeds] = numbers[..] {
                let (own, most) = (line.margin.unwrap(), best.margin.unwrap());
                let is_true = match shape.as_str() {
                    "H costs N: H wins by more" => own > 0 && most - own == seeds as i8,
                    "H costs N: H loses by less" => most < 0 && most - own == seeds as i8,
                    "H is the best defence, but loses by N" => [own, most] == [-(seeds as i8); 2],
                    other => panic!("unread: {other}"),
                };
                assert!(is_true && houses == [house, best.house()][..houses.len()], "{verdict}");
                *self.shapes.entry(shape).or_default() += 1;
            }
        }
    }

    fn check(&mut self, game: &Game, study: &Study, reason: &Reason) {
        let text = english(&messages::why(reason, &players()).text);
        let shown: Vec<House> = reason.line.iter().map(|played| played.house).collect();
        let parsed = self.parse(&text);
        let told = Told { game, study, house: reason.house, shown: &shown, text: &text };
        assert!(told.is_true(&parsed), "{} from {}: {text}", game.rules(), game.position());
        assert!(text.len() < 170 && text.matches('.').count() == 1, "{text}");
        *self.shapes.entry(parsed.shape).or_default() += 1;
    }
}

struct Told<'a> {
    game: &'a Game,
    study: &'a Study,
    house: House,
    /// What "Show me" plays.
    shown: &'a [House],
    text: &'a str,
}

impl Told<'_> {
    fn after(&self, moves: &[House]) -> (Game, Sown) {
        let mut game = self.game.clone();
        let sown = moves.iter().map(|&house| game.play(house).unwrap()).collect::<Vec<_>>();
        (game, sown[sown.len() - 1])
    }

    fn captures(&self, moves: &[House]) -> u8 {
        self.after(moves).1.captured
    }

    fn most_after(&self, house: House) -> u8 {
        let replies = self.after(&[house]).0.playable();
        replies.iter().map(|&reply| self.captures(&[house, reply])).max().unwrap_or(0)
    }

    /// The line shown is `moves`, and its last one lands and captures as the sentence says.
    fn lands(&self, moves: &[House], place: &[House], seeds: u8) -> bool {
        let sown = self.after(moves).1;
        self.shown == moves
            && (sown.last, sown.captured) == (place[0], seeds)
            && seeds > 0
            && place.get(1).is_none_or(|&facing| facing == sown.last.opposite())
            && self.text.contains("relays") == (sown.laps > 1)
    }

    fn scores(&self, moves: &[House], score: &[u8]) -> bool {
        self.shown == moves && self.after(moves).0.position().stores() == score
    }

    fn ending(&self, moves: &[House]) -> Option<Ending> {
        self.after(moves).0.finish().map(|finish| finish.ending)
    }

    fn is_true(&self, Parsed { shape, houses: h, numbers: n }: &Parsed) -> bool {
        let (own, shown, best) = (self.house, self.shown, self.study.lines[0].house());
        if let Some(how) = shape.strip_suffix(" and ends the game: SCORE.") {
            let ending = self.ending(h);
            let how_is_true = match how.trim_start_matches("After H, ") {
                "H captures N" => self.captures(h) == n[0] && ending.is_some(),
                "H repeats a position" => ending == Some(Ending::Repetition),
                "H leaves OTHER no move" => ending == Some(Ending::NoMove),
                other => panic!("unread: {other}"),
            };
            return how_is_true && h[0] == own && self.scores(h, &n[n.len() - 2..]);
        }
        match shape.replace(", facing H,", "").as_str() {
            "H is the only house that can be played." => self.game.playable() == *h,
            "H ends in H and captures N." => h[0] == own && self.lands(&[own], &h[1..], n[0]),
            "After H, H ends in H and captures N." => {
                h[0] == own && self.lands(&h[..2], &h[2..], n[0])
            }
            "If H answers H, H ends in H and captures N." => {
                h[1] == own && self.lands(&[own, h[0], h[2]], &h[3..], n[0])
            }
            "There was more to take: H ends in H and captures N." => {
                self.lands(&[best], &h[1..], n[0]) && h[0] == best && n[0] > self.captures(&[own])
            }
            "After H, OTHER can capture nothing, but H would give away N." => {
                h[0] == own && self.most_after(own) == 0 && self.most_after(h[1]) >= n[0]
            }
            "After H, OTHER can capture at most N, but H would give away N." => {
                h[0] == own
                    && self.most_after(own) == n[0]
                    && (n[0] + 1..=self.most_after(h[1])).contains(&n[1])
            }
            "H lets H capture N, but then H captures N." => {
                shown == h && [self.captures(&h[..2]), self.captures(h)] == n[..] && n[1] > n[0]
            }
            "The cost comes a turn later: after H, H and H, H captures N." => {
                shown == h && h[0] == own && self.captures(h) == n[0]
            }
            "H would set a trap: if H answers, H captures N." => {
                shown == h && h[0] == best && self.captures(h) == n[0]
            }
            "H falls short: N moves later SCORE." => {
                *h == [own]
                    && own != best
                    && shown.len() == usize::from(n[0]) + 1
                    && self.scores(shown, &n[1..])
            }
            "H falls short: another house gains more." => *h == [own] && own != best,
            "H captures nothing, and leaves OTHER nothing to capture." => {
                *h == [own] && self.captures(h) == 0 && self.most_after(own) == 0
            }
            "H lets OTHER capture up to N, but no house does clearly better." => {
                let line = self.study.line(own).unwrap();
                self.most_after(own) == n[0]
                    && !self.study.lines.iter().any(|it| line.is_worse_than(it))
            }
            "The reason lies deeper: N moves later, H captures N." => {
                shown[0] == own && shown[usize::from(n[0])..] == *h && self.captures(shown) == n[1]
            }
            "The reason lies at the end: N moves later the game is over, and SCORE." => {
                shown.len() == usize::from(n[0]) + 1
                    && self.ending(shown).is_some()
                    && self.scores(shown, &n[1..])
            }
            "The reason lies deeper than a few moves, and this is how play goes on." => {
                shown[0] == own && self.ending(shown).is_none()
            }
            other => panic!("unread: {other}"),
        }
    }
}

#[test]
fn every_sentence_from_a_proof_is_true() {
    let (mut reader, mut engine, mut positions) = (Reader::new(), Engine::default(), 0);
    for seed in 0..24 {
        // The first few moves are the slowest to prove, and the estimates below cover them.
        for game in stages(Rules::ALL[seed as usize % 2], seed).iter().skip(8) {
            reader.check_all(game, &studied(&mut engine, game));
            positions += 1;
        }
    }
    // Games between these levels hardly ever end by repetition.
    for moves in ["FaBdFaEbDcDaEbDfCbBaCaEc", "FaBdFaEbDcDaEbDfCbBaCaEcA"] {
        let game = crate::support::game(Rules::Ayo, moves);
        reader.check_all(&game, &studied(&mut engine, &game));
    }
    assert!(positions > 150, "{positions}");
    assert!(reader.shapes.len() >= 25, "{:#?}", reader.shapes);
}

#[test]
fn every_sentence_about_oware_is_true_whether_proved_or_not() {
    let (mut reader, mut engine, mut proved) = (Reader::new(), Engine::default(), 0);
    for seed in 0..3 {
        for game in stages(Rules::Oware, seed).iter().rev().step_by(4).take(8) {
            let study = studied(&mut engine, game);
            reader.check_all(game, &study);
            proved += usize::from(study.value().is_some());
        }
    }
    assert!((6..24).contains(&proved), "{proved}");
}

#[test]
fn every_sentence_from_an_estimate_is_true_and_oware_is_never_certain() {
    let (mut reader, mut positions) = (Reader::new(), 0);
    for seed in 0..18 {
        for game in stages(Rules::ALL[seed as usize % 3], seed) {
            let study = estimated(&game);
            assert!(
                game.rules().is_solved() || study.lines.iter().all(|line| line.value.is_none())
            );
            reader.check_all(&game, &study);
            positions += 1;
        }
    }
    assert!(positions > 500, "{positions}");
    assert!(reader.shapes.len() >= 24, "{:#?}", reader.shapes);
}

#[test]
fn a_verdict_agrees_with_the_solved_vectors() {
    let (mut engine, mut compared) = (Engine::default(), 0);
    for [rules, position, _, moves] in
        rows(include_str!("../vectors/solved.tsv")).into_iter().step_by(7)
    {
        let game = Game::new(rules.parse().unwrap(), position.parse().unwrap());
        for line in studied(&mut engine, &game).lines {
            let said = line.value.map(|value| format!("{}={}", line.house(), value.name()));
            if let (Some(said), false) = (said, moves.contains("unknown")) {
                assert!(moves.contains(&said), "{position}: {said}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_games_earlier_positions_count_as_endings() {
    let game = crate::support::game(Rules::Ayo, "FaBdFaEbDcDaEbDfCbBaCaEc");
    let mut engine = Engine::default();
    assert_eq!(studied(&mut engine, &game).value(), Some(Value::Loss));
    let afresh = Game::new(Rules::Ayo, game.position());
    assert_eq!(studied(&mut engine, &afresh).value(), Some(Value::Win));
}

/// The verdict and the reason for a game's last move.
fn words(moves: &str) -> [String; 2] {
    let mut game = crate::support::game(Rules::Ayo, moves);
    let house = game.undo().unwrap();
    let study = studied(&mut Engine::default(), &game);
    let reason = Reason::of(&game, &study, house).unwrap();
    [messages::verdict(&reason, &study, &players()), messages::why(&reason, &players()).text]
        .map(|message| english(&message))
}

/// C gives away the most at once, but wins the most back.
#[test]
fn houses_that_all_lose_are_told_apart_by_their_seeds() {
    let [verdict, why] = words("cAdC");
    assert_eq!(verdict, "Your C is the best defence, but loses by 8");
    assert!(why.starts_with("Your C lets the computer capture up to 12 seeds"), "{why}");
    assert_eq!(words("cAdF")[0], "Your F costs 10 seeds: your C loses by less");
}
