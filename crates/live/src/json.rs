//! Messages as the JSON that crosses a socket.

use serde::Serialize;

/// Gives `from_json` and `to_json` to what a page says on one kind of socket, and to what it hears.
macro_rules! as_json {
    ($said:ident, $heard:ident) => {
        impl $said {
            pub fn from_json(json: &str) -> Result<$said, crate::LiveRefusal> {
                serde_json::from_str(json).map_err(|_| crate::LiveRefusal::Malformed)
            }

            pub fn to_json(&self) -> String {
                crate::json::to_json(self)
            }
        }

        impl $heard {
            /// What cannot be read is `Unknown`, as it may come from a later version.
            pub fn from_json(json: &str) -> $heard {
                serde_json::from_str(json).unwrap_or($heard::Unknown)
            }

            pub fn to_json(&self) -> String {
                crate::json::to_json(self)
            }
        }
    };
}
pub(crate) use as_json;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
