//! Which address a visitor is counted under.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// Each proxy adds its own peer to the end of `X-Forwarded-For`. What comes before the last trusted
/// proxy's entry was written by the visitor.
pub fn visitor_address(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut forwarded = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut address = peer.to_canonical();
    while trusted_proxies.contains(&address)
        && let Some(earlier) = forwarded.next().and_then(parse_entry)
    {
        address = earlier.to_canonical();
    }
    counted_address(address)
}

pub fn counted_address(address: IpAddr) -> IpAddr {
    match address {
        // One household has a whole /64.
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        _ => address,
    }
}

/// Some proxies add the port, and some put an IPv6 address in brackets.
fn parse_entry(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    let with_port = entry.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        let trusted = ["127.0.0.1", "127.0.0.2"].map(|address| address.parse().unwrap());
        for (peer, forwarded, expected) in [
            ("127.0.0.9", "192.0.2.1", "127.0.0.9"),
            ("127.0.0.1", "192.0.2.7, 192.0.2.1", "192.0.2.1"),
            ("::ffff:127.0.0.1", "192.0.2.1,127.0.0.2", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.1, nonsense", "127.0.0.1"),
            ("127.0.0.1", "192.0.2.1:4711, 127.0.0.2:80", "192.0.2.1"),
            ("127.0.0.1", "[2001:db8:1:2::6]:4711", "2001:db8:1:2::"),
            ("127.0.0.1", "[2001:db8:1:2::6]", "2001:db8:1:2::"),
            ("127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = visitor_address(peer.parse().unwrap(), &headers, &trusted);
            assert_eq!(found.to_string(), expected, "{peer} forwarding {forwarded}");
        }
    }
}
