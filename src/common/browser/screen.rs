//! Touch, full screen, and keeping the screen awake. A browser may lack or refuse the last two.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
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

    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> Option<bool>;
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

struct HeldLock(WakeLockSentinel);

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.0.release();
    }
}

#[derive(Default)]
struct WakeLock {
    lock: RefCell<Option<HeldLock>>,
    asking: Cell<bool>,
}

impl WakeLock {
    fn ask(self: Rc<WakeLock>) {
        let held = self.lock.borrow().as_ref().is_some_and(|lock| lock.0.released() != Some(true));
        if !held && !self.asking.replace(true) {
            let request = request_wake_lock("screen");
            spawn_local(async move {
                self.lock.replace(granted(request).await.map(|it| HeldLock(it.unchecked_into())));
                self.asking.set(false);
            });
        }
    }
}

/// Keeps the screen awake until the listeners are dropped. A hidden tab loses its lock, and Safari
/// gives one only after a gesture, so it is asked for again at each of these.
pub fn keep_awake() -> [EventListener; 3] {
    let wake_lock = Rc::<WakeLock>::default();
    Rc::clone(&wake_lock).ask();
    ["visibilitychange", "pointerup", "keydown"].map(|event| {
        let (wake_lock, first) =
            (Rc::clone(&wake_lock), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&window(), event, first, move |_| {
            Rc::clone(&wake_lock).ask()
        })
    })
}

/// A phone or a tablet, which has no keys to press.
pub fn is_touched() -> bool {
    let query = window().match_media("(hover: none) and (pointer: coarse)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
