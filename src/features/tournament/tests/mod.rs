mod ends;
mod model;
mod rounds;
mod schedules;
