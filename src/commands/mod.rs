//! What players can ask for: the table of commands, button ids and typed moves. Each becomes a [`Request`], which
//! is answered by a [`Reply`].

mod buttons;
mod choices;
mod list;
mod moves;
mod options;
mod reply;
mod request;
mod suggest;

pub use self::buttons::*;
pub use self::choices::*;
pub use self::list::*;
pub use self::moves::*;
pub use self::options::*;
pub use self::reply::*;
pub use self::request::*;
pub use self::suggest::*;
