use yew::prelude::*;

use crate::common::controls::choices::{choices, switch, themes};
use crate::common::controls::item_button;
use crate::common::controls::languages::own_language;
use crate::common::named::Named;
use crate::common::page::{Command, Dialog, MenuItem, Setting, Ui};
use crate::common::settings::Speed;
use crate::msg;

pub fn settings(ui: Ui) -> Html {
    let (cx, projector) = (ui.cx, ui.cx.visit.options.projector);
    let speed = |speed: Speed| msg!("speed.choice", speed = speed.word());
    html! {
        <div class="settings">
            {own_language(cx, ui.on(Setting::Language))}
            {choices(msg!("speed"), cx.visit.speed(), speed, ui.on(Setting::Speed))}
            {themes(cx.visit.theme(), ui.on(Setting::Theme))}
            {switch(msg!("settings-warnings"), cx.visit.coach.warnings, ui.on(Setting::Warnings))}
            {switch(msg!("settings-sound"), !cx.visit.settings.muted, ui.on(|on: bool| Setting::Muted(!on)))}
            if !cx.visit.is_embedded() {
                {switch(msg!("settings-projector"), projector, ui.on(Command::SetProjector))}
                if projector {
                    <div key={cx.visit.languages.shown.as_str()} class="items">
                        {for [Dialog::Keys, Dialog::JoinCode].map(|dialog| item_button("plain", MenuItem::dialog(dialog), ui))}
                    </div>
                }
            }
        </div>
    }
}
