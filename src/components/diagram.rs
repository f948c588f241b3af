//! Small flat pictures of a move, before and after, for explaining a rule.

use yew::prelude::*;

use crate::rules::{House, Position, Side, Step};
use crate::state::geometry::{self, Point};
use crate::state::how_to_play::Example;
use crate::state::table::{Place, Scatter};

pub fn example(Example { before, after, steps }: &Example) -> Html {
    let (mut hops, mut scooped, mut captured) = (Vec::new(), Vec::new(), Vec::new());
    let mut hand = None;
    for &step in steps {
        match step {
            Step::Scoop { house, .. } => {
                scooped.push(house);
                hand = Some(house);
            }
            Step::Drop { house } => hops.extend(hand.replace(house).map(|from| (from, house))),
            Step::Capture { house, .. } => captured.push(house),
            Step::Skip { .. } => {}
        }
    }
    let (result, marked) = match after.store(Side::South) - before.store(Side::South) {
        0 => ("After".to_owned(), hand.into_iter().collect()),
        seeds => (format!("After: {seeds} captured"), captured),
    };
    html! {
        <div class="example">
            {diagram("Before".into(), before, &scooped[..1], &hops)}
            {diagram(result, after, &marked, &[])}
        </div>
    }
}

/// The twelve houses, with some ringed and an arrow for each hop of the hand.
pub fn diagram(
    title: String,
    position: &Position,
    ringed: &[House],
    hops: &[(House, House)],
) -> Html {
    let centre = |house: House| geometry::bowl(house, Side::South);
    let scatter = Scatter::new(position);
    let seeds = scatter
        .spots()
        .iter()
        .enumerate()
        .filter(|(_, spot)| matches!(spot.place, Place::House(_)));
    let filled = House::ALL.into_iter().filter(|&house| position.seeds(house) > 0);
    let description: Vec<String> =
        filled.map(|house| format!("{} in {house}", position.seeds(house))).collect();
    html! {
        <figure class="diagram">
            <svg viewBox="130 85 940 390" role="img" aria-label={description.join(", ")}>
                <rect x="130" y="85" width="940" height="390" rx="70" />
                for house in House::ALL {
                    {circle(if ringed.contains(&house) { "bowl ringed" } else { "bowl" }, centre(house), "62")}
                }
                for (index, &spot) in seeds {
                    {circle("pip", geometry::seed(spot, index, Side::South, Point::CENTRE), "19")}
                }
                for &(from, to) in hops {
                    <path d={arrow(centre(from), centre(to))} />
                }
            </svg>
            <figcaption>{title}</figcaption>
        </figure>
    }
}

fn circle(class: &'static str, centre: Point, radius: &'static str) -> Html {
    html! { <circle {class} cx={(centre.x as i32).to_string()} cy={(centre.y as i32).to_string()} r={radius} /> }
}

fn arrow(from: Point, to: Point) -> String {
    let (x, y) = ((to.x - from.x) as i32, (to.y - from.y) as i32);
    let (along, across) = ((x.signum(), y.signum()), (-y.signum(), x.signum()));
    let point = |forward: i32, aside: i32| {
        let middle = (from.x as i32 + x / 2, from.y as i32 + y / 2);
        format!(
            "{} {}",
            middle.0 + along.0 * forward + across.0 * aside,
            middle.1 + along.1 * forward + across.1 * aside
        )
    };
    format!(
        "M{} {}M{} {} {}",
        point(-32, 0),
        point(30, 0),
        point(10, -20),
        point(32, 0),
        point(10, 20)
    )
}
