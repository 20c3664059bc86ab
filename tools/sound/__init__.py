"""Makes the music and the effects. docs/sound.md is the guide."""
