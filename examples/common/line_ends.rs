//! The one line end that the examples' own formats do not read.

/// An error if `line`, which is without its LF or CRLF, still has a carriage return.
pub fn refuse_carriage_return(line: &str) -> Result<(), &'static str> {
    if line.contains('\r') {
        return Err("lone carriage return (CR), expected lines that end in LF or CRLF");
    }
    Ok(())
}
