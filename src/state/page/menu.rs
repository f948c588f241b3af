//! The buttons that several pages offer.

use super::command::Command;
use super::dialog::Dialog;
use crate::engine::Level;
use crate::msg;
use crate::rules::{Game, Position, Rules};
use crate::state::links::{CourseLink, GameLink, NightScreen, Route};
use crate::state::players::Players;
use crate::state::room::Room;
use crate::state::text::Message;

/// A button that leads somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub label: Message,
    pub command: Command,
}

impl MenuItem {
    pub fn page(label: Message, route: Route) -> MenuItem {
        MenuItem { label, command: Command::Open(route) }
    }

    pub fn dialog(dialog: Dialog) -> MenuItem {
        MenuItem { label: dialog.title(), command: Command::OpenDialog(dialog) }
    }

    pub fn home() -> MenuItem {
        MenuItem::page(msg!("home"), Route::Home)
    }

    pub fn progress() -> MenuItem {
        MenuItem::page(msg!("progress-title"), Route::Progress)
    }

    pub fn drill() -> MenuItem {
        MenuItem::page(msg!("drill-title"), Route::Drill)
    }

    pub fn night() -> MenuItem {
        MenuItem::page(msg!("games-night"), Route::Night(NightScreen::Boards))
    }

    pub fn learn(rules: Rules) -> MenuItem {
        MenuItem::page(msg!("learn"), Route::Tutorial(Some(CourseLink::to(rules))))
    }

    /// Where a server brings the room's phones in.
    pub fn phones(room: &Room) -> Option<MenuItem> {
        room.host()?.addresses.as_ref()?;
        let label = match room.waiting_names().len() {
            0 => msg!("room-phones"),
            names => msg!("room-phones.waiting", names = names),
        };
        Some(MenuItem { label, command: Command::OpenDialog(Dialog::Phones) })
    }

    pub fn vote(rules: Rules, room: &Room) -> Option<MenuItem> {
        let route =
            Route::Vote { game: Game::new(rules, Position::default()), level: Level::Beginner };
        MenuItem::phones(room).map(|_| MenuItem::page(msg!("vote-title"), route))
    }

    pub fn sheet(rules: Rules) -> MenuItem {
        MenuItem::page(msg!("rules-sheet"), Route::Sheet(rules))
    }

    pub fn review(game: &Game, players: &Players) -> MenuItem {
        let route = Route::Review { game: game.clone(), players: players.clone(), at: 0 };
        MenuItem::page(msg!("review"), route)
    }

    pub fn explore(game: &Game, players: &Players) -> MenuItem {
        let route = Route::Explore { game: game.clone(), players: players.clone() };
        MenuItem::page(msg!("explore"), route)
    }

    pub fn share(game: &Game, players: &Players) -> MenuItem {
        MenuItem::dialog(Dialog::Share(GameLink::apart(game.clone(), players.clone())))
    }

    /// How every menu ends.
    pub fn ending(mut items: Vec<MenuItem>) -> Vec<MenuItem> {
        items.extend([MenuItem::dialog(Dialog::Settings), MenuItem::home()]);
        items
    }
}
