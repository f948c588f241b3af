//! Where a tab is, so that a reload or Forward comes back to it.

use serde::{Deserialize, Serialize};

use crate::common::saves::Stored;

/// Each entry of the browser's history holds one. An embed may not use the history, and keeps its
/// own in the tab's storage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The query that opens each page, the top one last.
    pub pages: Vec<String>,
    pub dialogs: usize,
    /// The address. A bad link's is left alone while its message shows, for the visitor to mend.
    pub query: Option<String>,
}

impl Bookmark {
    /// How many steps it lies from the first page.
    pub fn depth(&self) -> usize {
        self.pages.len().saturating_add(self.dialogs).saturating_sub(1)
    }

    /// The bookmark that lies beneath this one at `depth`.
    pub fn at(&self, depth: usize) -> Bookmark {
        let pages: Vec<String> = self.pages.iter().take(depth + 1).cloned().collect();
        Bookmark { dialogs: depth + 1 - pages.len(), pages, query: self.query.clone() }
    }
}

#[derive(Deserialize)]
struct FirstPlace {
    bookmark: FirstBookmark,
    query: String,
}

#[derive(Deserialize)]
struct FirstBookmark {
    screens: Vec<String>,
}

impl Stored for Bookmark {
    const KEY: &'static str = "ayo.place";
    const VERSION: u32 = 2;
    type Format = Bookmark;

    fn to_format(&self) -> Bookmark {
        self.clone()
    }

    fn from_format(bookmark: Bookmark) -> Option<Bookmark> {
        (!bookmark.pages.is_empty()).then_some(bookmark)
    }

    /// Version 1 named its screens, and its query described the top one.
    fn migrate(version: u32, text: &str) -> Option<Bookmark> {
        let place: FirstPlace = serde_json::from_str(text).ok().filter(|_| version == 1)?;
        let (screens, query) = (place.bookmark.screens, place.query);
        let page = |(index, screen): (usize, &String)| match screen.as_str() {
            "Home" => Some(String::new()),
            "Game" => Some("mode=continue".into()),
            _ => (index + 1 == screens.len()).then(|| query.clone()),
        };
        let pages = screens.iter().enumerate().filter_map(page).collect();
        Bookmark::from_format(Bookmark { pages, dialogs: 0, query: Some(query) })
    }
}
