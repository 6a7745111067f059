//! A blocking HTTP client for the servers that a test has started.

use reqwest::{Client, RequestBuilder};
use tokio::runtime::Builder;

/// The status and the body, or `None` if the connection failed.
pub fn fetch(request: impl FnOnce(Client) -> RequestBuilder) -> Option<(u16, String)> {
    let client = Client::builder().no_proxy().build().unwrap();
    Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let response = request(client).send().await.ok()?;
        Some((response.status().as_u16(), response.text().await.ok()?))
    })
}
