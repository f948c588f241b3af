//! A message about bad input or a failure, shown until it is dismissed or the page is left.

use crate::common::links::LinkError;
use crate::common::saves::CUT_SHORT;
use crate::common::text::Message;
use crate::msg;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    BadPaste(LinkError),
    /// The save under this key could not be read, and has been kept aside.
    Unreadable(&'static str),
    /// What could not be done, and why. There is one at a time.
    Refusal([Message; 2]),
    /// A language's words did not download.
    Language([Message; 2]),
}

impl Notice {
    pub fn sentences(&self) -> [Message; 2] {
        match self {
            Notice::BadLink(error) => [msg!("notice-bad-link"), error.message()],
            Notice::BadPaste(error) => [msg!("notice-bad-paste"), error.message()],
            Notice::Refusal(sentences) | Notice::Language(sentences) => sentences.clone(),
            Notice::Unreadable(CUT_SHORT) => {
                [msg!("notice-cut-short"), msg!("notice-cut-short.kept")]
            }
            Notice::Unreadable(key) => {
                let kind = key.trim_start_matches("ayo.");
                [msg!("notice-unreadable", kind = kind), msg!("notice-kept-aside")]
            }
        }
    }
}
