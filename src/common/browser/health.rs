//! Asks whether the server is up.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{AbortController, RequestCache, RequestInit, RequestMode, Response, Url};
use yew::platform::spawn_local;

/// Dropping this cancels the question.
pub struct HealthCheck(AbortController);

impl HealthCheck {
    pub fn ask(server: &Url, answer: impl FnOnce(bool) + 'static) -> Option<HealthCheck> {
        let (controller, options) = (AbortController::new().ok()?, RequestInit::new());
        let signal = controller.signal();
        options.set_signal(Some(&signal));
        options.set_cache(RequestCache::NoStore);
        // A server of another origin then shows that it answers, with the status 0.
        options.set_mode(RequestMode::NoCors);
        let request =
            window().fetch_with_str_and_init(&format!("{}health", server.href()), &options);
        spawn_local(async move {
            let response = request.await.map(JsCast::unchecked_into::<Response>);
            if !signal.aborted() {
                // A proxy answers for a server that is down, with 502 or above.
                answer(response.is_ok_and(|it| it.status() < 502));
            }
        });
        Some(HealthCheck(controller))
    }
}

impl Drop for HealthCheck {
    fn drop(&mut self) {
        self.0.abort();
    }
}
