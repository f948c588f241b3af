use ayo::app::Bookmark;
use ayo::common::links::Colour;
use ayo::common::saves::decode;
use ayo::host::embedding::{EmbedForm, Opening, snippet};
use proptest::prelude::*;

use crate::device::Device;
use crate::support::seeded;
use crate::visit::{Visit, open};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn text_is_legible_on_and_in_any_accent(channels: [u8; 3]) {
        let accent = Colour(channels);
        let [by_day, by_night] = accent.as_text();
        prop_assert!(accent.contrast(accent.ink()) >= 4.5);
        for (text, grounds) in [(by_day, ["ecdcbf", "fff8e8", "f3e5c8"]), (by_night, ["100c10", "3d2614", "36251a"])] {
            for ground in grounds {
                prop_assert!(include_str!("../../styles/tokens.css").contains(ground));
                prop_assert!(text.contrast(ground.parse().unwrap()) >= 4.5);
            }
        }
    }
}

#[test]
fn the_form_makes_a_link_that_gives_its_options_back() {
    let form = EmbedForm {
        opening: Opening::Position,
        position: "1 0 1 1 1 0 1 0 2 0 1 0 23 17 N".into(),
        accent: " #1A6 ".into(),
        title: "Tom & \"Adé\" <3".into(),
        link: " Shop.Example.org/boards?size=2#top ".into(),
        link_text: "Buy".into(),
        ..EmbedForm::default()
    };
    let visit = open(&form.query().unwrap());
    assert_eq!(visit.table().scene().status, "playing");
    let embed = visit.app.cx.visit.options.branding.clone().unwrap();
    assert_eq!(
        (embed.title.unwrap(), embed.accent),
        (form.title, Some(Colour([0x11, 0xaa, 0x66])))
    );
    let link = embed.link.unwrap();
    assert_eq!(
        (&*link.address, &*link.host),
        ("https://shop.example.org/boards?size=2#top", "shop.example.org")
    );
}

#[test]
fn only_an_honest_https_link_is_shown() {
    for address in [
        "http://example.org",
        "javascript:alert(1)",
        "data:text/html,x",
        "https://example.org@example.com",
    ] {
        let visit = open(&format!("embed=1&title=Shop&link={address}"));
        let embed = visit.app.cx.visit.options.branding.clone().unwrap();
        assert_eq!(
            (embed.link, embed.title.as_deref(), visit.notices().len()),
            (None, Some("Shop"), 1),
            "{address}"
        );
    }
}

#[test]
fn a_title_stays_text_in_the_snippet() {
    let line = snippet("https://example.org/?embed=1&rules=ayo", "\"><script>");
    assert!(line.contains(
        r#"src="https://example.org/?embed=1&amp;rules=ayo" title="&quot;&gt;&lt;script&gt;""#
    ));
}

#[test]
fn a_version_1_place_opens_whole() {
    let place = include_str!("../fixtures/place-v1.json");
    let own_game = place.replace("LinkedGame", "Game").replace("&rules=ayo&moves=C&side=south", "");
    for (text, moves) in [(place, "C"), (&own_game, "eEfF")] {
        let device = Device::holding(&[("ayo.game", include_str!("../fixtures/game-v1.json"))]);
        let bookmark: Bookmark = decode(text).unwrap();
        let query = bookmark.query.clone().unwrap();
        let visit = Visit::arrive(&device, Default::default(), &query, Some(bookmark));
        assert_eq!((visit.moves().as_str(), visit.app.bookmark().depth()), (moves, 1));
    }
}

#[test]
fn an_embed_keeps_the_keys_that_the_first_releases_gave_it() {
    assert_eq!(
        ayo::common::saves::frame_id("?embed=1&title=Shop", &[Some(2)]),
        0x04e7_91dc_5b56_107b
    );
}
