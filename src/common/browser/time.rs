//! The time and the chance that go with each action.

use std::time::Duration;

use js_sys::Date;

use crate::common::page::Moment;
use crate::common::{Day, Timestamp};

const MINUTES_A_DAY: f64 = 24.0 * 60.0;

pub fn now() -> Duration {
    from_millis(gloo::utils::window().performance().map_or(0.0, |it| it.now()))
}

pub fn chance() -> u64 {
    getrandom::u64().expect("every browser with WebAssembly has crypto.getRandomValues")
}

pub fn moment() -> Moment {
    let secret = u128::from(chance()) << 64 | u128::from(chance());
    let (now, date) = (now(), Date::new_0());
    let (year, month, day) =
        (date.get_full_year(), date.get_month() as i32, date.get_date() as i32);
    // By the calendar, because the day on which the clocks change is not 24 hours long.
    let tomorrow = Date::new_with_year_month_day(year, month, day + 1);
    Moment {
        now,
        date: date.get_time() as Timestamp,
        today: ((date.get_time() / 60_000.0 - date.get_timezone_offset()) / MINUTES_A_DAY) as Day,
        midnight: now + from_millis(tomorrow.get_time() - date.get_time()),
        chance: chance(),
        secure_chance: (chance().to_le_bytes(), secret.to_le_bytes()),
        is_hidden: gloo::utils::document().hidden(),
    }
}

pub(super) fn from_millis(millis: f64) -> Duration {
    Duration::from_micros((millis * 1000.0) as u64)
}
