//! The web worker in which the engine runs. A crate of its own, so that it holds none of the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ayo_engine::protocol::WorkerResponse;
use ayo_engine::scheduler::Scheduler;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct EventLoop {
    scheduler: RefCell<Scheduler>,
    /// A message through this port comes back as a new task, with none of a timer's delay.
    wake: MessagePort,
    waking: Cell<bool>,
}

impl EventLoop {
    fn receive(&self, event: MessageEvent) {
        let text = event.data().as_string().expect("the page sends text");
        let request = serde_json::from_str(&text).expect("the page is of the same release");
        self.scheduler.borrow_mut().receive(request, send);
        self.work_soon();
    }

    fn work(&self) {
        self.waking.set(false);
        if self.scheduler.borrow_mut().work(now, send) {
            self.work_soon();
        }
    }

    fn work_soon(&self) {
        if !self.waking.replace(true) {
            self.wake.post_message(&JsValue::NULL).expect("null can be sent");
        }
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(response: WorkerResponse) {
    let text = serde_json::to_string(&response).expect("a response is plain data");
    scope().post_message(&text.into()).expect("text can be sent");
}

/// A listener that lasts as long as the worker.
fn listener(listen: impl Fn(MessageEvent) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(MessageEvent)>::new(listen).into_js_value().unchecked_into()
}

fn main() {
    let channel = MessageChannel::new().expect("workers have channels");
    let receiver = Rc::new(EventLoop {
        scheduler: RefCell::default(),
        wake: channel.port2(),
        waking: Cell::new(false),
    });
    let worker = receiver.clone();
    channel.port1().set_onmessage(Some(&listener(move |_| worker.work())));
    scope().set_onmessage(Some(&listener(move |event| receiver.receive(event))));
    send(WorkerResponse::Alive);
}
