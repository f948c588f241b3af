//! The choice of a language. Each is offered under its own name.

use yew::prelude::*;

use super::choices::{group, option};
use crate::common::language::{Language, Languages, TranslationStatus};
use crate::common::page::{Context, send};
use crate::common::words::{plain, say, say_all};
use crate::msg;

/// For the visitor's own page.
pub fn own_language(cx: &Context, choose: Callback<String>) -> Html {
    let languages = &cx.visit.languages;
    let current = cx.visit.language_to_fetch().unwrap_or(&languages.shown);
    html! {
        <div class="languages">
            {group(&msg!("language"), options(languages, current, &choose).collect())}
            if let Some(failure) = languages.failure() {
                <p class="refusal" role="alert">{say_all(&failure)}</p>
            }
            <>{translation_label(cx)}</>
        </div>
    }
}

/// For other people's pages. With an empty code, each of them gets their own.
pub fn embed_language(languages: &Languages, current: &str, choose: Callback<String>) -> Html {
    let (label, is_automatic) = (say!("language.automatic"), languages.find(current).is_none());
    let automatic = option(plain!("language"), label, None, is_automatic, send(&choose, ""));
    let all = [automatic].into_iter().chain(options(languages, current, &choose));
    html! {
        <div class="languages">
            {group(&msg!("language"), all.collect())}
            <>{caveat(languages.find(current))}</>
        </div>
    }
}

fn options(
    languages: &Languages,
    current: &str,
    choose: &Callback<String>,
) -> impl Iterator<Item = Html> {
    languages.offered.iter().map(move |Language { code, name, status }| {
        let label = html! {
            <>
                <bdi lang={code.clone()} translate="no">{name}</bdi>
                if *status == TranslationStatus::Draft {
                    <small>{say!("language.draft-mark")}</small>
                }
            </>
        };
        option(plain!("language"), label, None, code == current, send(choose, code.clone()))
    })
}

/// Says that the page is model-translated, if it is.
pub fn translation_label(cx: &Context) -> Option<Html> {
    caveat(cx.visit.languages.find(&cx.visit.languages.shown))
}

fn caveat(language: Option<&Language>) -> Option<Html> {
    language?.caveat().map(|caveat| html! { <p class="aside translation-label">{say(&caveat)}</p> })
}
