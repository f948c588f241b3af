//! The pages and dialogs that lie open, one on another. The browser's Back removes the top one.

use std::any::Any;
use std::mem::discriminant;

use super::awaited::AwaitedPage;
use super::features::Features;
use crate::common::links::{ParsedLink, Route};
use crate::common::page::{Context, Dialog, Event, Notice, Page};

/// With its dialogs, a stack must stay within the 50 entries of history that browsers keep.
const MOST_PAGES: usize = 20;

pub struct Stack {
    /// Never empty.
    pages: Vec<Box<dyn Page>>,
    pub features: Features,
    dialogs: Vec<Dialog>,
    /// They go when the page is left.
    pub notices: Vec<Notice>,
}

impl Stack {
    pub fn new(first: Route, features: Features, cx: &mut Context) -> Stack {
        Stack {
            pages: vec![features.open(first, cx)],
            features,
            dialogs: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn top(&self) -> &dyn Page {
        &*self.pages[self.pages.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Page {
        &mut **self.pages.last_mut().expect("the stack is never empty")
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
        self.top().input().dialogs + self.dialogs.len()
    }

    /// Opens a page afresh. If it is in the stack already, that is going back to it.
    pub fn open(&mut self, route: Route, cx: &mut Context) {
        let replaced = route.replaces(&self.top().route()).then(|| self.height() - 1);
        let same = replaced.or(self.routes().position(|open| open.is_same_place(&route)));
        self.put(same.unwrap_or(self.height().min(MOST_PAGES - 1)), route, cx);
    }

    /// Opens a page on the first `beneath` of those that are open.
    pub fn put(&mut self, beneath: usize, route: Route, cx: &mut Context) {
        self.cover(cx);
        let page = self.features.open(route, cx);
        self.pages.splice(beneath.., [page]);
    }

    /// Opens the top page if its feature has now arrived, and leaves the listeners that it needs.
    pub fn prepare_top(&mut self, cx: &mut Context) {
        let route = self.top().route();
        if (self.top() as &dyn Any).is::<AwaitedPage>() {
            self.pages.pop();
            self.pages.push(self.features.open(route, cx));
        } else {
            self.features.prepare(&route, cx);
        }
    }

    /// After a reload, the page that made this tab a host or a guest may lie beneath the top one.
    pub fn prepare_all(&self, cx: &mut Context) {
        self.routes().for_each(|route| self.features.prepare(&route, cx));
    }

    pub fn leave(&mut self, cx: &mut Context) {
        match self.height() {
            1 => self.put(0, self.top().route().way_out(), cx),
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
            self.close_dialog(cx);
        }
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        let is_other = |open: &&Dialog| discriminant(*open) != discriminant(&dialog);
        let beneath = self.dialogs.iter().take_while(is_other).count();
        self.dialogs.splice(beneath.., [dialog]);
    }

    pub fn close_dialog(&mut self, cx: &mut Context) {
        if self.dialogs.pop().is_none() {
            self.top_mut().update(Event::CloseDialog, cx);
        }
    }

    pub fn close_dialogs(&mut self, cx: &mut Context) {
        while self.open_dialogs() > 0 {
            self.close_dialog(cx);
        }
    }

    fn go_back_to(&mut self, height: usize, cx: &mut Context) {
        self.cover(cx);
        self.pages.truncate(height);
        self.features.prepare(&self.top().route(), cx);
        self.top_mut().update(Event::CatchUp, cx);
    }

    fn cover(&mut self, cx: &mut Context) {
        self.close_dialogs(cx);
        self.top_mut().update(Event::Covered, cx);
        self.notices.clear();
    }
}
