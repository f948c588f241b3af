//! A picture painted on the cloth, to share or to keep.

mod painter;

pub use painter::{GOLD, IVORY, Painter, SOFT, pixels};

use wasm_bindgen::JsValue;
use web_sys::{File, HtmlCanvasElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::common::browser::{canvas, download, share};
use crate::common::controls::Button;
use crate::common::icon::Icon;
use crate::common::words::say;
use crate::msg;

pub trait Painting: Clone + PartialEq + 'static {
    /// In pixels.
    fn size(&self) -> (f64, f64);
    fn file_name(&self) -> &'static str;
    /// For someone who cannot see it.
    fn description(&self) -> String;
    fn paint(&self, painter: &Painter) -> Result<(), JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct PictureProps<P: Painting> {
    pub painting: P,
}

/// The canvas itself is shown, because the strict policy blocks `blob:` and `data:` images.
#[component]
pub fn Picture<P: Painting>(PictureProps { painting }: &PictureProps<P>) -> Html {
    let node = use_node_ref();
    // Made ahead of the tap, because a share sheet opens only straight after one.
    let made = use_state(|| None::<Result<File, ()>>);
    let (drawn, finish) = (node.clone(), made.setter());
    use_effect_with(painting.clone(), move |painting| {
        let (painting, canvas) = (painting.clone(), drawn.cast::<HtmlCanvasElement>());
        let canvas = canvas.expect("the canvas is drawn before its effect");
        spawn_local(async move {
            let file = async {
                painting.paint(&Painter::new(&canvas).await?)?;
                canvas::jpeg(&canvas, painting.file_name()).await
            };
            finish.set(Some(file.await.map_err(drop)));
        });
    });
    let ((width, height), label) = (painting.size(), painting.description());
    html! {
        <div class="board-picture">
            <canvas ref={node} width={width.to_string()} height={height.to_string()} role="img" aria-label={label} />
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
