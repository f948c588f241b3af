//! Small flat pictures of a move, before and after, for explaining a rule.

use yew::prelude::*;

use crate::common::geometry::{self, Point};
use crate::common::how_to_play::{Example, Topic};
use crate::common::table::{Place, Scatter};
use crate::common::text::Message;
use crate::common::words::{plain, say};
use crate::msg;
use crate::rules::{House, Position, Rules, Side, Step};

/// A titled paragraph, with a picture if there is one.
pub fn section(title: &Message, text: &Message, picture: Option<Html>) -> Html {
    html! { <section><div><h3>{say(title)}</h3><p>{say(text)}</p></div>{picture}</section> }
}

pub fn topic_section(topic: Topic, rules: Rules) -> Html {
    let (title, text) = topic.messages(rules);
    section(&title, &text, topic.example(rules).as_ref().map(example))
}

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
            _ => {}
        }
    }
    let seeds = after.store(Side::South) - before.store(Side::South);
    let is_shared = after.store(Side::North) > before.store(Side::North);
    let outcome = if is_shared { msg!("topic-fours.after") } else { msg!("diagram-after") };
    let marked = if seeds == 0 { hand.into_iter().collect() } else { captured };
    html! {
        <div class="example">
            {diagram(msg!("diagram-before"), before, &scooped[..1], &hops)}
            {diagram(outcome.with("seeds", seeds), after, &marked, &[])}
        </div>
    }
}

/// The twelve houses, with some ringed and an arrow for each hop of the hand.
fn diagram(title: Message, position: &Position, ringed: &[House], hops: &[(House, House)]) -> Html {
    let centre = |house: House| geometry::bowl(house, Side::South);
    let scatter = Scatter::new(position);
    let seeds = scatter
        .spots()
        .iter()
        .enumerate()
        .filter(|(_, spot)| matches!(spot.place, Place::House(_)));
    let filled = House::ALL.into_iter().filter(|&house| position.seeds(house) > 0);
    let description: Vec<String> = filled
        .map(|house| plain!("diagram-house", seeds = position.seeds(house), letter = house))
        .collect();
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
            <figcaption>{say(&title)}</figcaption>
        </figure>
    }
}

fn circle(class: &'static str, centre: Point, radius: &'static str) -> Html {
    html! { <circle {class} cx={format!("{:.0}", centre.x)} cy={format!("{:.0}", centre.y)} r={radius} /> }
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
