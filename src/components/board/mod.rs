//! The one board. It draws a scene and reports taps; it holds no rule.

mod house;
mod seeds;

use yew::prelude::*;

use self::house::HouseButton;
use self::seeds::Seeds;
use crate::rules::{House, Side};
use crate::state::coach::Badge;
use crate::state::geometry::{self, Point};
use crate::state::table::{Place, Scene, TableAction};
use crate::state::words::{count, sentence};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Without this, the board is only a picture.
    #[prop_or_default]
    pub act: Option<Callback<TableAction>>,
    #[prop_or_default]
    pub badges: Vec<Badge>,
}

#[component]
pub fn Board(BoardProps { scene, act, badges }: &BoardProps) -> Html {
    let near = scene.players.near;
    // Tab goes along the near row first.
    let houses = near.houses().chain(near.opponent().houses());
    html! {
        <div class="stage">
            <div
                class="board"
                role="group"
                aria-label="The board"
                tabindex="-1"
                inert={act.is_none()}
                data-position={scene.position.to_string()}
                data-status={scene.status}
            >
                <div class="wood" />
                {for houses.map(|house| house_button(scene, house, badges, act.clone()))}
                for side in Side::BOTH {
                    <Store
                        {side}
                        {near}
                        seeds={scene.scatter.count(Place::Store(side))}
                        owner={scene.players.possessive(side)}
                        name={act.is_some().then(|| scene.players.label(side))}
                        to_move={scene.turn == Some(side)}
                    />
                }
                <Seeds scatter={scene.scatter} hand={scene.hand} {near} />
            </div>
        </div>
    }
}

fn house_button(
    scene: &Scene,
    house: House,
    badges: &[Badge],
    act: Option<Callback<TableAction>>,
) -> Html {
    let seeds = scene.scatter.count(Place::House(house));
    let playable = scene.playable.contains(&house);
    let drops = scene.preview.as_ref().map_or(&[][..], |preview| &preview.drops);
    let near = scene.players.near;
    let class = classes!(
        "house",
        if house.owner() == near { "near" } else { "far" },
        playable.then_some("playable"),
        scene.lit.contains(&house).then_some("lit"),
        (scene.last_move == Some(house)).then_some("last-move"),
        scene.preview.as_ref().filter(|preview| preview.from == house).map(|_| "pointed"),
        (drops.last() == Some(&house)).then_some("landing"),
    );
    let badge = badges.iter().find(|badge| badge.house == house).cloned();
    let ending = match &badge {
        Some(badge) => &format!(", playable, {}", badge.text),
        None if playable => ", playable",
        None => "",
    };
    let label =
        sentence(format!("{}, {}{ending}", scene.players.house(house), count(seeds, "seed")));
    let coming = drops.iter().filter(|&&drop| drop == house).count();
    html! { <HouseButton {house} centre={geometry::bowl(house, near)} {seeds} {coming} {badge} {class} {label} {act} /> }
}

/// For `~style`, which sets the element's property. The strict content security policy allows
/// that, and forbids the attribute.
fn placed(point: Point) -> String {
    format!("--x:{};--y:{}", point.x.round() as i32, point.y.round() as i32)
}

#[derive(PartialEq, Properties)]
struct StoreProps {
    side: Side,
    near: Side,
    seeds: u8,
    owner: String,
    name: Option<String>,
    to_move: bool,
}

/// A store with its count, and its owner's name on the edge of the board.
#[component]
fn Store(StoreProps { side, near, seeds, owner, name, to_move }: &StoreProps) -> Html {
    let edge = if side == near { "near" } else { "far" };
    html! {
        <>
            <div
                ~style={placed(geometry::store(*side, *near))}
                class={classes!("store", edge)}
                role="img"
                aria-label={sentence(format!("{owner} store, {}", count(*seeds, "seed")))}
                data-store={side.name()}
                data-seeds={seeds.to_string()}
            >
                <span class="tally"><b>{seeds}</b></span>
            </div>
            if let Some(name) = name {
                <p class={classes!("nameplate", edge, to_move.then_some("to-move"))} aria-hidden="true">{name}</p>
            }
        </>
    }
}
