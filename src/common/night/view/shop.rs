//! A shop's line of thanks and its link, on the wall and on each phone.

use yew::prelude::*;

use crate::common::controls::QrCode;
use crate::common::links::ShopLink;
use crate::common::words::verbatim;
use crate::msg;

/// The link is checked here, since a phone may have been sent anything.
pub fn shop_card(thanks: &str, link: &str, with_code: bool) -> Option<Html> {
    let link = ShopLink::new(link, None).ok();
    (!thanks.trim().is_empty() || link.is_some()).then(|| html! {
        <aside class="shop-card">
            if let Some(link) = link.as_ref().filter(|_| with_code) {
                <div class="join-code"><QrCode link={link.address.clone()} label={msg!("shop-code")} /></div>
            }
            <div>
                <p>{verbatim(thanks)}</p>
                if let Some(ShopLink { address, host, .. }) = link {
                    <a href={address} target="_blank" rel="noopener noreferrer">{verbatim(host)}</a>
                }
            </div>
        </aside>
    })
}
