//! A rate that is paid for afterwards, for work whose size is known only once it is done.

use std::sync::Mutex;
use std::time::{Duration, Instant};

pub struct Allowance {
    seconds_per_byte: f64,
    saved_up: Duration,
    paid_off_at: Mutex<Instant>,
}

impl Allowance {
    /// So many bytes each period, of which `saved_up`'s worth may be spent at once.
    pub fn new(bytes: u64, period: Duration, saved_up: Duration) -> Allowance {
        let seconds_per_byte = period.as_secs_f64() / bytes as f64;
        Allowance { seconds_per_byte, saved_up, paid_off_at: Mutex::new(Instant::now()) }
    }

    pub fn spend(&self, bytes: usize) {
        let mut paid_off_at = self.paid_off_at.lock().unwrap();
        let cost = Duration::from_secs_f64(bytes as f64 * self.seconds_per_byte);
        *paid_off_at = Instant::now().max(*paid_off_at) + cost;
    }

    pub fn overdrawn_for(&self) -> Duration {
        self.debt().saturating_sub(self.saved_up)
    }

    pub fn is_untouched(&self) -> bool {
        self.debt().is_zero()
    }

    fn debt(&self) -> Duration {
        self.paid_off_at.lock().unwrap().saturating_duration_since(Instant::now())
    }
}
