//! The yardstick of the load benchmark: a serenity bot with no game and no storage, which answers
//! every command and press with the same board.
//!
//! It takes `DISCORD_TOKEN` and `DISCORD_API_URL`, and talks to that server alone.

use std::env;
use std::error::Error;

use serenity::all::{
    ClientBuilder, Context, CreateActionRow, CreateAllowedMentions, CreateButton, CreateCommand,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder,
    Interaction,
};

const BOARD: &str = "\
**Don't say 41** · add 1 to 3, and whoever reaches 41 loses.
`████████░░░░░░░░░░░░` Total **16**
```
Round Seat Step Total
    2    A   +1     5
    2    B   +3     8
    3    A   +2    10
    3    B   +2    12
    4    A   +3    15
    4    B   +1    16
```
**A** <@800000000000000001> · **B** <@900000000000000001> (medium)
<@800000000000000001>, your turn: say 17, 18 or 19.";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    // serenity ignores the proxy while its rate limiter is on.
    let http = HttpBuilder::new(env::var("DISCORD_TOKEN")?)
        .proxy(env::var("DISCORD_API_URL")?)
        .ratelimiter_disabled(true)
        .build();
    http.set_application_id(http.get_current_application_info().await?.id);
    http.create_global_commands(&[CreateCommand::new("board").description("Show the board")]).await?;
    let gateway = http.get_gateway().await?.url;

    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(Handler).await?;
    // The builder asks for the address again, and settles for Discord's own if that fails.
    *client.ws_url.lock().await = gateway;
    Ok(client.start_autosharded().await?)
}

struct Handler;

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let sent = match interaction {
            Interaction::Command(command) => {
                command.create_response(&context, CreateInteractionResponse::Message(board())).await
            }
            Interaction::Component(press) => {
                press.create_response(&context, CreateInteractionResponse::UpdateMessage(board())).await
            }
            _ => Ok(()),
        };
        if let Err(error) = sent {
            eprintln!("could not answer: {error}");
        }
    }
}

fn board() -> CreateInteractionResponseMessage {
    let row = |labels: [&str; 3]| {
        let button = |label| CreateButton::new(format!("board:1234567:8:{label}")).label(label);
        CreateActionRow::Buttons(labels.map(button).into())
    };
    CreateInteractionResponseMessage::new()
        .content(BOARD)
        .components(vec![row(["17", "18", "19"]), row(["Hint", "Undo", "Resign"])])
        .allowed_mentions(CreateAllowedMentions::new())
}
