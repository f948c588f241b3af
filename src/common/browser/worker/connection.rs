//! One web worker, and the messages to and from it.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use crate::engine::protocol::{WorkerRequest, WorkerResponse};

/// Dropping this ends the worker, and nothing more is heard from it.
pub struct WorkerConnection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl WorkerConnection {
    /// `None` if the browser refuses to make a worker.
    pub fn open(hear: fn(WorkerResponse), fail: fn(&Event)) -> Option<WorkerConnection> {
        let address = gloo::utils::document_element().get_attribute("data-worker")?;
        let worker = Worker::new(&address).ok()?;
        let messages = EventListener::new(&worker, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            match text.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(response) => hear(response),
                None => fail(event),
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise it would go on to the window, as if the page itself had failed.
            event.prevent_default();
            fail(event);
        });
        Some(WorkerConnection { worker, _listeners: [messages, errors] })
    }

    pub fn send(&self, request: &WorkerRequest) {
        let text = serde_json::to_string(request).expect("a request is plain data");
        self.worker.post_message(&text.into()).expect("text can be sent");
    }
}

impl Drop for WorkerConnection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
