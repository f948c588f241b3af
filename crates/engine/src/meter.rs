//! Counts work, and pauses it.
//!
//! The searches are `async` only so that they can stop anywhere and carry on later. They wait for
//! nothing, so there is no executor: whoever wants more work done polls again.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A count of nodes. A node is about the work of trying every move of one position.
#[derive(Default)]
pub(crate) struct Meter {
    spent: Cell<u64>,
    pause_at: Cell<u64>,
}

impl Meter {
    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Counts work, and pauses if that ends the slice.
    pub(crate) fn spend(&self, nodes: u64) -> impl Future<Output = ()> + use<> {
        self.spent.set(self.spent() + nodes);
        let mut pause = self.spent() >= self.pause_at.get();
        poll_fn(move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Runs `task` for a slice of about `nodes`.
    pub(crate) fn run<T>(
        &self,
        nodes: u64,
        task: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    ) -> Poll<T> {
        self.pause_at.set(self.spent().saturating_add(nodes));
        task.poll(&mut Context::from_waker(Waker::noop()))
    }

    /// Runs `task` until it ends or has spent `nodes`. Where it stops does not depend on how the
    /// work is sliced, so seeded play repeats.
    pub(crate) async fn within<T>(&self, nodes: u64, task: impl Future<Output = T>) -> Option<T> {
        let limit = self.spent().saturating_add(nodes);
        let mut task = pin!(task);
        let result = poll_fn(|context| {
            let outer = self.pause_at.replace(self.pause_at.get().min(limit));
            let poll = task.as_mut().poll(context);
            self.pause_at.set(outer);
            match poll {
                Poll::Pending if self.spent() >= limit => Poll::Ready(None),
                poll => poll.map(Some),
            }
        })
        .await;
        // An outer limit may have been reached at the same node.
        self.spend(0).await;
        result
    }

    /// Runs `tasks` so that a hard one does not hold up the rest: in each round, each that is left
    /// gets that many more nodes. `finished` hears their results.
    pub(crate) async fn take_turns<T>(
        &self,
        tasks: impl Iterator<Item = impl Future<Output = T>>,
        rounds: impl IntoIterator<Item = u64>,
        mut finished: impl FnMut(T),
    ) {
        let (mut tasks, mut rounds) = (tasks.map(Box::pin).collect::<Vec<_>>(), rounds.into_iter());
        while !tasks.is_empty()
            && let Some(nodes) = rounds.next()
        {
            for mut task in std::mem::take(&mut tasks) {
                match self.within(nodes, &mut task).await {
                    Some(result) => finished(result),
                    None => tasks.push(task),
                }
            }
        }
    }
}
