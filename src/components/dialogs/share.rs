use yew::prelude::*;

use crate::components::AppProps;
use crate::components::choices::choices;
use crate::components::copy_box::CopyBox;
use crate::components::join_code::AddressField;
use crate::state::sharing::Share;
use crate::state::trail::Dialog;

/// Both "Share" and "Send your move", which is the same with the choice already made.
#[component]
pub fn ShareLink(props: &AppProps) -> Html {
    let sending = props.app.trail.dialog() == Some(Dialog::SendMove);
    let share = use_state(|| if sending { Share::Move } else { Share::Game });
    let Some(table) = props.app.shown_table() else { return Html::default() };
    let wording = |share: Share| match share {
        Share::Game => ("The game", "Every move so far."),
        Share::Position => ("The position", "The board as it stands."),
        Share::Move => ("The last move", "A friend far away sees it sown, and sends you theirs."),
    };
    let chosen = share.setter();
    html! {
        <div>
            if sending {
                <p>{"Send this link to your friend. They will see your move, and send a link back with theirs."}</p>
            } else {
                {choices("Share", *share, wording, Callback::from(move |choice| chosen.set(choice)))}
            }
            if let Some(address) = props.app.addresses.public() {
                <CopyBox label="Link" text={address.link(&share.query(table))} is_link=true />
            } else {
                <p>{"Other people cannot open this copy of the game. Where is it on the web?"}</p>
                <AddressField ..props.clone() />
            }
        </div>
    }
}
