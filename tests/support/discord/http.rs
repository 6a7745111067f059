//! The HTTP side: reads a request, lets an injected fault at it, and routes what is left.

use std::panic;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State as Extract};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER, USER_AGENT};
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};

use super::answers::{Body, Outcome, Refusal};
use super::faults::{Fault, Route};
use super::message::File;
use super::model::{APP, Id};
use super::state::State;
use super::{INTERACTION_TOKEN_PREFIX, Shared, TOKEN, definitions};

struct Call<'a> {
    method: &'a Method,
    /// The path below `/api/v10`.
    path: &'a [&'a str],
    authorized: bool,
    with_response: bool,
    with_localizations: bool,
}

pub(super) async fn serve(Extract(shared): Extract<Shared>, request: Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let path = uri.path().replace("%40", "@");
    let path: Vec<_> = path.strip_prefix("/api/v10/").unwrap_or(&path).split('/').collect();
    let credentials = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    let call = Call {
        method: &method,
        path: &path,
        authorized: credentials.and_then(|text| text.strip_prefix("Bot ")) == Some(TOKEN),
        with_response: uri.query().is_some_and(|query| query.contains("with_response=true")),
        with_localizations: uri.query().is_some_and(|query| query.contains("with_localizations=true")),
    };
    shared.lock().user_agent = request.headers().get(USER_AGENT).cloned();
    // A body breaks off when the app is killed in mid-request.
    let Some(body) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };

    let fault = shared.lock().admit(&call);
    match fault {
        None => shared.lock().respond(&call, body),
        Some(Fault::Delay(delay)) => {
            tokio::time::sleep(delay).await;
            shared.lock().respond(&call, body)
        }
        Some(Fault::RateLimit(wait)) => rate_limited(wait, false),
        Some(Fault::GlobalRateLimit(wait)) => rate_limited(wait, true),
        Some(Fault::ServerError(status)) => {
            (StatusCode::from_u16(status).unwrap(), "upstream connect error").into_response()
        }
        Some(Fault::Blocked(status)) => blocked(StatusCode::from_u16(status).unwrap()),
        Some(Fault::InvalidForm) => invalid_form(),
        Some(Fault::AutoMod) => response(Err(Refusal::AUTOMOD)),
        Some(Fault::MissingPermissions) => response(Err(Refusal::MISSING_PERMISSIONS)),
        Some(Fault::Forestalled) => {
            response(shared.lock().route(&call, body).and(Err(Refusal::ALREADY_ANSWERED)))
        }
        Some(Fault::Dropped) => hang_up(),
        Some(Fault::ResponseLost) => {
            drop(shared.lock().respond(&call, body));
            hang_up()
        }
    }
}

fn response(outcome: Outcome) -> Response {
    match outcome {
        Ok(Some(value)) => Json(value).into_response(),
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Err(Refusal { status, code, message }) => {
            let body = json!({ "code": code, "message": message });
            (status, Json(body)).into_response()
        }
    }
}

impl Call<'_> {
    fn route(&self) -> Route {
        match self.path {
            ["interactions", ..] => Route::Callback,
            ["webhooks", _, _] => Route::FollowUp,
            ["webhooks", ..] => Route::TokenMessage,
            ["channels", _, "messages"] => Route::ChannelPost,
            ["channels", ..] => Route::ChannelMessage,
            [.., "commands"] => Route::Commands,
            _ => Route::Lookup,
        }
    }

    /// The channel whose own route this is.
    fn channel(&self) -> Option<Id> {
        let ["channels", channel, ..] = self.path else { return None };
        Id::parse(channel)
    }

    /// The interaction whose token is in the path.
    fn interaction(&self) -> Option<Id> {
        Id::parse(self.path.get(2)?.strip_prefix(INTERACTION_TOKEN_PREFIX)?)
    }
}

impl State {
    fn admit(&mut self, call: &Call<'_>) -> Option<Fault> {
        if call.path == ["gateway"] && self.faults.spares_gateway {
            return None;
        }
        let now = Instant::now();
        let Some(interaction) = call.interaction().and_then(|id| self.interactions.get_mut(&id)) else {
            return self.faults.meet(call.route(), None);
        };
        let hasty = interaction.limited_until.is_some_and(|until| now < until);
        let fault = self.faults.meet(call.route(), Some(interaction.user));
        match fault {
            Some(Fault::RateLimit(wait)) => interaction.limited_until = Some(now + wait),
            Some(Fault::Delay(_) | Fault::ResponseLost) => interaction.excused = true,
            _ => {}
        }
        if hasty {
            self.note_violation("a token was used again before its retry_after had passed".into());
        }
        fault
    }

    /// Serves a request, unless its channel's rate limit is used up.
    fn respond(&mut self, call: &Call<'_>, body: Body) -> Response {
        match call.channel().and_then(|channel| self.buckets.take(channel, call.method)) {
            None => response(self.route(call, body)),
            Some(quota) if quota.is_exceeded => {
                (quota.headers(call.method), rate_limited(quota.reset_after, false)).into_response()
            }
            Some(quota) => (quota.headers(call.method), response(self.route(call, body))).into_response(),
        }
    }

