//! Addresses. A query is parsed once, into the visit's options and a typed route.

mod branding;
mod colour;
mod course_link;
mod error;
mod game_link;
mod live_link;
mod options;
mod paste;
mod query;
mod revisions;
mod route;
mod strategy_link;

pub use branding::{Branding, ShopLink};
pub use colour::Colour;
pub use course_link::{CourseLink, Lesson};
pub use error::LinkError;
pub use game_link::{GameId, GameLink, Origin, Share};
pub use live_link::{LiveLink, SEAT_FRAGMENT};
pub use options::Options;
pub use paste::{first_tag, is_record, read_pasted};
pub use query::Link;
pub use revisions::{Revisions, Withdrawn};
pub use route::{Feature, NightScreen, Route};
pub use strategy_link::StrategyLink;

/// All that an address says. A parameter with a mistake in it is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedLink {
    pub options: Options,
    pub route: Route,
    pub mistakes: Vec<LinkError>,
    /// A game with an illegal move, as far as that move.
    pub legal_part: Option<Route>,
}

impl ParsedLink {
    pub fn of(query: &str) -> ParsedLink {
        let mut reader = query::Reader::new(query);
        let options = Options::read(&mut reader);
        let route = match Route::read(&mut reader) {
            route if options.branding.is_some() && route.is_for_hosts() => Route::Home,
            route => route,
        };
        let legal_part = reader.mistakes().into_iter().find_map(|mistake| match mistake {
            LinkError::Illegal { legal_part, .. } => Some(*legal_part),
            _ => None,
        });
        let legal_part = legal_part.map(|game| Route::Game(GameLink::read(game, &mut reader)));
        ParsedLink { options, route, mistakes: reader.mistakes(), legal_part }
    }
}
