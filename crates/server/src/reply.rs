//! How a task answers whoever has sent it an order.

use tokio::sync::oneshot;

use crate::wire::Problem;

pub type Reply<T> = oneshot::Sender<Result<T, Problem>>;

pub fn answer<T>(reply: Reply<T>, result: Result<T, Problem>) {
    // A connection that has closed meanwhile needs no answer.
    reply.send(result).ok();
}
