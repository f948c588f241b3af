use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::placed;
use crate::common::geometry::Point;
use crate::common::page::send;
use crate::common::table::TableAction;
use crate::common::table::coach::Badge;
use crate::common::text::Message;
use crate::common::words::{plain, say};
use crate::rules::House;

/// Milliseconds for which a house is held before it shows its whole relay.
const HOLD: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct HouseProps {
    pub house: House,
    pub centre: Point,
    pub edge: &'static str,
    pub seeds: u8,
    /// The seeds that the lap being previewed would drop here.
    pub coming: usize,
    /// The laps of the relay being previewed that end here.
    pub laps: Vec<usize>,
    pub previews_relay: bool,
    pub badge: Option<Badge>,
    pub class: Classes,
    pub label: Message,
    pub act: Option<Callback<TableAction>>,
}

#[component]
pub fn HouseButton(props: &HouseProps) -> Html {
    let (house, act) = (props.house, props.act.clone().unwrap_or_default());
    let held = use_mut_ref(|| false);
    let hold = use_mut_ref(|| None::<Timeout>);
    // A press that has shown the relay has done its work, and does not play the house too.
    let previewed = use_mut_ref(|| false);

    let onpointerdown = {
        let (held, hold, previewed) = (held.clone(), hold.clone(), previewed.clone());
        let (act, previews_relay) = (act.clone(), props.previews_relay);
        move |event: PointerEvent| {
            held.replace(event.pointer_type() == "touch");
            previewed.replace(false);
            let (act, previewed) = (act.clone(), previewed.clone());
            let show = move || {
                previewed.replace(true);
                act.emit(TableAction::PreviewRelay(Some(house)));
            };
            hold.replace((previews_relay && event.button() == 0).then(|| Timeout::new(HOLD, show)));
            // A touch is captured by where it began, which would hide the finger's sliding off.
            let _ = event
                .target_unchecked_into::<Element>()
                .release_pointer_capture(event.pointer_id());
        }
    };
    // A long press makes no click, so lifting the finger plays. A short one makes both, and the
    // table takes the second for a double tap.
    let onpointerup = {
        let (held, hold, previewed) = (held.clone(), hold.clone(), previewed.clone());
        let act = act.clone();
        move |_: PointerEvent| {
            hold.take();
            if held.take() && !*previewed.borrow() {
                act.emit(TableAction::Tap(house));
            }
        }
    };
    // A key's click has no count of presses.
    let onclick = act.filter_reform(move |event: MouseEvent| {
        (!previewed.take() || event.detail() == 0).then_some(TableAction::Tap(house))
    });
    let onclick = move |event| _ = onclick.emit(event);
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
        hold.take();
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
                {onclick}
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
            if props.badge.is_some() || props.coming > 0 || !props.laps.is_empty() {
                <div ~style={placed(props.centre)} class={classes!("marks", props.edge)} aria-hidden="true">
                    if let Some(first) = props.laps.first() {
                        <span ~style={format!("--lap:{first}")} class="coming lap" translate="no">
                            {Vec::from_iter(props.laps.iter().map(usize::to_string)).join(", ")}
                        </span>
                    } else if let Some(Badge { text, kind, .. }) = &props.badge {
                        <span class="badge" data-value={*kind}>{say(text)}</span>
                    } else {
                        <span class="coming" translate="no">{format!("+{}", props.coming)}</span>
                    }
                </div>
            }
        </>
    }
}
