//! Parses the coach's sentences, and checks each claim with the rules alone.

use std::collections::BTreeMap;

use ayo::common::table::coach::messages;
use ayo::engine::Value;
use ayo::engine::coach::{Reason, Study};
use ayo::rules::{Ending, Game, House, Landing, Side, Sown, Step};
use regex_lite::Regex;

use super::players;
use crate::support::english;

/// A sentence with its houses and numbers taken out, each in order.
struct Parsed {
    shape: String,
    houses: Vec<House>,
    numbers: Vec<u8>,
}

pub struct Reader {
    house: Regex,
    number: Regex,
    share: Regex,
    pub shapes: BTreeMap<String, usize>,
}

impl Reader {
    pub fn new() -> Reader {
        let house = Regex::new(r"([Yy]our|[Tt]he computer’s|its)( empty)? ([A-Fa-f])\b").unwrap();
        let share =
            r"(captures \d+ seeds, )?giv(?:es|ing) (you|the computer) (\d+)( seeds| on the way)?";
        let [number, share] = [r"(\d+)( seeds?)?", share].map(|it| Regex::new(it).unwrap());
        Reader { house, number, share, shapes: BTreeMap::new() }
    }

    fn parse(&self, text: &str) -> Parsed {
        let owned = |found: regex_lite::Captures| {
            let house: House = found[3].parse().unwrap();
            assert_eq!(found[1].ends_with("our"), house.owner() == Side::South, "{text}");
            house
        };
        let shape = self.house.replace_all(text, "H");
        let shape = self.number.replace_all(&shape, "N").replace("relays to", "ends in");
        let shape =
            shape.replace("could have", "have").replace("you have N to the computer’s N", "SCORE");
        Parsed {
            shape: shape
                .replace("the computer", "OTHER")
                .replace("you ", "OTHER ")
                .replace("you:", "OTHER:"),
            houses: self.house.captures_iter(text).map(owned).collect(),
            numbers: self.number.captures_iter(text).map(|it| it[1].parse().unwrap()).collect(),
        }
    }

    /// All that a hint, a warning or a review could say of a position.
    pub fn check_all(&mut self, game: &Game, study: &Study) {
        assert_eq!(study.lines.len(), game.playable().len());
        for house in game.playable() {
            let reason = Reason::of(game, study, house).unwrap();
            let alone = Reason::alone(game, study, house).filter(|alone| *alone != reason);
            alone.iter().chain([&reason]).for_each(|reason| self.check_why(game, study, reason));
            let beside = |rival| Reason::beside(game, study, house, rival);
            for other in game.playable().into_iter().filter_map(beside).filter(|it| *it != reason) {
                self.check_why(game, study, &other);
            }
            self.check_verdict(game, study, &reason);
            if reason.plain_slip {
                check_warning(game, &reason);
            }
        }
        self.check_nudge(game, study);
    }

    fn check_verdict(&mut self, game: &Game, study: &Study, reason: &Reason) {
        let text = english(&messages::verdict(reason, study, &players()));
        let Parsed { shape, houses, numbers } = self.parse(&text);
        let (line, best) = (study.line(reason.house).unwrap(), &study.lines[0]);
        let (own, most) = (line.value, best.value);
        let [win, draw, loss] = [Value::Win, Value::Draw, Value::Loss].map(Some);
        let ended = result_of(game, reason.house);
        // The two houses may not come to the same end by the reply.
        let differs = || match ends_by_the_reply(game, best.house()) {
            Some(Value::Loss) => false,
            result => result.is_none() || result != ends_by_the_reply(game, reason.house),
        };
        let outdone = || study.lines.iter().any(|it| it.margin >= line.margin.map(|own| own + 3));
        let is_true = match shape.as_str() {
            "H wins the game" => ended == win,
            "H draws the game" => ended == draw,
            "H loses the game" => ended == loss,
            _ if ended == win => false,
            "With H OTHER can still win" | "H keeps the win in hand" => own == win,
            "H holds a draw" => own == draw,
            "Best play beats H" => own == loss,
            "H only holds a draw: H can win" => (own, most) == (draw, win),
            "H lets the win go: H keeps it" => (own, most) == (loss, win),
            "H lets the draw go: H holds it" => (own, most) == (loss, draw),
            "H can still win, but H is stronger" => own == win && outdone() && differs(),
            "H loses ground: H is a better try" => most == loss && outdone() && differs(),
            "H is the best try, but can be beaten" => own == loss && line == best,
            "H is a fair try, but can be beaten" => (own, most) == (loss, loss),
            "H looks weaker than H" => line != best && differs(),
            "H looks best" => line == best && own.is_none(),
            "H looks sound" => own.is_none(),
            other => panic!("unread: {other}"),
        };
        let names = houses == [reason.house, best.house()][..houses.len()];
        assert!(is_true && names && numbers.is_empty(), "{}: {text}", place(game));
        *self.shapes.entry(shape).or_default() += 1;
    }

