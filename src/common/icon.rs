//! Small line drawings that go beside words, and never stand in for them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Again,
    Book,
    Code,
    Download,
    Equal,
    Explore,
    Flag,
    Games,
    Greeting,
    Home,
    Key,
    Ladder,
    Moves,
    Onward,
    Paper,
    People,
    Picture,
    Projector,
    Puzzle,
    Seeds,
    Settings,
    Share,
}

#[cfg(feature = "app")]
impl Icon {
    pub fn view(self) -> yew::Html {
        yew::html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }

    fn path(self) -> &'static str {
        match self {
            Icon::Again => "M4 4v5h5M4.5 9A8 8 0 114 13.5",
            Icon::Book => "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
            Icon::Code => "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
            Icon::Download => "M12 4v11M7 10l5 5 5-5M4 17v3h16v-3",
            Icon::Equal => "M5 9h14M5 15h14",
            Icon::Flag => "M6 21V4h13l-3 4.5 3 4.5H6",
            Icon::Explore => "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L21 21",
            Icon::Games => {
                "M6 6h12a4 4 0 014 4v4a4 4 0 01-4 4H6a4 4 0 01-4-4v-4a4 4 0 014-4M7 10h1M11.5 10h1M16 10h1M7 14h1M11.5 14h1M16 14h1"
            }
            Icon::Greeting => {
                "M6 4h12a3 3 0 013 3v6a3 3 0 01-3 3h-7l-5 4v-4a3 3 0 01-3-3V7a3 3 0 013-3M8 10h8"
            }
            Icon::Home => "M3 12l9-8 9 8M6 10v10h4v-5h4v5h4V10",
            Icon::Key => "M3 12a4 4 0 108 0 4 4 0 10-8 0M11 12h10v4M17 12v3",
            Icon::Ladder => "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
            Icon::Moves => "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
            Icon::Onward => "M4 12h16M14 6l6 6-6 6",
            Icon::Paper => "M5 3h9l5 5v13H5zM14 3v5h5M9 13h6M9 17h6",
            Icon::People => {
                "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2 20c0-7 14-7 14 0M16 4.7a3.5 3.5 0 010 6.6M18.5 15c2 .8 3.5 2.5 3.5 5"
            }
            Icon::Picture => "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9h.5",
            Icon::Projector => "M2 4h20M4 4v11h16V4M12 15v3M8 21l4-3 4 3",
            Icon::Puzzle => {
                "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2"
            }
            Icon::Seeds => {
                "M8 7a4 3.2 0 108 0 4 3.2 0 10-8 0M2.5 16a4 3.2 0 108 0 4 3.2 0 10-8 0M13.5 16a4 3.2 0 108 0 4 3.2 0 10-8 0"
            }
            Icon::Settings => {
                "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0"
            }
            Icon::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
        }
    }
}
