//! The features that have arrived.

use super::awaited::AwaitedPage;
use crate::common::links::{Feature, Options, Route};
use crate::common::page::{Context, FeatureTable, Page};
use crate::common::saves::SEATS;
use crate::play;

/// A phone that has been to a night may be at one now, whichever page it opens.
const GUEST_SAVE: &str = "ayo.guest";

pub struct Features {
    arrived: Vec<(Feature, FeatureTable)>,
    /// Each is fetched again when the visitor next asks for something.
    failed: Vec<Feature>,
    /// Those that a page of another feature is waiting for.
    pub asked_for: Vec<Feature>,
}

/// Those that must be here before a page opens.
pub fn features_of(route: &Route, options: &Options) -> impl Iterator<Item = Feature> + use<> {
    [route.feature()].into_iter().chain(options.is_talk(route).then_some(Feature::Host))
}

/// One that has something to carry on with from an earlier visit.
pub fn feature_to_resume(cx: &Context) -> Option<Feature> {
    cx.visit.live_address().and(cx.saves.text(GUEST_SAVE)).map(|_| Feature::Live)
}

impl Features {
    pub fn new(fetched: Vec<(Feature, Option<FeatureTable>)>, cx: &mut Context) -> Features {
        let mut features =
            Features { arrived: Vec::new(), failed: Vec::new(), asked_for: Vec::new() };
        features.add(Feature::Play, Some(play::entry()), cx);
        fetched.into_iter().for_each(|(feature, table)| features.add(feature, table, cx));
        if !features.has_failed(Feature::Table) {
            features.ask_for_live_games(cx);
        }
        features
    }

    pub fn add(&mut self, feature: Feature, table: Option<FeatureTable>, cx: &mut Context) {
        self.failed.retain(|&failed| failed != feature);
        self.asked_for.retain(|&asked| asked != feature);
        match table {
            _ if self.get(feature).is_some() => {}
            Some(table) => {
                (table.start)(cx);
                self.arrived.push((feature, table));
            }
            None => self.failed.push(feature),
        }
    }

    pub fn get(&self, feature: Feature) -> Option<&FeatureTable> {
        self.arrived.iter().find(|it| it.0 == feature).map(|it| &it.1)
    }

    pub fn has_failed(&self, feature: Feature) -> bool {
        self.failed.contains(&feature)
    }

    pub fn ask_for(&mut self, feature: Feature) {
        self.forget_failures();
        self.asked_for.push(feature);
    }

    /// Live games are followed from every page, by a listener that comes with their table.
    pub fn ask_for_live_games(&mut self, cx: &Context) {
        let is_wanted = self.get(Feature::Table).is_none()
            && cx.visit.live_address().is_some()
            && cx.saves.keys().iter().any(|key| key.starts_with(SEATS));
        if is_wanted {
            self.ask_for(Feature::Table);
        }
    }

    pub fn forget_failures(&mut self) {
        self.failed.clear();
    }

    pub fn prepare(&self, route: &Route, cx: &mut Context) {
        self.arrived.iter().for_each(|(_, table)| (table.prepare)(route, cx));
    }

    pub fn open(&self, route: Route, cx: &mut Context) -> Box<dyn Page> {
        let missing = features_of(&route, &cx.visit.options).find(|&it| self.get(it).is_none());
        let Some(table) = self.get(route.feature()).filter(|_| missing.is_none()) else {
            let has_failed = missing.is_some_and(|it| self.has_failed(it));
            return Box::new(AwaitedPage { route, has_failed });
        };
        self.prepare(&route, cx);
        (table.open)(route, cx).unwrap_or_else(|instead| self.open(*instead, cx))
    }
}
