//! The words for what the server refuses.

use ayo_live::LiveRefusal;

use crate::common::text::Message;
use crate::msg;

pub fn server_refusal(reason: LiveRefusal) -> Message {
    match reason {
        LiveRefusal::BadCode => msg!("refused-bad-code"),
        LiveRefusal::BadSecret => msg!("link-seat-secret"),
        LiveRefusal::UnknownTable | LiveRefusal::IsANight => msg!("refused-unknown-table"),
        LiveRefusal::Expired => msg!("refused-expired"),
        LiveRefusal::CodeTaken => msg!("refused-code-taken"),
        LiveRefusal::ServerTooOld => msg!("refused-server-too-old"),
        LiveRefusal::SeatTaken => msg!("refused-seat-taken"),
        LiveRefusal::NotSeated => msg!("refused-not-seated"),
        LiveRefusal::NotYourTurn => msg!("refused-not-your-turn"),
        LiveRefusal::EmptyHouse => msg!("refused-empty-house"),
        LiveRefusal::EndlessMove => msg!("refused-endless-move"),
        LiveRefusal::MustFeed => msg!("refused-must-feed"),
        LiveRefusal::GameOver => msg!("refusal-game-over"),
        LiveRefusal::NotNow => msg!("refused-not-now"),
        LiveRefusal::Overtaken => msg!("refused-overtaken"),
        LiveRefusal::AlreadyOffered => msg!("refused-already-offered"),
        LiveRefusal::NoOffer => msg!("refused-no-offer"),
        LiveRefusal::NothingToTakeBack => msg!("refused-nothing-to-take-back"),
        LiveRefusal::NotAhead => msg!("refused-not-ahead"),
        LiveRefusal::StillSending => msg!("refused-still-sending"),
        LiveRefusal::LogFull => msg!("refused-log-full"),
        LiveRefusal::NotSaved => msg!("refused-not-saved"),
        LiveRefusal::Malformed | LiveRefusal::TooLarge | LiveRefusal::NightTooLarge => {
            msg!("refused-malformed")
        }
        LiveRefusal::TooFast => msg!("refused-too-fast"),
        LiveRefusal::TooManyTables => msg!("refused-too-many-tables"),
        LiveRefusal::TooManyWrongCodes => msg!("refused-too-many-wrong-codes"),
        LiveRefusal::TooManyWatchers => msg!("refused-too-many-watchers"),
        LiveRefusal::TooManyGuests => msg!("refused-too-many-guests"),
        LiveRefusal::TooManyConnections => msg!("refused-too-many-connections"),
        LiveRefusal::PageTooOld => msg!("refused-page-too-old"),
        LiveRefusal::TooManyRenames => msg!("refused-too-many-renames"),
        LiveRefusal::Other => msg!("refused-other"),
    }
}
