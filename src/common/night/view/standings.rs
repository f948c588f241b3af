//! Tables of ranks, names and figures.

use ayo_night::{Id, Ranking, Tally, Wall};
use yew::prelude::*;

use crate::common::page::send;
use crate::common::words::{say, verbatim};

/// These rows of an evening's standings. With `choose`, each name is a button.
pub fn standings_table(
    wall: &Wall,
    rows: impl IntoIterator<Item = Ranking>,
    choose: Option<&Callback<Id>>,
) -> Html {
    let row = |Ranking { rank, person }: Ranking| {
        let (details, name) = (&wall.people()[person], verbatim(wall.name(person)));
        let Tally { crowns, wins, games, .. } = details.record;
        let name = html! {
            <>
                if let Some(choose) = choose {
                    <button type="button" class="link" onclick={send(choose, person)}>{name}</button>
                } else {
                    {name}
                }
                if !details.present {
                    {verbatim(" ")}<span class="aside">{say!("standings.left")}</span>
                }
            </>
        };
        (rank, name, [crowns, wins, games])
    };
    let headings = [say!("column-crowns"), say!("column-wins"), say!("column-games")];
    figures_table(headings, rows.into_iter().map(row))
}

pub fn figures_table<const FIGURES: usize>(
    headings: [Html; FIGURES],
    rows: impl Iterator<Item = (usize, Html, [u32; FIGURES])>,
) -> Html {
    let headings = [say!("column-rank"), say!("column-name")].into_iter().chain(headings);
    html! {
        <table class="standings">
            <thead><tr>{for headings.map(|heading| html! { <th>{heading}</th> })}</tr></thead>
            <tbody>
                for (rank, name, figures) in rows {
                    <tr>
                        <td translate="no">{rank}</td>
                        <th>{name}</th>
                        {for figures.map(|figure| html! { <td translate="no">{figure}</td> })}
                    </tr>
                }
            </tbody>
        </table>
    }
}
