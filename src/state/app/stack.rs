//! The pages and dialogs that lie open, one on another. The browser's Back removes the top one.

use std::mem::discriminant;

use crate::state::links::{ParsedLink, Route};
use crate::state::page::{Context, Dialog};
use crate::state::pages::AnyPage;

/// With its dialogs, a stack must stay within the 50 entries of history that browsers keep.
const MOST_PAGES: usize = 20;

pub struct Stack {
    /// Never empty.
    pages: Vec<AnyPage>,
    dialogs: Vec<Dialog>,
}

impl Stack {
    pub fn new(first: Route, cx: &mut Context) -> Stack {
        Stack { pages: vec![AnyPage::open(first, cx)], dialogs: Vec::new() }
    }

    pub fn top(&self) -> &AnyPage {
        &self.pages[self.pages.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut AnyPage {
        self.pages.last_mut().expect("the stack is never empty")
    }

    pub fn routes(&self) -> impl DoubleEndedIterator<Item = Route> {
        self.pages.iter().map(|page| page.route())
    }

    pub fn height(&self) -> usize {
        self.pages.len()
    }

    /// The shared dialog on top.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    /// The page's own and the shared ones.
    pub fn open_dialogs(&self) -> usize {
        self.top().open_dialogs() + self.dialogs.len()
    }

    /// Opens a page afresh. If it is in the stack already, that is going back to it.
    pub fn open(&mut self, route: Route, cx: &mut Context) {
        let same = self.routes().position(|open| open.is_same_place(&route));
        self.put(same.unwrap_or(self.height().min(MOST_PAGES - 1)), route, cx);
    }

    /// Opens a page on the first `beneath` of those that are open.
    pub fn put(&mut self, beneath: usize, route: Route, cx: &mut Context) {
        self.cover(cx);
        let page = AnyPage::open(route, cx);
        self.pages.splice(beneath.., [page]);
    }

    pub fn leave(&mut self, cx: &mut Context) {
        match self.height() {
            1 => self.put(0, self.top().way_out(), cx),
            height => self.go_back_to(height - 1, cx),
        }
    }

    /// Goes back or forward to an entry of the history. Dialogs can be closed this way, but not
    /// opened again.
    pub fn return_to(&mut self, pages: &[String], dialogs: usize, cx: &mut Context) {
        if (1..self.height()).contains(&pages.len()) {
            self.go_back_to(pages.len(), cx);
        }
        for query in pages.iter().take(MOST_PAGES).skip(self.height()) {
            self.put(self.height(), ParsedLink::of(query).route, cx);
        }
        while self.open_dialogs() > dialogs {
            self.close_dialog();
        }
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        let is_other = |open: &&Dialog| discriminant(*open) != discriminant(&dialog);
        let beneath = self.dialogs.iter().take_while(is_other).count();
        self.dialogs.splice(beneath.., [dialog]);
    }

    pub fn close_dialog(&mut self) {
        if self.dialogs.pop().is_none() {
            self.top_mut().close_dialog();
        }
    }

    pub fn close_dialogs(&mut self) {
        while self.open_dialogs() > 0 {
            self.close_dialog();
        }
    }

    fn go_back_to(&mut self, height: usize, cx: &mut Context) {
        self.cover(cx);
        self.pages.truncate(height);
        self.top_mut().catch_up(cx);
    }

    fn cover(&mut self, cx: &mut Context) {
        self.close_dialogs();
        self.top_mut().rest();
        cx.notices.clear();
    }
}
