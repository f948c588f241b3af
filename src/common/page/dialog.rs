//! The dialogs that belong to no one page.

use crate::common::links::{Feature, GameLink};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Settings,
    Guess,
    Setup,
    FarAway,
    JoinTable,
    Opponent,
    /// "How do you capture?"
    Capture,
    /// With whether it leads on to Review and Explore.
    Moves {
        with_studies: bool,
    },
    Greeting,
    Picture,
    Share(GameLink),
    SendMove(GameLink),
    DailyResult,
    Paste(Rules),
    HowToPlay(Rules),
    About,
    Keys,
    JoinCode,
    Phones,
}

impl Dialog {
    /// Who draws its body. With `None`, the root does.
    pub fn feature(&self) -> Option<Feature> {
        Some(match self {
            Dialog::Menu | Dialog::Settings => return None,
            Dialog::Guess => Feature::Play,
            Dialog::DailyResult => Feature::Learn,
            Dialog::Phones => Feature::Host,
            _ => Feature::Extras,
        })
    }

    pub fn title(&self) -> Message {
        match self {
            Dialog::Menu => msg!("menu"),
            Dialog::Settings => msg!("settings"),
            Dialog::Guess => msg!("guess-title"),
            Dialog::Setup => msg!("setup-title"),
            Dialog::FarAway => msg!("far-away"),
            Dialog::JoinTable => msg!("join-table"),
            Dialog::Opponent => msg!("opponent-title"),
            Dialog::Capture => msg!("capture-question"),
            Dialog::Moves { .. } => msg!("moves-title"),
            Dialog::Greeting => msg!("greeting-title"),
            Dialog::Picture => msg!("picture-title"),
            Dialog::Share(_) => msg!("share"),
            Dialog::SendMove(_) => msg!("send-move"),
            Dialog::DailyResult => msg!("daily-share"),
            Dialog::Paste(_) => msg!("paste-title"),
            Dialog::HowToPlay(_) => msg!("how-to-play"),
            Dialog::About => msg!("about-title"),
            Dialog::Keys => msg!("keys-title"),
            Dialog::Phones => msg!("room-phones"),
            Dialog::JoinCode => msg!("join-code-title"),
        }
    }
}
