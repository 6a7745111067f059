mod erasure;
pub mod forget;
mod keeping;
