//! The lessons. The real rules play them, and `tests/native/lessons.rs` checks their words.

use super::step::Audience::{Alone, Room};
use super::step::Step;
use super::step::Task::{Capture, Guard, Landing, Sow};
use super::step::View::{self, Set, Then};
use crate::rules::Rules;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links and saves.
    pub name: &'static str,
    pub title: &'static str,
    pub steps: &'static [Step],
}

pub static LESSONS: [Lesson; 12] = [
    Lesson { name: "welcome", title: "What Ayo is", steps: WELCOME },
    Lesson { name: "board", title: "The board and the aim", steps: BOARD },
    Lesson { name: "guess", title: "Guessing the hand", steps: GUESS },
    Lesson { name: "sowing", title: "Sowing", steps: SOWING },
    Lesson { name: "relay", title: "The relay", steps: RELAY },
    Lesson { name: "capture", title: "Capturing", steps: CAPTURE },
    Lesson { name: "nothing", title: "Capturing nothing", steps: NOTHING },
    Lesson { name: "end", title: "How a game ends", steps: END },
    Lesson { name: "greeting", title: "The greeting", steps: GREETING },
    Lesson { name: "tactics", title: "Spot and guard", steps: TACTICS },
    Lesson { name: "game", title: "Your first game", steps: GAME },
    Lesson { name: "others", title: "Other ways to play", steps: OTHERS },
];

const ON_YOUR_BOARD: &str = "Now on your board";
const COMPARE: &str = "Does yours look like this?";

