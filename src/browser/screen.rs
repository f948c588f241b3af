//! Full screen, and keeping the screen awake. A browser may lack or refuse either.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;

// web-sys drops the first promise, so that a refusal goes uncaught, and marks the rest unstable.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn request_full_screen() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// A browser that lacks the call throws at once, and one that refuses it rejects the promise.
async fn granted(request: Result<Promise, JsValue>) -> Option<JsValue> {
    JsFuture::from(request.ok()?).await.ok()
}

pub fn fill() {
    spawn_local(async {
        granted(request_full_screen()).await;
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
            if let Some(sentinel) = granted(request_wake_lock("screen")).await {
                held.replace(Some(Lock(sentinel.unchecked_into())));
            }
        });
    };
    ask();
    EventListener::new(&document(), "visibilitychange", move |_| ask())
}
