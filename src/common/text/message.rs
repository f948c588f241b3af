use crate::rules::House;

/// A message by its Fluent id, or `id.attribute`, with its values: `msg!("laps", laps = 3)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::common::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Something to be said, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// For [`msg!`] alone, which is where the tests look for ids.
    pub const fn new(id: &'static str) -> Message {
        Message { id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Message {
        self.arguments.push((name, value.into()));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i64),
    /// Chooses among a message's variants, and is not shown.
    Selector(&'static str),
    /// Someone's own text, which is never translated.
    Verbatim(String),
    /// Several such texts, between commas.
    VerbatimList(Vec<String>),
    Letter(House),
    /// A player, a house or a title. As `$x`, it also gives `$x-NAME` for each of its own values
    /// and attributes, so that a sentence can take the form that its grammar needs.
    Phrase(Message),
}

macro_rules! numbers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Argument {
                Argument::Number(number as i64)
            }
        }
    )*};
}
numbers!(i8, u8, u16, u32, usize);

impl From<&'static str> for Argument {
    fn from(selector: &'static str) -> Argument {
        Argument::Selector(selector)
    }
}

impl From<bool> for Argument {
    fn from(yes: bool) -> Argument {
        Argument::Selector(if yes { "yes" } else { "no" })
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Verbatim(text)
    }
}

impl From<Vec<String>> for Argument {
    fn from(texts: Vec<String>) -> Argument {
        Argument::VerbatimList(texts)
    }
}

impl From<House> for Argument {
    fn from(house: House) -> Argument {
        Argument::Letter(house)
    }
}

impl From<Message> for Argument {
    fn from(phrase: Message) -> Argument {
        Argument::Phrase(phrase)
    }
}
