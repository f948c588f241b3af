use std::fmt::{self, Display, Formatter};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::message::{Argument, Message};
use crate::rules::House;

/// Fluent gives a plain string, so the parts that are not ordinary words travel between two of
/// these noncharacters, after a letter that tells their kind.
const MARK: char = '\u{fdd0}';
const LETTER: char = 'l';
const YORUBA: char = 'y';
const VERBATIM: char = 'v';

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// One language's messages.
pub struct Catalog(FluentBundle<FluentResource>);

/// A message in words. `Display` gives them as plain text, in which names are isolated if any of it
/// runs from right to left, so that they cannot swap places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worded(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Plain(&'a str),
    Letter(House),
    Yoruba(&'a str),
    Verbatim(&'a str),
}

impl Catalog {
    /// A message with a mistake in it is left out, and is later shown as its id.
    pub fn new(language: &str, source: String) -> Catalog {
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        for (name, kind) in [("HOUSE", LETTER), ("YORUBA", YORUBA)] {
            let added = bundle.add_function(name, move |values, _| match values {
                [FluentValue::String(text)] => marked(kind, text).into(),
                _ => FluentValue::Error,
            });
            added.expect("no message is named like a function");
        }
        Catalog(bundle)
    }

    pub fn word(&self, message: &Message) -> Worded {
        Worded(self.format(message.id, &self.arguments(message)))
    }

    pub fn plain(&self, message: &Message) -> String {
        self.word(message).to_string()
    }

    fn format(&self, path: &str, arguments: &FluentArgs) -> String {
        let pattern = match path.split_once('.') {
            Some((id, attribute)) => (self.0.get_message(id))
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => self.0.get_message(path).and_then(|message| message.value()),
        };
        let mut faults = Vec::new();
        let text = pattern.map(|it| self.0.format_pattern(it, Some(arguments), &mut faults));
        debug_assert!(text.is_some() && faults.is_empty(), "cannot word {path}: {faults:?}");
        text.map_or_else(|| path.to_owned(), String::from)
    }

    fn arguments(&self, message: &Message) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value: FluentValue = match argument {
                Argument::Number(number) => number.into(),
                Argument::Selector(word) => (*word).into(),
                Argument::Verbatim(text) => marked(VERBATIM, text).into(),
                Argument::VerbatimList(texts) => {
                    Vec::from_iter(texts.iter().map(|it| marked(VERBATIM, it))).join(", ").into()
                }
                Argument::Letter(house) => marked(LETTER, &house.to_string()).into(),
                Argument::Phrase(phrase) => self.unfold(name, phrase, &mut arguments).into(),
            };
            arguments.set(*name, value);
        }
        arguments
    }

    /// Adds a phrase's forms and values to a sentence's, and returns its plain form.
    fn unfold(&self, name: &str, phrase: &Message, sentence: &mut FluentArgs<'static>) -> String {
        let own = self.arguments(phrase);
        for form in self.0.get_message(phrase.id).iter().flat_map(|it| it.attributes()) {
            let text = self.format(&format!("{}.{}", phrase.id, form.id()), &own);
            sentence.set(format!("{name}-{}", form.id()), text);
        }
        let plain = self.format(phrase.id, &own);
        for (key, value) in own {
            sentence.set(format!("{name}-{key}"), value);
        }
        plain
    }
}

fn marked(kind: char, text: &str) -> String {
    // An isolate that the text opened or closed by itself would break the one round it.
    let text = text.replace(|c| c == MARK || ('\u{2066}'..=END_ISOLATE).contains(&c), "");
    format!("{MARK}{kind}{text}{MARK}")
}

/// A letter of Hebrew, Arabic or another such script, or a mark that turns text their way.
fn is_right_to_left(c: char) -> bool {
    matches!(
        u32::from(c),
        0x590..=0x8ff | 0x200f | 0x202b | 0x202e | 0xfb1d..=0xfdcf | 0xfdf0..=0xfefc
            | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}

impl Worded {
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let parts = self.0.split(MARK).enumerate().filter(|(_, part)| !part.is_empty());
        parts.map(|(index, part)| {
            let mut letters = part.chars();
            let (kind, text) = (letters.next().filter(|_| index % 2 == 1), letters.as_str());
            match kind {
                None => Span::Plain(part),
                Some(LETTER) => text.parse().map_or(Span::Verbatim(text), Span::Letter),
                Some(YORUBA) => Span::Yoruba(text),
                Some(_) => Span::Verbatim(text),
            }
        })
    }

    /// The houses that it names.
    pub fn houses(&self) -> impl Iterator<Item = House> {
        self.spans().filter_map(|span| if let Span::Letter(it) = span { Some(it) } else { None })
    }
}

impl Display for Worded {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let isolating = self.0.contains(is_right_to_left);
        self.spans().try_for_each(|span| match span {
            Span::Verbatim(text) if isolating => write!(out, "{ISOLATE}{text}{END_ISOLATE}"),
            Span::Plain(text) | Span::Yoruba(text) | Span::Verbatim(text) => out.write_str(text),
            Span::Letter(house) => house.fmt(out),
        })
    }
}
