mod levels;
mod margins;
mod oware;
mod practice;
mod scheduler;
mod solver;
mod watchdog;
