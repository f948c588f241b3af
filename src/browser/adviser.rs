//! The coach's line to the worker. Its queries wait there behind the computer's own question.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;

use super::computer;
use crate::engine::coach::{Answer, Query, answer_by_estimate};
use crate::engine::protocol::Request;
use crate::state::coach::CoachAction;

#[derive(Clone)]
struct Open {
    id: u32,
    query: Query,
    listen: Rc<dyn Fn(CoachAction)>,
}

thread_local! {
    static OPEN: RefCell<Vec<Open>> = RefCell::default();
}

/// Dropping this drops the query.
pub struct Consulting(u32);

pub fn consult(query: Query, listen: Rc<dyn Fn(CoachAction)>) -> Consulting {
    computer::summon();
    let open = Open { id: computer::next_id(), query, listen };
    OPEN.with_borrow_mut(|all| all.push(open.clone()));
    computer::send(Request::Consult { id: open.id, query: open.query });
    if computer::is_absent() {
        Timeout::new(0, stand_in).forget();
    }
    Consulting(open.id)
}

impl Drop for Consulting {
    fn drop(&mut self) {
        OPEN.with_borrow_mut(|all| all.retain(|open| open.id != self.0));
        computer::send(Request::Dismiss { id: self.0 });
    }
}

/// Sends what was asked before the worker was ready.
pub(super) fn send_all() {
    for Open { id, query, .. } in OPEN.with_borrow(Vec::clone) {
        computer::send(Request::Consult { id, query });
    }
}

pub(super) fn hear(id: u32, answer: Answer) {
    let open = OPEN.with_borrow(|all| all.iter().find(|open| open.id == id).cloned());
    if let Some(Open { query, listen, .. }) = open {
        listen(CoachAction::Heard { query, answer: Some(answer), unaided: false });
    }
}

pub(super) fn stand_in() {
    for Open { query, listen, .. } in OPEN.with_borrow(Vec::clone) {
        listen(CoachAction::Heard { answer: answer_by_estimate(&query), query, unaided: true });
    }
}
