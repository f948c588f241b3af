//! The screens and dialogs that lie open, one on another. The browser's Back removes the top one.

use serde::{Deserialize, Serialize};

use super::night::{Panel, View};
use super::settings::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    Home,
    /// The visitor's own game, which is saved.
    Game,
    /// A game from a link, which lives in the address.
    LinkedGame,
    Review,
    Explore,
    Puzzles,
    Embedding,
    Night(View),
    Tutorial,
    RulesSheet,
}

impl Screen {
    pub fn is_game(self) -> bool {
        matches!(self, Screen::Game | Screen::LinkedGame)
    }
}

/// The screen that a link's `mode` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Night,
    Tutorial,
    Sheet,
    Review,
    Explore,
    Puzzles,
}

impl Mode {
    /// `None` for the screens that a link reaches without a mode.
    pub fn of(screen: Screen) -> Option<Mode> {
        match screen {
            Screen::Home | Screen::Game | Screen::LinkedGame | Screen::Embedding => None,
            Screen::Night(_) => Some(Mode::Night),
            Screen::Tutorial => Some(Mode::Tutorial),
            Screen::RulesSheet => Some(Mode::Sheet),
            Screen::Review => Some(Mode::Review),
            Screen::Explore => Some(Mode::Explore),
            Screen::Puzzles => Some(Mode::Puzzles),
        }
    }
}

impl Named for Mode {
    const CHOICES: &'static [Mode] = &[
        Mode::Play,
        Mode::Tutorial,
        Mode::Night,
        Mode::Puzzles,
        Mode::Review,
        Mode::Explore,
        Mode::Sheet,
    ];

    fn word(self) -> &'static str {
        match self {
            Mode::Play => "play",
            Mode::Night => "night",
            Mode::Tutorial => "tutorial",
            Mode::Sheet => "sheet",
            Mode::Review => "review",
            Mode::Explore => "explore",
            Mode::Puzzles => "puzzles",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Guess,
    Setup,
    Menu,
    Moves,
    Position,
    Puzzles,
    HowToPlay,
    Lessons,
    Greeting,
    About,
    Keys,
    JoinCode,
    Share,
    SendMove,
    Paste,
    Night(Panel),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    screens: Vec<Screen>,
    dialogs: Vec<Dialog>,
}

/// What an entry of the browser's history remembers of a trail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub screens: Vec<Screen>,
    pub dialogs: usize,
}

impl Bookmark {
    /// How many steps it lies from the first screen.
    pub fn depth(&self) -> usize {
        (self.screens.len() + self.dialogs).saturating_sub(1)
    }

    /// The bookmark that lies beneath this one at `depth`.
    pub fn at(&self, depth: usize) -> Bookmark {
        let screens: Vec<Screen> = self.screens.iter().copied().take(depth + 1).collect();
        Bookmark { dialogs: depth + 1 - screens.len(), screens }
    }
}

impl Trail {
    pub fn new(first: Screen) -> Trail {
        Trail { screens: vec![first], dialogs: Vec::new() }
    }

    pub fn screen(&self) -> Screen {
        self.screens[self.screens.len() - 1]
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialogs.last().copied()
    }

    /// Shows a screen with no dialog on it, going back to it if it is already in the trail.
    pub fn go(&mut self, screen: Screen) {
        self.dialogs.clear();
        return_or_push(&mut self.screens, screen);
    }

    /// Shows a screen on top of this one, even if it is already in the trail.
    pub fn push(&mut self, screen: Screen) {
        self.dialogs.clear();
        self.screens.push(screen);
    }

    /// Goes back a screen, or from the first to `otherwise`.
    pub fn leave(&mut self, otherwise: Screen) {
        self.dialogs.clear();
        self.screens.pop();
        if self.screens.is_empty() {
            self.screens.push(otherwise);
        }
    }

    pub fn open(&mut self, dialog: Dialog) {
        return_or_push(&mut self.dialogs, dialog);
    }

    pub fn close(&mut self) {
        self.dialogs.pop();
    }

    pub fn close_all(&mut self) {
        self.dialogs.clear();
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { screens: self.screens.clone(), dialogs: self.dialogs.len() }
    }

    /// Moves to a bookmark. Dialogs can be closed this way, but not opened again.
    pub fn restore(&mut self, bookmark: Bookmark) {
        if bookmark.screens == self.screens {
            self.dialogs.truncate(bookmark.dialogs);
        } else if !bookmark.screens.is_empty() {
            *self = Trail { screens: bookmark.screens, dialogs: Vec::new() };
        }
    }
}

fn return_or_push<T: PartialEq>(stack: &mut Vec<T>, item: T) {
    match stack.iter().position(|held| *held == item) {
        Some(index) => stack.truncate(index + 1),
        None => stack.push(item),
    }
}
