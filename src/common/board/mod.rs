//! The one board. It draws a scene and reports taps; it holds no rule.

mod house;
mod seeds;
mod stage;

use yew::prelude::*;

use self::house::HouseButton;
use self::seeds::Seeds;
use self::stage::use_stage;
use crate::common::geometry::{self, Point};
use crate::common::table::coach::Badge;
use crate::common::table::{Place, Preview, Scene, TableAction};
use crate::common::text::Message;
use crate::common::words::{plain, say};
use crate::msg;
use crate::rules::{House, Side};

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
    let sower = scene.turn.or(scene.last_move.map(House::owner)).unwrap_or(near);
    let stage = use_stage();
    html! {
        <div ref={stage} class="stage" data-named={act.is_some().then_some("")}>
            <div
                class={classes!("board", (!badges.is_empty()).then_some("badged"))}
                role="group"
                aria-label={plain!("board")}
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
                        owner={scene.players.player(side)}
                    />
                }
                <Seeds scatter={scene.scatter} hand={scene.hand} {sower} {near} />
            </div>
            if act.is_some() {
                for side in Side::BOTH {
                    <Nameplate
                        name={scene.players.label(side)}
                        edge={edge(side, near)}
                        to_move={scene.turn == Some(side)}
                    />
                }
            }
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
    let coming = drops.iter().filter(|&&drop| drop == house).count();
    let laps = scene.preview.as_ref().map(|it| it.laps_ending_in(house)).unwrap_or_default();
    let previews_relay = playable && scene.previews_relays;
    let class = classes!(
        (house.column() == 0).then_some("row-start"),
        (coming > 0).then_some("on-path"),
        playable.then_some("playable"),
        scene.lit.contains(&house).then_some("lit"),
        (scene.last_move == Some(house)).then_some("last-move"),
        scene.preview.as_ref().filter(|preview| preview.from == house).map(|_| "pointed"),
        (scene.preview.as_ref().and_then(Preview::landing) == Some(house)).then_some("landing"),
    );
    let badge = badges.iter().find(|badge| badge.house == house).cloned();
    let label = match &badge {
        Some(badge) => badge.spoken.clone(),
        None if playable => msg!("board-house.playable"),
        None => msg!("board-house"),
    };
    let label = label.with("house", scene.players.house(house)).with("seeds", seeds);
    let (centre, edge) = (geometry::bowl(house, near), edge(house.owner(), near));
    html! { <HouseButton {house} {centre} {edge} {seeds} {coming} {laps} {previews_relay} {badge} {class} {label} {act} /> }
}

/// The class for things on a player's edge of the board.
fn edge(side: Side, near: Side) -> &'static str {
    if side == near { "near" } else { "far" }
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
    owner: Message,
}

#[component]
fn Store(StoreProps { side, near, seeds, owner }: &StoreProps) -> Html {
    html! {
        <div
            ~style={placed(geometry::store(*side, *near))}
            class={classes!("store", edge(*side, *near))}
            role="img"
            aria-label={plain!("board-store", owner = owner.clone(), seeds = *seeds)}
            data-store={side.name()}
            data-seeds={seeds.to_string()}
        >
            <span class="tally" translate="no"><b>{seeds}</b></span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NameplateProps {
    name: Message,
    edge: &'static str,
    to_move: bool,
}

/// A player's name. The style sheet shrinks it until its longest word fits on a line.
#[component]
fn Nameplate(NameplateProps { name, edge, to_move }: &NameplateProps) -> Html {
    let (words, name) = (say(name), plain(name));
    let longest = name.split_inclusive([' ', '-']).map(|word| word.trim().chars().count()).max();
    let lengths = format!("--letters:{};--longest:{}", name.chars().count(), longest.unwrap_or(1));
    html! {
        <p ~style={lengths} class={classes!("nameplate", *edge, to_move.then_some("to-move"))} aria-hidden="true">
            <span>{words}</span>
        </p>
    }
}
