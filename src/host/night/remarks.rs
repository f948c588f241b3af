//! What the host should know before accepting a list of names.

use ayo_night::{NameList, may_be_several};

use crate::common::text::Message;
use crate::msg;

pub fn remarks(list: &NameList) -> Vec<Message> {
    let repeated =
        (!list.repeated.is_empty()).then(|| msg!("names-repeated", names = list.repeated.clone()));
    let heading = list.heading.clone().map(|heading| msg!("names-heading", heading = heading));
    let joined = list.names.iter().find(|name| may_be_several(name));
    let joined = joined.map(|name| msg!("names-joined", name = name.clone()));
    let nameless = (list.nameless > 0).then(|| msg!("names-nameless", rows = list.nameless));
    let unsure = list.is_unsure.then(|| msg!("names-unsure"));
    [unsure, nameless, repeated, heading, joined].into_iter().flatten().collect()
}
