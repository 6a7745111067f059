//! The number line as a picture.

/// What to draw. Cheap to make; the work is in [`Picture::png`].
#[derive(Clone, Debug)]
pub struct Picture;

#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn")]
pub struct DrawError;

impl Picture {
    /// What the picture shows, in at most 1,024 characters.
    pub fn alt_text(&self) -> String {
        String::new()
    }

    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        Err(DrawError)
    }
}
