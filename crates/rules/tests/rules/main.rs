mod notation;
mod properties;
mod vectors;
