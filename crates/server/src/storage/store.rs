//! The thread that owns the database. Writes that arrive during one commit share the next.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use ayo_live::LiveRefusal;
use tokio::sync::oneshot;

use super::database::{Database, DatabaseWrite};
use super::erasing::Eraser;
use super::opening::with_remedy;

/// Reads give way to the next commit after this long, so no crowd of arrivals holds up a move.
const READING_TURN: Duration = Duration::from_millis(2);

/// Dropping it unanswered says that the job failed.
type StoreReply<T> = oneshot::Sender<T>;
type StoreRead = Box<dyn FnOnce(&Database) + Send>;

enum StoreJob {
    Read(StoreRead),
    Write(DatabaseWrite, StoreReply<i64>),
    Erase { is_idle: bool, reply: StoreReply<()> },
    Close(StoreReply<()>),
}

#[derive(Clone)]
pub struct DatabaseHandle {
    // Each socket waits for its answer, so the queue is about as long as the sockets are many.
    jobs: mpsc::Sender<StoreJob>,
    status: Arc<StoreStatus>,
}

struct StoreStatus {
    is_saving: AtomicBool,
    has_room: AtomicBool,
}

struct StoreWorker {
    database: Database,
    eraser: Eraser,
    max_bytes: u64,
    status: Arc<StoreStatus>,
}

impl DatabaseHandle {
    pub fn open(path: &Path, max_bytes: u64) -> anyhow::Result<DatabaseHandle> {
        let database = Database::open(path).map_err(with_remedy)?;
        let status = Arc::new(StoreStatus { is_saving: true.into(), has_room: true.into() });
        let eraser = Eraser::start(&database);
        let worker = StoreWorker { database, eraser, max_bytes, status: status.clone() };
        worker.measure();
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new().name("database".into()).spawn(move || worker.work(&queue))?;
        Ok(DatabaseHandle { jobs, status })
    }

    /// Whether the last write succeeded.
    pub fn is_saving(&self) -> bool {
        self.status.is_saving.load(Relaxed)
    }

    /// Whether the database is within its limit.
    pub fn has_room(&self) -> bool {
        self.status.has_room.load(Relaxed)
    }

    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Database) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, LiveRefusal> {
        let job = |reply: StoreReply<T>| {
            StoreJob::Read(Box::new(move |database| match read(database).map_err(with_remedy) {
                Ok(found) => _ = reply.send(found),
                Err(error) => tracing::error!("could not read the database: {error:#}"),
            }))
        };
        self.queue(job).await.map_err(|_| LiveRefusal::NotSaved)
    }

    /// Takes its place in the queue at once, and is ready when the write is on the disk.
    pub fn write(
        &self,
        write: DatabaseWrite,
    ) -> impl Future<Output = Result<i64, LiveRefusal>> + use<> {
        let answer = self.queue(|reply| StoreJob::Write(write, reply));
        async { answer.await.map_err(|_| LiveRefusal::NotSaved) }
    }

    /// For a write that nobody need wait for.
    pub fn write_later(&self, write: DatabaseWrite) {
        self.queue(|reply| StoreJob::Write(write, reply));
    }

    pub async fn erase_deleted(&self, is_idle: bool) {
        _ = self.queue(|reply| StoreJob::Erase { is_idle, reply }).await;
    }

    /// Finishes the queue, and leaves the database as one file.
    pub async fn close(&self) {
        _ = self.queue(StoreJob::Close).await;
    }

    fn queue<T>(&self, job: impl FnOnce(StoreReply<T>) -> StoreJob) -> oneshot::Receiver<T> {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.send(job(reply));
        answer
    }
}

impl StoreWorker {
    fn work(mut self, queue: &mpsc::Receiver<StoreJob>) {
        let mut reads = VecDeque::<StoreRead>::new();
        loop {
            let Ok(first) = reads.is_empty().then(|| queue.recv()).transpose() else { return };
            let (mut writes, mut erasing, mut closing) = (Vec::new(), None, None);
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    StoreJob::Read(read) => reads.push_back(read),
                    StoreJob::Write(write, reply) => writes.push((write, reply)),
                    StoreJob::Erase { is_idle, reply } => erasing = Some((is_idle, reply)),
                    StoreJob::Close(reply) => closing = Some(reply),
                }
            }
            self.commit(writes);
            if let Some((is_idle, reply)) = erasing {
                self.eraser.erase(&self.database, is_idle);
                _ = reply.send(());
            }
            if let Some(reply) = closing {
                self.eraser.erase(&self.database, false);
                drop(self);
                _ = reply.send(());
                return;
            }
            let start = Instant::now();
            while start.elapsed() < READING_TURN
                && let Some(read) = reads.pop_front()
            {
                read(&self.database);
            }
        }
    }

    fn commit(&mut self, writes: Vec<(DatabaseWrite, StoreReply<i64>)>) {
        if writes.is_empty() {
            return;
        }
        match self.database.commit(writes.iter().map(|(write, _)| write)) {
            Ok(results) => {
                // A write that changed no row says nothing about the disk.
                let has_written = results.iter().any(|&result| result > 0);
                if has_written && !self.status.is_saving.swap(true, Relaxed) {
                    tracing::info!("saving again");
                }
                self.measure();
                if self.database.take_deleted() > 0 {
                    self.eraser.note_deletion();
                }
                for ((_, reply), result) in writes.into_iter().zip(results) {
                    _ = reply.send(result);
                }
            }
            // One table's fault must not refuse the moves of the others.
            Err(_) if writes.len() > 1 => writes.into_iter().for_each(|it| self.commit(vec![it])),
            Err(error) => {
                if self.status.is_saving.swap(false, Relaxed) {
                    let error = with_remedy(error);
                    tracing::error!("moves are refused until they can be saved: {error:#}");
                }
            }
        }
    }

    fn measure(&self) {
        let has_room = self.database.used_bytes() < self.max_bytes;
        if self.status.has_room.swap(has_room, Relaxed) && !has_room {
            tracing::error!(
                "the database has reached its limit, so new tables and nights are refused. Raise \
                 --max-disk-mb, or shorten --keep"
            );
        }
    }
}
