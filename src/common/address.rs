//! The game's public address, for QR codes, shared links and snippets. It is never a local one.

use std::fmt::{self, Write};
use std::net::Ipv4Addr;
use std::str::FromStr;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::common::text::Message;
use crate::msg;
use crate::rules::excerpt;

/// In bytes. A longer address makes a code too fine to scan from across a room.
const MAX_ADDRESS: usize = 300;

/// Endings of names that mean something only on one computer or one network.
const LOCAL_DOMAINS: [&str; 11] = [
    "localhost",
    "localdomain",
    "local",
    "lan",
    "home",
    "corp",
    "internal",
    "intranet",
    "arpa",
    "test",
    "invalid",
];

/// An http or https address that other people's phones can open, with no query or fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicAddress(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AddressError {
    Empty,
    TooLong,
    File,
    Local(String),
    Malformed(String),
}

impl AddressError {
    pub fn message(&self) -> Message {
        match self {
            AddressError::Empty => msg!("address-empty"),
            AddressError::TooLong => msg!("address-too-long", limit = MAX_ADDRESS),
            AddressError::File => msg!("address-file"),
            AddressError::Local(host) => msg!("address-local", host = host.clone()),
            AddressError::Malformed(text) => msg!("address-malformed", text = text.clone()),
        }
    }
}

impl FromStr for PublicAddress {
    type Err = AddressError;

    /// Forgives spaces, quotes, capitals and a missing or mistyped "https://".
    fn from_str(typed: &str) -> Result<PublicAddress, AddressError> {
        let wrapping = |c: char| c.is_whitespace() || ".,<>\"'“”‘’\u{200b}\u{feff}".contains(c);
        let typed = typed.split(['?', '#']).next().unwrap_or_default().trim_matches(wrapping);
        let page = typed.replace('\\', "/");
        if typed.is_empty() {
            return Err(AddressError::Empty);
        }
        let (scheme, rest) = split_scheme(&page)?;
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let authority = authority.trim().to_ascii_lowercase();
        let with_port = authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        let host = with_port.map_or(&*authority, |(host, _)| host);
        let malformed = || AddressError::Malformed(excerpt(typed));
        if !is_public(host.trim_end_matches('.')).ok_or_else(malformed)? {
            return Err(AddressError::Local(excerpt(host)));
        }
        let mut address = format!("{scheme}://{authority}/");
        for byte in path.bytes() {
            if byte.is_ascii_graphic() && !b"\"<>`".contains(&byte) {
                address.push(byte.into());
            } else {
                let _ = write!(address, "%{byte:02X}");
            }
        }
        if address.len() > MAX_ADDRESS {
            return Err(AddressError::TooLong);
        }
        Ok(PublicAddress(address))
    }
}

fn split_scheme(page: &str) -> Result<(&'static str, &str), AddressError> {
    let (first, rest) = page.split_at(page.find([':', '/']).unwrap_or(0));
    let rest = rest.trim_start_matches([':', '/', ' ']);
    match first.to_ascii_lowercase().as_str() {
        "https" => Ok(("https", rest)),
        "http" => Ok(("http", rest)),
        "file" => Err(AddressError::File),
        drive if drive.len() == 1 => Err(AddressError::File),
        _ if page.starts_with('/') && !page.starts_with("//") => Err(AddressError::File),
        _ => Ok(("https", page.trim_start_matches('/'))),
    }
}

/// `None` if it is no host's name at all.
fn is_public(host: &str) -> Option<bool> {
    // A game is given out by a bare IPv6 address only on its own network.
    if host.starts_with('[') {
        return Some(false);
    }
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    };
    if !host.split('.').all(is_label) {
        return None;
    }
    match host.rsplit_once('.') {
        None => Some(false),
        Some((_, last)) if last.starts_with(|c: char| c.is_ascii_digit()) => {
            let ip: Ipv4Addr = host.parse().ok()?;
            let reserved = matches!(ip.octets(), [0 | 224.., ..] | [100, 64..128, ..]);
            Some(!(ip.is_loopback() || ip.is_private() || ip.is_link_local() || reserved))
        }
        // The name of the one-file game, and not of a site.
        Some((_, "html" | "htm")) => None,
        Some((_, last)) => Some(!LOCAL_DOMAINS.contains(&last)),
    }
}

impl fmt::Display for PublicAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A QR code, as an SVG path of unit squares.
pub struct Drawing {
    /// The side of the picture, with the blank margin that scanners need.
    pub side: i32,
    pub path: String,
}

impl PublicAddress {
    /// The address with this query, which has no "?" and may be empty.
    pub fn link(&self, query: &str) -> String {
        if query.is_empty() { self.0.clone() } else { format!("{self}?{query}") }
    }

    /// As someone would read it out or type it.
    pub fn short(&self) -> &str {
        self.0.trim_start_matches("https://").trim_end_matches('/')
    }
}

impl Drawing {
    /// `None` if the link is too long for any code.
    pub fn of(link: &str) -> Option<Drawing> {
        const MARGIN: i32 = 4;
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
            }
        }
        Some(Drawing { side: code.size() + 2 * MARGIN, path })
    }
}

/// Where the public address comes from, unless the host has typed one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Addresses {
    /// The page's own.
    pub own: Option<PublicAddress>,
    /// From `AYO_PUBLIC_URL`, when the game was built.
    pub built: Option<PublicAddress>,
    /// Where a server keeps live tables, the page that invitations open. It may be a local one.
    pub live: Option<String>,
}

impl Addresses {
    /// A copy that is hosted elsewhere speaks of itself, and not of where it was built for.
    pub fn public(&self) -> Option<&PublicAddress> {
        self.own.as_ref().or(self.built.as_ref())
    }
}