const WELCOME: &[Step] = &[Step::new(
    Set("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
    "This is {full name}",
    "Ayo, for short: a game for two from the Yoruba people of Nigeria. It is played at night, \
     when the day’s work is done, with friends looking on.",
)];

const BOARD: &[Step] = &[
    Step::new(
        View::Row,
        "One row is yours",
        "Each bowl is a house, and starts with 4 seeds. You own the 6 with capital letters. \
         Your opponent owns the rest.",
    ),
    Step::new(
        View::Store,
        "Capture 25 to win",
        "Seeds that you capture go in your store, the long hollow. There are 48 seeds, so 25 is \
         more than half.",
    ),
];

const GUESS: &[Step] = &[
    Step::new(
        View::Fists,
        "Who starts?",
        "One player hides a seed, and the other guesses. Which hand holds it?",
    ),
    Step::new(
        View::OpenHands,
        "There it is",
        "Guess right and you move first. Guess wrong and the hider does.",
    ),
];

const SOWING: &[Step] = &[
    Step::new(
        Set("0-3-1-0-0-0-0-0-2-0-2-0-20-20-S"),
        "Scoop up a house",
        "We will practise with just a few seeds. On your turn, take all the seeds from one of \
         your houses. Try your {B}.",
    )
    .ask(Sow('B')),
    Step::new(
        Then('B'),
        "One seed in each house",
        "That is sowing: 3 seeds, dropped one by one into the houses that follow. Always go \
         anticlockwise.",
    ),
    Step::new(
        Set("1-0-0-0-4-0-1-0-0-0-2-0-20-20-S"),
        "Where will the last seed fall?",
        "Your {E} holds 4 seeds. Count round the corner, and choose the house.",
    )
    .ask(Landing('E')),
    Step::new(
        Then('E'),
        "It falls in their {c}",
        "Sowing carries on into your opponent’s row. It passes the stores by.",
    ),
    Step::new(
        Set("1-0-5-0-1-0-2-0-0-0-0-1-19-19-S"),
        ON_YOUR_BOARD,
        "Copy these houses, and put the spare seeds in the stores. Then sow your {C}.",
    )
    .ask(Sow('C'))
    .only(Room),
    Step::new(Then('C'), COMPARE, "You sowed 5 seeds, and the last fell in their {b}.").only(Room),
];

const RELAY: &[Step] = &[
    Step::new(
        Set("2-0-2-0-0-0-0-0-3-0-1-0-20-20-S"),
        "Landing among seeds",
        "If your last seed falls among other seeds, your turn is not over. Sow your {A} and watch.",
    )
    .ask(Sow('A')),
    Step::new(
        Then('A'),
        "Scoop them all, and sow on",
        "The last seed made 3 in your {C}, so you sowed those too. This is the relay. It stops \
         when a last seed falls in an empty house.",
    ),
    Step::new(
        Set("0-1-0-0-2-0-1-0-2-0-0-0-21-21-S"),
        "Where will this relay stop?",
        "It runs through both rows. Start with your {E}, and follow each last seed.",
    )
    .ask(Landing('E'))
    .only(Alone),
    Step::new(
        Then('E'),
        "It stops in their {f}",
        "You scooped their {a}, then their {c}. That is 3 laps in one turn.",
    )
    .only(Alone),
    Step::new(
        Set("1-0-0-3-0-0-2-0-0-0-0-2-20-20-S"),
        ON_YOUR_BOARD,
        "Copy these houses, then sow your {D}. The relay runs through both rows. Where does it stop?",
    )
    .ask(Landing('D'))
    .only(Room),
    Step::new(
        Then('D'),
        COMPARE,
        "The last seed made 3 in their {a}. You sowed those on, and stopped in their empty {d}.",
    )
    .only(Room),
];

const CAPTURE: &[Step] = &[
    Step::new(
        Set("0-2-0-0-0-3-2-0-4-0-3-2-16-16-S"),
        "Stop in an empty house of your own",
        "Then look straight across the board. Sow your {B} and watch.",
    )
    .ask(Sow('B')),
    Step::new(
        Then('B'),
        "Take the seeds opposite",
        "Your last seed fell in your empty {D}. You capture the 4 in their {c}, and your last \
         seed too: 5 in all. Then it is their turn.",
    ),
    Step::new(
        Set("1-0-2-0-0-1-0-3-0-4-0-3-17-17-S"),
        "Which house captures?",
        "Find the one whose last seed falls in an empty house of yours, with seeds opposite.",
    )
    .ask(Capture),
    Step::new(
        Then('C'),
        "Your {C} captures 4",
        "It stops in your empty {E}, and takes the 3 in their {b} with it.",
    ),
    Step::new(
        Set("3-1-0-0-2-0-1-0-5-0-2-0-17-17-S"),
        ON_YOUR_BOARD,
        "Copy these houses, then sow your {A}. How many seeds do you capture?",
    )
    .ask(Sow('A'))
    .only(Room),
    Step::new(Then('A'), COMPARE, "You capture 6: the 5 in their {c}, and your last seed.")
        .only(Room),
];

const NOTHING: &[Step] = &[
    Step::new(
        Set("0-2-0-0-3-2-1-0-0-3-0-3-17-17-S"),
        "Not every empty house captures",
        "Your {F} holds 2 seeds. Where will the last one fall?",
    )
    .ask(Landing('F')),
    Step::new(
        Then('F'),
        "Their row: no capture",
        "It fell in their empty {b}. You capture only from your own row, so the seed stays and \
         your turn ends.",
    ),
    Step::new(
        Set("2-0-0-0-3-0-2-0-3-0-4-0-17-17-S"),
        "Will this one capture?",
        "This time you will stop in your own row. Look across, then sow your {A}.",
    )
    .ask(Sow('A')),
    Step::new(
        Then('A'),
        "Nothing opposite: no capture",
        "It fell in your empty {C}, but their {d} is empty too. The seed stays and your turn ends.",
    ),
];

const END: &[Step] = &[
    Step::new(
        Set("0-2-0-0-3-0-0-0-0-0-0-0-21-22-S"),
        "Running out of seeds",
        "A game ends when a store reaches 25, or when a player has no move. Their row is empty. \
         Sow your {B}.",
    )
    .ask(Sow('B')),
    Step::new(
        Then('B'),
        "Each keeps their own row",
        "They cannot move, so the 5 seeds in your row are yours. You win, 26 to 22.",
    ),
    Step::new(
        Set("1-0-0-0-0-0-1-0-1-0-0-0-23-22-S"),
        "Going round in circles",
        "The last few seeds can chase each other for ever. When a position comes round again, \
         stop. The larger store wins, and equal stores draw.",
    ),
];

const GREETED: View = Set("3-0-5-1-0-2-4-0-1-6-0-3-14-9-S");

const GREETING: &[Step] = &[
    Step::new(
        GREETED,
        "“{greeting}”",
        "A passer-by says: “{greeting's meaning}” If the stores are level, nobody answers.",
    ),
    Step::new(
        GREETED,
        "Only the player ahead answers",
        "Here, you: “{answer}”. It means: “{answer's meaning}”",
    ),
];

const TACTICS: &[Step] = &[
    Step::new(
        Set("1-1-0-0-0-2-0-0-5-0-2-0-18-19-S"),
        "Spot the capture",
        "Their {c} holds 5 seeds, and faces your empty {D}. Which house gets you there?",
    )
    .ask(Capture),
    Step::new(
        Then('A'),
        "Your {A} captures 6",
        "It relays through your {B}, and stops in your {D}. Look for a full house that faces an \
         empty one of yours.",
    ),
    Step::new(
        Set("2-0-0-4-0-2-2-0-0-0-0-1-19-18-S"),
        "Now guard against one",
        "Their {a} is ready to stop in their empty {c}, and capture. Which move keeps you safe?",
    )
    .ask(Guard),
    Step::new(
        Then('D'),
        "Move the seeds in danger",
        "Your {D} is empty now, and they have no capture. Before each move, look at what faces \
         their empty houses.",
    ),
];

const GAME: &[Step] = &[
    Step::new(
        View::FirstGame,
        "Your first game",
        "A whole game against the computer, with a tip at each turn.",
    )
    .only(Alone),
    Step::new(
        Set("0-2-4-2-0-0-4-2-2-0-3-0-16-13-S"),
        "Let’s finish a game together",
        "You lead 16 to 13. Call out a letter: which house captures?",
    )
    .ask(Capture)
    .only(Room),
    Step::new(Then('D'), "Your {D} captures 5", "That makes 21. Now it is their turn.").only(Room),
    Step::new(
        Then('b'),
        "They strike back",
        "Their {b} captures 5. You need 4 more. Which house wins the game?",
    )
    .ask(Capture)
    .only(Room),
    Step::new(Then('B'), "You win!", "Your {B} captures 4. That makes 25, and the game is yours.")
        .only(Room),
    Step::new(
        View::JoinCode,
        "Your turn to play",
        "Find a partner and a board. Put 4 seeds in each house, and hide one to see who starts.",
    )
    .only(Room),
];

const OTHERS: &[Step] = &[Step::new(
    View::OtherRules,
    "Other ways to play",
    "You know Ayo. The same board has these games too.",
)];

pub const OTHER_RULES: [(Rules, &str); 2] = [
    (
        Rules::Ayoayo,
        "A handful of 12 or more skips the house that it came from. If their row is empty, you \
         must give it seeds.",
    ),
    (
        Rules::Oware,
        "Skip and feed too, but there is no relay. You capture when your last seed makes 2 or 3 \
         in their row.",
    ),
];
