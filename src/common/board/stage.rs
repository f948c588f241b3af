//! Tells the style sheet how much room the board has, and which way it lies. Container queries
//! would do this, but older phones lack them.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

/// The still board in `board.css` turns at the same shape of window.
const UPRIGHT_WINDOW: &str = "(max-aspect-ratio: 4/5)";

/// Below this height for its width, a stage would hold only a tiny upright board.
const SHORTEST_UPRIGHT_STAGE: f64 = 0.7;

/// Keeps an element's `--stage-width`, `--stage-height` and `upright` class true, before each paint.
#[hook]
pub fn use_stage() -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let stage: HtmlElement = node.cast().expect("the stage is drawn before its effect");
        let resized = stage.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || _ = measure(&resized));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&stage);
        _ = measure(&stage);
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
    node
}

fn measure(stage: &HtmlElement) -> Result<(), JsValue> {
    let (width, height) = (stage.client_width(), stage.client_height());
    // The window decides, so that the board keeps its direction as panels come and go.
    let upright = window().match_media(UPRIGHT_WINDOW)?.is_some_and(|query| query.matches())
        && f64::from(height) >= f64::from(width) * SHORTEST_UPRIGHT_STAGE;
    stage.class_list().toggle_with_force("upright", upright)?;
    stage.style().set_property("--stage-width", &format!("{width}px"))?;
    stage.style().set_property("--stage-height", &format!("{height}px"))
}
