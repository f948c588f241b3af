//! Fetches the features that are not in the core.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::Action;
use crate::common::browser::feature::fetch_files;
use crate::common::browser::language;
use crate::common::links::Feature;
use crate::common::page::FeatureTable;

/// Gives a function that fetches a feature. Its name is also that of the feature's folders of styles
/// and words. Whatever only its entry reaches is left out of the core.
macro_rules! download {
    ($name:ident, $entry:path) => {
        async fn $name() -> Option<FeatureTable> {
            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($name)]
            fn entry() -> FeatureTable {
                $entry()
            }
            #[cfg(not(feature = "split"))]
            async fn entry() -> FeatureTable {
                $entry()
            }

            fetch_files(stringify!($name)).await.ok()?;
            language::read_words();
            Some(entry().await)
        }
    };
}

download!(extras, crate::play::extras::entry);
download!(learn, crate::learn::entry);
download!(live, crate::live::entry);
download!(table, crate::live::table_entry);
download!(host, crate::host::entry);

/// After a failure, it can be called again.
pub async fn fetch(feature: Feature) -> Option<FeatureTable> {
    match feature {
        Feature::Play => Some(crate::play::entry()),
        Feature::Extras => extras().await,
        Feature::Learn => learn().await,
        Feature::Live => live().await,
        Feature::Table => table().await,
        Feature::Host => host().await,
    }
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
