"""The synthesizer behind the sound effects and the music."""
