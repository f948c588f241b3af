//! Where the focus goes when what held it leaves the page or is hidden. It never falls to the body.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

/// In order of preference. A part of the page can name its own heir with `data-heir`.
const HEIRS: [&str; 6] = [
    "dialog[open] [data-heir]",
    "dialog[open] h2",
    "main [data-heir]",
    ".coach button",
    ".board:not([inert])",
    "main",
];

pub struct FocusKeeper {
    _listener: EventListener,
    _rescue: Closure<dyn Fn()>,
    observer: MutationObserver,
}

impl FocusKeeper {
    pub fn start() -> Option<FocusKeeper> {
        let holder = Rc::new(RefCell::new(None::<HtmlElement>));
        let noting = Rc::clone(&holder);
        let listener = EventListener::new(&document(), "focusin", move |event| {
            noting.replace(event.target().and_then(|target| target.dyn_into().ok()));
        });
        let rescue = Closure::<dyn Fn()>::new(move || {
            let gone = holder.borrow_mut().take_if(|holder| holder.offset_width() == 0).is_some();
            // An embed must not take the focus back from its host.
            if gone && document().has_focus() == Ok(true) {
                HEIRS.into_iter().find_map(focus);
            }
        });
        let (observer, changes) = (
            MutationObserver::new(rescue.as_ref().unchecked_ref()).ok()?,
            MutationObserverInit::new(),
        );
        changes.set_child_list(true);
        changes.set_subtree(true);
        observer.observe_with_options(&body(), &changes).ok()?;
        Some(FocusKeeper { _listener: listener, _rescue: rescue, observer })
    }
}

impl Drop for FocusKeeper {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// `None` if there is no such element, or it is hidden.
pub fn focus(selector: &str) -> Option<()> {
    let element: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    element.focus().ok()?;
    (document().active_element()? == *element).then_some(())
}
