//! The lines that have been tried, each from where it leaves an earlier one.

use yew::prelude::*;

use crate::common::page::Ui;
use crate::common::words::{say, verbatim};
use crate::learn::explore::{ExploreAction, ExplorePage};
use crate::rules::Game;

pub fn list(page: &ExplorePage, ui: Ui) -> Html {
    let (lines, table) = (page.lines(), &page.board.table);
    let entry = |(index, line): (usize, &Game)| {
        let shared = |other: &Game| {
            line.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count()
        };
        let branch = lines[..index].iter().map(shared).max().unwrap_or(0);
        let rest: Vec<_> = line.moves()[branch..].iter().map(ToString::to_string).collect();
        let house = table.players().house(line.moves()[branch]);
        html! {
            <li>
                <button type="button" aria-current={(line == table.game()).then_some("true")} onclick={ui.send(ExploreAction::Follow(index))}>
                    <b>{say!("explore-lines.branch", number = branch + 1, house = house)}</b>
                    <span>{verbatim(rest.join(" "))}</span>
                </button>
            </li>
        }
    };
    html! {
        <>
            <p class="aside">{say!("explore-lines.help")}</p>
            <ol class="moves lines">{for lines.iter().enumerate().map(entry)}</ol>
        </>
    }
}
