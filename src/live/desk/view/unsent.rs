//! The orders that wait for the Wi-Fi, so that the host does not give them again.

use ayo_live::night::HostOrder;
use ayo_night::{Id, NightEvent, Wall};
use yew::prelude::*;

use crate::common::text::Message;
use crate::common::words::say;
use crate::msg;

pub fn view(orders: &[HostOrder], wall: &Wall) -> Option<Html> {
    (!orders.is_empty()).then(|| html! {
        <section class="desk-news desk-unsent" role="status">
            <h2>{say!("desk-unsent")}</h2>
            <ul>{for orders.iter().map(|order| html! { <li>{say(&describe(order, wall))}</li> })}</ul>
        </section>
    })
}

fn describe(order: &HostOrder, wall: &Wall) -> Message {
    let name = |person: Id| wall.people().get(person).map_or("", |_| wall.name(person)).to_owned();
    let about =
        |person, order: Message| msg!("desk-unsent.about", name = name(person), order = order);
    match order {
        HostOrder::Add { name } => msg!("desk-unsent.add", name = name.as_str().to_owned()),
        HostOrder::Rename { person, .. } => about(*person, msg!("rename")),
        HostOrder::Release { person } => about(*person, msg!("desk-release")),
        HostOrder::Result(report) => {
            report.winner.map_or(msg!("result-draw"), |it| msg!("night-won", name = name(it)))
        }
        HostOrder::Undo { .. } => msg!("undo"),
        HostOrder::Admit { .. } => msg!("room-admit"),
        HostOrder::TurnAway { .. } => msg!("room-turn-away"),
        HostOrder::SetDoor { .. } | HostOrder::Unknown => msg!("room-door"),
        HostOrder::SeatOnPhones { pair } => {
            msg!("room-seat-on-phones", one = name(pair[0]), other = name(pair[1]))
        }
        HostOrder::Record { event, .. } => match NightEvent::read(event) {
            Some(NightEvent::Skip(person)) => about(person, msg!("desk-skip")),
            Some(NightEvent::Leave(person)) => about(person, msg!("desk-leave")),
            Some(NightEvent::Return(person)) => about(person, msg!("desk-return")),
            Some(NightEvent::Remove(person)) => about(person, msg!("person-remove")),
            Some(NightEvent::Unite(person, _)) => about(person, msg!("person-unite")),
            Some(NightEvent::Start) => msg!("night-start"),
            Some(NightEvent::LastGames) => msg!("last-games"),
            Some(NightEvent::Knockout(size)) => msg!("desk-knockout", size = size),
            Some(NightEvent::End) => msg!("night-end"),
            _ => msg!("desk-resume"),
        },
    }
}
