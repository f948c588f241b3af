//! A picture of a finished game, to share or to keep.

mod painting;

use web_sys::{File, HtmlCanvasElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use self::painting::{Painting, SIZE};
use crate::browser::{canvas, download, share};
use crate::components::controls::{Button, Icon};
use crate::components::ui::Ui;
use crate::components::words::{plain, say};
use crate::msg;
use crate::state::table::{Table, Verdict};

pub fn picture(table: &Table, ui: Ui) -> Option<Html> {
    let host_title = ui.cx.options.branding.as_ref().and_then(|branding| branding.title.clone());
    let painting = Painting {
        scene: table.scene(),
        headline: plain(&Verdict::in_brief(table.game(), table.players())?),
        signature: host_title.unwrap_or_else(|| plain!("picture-signature")),
    };
    Some(html! { <BoardPicture {painting} /> })
}

#[derive(PartialEq, Properties)]
struct BoardPictureProps {
    painting: Painting,
}

/// The canvas itself is shown, because the strict policy blocks `blob:` and `data:` images.
#[component]
fn BoardPicture(BoardPictureProps { painting }: &BoardPictureProps) -> Html {
    let node = use_node_ref();
    // Made ahead of the tap, because a share sheet opens only straight after one.
    let made = use_state(|| None::<Result<File, ()>>);
    let (drawn, finish) = (node.clone(), made.setter());
    use_effect_with(painting.clone(), move |painting| {
        let (painting, canvas) = (painting.clone(), drawn.cast::<HtmlCanvasElement>());
        let canvas = canvas.expect("the canvas is drawn before its effect");
        spawn_local(async move {
            let file = async {
                painting.paint(&canvas).await?;
                canvas::jpeg(&canvas, "ayo.jpg").await
            };
            finish.set(Some(file.await.map_err(drop)));
        });
    });
    let label = plain!("picture-description", result = painting.headline.clone());
    html! {
        <div class="board-picture">
            <canvas ref={node} width={SIZE.0.to_string()} height={SIZE.1.to_string()} role="img" aria-label={label} />
            <div class="actions">
                {match &*made {
                    None => html! { <p class="aside">{say!("picture-drawing")}</p> },
                    Some(Err(())) => html! { <p class="refusal" role="alert">{say!("picture-failed")}</p> },
                    Some(Ok(file)) => hand_over(file),
                }}
            </div>
        </div>
    }
}

fn hand_over(file: &File) -> Html {
    let (shared, saved, has_sheet) = (file.clone(), file.clone(), share::can_share_file(file));
    html! {
        <>
            if has_sheet {
                <Button class="primary" icon={Icon::Share} label={msg!("share")} onclick={move |_| share::share_file(&shared)} />
            }
            <Button
                class={if has_sheet { "plain" } else { "primary" }}
                icon={Icon::Download}
                label={msg!("picture-save")}
                onclick={move |_| _ = download::blob(&saved.name(), &saved)}
            />
        </>
    }
}
