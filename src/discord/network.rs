//! What an operator can do when a connection to Discord fails.

use std::env;
use std::fs::File;

use super::http::retry::ApiError;
use crate::host::Error;

/// reqwest follows these for https. serenity's gateway follows none.
const PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

/// Fails if `SSL_CERT_FILE` cannot be read. The HTTP client would ignore that, and the gateway never connect.
pub fn check_certificate_file() -> Result<(), Error> {
    match env::var_os("SSL_CERT_FILE").map(File::open) {
        Some(Err(error)) => Err(Error::Usage(format!(
            "The file that SSL_CERT_FILE names cannot be read: {error}. Correct that variable, or unset it."
        ))),
        _ => Ok(()),
    }
}

/// The cure for a request to the API that got no proper answer.
pub fn api_cure(error: &ApiError) -> &'static str {
    match error {
        ApiError::Blocked(_) => {
            "Wait for the block to end. On a shared host, another program with the same address is the \
             usual cause, so if the block returns, move ngame to a host with an address of its own."
        }
        ApiError::Limited(_) | ApiError::LimitedEverywhere(_) => {
            "Wait that long, and stop any other program that uses this token."
        }
        _ => cure(&error.to_string()),
    }
}

/// The cure for a failed connection. The libraries give its `cause` only as text.
pub fn cure(cause: &str) -> &'static str {
    let cause = cause.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    if mentions(&["could not load certs"]) {
        "Check that SSL_CERT_FILE and SSL_CERT_DIR, if they are set, name certificates that ngame can read."
    } else if mentions(&["certificate"]) && mentions(&["expired", "not valid yet", "notvalidyet"]) {
        "The certificate is not valid today, so check this machine's date and time."
    } else if mentions(&["certificate"]) {
        "The certificate is not trusted. If your network inspects TLS, add its certificate authority to the \
         system's store, or set SSL_CERT_FILE in the environment to a PEM file that holds it."
    } else {
        "Check the network and its firewall, and DISCORD_API_URL if it is set."
    }
}

/// A warning if a proxy is set, which the gateway at `url` will not use.
pub fn proxy_warning(url: &str) -> Option<String> {
    let name =
        PROXY_VARIABLES.into_iter().find(|name| env::var_os(name).is_some_and(|proxy| !proxy.is_empty()))?;
    url.starts_with("wss:").then(|| {
        format!("{name} is set, but the gateway cannot use a proxy, so the firewall must allow a direct connection to {url}.")
    })
}
