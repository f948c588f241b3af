//! Carrying out what a view, a page or a listener has asked.

use super::App;
use super::awaited::FetchAgain;
use crate::common::links::read_pasted;
use crate::common::page::{Command, Dialog, Event, Notice};
use crate::common::table::TableAction;
use crate::rules::Rules;

impl App {
    pub(super) fn carry_out(&mut self, command: Command) {
        let (stack, cx) = (&mut self.stack, &mut self.cx);
        match command {
            Command::Own(action) if action.get::<FetchAgain>().is_some() => {
                stack.features.forget_failures()
            }
            Command::Own(action) => {
                if stack.dialog() == Some(&Dialog::Menu) {
                    stack.close_dialog(cx);
                }
                self.tell_all(Event::Own(action));
            }
            Command::Table(action) => {
                // These are asked for from a dialog, and their point is to see the board.
                if matches!(action, TableAction::WatchAgain | TableAction::GoTo(_)) {
                    stack.close_dialogs(cx);
                }
                self.tell_page(Event::Table(action));
            }
            Command::Click(click) => match stack.dialog() {
                None => self.tell_page(Event::Click(click)),
                Some(Dialog::Guess) => self.tell_listeners(&Event::Click(click)),
                Some(_) => stack.close_dialog(cx),
            },
            Command::Paste(text, rules) => self.paste(&text, rules),
            Command::Open(route) if route.is_for_hosts() && cx.visit.is_embedded() => {}
            Command::Open(route) => {
                self.embed.stop_waiting();
                stack.features.forget_failures();
                stack.open(route, cx);
            }
            Command::Replace(route) => stack.put(stack.height() - 1, route, cx),
            Command::Leave => {
                self.embed.stop_waiting();
                stack.leave(cx);
            }
            Command::OpenDialog(dialog) => {
                stack.features.forget_failures();
                stack.open_dialog(dialog);
            }
            Command::CloseDialog => stack.close_dialog(cx),
            Command::CloseDialogs => stack.close_dialogs(cx),
            Command::Set(setting) => {
                let before = cx.visit.speed();
                cx.visit.set(setting, &mut cx.saves);
                if cx.visit.speed() != before {
                    self.tell_page(Event::Table(TableAction::ChangePace));
                }
            }
            Command::SetProjector(on) => {
                cx.visit.options.projector = on;
                stack.close_dialogs(cx);
            }
            Command::Present(route) => {
                cx.visit.options.projector = true;
                cx.open(route);
            }
            Command::Notify(notice) => self.notify(notice),
            Command::WithdrawRefusal => self.withdraw_refusal(),
            Command::Fetch(feature) => stack.features.ask_for(feature),
            Command::Download(file) => self.downloads.push(file),
            Command::Socket(channel, command) => self.socket_commands.push((channel, command)),
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if matches!(notice, Notice::Refusal(_)) {
            self.withdraw_refusal();
        }
        if !self.stack.notices.contains(&notice) {
            self.stack.notices.push(notice);
        }
    }

    fn withdraw_refusal(&mut self) {
        self.stack.notices.retain(|notice| !matches!(notice, Notice::Refusal(_)));
    }

    fn paste(&mut self, text: &str, rules: Option<Rules>) {
        let input = self.page().input();
        let rules = rules.or(input.rules).unwrap_or(self.cx.visit.usual_setup().rules);
        match read_pasted(text, rules) {
            Ok(route) => {
                self.stack.notices.clear();
                self.stack.close_dialogs(&mut self.cx);
                if input.takes_pastes {
                    self.tell_page(Event::Paste(route))
                } else {
                    self.cx.open(route)
                }
            }
            Err(error) => self.stack.notices = vec![Notice::BadPaste(error)],
        }
    }
}
