use std::fs;
use std::path::{Path, PathBuf};

use ayo::common::text::{Catalog, Message, Span};
use ayo::engine::coach::{Answer, Query, Research};
use ayo::engine::{Engine, SLICE};
use ayo::rules::House;

pub use ayo_testing::{game, rows, seeded, vectors};

thread_local! {
    pub static ENGLISH: Catalog = Catalog::new("en", english_source());
}

/// Each file under a folder of the project, with its text.
pub fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let paths = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter();
    let paths = paths.map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    let read = |path: PathBuf| {
        (path.strip_prefix(&root).unwrap().into(), fs::read_to_string(path).unwrap())
    };
    wanted.map(read).collect()
}

pub fn english_source() -> String {
    files("static/locales/en", "ftl").into_iter().map(|(_, text)| text + "\n").collect()
}

pub fn english(message: &Message) -> String {
    ENGLISH.with(|catalog| catalog.plain(message))
}

pub fn sentences(messages: &[Message]) -> String {
    messages.iter().map(english).collect::<Vec<_>>().join(" ")
}

/// With braces round each house that lights up: "your {D}".
pub fn with_houses(messages: &[Message]) -> String {
    let span = |span: Span| match span {
        Span::Letter(house) => format!("{{{house}}}"),
        Span::Plain(text) | Span::Yoruba(text) | Span::Verbatim(text) => text.to_owned(),
    };
    let sentence = |it: &Message| ENGLISH.with(|words| words.word(it)).spans().map(span).collect();
    messages.iter().map(sentence).collect::<Vec<String>>().join(" ")
}

pub fn house(letter: char) -> House {
    House::from_letter(letter).unwrap()
}

/// The coach's last answer to a query, as the worker would find it.
pub fn research(engine: &mut Engine, query: Query) -> Answer {
    let mut research = Research::begin(engine, query);
    while !research.advance(SLICE) {}
    research.news().unwrap()
}
