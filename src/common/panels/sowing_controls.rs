//! Buttons that pause a move and step through it.

use yew::prelude::*;

use crate::common::page::Ui;
use crate::common::table::{Playback, Stride, TableAction};
use crate::common::words::plain;

pub fn sowing_controls(playback: &Playback, ui: Ui) -> Html {
    let control = |label: String, icon: &'static str, action: TableAction| {
        html! {
            <button type="button" class="quiet" aria-label={label.clone()} title={label} onclick={ui.send(action)}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            </button>
        }
    };
    let (label, icon) = match playback.is_paused() {
        true => (plain!("sowing-go-on"), "M7 4v16l13-8z"),
        false => (plain!("pause"), "M8 5v14M16 5v14"),
    };
    html! {
        <div class="sowing-controls" role="group" aria-label={plain!("sowing-controls")}>
            {control(plain!("sowing-lap-back"), "M11 6l-6 6 6 6M19 6l-6 6 6 6", TableAction::Seek(Stride::LapBack))}
            {control(plain!("sowing-seed-back"), "M15 6l-6 6 6 6", TableAction::Seek(Stride::SeedBack))}
            {control(label, icon, TableAction::TogglePause)}
            {control(plain!("sowing-seed-on"), "M9 6l6 6-6 6", TableAction::Seek(Stride::SeedOn))}
            {control(plain!("sowing-lap-on"), "M5 6l6 6-6 6M13 6l6 6-6 6", TableAction::Seek(Stride::LapOn))}
        </div>
    }
}
