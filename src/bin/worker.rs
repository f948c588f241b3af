//! The computer's worker.

use gloo::worker::Registrable;

fn main() {
    ayo::thinker::Thinker::registrar().register();
}
