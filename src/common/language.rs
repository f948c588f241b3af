//! The languages that this copy of the game offers, and which one is on show.

use serde::{Deserialize, Serialize};

use crate::common::text::Message;
use crate::msg;

/// A folder of `static/locales`, as its `language.ftl` describes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    pub code: String,
    /// What it calls itself.
    pub name: String,
    pub status: TranslationStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TranslationStatus {
    Original,
    /// A speaker has read it all.
    Checked,
    Model,
    /// Model-translated, and never chosen for a visitor.
    Draft,
}

impl Language {
    /// The code of a tag such as `pt-BR`.
    pub fn code_in(tag: &str) -> String {
        tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase()
    }

    /// What a reader should know about the translation.
    pub fn caveat(&self) -> Option<Message> {
        match self.status {
            TranslationStatus::Original | TranslationStatus::Checked => None,
            TranslationStatus::Model => Some(msg!("language.model")),
            TranslationStatus::Draft => Some(msg!("language.draft")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    pub offered: Vec<Language>,
    /// The code of the one whose words the page has.
    pub shown: String,
    /// The code of one that did not download. It is not tried again until it is chosen again.
    pub failed: Option<String>,
}

impl Languages {
    pub fn find(&self, code: &str) -> Option<&Language> {
        self.offered.iter().find(|language| language.code == code)
    }

    pub fn failure(&self) -> Option<[Message; 2]> {
        let name = self.find(self.failed.as_ref()?)?.name.clone();
        Some([msg!("language-failed", name = name), msg!("language-failed.advice")])
    }
}
