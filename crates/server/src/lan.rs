//! Where the phones in a room can reach this machine.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tokio::sync::watch;

pub const LOOK_EVERY: Duration = Duration::from_secs(2);

/// How the names of networks begin that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "vEthernet",
    "tun",
    "utun",
    "tailscale",
    "wg",
    "zt",
];

/// The addresses of a server that listens on `listening`, the likeliest first.
pub fn lan_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    let networks = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(networks.iter().map(|network| (network.name.as_str(), network.ip())), listening)
}

/// The laptop may join another Wi-Fi in mid-evening. The receiver wakes only for a change.
pub fn follow(
    period: Duration,
    mut look: impl FnMut() -> Vec<SocketAddr> + Send + 'static,
) -> watch::Receiver<Vec<SocketAddr>> {
    let (sender, receiver) = watch::channel(look());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(period).await;
            let found = look();
            if *sender.borrow() != found {
                sender.send_replace(found);
            }
        }
    });
    receiver
}

fn ranked<'a>(
    networks: impl Iterator<Item = (&'a str, IpAddr)>,
    listening: SocketAddr,
) -> Vec<SocketAddr> {
    let is_heard = |ip: IpAddr| listening.ip().is_unspecified() || listening.ip() == ip;
    let mut found = Vec::from_iter(networks.filter_map(|(name, ip)| match ip {
        IpAddr::V4(v4) if is_heard(ip) && !v4.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
            Some(((is_virtual, v4.is_link_local(), !v4.is_private()), ip))
        }
        _ => None,
    }));
    found.sort_by_key(|&(doubts, _)| doubts);
    found.into_iter().map(|(_, ip)| SocketAddr::new(ip, listening.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_a_change_of_address_is_news() {
        let [old, new] = ["192.168.1.20:80", "10.0.0.7:80"].map(|it| it.parse().unwrap());
        let mut seen = [old, old, old].into_iter();
        let mut addresses =
            follow(Duration::from_millis(1), move || vec![seen.next().unwrap_or(new)]);
        addresses.changed().await.unwrap();
        assert_eq!(*addresses.borrow(), [new]);
    }

    #[test]
    fn the_wifi_comes_before_containers_and_tunnels() {
        let networks = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = |listening: &str| {
            let networks = networks.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
            Vec::from_iter(
                ranked(networks, listening.parse().unwrap()).iter().map(|it| it.to_string()),
            )
        };
        assert_eq!(found("0.0.0.0:80"), ["192.168.1.20:80", "169.254.3.4:80", "172.17.0.1:80"]);
        assert_eq!(found("172.17.0.1:80"), ["172.17.0.1:80"]);
        assert!(found("127.0.0.1:80").is_empty());
    }
}
