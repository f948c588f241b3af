use yew::prelude::*;

use crate::components::prose::paragraph;
use crate::components::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::greeting::who_answers;

pub fn greeting(AppProps { app, act }: &AppProps) -> Html {
    let Some((leader, standing)) = app.table().map(who_answers) else { return Html::default() };
    html! {
        <div class="greeting">
            <blockquote>{paragraph("saying", "{greeting}")}{paragraph("", "{greeting's meaning}")}</blockquote>
            <p class="aside">{standing}</p>
            if leader.is_some() {
                <blockquote>
                    {paragraph("saying", "{answer}")}
                    {paragraph("", "{answer's meaning}")}
                </blockquote>
            }
            <div class="actions">{button("primary", "Play on", send(act, Action::Close))}</div>
        </div>
    }
}
