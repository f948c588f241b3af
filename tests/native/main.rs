//! Every native test, in one binary so that the crate is linked once.

mod address;
mod architecture;
mod coach;
mod coach_words;
mod command;
mod computer;
mod device;
mod embed;
mod games;
mod lessons;
mod link_games;
mod links;
mod live;
mod live_server;
mod messages;
mod night;
mod night_names;
mod pages;
mod play;
mod puzzles;
mod random_use;
mod saves;
mod support;
mod table;
mod tutorial;
mod visit;
