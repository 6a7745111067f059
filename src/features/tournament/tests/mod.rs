mod ends;
mod local_time;
mod model;
mod rounds;
mod schedules;
