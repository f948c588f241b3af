mod levels;
mod puzzles;
mod scheduler;
mod solver;
mod watchdog;
