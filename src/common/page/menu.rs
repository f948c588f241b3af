//! The buttons that several pages offer.

use super::command::Command;
use super::context::Context;
use super::dialog::Dialog;
use crate::common::icon::Icon;
use crate::common::links::{CourseLink, GameLink, NightScreen, Route, StrategyLink};
use crate::common::players::{Players, Setup};
use crate::common::table::Table;
use crate::common::text::Message;
use crate::engine::Level;
use crate::msg;
use crate::rules::{Game, Position, Rules};

/// A button that leads somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub label: Message,
    pub command: Command,
    /// In a menu. With `None`, it follows from the command.
    pub icon: Option<Icon>,
}

impl MenuItem {
    pub fn new(label: Message, command: impl Into<Command>) -> MenuItem {
        MenuItem { label, command: command.into(), icon: None }
    }

    pub fn with_icon(self, icon: Icon) -> MenuItem {
        MenuItem { icon: Some(icon), ..self }
    }

    pub fn new_game(setup: Setup) -> MenuItem {
        MenuItem::new(msg!("new-game"), Command::new_game(Some(setup))).with_icon(Icon::Seeds)
    }

    pub fn page(label: Message, route: Route) -> MenuItem {
        MenuItem::new(label, Command::Open(route))
    }

    pub fn dialog(dialog: Dialog) -> MenuItem {
        MenuItem::new(dialog.title(), Command::OpenDialog(dialog))
    }

    pub fn home() -> MenuItem {
        MenuItem::page(msg!("home"), Route::Home)
    }

    pub fn progress() -> MenuItem {
        MenuItem::page(msg!("progress-title"), Route::Progress)
    }

    pub fn drill(rules: Option<Rules>) -> MenuItem {
        MenuItem::page(msg!("drill-title"), Route::Drill(rules))
    }

    pub fn how_to_win(rules: Option<Rules>) -> MenuItem {
        let link = StrategyLink { rules, place: None };
        MenuItem::page(msg!("strategy-title"), Route::Strategy(link))
    }

    pub fn night() -> MenuItem {
        MenuItem::page(msg!("games-night"), Route::Night(NightScreen::Boards))
    }

    pub fn learn(rules: Rules) -> MenuItem {
        MenuItem::page(msg!("learn"), Route::Tutorial(Some(CourseLink::to(rules))))
    }

    /// The same page, for a room.
    pub fn presented(self) -> MenuItem {
        match self.command {
            Command::Open(route) => MenuItem { command: Command::Present(route), ..self },
            _ => self,
        }
    }

    /// Where a server brings the room's phones in.
    pub fn phones(cx: &Context) -> Option<MenuItem> {
        let audience = cx.audience().filter(|it| it.invitation.is_some())?;
        let label = match audience.waiting {
            0 => msg!("room-phones"),
            names => msg!("room-phones.waiting", names = names),
        };
        Some(MenuItem::new(label, Command::OpenDialog(Dialog::Phones)))
    }

    pub fn vote(rules: Rules, cx: &Context) -> Option<MenuItem> {
        let route =
            Route::Vote { game: Game::new(rules, Position::default()), level: Level::Beginner };
        MenuItem::phones(cx).map(|_| MenuItem::page(msg!("vote-title"), route))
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

    /// The ways to study a game, unless it is one in which nobody may have help.
    pub fn studies(table: &Table) -> Vec<MenuItem> {
        let (game, players) = (table.game(), table.players());
        let review = (!game.moves().is_empty()).then(|| MenuItem::review(game, players));
        let studies = review.into_iter().chain([MenuItem::explore(game, players)]);
        studies.filter(|_| table.allows_help()).collect()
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
