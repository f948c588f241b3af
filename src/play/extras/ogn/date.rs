//! A record's date, such as `2026.11.03`, on the visitor's own calendar.

use std::fmt::{self, Display, Formatter};

use crate::common::Timestamp;
use crate::common::page::Moment;

const DAY: i64 = 24 * 60 * 60 * 1000;
const FIRST_YEAR: i64 = 1970;

/// Days since the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(i64);

impl Date {
    /// `None` unless the year, the month and the day are all known.
    pub fn read(text: &str) -> Option<Date> {
        let mut parts = text.split(['.', '-', '/']).map(|part| part.trim().parse::<u16>().ok());
        let [year, month, day] = [parts.next()??, parts.next()??, parts.next()??].map(i64::from);
        let (first, .., length) = months().find(|it| (it.1, it.2) == (year, month))?;
        (1..=length).contains(&day).then_some(Date(first + day - 1))
    }

    pub fn of(time: Timestamp, moment: Moment) -> Date {
        Date(i64::from(moment.today) - (next_midnight(moment) - 1 - time as i64).div_euclid(DAY))
    }

    /// Its noon, but never a time to come.
    pub fn time(self, moment: Moment) -> Timestamp {
        let noon = next_midnight(moment) - DAY / 2 - (i64::from(moment.today) - self.0) * DAY;
        (noon.max(0) as Timestamp).min(moment.date)
    }
}

impl Display for Date {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match months().take_while(|it| it.0 <= self.0).last() {
            Some((first, year, month, _)) => {
                write!(out, "{year}.{month:02}.{:02}", self.0 - first + 1)
            }
            None => out.write_str(super::UNKNOWN),
        }
    }
}

fn next_midnight(moment: Moment) -> i64 {
    moment.date as i64 + moment.midnight.saturating_sub(moment.now).as_millis() as i64
}

/// Each month's first day, year, number and length, for as long as every fourth year is a leap year.
fn months() -> impl Iterator<Item = (i64, i64, i64, i64)> {
    (FIRST_YEAR * 12..2100 * 12).scan(0, |next, index| {
        let (first, year, month) = (*next, index / 12, index % 12 + 1);
        let length = match month {
            2 => 28 + i64::from(year % 4 == 0),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        *next += length;
        Some((first, year, month, length))
    })
}
