//! Files and tables in replies.

use serde::Serialize;

use crate::messages::View;

/// What `export` and `export-part` add to a reply.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exported {
    /// The file's content, or a part of it.
    pub text: String,
    /// Whether other parts follow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
}

/// What `read` adds to a reply.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableRead {
    /// The table as it was understood.
    pub preview: View,
    /// Its record.
    pub text: String,
}
