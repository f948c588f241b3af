//! Choosing a language: by a link, in the settings and for an embed.

use ayo::app::Action;
use ayo::common::language::{Language, Languages, TranslationStatus};
use ayo::common::page::Setting;
use ayo::host::embedding::EmbedForm;

use crate::device::Device;
use crate::visit::Visit;

/// What a page that has started in English is told.
pub fn offered() -> Languages {
    let language = |(code, name): (&str, &str)| Language {
        code: code.into(),
        name: name.into(),
        status: TranslationStatus::Model,
    };
    let offered = [("en", "English"), ("fr", "Français"), ("pt", "Português")].map(language).into();
    Languages { offered, shown: "en".into(), failed: None }
}

fn fetching(visit: &Visit) -> Option<&str> {
    visit.app.cx.visit.language_to_fetch().map(String::as_str)
}

#[test]
fn a_choice_is_kept_and_a_link_outranks_it_for_one_visit() {
    let device = Device::default();
    let mut visit = device.visit("lang=pt");
    visit.apply(Setting::Language("fr".into()));
    assert_eq!((fetching(&visit), visit.address().as_str()), (Some("fr"), ""));
    visit.apply(Action::Words { code: "fr".into(), arrived: true });
    assert_eq!((fetching(&visit), visit.app.cx.visit.languages.shown.as_str()), (None, "fr"));

    let linked = device.visit("LANG=PT-br.");
    assert_eq!((fetching(&linked), linked.address().as_str()), (Some("pt"), "lang=pt"));
    assert_eq!(fetching(&device.visit("")), Some("fr"));
}

#[test]
fn a_rooms_language_stays_in_the_address() {
    let device = Device::default();
    let mut visit = device.visit("projector=1");
    visit.apply(Setting::Language("fr".into()));
    assert_eq!(visit.address(), "lang=fr&projector=1");
    assert_eq!(fetching(&device.visit("")), None);
}

#[test]
fn a_language_that_is_not_offered_is_named_with_those_that_are() {
    let visit = Visit::to("lang=de");
    assert_eq!(fetching(&visit), None);
    assert!(visit.notices()[0].contains("en, fr, pt"), "{:?}", visit.notices());
}

#[test]
fn words_that_do_not_arrive_are_fetched_again_only_when_chosen_again() {
    let mut visit = Visit::to("lang=fr");
    visit.apply(Action::Words { code: "fr".into(), arrived: false });
    assert!(visit.notices()[0].starts_with("Français did not download."));
    assert_eq!(fetching(&visit), None);
    visit.apply(Setting::Language("fr".into()));
    assert_eq!(fetching(&visit), Some("fr"));
    visit.apply(Action::Words { code: "fr".into(), arrived: true });
    assert_eq!(visit.notices(), [""; 0]);
}

#[test]
fn an_embed_names_a_language_only_if_one_is_chosen() {
    let query = |code: &str| EmbedForm { language: code.into(), ..EmbedForm::default() }.query();
    assert!(!query("").unwrap().contains("lang"));
    assert!(query("pt").unwrap().ends_with("&lang=pt"));
}
