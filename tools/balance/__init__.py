"""Many runs of the bot, and what they say about the game. See docs/balance.md."""
