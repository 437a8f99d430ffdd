//! Tests of the library as an embedder uses it.

#![cfg(test)]

mod anonymous;
mod audit;
mod batch;
mod browsing;
mod containers;
mod damage;
mod diagnosis;
mod dumps;
mod files;
mod graph;
mod history;
mod layouts;
mod outputs;
mod packs;
mod real_gathers;
mod remedies;
mod selections;
mod stages;
mod updating;
mod verdicts;
