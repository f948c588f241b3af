//! `ayo serve`: the site, live play, and the phones at a games night.

mod window;

use std::io::stderr;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use ayo_server::{
    BuiltInSite, DatabaseInUse, ServerLimits, ServerOptions, find_running, from_this_machine,
};
use clap::Args;
use tracing_subscriber::filter::LevelFilter;

const BUILT_IN: BuiltInSite = include!(concat!(env!("OUT_DIR"), "/site.rs"));

#[derive(Args)]
pub struct ServeCommand {
    /// The port to listen on. With 0, the system chooses [default: 8080, or with --lan the last
    /// night's, or the next that is free]
    #[arg(long, short, value_name = "N")]
    port: Option<u16>,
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
    /// Open the game in a browser, or with --lan the page for hosts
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
        let ServeCommand { port, address, lan, data, site, open, trusted_proxy, limits } = self;
        // A host reads the window, and a log on a full disk must not stop the server.
        let level = if lan { LevelFilter::WARN } else { LevelFilter::INFO };
        let log = tracing_subscriber::fmt().with_max_level(level).with_writer(stderr);
        log.log_internal_errors(false).init();
        let data = data.path()?;
        let usual_address = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let options = ServerOptions {
            ip: address.unwrap_or(usual_address.into()),
            port,
            lan,
            data: data.clone(),
            built_in: BUILT_IN,
            site,
            trusted_proxies: trusted_proxy,
            limits,
        };
        let arrive = |address: SocketAddr| {
            let link = format!("http://{}", from_this_machine(address));
            println!("Ayo is at {link}");
            if open {
                open_browser(&if lan { format!("{link}/?mode=host") } else { link });
            }
        };
        let served = ayo_server::serve(options, |listening| {
            arrive(listening.address);
            if lan {
                window::show(&window::instructions(&listening, &data));
            }
        });
        match served {
            Err(error) if lan && open && error.is::<DatabaseInUse>() => {
                arrive(find_running(&data).ok_or(error)?);
                window::show(window::ALREADY_RUNNING);
                Ok(())
            }
            served => served,
        }
    }
}

fn open_browser(link: &str) {
    if let Err(error) = open::that_detached(link) {
        eprintln!("warning: could not open a browser ({error}). Open {link} in yours.");
    }
}
