//! The settings and limits that are needed to connect to the gateway.

use std::time::Duration;

use serenity::all::{BotGateway, GatewayIntents};

use crate::host::{Settings, Token};

/// Where and how to connect.
#[derive(Clone, Debug)]
pub struct GatewayConfig {
    pub token: Token,
    pub api_origin: String,
    pub url: String,
    pub shards: u32,
    pub intents: GatewayIntents,
    pub allowance: Allowance,
}

/// How many more times Discord lets the bot identify, which is how a shard starts a new session.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub remaining: u64,
    pub daily: u64,
    pub reset_after: Duration,
}

impl GatewayConfig {
    pub fn new(settings: &Settings, gateway: BotGateway) -> Self {
        let limit = gateway.session_start_limit;
        Self {
            token: settings.token.clone(),
            api_origin: settings.api_origin.clone(),
            url: gateway.url,
            shards: gateway.shards.max(1),
            intents: if settings.reads_chat {
                GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT
            } else {
                GatewayIntents::empty()
            },
            allowance: Allowance {
                remaining: limit.remaining,
                daily: limit.total,
                reset_after: Duration::from_millis(limit.reset_after),
            },
        }
    }
}
