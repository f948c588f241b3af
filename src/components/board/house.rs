use web_sys::Element;
use yew::prelude::*;

use super::placed;
use crate::components::ui::send;
use crate::components::words::{plain, say};
use crate::rules::House;
use crate::state::geometry::Point;
use crate::state::table::TableAction;
use crate::state::table::coach::Badge;
use crate::state::text::Message;

#[derive(PartialEq, Properties)]
pub struct HouseProps {
    pub house: House,
    pub centre: Point,
    pub edge: &'static str,
    pub seeds: u8,
    /// The seeds that the lap being previewed would drop here.
    pub coming: usize,
    pub badge: Option<Badge>,
    pub class: Classes,
    pub label: Message,
    pub act: Option<Callback<TableAction>>,
}

#[component]
pub fn HouseButton(props: &HouseProps) -> Html {
    let (house, act) = (props.house, props.act.clone().unwrap_or_default());
    let held = use_mut_ref(|| false);

    let onpointerdown = {
        let held = held.clone();
        move |event: PointerEvent| {
            held.replace(event.pointer_type() == "touch");
            // A touch is captured by where it began, which would hide the finger's sliding off.
            let _ = event
                .target_unchecked_into::<Element>()
                .release_pointer_capture(event.pointer_id());
        }
    };
    // A long press makes no click, so lifting the finger plays. A short one makes both, and the
    // table takes the second for a double tap.
    let onpointerup = {
        let (held, act) = (held.clone(), act.clone());
        move |_: PointerEvent| {
            if held.take() {
                act.emit(TableAction::Tap(house));
            }
        }
    };
    let oncontextmenu = {
        let held = held.clone();
        move |event: MouseEvent| {
            if *held.borrow() {
                event.prevent_default();
            }
        }
    };
    let onpointerleave = act.reform(move |_: PointerEvent| {
        held.take();
        TableAction::Point(None)
    });

    html! {
        <>
            <button
                ~style={placed(props.centre)}
                type="button"
                class={classes!("house", props.edge, props.class.clone())}
                // For browsers that do not know `inert`.
                tabindex={props.act.is_none().then_some("-1")}
                aria-label={plain(&props.label)}
                data-house={house.to_string()}
                data-seeds={props.seeds.to_string()}
                onclick={send(&act, TableAction::Tap(house))}
                onpointerenter={send(&act, TableAction::Point(Some(house)))}
                onfocus={send(&act, TableAction::Point(Some(house)))}
                onblur={send(&act, TableAction::Point(None))}
                {onpointerdown}
                {onpointerup}
                {onpointerleave}
                {oncontextmenu}
            >
                <span class="ring" />
                <span class="tally" translate="no"><i>{house.to_string()}</i>{" "}<b>{props.seeds}</b></span>
            </button>
            // Outside the button, whose spoken name must contain all the text that shows in it.
            if props.badge.is_some() || props.coming > 0 {
                <div ~style={placed(props.centre)} class={classes!("marks", props.edge)} aria-hidden="true">
                    if let Some(Badge { text, kind, .. }) = &props.badge {
                        <span class="badge" data-value={*kind}>{say(text)}</span>
                    } else {
                        <span class="coming" translate="no">{format!("+{}", props.coming)}</span>
                    }
                </div>
            }
        </>
    }
}
