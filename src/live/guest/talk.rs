//! What a phone shows of the talk, and of the room's game with the computer.

use ayo_live::night::{Poll, TalkScene};

use super::GuestPage;
use crate::common::course::{
    Exhibit, LessonStep, Syllabus, answer_label, idea_advice, idea_title, named, why_wrong,
};
use crate::common::named::Named;
use crate::common::table::coach::Badge;
use crate::common::table::{Scene, Table};
use crate::common::text::Message;
use crate::engine::strategy::Idea;
use crate::live::attendance::Attendance;
use crate::msg;

#[derive(Clone, Debug, PartialEq)]
pub struct TalkWords {
    /// Whether their answer to the last question was right.
    pub was_right: Option<bool>,
    pub heading: Message,
    pub text: Option<Message>,
    /// What has become of their vote.
    pub status: Option<Message>,
}

pub(super) fn open_poll(guest: &Attendance) -> Option<&Poll> {
    guest.talk().filter(|talk| !talk.is_closed)?.poll.as_ref()
}

fn place_in_course(talk: &TalkScene) -> Option<(Syllabus, usize)> {
    let ((lesson, step), syllabus) = (talk.lesson.as_ref()?, Syllabus::new(talk.rules, true));
    syllabus.index_of((Named::from_word(lesson)?, *step)).map(|index| (syllabus, index))
}

fn lesson_step(talk: &TalkScene) -> Option<&'static LessonStep> {
    place_in_course(talk).map(|(syllabus, index)| syllabus.steps[index].1)
}

fn idea(talk: &TalkScene) -> Option<Idea> {
    Named::from_word(&talk.lesson.as_ref()?.0)
}

fn why_the_room_was_wrong(talk: &TalkScene) -> Option<Message> {
    let chosen = talk.mistake?.house()?;
    if idea(talk).is_some() {
        return Some(msg!("strategy-fails", house = named(chosen)));
    }
    let (syllabus, index) = place_in_course(talk)?;
    why_wrong(syllabus.steps[index].1.task, &syllabus.game_at(index), chosen)
}

impl GuestPage {
    pub fn talk_view(&self, guest: &Attendance) -> Option<(Scene, Vec<Badge>, TalkWords)> {
        let (board, talk) = (self.board.as_ref()?, guest.talk()?);
        let chosen = talk.poll.as_ref().and_then(|poll| guest.vote_on(&poll.id)?.answer.house());
        let mut scene = board.scene();
        if board.playback().is_none() {
            scene.playable = open_poll(guest).map(Poll::houses).unwrap_or_default();
            scene.turn = scene.turn.filter(|_| talk.poll.is_some() || talk.lesson.is_none());
            scene.lit = Vec::from_iter(chosen);
        }
        let (text, spoken) = (msg!("guest-vote-badge"), msg!("guest-vote-badge.spoken"));
        let badge = chosen.map(|house| Badge { house, text, spoken, kind: "votes" });
        Some((scene, Vec::from_iter(badge), words(board, talk, guest)))
    }
}

fn words(board: &Table, talk: &TalkScene, guest: &Attendance) -> TalkWords {
    let vote = talk.poll.as_ref().map(|poll| guest.vote_on(&poll.id));
    let status = vote.map(|vote| match (vote, talk.is_closed) {
        (None, false) if talk.poll.iter().any(|it| it.houses().is_empty()) => {
            msg!("guest-vote.choose")
        }
        (None, false) => msg!("guest-vote"),
        (None, true) => msg!("guest-vote.missed"),
        (Some(vote), is_closed) => {
            let message =
                if is_closed { msg!("guest-vote.closed") } else { msg!("guest-vote.cast") };
            match vote.answer.house() {
                Some(house) => message.with("house", board.players().house(house)),
                None => message.with("house", answer_label(vote.answer)),
            }
        }
    });
    let was_right = talk.answer.as_ref().and_then(|answer| {
        let counted = guest.note().vote.as_ref().filter(|vote| vote.poll == answer.id)?;
        Some(answer.answers.contains(&counted.answer))
    });
    if let Some(why) = why_the_room_was_wrong(talk) {
        return TalkWords {
            was_right,
            heading: msg!("guest-room-missed"),
            text: Some(why),
            status,
        };
    }
    if let Some(idea) = idea(talk) {
        let heading = if talk.poll.is_some() { msg!("strategy-ask") } else { idea_title(idea) };
        return TalkWords { was_right, heading, text: Some(idea_advice(talk.rules, idea)), status };
    }
    let (heading, text) = match (lesson_step(talk), board.verdict()) {
        // Its words lead into a list that only the wall has.
        (Some(step), _) if step.exhibit == Exhibit::OtherRules => (step.heading.clone(), None),
        (Some(step), _) => (step.heading.clone(), Some(step.text.clone())),
        (None, Some(verdict)) => (verdict.headline, None),
        (None, None) if talk.poll.is_some() => (msg!("vote-turn"), None),
        (None, None) => (msg!("vote-title"), board.caption().map(|caption| caption.text)),
    };
    TalkWords { was_right, heading, text, status }
}
