//! The cluster as a graph: what exists, how it is, and what needs what.

mod build;
pub(crate) mod ceph;
mod cluster;
mod dependencies;
mod edges;
mod event;
mod expectations;
mod graph;
mod guests;
mod health;
pub(crate) mod kinds;
mod names;
pub(crate) mod operators;
mod placement;
pub(crate) mod products;
mod references;
mod release;
mod row;
mod selector;
pub(crate) mod statuses;
mod table;
mod writes;

pub(crate) use cluster::Cluster;
pub(crate) use dependencies::dependents;
pub(crate) use event::Event;
pub(crate) use graph::{Edge, Graph, Id, Presence, Relation, Resource, Walk};
pub(crate) use guests::Guests;
pub(crate) use health::{Health, complaints, is_config_stuck, is_fault, replicas};
pub(crate) use names::without_generated;
pub(crate) use operators::Layer;
pub(crate) use placement::{Obstacle, Requests, Wishes, quantity, quantity_in};
pub(crate) use references::Content;
pub(crate) use references::expected_content;
pub(crate) use release::{Phase, Version};
pub(crate) use selector::{Labels, Requirement, Selector};
pub(crate) use writes::{last_write, overlaps};
