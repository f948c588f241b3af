//! What a host reads in the server's window. The lines fit the narrowest, of 80 columns.

use std::io::{Write, stdout};
use std::net::SocketAddr;
use std::path::Path;

use anstream::AutoStream;
use ayo_server::{Listening, lan_addresses};
use qrcodegen::{QrCode, QrCodeEcc};

pub const ALREADY_RUNNING: &str =
    "It was already running, in another window. You can close this one.\n";

pub fn show(text: &str) {
    // Nobody may be reading past the first line.
    _ = AutoStream::always(stdout()).write_all(text.as_bytes());
}

/// The words come last, because a short window shows only its end.
pub fn instructions(listening: &Listening, data: &Path) -> String {
    let phones = invitation(&lan_addresses(listening.address));
    let address = ayo_server::from_this_machine(listening.address);
    let moved = listening.moved_from.map(moved).unwrap_or_default();
    format!(
        "{phones}
To begin   Open http://{address} in this computer's browser, if it has not
           opened by itself. Choose For hosts, and then Games night.
           If you are asked whether Ayo may use the network, allow it.
Your night is kept in that browser, under that address, so use the same browser
           each time. Season, then Save the season, gives you a copy to keep.
           Games on phones are kept in {data}
To stop    Close this window, or press Ctrl and C. Until then, leave it open.
{moved}",
        data = data.display(),
    )
}

fn moved(usual_port: u16) -> String {
    format!(
        "
This is not the usual address, because another program is using port {usual_port}.
Earlier nights will not show here. Open your season's file on the page for
hosts, or close that program and start Ayo again.
"
    )
}

fn invitation(addresses: &[SocketAddr]) -> String {
    let Some((first, others)) = addresses.split_first() else {
        return "This machine is on no network that phones can join. Connect it to the room's\n\
                Wi-Fi, or start a hotspot: the night's page will then show the address.\n"
            .into();
    };
    let link = format!("http://{first}/join");
    let others: String = others.iter().map(|it| format!("Or try http://{it}/join\n")).collect();
    format!("Phones on this network join the games night at {link}\n{}{others}", qr_code(&link))
}

/// Two rows to a line, in black on white whatever the terminal's colours.
fn qr_code(link: &str) -> String {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).expect("an address is short");
    let range = -MARGIN..code.size() + MARGIN;
    let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let line = |y| String::from_iter(range.clone().map(|x| block(x, y)));
    range.clone().step_by(2).map(|y| format!("\x1b[30;107m{}\x1b[0m\n", line(y))).collect()
}
