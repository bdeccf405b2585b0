//! The exported functions, by subject.

// The header lists the functions in this order, which the blank lines keep from being sorted.
mod engine;

mod registry;

mod playing;

mod control;

mod facts;

mod saving;

mod posing;

mod batch;

mod action;

mod authoring;

mod config;
