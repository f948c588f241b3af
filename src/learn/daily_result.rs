//! A line about the day's puzzle. It names no house, so it spoils nothing.

use yew::prelude::*;

use super::saves::{DailyResult, PuzzleProgress};
use super::titles::rules_remark;
use crate::common::browser::language;
use crate::common::controls::CopyBox;
use crate::common::links::Route;
use crate::common::page::Ui;
use crate::common::words::plain;
use crate::msg;

pub fn daily_result(ui: Ui) -> Option<Html> {
    let DailyResult { day, rules, tries, streak } = ui.cx.saves.peek::<PuzzleProgress>()?.daily?;
    let (date, hinted, tries) = (language::day(day), tries.hinted, u32::from(tries.misses) + 1);
    let line = msg!("daily-line", date = date, tries = tries, hinted = hinted, days = streak);
    let game = rules_remark(rules);
    let route = Route::Puzzles(Some(rules), None);
    let link = ui.cx.visit.public_address().map(|it| it.link(&route.bookmark()));
    let text = Vec::from_iter([line].iter().chain(&game).map(plain).chain(link)).join(" ");
    Some(html! { <CopyBox label={msg!("daily-share.label")} {text} /> })
}
