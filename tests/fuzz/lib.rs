//! What the fuzz targets share with the seeded tests of `tests/suite`.

pub mod exercise;
pub mod generator;
