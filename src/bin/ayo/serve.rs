//! `ayo serve`: the site, live play, and the phones at a games night.

use std::io::{Write, stderr, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use ayo_server::{ServerLimits, ServerOptions, lan_addresses};
use clap::Args;
use qrcodegen::{QrCode, QrCodeEcc};

#[derive(Args)]
pub struct ServeCommand {
    /// The port to listen on. With 0, the system chooses
    #[arg(long, short, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on [default: 127.0.0.1, or with --lan 0.0.0.0]
    #[arg(long, short, value_name = "IP")]
    address: Option<IpAddr>,
    /// Listen for the phones in the room too, and print a QR code for them
    #[arg(long)]
    lan: bool,
    #[command(flatten)]
    data: DataFile,
    /// A built site to serve, in place of the one inside this program
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Open the game in a browser
    #[arg(long)]
    open: bool,
    /// Believe the X-Forwarded headers from this address. It may be given more than once
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    #[command(flatten)]
    limits: ServerLimits,
}

#[derive(Args)]
pub struct DataFile {
    /// The database [default: ayo/ayo.sqlite in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

impl DataFile {
    pub fn path(self) -> anyhow::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("ayo").join("ayo.sqlite"));
        self.data.or_else(usual).context("there is no data folder: give --data")
    }
}

impl ServeCommand {
    pub fn run(self) -> anyhow::Result<()> {
        // A log on a full disk must not stop the server.
        tracing_subscriber::fmt().with_writer(stderr).log_internal_errors(false).init();
        let usual_address = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let options = ServerOptions {
            address: SocketAddr::new(self.address.unwrap_or(usual_address.into()), self.port),
            lan: self.lan,
            data: self.data.path()?,
            site: self.site,
            trusted_proxies: self.trusted_proxy,
            limits: self.limits,
        };
        ayo_server::serve(options, |listening| {
            let mut address = listening;
            if address.ip().is_unspecified() {
                address.set_ip(Ipv4Addr::LOCALHOST.into());
            }
            let link = format!("http://{address}");
            println!("Ayo is at {link}");
            if self.lan {
                // Nobody may be reading past the first line.
                _ = stdout().write_all(invitation(&lan_addresses(listening)).as_bytes());
            }
            if self.open
                && let Err(error) = open::that_detached(&link)
            {
                eprintln!("warning: could not open a browser: {error}");
            }
        })
    }
}

fn invitation(addresses: &[SocketAddr]) -> String {
    let Some((first, others)) = addresses.split_first() else {
        return "This machine is on no network that phones can join. Connect it to the room's Wi-Fi, \
                or start a hotspot: the night's page will then show the address.\n"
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
