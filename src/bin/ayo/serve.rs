//! `ayo serve`: the site and live play.

use std::io::stderr;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use ayo_server::{ServerLimits, ServerOptions};
use clap::Args;

#[derive(Args)]
pub struct ServeCommand {
    /// The port to listen on. With 0, the system chooses
    #[arg(long, short, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on
    #[arg(long, short, value_name = "IP", default_value = "127.0.0.1")]
    address: IpAddr,
    /// The database [default: ayo/ayo.sqlite in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// A built site to serve, in place of the one inside this program
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Open the game in a browser
    #[arg(long)]
    open: bool,
    /// Believe the X-Forwarded-For header from this address. It may be given more than once
    #[arg(long, value_name = "IP")]
    trusted_proxy: Vec<IpAddr>,
    #[command(flatten)]
    limits: ServerLimits,
}

impl ServeCommand {
    pub fn run(self) -> anyhow::Result<()> {
        // A log on a full disk must not stop the server.
        tracing_subscriber::fmt().with_writer(stderr).log_internal_errors(false).init();
        let usual_data = || Some(dirs::data_local_dir()?.join("ayo").join("ayo.sqlite"));
        let options = ServerOptions {
            address: SocketAddr::new(self.address, self.port),
            data: self.data.or_else(usual_data).context("there is no data folder: give --data")?,
            site: self.site,
            trusted_proxies: self.trusted_proxy,
            limits: self.limits,
        };
        ayo_server::serve(options, |mut address| {
            if address.ip().is_unspecified() {
                address.set_ip(Ipv4Addr::LOCALHOST.into());
            }
            let link = format!("http://{address}");
            println!("Ayo is at {link}");
            if self.open
                && let Err(error) = open::that_detached(&link)
            {
                eprintln!("warning: could not open a browser: {error}");
            }
        })
    }
}
