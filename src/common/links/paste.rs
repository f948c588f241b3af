//! Links, games and positions that are pasted in.

use percent_encoding::percent_decode_str;

use super::error::LinkError;
use super::live_link::{LiveLink, SEAT_FRAGMENT};
use super::query::{Link, Reader};
use super::route::Route;
use crate::rules::Rules;

/// A mail filter wraps a link in its own, and a forwarded mail may be wrapped again.
const MOST_WRAPPINGS: usize = 4;

/// Reads a link, a record, a table's code, a position or a list of moves. The last two are played
/// under `rules`.
pub fn read_pasted(text: &str, rules: Rules) -> Result<Route, LinkError> {
    if is_record(text) {
        return Ok(Route::Record(text.to_owned()));
    }
    let mut text = text.trim().replace(SEAT_FRAGMENT, "&seat=");
    if !text.contains(['=', '%']) && !text.contains("://") {
        return read_notation(&text, rules).or_else(|mistake| read_code(&text).ok_or(mistake));
    }
    let mut mistake = LinkError::NoGame;
    for _ in 0..=MOST_WRAPPINGS {
        // A "?" also parts parameters, so those of a link within a link are read too.
        let equals = text.find('=').unwrap_or_default();
        let start = text[..equals].rfind('?').map_or(0, |mark| mark + 1);
        match route_of(&query_at_start(&text[start..])) {
            Ok(route) => return Ok(route),
            Err(found) if mistake == LinkError::NoGame => mistake = found,
            Err(_) => {}
        }
        text = unwrapped(&text);
    }
    Err(mistake)
}

/// An `.ogn` record has tags or, if only its moves were copied, their captures or comments.
pub fn is_record(text: &str) -> bool {
    first_tag(text).is_some() || (text.trim_start().starts_with("1.") && text.contains(['+', '{']))
}

/// Where a record's first tag, such as `[South "Ada"]`, begins.
pub fn first_tag(text: &str) -> Option<usize> {
    text.match_indices('[').map(|it| it.0).find(|&start| {
        let name = text[start + 1..].trim_start();
        let rest = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric());
        rest.len() < name.len() && rest.trim_start().starts_with(['"', '“', '”'])
    })
}

/// Only in two halves, as it is shown, or a slip in a list of moves would be taken for one.
fn read_code(text: &str) -> Option<Route> {
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let code = text.parse().ok().filter(|_| parts.map(str::len).eq([4, 4]))?;
    Some(Route::Live(LiveLink::Table(code)))
}

fn read_notation(text: &str, rules: Rules) -> Result<Route, LinkError> {
    let mut link = Link::default();
    link.set("rules", rules);
    // Of the two notations, only a position has these letters.
    if text.contains(['S', 'N', 's', 'n']) && text.contains(char::is_numeric) {
        link.set("position", text);
    } else if !text.is_empty() {
        link.set("moves", text);
    }
    route_of(&link.query())
}

fn route_of(query: &str) -> Result<Route, LinkError> {
    let mut reader = Reader::new(query);
    match (Route::read(&mut reader), reader.mistakes().into_iter().next()) {
        (_, Some(mistake)) => Err(mistake),
        (Route::Home, None) => Err(LinkError::NoGame),
        (route, None) => Ok(route),
    }
}

/// Takes off one layer of percent-encoding. Proofpoint writes "-" for "%".
fn unwrapped(text: &str) -> String {
    let dashed = text.contains("proofpoint.com/v2/") && text.contains("-3A__");
    let text = if dashed { text.replace('-', "%") } else { text.to_owned() };
    percent_decode_str(&text).decode_utf8_lossy().into_owned()
}

/// The query of a link that may sit in a sentence, or be wrapped over lines by a mail program.
fn query_at_start(text: &str) -> String {
    let query = text.split(['#', '>', '"']).next().unwrap_or_default();
    // Proofpoint also leaves a link as it is, with its own marks behind.
    let query = query.split("__;").next().unwrap_or_default();
    // Words after the last value are not part of it, unless that value can have spaces in it.
    let (before, last) = query.rsplit_once('=').unwrap_or((query, ""));
    let spaced =
        ["moves", "position"].iter().any(|name| before.to_ascii_lowercase().ends_with(name));
    let last = if spaced { last } else { last.split_whitespace().next().unwrap_or_default() };
    format!("{before}={}", last.trim_end_matches(['.', ',', ')', '!', '?']))
        .replace(['\r', '\n'], "")
}
