use ayo::common::address::{AddressError, Addresses, Drawing, PublicAddress};
use ayo::common::page::Setting;
use proptest::prelude::*;

fn read(typed: &str) -> Result<String, AddressError> {
    typed.parse::<PublicAddress>().map(|address| address.to_string())
}

#[test]
fn an_address_is_read_however_it_is_typed() {
    for typed in [
        "https://example.org/Ayo/",
        "example.org/Ayo/",
        "  HTTPS://Example.ORG/Ayo/\n",
        "https//example.org/Ayo/",
        "https:/example.org/Ayo/",
        "https: //example.org/Ayo/",
        r"https:\\example.org\Ayo\",
        "//example.org/Ayo/",
        "<https://example.org/Ayo/>",
        "“example.org/Ayo/”",
        "example.org/Ayo/.",
        "https://example.org/Ayo/?mode=night&projector=1#top",
    ] {
        assert_eq!(read(typed).as_deref(), Ok("https://example.org/Ayo/"), "{typed}");
    }
    assert_eq!(read("http://example.org:8080").unwrap(), "http://example.org:8080/");
    assert_eq!(read("203.0.113.9/ayo.html").unwrap(), "https://203.0.113.9/ayo.html");
    assert_eq!(read("example.org/my ayò").unwrap(), "https://example.org/my%20ay%C3%B2");
}

#[test]
fn an_address_that_phones_cannot_open_is_refused_with_its_cause() {
    for local in [
        "localhost",
        "http://LOCALHOST.:8080/",
        "ayo.localhost",
        "127.0.0.1:8080",
        "http://0.0.0.0/",
        "http://[::1]:8080/",
        "http://[::1]/",
        "192.168.1.20",
        "10.0.0.2",
        "172.20.1.1",
        "169.254.3.4",
        "100.100.1.1",
        "http://laptop/ayo",
        "laptop.local",
    ] {
        assert!(matches!(read(local), Err(AddressError::Local(_))), "{local}");
    }
    for file in ["file:///home/ada/ayo.html", r"C:\Games\ayo.html", "/home/ada/ayo.html"] {
        assert_eq!(read(file), Err(AddressError::File), "{file}");
    }
    for other in [
        "ada@example.org",
        "my game.org",
        "example,org",
        "ftp://example.org",
        "about:srcdoc",
        "blob:https://example.org/1",
        "127.1",
        "ayo.html",
        "https://",
    ] {
        assert!(matches!(read(other), Err(AddressError::Malformed(_))), "{other}");
    }
    assert_eq!(read("  "), Err(AddressError::Empty));
    assert_eq!(read(&format!("example.org/{}", "a".repeat(300))), Err(AddressError::TooLong));
}

#[test]
fn a_typed_address_comes_first_then_the_pages_own_and_the_builds_last() {
    let [built, own] = ["a.org", "c.org"].map(|text| text.parse().ok());
    let mut addresses = Addresses { built, own, live: None };
    assert_eq!(addresses.public().unwrap().link(""), "https://c.org/");
    addresses.own = None;
    assert_eq!(addresses.public().unwrap().link("moves=C"), "https://a.org/?moves=C");

    let mut visit = crate::visit::open("");
    for typed in ["b.org", "d.org"] {
        visit.act(Setting::Address(typed.parse().unwrap()));
        visit.reload();
        assert_eq!(visit.app.cx.visit.public_address().unwrap().short(), typed);
    }
}

proptest! {
    #![proptest_config(crate::support::seeded(256))]

    #[test]
    fn whatever_is_accepted_can_be_drawn_and_read_back(typed in "(https?://)?[a-zò]{1,5}[.:][a-z1]{1,3}/?\\PC{0,40}") {
        if let Ok(address) = typed.parse::<PublicAddress>() {
            prop_assert!(!Drawing::of(&address.to_string()).unwrap().path.is_empty());
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
