//! Puts values in JSON as their notation, for `#[serde(with = "text")]`.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(value)
}

pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr>(input: D) -> Result<T, D::Error> {
    parse(&String::deserialize(input)?)
}

fn parse<T: FromStr, E: Error>(text: &str) -> Result<T, E> {
    text.parse().map_err(|_| E::custom("bad notation"))
}

pub mod optional {
    use super::{Deserialize, Deserializer, Display, FromStr, Serializer, parse};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => out.collect_str(value),
            None => out.serialize_none(),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr>(
        input: D,
    ) -> Result<Option<T>, D::Error> {
        Option::<String>::deserialize(input)?.as_deref().map(parse).transpose()
    }
}
