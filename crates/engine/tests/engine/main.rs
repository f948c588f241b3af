mod levels;
mod margins;
mod puzzles;
mod scheduler;
mod solver;
mod watchdog;
