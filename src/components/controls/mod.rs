//! Buttons, fields and small pictures that any page may use.

mod button;
pub mod choices;
mod copy_box;
pub mod diagram;
mod field;
mod file_button;
mod fists;
mod heading;
mod icon;
mod join_code;
pub mod languages;
mod room_field;

pub use button::{Button, item_button};
pub use copy_box::CopyBox;
pub use field::{Field, typed};
pub use file_button::FileButton;
pub use fists::{fists, hands};
pub use heading::{heading, shop_link, menu_button, titled_bar};
pub use icon::Icon;
pub use join_code::{QrCode, address_field, join_code, known_join_code};
pub use room_field::InviteCodeField;
