mod chat;
mod model;
mod rounds;
mod seats;
