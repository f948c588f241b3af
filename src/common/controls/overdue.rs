use yew::prelude::*;

use super::Button;
use crate::common::browser::location;
use crate::common::words::say;
use crate::msg;

/// A way out of a download that has stalled. It shows only after a long wait.
pub fn overdue() -> Html {
    html! {
        <div class="overdue way-out">
            <p>{say!("overdue")}</p>
            <Button label={msg!("overdue.reload")} onclick={|_| location::reload()} />
        </div>
    }
}
