use yew::prelude::*;

use crate::components::{AppProps, send};
use crate::state::app::Action;
use crate::state::tutorial::{LESSONS, TutorialAction};

pub fn lessons(AppProps { app, act }: &AppProps) -> Html {
    html! {
        <ol class="moves lessons">
            for (index, lesson) in LESSONS.iter().enumerate() {
                <li>
                    <button
                        type="button"
                        aria-current={(index == app.tutorial.lesson()).then_some("step")}
                        onclick={send(act, Action::Tutorial(TutorialAction::Open(index)))}
                    >
                        <b>{lesson.title}</b>
                        <span>{if app.tutorial.has_finished(index) { "Done" } else { "" }}</span>
                    </button>
                </li>
            }
        </ol>
    }
}
