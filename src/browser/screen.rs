//! Full screen, and keeping the screen awake. A browser may lack or refuse either.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

// web-sys drops the first promise, so that a refusal goes uncaught, and marks the rest unstable.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    async fn request_full_screen() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_wake_lock(kind: &str) -> Result<JsValue, JsValue>;

    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

pub fn fill() {
    spawn_local(async {
        let _ = request_full_screen().await;
    });
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen awake until the listener is dropped. A hidden tab loses its lock, so it is
/// asked for again each time that the tab shows.
pub fn keep_awake() -> EventListener {
    let held: Rc<RefCell<Option<Lock>>> = Rc::default();
    let ask = move || {
        let held = Rc::clone(&held);
        spawn_local(async move {
            if let Ok(sentinel) = request_wake_lock("screen").await {
                held.replace(Some(Lock(sentinel.unchecked_into())));
            }
        });
    };
    ask();
    EventListener::new(&document(), "visibilitychange", move |_| ask())
}
