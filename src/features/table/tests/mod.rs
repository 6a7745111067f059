mod chat;
mod house;
mod model;
mod rounds;
mod seats;
