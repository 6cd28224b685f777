//! The jobs that collect a packet's answers online: the students' visits, and the teacher's orders and live view.

mod clerk;
mod collector;
mod keeper;
mod links;
mod listening;
mod live;
mod practice;
mod results;
mod screen;
mod served;
mod state;
mod steer;
#[cfg(test)]
mod tests;
mod visit;

pub use clerk::{Clerk, Turned};
pub use collector::Collector;
pub use keeper::{Keeper, News};
pub use listening::{Listen, ListenChange, Listening, Reach};
pub use live::{LiveView, ShowLive, live_view};
pub use steer::{GiveOrder, as_last_served, give_orders};
pub use visit::{Visit, Visited};
