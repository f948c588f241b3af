//! The parts of any screen that has a game on it.

use yew::prelude::*;

use super::board::Board;
use super::effects::{use_alarm, use_computer, use_keys};
use crate::browser::{self, sound, worker};
use crate::rules::House;
use crate::state::app::Action;
use crate::state::coach::Badge;
use crate::state::table::{Caption, Reply, Scene, Table, TableAction, Verdict};

/// The same callback on every render, so that a house is drawn again only when it changes.
#[hook]
pub fn use_table_actions(act: &Callback<Action>) -> Callback<TableAction> {
    use_callback(act.clone(), |action: TableAction, act| act.emit(Action::Table(action)))
}

#[derive(PartialEq, Properties)]
pub struct LiveBoardProps {
    pub table: Table,
    pub act: Callback<TableAction>,
    pub muted: bool,
    /// What to draw, if not the table's own scene.
    #[prop_or_default]
    pub scene: Option<Scene>,
    #[prop_or_default]
    pub badges: Vec<Badge>,
}

/// The board of a table, with the timer that sows, the sounds, the keys and the spoken summary.
#[component]
pub fn LiveBoard(LiveBoardProps { table, act, muted, scene, badges }: &LiveBoardProps) -> Html {
    let scene = scene.clone().unwrap_or_else(|| table.scene());
    let due = table.due();
    use_alarm(due, act.reform(TableAction::Tick));

    let reply = act.reform(TableAction::Reply);
    use_effect_with(table.question(), |question| {
        let asking = question.clone().map(|question| {
            worker::ask_move(
                question.game.clone(),
                question.level,
                browser::chance(),
                move |choice, stand_in| {
                    reply.emit(Reply { question, choice, stand_in });
                },
            )
        });
        move || drop(asking)
    });
    use_computer(table.players().computer.is_some());

    let heard = scene.hand.filter(|_| !muted).map(|hand| (hand, scene.scatter.count(hand.place)));
    use_effect_with(due, move |_| {
        if let Some((hand, seeds)) = heard {
            sound::play(hand.beat, hand.millis, seeds);
        }
    });

    let keyed = act.clone();
    use_keys(Callback::from(move |key: String| {
        let action = match key.parse::<House>() {
            Ok(house) => Some(TableAction::Key(house.column())),
            Err(_) => (key == "r").then_some(TableAction::ReadBoard),
        };
        action.map(|action| keyed.emit(action)).is_some()
    }));

    html! {
        <>
            <Board {scene} {act} badges={badges.clone()} />
            <div class="spoken" role="status">
                {for table.announcement().map(|(number, text)| html! { <p key={number}>{text}</p> })}
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CommentaryProps {
    pub headline: AttrValue,
    pub caption: Caption,
    /// A smaller line beneath.
    #[prop_or_default]
    pub remark: Option<String>,
    /// A button for this moment, such as Skip.
    pub children: Html,
}

#[component]
pub fn Commentary(
    CommentaryProps { headline, caption, remark, children }: &CommentaryProps,
) -> Html {
    html! {
        <div class="commentary">
            <h2>{headline}</h2>
            {caption_text(caption)}
            <div class="moment">{children}</div>
            if let Some(remark) = remark {
                <p class="remark">{remark}</p>
            }
        </div>
    }
}

pub fn caption_text(caption: &Caption) -> Html {
    if caption.refusal {
        html! { <p key="refusal" class="caption refusal" role="alert">{&caption.text}</p> }
    } else {
        html! { <p key="caption" class="caption">{&caption.text}</p> }
    }
}

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub verdict: Verdict,
    /// What to do next.
    pub children: Html,
}

#[component]
pub fn Outcome(OutcomeProps { verdict, children }: &OutcomeProps) -> Html {
    html! {
        <div class="outcome">
            <div class="verdict">
                <h2>{&verdict.headline}</h2>
                <p>{&verdict.reason}</p>
            </div>
            <ul class="scores">
                for score in &verdict.scores {
                    <li>
                        <strong>{score.total}</strong>
                        <b>{&score.label}</b>
                        <span>{&score.sum}</span>
                    </li>
                }
            </ul>
            <div class="actions">{children}</div>
        </div>
    }
}
