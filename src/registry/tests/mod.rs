mod clocks;
mod model;
mod outages;
mod outbox;
mod storage;
mod workers;
