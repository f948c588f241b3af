//! Fetches the features that are not in the core.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::Action;
use crate::common::links::Feature;
use crate::common::page::FeatureTable;
use crate::{host, learn, live, play};

pub async fn fetch(feature: Feature) -> Option<FeatureTable> {
    Some(match feature {
        Feature::Play => play::entry(),
        Feature::Extras => play::extras::entry(),
        Feature::Learn => learn::entry(),
        Feature::Live => live::entry(),
        Feature::Host => host::entry(),
    })
}

#[hook]
pub fn use_features(wanted: Vec<Feature>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(wanted, move |wanted| {
        for &feature in wanted {
            let act = act.clone();
            spawn_local(async move { act.emit(Action::Fetched(feature, fetch(feature).await)) });
        }
    });
}
