//! Everything that the page and the server say to each other, as JSON.
//!
//! `web/src/generated/wire.ts` is made from these types by the test in `typescript.rs`.

/// Converts both ways between an enum of the wire and one whose variants have the same names.
macro_rules! same_variants {
    ($wire:ty = $own:ty: $($variant:ident),+) => {
        impl From<$own> for $wire {
            fn from(value: $own) -> $wire {
                match value { $(<$own>::$variant => <$wire>::$variant),+ }
            }
        }

        impl From<$wire> for $own {
            fn from(value: $wire) -> $own {
                match value { $(<$wire>::$variant => <$own>::$variant),+ }
            }
        }
    };
}

mod analysis;
mod basics;
mod convert;
mod hosting;
mod library;
mod messages;
mod notice;
mod opening;
mod problem;
mod puzzles;
mod records;
mod review;
mod room;
mod state;
mod study;
mod table;
mod threat;
#[cfg(test)]
mod typescript;

pub use analysis::*;
pub use basics::*;
pub use hosting::*;
pub use library::*;
pub use messages::*;
pub use notice::*;
pub use opening::*;
pub use problem::*;
pub use puzzles::*;
pub use records::*;
pub use review::*;
pub use room::*;
pub use state::*;
pub use study::*;
pub use threat::*;
