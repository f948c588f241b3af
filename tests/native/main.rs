//! Every native test, in one binary so that the crate is linked once.

mod address;
mod app;
mod coach;
mod coach_words;
mod command;
mod computer;
mod embed;
mod lessons;
mod night;
mod night_names;
mod puzzles;
mod random_use;
mod sharing;
mod support;
mod table;
mod tutorial;
mod visit;