    fn route(&mut self, call: &Call<'_>, body: Body) -> Outcome {
        let app = APP.id.to_string();
        match (call.method.as_str(), call.path, call.interaction()) {
            ("POST", ["interactions", named, _, "callback"], Some(id)) if Id::parse(named) == Some(id) => {
                self.callback(id, body, call.with_response)
            }
            ("POST", ["webhooks", owner, _], Some(id)) if *owner == app => self.follow_up(id, body),
            (_, ["webhooks", owner, _, "messages", message], Some(id)) if *owner == app => {
                self.token_message(call.method, id, message, body)
            }
            ("GET", ["gateway"], _) => Ok(Some(json!({ "url": self.gateway_url }))),
            _ if !call.authorized => Err(Refusal::UNAUTHORIZED),
            ("GET", ["gateway", "bot"], _) => Ok(Some(self.gateway_advice())),
            ("GET", ["users", "@me"], _) => Ok(Some(APP.to_json())),
            ("GET", ["users", "@me", "guilds"], _) => Ok(Some(self.servers())),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"], _) => {
                Ok(Some(self.application.clone()))
            }
            ("PATCH", ["applications", "@me"], _) => {
                for (field, value) in body.json.as_object().into_iter().flatten() {
                    self.application[field] = value.clone();
                }
                Ok(Some(self.application.clone()))
            }
            ("GET" | "PUT", ["applications", owner, "commands"], _) if *owner == app => {
                self.command_list(call, None, &body.json)
            }
            ("GET" | "PUT", ["applications", owner, "guilds", server, "commands"], _) if *owner == app => {
                let server = self.gateway.servers().find(|joined| Id::parse(server) == Some(*joined));
                self.command_list(call, Some(server.ok_or(Refusal::MISSING_ACCESS)?), &body.json)
            }
            ("GET", ["guilds", _, "members", member], _) => {
                let user = self.users.values().find(|user| Id::parse(member) == Some(user.id));
                Ok(Some(json!({ "nick": null, "user": user.ok_or(Refusal::UNKNOWN_MEMBER)?.to_json() })))
            }
            ("POST", ["channels", channel, "messages"], _) => self.channel_post(channel, body),
            ("PUT", ["channels", _, "messages", message, "reactions", emoji, "@me"], _) => {
                self.react(message, emoji)
            }
            (_, ["channels", channel, "messages", message], _) => {
                self.channel_message(call.method, channel, message, body)
            }
            (method, path, _) => {
                Err(self.violation(Refusal::NOT_FOUND, format!("no such route: {method} {}", path.join("/"))))
            }
        }
    }

    fn command_list(&mut self, call: &Call<'_>, server: Option<Id>, body: &Value) -> Outcome {
        if call.method == Method::PUT {
            self.judge(definitions::check(body))?;
            self.commands.replace(server, body)?;
        }
        let mut commands = self.commands.registered(server).to_vec();
        if call.method == Method::GET && !call.with_localizations {
            for command in commands.iter_mut().filter_map(Value::as_object_mut) {
                command.retain(|field, _| !field.ends_with("_localizations"));
            }
        }
        Ok(Some(commands.into()))
    }

    fn gateway_advice(&self) -> Value {
        let remaining = self.gateway.identify_allowance.saturating_sub(self.gateway.identifies);
        json!({
            "url": self.gateway_url,
            "shards": self.gateway.shards,
            "session_start_limit":
                { "total": 1000, "remaining": remaining, "reset_after": self.gateway.allowance_resets_ms, "max_concurrency": 1 },
        })
    }

    fn servers(&self) -> Value {
        let entry = |id| json!({ "id": id, "name": "Loopback", "icon": null, "owner": false, "permissions": "0", "features": [] });
        self.gateway.servers().map(entry).collect()
    }
}

async fn read(request: Request) -> Option<Body> {
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).unwrap_or_default();
    let kind = request.headers().get(CONTENT_TYPE).map_or(&[][..], |kind| kind.as_bytes());
    let mut body = Body::default();
    if kind.starts_with(b"application/json") {
        body.json = parse(&Bytes::from_request(request, &()).await.ok()?);
    } else if kind.starts_with(b"multipart/form-data") {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            if let Some(name) = field.file_name().map(str::to_owned) {
                let data = field.bytes().await.ok()?;
                body.uploads.push(File { id: Id::fresh(), name, alt_text: None, data });
            } else if field.name() == Some("payload_json") {
                body.json = parse(&field.bytes().await.ok()?);
            }
        }
    }
    Some(body)
}

fn invalid_form() -> Response {
    let problem =
        json!({ "code": "APPLICATION_INTEGRATION_TYPE", "message": "Unsupported integration type" });
    let errors = json!({ "0": { "integration_types": { "_errors": [problem] } } });
    let body = json!({ "code": 50_035, "message": "Invalid Form Body", "errors": errors });
    (StatusCode::BAD_REQUEST, Json(body)).into_response()
}

fn blocked(status: StatusCode) -> Response {
    if status == StatusCode::TOO_MANY_REQUESTS {
        let message = "You are being blocked from accessing our API temporarily.";
        (status, Json(json!({ "code": 0, "message": message }))).into_response()
    } else {
        (status, Html("<!DOCTYPE html><title>Access denied | Cloudflare</title>")).into_response()
    }
}

/// The header is in whole seconds, and only the body has the fraction.
fn rate_limited(wait: Duration, global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    (StatusCode::TOO_MANY_REQUESTS, [(RETRY_AFTER, seconds.ceil().to_string())], Json(body)).into_response()
}

/// A handler cannot reach its socket, but unwinding ends the task that owns it, and prints nothing.
fn hang_up() -> ! {
    panic::resume_unwind(Box::new("an injected dropped connection"))
}
