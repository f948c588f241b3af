//! A shop's logo, line of thanks and link. The strict policy blocks `data:` and `blob:` images, so
//! the logo is drawn on a canvas.

use ayo_night::{MAX_LOGO, MAX_SHOP_LINK, MAX_THANKS, Shop, ShopPart};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlInputElement};
use yew::prelude::*;

use crate::common::controls::{Button, Field};
use crate::common::links::ShopLink;
use crate::common::page::{Command, Ui};
use crate::common::words::{plain, say};
use crate::host::hosting::NightChange;
use crate::host::night::NightAction;
use crate::msg;

/// In pixels. A photograph is made smaller until it is within [`MAX_LOGO`].
const LOGO_SIZES: [f64; 3] = [640.0, 400.0, 220.0];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn decode_picture(file: &Blob) -> Result<Promise, JsValue>;
}

pub fn form(shop: &Shop, ui: Ui) -> Html {
    let set = |part| ui.on(move |value| NightAction::Change(NightChange::SetShop(part, value)));
    let is_bad = !shop.link.is_empty() && ShopLink::new(&shop.link, None).is_err();
    html! {
        <div class="shop-form">
            <p class="aside">{say!("shop.about")}</p>
            <LogoChooser png={shop.logo.to_string()} set={set(ShopPart::Logo)} />
            <Field label={msg!("shop-thanks")} longest={MAX_THANKS} value={shop.thanks.to_string()} oninput={set(ShopPart::Thanks)} />
            <Field kind="url" label={msg!("shop-address")} longest={MAX_SHOP_LINK} value={shop.link.to_string()} oninput={set(ShopPart::Link)} />
            <p class="refusal" role="status">{is_bad.then(|| say!("shop-address.bad"))}</p>
            <div class="actions pinned"><Button class="primary" label={msg!("done")} onclick={ui.send(Command::CloseDialog)} /></div>
        </div>
    }
}

pub fn logo(shop: &Shop) -> Option<Html> {
    (!shop.logo.is_empty()).then(|| html! { <Logo png={shop.logo.to_string()} /> })
}

#[derive(PartialEq, Properties)]
struct LogoChooserProps {
    png: String,
    set: Callback<String>,
}

#[component]
fn LogoChooser(LogoChooserProps { png, set }: &LogoChooserProps) -> Html {
    let has_failed = use_state(|| false);
    let (keep, fail) = (set.clone(), has_failed.setter());
    let onchange = move |event: Event| {
        let (input, keep, fail) =
            (event.target_unchecked_into::<HtmlInputElement>(), keep.clone(), fail.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        spawn_local(
            async move { fail.set(shrunk(&file).await.map(|png| keep.emit(png)).is_none()) },
        );
    };
    html! {
        <>
            <div class="items">
                if !png.is_empty() {
                    <Logo png={png.clone()} />
                    <Button label={msg!("shop-logo.remove")} onclick={set.reform(|_| String::new())} />
                }
                <label class="plain file">{say!("shop-logo.choose")}<input type="file" accept="image/png,image/jpeg,image/webp" {onchange} /></label>
            </div>
            if *has_failed {
                <p class="refusal" role="alert">{say!("shop-logo.bad")}</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LogoProps {
    png: String,
}

#[component]
fn Logo(LogoProps { png }: &LogoProps) -> Html {
    let node = use_node_ref();
    let target = node.clone();
    use_effect_with(png.clone(), move |png| {
        let (file, canvas) = (file_of(png), target.cast::<HtmlCanvasElement>());
        if let Some((file, canvas)) = file.zip(canvas) {
            spawn_local(async move { _ = draw(&file, &canvas, LOGO_SIZES[0]).await });
        }
    });
    html! { <canvas ref={node} class="logo" role="img" aria-label={plain!("shop-logo")} /> }
}

fn file_of(base64: &str) -> Option<Blob> {
    let bytes =
        Vec::from_iter(gloo::utils::window().atob(base64).ok()?.chars().map(|byte| byte as u8));
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..]))).ok()
}

async fn shrunk(file: &Blob) -> Option<String> {
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    for size in LOGO_SIZES {
        draw(file, &canvas, size).await?;
        let address = canvas.to_data_url().ok()?;
        if let Some((_, png)) = address.split_once(',').filter(|it| it.1.len() <= MAX_LOGO) {
            return Some(png.to_owned());
        }
    }
    None
}

async fn draw(file: &Blob, canvas: &HtmlCanvasElement, longest_side: f64) -> Option<()> {
    // A bitmap has a canvas's width and height, and is drawn as one is.
    let picture: HtmlCanvasElement = decode_picture(file).ok()?.await.ok()?.unchecked_into();
    let scale = (longest_side / f64::from(picture.width().max(picture.height()))).min(1.0);
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (f64::from(side) * scale).ceil());
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_canvas_element_and_dw_and_dh(&picture, 0.0, 0.0, width, height).ok()
}