    fn check_nudge(&mut self, game: &Game, study: &Study) {
        let (best, houses) = (study.lines[0].house(), game.playable());
        let reason = Reason::of(game, study, best).unwrap();
        let text = english(&messages::nudge(&reason, study));
        let Parsed { shape, numbers, .. } = self.parse(&text);
        let captured = |index: usize| reason.line[index].sown.captured;
        let can_win = houses.iter().any(|&house| result_of(game, house) == Some(Value::Win));
        let is_true = match shape.as_str() {
            "There is only one house to play." => houses.len() == 1,
            "You can win the game with this move." => result_of(game, best) == Some(Value::Win),
            _ if can_win => false,
            "The end of the game may be only a move or two away." => {
                reason.line.len() <= 2 && reason.end.finish().is_some()
            }
            "You can capture here. Follow each house’s seeds." => captured(0) > 0,
            "Mind the reply: one of your houses would give away N." => {
                houses.iter().any(|&house| most_lost(game, house) >= numbers[0])
            }
            "You can prepare a capture for your next turn." => captured(2) > 0,
            "Give a little here, and OTHER can take back more." => captured(2) > captured(1),
            "There is little to choose between the houses." => {
                let loses = |house| ends_by_the_reply(game, house) == Some(Value::Loss);
                study.lines[0].horizon.result == Some(Value::Loss)
                    || !houses.iter().copied().any(loses)
            }
            "Most houses are sound here, but not all." => houses.len() > 2,
            "Look well ahead: one house stands out." => houses.len() > 1,
            "Look well ahead: N houses stand out." => 2 * usize::from(numbers[0]) <= houses.len(),
            other => panic!("unread: {other}"),
        };
        assert!(is_true, "{}: {text}", place(game));
        *self.shapes.entry(shape).or_default() += 1;
    }

    fn check_why(&mut self, game: &Game, study: &Study, reason: &Reason) {
        let text = english(&messages::why(reason, &players()).text);
        let shown: Vec<House> = reason.line.iter().map(|played| played.house).collect();
        let told = Told { game, study, house: reason.house, shown: &shown, text: &text };
        let plain = self.without_share(&told);
        let parsed = self.parse(&plain);
        assert!(told.is_true(&parsed), "{}: {text}", place(game));
        assert!(text.len() < 180 && text.matches('.').count() == 1, "{text}");
        *self.shapes.entry(parsed.shape).or_default() += 1;
    }

    /// Checks what the last move shown gives its opponent, and leaves only what it captures.
    fn without_share(&mut self, told: &Told) -> String {
        let (text, sown) = (told.text, told.after(told.shown).1);
        let Some(share) = self.share.captures(text) else {
            let tells_capture = text.contains(&format!("captures {} seeds", sown.captured));
            assert!(!tells_capture || sown.conceded == 0, "{}: {text}", place(told.game));
            return text.to_owned();
        };
        let taker = told.shown[told.shown.len() - 1].owner().opponent();
        assert_eq!(&share[2] == "you", taker == Side::South, "{text}");
        assert_eq!(share[3], sown.conceded.to_string(), "{text}");
        let captures = share.get(1).map_or("captures 0 seeds", |it| it.as_str());
        let captures = captures.trim_end_matches(", ");
        *self.shapes.entry(format!("gives, and captures: {}", sown.captured > 0)).or_default() += 1;
        text.replace(&share[0], captures)
    }
}

