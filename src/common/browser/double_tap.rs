//! Keeps the second tap of a double tap off whatever the first has just brought up.
//!
//! It counts only on the same control, with the same words. One that means something new without
//! looking it, such as a fist that has just hidden the seed, is marked `data-once`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::time::from_millis;

/// Safari does not count a finger's taps, so these say when one follows another closely enough.
const SOON: Duration = Duration::from_millis(350);
const NEAR: i32 = 32;

#[derive(Clone, PartialEq)]
struct Control {
    element: Element,
    words: Option<String>,
}

impl Control {
    fn under(event: &MouseEvent) -> Option<Control> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let element = target.closest("button, a, input, textarea, label, summary").ok()??;
        Some(Control { words: element.text_content(), element })
    }
}

#[derive(Default)]
struct Taps {
    /// What the pointer last came down on.
    pressed: Option<Control>,
    /// When and where it was lifted.
    lifted: Option<(Duration, i32, i32)>,
    /// It has now come down on something else.
    on_something_new: bool,
    /// And is a finger, close behind the last.
    is_stray: bool,
}

impl Taps {
    fn press(&mut self, event: &PointerEvent) {
        let control = Control::under(event);
        let once = control.as_ref().is_some_and(|it| it.element.has_attribute("data-once"));
        self.on_something_new = once || control != self.pressed;
        let follows = self.lifted.is_some_and(|(time, x, y)| {
            let distance = (event.client_x() - x).abs().max((event.client_y() - y).abs());
            from_millis(event.time_stamp()) < time + SOON && distance < NEAR
        });
        self.is_stray = self.on_something_new && follows && event.pointer_type() == "touch";
        self.pressed = control;
    }

    /// Returns whether to drop the event.
    fn hear(&mut self, event: &MouseEvent) -> bool {
        match event.type_().as_str() {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointerup" if self.is_stray => return true,
            "pointerup" => {
                self.lifted =
                    Some((from_millis(event.time_stamp()), event.client_x(), event.client_y()))
            }
            // A key's click has no count.
            _ => {
                return event.detail() > 0
                    && (self.is_stray || event.detail() > 1 && self.on_something_new);
            }
        }
        false
    }
}

pub fn guard() -> [EventListener; 3] {
    let taps = Rc::new(RefCell::new(Taps::default()));
    ["pointerdown", "pointerup", "click"].map(|kind| {
        let taps = Rc::clone(&taps);
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, first, move |event| {
            if taps.borrow_mut().hear(event.unchecked_ref()) {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    })
}
