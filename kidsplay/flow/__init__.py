"""What happens next, written as coroutines over small ports. No Kivy and no audio library."""
