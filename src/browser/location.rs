//! The address that the page was opened by.

pub fn query() -> String {
    let location = gloo::utils::window().location();
    let query = location.search().unwrap_or_default();
    // A colour typed by hand, as accent=#1a6b54, turns the rest of the link into a fragment.
    let cut_short = query.to_ascii_lowercase().ends_with("accent=");
    query + location.hash().unwrap_or_default().get(1..).filter(|_| cut_short).unwrap_or_default()
}
