//! ngame
