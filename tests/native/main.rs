//! Every native test, in one binary so that the crate is linked once.

mod address;
mod app;
mod coach;
mod coach_words;
mod command;
mod computer;
mod embed;
mod lessons;
mod levels;
mod night;
mod night_names;
mod notation;
mod puzzles;
mod random_use;
mod rules_properties;
mod rules_vectors;
mod sharing;
mod solver;
mod support;
mod table;
mod tutorial;
mod visit;
