mod levels;
mod puzzles;
mod solver;