/// A move that "looks costly" loses four seeds by the reply, or leaves as many untaken.
fn check_warning(game: &Game, reason: &Reason) {
    let gain = |house| game.try_move(house).unwrap().gain();
    let missed = gain(reason.better.unwrap()) - gain(reason.house);
    assert!(missed.max(0) as u8 + most_lost(game, reason.house) >= 4, "{}", place(game));
    assert_ne!(result_of(game, reason.house), Some(Value::Win), "{}", place(game));
}

pub fn place(game: &Game) -> String {
    format!("{} {}", game.rules(), game.notation())
}

fn after(game: &Game, house: House) -> Game {
    let mut game = game.clone();
    game.play(house).unwrap();
    game
}

/// For its player, if a house ends the game.
pub fn result_of(game: &Game, house: House) -> Option<Value> {
    Value::of_finished(&after(game, house)).map(Value::reversed)
}

/// The same, or a loss if any reply wins.
fn ends_by_the_reply(game: &Game, house: House) -> Option<Value> {
    let next = after(game, house);
    let loses = next.playable().iter().any(|&it| result_of(&next, it) == Some(Value::Win));
    result_of(game, house).or(loses.then_some(Value::Loss))
}

/// The most that the opponent can capture in a move and the reply to it.
fn most_lost(game: &Game, house: House) -> u8 {
    let next = after(game, house);
    let replies = next.playable().into_iter().map(|it| next.try_move(it).unwrap().captured);
    game.try_move(house).unwrap().conceded + replies.max().unwrap_or(0)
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
        most_lost(self.game, house)
    }

    /// The line shown is `moves`, and its last one lands and captures as the sentence says.
    fn lands(&self, moves: &[House], place: &[House], seeds: u8) -> bool {
        let (end, sown) = self.after(moves);
        if self.text.contains("makes a four") {
            let (before, mut fours) = (end.positions()[end.moves().len() - 1], Vec::new());
            let listen = |step| {
                if let Step::Capture { house, seeds: 4, by, .. } = step
                    && (by == before.to_move()) == (seeds > 0)
                {
                    fours.push(house);
                }
            };
            end.rules().sow_with(&before, moves[moves.len() - 1], listen).unwrap();
            return self.shown == moves && fours.contains(&place[0]) && sown.captured == seeds;
        }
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
        if shape.ends_with("H ends the game, and the last four go to OTHER: SCORE.") {
            let taker = if self.text.contains("go to you") { Side::South } else { Side::North };
            return self.after(h).1.landing == Landing::LastFour(taker) && self.scores(h, n);
        }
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
        match shape.replace(", facing H,", "").replace("makes a four in", "ends in").as_str() {
            "H is the only house that can be played." => self.game.playable() == *h,
            "H ends in H and captures N." => h[0] == own && self.lands(&[own], &h[1..], n[0]),
            "After H, H ends in H and captures N." => {
                h[0] == own && self.lands(&h[..2], &h[2..], n[0])
            }
            "If H answers H, H ends in H and captures N." => {
                h[1] == own && self.lands(&[own, h[0], h[2]], &h[3..], n[0])
            }
            "Played instead, H ends in H and captures N." => {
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
            "The cost can come a turn later: after H, H and H, H captures N." => {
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
            "H lets OTHER capture up to N, but no house does much better in the end." => {
                let line = self.study.line(own).unwrap();
                self.most_after(own) == n[0]
                    && self.study.lines.iter().all(|it| it.seeds() < line.seeds() + 3)
            }
            "The reason lies deeper: N moves later, H could capture N." => {
                shown[0] == own && shown[usize::from(n[0])..] == *h && self.captures(shown) == n[1]
            }
            "The game could end N moves later, when SCORE." => {
                shown.len() == usize::from(n[0]) + 1
                    && self.ending(shown).is_some()
                    && self.scores(shown, &n[1..])
            }
            "The reason lies deeper than a few moves: “Show me” plays on." => {
                shown[0] == own && self.ending(shown).is_none()
            }
            other => panic!("unread: {other}"),
        }
    }
}
