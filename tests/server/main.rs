//! The real `ayo serve`, over loopback sockets. Pages are written as raw JSON, which is released.

mod bounds;
mod database;
mod durability;
mod following;
mod laptop;
mod night;
mod night_support;
mod night_view;
mod refusals;
mod site;
mod support;
