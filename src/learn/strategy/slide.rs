//! What a lesson says and draws now. Every figure is counted from the position or its line.

use super::exercise::{Answer, Exercise};
use crate::common::course::{idea_advice, named};
use crate::common::table::Scene;
use crate::common::text::{Catalog, Message};
use crate::engine::strategy::{Idea, Threat, best_capture, exact_moves_in_hand};
use crate::learn::lesson::Slide;
use crate::msg;
use crate::rules::Side;

impl Exercise {
    /// The words for when no line is being played out.
    pub fn slide(&self) -> Slide {
        let (idea, taught) = (self.example.idea, self.example.house());
        let advice = idea_advice(self.rules(), idea);
        let wins = |house| msg!("strategy-wins", house = named(house));
        let (heading, text) = match self.answer {
            None if self.is_demonstration => (msg!("strategy-look"), Vec::from_iter(self.point())),
            Some(_) if self.is_demonstration => (msg!("strategy-habit"), vec![advice]),
            None => (msg!("strategy-ask"), vec![advice]),
            Some(Answer::Shown) => (msg!("drill-shown"), vec![wins(taught), self.outcome()]),
            Some(Answer::Right(house)) if house == taught => {
                (msg!("lesson-yes"), vec![wins(house), self.outcome()])
            }
            Some(Answer::Right(house)) => {
                let also = msg!("strategy-also", house = named(taught));
                (msg!("lesson-yes"), vec![wins(house), also])
            }
            Some(Answer::Wrong(house)) => {
                let fails = msg!("strategy-fails", house = named(house));
                (msg!("lesson-not-quite"), vec![fails, self.outcome()])
            }
        };
        Slide { heading: vec![heading], text }
    }

    /// The table's scene, with the houses that the words name lit and only the answers ringed.
    pub fn scene(&self, catalog: &Catalog) -> Scene {
        let mut scene = self.table.scene();
        if !self.is_playing_out() && self.table.refusal().is_none() {
            let named = |sentence: &Message| Vec::from_iter(catalog.word(sentence).houses());
            scene.lit = self.slide().text.iter().flat_map(named).collect();
        }
        if !self.awaits_choice() {
            scene.playable = Vec::from_iter(self.answer.is_none().then(|| self.example.house()));
            scene.turn = scene.turn.filter(|_| self.answer.is_none() || self.is_playing_out());
        }
        scene
    }

    /// What to see in the position before the idea's house is sown.
    fn point(&self) -> Option<Message> {
        let (rules, position, house) = (self.rules(), &self.example.position, self.example.house());
        let sown = rules.sow(position, house).ok()?;
        let threat = Threat::in_position(rules, position);
        let against = |point: Message, threat: &Threat| {
            point.with("from", named(threat.from)).with("seeds", threat.seeds)
        };
        let point = match self.example.idea {
            Idea::Count => msg!("point-count", laps = sown.laps, seeds = sown.captured)
                .with("last", named(sown.last)),
            Idea::Threat => against(msg!("point-threat"), &threat?),
            Idea::Empty => against(msg!("point-empty"), &threat?),
            Idea::Feed => {
                let fed = threat.as_ref()?.fed_by(position, house, &sown)?;
                against(msg!("point-feed", fed = named(fed)), &threat?)
            }
            Idea::Exchange => {
                let (bait, taken) = best_capture(rules, position)?;
                let (from, reply) = best_capture(rules, &taken.after)?;
                msg!("point-exchange", bait = named(bait), taken = taken.captured)
                    .with("from", named(from))
                    .with("seeds", reply.captured)
            }
            Idea::Ready => msg!("point-ready"),
            Idea::Reserve => {
                let [own, theirs] =
                    Side::BOTH.map(|side| exact_moves_in_hand(rules, &sown.after, side));
                msg!("point-reserve", own = own?, theirs = theirs?)
            }
            Idea::Opening => {
                let (_, reply) = best_capture(rules, &sown.after)?;
                let (_, answer) = best_capture(rules, &reply.after)?;
                msg!("point-opening", seeds = sown.captured, lost = reply.captured)
                    .with("then", answer.captured)
            }
        };
        Some(point.with("house", named(house)))
    }

    /// What the line that was played out came to.
    fn outcome(&self) -> Message {
        let game = self.table.game();
        let (start, now) = (game.start(), game.position());
        let [own, theirs] = Side::BOTH.map(|side| now.store(side) - start.store(side));
        match game.finish() {
            Some(_) => msg!("strategy-ended", own = now.stores()[0], theirs = now.stores()[1]),
            None if own == 0 && theirs == 0 => msg!("strategy-quiet"),
            None => msg!("strategy-took", own = own, theirs = theirs),
        }
    }
}
