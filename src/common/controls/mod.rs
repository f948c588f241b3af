//! Buttons, fields and small pictures that any page may use.

mod button;
pub mod choices;
mod copy_box;
pub mod diagram;
mod field;
mod file_button;
mod fists;
mod heading;
mod invitation;
mod invite_code_field;
mod join_code;
pub mod languages;
mod overdue;

pub use button::{Button, item_button};
pub use copy_box::CopyBox;
pub use field::{Field, typed};
pub use file_button::FileButton;
pub use fists::{fists, hands};
pub use heading::{heading, menu_button, shop_link, titled_bar};
pub use invitation::{invitation_or_join_code, night_invitation};
pub use invite_code_field::InviteCodeField;
pub use join_code::{QrCode, address_field, join_code, known_join_code};
pub use overdue::overdue;
