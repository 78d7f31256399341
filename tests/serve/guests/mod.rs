//! The guests' listener, which these tests open on loopback only.

mod identity;
